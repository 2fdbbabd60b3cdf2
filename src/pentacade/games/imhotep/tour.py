"""The player's way through the pyramid: which rooms are open, and what the save remembers."""

from typing import NamedTuple

from pentacade.games.imhotep.campaign import Entry, our_campaign
from pentacade.games.imhotep.dialogs import Topic
from pentacade.games.imhotep.medals import Medal, medal_for
from pentacade.games.imhotep.rules.layout import Kind
from pentacade.games.imhotep.rules.world import ImhotepWorld
from pentacade.shell.store.record import Record


class Bests(NamedTuple):
    """A room's records. None is a record not yet set."""

    escaped: bool
    scarab: bool
    least_blocks: int | None
    least_ticks: int | None
    """In time attack."""
    medal: Medal | None


class Tour:
    def __init__(self, save: Record) -> None:
        self._save = save
        self.entries = our_campaign()

    @property
    def escaped_count(self) -> int:
        return sum(self._part(entry).get("escaped", False) for entry in self.entries)

    @property
    def scarab_count(self) -> int:
        return sum(self._part(entry).get("scarab", False) for entry in self.entries)

    @property
    def suggested(self) -> Entry:
        """The first room that is still to be passed."""
        return next((each for each in self.entries if not self._is_passed(each)), self.entries[-1])

    def open_entries(self) -> list[Entry]:
        """Up to the one after the furthest passed, so that rooms added later shut nobody out."""
        passed = [place for place, each in enumerate(self.entries, 1) if self._is_passed(each)]
        return list(self.entries[: max(passed, default=0) + 1])

    def in_cluster(self, cluster: int) -> list[Entry]:
        return [entry for entry in self.entries if entry.cluster == cluster]

    def number_of(self, entry: Entry) -> str:
        """Its level and its place in that, as in `2-3`."""
        before = self.entries[: self.entries.index(entry)]
        return f"{entry.cluster}-{sum(each.cluster == entry.cluster for each in before) + 1}"

    def after(self, entry: Entry) -> Entry | None:
        return next(iter(self.entries[self.entries.index(entry) + 1 :]), None)

    def bests(self, entry: Entry) -> Bests:
        part = self._part(entry)
        blocks, ticks = part.get("least_blocks", -1), part.get("least_ticks", 0)
        return Bests(
            part.get("escaped", False),
            part.get("scarab", False),
            blocks if blocks >= 0 else None,
            ticks if ticks > 0 else None,
            medal_for(entry.id, ticks) if ticks > 0 else None,
        )

    def record_win(self, entry: Entry, world: ImhotepWorld, *, assisted: bool) -> None:
        """An assisted win opens the way on, but sets no record."""
        part = self._part(entry)
        part.set("escaped", True)
        if assisted:
            return
        part.keep_best("least_blocks", world.stock.placed)
        if world.has_scarab:
            part.set("scarab", True)
        if world.against_the_clock:
            part.keep_best("least_ticks", world.ticks)

    def skip(self, entry: Entry) -> None:
        self._part(entry).set("skipped", True)

    def take_introduction(self) -> bool:
        """True the first time only."""
        return self._save.add("told", "introduction")

    def take_lesson(self, kind: Kind) -> bool:
        """True the first time only."""
        return self._save.add("told", kind.value)

    def has_remarked(self, topic: Topic) -> bool:
        return topic.value in self._save.get("told", [])

    def note_remark(self, topic: Topic) -> None:
        self._save.add("told", topic.value)

    def _is_passed(self, entry: Entry) -> bool:
        part = self._part(entry)
        return part.get("escaped", False) or part.get("skipped", False)

    def _part(self, entry: Entry) -> Record:
        return self._save.part("rooms", entry.id)
