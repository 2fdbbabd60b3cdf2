"""A whole map in plain shapes, with a route through it: what `check --picture` draws."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from pentacade.sim.input import Cell
from pentacade.sim.platformer.grid import FOOTING, SOLID, Grid

STONE, DANGER, PRIZE, START, GOAL = 0xA97C48, 0xFF5A5A, 0xFFD23C, 0xFFFFFF, 0x58E08A


class Shape(Enum):
    """How a mark is drawn."""

    BLOCK = auto()
    PLANK = auto()
    """A strip along the top of its cells."""
    MAT = auto()
    """A strip along the bottom of its cells."""
    LADDER = auto()
    DISC = auto()
    DOORWAY = auto()
    SPIKE = auto()
    TRACK = auto()
    LABEL = auto()


class Mark(NamedTuple):
    """One coloured shape on a chart, with an optional label."""

    shape: Shape
    cell: Cell
    colour: int
    label: str = ""
    last: Cell | None = None
    """The far end of a mark that is longer than one cell."""
    heading: tuple[int, int] = (0, -1)


@dataclass(slots=True)
class Chart:
    """A map reduced to marks, with a route and the places that are out of reach."""

    title: str
    columns: int
    rows: int
    marks: list[Mark]
    """What to draw, from the back to the front."""
    reach: str
    """What counts as reaching a place: it follows "out of reach" in the key."""
    far_ledges: list[Cell] = field(default_factory=list)
    """Ledges that are out of reach. They are shaded."""
    far_things: list[Cell] = field(default_factory=list)
    """Items and exits that are out of reach. They are ringed."""
    route: list[tuple[int, int]] = field(default_factory=list)
    """Where the hero's feet are at each tick, in the rules' units."""


def cells_of(grid: Grid) -> Iterator[Cell]:
    return ((column, row) for row in range(grid.rows) for column in range(grid.columns))


def ledges_of(grid: Grid) -> Iterator[Cell]:
    """The cells that have footing under them and air over them."""
    for column, row in cells_of(grid):
        is_open = not (grid.at(column, row) | grid.at(column, row - 1)) & SOLID
        if is_open and grid.at(column, row + 1) & FOOTING:
            yield column, row
