"""The player's way through a campaign: which levels are won and open, best times and medals."""

from collections.abc import Mapping, Sequence
from typing import Generic

from pentacade.shell.campaign.entries import E
from pentacade.shell.campaign.medals import Medal, medal_for
from pentacade.shell.store.record import Record


class CampaignProgress(Generic[E]):
    """A campaign's part of a save. A game adds its own records, such as scarabs."""

    def __init__(self, entries: Sequence[E], levels: Record) -> None:
        """`levels` holds a record for each level, under its id."""
        self.entries = entries
        self._levels = levels

    # What a game fills in.

    def is_won(self, entry: E) -> bool:
        raise NotImplementedError

    def medal_times(self, entry: E) -> Mapping[Medal, int]:
        """The most ticks that earn each medal, best first. Empty for a level without medals."""
        raise NotImplementedError

    # Order and unlocking.

    @property
    def won_count(self) -> int:
        return sum(map(self.is_won, self.entries))

    @property
    def suggested(self) -> E:
        """The level to go on with: the first not yet passed, else one skipped, else the last."""
        waiting = [entry for entry in self.entries if not self.is_won(entry)]
        fresh = [entry for entry in waiting if not self.is_passed(entry)]
        return (fresh or waiting or [self.entries[-1]])[0]

    def is_passed(self, entry: E) -> bool:
        """Whether it was won or skipped."""
        return self.is_won(entry) or self.record_of(entry).get("skipped", False)

    def open_entries(self) -> list[E]:
        """All up to the one after the furthest passed, so that added levels shut nobody out."""
        passed = (place for place, entry in enumerate(self.entries, 1) if self.is_passed(entry))
        last = max(passed, default=0)
        while last < len(self.entries) and not self.entries[last].bars_the_next:
            last += 1
        return list(self.entries[: last + 1])

    def number_of(self, entry: E) -> int:
        """Its place in the campaign, from 1."""
        return [each.id for each in self.entries].index(entry.id) + 1

    def after(self, entry: E) -> E | None:
        following = self.entries[self.number_of(entry) :]
        return following[0] if following else None

    def skip(self, entry: E) -> None:
        self.record_of(entry).set("skipped", True)

    # Records.

    def record_of(self, entry: E) -> Record:
        return self._levels.part(entry.id)

    def best_ticks(self, entry: E) -> int:
        """The time of the quickest win that counted, or 0 if there is none."""
        return self.record_of(entry).get("least_ticks", 0)

    def keep_time(self, entry: E, ticks: int) -> bool:
        """Store a win's time if it is the quickest yet, and say whether it is."""
        return self.record_of(entry).keep_best("least_ticks", ticks)

    def medal(self, entry: E) -> Medal | None:
        ticks = self.best_ticks(entry)
        return medal_for(ticks, self.medal_times(entry)) if ticks > 0 else None

    def next_medal(self, entry: E) -> tuple[Medal, int] | None:
        """The lowest medal that is still to be won, with its time."""
        best = self.best_ticks(entry)
        for medal, ticks in reversed([*self.medal_times(entry).items()]):
            if not 0 < best <= ticks:
                return medal, ticks
        return None
