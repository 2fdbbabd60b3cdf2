"""A run as a file: its setup, its inputs, the result that it claims, and a coarse track.

The result and the track are stored so that a replay still opens once the rules have changed.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from pentacade.sim.errors import InputError
from pentacade.sim.run import TRACK_EVERY_TICKS, Run
from pentacade.sim.script import InputSpan, read_script, write_script
from pentacade.sim.setup import SEED_LIMIT, MapFiles, Setup

T = TypeVar("T")

FORMAT = "pentacade-replay"
VERSION = 1
MAX_REPLAY_BYTES = 16 << 20
_CLAIMS = {"ticks": int, "outcome": str, "score": int, "digest": str}


@dataclass(frozen=True, slots=True)
class Track:
    """Where the player was, every few ticks."""

    every_ticks: int
    per_unit: int
    x: Sequence[int]
    y: Sequence[int]


@dataclass(frozen=True, slots=True)
class Replay:
    """A recorded run: enough to play it again, and what it claims to end in."""

    setup: Setup
    spans: Sequence[InputSpan]
    result: Mapping[str, int | str]
    track: Track

    @classmethod
    def of(cls, run: Run[Any]) -> "Replay":
        summary = run.summary()
        x, y, per_unit = zip(*run.track, strict=True)
        result = {claim: summary[claim] for claim in _CLAIMS}
        track = Track(TRACK_EVERY_TICKS, per_unit[0], x, y)
        return cls(run.setup, tuple(run.spans), result, track)

    @property
    def rules_version(self) -> int:
        return self.setup.rules_version

    def false_claims(self, summary: Mapping[str, Any]) -> list[str]:
        """The parts of the claimed result that playing the inputs again did not bear out."""
        return [claim for claim in _CLAIMS if self.result[claim] != summary[claim]]


def write_replay(replay: Replay) -> bytes:
    setup, track = replay.setup, replay.track
    content = {
        "format": FORMAT,
        "version": VERSION,
        "game": setup.game,
        "rules_version": replay.rules_version,
        "result": dict(replay.result),
        "setup": {
            "level": setup.level,
            "level_hash": setup.level_hash,
            "mode": setup.mode,
            "seed": setup.seed,
            "assists": setup.assists,
            "carried": dict(setup.carried),
            "map": setup.map and {"path": setup.map.path, "texts": dict(setup.map.texts)},
        },
        "inputs": write_script(replay.spans),
        "track": {
            "every_ticks": track.every_ticks,
            "per_unit": track.per_unit,
            "x": track.x,
            "y": track.y,
        },
    }
    return json.dumps(content, separators=(",", ":")).encode() + b"\n"


def read_replay(data: bytes, name: str) -> Replay:
    """Parse a replay file. Raises `InputError`, which calls the file `name`, if it is unusable."""
    if len(data) > MAX_REPLAY_BYTES:
        raise InputError(f"{name} is over {MAX_REPLAY_BYTES >> 20} MB, too large to be a replay.")
    try:
        content = json.loads(data)
    except (ValueError, RecursionError):
        raise InputError(f"{name} is cut short or is not a replay; record it again.") from None
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise InputError(f"{name} is not a replay; make one with `pentacade simulate --record`.")
    try:
        if _field(content, "version", int) > VERSION:
            raise InputError(f"{name} is from a newer Pentacade; update this one to open it.")
        return _replay_from(content, name)
    except KeyError as error:
        raise InputError(f"{name} is damaged (no usable {error}); record it again.") from None


def _replay_from(content: dict[str, Any], name: str) -> Replay:
    result, track = _field(content, "result", dict), _field(content, "track", dict)
    return Replay(
        _setup_from(content),
        read_script(_field(content, "inputs", str), f"The inputs of {name}"),
        {claim: _field(result, claim, kind) for claim, kind in _CLAIMS.items()},
        _track_from(track),
    )


def _track_from(track: dict[str, Any]) -> Track:
    every_ticks, per_unit = _field(track, "every_ticks", int), _field(track, "per_unit", int)
    x, y = _field(track, "x", list, of=int), _field(track, "y", list, of=int)
    farthest = max(map(abs, [every_ticks, per_unit, *x, *y]))
    if min(every_ticks, per_unit) < 1 or len(x) != len(y) or farthest >= SEED_LIMIT:
        raise KeyError("track")
    return Track(every_ticks, per_unit, x, y)


def _setup_from(content: dict[str, Any]) -> Setup:
    setup = _field(content, "setup", dict)
    files = None
    if setup.get("map") is not None:
        embedded = _field(setup, "map", dict)
        files = MapFiles(_field(embedded, "path", str), _field(embedded, "texts", dict, of=str))
    seed = _field(setup, "seed", int)
    if not 0 <= seed < SEED_LIMIT:
        raise KeyError("seed")
    return Setup(
        _field(content, "game", str),
        _field(setup, "level", str),
        _field(setup, "mode", str),
        seed,
        _field(setup, "level_hash", str),
        tuple(_field(setup, "assists", list, of=str)),
        _field(setup, "carried", dict, of=int),
        files,
        _field(content, "rules_version", int),
    )


def _field(record: dict[str, Any], key: str, kind: type[T], of: type | None = None) -> T:
    """The value under a key. KeyError unless it is of that kind, and holds only `of`."""
    value: Any = record[key]
    parts = value.values() if isinstance(value, dict) else value
    if type(value) is not kind or (of and any(type(part) is not of for part in parts)):
        raise KeyError(key)
    return value
