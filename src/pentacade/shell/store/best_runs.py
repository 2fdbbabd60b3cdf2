"""The best runs of one level in one mode, kept in its game's save."""

from collections.abc import Callable
from typing import Any, NamedTuple

from pentacade.shell.store.record import Record
from pentacade.shell.store.replays import ReplayStore, id_of
from pentacade.sim.replay import Replay
from pentacade.sim.setup import Setup


def rank_of(replay: Replay, timed: bool) -> int | None:
    """A run's rank. Higher is better. Against the clock, only a win counts."""
    if not timed:
        return int(replay.result["score"])
    return -int(replay.result["ticks"]) if replay.result["outcome"] == "won" else None


class _Candidate(NamedTuple):
    replay_id: str
    version_key: str
    """The rules version and the level's hash. Runs compete only with those of the same key."""
    is_honest: bool
    rank: int


class BestRuns:
    """The runs that may be a level's best. One goes only when a better one's replay is here.

    So there is one for each version of the rules and of the map, and a quicker run on another
    device does not take the ghost away.
    """

    def __init__(
        self, save: Record, key: str, replays: ReplayStore, play_version: int | None = None
    ) -> None:
        self._bests = save.part("best_runs")
        self._key = key
        self._replays = replays
        self._play_version = play_version

    def offer(self, replay: Replay, rank: int) -> None:
        """List a run, unless it is outdone. What it outdoes stays until `tidy`."""
        row = {"replay": id_of(replay), "merit": rank, "terms": self._version_key(replay.setup)}
        row["assisted"] = replay.assisted
        if not self._is_outdone(self._candidate(row)):
            self._bests.add(self._key, row)

    def fetch(self, setup: Setup, then: Callable[[Replay | None], object]) -> None:
        """Give `then` the best replay here on a setup's map: under its rules, or else any."""
        version_key = self._version_key(setup)

        def on_this_map() -> list[_Candidate]:
            found = map(self._candidate, self._rows())
            return [each for each in found if each.version_key.endswith(f" {setup.level_hash}")]

        def choose(replays: list[Replay]) -> None:
            by_id = {id_of(replay): replay for replay in replays}
            best = max(
                (each for each in on_this_map() if each.replay_id in by_id and self._is_here(each)),
                key=lambda each: (each.is_honest, each.version_key == version_key, each.rank),
                default=None,
            )
            then(by_id[best.replay_id] if best else None)

        self._replays.fetch_all([each.replay_id for each in on_this_map()], choose)

    def rank_on(self, setup: Setup) -> int:
        """The rank of the best honest run under a setup's rules and on its map, or 0."""
        runs, version_key = map(self._candidate, self._rows()), self._version_key(setup)
        ranks = (run.rank for run in runs if run.is_honest and run.version_key == version_key)
        return max(ranks, default=0)

    def tidy(self) -> None:
        """Forget the runs that are outdone. Call it once their betters are safely stored."""
        rows = self._rows()
        if len(rows) > 1:
            kept = [row for row in rows if not self._is_outdone(self._candidate(row))]
            self._bests.set(self._key, kept)

    def _is_outdone(self, run: _Candidate) -> bool:
        """Whether a better run is here.

        An equal run is outdone only before it is listed, or two copies might each drop one.
        """
        listed = [self._candidate(row) for row in self._rows()]
        standing, is_new = (run.is_honest, run.rank), run not in listed
        return any(
            (other.is_honest, other.rank) > standing
            or (is_new and (other.is_honest, other.rank) == standing)
            for other in listed
            if other.version_key == run.version_key and self._is_here(other)
        )

    def _is_here(self, run: _Candidate) -> bool:
        """Whether a run's replay is on this device.

        An assisted replay may end just as an honest run did, and does not stand for it.
        """
        is_another = run.is_honest and self._replays.is_assisted(run.replay_id)
        return self._replays.holds(run.replay_id) and not is_another

    def _version_key(self, setup: Setup) -> str:
        return f"{self._play_version or setup.rules_version} {setup.level_hash}"

    def _rows(self) -> list[dict[str, Any]]:
        return [row for row in self._bests.get(self._key, []) if isinstance(row, dict)]

    def _candidate(self, row: dict[str, Any]) -> _Candidate:
        record = Record(row, lambda: None)
        replay_id = record.get("replay", "")
        # The first release marked no row, so there the replay must tell.
        assisted = record.get("assisted", self._replays.is_assisted(replay_id))
        return _Candidate(replay_id, record.get("terms", ""), not assisted, record.get("merit", 0))
