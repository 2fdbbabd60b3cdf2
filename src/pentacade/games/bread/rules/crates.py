"""Crates of frozen dough. One slides until it meets something, and stops where it lands.

A crate fills the cell that it is moving into from the moment it sets out, so the grid alone keeps
everything else out of it.
"""

from collections.abc import Callable
from typing import NamedTuple

from pentacade.sim.input import Cell
from pentacade.sim.platformer.grid import TILE, feet_in

Heading = tuple[int, int]

STILL: Heading = 0, 0
FALLING: Heading = 0, 1
PUSH_TICKS = 6
"""How long the hero leans on a crate before it goes, so that brushing one does nothing."""
_SLIDE_TICKS, _FALL_TICKS, _RETURN_TICKS = 9, 6, 30


class Crate(NamedTuple):
    """Where a crate is, and how it is getting there."""

    cell: Cell
    heading: Heading = STILL
    ticks_left: int = 0
    is_lost: bool = False
    """It is out of play until it can come back at `cell`, its hatch."""

    @classmethod
    def lost(cls, hatch: Cell) -> "Crate":
        return cls(hatch, STILL, _RETURN_TICKS, is_lost=True)

    @property
    def feet(self) -> tuple[int, int]:
        (x, y), (across, down) = feet_in(self.cell), self.heading
        behind = TILE * self.ticks_left // (_FALL_TICKS if down else _SLIDE_TICKS)
        return x - across * behind, y - down * behind

    def moving(self, heading: Heading) -> "Crate":
        cell = self.cell[0] + heading[0], self.cell[1] + heading[1]
        return Crate(cell, heading, _FALL_TICKS if heading == FALLING else _SLIDE_TICKS)

    def going_on(self, is_held_up: bool, way: int, is_free: Callable[[Cell], bool]) -> "Crate":
        """What it does once it is wholly in its cell. `way` is a push by the hero or a belt."""
        column, row = self.cell
        if not is_held_up:
            return self.moving(FALLING) if is_free((column, row + 1)) else Crate(self.cell)
        way = way or self.heading[0]
        return self.moving((way, 0)) if way and is_free((column + way, row)) else Crate(self.cell)
