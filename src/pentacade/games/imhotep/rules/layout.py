"""A room as the rules see it: all that is fixed before play begins."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from typing import NamedTuple

from pentacade.sim.input import Cell
from pentacade.sim.platformer.grid import TILE, Grid, feet_in
from pentacade.sim.platformer.tuning import Tuning
from pentacade.sim.units import TICKS_PER_SECOND

HALF_TILE = TILE // 2

CRACKED, WARD, FIXTURE, CONJURED = 8, 16, 32, 64
"""More bits for a cell of the grid. Cracked stone and conjured blocks are SOLID as well.

A fixture is air that something is built into: spikes, a still saw, the door.
"""

TUNING = Tuning(
    half_width=TILE * 9 // 32,
    height=TILE * 5 // 4,
    run_speed=TILE * 46 // 10 // TICKS_PER_SECOND,
    jump_height=TILE * 9 // 4,
    gravity=42,
)
"""Imhotep's body. He jumps up two cells and never three; over three with ease, and never five."""

Heading = tuple[int, int]
HEADINGS: dict[str, Heading] = {"up": (0, -1), "right": (1, 0), "left": (-1, 0), "down": (0, 1)}
WAYS = {heading: way for way, heading in HEADINGS.items()}

_SPIKE_LENGTH, _SPIKE_HALF_SPAN = TILE * 7 // 16, TILE * 6 // 16


class Kind(StrEnum):
    """The kinds of block, in the order of their slots."""

    SIMPLE = auto()
    TIMED = auto()
    ONCE = auto()
    BOUNCY = auto()
    HORIZONTAL = auto()
    VERTICAL = auto()
    EXPLODING = auto()
    CELL = auto()
    PORTAL = auto()

    @property
    def slot(self) -> int:
        return KINDS.index(self) + 1


KINDS = tuple(Kind)


class Danger(StrEnum):
    """What can hurt Imhotep or a snake."""

    SPIKES = auto()
    SAW = auto()
    DART = auto()
    SNAKE = auto()
    BLAST = auto()


class Box(NamedTuple):
    """A hit box, placed by the middle of its lower edge, as `Body.touches` takes it."""

    x: int
    y: int
    half_width: int
    height: int

    @classmethod
    def of(cls, cell: Cell) -> "Box":
        return cls(*feet_in(cell), HALF_TILE, TILE)


class Track(NamedTuple):
    """A saw's path, from `first` to `last` and back. For a still saw they are the same."""

    first: Cell
    last: Cell
    speed: int


class Shooter(NamedTuple):
    """A dart shooter in a wall, and its rhythm."""

    cell: Cell
    """A cell of stone."""
    heading: Heading
    period_ticks: int
    delay_ticks: int


class Territory(NamedTuple):
    """The ground that a snake guards: its first and last column, and its row."""

    left: int
    right: int
    row: int


@dataclass(frozen=True)
class Layout:
    """The fixed facts of one room. Its hash identifies the room in replays."""

    grid: Grid
    start: Cell
    door: Cell
    """The lower of its two cells."""
    stock: Mapping[Kind, int]
    spikes: Mapping[Cell, Heading]
    """Which way the points face."""
    tracks: tuple[Track, ...]
    shooters: tuple[Shooter, ...]
    territories: tuple[Territory, ...]
    ankhs: tuple[Cell, ...]
    scarab: Cell | None

    @cached_property
    def doorstep(self) -> tuple[int, int]:
        return feet_in(self.door)

    @cached_property
    def spikes_near(self) -> dict[Cell, list[Box]]:
        """The points that could touch a hero whose feet are in a cell."""
        near: dict[Cell, list[Box]] = {}
        for (column, row), heading in self.spikes.items():
            for across in -1, 0, 1:
                for down in 0, 1, 2:
                    box = _points((column, row), heading)
                    near.setdefault((column + across, row + down), []).append(box)
        return near


def centre_of(cell: Cell) -> tuple[int, int]:
    return cell[0] * TILE + HALF_TILE, cell[1] * TILE + HALF_TILE


def line_of_cells(one: Cell, other: Cell) -> list[Cell]:
    """The cells of a rail, a track or a lane, from its two ends."""
    (left, top), (right, bottom) = sorted((one, other))
    return [(column, row) for row in range(top, bottom + 1) for column in range(left, right + 1)]


def _points(cell: Cell, heading: Heading) -> Box:
    """The hit box of spikes. It is smaller than they look, so that a near miss is a miss."""
    x, y = centre_of(cell)
    across, down = heading
    back = HALF_TILE - _SPIKE_LENGTH // 2
    half_width = _SPIKE_LENGTH // 2 if across else _SPIKE_HALF_SPAN
    half_height = _SPIKE_HALF_SPAN if across else _SPIKE_LENGTH // 2
    return Box(x - across * back, y - down * back + half_height, half_width, 2 * half_height)
