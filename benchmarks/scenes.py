"""Has each game's bot play every level through the whole app, to find its busiest scene."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import islice
from statistics import fmean, median, quantiles
from typing import Any, NamedTuple

from pentacade.hosts.desktop.offscreen import Offscreen
from pentacade.shell.app.launch import Launch
from pentacade.shell.game import Game
from pentacade.shell.host.environment import Display, Environment
from pentacade.sim.replay import Replay, write_replay
from pentacade.sim.run import Run
from pentacade.sim.script import expand
from pentacade.sim.units import TICKS_PER_SECOND

DISPLAY = Display(1600, 900)
FRAME_MS = 1000 / TICKS_PER_SECOND
BUSY_FRAMES = 300
_RULES_ROUNDS = 3
_FRAMES_A_COUNT = 30
_MAX_TICKS = 4 * 60 * TICKS_PER_SECOND


class Excerpt(NamedTuple):
    """Some frames of a run."""

    game_id: str
    replay: bytes
    frames: range


@dataclass(frozen=True)
class Scene:
    """A bot's run of one level, with the measurements of each frame."""

    game: Game
    run: Run[Any]
    frames_ms: list[float]
    """Python's time in each frame: rules, view and draw list."""
    commands: dict[int, int]
    """How many draw commands some of the frames have, counting those in their layers."""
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
        return max(self.commands.values())

    @property
    def busiest_frames(self) -> range:
        """The frames in a row that took longest."""
        starts = range(0, max(len(self.frames_ms) - BUSY_FRAMES, 0) + 1, TICKS_PER_SECOND)
        start = max(starts, key=lambda start: sum(self.frames_ms[start : start + BUSY_FRAMES]))
        return range(start, min(start + BUSY_FRAMES, len(self.frames_ms)))

    @property
    def busiest_ms(self) -> float:
        return fmean(self.frames_ms[number] for number in self.busiest_frames)

    def busiest_excerpt(self) -> Excerpt:
        return Excerpt(self.game.id, write_replay(Replay.of(self.run)), self.busiest_frames)


def p99(figures: list[float]) -> float:
    return quantiles(figures, n=100, method="inclusive")[-1]


def cpu_ms(work: Callable[[], object]) -> float:
    """How long some work takes on the thread's own clock, which leaves out waiting for a core."""
    start_s = time.thread_time()
    work()
    return (time.thread_time() - start_s) * 1000


def scenes_of(game: Game) -> list[Scene]:
    """A scene for each level in each mode. A campaign's are played in its last mode alone."""
    modes = game.modes[-1:] if game.timed else game.modes
    setups = (game.setup(level.id, mode, seed=1) for mode in modes for level in game.levels(mode))
    runs = [game.start(setup) for setup in setups]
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
    frames_ms, commands = [], {}
    for number in range(run.ticks):
        frames_ms.append(cpu_ms(host.frame))
        if number % _FRAMES_A_COUNT == 0:
            commands[number] = len(host.look().flattened().commands)
    rules_s = median(_rules_ms(game, run) for _ in range(_RULES_ROUNDS)) / 1000
    return Scene(game, run, frames_ms, commands, run.ticks / TICKS_PER_SECOND / rules_s)


def _rules_ms(game: Game, run: Run[Any]) -> float:
    world, inputs = game.world(run.setup), list(expand(run.spans))
    return cpu_ms(lambda: [world.step(given) for given in inputs])
