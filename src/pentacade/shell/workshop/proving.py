"""The proof of a user's level: a run that wins it. It travels among the level's files."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Generic, TypeVar

from pentacade.shell.game.context import GameContext
from pentacade.shell.game.schema import PROOF_KEY
from pentacade.shell.game.source import BackToEditor
from pentacade.shell.store.level_files import content_of
from pentacade.shell.workshop.my_levels import MyLevels
from pentacade.sim.errors import InputError
from pentacade.sim.input import IDLE
from pentacade.sim.run import Run
from pentacade.sim.script import InputSpan, expand, extend, read_script, write_script
from pentacade.sim.setup import MapFiles, Setup
from pentacade.sim.units import TICKS_PER_SECOND
from pentacade.sim.world import Outcome, World
from pentacade.tiled.document import decode

W = TypeVar("W", bound=World)

_MAX_TICKS = 10 * 60 * TICKS_PER_SECOND
_MAX_BYTES = 1 << 18


def proof_path(map_path: Path) -> Path:
    return map_path.parent / "proofs" / f"{map_path.stem}.txt"


def with_proof_from(files: MapFiles, path: Path) -> MapFiles:
    """A level's files, with the script at a path as their proof if there is one."""
    script = content_of(path)
    is_usable = 0 < len(script) < _MAX_BYTES
    return with_proof(files, decode(script)) if is_usable else files


def with_proof(files: MapFiles, script: str) -> MapFiles:
    return replace(files, texts={**files.texts, PROOF_KEY: script})


class Prover(Generic[W]):
    """Judges and keeps the proofs of one game's users' levels. A proof counts while it wins."""

    def __init__(self, start: Callable[[MapFiles], W], is_flawless: Callable[[W], bool]) -> None:
        """`is_flawless` is what the game asks of a winning world."""
        self._start, self._is_flawless = start, is_flawless
        self._winning_part = lru_cache(maxsize=4)(self._play_through)

    def proof_of(self, setup: Setup) -> tuple[InputSpan, ...]:
        """The script that came with a user's level, if it still wins; otherwise empty."""
        if not (setup.map and PROOF_KEY in setup.map.texts):
            return ()
        return self._winning_part(setup.map.path, tuple(setup.map.texts.items()))

    def ticks_of(self, setup: Setup) -> int:
        return sum(span.ticks for span in self.proof_of(setup))

    def keep(self, context: GameContext, setup: Setup, run: Run[W]) -> Setup:
        """Store a win of one of My levels, and give the setup that carries it.

        A proof that stands is replaced only by a quicker run from the editor, so that playing a
        friend's level does not move its medals.
        """
        source = context.source
        if not (setup.map and source.map and source.is_mine and source.is_map_of(setup)):
            return setup
        standing, is_a_test = self.ticks_of(setup), isinstance(source.way_back, BackToEditor)
        if standing and not (is_a_test and run.ticks < standing):
            return setup
        script = write_script(run.spans)
        proved = replace(setup, map=with_proof(setup.map, script))
        if not self.proof_of(proved):
            return setup
        MyLevels(context).save({proof_path(source.map): script.encode()})
        return proved

    def _play_through(self, path: str, texts: tuple[tuple[str, str], ...]) -> tuple[InputSpan, ...]:
        """The proof up to the win. A level that is won by doing nothing is not proved."""
        files = MapFiles(path, dict(texts))
        try:
            route = read_script(files.texts[PROOF_KEY])
        except InputError:
            return ()
        world, played = self._start(files), list[InputSpan]()
        for given in islice(expand(route), _MAX_TICKS):
            if world.outcome is not Outcome.PLAYING or given.command:
                break
            world.step(given)
            extend(played, given)
        is_earned = any(span.first != IDLE for span in played)
        has_won = world.outcome is Outcome.WON and self._is_flawless(world)
        return tuple(played) if has_won and is_earned else ()
