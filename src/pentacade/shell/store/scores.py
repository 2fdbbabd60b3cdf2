"""The top ten of one mode of one game, kept in its save."""

from typing import Any, NamedTuple

from pentacade.shell.store.record import Record

PLACES = 10
MAX_NAME_CHARACTERS = 24


class Entry(NamedTuple):
    """One line of a top ten. Its field names are the stored keys, so they never change."""

    score: int
    name: str
    date: str
    seed: int
    detail: int
    """A second figure that the game shows beside the score: a height, a level, a night."""
    assisted: bool
    replay: str = ""


class Scores:
    """One top ten, read from and written to a game's save."""

    def __init__(self, save: Record, mode: str) -> None:
        self._boards = save.part("scores")
        self._mode = mode

    def entries(self) -> list[Entry]:
        return [_entry(row) for row in self._rows()]

    @property
    def best(self) -> int:
        return max((entry.score for entry in self.entries()), default=0)

    def place_for(self, score: int) -> int | None:
        """Where a score would stand, from 0, or None if it is not good enough."""
        place = sum(entry.score >= score for entry in self.entries())
        return place if place < PLACES and score > 0 else None

    def add(self, entry: Entry, replacing: Entry | None = None) -> int | None:
        """Store an entry at once, and give its place. It may take over from an earlier one."""
        if replacing:
            self._boards.set(self._mode, [row for row in self._rows() if _entry(row) != replacing])
        place = self.place_for(entry.score)
        if place is not None:
            rows = self._rows()
            rows.insert(place, entry._asdict())
            self._boards.set(self._mode, rows[:PLACES])
        return place

    def enter(self, entry: Entry, carried_score: int | None = None) -> Entry | None:
        """Store a run, over the line of the one that it carried on from. Gives its line, if any."""
        so_far = entry.seed, carried_score
        earlier = next((each for each in self.entries() if (each.seed, each.score) == so_far), None)
        if earlier:
            entry = entry._replace(name=earlier.name, assisted=entry.assisted or earlier.assisted)
        return None if self.add(entry, replacing=earlier) is None else entry

    def rename(self, entry: Entry, name: str) -> Entry:
        """Put a name to an entry. It is found by its content: places shift when saves merge."""
        rows = self._rows()
        for place, row in enumerate(rows):
            if _entry(row) == entry:
                rows[place] = row | {"name": name}
                self._boards.set(self._mode, rows)
                break
        return entry._replace(name=name)

    def _rows(self) -> list[dict[str, Any]]:
        rows = [row for row in self._boards.get(self._mode, []) if isinstance(row, dict)]
        return sorted(rows, key=lambda row: -_entry(row).score)[:PLACES]


def _entry(row: dict[str, Any]) -> Entry:
    """The line that a stored row holds, with defaults for what is missing or damaged."""
    record = Record(row, lambda: None)
    return Entry(
        record.get("score", 0),
        record.get("name", ""),
        record.get("date", ""),
        record.get("seed", 0),
        record.get("detail", 0),
        record.get("assisted", False),
        record.get("replay", ""),
    )
