"""The cells of a level, as a moving body meets them."""

from collections.abc import Mapping
from dataclasses import dataclass

from pentacade.sim.input import Cell

TILE = 4096
"""The side of a cell in world units. Speeds are in these units a tick, and y grows downward."""

SOLID, FLOOR, LADDER = 1, 2, 4
"""What a cell may be, as bits. FLOOR only stops a fall; a ladder's top is LADDER | FLOOR."""
FOOTING = SOLID | FLOOR


@dataclass(frozen=True, slots=True)
class Grid:
    """A level's cells, one byte of bits each. It never changes, so clones of a world share it."""

    columns: int
    rows: int
    cells: bytes
    """Row by row."""

    def at(self, column: int, row: int) -> int:
        """The bits of a cell.

        Outside the map, the sides are walls and the top row's walls go on up.
        """
        if not 0 <= column < self.columns:
            return SOLID
        if row < 0:
            return self.cells[column] & SOLID
        return self.cells[row * self.columns + column] if row < self.rows else 0

    def changed(self, changes: Mapping[Cell, int]) -> "Grid":
        """A copy in which these cells have new bits."""
        cells = bytearray(self.cells)
        for (column, row), bits in changes.items():
            cells[row * self.columns + column] = bits
        return Grid(self.columns, self.rows, bytes(cells))


def feet_in(cell: Cell) -> tuple[int, int]:
    """The middle of a cell's lower edge: where something that belongs to the cell stands."""
    return cell[0] * TILE + TILE // 2, (cell[1] + 1) * TILE
