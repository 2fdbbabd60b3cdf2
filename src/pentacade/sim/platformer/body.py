"""A box that moves through a grid one axis at a time, and never enters a solid cell.

Every cell on the way is looked at, so no speed carries a body through a wall. Only cells that the
body newly enters can stop it, so one that a wall appears around can still leave.
"""

from dataclasses import dataclass

from pentacade.sim.input import Cell
from pentacade.sim.platformer.grid import FOOTING, SOLID, TILE, Grid


@dataclass(slots=True)
class Body:
    """A moving box, placed by the middle of its lower edge."""

    x: int
    """The middle of the feet."""
    y: int
    half_width: int
    height: int
    speed_x: int = 0
    speed_y: int = 0

    @property
    def cell(self) -> Cell:
        """The cell that the feet are in."""
        return self.x // TILE, (self.y - 1) // TILE

    def columns(self) -> range:
        return range((self.x - self.half_width) // TILE, (self.x + self.half_width - 1) // TILE + 1)

    def rows(self) -> range:
        return range((self.y - self.height) // TILE, (self.y - 1) // TILE + 1)

    def cells(self) -> list[Cell]:
        return [(column, row) for row in self.rows() for column in self.columns()]

    def touches(self, x: int, y: int, half_width: int, height: int) -> bool:
        """Whether it overlaps a box that stands at (x, y)."""
        return (
            abs(self.x - x) < self.half_width + half_width
            and self.y > y - height
            and self.y - self.height < y
        )

    def is_in_solid(self, grid: Grid) -> bool:
        return any(grid.at(column, row) & SOLID for column, row in self.cells())

    def is_supported(self, grid: Grid) -> bool:
        return self.y % TILE == 0 and self._meets(grid, self.y // TILE, FOOTING)

    def slide(self, grid: Grid, distance: int) -> bool:
        """Move sideways as far as there is room. True if a wall was in the way."""
        way = 1 if distance > 0 else -1
        edge = self.x + self.half_width - 1 if distance > 0 else self.x - self.half_width
        column, last = edge // TILE, (edge + distance) // TILE
        while column != last:
            column += way
            if any(grid.at(column, row) & SOLID for row in self.rows()):
                wall_x = column * TILE if way > 0 else (column + 1) * TILE
                self.x = wall_x - way * self.half_width
                return True
        self.x += distance
        return False

    def rise(self, grid: Grid, distance: int) -> bool:
        """Move up as far as there is room. True if a ceiling was in the way."""
        top = self.y - self.height
        row, last = top // TILE, (top - distance) // TILE
        while row != last:
            row -= 1
            if self._meets(grid, row, SOLID):
                self.y = (row + 1) * TILE + self.height
                return True
        self.y -= distance
        return False

    def drop(self, grid: Grid, distance: int, stopped_by: int = FOOTING) -> bool:
        """Move down as far as there is room. True if it ends on its feet."""
        row, last = (self.y - 1) // TILE, (self.y + distance) // TILE
        while row != last:
            row += 1
            if self._meets(grid, row, stopped_by):
                self.y = row * TILE
                return True
        self.y += distance
        return False

    def _meets(self, grid: Grid, row: int, bits: int) -> bool:
        """Whether a cell of this row, in line with the body, has one of these bits.

        Bodies are at most a tile wide, so their two ends cover every column.
        """
        left, right = (self.x - self.half_width) // TILE, (self.x + self.half_width - 1) // TILE
        return bool(grid.at(left, row) & bits or (right != left and grid.at(right, row) & bits))
