"""Cells, the four headings, and the glide from one cell to the next."""

from dataclasses import dataclass

from pentacade.sim.input import DOWN, LEFT, RIGHT, UP, Cell

COLUMNS, ROWS = 14, 7

Heading = tuple[int, int]
WEST, EAST, NORTH, SOUTH = HEADINGS = ((-1, 0), (1, 0), (0, -1), (0, 1))
HEADING_OF = {LEFT: WEST, RIGHT: EAST, UP: NORTH, DOWN: SOUTH}
CONTROL_OF = {heading: control for control, heading in HEADING_OF.items()}


def ahead(cell: Cell, heading: Heading, steps: int = 1) -> Cell:
    return cell[0] + heading[0] * steps, cell[1] + heading[1] * steps


def apart(one: Cell, other: Cell) -> int:
    """Steps between two cells on an empty floor."""
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def towards(start: Cell, end: Cell) -> Heading:
    """The heading that shortens the longer side of the way."""
    across, down = end[0] - start[0], end[1] - start[1]
    if abs(across) >= abs(down):
        return EAST if across > 0 else WEST
    return SOUTH if down > 0 else NORTH


def sideways(heading: Heading) -> tuple[Heading, Heading]:
    return (NORTH, SOUTH) if heading[0] else (WEST, EAST)


@dataclass(slots=True)
class Stride:
    """Where something is. It takes its next cell at once, and then glides there."""

    cell: Cell
    origin: Cell
    ticks: int = 1
    left_ticks: int = 0

    @classmethod
    def at(cls, cell: Cell) -> "Stride":
        return cls(cell, cell)

    def clone(self) -> "Stride":
        return Stride(self.cell, self.origin, self.ticks, self.left_ticks)

    def start(self, cell: Cell, ticks: int) -> None:
        self.origin, self.cell = self.cell, cell
        self.ticks = self.left_ticks = ticks

    def advance(self) -> None:
        if self.left_ticks:
            self.left_ticks -= 1

    @property
    def nearest(self) -> Cell:
        """The cell that it looks to be in."""
        return self.origin if self.left_ticks * 2 > self.ticks else self.cell

    def covers(self, cell: Cell) -> bool:
        """Whether any good part of it is in that cell."""
        return cell == self.cell or (cell == self.origin and self.left_ticks * 4 > self.ticks)
