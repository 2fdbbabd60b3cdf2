"""A maker's state and step, as the `World` that the shell and the commands play."""

import math
from copy import copy, deepcopy
from typing import Any, Self

from pentacade.maker.errors import GameError, blamed_on
from pentacade.maker.fields import attributes_of, fields_of
from pentacade.maker.files import GameFiles
from pentacade.maker.game import Game, controls_of
from pentacade.maker.run import Run
from pentacade.sim.dice import Dice
from pentacade.sim.input import CONTROLS, Input
from pentacade.sim.script import read_script
from pentacade.sim.setup import SEED_LIMIT
from pentacade.sim.world import Bot, Event, Outcome, Position


class FolderWorld:
    """One run of a maker's game. Whatever its code raises comes out as a GameError."""

    def __init__(self, game: Game[Any], files: GameFiles, seed: int) -> None:
        self.game = game
        self.files = files
        self.run = Run(game, files, seed)
        with blamed_on(files.folder):
            self.state = game.start(self.run)
        if self.state is None:
            raise GameError("start gave None; end it with `return` and the game's state.")

    @property
    def outcome(self) -> Outcome:
        return self.run._outcome

    @property
    def score(self) -> int:
        return int(self.run.score)

    def step(self, given: Input) -> list[Event]:
        run = self.run
        run._begin_tick(given)
        with blamed_on(self.files.folder):
            self.game.step(self.state, run)
        run._ticks += 1
        if not (isinstance(run.score, int | float) and abs(run.score) < SEED_LIMIT):
            wrong, run.score = run.score, 0
            raise GameError(f"run.score became {wrong!r:.40}; keep it a number below 2 ** 53.")
        return []

    def clone(self) -> Self:
        twin = copy(self)
        twin.state, twin.run = deepcopy((self.state, self.run))
        return twin

    def player_position(self) -> Position:
        return Position(0, 0)

    def report(self) -> dict[str, Any]:
        """The numbers and texts that the state holds directly."""
        state = self.state
        parts = {name: getattr(state, name) for name in attributes_of(state)}
        if isinstance(state, dict):
            parts = state
        return {str(name): value for name, value in parts.items() if _is_plain(value)}

    def own_snapshot(self) -> list[tuple[str, str]]:
        return [
            *fields_of(self.state),
            ("run.score", str(self.score)),
            ("the outcome", self.outcome.value),
        ]


def _is_plain(value: object) -> bool:
    return isinstance(value, int | str) or (isinstance(value, float) and math.isfinite(value))


def bot_of(game: Game[Any], seed: int) -> Bot:
    """The game's own bot, or else one that presses and points at random."""
    return _ask_own_bot if game.bot else Masher(game, seed)


def _ask_own_bot(world: FolderWorld) -> Input:
    assert world.game.bot
    with blamed_on(world.files.folder):
        words = world.game.bot(world.state) or ""
    return read_script(f"1 {words}", "What the bot said")[0].first


class Masher:
    """A player who holds a few controls for a moment, then others, and clicks anywhere."""

    def __init__(self, game: Game[Any], seed: int) -> None:
        self._game = game
        self._dice = Dice(seed + 1)
        self._held = 0
        self._is_clicking = False

    def __call__(self, _world: object) -> Input:
        dice, game = self._dice, self._game
        if dice.chance(8):
            names = {each.name for each in controls_of(game) if dice.chance(45)}
            self._held = sum(CONTROLS[name] for name in names)
        if not (game.pointer and dice.chance(15)):
            return Input(self._held)
        self._is_clicking = not self._is_clicking
        place = dice.below(game.size[0]), dice.below(game.size[1])
        return Input(self._held, pointer=place, click="down" if self._is_clicking else "up")
