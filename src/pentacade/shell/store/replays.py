"""The stored replays of best runs and top tens, each under the id of its run."""

import re
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial

from pentacade.shell.store.record import Record
from pentacade.shell.store.whole_files import WholeFiles
from pentacade.sim.errors import InputError
from pentacade.sim.replay import Replay, Track, read_replay, write_replay

FOLDER = "replays/"
NO_TRACK = Track(1, 1, (), ())
_ID = re.compile(r"[a-z0-9_]{1,60}-[0-9a-f]{1,64}")


def id_of(replay: Replay) -> str:
    """A run's one identity, on every device."""
    return f"{replay.setup.game}-{replay.result['digest']}"


def replays_named_in(save: Record) -> set[str]:
    tables = save.part("best_runs"), save.part("scores")
    rows = [row for table in tables for key in table.names() for row in table.rows(key)]
    return set(filter(_ID.fullmatch, (row.get("replay", "") for row in rows)))


class ReplayStore:
    """Keeps and fetches replays, and remembers which of them it has found to be here."""

    def __init__(self, files: WholeFiles) -> None:
        self._files = files
        self._assisted: dict[str, bool] = {}
        self.has_news = False
        """A replay has arrived, which may have made others needless."""

    def holds(self, replay_id: str) -> bool:
        """Whether the replay has been kept or fetched on this visit."""
        return replay_id in self._assisted

    def is_assisted(self, replay_id: str) -> bool:
        return self._assisted.get(replay_id, False)

    def keep(self, replay: Replay) -> None:
        """Store a replay. An assisted one never replaces one that ends the same way."""
        if replay.assisted:
            self.supply(replay)
        else:
            self._write(replay)

    def supply(self, replay: Replay) -> None:
        """Store a replay unless one that is as good is here under its id."""

        def write_if_better(present: Replay | None) -> None:
            if not present or (present.assisted and not replay.assisted):
                self._write(replay)

        self.has_news = True
        self.fetch(id_of(replay), write_if_better)

    def fetch(self, replay_id: str, then: Callable[[Replay | None], object]) -> None:
        """Give `then` the replay, or None if it is not on this device."""
        self.fetch_files([replay_id], lambda files: then(self._read(replay_id, files[replay_id])))

    def fetch_all(self, ids: Collection[str], then: Callable[[list[Replay]], object]) -> None:
        """Give `then` those of the replays that are on this device."""

        def read_all(files: dict[str, bytes]) -> None:
            then([replay for each in ids if (replay := self._read(each, files[each]))])

        self.fetch_files(ids, read_all)

    def fetch_files(self, ids: Collection[str], then: Callable[[dict[str, bytes]], object]) -> None:
        """Give `then` the bytes of each replay, which are none for one that is not here."""
        files: dict[str, bytes] = {}
        wanted = set(ids)

        def take(replay_id: str, data: bytes) -> None:
            files[replay_id] = data
            if len(files) == len(wanted):
                then(files)

        if not wanted:
            then(files)
        for replay_id in sorted(wanted):
            if _ID.fullmatch(replay_id):
                self._files.fetch(_file_of(replay_id), partial(take, replay_id))
            else:
                take(replay_id, b"")

    def remove(self, replay_id: str) -> None:
        self._assisted.pop(replay_id, None)
        self._files.remove(_file_of(replay_id))

    def _write(self, replay: Replay) -> None:
        self._assisted[id_of(replay)], self.has_news = replay.assisted, True
        self._files.write(_file_of(id_of(replay)), write_replay(replay))

    def _read(self, replay_id: str, data: bytes) -> Replay | None:
        self._assisted.pop(replay_id, None)
        with suppress(InputError):
            replay = read_replay(data, replay_id)
            self._assisted[replay_id] = replay.assisted
            return replay
        return None


def _file_of(replay_id: str) -> str:
    return f"{FOLDER}{replay_id}.json"
