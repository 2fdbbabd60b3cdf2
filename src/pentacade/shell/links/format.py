"""What a link holds: a level, a run to race, or a seed. docs/formats.md describes the data."""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from pentacade.shell.game.record import Game
from pentacade.shell.links.code import MAX_INFLATED_BYTES, damaged, read_code, write_code
from pentacade.shell.links.maps import pack_map, unpack_map
from pentacade.shell.texts import _
from pentacade.sim import replay as replay_file
from pentacade.sim.errors import InputError
from pentacade.sim.replay import Replay, leg_content, read_replay
from pentacade.sim.setup import SEED_LIMIT, MapFiles, Setup
from pentacade.sim.units import TICKS_PER_SECOND

MAX_RUN_TICKS = 60 * 60 * TICKS_PER_SECOND


class LevelLink(NamedTuple):
    """A user's level, with its proof among its files if it has one."""

    game: str
    files: MapFiles
    best_ticks: int = 0
    """Its maker's time to beat, or 0."""


class RunLink(NamedTuple):
    """A run to race. It has no track, since playing it again gives that."""

    game: str
    replay: Replay


class SeedLink(NamedTuple):
    """The start of a run in a game of luck, such as a daily challenge."""

    game: str
    mode: str
    seed: int


Link = LevelLink | RunLink | SeedLink


def code_of(link: Link, game: Game) -> str:
    """A link's code, or an empty string if it holds more than a link may."""
    files: MapFiles | None = None
    match link:
        case LevelLink(_game, files, best_ticks):
            head: dict[str, Any] = {"kind": "level", "game": game.id, "best_ticks": best_ticks}
        case RunLink(_game, replay):
            if replay.ticks > MAX_RUN_TICKS:
                return ""
            files, head = replay.setup.map, {"kind": "run", **_bare_leg(replay)}
            if replay.earlier:
                head["earlier"] = list(map(_bare_leg, replay.earlier))
        case SeedLink(_game, mode, seed):
            head = {"kind": "seed", "game": game.id, "mode": mode, "seed": seed}
    cells = b""
    if files:
        head["map"], cells = pack_map(files, game.schema())
    text = json.dumps(head, separators=(",", ":"), ensure_ascii=False)
    data = text.encode(errors="replace") + b"\n" + cells
    return write_code(data) if len(data) <= MAX_INFLATED_BYTES else ""


def read_link(text: str, games: Sequence[Game]) -> Link:
    """The link in some text. Raises InputError. Its map and its run have still to be checked."""
    line, _newline, cells = read_code(text).partition(b"\n")
    try:
        head = json.loads(line)
        if not (isinstance(head, dict) and isinstance(head.get("game"), str)):
            raise damaged()
        if not (game := next((each for each in games if each.id == head["game"]), None)):
            raise InputError(_("That link is for a game that this Pentacade does not have."))
        has_map = "map" in head and game.maps and game.maps.schema
        files = unpack_map(head["map"], cells, game.schema()) if has_map else None
        return _link_from(head, game, files)
    except InputError:
        raise
    except (ValueError, RecursionError):
        raise damaged() from None


def setup_of(link: LevelLink, game: Game) -> Setup:
    """The setup of a run on a link's level. Raises InputError if the map cannot be played."""
    level = PurePosixPath(link.files.path).stem
    return game.up_to_date(Setup(game.id, level, game.modes[0], map=link.files))


def _link_from(head: dict[str, Any], game: Game, files: MapFiles | None) -> Link:
    match head:
        case {"kind": "level", "best_ticks": int(ticks)} if files and 0 <= ticks <= MAX_RUN_TICKS:
            return LevelLink(game.id, files, int(ticks))
        case {"kind": "seed", "mode": str(mode), "seed": int(seed)} if 0 <= seed < SEED_LIMIT:
            return SeedLink(game.id, mode, int(seed))
        case {"kind": "run"}:
            earlier = head.get("earlier", [])
            whole = _whole_leg(head) | {"format": replay_file.FORMAT, "version": 1}
            whole["earlier"] = list(map(_whole_leg, earlier)) if type(earlier) is list else None
            replay = read_replay(json.dumps(whole).encode(), _("That link"))
            is_as_long = all(leg.ticks == leg.result["ticks"] for leg in replay.legs)
            if is_as_long and replay.ticks <= MAX_RUN_TICKS:
                return RunLink(game.id, replace(replay, setup=replace(replay.setup, map=files)))
    raise damaged()


def _bare_leg(leg: Replay) -> dict[str, Any]:
    """One leg of a replay as its file has it, but without the track and the map."""
    content = leg_content(leg)
    del content["track"], content["setup"]["map"]
    return content


def _whole_leg(bare: object) -> dict[str, Any]:
    if not (isinstance(bare, dict) and isinstance(bare.get("setup"), dict)):
        raise damaged()
    track = {"every_ticks": 1, "per_unit": 1, "x": [], "y": []}
    return bare | {"setup": bare["setup"] | {"map": None}, "track": track}
