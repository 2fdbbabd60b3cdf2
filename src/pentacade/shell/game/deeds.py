"""What has happened in a run so far, for trophies and missions to judge."""

from collections import Counter, deque
from typing import Any

from pentacade.sim.run import Run
from pentacade.sim.world import Event

_REMEMBERED_EVENTS = 400


class Deeds:
    """A run with its events: those of this tick, the latest, and a count of all."""

    def __init__(self, run: Run[Any]) -> None:
        self._run = run
        self.setup = run.setup
        self._is_whole = not run.ticks
        self._now: list[Event] = []
        self._latest: deque[Event] = deque(maxlen=_REMEMBERED_EVENTS)
        self._counts = Counter[tuple[str, str]]()

    @property
    def world(self) -> Any:
        return self._run.world

    def note(self, events: list[Event]) -> None:
        self._now = events
        self._latest += events
        for event in events:
            self._counts.update({(event.kind, ""), (event.kind, event.subject)})

    def now(self, kind: str, subject: str = "", at_least: int = 0) -> bool:
        """Whether this tick had such an event, with this subject if given, and this amount."""
        return any(
            each.kind == kind and subject in ("", each.subject) and each.amount >= at_least
            for each in self._now
        )

    def count(self, kind: str, subject: str = "") -> int:
        return self._counts[kind, subject]

    def never(self, *kinds: str) -> bool:
        """Whether none of these has happened. Of a run that was continued, that is not known."""
        return self._is_whole and not any(map(self.count, kinds))

    def since(self, start: str, kind: str) -> int:
        """How many events of one kind there have been since the last of another."""
        count = 0
        for event in reversed(self._latest):
            if event.kind == start:
                break
            count += event.kind == kind
        return count
