"""Stars fall one at a time, each faster than the last. Three misses end the run."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto

from pentacade.sim.dice import Dice
from pentacade.sim.input import Input
from pentacade.sim.units import clamp
from pentacade.sim.world import Event, Outcome, Position

LEFT_EDGE, RIGHT_EDGE, GROUND, REACH = 200, 1400, 800, 90


class Happened(StrEnum):
    CAUGHT = auto()
    MISSED = auto()


@dataclass(slots=True)
class StarWorld:
    dice: Dice
    x: int = 800
    star_x: int = 800
    star_y: int = 0
    score: int = 0
    lives: int = 3

    @property
    def outcome(self) -> Outcome:
        return Outcome.PLAYING if self.lives else Outcome.LOST

    def step(self, given: Input) -> list[Event]:
        self.x = clamp(self.x + given.steer_x, LEFT_EDGE, RIGHT_EDGE)
        self.star_y += 6 + self.score // 2
        if self.star_y < GROUND:
            return []
        caught = abs(self.star_x - self.x) <= REACH
        event = Event(Happened.CAUGHT if caught else Happened.MISSED, self.star_x, GROUND)
        self.score += caught
        self.lives -= not caught
        self.star_x, self.star_y = self.dice.between(LEFT_EDGE, RIGHT_EDGE), 0
        return [event]

    def clone(self) -> "StarWorld":
        return replace(self, dice=self.dice.clone())

    def player_position(self) -> Position:
        return Position(self.x, GROUND)

    def report(self) -> dict[str, int]:
        return {"lives": self.lives}
