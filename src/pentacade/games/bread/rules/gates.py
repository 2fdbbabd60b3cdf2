"""The parts of a level that open and shut: coloured barriers, and locks."""

from dataclasses import dataclass, field

from pentacade.games.bread.rules.layout import Button, Colour, Layout
from pentacade.sim.input import Cell
from pentacade.sim.platformer.body import Body
from pentacade.sim.platformer.grid import SOLID, Grid
from pentacade.sim.snapshot import SHARED


@dataclass(frozen=True, slots=True)
class Gates:
    """Replaced whenever something opens or shuts, so clones of a world share it."""

    pressed: Button | None
    opened_locks: int
    """One bit for each lock, by id."""
    lingering: tuple[Cell, ...]
    """Barrier cells that are due to close, and wait for the hero to leave them."""
    grid: Grid = field(metadata=SHARED)
    """Follows from the other fields."""

    @classmethod
    def around(cls, hero: Body, layout: Layout, pressed: Button | None, locks: int) -> "Gates":
        """With this button down and these locks open, sparing the cells that the hero is in."""
        open_colour = pressed.colour if pressed else None
        shut = {cell: SOLID for cell, colour in layout.barriers.items() if colour != open_colour}
        lingering = tuple(cell for cell in hero.cells() if shut.pop(cell, None))
        for lock in layout.locks:
            if not locks >> lock.id & 1:
                shut.update(dict.fromkeys(lock.cells, SOLID))
        return cls(pressed, locks, lingering, layout.grid.changed(shut))

    @property
    def open_colour(self) -> Colour | None:
        return self.pressed.colour if self.pressed else None

    def is_open(self, cell: Cell) -> bool:
        """Whether a barrier or a lock in this cell lets the hero through."""
        return not self.grid.at(*cell) & SOLID
