"""Stored replays. One is kept for as long as it is a best run or on a top ten, and no longer."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from pentacade.shell.host.events import Fetched
from pentacade.shell.host.requests import Fetch, Remove, Request, Write
from pentacade.shell.store.record import Record
from pentacade.sim.errors import InputError
from pentacade.sim.replay import Replay, read_replay, write_replay

_ID = re.compile(r"[a-z0-9_]+-[0-9a-f]+")


def id_of(replay: Replay) -> str:
    return f"{replay.setup.game}-{replay.result['digest']}"


def rank_of(replay: Replay, timed: bool) -> int | None:
    """Higher is better. Against the clock, only a win counts."""
    if not timed:
        return int(replay.result["score"])
    return -int(replay.result["ticks"]) if replay.result["outcome"] == "won" else None


class BestRun:
    """The best run of one level in one mode. Merged saves may hold several; the best one counts."""

    def __init__(self, save: Record, key: str, play_version: int | None = None) -> None:
        self._bests = save.part("best_runs")
        self._key = key
        self._play_version = play_version

    @property
    def replay_id(self) -> str:
        best = max(self._rows(), key=lambda row: row.get("merit", 0), default=None)
        return best.get("replay", "") if best else ""

    def offer(self, replay: Replay, rank: int) -> None:
        """A run on other rules, or on the level as it once was, yields to any run on today's."""
        version_key = f"{self._play_version or replay.rules_version} {replay.setup.level_hash}"
        rivals = [
            row.get("merit", 0) for row in self._rows() if row.get("terms", "") == version_key
        ]
        if all(rank > rival for rival in rivals):
            self._bests.set(
                self._key, [{"replay": id_of(replay), "merit": rank, "terms": version_key}]
            )

    def _rows(self) -> list[Record]:
        return self._bests.rows(self._key)


class ReplayStore:
    """Writes, fetches and removes replay files through the host."""

    def __init__(self, ask: Callable[[Request], None]) -> None:
        self._ask = ask
        self._waiting: dict[str, list[Callable[[Replay | None], object]]] = {}

    @contextmanager
    def keeping(self, save: Record, replay: Replay) -> Iterator[None]:
        """Store the replay if the save comes to name it inside, and remove what it displaces."""
        before = _named_in(save)
        yield
        after = _named_in(save)
        if id_of(replay) in after:
            self._ask(Write(_file_of(id_of(replay)), write_replay(replay)))
        for displaced in sorted(before - after):
            self._ask(Remove(_file_of(displaced)))

    def fetch(self, replay_id: str, then: Callable[[Replay | None], object]) -> None:
        """`then` gets None if there is no such replay here, as for a score that was imported."""
        if not _ID.fullmatch(replay_id):
            then(None)
            return
        self._waiting.setdefault(_file_of(replay_id), []).append(then)
        self._ask(Fetch(_file_of(replay_id)))

    def on_fetched(self, answer: Fetched) -> None:
        replay = None
        with suppress(InputError):
            replay = read_replay(answer.data, answer.name)
        for then in self._waiting.pop(answer.name, ()):
            then(replay)


def _named_in(save: Record) -> set[str]:
    tables = save.part("best_runs"), save.part("scores")
    rows = [row for table in tables for key in table.names() for row in table.rows(key)]
    return set(filter(_ID.fullmatch, (row.get("replay", "") for row in rows)))


def _file_of(replay_id: str) -> str:
    return f"replays/{replay_id}.json"
