"""The hero of a level with machinery: belts carry him, draughts raise him and decks hold him up."""

from collections.abc import Collection
from dataclasses import dataclass

from pentacade.games.bread.rules.lifts import Deck
from pentacade.sim.input import Cell, Input
from pentacade.sim.platformer.body import Body
from pentacade.sim.platformer.grid import FOOTING, TILE, Grid
from pentacade.sim.platformer.hero import Hero
from pentacade.sim.platformer.tuning import Tuning
from pentacade.sim.units import TICKS_PER_SECOND, approach

BELT_SPEED = TILE * 52 // 10 // TICKS_PER_SECOND
"""A little faster than the hero runs, so a running belt is a one-way street."""
DRAUGHT_SPEED = TILE * 7 // TICKS_PER_SECOND
_DRAUGHT_PUSH, _DRAUGHT_EASE = 70, TILE // 16


@dataclass(slots=True)
class Passenger(Hero):
    """A hero whom machines can move."""

    decks: tuple[Deck, ...] = ()
    """Where the lifts are now. `Works` keeps this up to date."""
    drift_x: int = 0
    """The speed of the belt last stood on, which a jump keeps."""

    def clone(self) -> "Passenger":
        return Passenger(
            self.x, self.y, self.half_width, self.height, self.speed_x, self.speed_y,
            self.facing, self.grounded, self.climbing, self.jumping,
            self.coyote_ticks, self.jump_buffer_ticks, self.regrab_ticks, self.decks, self.drift_x,
        )  # fmt: skip

    @property
    def at_rest(self) -> bool:
        is_moving = self.speed_x or self.speed_y or self.drift_x
        return (self.grounded or self.climbing) and not is_moving

    def step(self, given: Input, grid: Grid, tuning: Tuning) -> int:
        if self.drift_x and (self.climbing or self.slide(grid, self.drift_x)):
            self.drift_x = 0
        return Hero.step(self, given, grid, tuning)

    def ride(self, way: int, grid: Grid) -> None:
        """Take on the speed of the ground. Against a wall he has none."""
        x = self.x
        self.drift_x = 0 if not way or self.slide(grid, way) else way * BELT_SPEED
        self.x = x

    def is_in(self, draughts: Collection[Cell]) -> bool:
        return not self.climbing and self.cell in draughts

    def soar(self, tuning: Tuning) -> None:
        """One tick's push from a draught. It eases him out from under a corner, too."""
        if not self.speed_y and not self.grounded:
            self.x = approach(self.x, self.x // TILE * TILE + TILE // 2, _DRAUGHT_EASE)
        self.grounded = self.jumping = False
        self.coyote_ticks = 0
        self.speed_y = max(self.speed_y - _DRAUGHT_PUSH, -DRAUGHT_SPEED) - tuning.gravity

    def is_supported(self, grid: Grid) -> bool:
        return Body.is_supported(self, grid) or any(deck.holds(self) for deck in self.decks)

    def drop(self, grid: Grid, distance: int, stopped_by: int = FOOTING) -> bool:
        landed = False
        for deck in self.decks:
            if 0 <= deck.y - self.y <= distance and deck.spans(self):
                distance, landed = deck.y - self.y, True
        return Body.drop(self, grid, distance, stopped_by) or landed
