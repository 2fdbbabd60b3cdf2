"""The parts of a level that come and go: coloured barriers, locks, crates and draughts."""

from dataclasses import dataclass, field

from pentacade.games.bread.rules.layout import Button, Colour, Layout
from pentacade.games.bread.rules.machinery import Fan
from pentacade.sim.input import Cell
from pentacade.sim.platformer.body import Body
from pentacade.sim.platformer.grid import FLOOR, SOLID, TILE, Grid
from pentacade.sim.snapshot import SHARED

_MAX_FURNISHINGS = 256


@dataclass(frozen=True, slots=True)
class Gates:
    """Which barriers and locks are open. A change replaces it, so clones of a world share it."""

    pressed: Button | None
    opened_locks: int
    """One bit for each lock, by id."""
    lingering: tuple[Cell, ...]
    """Barrier cells that are due to close, and wait for the hero to leave them."""
    grid: Grid = field(metadata=SHARED)
    """Follows from the other fields, and from where the crates are."""
    draughts: frozenset[Cell] = field(default=frozenset(), metadata=SHARED)
    """The cells through which a fan is blowing. The top one of each can be stood on."""

    @classmethod
    def around(
        cls,
        hero: Body,
        layout: Layout,
        pressed: Button | None,
        locks: int,
        crates: tuple[Cell, ...] = (),
    ) -> "Gates":
        """The gates with this button down and these locks open, sparing the hero's own cells."""
        grid, draughts = _furnished(layout, pressed.colour if pressed else None, locks, crates)
        barriers = (cell for cell in hero.cells() if cell in layout.barriers or cell in crates)
        lingering = tuple(cell for cell in barriers if grid.at(*cell) & SOLID)
        if lingering:
            grid = grid.changed({cell: layout.grid.at(*cell) for cell in lingering})
        return cls(pressed, locks, lingering, grid, draughts)

    @property
    def open_colour(self) -> Colour | None:
        return self.pressed.colour if self.pressed else None

    def is_open(self, cell: Cell) -> bool:
        """Whether a barrier or a lock in this cell lets the hero through."""
        return not self.grid.at(*cell) & SOLID


def _furnished(
    layout: Layout, open_colour: Colour | None, locks: int, crates: tuple[Cell, ...]
) -> tuple[Grid, frozenset[Cell]]:
    """What `_furnish` gives. The layout keeps it, so it goes when an edited level's layout does."""
    kept, key = layout.furnishings, (open_colour, locks, crates)
    if key not in kept:
        if len(kept) >= _MAX_FURNISHINGS:
            del kept[next(iter(kept))]
        kept[key] = _furnish(layout, *key)
    return kept[key]


def _furnish(
    layout: Layout, open_colour: Colour | None, locks: int, crates: tuple[Cell, ...]
) -> tuple[Grid, frozenset[Cell]]:
    """The grid with its crates and its cushions of air, and the draughts under those."""
    grid = _shut(layout, open_colour, locks)
    if not layout.machinery:
        return grid, frozenset()
    changes, draughts = {}, []
    for fan in layout.machinery.fans:
        cells = draught_of(fan, grid, layout) if fan.colour is open_colour else []
        if cells and not any(cell in crates for cell in cells):
            changes[cells[-1]] = grid.at(*cells[-1]) | FLOOR
            draughts += cells
    return grid.changed(changes | dict.fromkeys(crates, SOLID)), frozenset(draughts)


def draught_of(fan: Fan, grid: Grid, layout: Layout) -> list[Cell]:
    """The cells over a fan, from the bottom up, as far as leaves the hero room to stand on top."""
    (column, row), headroom = fan.cell, -(-layout.tuning.height // TILE)
    clear = 0
    while clear < fan.reach_tiles + headroom and not grid.at(column, row - clear - 1) & SOLID:
        clear += 1
    return [(column, row - up) for up in range(1, min(clear - headroom, row) + 1)]


def _shut(layout: Layout, open_colour: Colour | None, opened_locks: int) -> Grid:
    """The grid with the other colours and locks closed."""
    cells = [cell for cell, colour in layout.barriers.items() if colour != open_colour]
    for lock in layout.locks:
        if not opened_locks >> lock.id & 1:
            cells += lock.cells
    return layout.grid.changed(dict.fromkeys(cells, SOLID))
