"""Crickets and the rival baker, who hop a cell each beat and press what they land on."""

from typing import NamedTuple

from pentacade.games.bread.rules.machinery import BEAT_TICKS, Perch
from pentacade.sim.input import Cell
from pentacade.sim.platformer.grid import FOOTING, SOLID, TILE, Grid, feet_in

SIT_TICKS = 12
"""The part of each beat that is spent on the ground."""
HALF_WIDTH = TILE * 3 // 10
_HOP_TICKS = BEAT_TICKS - SIT_TICKS
_HOP_HEIGHT = TILE // 2
_CRICKET_HEIGHT, _RIVAL_HEIGHT = TILE * 6 // 10, TILE * 3 // 2


class Hopper(NamedTuple):
    """A cricket or the rival, during one beat."""

    cell: Cell
    target: Cell
    """Where the next beat finds it."""
    facing: int
    is_rival: bool
    is_asleep: bool = False
    is_beaten: bool = False

    @classmethod
    def on(cls, perch: Perch) -> "Hopper":
        return cls(perch.cell, perch.cell, perch.facing, perch.is_rival)

    @property
    def height(self) -> int:
        return _RIVAL_HEIGHT if self.is_rival else _CRICKET_HEIGHT

    @property
    def is_about(self) -> bool:
        return not (self.is_asleep or self.is_beaten)

    def feet(self, tick: int) -> tuple[int, int]:
        (x, y), flown = feet_in(self.cell), tick % BEAT_TICKS - SIT_TICKS
        if flown <= 0 or self.cell == self.target:
            return x, y
        if fall := self.target[1] - self.cell[1]:
            return x, y + fall * TILE * flown * flown // _HOP_TICKS**2
        arc = 4 * _HOP_HEIGHT * flown * (_HOP_TICKS - flown) // _HOP_TICKS**2
        return x + self.facing * (TILE * flown // _HOP_TICKS), y - arc

    def asleep(self, tick: int) -> "Hopper":
        """The hopper asleep, in whichever of its two cells is the nearer."""
        cell = self.target if tick % BEAT_TICKS > SIT_TICKS + _HOP_TICKS // 2 else self.cell
        return self._replace(cell=cell, target=cell, is_asleep=True)

    def fits(self, cell: Cell, grid: Grid) -> bool:
        column, row = cell
        head_row = row - 1 if self.is_rival else row
        return not (grid.at(column, row) | grid.at(column, head_row)) & SOLID

    def aimed(self, grid: Grid) -> "Hopper":
        """The hopper with its next move chosen: a fall, a hop on, or else a hop back."""
        column, row = self.cell
        while row <= grid.rows and not grid.at(column, row + 1) & FOOTING:
            row += 1
        if row == self.cell[1] and not self.is_asleep:
            for way in self.facing, -self.facing:
                if (
                    self.fits((column + way, row), grid)
                    and grid.at(column + way, row + 1) & FOOTING
                ):
                    return self._replace(target=(column + way, row), facing=way)
        return self._replace(target=(column, row))
