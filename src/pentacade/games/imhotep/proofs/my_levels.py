"""The proof of a user's room. It travels among the room's files, and counts while it wins."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice
from pathlib import Path

from pentacade.games.imhotep.level import open_level
from pentacade.games.imhotep.proofs.stored import our_proofs, proofs_of
from pentacade.games.imhotep.rules.world import ImhotepWorld
from pentacade.shell.campaign.medals import Medal, medal_times, medal_times_by
from pentacade.shell.game.context import GameContext
from pentacade.shell.ui.screen import Screen
from pentacade.shell.workshop.my_levels import MyLevels, content_of
from pentacade.sim.errors import InputError
from pentacade.sim.run import Run
from pentacade.sim.script import InputSpan, expand, extend, read_script, write_script
from pentacade.sim.setup import MapFiles, Setup
from pentacade.sim.units import TICKS_PER_SECOND
from pentacade.sim.world import Outcome
from pentacade.tiled.files import gather

_KEY = "proof.txt"
_MAX_TICKS = 10 * 60 * TICKS_PER_SECOND
_MAX_BYTES = 1 << 18


@dataclass(frozen=True, slots=True)
class BackToEditor:
    """The way back from a room that is being tested."""

    editor: Screen

    def __call__(self) -> Screen:
        return self.editor


def gather_room(path: Path) -> MapFiles:
    """A room's files from the disk, with its proof among them if it has one."""
    files, script = gather(path), content_of(proofs_of(path).path())
    is_usable = 0 < len(script) < _MAX_BYTES
    return _with_proof(files, script.decode(errors="replace")) if is_usable else files


def proof_of(setup: Setup) -> tuple[InputSpan, ...]:
    """The script that came with a user's room, if it still wins unhurt; otherwise empty."""
    if not (setup.map and _KEY in setup.map.texts):
        return ()
    return _winning_part(setup.map.path, tuple(setup.map.texts.items()))


def proof_ticks_of(setup: Setup) -> int:
    return sum(span.ticks for span in proof_of(setup))


def medal_times_in(setup: Setup) -> Mapping[Medal, int]:
    """The medal times of a run's room. A user's room has none until it is proved."""
    if setup.map:
        return medal_times_by(proof_ticks_of(setup))
    return medal_times(our_proofs(setup.level))


def keep_as_proof(context: GameContext, setup: Setup, run: Run[ImhotepWorld]) -> Setup:
    """Store a win of one of My levels, and give the setup that carries it.

    A proof that stands is replaced only by a quicker run from the editor, so that playing a
    friend's room does not move its medals.
    """
    source, world = context.source, run.world
    if not (setup.map and source.map and source.is_mine and source.is_map_of(setup)):
        return setup
    if world.times_hurt or world.ticks > _MAX_TICKS:
        return setup
    standing = proof_ticks_of(setup)
    if standing and not (isinstance(source.way_back, BackToEditor) and world.ticks < standing):
        return setup
    script = write_script(run.spans)
    proved = replace(setup, map=_with_proof(setup.map, script))
    MyLevels(context).save({proofs_of(source.map).path(): script.encode()})
    return proved


def _with_proof(files: MapFiles, script: str) -> MapFiles:
    return replace(files, texts={**files.texts, _KEY: script})


@lru_cache(maxsize=4)
def _winning_part(path: str, texts: tuple[tuple[str, str], ...]) -> tuple[InputSpan, ...]:
    """The room's proof up to the win, or nothing if it does not win unhurt."""
    files = MapFiles(path, dict(texts))
    try:
        route = read_script(files.texts[_KEY])
    except InputError:
        return ()
    world, played = ImhotepWorld.starting(open_level(files).layout), list[InputSpan]()
    for given in islice(expand(route), _MAX_TICKS):
        if world.outcome is not Outcome.PLAYING or given.command:
            break
        world.step(given)
        extend(played, given)
    return tuple(played) if world.outcome is Outcome.WON and not world.times_hurt else ()
