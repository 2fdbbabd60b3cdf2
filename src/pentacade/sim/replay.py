"""A run as a file: its setup, its inputs, the result that it claims, and a coarse track.

The result and the track are stored so that a replay still opens once the rules have changed.
"""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from pentacade.sim.errors import InputError
from pentacade.sim.run import TRACK_EVERY_TICKS, Run
from pentacade.sim.script import MAX_SCRIPT_TICKS, InputSpan, read_script, write_script
from pentacade.sim.setup import SEED_LIMIT, MapFiles, Setup
from pentacade.sim.words import _

T = TypeVar("T")

FORMAT = "pentacade-replay"
VERSION = 1
MAX_REPLAY_BYTES = 16 << 20
_MAX_LEGS = 1_000
_STATED_FORMAT = re.compile(rb'"format"\s*:\s*"(pentacade-[a-z]+)"')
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
    earlier: tuple["Replay", ...] = ()
    """The runs that it carries on from, in order. Each is one leg of the whole."""

    @classmethod
    def of(cls, run: Run[Any]) -> "Replay":
        summary = run.summary()
        x, y, per_unit = zip(*run.track, strict=True)
        result = {claim: summary[claim] for claim in _CLAIMS}
        track = Track(TRACK_EVERY_TICKS, per_unit[0], x, y)
        return cls(run.setup, tuple(run.spans), result, track, run.earlier)

    @property
    def rules_version(self) -> int:
        return self.setup.rules_version

    @property
    def legs(self) -> tuple["Replay", ...]:
        return *self.earlier, replace(self, earlier=())

    def leg_beside(self, run: Run[Any]) -> "Replay | None":
        """The leg that is as far into its streak as a run is, if it came that far."""
        legs = self.legs
        return legs[len(run.earlier)] if len(run.earlier) < len(legs) else None

    @property
    def ticks(self) -> int:
        """How long the inputs of all its legs last."""
        return sum(span.ticks for leg in self.legs for span in leg.spans)

    @property
    def assisted(self) -> bool:
        return any(
            leg.setup.assists or any(span.first.command for span in leg.spans) for leg in self.legs
        )

    def false_claims(self, summary: Mapping[str, Any]) -> list[str]:
        """The parts of the claimed result that playing the inputs again did not bear out."""
        return [claim for claim in _CLAIMS if self.result[claim] != summary[claim]]


def write_replay(replay: Replay) -> bytes:
    content = {"format": FORMAT, "version": VERSION} | leg_content(replay)
    if replay.earlier:
        content["earlier"] = [leg_content(leg) for leg in replay.earlier]
    return json.dumps(content, separators=(",", ":")).encode() + b"\n"


def leg_content(leg: Replay) -> dict[str, Any]:
    track = leg.track
    return setup_content(leg.setup) | {
        "result": dict(leg.result),
        "inputs": write_script(leg.spans),
        "track": {
            "every_ticks": track.every_ticks,
            "per_unit": track.per_unit,
            "x": track.x,
            "y": track.y,
        },
    }


def setup_content(setup: Setup) -> dict[str, Any]:
    return {
        "game": setup.game,
        "rules_version": setup.rules_version,
        "setup": {
            "level": setup.level,
            "level_hash": setup.level_hash,
            "mode": setup.mode,
            "seed": setup.seed,
            "assists": setup.assists,
            "carried": dict(setup.carried),
            "map": setup.map and {"path": setup.map.path, "texts": dict(setup.map.texts)},
        },
    }


def stated_format(data: bytes) -> str:
    """Which of our formats a file says that it has, even if it is damaged; else an empty string."""
    found = _STATED_FORMAT.search(data.replace(b"\0", b""))  # Notepad may save as UTF-16
    return found[1].decode() if found else ""


def read_replay(data: bytes, name: str) -> Replay:
    """Parse a replay file. Raises `InputError`, which calls the file `name`, if it is unusable."""
    if len(data) > MAX_REPLAY_BYTES:
        raise InputError(
            _("{name} is over {size} MB, too large to be a replay.").format(
                name=name, size=MAX_REPLAY_BYTES >> 20
            )
        )
    try:
        content = json.loads(data)
    except (ValueError, RecursionError):
        raise InputError(
            _("{name} is cut short or is not a replay; record it again.").format(name=name)
        ) from None
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise InputError(
            _("{name} is not a replay; make one with `pentacade simulate --record`.").format(
                name=name
            )
        )
    try:
        if _field(content, "version", int) > VERSION:
            raise InputError(
                _("{name} is from a newer Pentacade; update this one to open it.").format(name=name)
            )
        replay = replace(_leg_from(content, name), earlier=earlier_from(content, name))
    except KeyError as error:
        raise InputError(
            _("{name} is damaged (no usable {error}); record it again.").format(
                name=name, error=error
            )
        ) from None
    if replay.ticks > MAX_SCRIPT_TICKS:
        raise InputError(
            _("{name} lasts over twelve hours, too long to be a replay.").format(name=name)
        )
    return replay


def earlier_from(content: dict[str, Any], name: str) -> tuple[Replay, ...]:
    legs = _field(content, "earlier", list, of=dict) if "earlier" in content else []
    if len(legs) > _MAX_LEGS:
        raise KeyError("earlier")
    return tuple(_leg_from(leg, name) for leg in legs)


def inputs_from(content: dict[str, Any], name: str) -> list[InputSpan]:
    return read_script(_field(content, "inputs", str), _("The inputs of {name}").format(name=name))


def _leg_from(content: dict[str, Any], name: str) -> Replay:
    result, track = _field(content, "result", dict), _field(content, "track", dict)
    return Replay(
        setup_from(content),
        inputs_from(content, name),
        {claim: _field(result, claim, kind) for claim, kind in _CLAIMS.items()},
        _track_from(track),
    )


def _track_from(track: dict[str, Any]) -> Track:
    every_ticks, per_unit = _field(track, "every_ticks", int), _field(track, "per_unit", int)
    x, y = _field(track, "x", list, of=int), _field(track, "y", list, of=int)
    if min(every_ticks, per_unit) < 1 or len(x) != len(y):
        raise KeyError("track")
    return Track(every_ticks, per_unit, x, y)


def setup_from(content: dict[str, Any]) -> Setup:
    setup = _field(content, "setup", dict)
    files = None
    if setup.get("map") is not None:
        embedded = _field(setup, "map", dict)
        files = MapFiles(_field(embedded, "path", str), _field(embedded, "texts", dict, of=str))
    seed = _field(setup, "seed", int)
    if seed < 0:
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
    """The value under a key. KeyError if it is vast, of another kind, or holds any but `of`."""
    value: Any = record[key]
    parts = value.values() if isinstance(value, dict) else value
    if type(value) is not kind or (of and any(type(part) is not of for part in parts)):
        raise KeyError(key)
    numbers: Any = parts if of is int else [value] if kind is int else []
    if max(map(abs, numbers), default=0) >= SEED_LIMIT:
        raise KeyError(key)
    return value
