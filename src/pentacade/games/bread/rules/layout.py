"""A level as the rules see it: everything in it that no run changes."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from pentacade.sim.input import Cell
from pentacade.sim.platformer.grid import TILE, Grid
from pentacade.sim.platformer.tuning import Tuning
from pentacade.sim.snapshot import Added

if TYPE_CHECKING:
    from pentacade.games.bread.rules.machinery import Machinery


class Colour(StrEnum):
    """The colour of a button and of the barriers that it opens."""

    RED = auto()
    YELLOW = auto()
    BLUE = auto()
    GREEN = auto()


class Sort(StrEnum):
    """The sorts of item that can be picked up."""

    INGREDIENT = auto()
    FLAVOURING = auto()
    KEY = auto()
    LIFE = auto()


class Species(StrEnum):
    """The kinds of enemy."""

    MOULD = auto()
    WASP = auto()
    TOAST = auto()
    WEEVIL = auto()
    ICICLE = auto()


class Button(NamedTuple):
    """A button, which opens the barriers of its colour and shuts the others."""

    cell: Cell
    colour: Colour


class Item(NamedTuple):
    """Something to pick up, where it lies in the level."""

    id: int
    """Its place in `Layout.items`."""
    cell: Cell
    sort: Sort
    kind: str
    """Which ingredient or flavouring it is; for a key or a life, the same as its sort."""


class Lock(NamedTuple):
    """A group of solid cells that one key opens."""

    id: int
    """Its place in `Layout.locks`."""
    cells: tuple[Cell, ...]


class Lair(NamedTuple):
    """Where an enemy starts, and how."""

    cell: Cell
    species: Species
    heading: tuple[int, int] = (-1, 0)
    beat_tiles: int = 3
    """How far a wasp flies to either side of this cell."""


@dataclass(slots=True)
class Nearby:
    """What a hero whose feet are in one cell might touch."""

    buttons: tuple[Button, ...] = ()
    items: tuple[Item, ...] = ()
    locks: tuple[Lock, ...] = ()
    checkpoints: tuple[Cell, ...] = ()
    ovens: tuple[Cell, ...] = ()


@dataclass(frozen=True, eq=False)
class Layout:
    """The fixed facts of one level. Its hash identifies the level in replays."""

    grid: Grid
    """With every barrier and lock open."""
    tuning: Tuning
    start: Cell
    ovens: tuple[Cell, ...]
    """With none, the right edge of the map finishes the level."""
    barriers: dict[Cell, Colour]
    buttons: tuple[Button, ...]
    pressed_at_start: Button | None
    items: tuple[Item, ...]
    locks: tuple[Lock, ...]
    checkpoints: tuple[Cell, ...]
    lairs: tuple[Lair, ...]
    hazards: Added[tuple[Cell, ...]] = ()
    machinery: Added["Machinery | None"] = None

    def items_of(self, sort: Sort) -> list[Item]:
        return [item for item in self.items if item.sort is sort]

    @cached_property
    def item_bits(self) -> dict[Sort, int]:
        """For each sort, one bit for every item of it, by id."""
        return {sort: sum(1 << item.id for item in self.items_of(sort)) for sort in Sort}

    @cached_property
    def nearby(self) -> dict[Cell, Nearby]:
        """The things in reach of each cell, so that a tick looks at few however many there are."""
        found: dict[Cell, Nearby] = {}

        def around(cells: Iterable[Cell]) -> Iterator[Nearby]:
            return (found.setdefault(cell, Nearby()) for cell in self.within_reach(cells))

        for button in self.buttons:
            for near in around([button.cell]):
                near.buttons += (button,)
        for item in self.items:
            for near in around([item.cell]):
                near.items += (item,)
        for lock in self.locks:
            for near in around(lock.cells):
                near.locks += (lock,)
        for column, row in self.checkpoints:
            for near in around([(column, row), (column, row - 2)]):
                near.checkpoints += ((column, row),)
        for column, row in self.ovens:
            for near in around([(column, row), (column, row - 1)]):
                near.ovens += ((column, row),)
        return found

    @cached_property
    def furnishings(self) -> dict[Hashable, tuple[Grid, frozenset[Cell]]]:
        """A cache for the gates: the grid and its draughts, by what is open and by the crates."""
        return {}

    @cached_property
    def button_at(self) -> dict[Cell, Button]:
        return {button.cell: button for button in self.buttons}

    @cached_property
    def hazard_cells(self) -> frozenset[Cell]:
        return frozenset(self.hazards)

    def within_reach(self, cells: Iterable[Cell]) -> Iterable[Cell]:
        """Every cell from which, with the feet in it, the hero could touch one of these."""
        below = self.tuning.height // TILE + 1
        return dict.fromkeys(
            (column + across, row + down)
            for column, row in cells
            for across in (-1, 0, 1)
            for down in range(-1, below + 1)
        )
