"""The machines of a level and the pests that press its buttons, as the map places them."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pentacade.games.bread.rules.layout import Colour
from pentacade.sim.input import Cell
from pentacade.sim.units import TICKS_PER_SECOND

BEAT_TICKS = TICKS_PER_SECOND // 2
"""Crickets hop, and timers tick, once a beat."""


class Belt(NamedTuple):
    """One solid cell that carries what stands on it while its colour is open."""

    cell: Cell
    colour: Colour
    way: int = 1
    """1 for right, -1 for left."""


class Fan(NamedTuple):
    """One solid cell that blows upward while its colour is open."""

    cell: Cell
    colour: Colour
    reach_tiles: int = 5


class Lift(NamedTuple):
    """A deck that takes the hero along its track while its colour is open."""

    cell: Cell
    """The deck lies along the top of this cell and of those to its right."""
    colour: Colour
    heading: tuple[int, int] = (0, -1)
    reach_tiles: int = 5
    width_tiles: int = 2

    @property
    def far_cell(self) -> Cell:
        (column, row), (across, down) = self.cell, self.heading
        return column + across * self.reach_tiles, row + down * self.reach_tiles


class Timer(NamedTuple):
    """Makes the button in its cell spring back."""

    cell: Cell
    beats: int = 8


class Perch(NamedTuple):
    """Where a cricket or the rival baker starts."""

    cell: Cell
    facing: int = -1
    is_rival: bool = False


class Dough(NamedTuple):
    """Dough that fills the map from the top of a row down, and rises while its colour is open."""

    row: int
    colour: Colour
    reach_tiles: int
    speed: int


@dataclass(frozen=True)
class Machinery:
    """Everything of a level that moves by the colours, or changes them."""

    belts: tuple[Belt, ...] = ()
    fans: tuple[Fan, ...] = ()
    lifts: tuple[Lift, ...] = ()
    hatches: tuple[Cell, ...] = ()
    """Where each crate starts, and comes back to."""
    timers: tuple[Timer, ...] = ()
    bells: tuple[Cell, ...] = ()
    perches: tuple[Perch, ...] = ()
    dough: Dough | None = None

    @cached_property
    def belt_at(self) -> dict[Cell, Belt]:
        return {belt.cell: belt for belt in self.belts}

    @cached_property
    def timer_at(self) -> dict[Cell, Timer]:
        return {timer.cell: timer for timer in self.timers}

    @property
    def solid_cells(self) -> list[Cell]:
        return [machine.cell for machines in (self.belts, self.fans) for machine in machines]

    def belt_way(self, cell: Cell, open_colour: Colour | None) -> int:
        """The way that a belt in this cell is running, or 0."""
        belt = self.belt_at.get(cell)
        return belt.way if belt and belt.colour is open_colour else 0
