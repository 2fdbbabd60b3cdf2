"""The parts of a level that open and shut: coloured barriers, and locks."""

from dataclasses import dataclass, field
from functools import lru_cache

from pentacade.games.bread.rules.layout import Button, Colour, Layout
from pentacade.sim.input import Cell
from pentacade.sim.platformer.body import Body
from pentacade.sim.platformer.grid import SOLID, Grid
from pentacade.sim.snapshot import SHARED


@dataclass(frozen=True, slots=True)
class Gates:
    """Which barriers and locks are open. A change replaces it, so clones of a world share it."""

    pressed: Button | None
    opened_locks: int
    """One bit for each lock, by id."""
    lingering: tuple[Cell, ...]
    """Barrier cells that are due to close, and wait for the hero to leave them."""
    grid: Grid = field(metadata=SHARED)
    """Follows from the other fields."""

    @classmethod
    def around(cls, hero: Body, layout: Layout, pressed: Button | None, locks: int) -> "Gates":
        """The gates with this button down and these locks open, sparing the hero's own cells."""
        grid = _shut(layout, pressed.colour if pressed else None, locks)
        barriers = (cell for cell in hero.cells() if cell in layout.barriers)
        lingering = tuple(cell for cell in barriers if grid.at(*cell) & SOLID)
        if lingering:
            grid = grid.changed({cell: layout.grid.at(*cell) for cell in lingering})
        return cls(pressed, locks, lingering, grid)

    @property
    def open_colour(self) -> Colour | None:
        return self.pressed.colour if self.pressed else None

    def is_open(self, cell: Cell) -> bool:
        """Whether a barrier or a lock in this cell lets the hero through."""
        return not self.grid.at(*cell) & SOLID


@lru_cache(maxsize=32)
def _shut(layout: Layout, open_colour: Colour | None, opened_locks: int) -> Grid:
    """The grid with the other colours and locks closed. Cached for the route search."""
    cells = [cell for cell, colour in layout.barriers.items() if colour != open_colour]
    for lock in layout.locks:
        if not opened_locks >> lock.id & 1:
            cells += lock.cells
    return layout.grid.changed(dict.fromkeys(cells, SOLID))
