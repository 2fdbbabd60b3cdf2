"""The top ten of one mode of one game, kept in its save."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pentacade.shell.store.record import Record

FRIENDS_RUNS = "friends_runs"
"""The key of the replays that were added to a top ten from a file."""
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
    """One top ten, read from and written to a game's save. Assisted runs stand below honest ones.

    The save may hold more rows than it shows: the same run twice after a merge, the earlier legs
    of a streak, and lines that have dropped off. Every copy shows the same ten of the same rows.
    """

    def __init__(self, save: Record, mode: str) -> None:
        self._boards = save.part("scores")
        self._mode = mode

    def entries(self) -> list[Entry]:
        return [_entry(row) for row in self._top_rows()]

    @property
    def best(self) -> int:
        return next((entry.score for entry in self.entries()), 0)

    def place_for(self, score: int, assisted: bool = False) -> int | None:
        """Where a score would stand, from 0, or None if it is not good enough."""
        place = sum((each.assisted, -each.score) <= (assisted, -score) for each in self.entries())
        return place if place < PLACES and score > 0 else None

    def knows(self, replay_id: str) -> bool:
        """Whether a run has a line, of its own or as the beginning of a longer one."""
        return any(replay_id in (row.get("replay"), *_follows(row)) for row in self._top_rows())

    def add(self, entry: Entry, follows: Sequence[str] = ()) -> int | None:
        """Store a run at once, and give its place. A run that is listed already stays as it is.

        It takes over from the runs that it follows, unless they are honest and it is not.
        """
        listed = {each.replay: each for each in self.entries() if each.replay}
        same = listed.get(entry.replay)
        if same and same.assisted <= entry.assisted:
            return self.entries().index(same)
        follows = [each for each in follows if each != entry.replay]
        earlier = [listed[each] for each in follows if each in listed]
        if entry.score <= 0 or not (
            earlier or self.place_for(entry.score, entry.assisted) is not None
        ):
            return None
        entry = entry._replace(name=next((each.name for each in earlier if each.name), entry.name))
        rows = self._rows()
        row = entry._asdict() | {
            "order": 1 + max((_count(row, "order") for row in rows), default=0)
        }
        self._boards.set(self._mode, [*rows, row | {"follows": follows} if follows else row])
        entries = self.entries()
        return entries.index(entry) if entry in entries else None

    def rename(self, entry: Entry, name: str) -> Entry:
        """Put a name to an entry. The latest naming wins when saves merge."""

        def named(row: dict[str, Any]) -> dict[str, Any]:
            return row | {"name": name, "namings": namings + 1}

        rows = self._rows()
        same = [row for row in rows if _identity(_entry(row)) == _identity(entry)]
        namings = max((_count(row, "namings") for row in same), default=0)
        self._boards.set(self._mode, [named(row) if row in same else row for row in rows])
        return entry._replace(name=name)

    def tidy(self) -> None:
        """Forget the rows that are not shown. Call it once those that are have been stored."""
        if len(top := self._top_rows()) < len(self._rows()):
            self._boards.set(self._mode, top)

    def _rows(self) -> list[dict[str, Any]]:
        return [row for row in self._boards.get(self._mode, []) if isinstance(row, dict)]

    def _top_rows(self) -> list[dict[str, Any]]:
        rows = self._rows()
        outgrown = {(each, _entry(row).assisted) for row in rows for each in _follows(row)}
        runs: dict[object, dict[str, Any]] = {}
        for row in sorted(rows, key=_standing):
            entry = _entry(row)
            if (entry.replay, entry.assisted) not in outgrown:
                first = runs.setdefault(_identity(entry), row)
                if _naming(row) > _naming(first):
                    named = {"name": entry.name, "namings": _count(row, "namings")}
                    runs[_identity(entry)] = first | named
        return list(runs.values())[:PLACES]


def _identity(entry: Entry) -> object:
    return entry.replay or entry


def _standing(row: dict[str, Any]) -> tuple[bool, int, str, int, str]:
    """A row's sort key. Lower stands higher. A tie goes to the earlier run."""
    entry = _entry(row)
    return entry.assisted, -entry.score, entry.date, _count(row, "order"), entry.replay


def _naming(row: dict[str, Any]) -> tuple[int, str]:
    return _count(row, "namings"), _entry(row).name


def _count(row: dict[str, Any], key: str) -> int:
    return Record(row, lambda: None).get(key, 0)


def _follows(row: dict[str, Any]) -> list[str]:
    return [
        each for each in Record(row, lambda: None).get("follows", []) if each and type(each) is str
    ]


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
