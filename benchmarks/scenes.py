"""Has each game's bot play every level through the whole app, to find its busiest scene."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import islice
from statistics import median, quantiles
from typing import Any

from pentacade.hosts.desktop.offscreen import Offscreen
from pentacade.shell.app.launch import Launch
from pentacade.shell.game import Game
from pentacade.shell.host.environment import Display, Environment
from pentacade.sim.run import Run
from pentacade.sim.script import expand
from pentacade.sim.units import TICKS_PER_SECOND

DISPLAY = Display(1600, 900)
_RULES_ROUNDS = 3
_MAX_TICKS = 4 * 60 * TICKS_PER_SECOND


@dataclass(frozen=True)
class Scene:
    """A bot's run of one level, with the measurements of each frame."""

    game: Game
    run: Run[Any]
    frames_ms: list[float]
    """Python's time in each frame: rules, view and draw list."""
    commands: list[int]
    """How many draw commands each frame has."""
    times_real_time: float
    """How fast the rules alone play the run."""

    @property
    def name(self) -> str:
        setup = self.run.setup
        mode = [setup.mode] if len(self.game.modes) > 1 else []
        return ", ".join([self.game.title, *dict.fromkeys([*mode, setup.level])])

    @property
    def p99_ms(self) -> float:
        return p99(self.frames_ms)

    @property
    def max_commands(self) -> int:
        return max(self.commands)

    def busiest_frames(self, frames: int) -> range:
        """The frames in a row that took longest."""
        starts = range(0, max(len(self.frames_ms) - frames, 0) + 1, TICKS_PER_SECOND)
        start = max(starts, key=lambda start: sum(self.frames_ms[start : start + frames]))
        return range(start, min(start + frames, len(self.frames_ms)))


def p99(figures: list[float]) -> float:
    return quantiles(figures, n=100, method="inclusive")[-1]


def cpu_ms(work: Callable[[], object]) -> float:
    """How long some work takes on the thread's own clock, which leaves out waiting for a core."""
    start_s = time.thread_time()
    work()
    return (time.thread_time() - start_s) * 1000


def scenes_of(game: Game) -> list[Scene]:
    """A scene for each level, in the last mode that has it."""
    modes = {level.id: mode for mode in game.modes for level in game.levels(mode)}
    runs = [game.start(game.setup(level, mode, seed=1)) for level, mode in modes.items()]
    for run in runs:
        run.play(islice(run.inputs_of(game.bot(run.setup)), _MAX_TICKS))
    return [_measure(game, run) for run in runs]


def watching(game: Game, run: Run[Any], launch: Launch | None = None) -> Offscreen:
    """An offscreen app that is about to play the run back."""
    setup = run.setup
    launch = launch or Launch(setup.game, True, setup.level, setup.mode, setup.seed)
    host = Offscreen([game], Environment(DISPLAY), launch)
    host.settle()
    context = host.app.navigator.find(game.id)
    context.source = replace(context.source, is_mine=True)  # a copied map finds our pictures
    context.screens.cut(game.play_screen(context, setup).watch(run.spans))
    return host


def _measure(game: Game, run: Run[Any]) -> Scene:
    host = watching(game, run)
    commands: list[int] = []
    frames_ms = [
        cpu_ms(lambda: commands.append(len(host.frame().commands))) for _ in range(run.ticks)
    ]
    rules_s = median(_rules_ms(game, run) for _ in range(_RULES_ROUNDS)) / 1000
    return Scene(game, run, frames_ms, commands, run.ticks / TICKS_PER_SECOND / rules_s)


def _rules_ms(game: Game, run: Run[Any]) -> float:
    world, inputs = game.world(run.setup), list(expand(run.spans))
    return cpu_ms(lambda: [world.step(given) for given in inputs])
