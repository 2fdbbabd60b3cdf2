"""Has each game's bot play every level through the whole app, to find its busiest scene."""

import time
from dataclasses import dataclass
from itertools import islice
from statistics import quantiles
from typing import Any

from pentacade.hosts.desktop.offscreen import Offscreen
from pentacade.shell.game import Game
from pentacade.shell.host.environment import Display, Environment
from pentacade.shell.launch import Launch
from pentacade.sim.run import Run
from pentacade.sim.script import expand
from pentacade.sim.units import TICKS_PER_SECOND

DISPLAY = Display(1600, 900)
_MOST_TICKS = 4 * 60 * TICKS_PER_SECOND


@dataclass(frozen=True)
class Scene:
    game: Game
    run: Run[Any]
    p99_ms: float
    """Of Python's time a frame: rules, view and draw list."""
    fullest_tick: int
    most_commands: int

    @property
    def name(self) -> str:
        return f"{self.game.id} {self.run.setup.mode} {self.run.setup.level}"

    @property
    def launch(self) -> Launch:
        return launch_of(self.run)


def launch_of(run: Run[Any]) -> Launch:
    return Launch(run.setup.game, True, run.setup.level, run.setup.mode, run.setup.seed)


def bot_runs(game: Game) -> list[Run[Any]]:
    """One for each level, in the last mode that has it."""
    modes = {level.id: mode for mode in game.modes for level in game.levels(mode)}
    runs = [game.start(game.setup(level, mode, seed=1)) for level, mode in modes.items()]
    for run in runs:
        run.play(islice(run.inputs_of(game.bot(run.setup)), _MOST_TICKS))
    return runs


def watching(game: Game, run: Run[Any], launch: Launch) -> Offscreen:
    host = Offscreen([game], Environment(DISPLAY), launch)
    host.settle()
    assert host.app.playing
    host.app.screens.cut(host.app.playing.watch(run.stretches))
    return host


def measure(game: Game, run: Run[Any], launch: Launch | None = None) -> Scene:
    host = watching(game, run, launch or launch_of(run))
    times_ms, fullest = [], (0, 0)
    for tick in range(1, run.ticks + 1):
        start = time.perf_counter()
        frame = host.frame()
        times_ms.append((time.perf_counter() - start) * 1000)
        fullest = max(fullest, (len(frame.commands), tick))
    return Scene(game, run, quantiles(times_ms, n=100)[-1], fullest[1], fullest[0])


def times_real_time(game: Game, run: Run[Any]) -> float:
    """How fast the rules alone play this run."""
    world, inputs = game.world(run.setup), list(expand(run.stretches))
    start = time.perf_counter()
    for given in inputs:
        world.step(given)
    return len(inputs) / TICKS_PER_SECOND / (time.perf_counter() - start)
