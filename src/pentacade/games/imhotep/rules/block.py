"""A conjured block. What each kind does with these fields is in `behaviours`."""

from dataclasses import dataclass
from typing import NamedTuple

from pentacade.games.imhotep.rules.layout import HALF_TILE, Box, Kind
from pentacade.sim.input import Cell
from pentacade.sim.platformer.grid import TILE


class Rail(NamedTuple):
    """The line of cells that a moving block runs along. It sets out toward `last`."""

    first: Cell
    last: Cell


# Compared by identity, so that `in` and `remove` stay quick among many blocks.
@dataclass(slots=True, eq=False)
class Block:
    """One conjured block in the room."""

    id: int
    kind: Kind
    x: int
    """The middle of its lower edge."""
    y: int
    family: int
    """The id of the block that was paid for. Living cells share it, as do a portal's two ends."""
    placed_tick: int
    ticks_left: int = 0
    """Until it vanishes, explodes, grows or sets off."""
    trodden: bool = False
    rail: Rail | None = None
    way: int = 1
    """1 while it heads for the last cell of its rail, and -1 on the way back."""
    cells_left: int = 0
    """How many more a living cell may grow."""

    def clone(self) -> "Block":
        return Block(
            self.id, self.kind, self.x, self.y, self.family, self.placed_tick,
            self.ticks_left, self.trodden, self.rail, self.way, self.cells_left,
        )  # fmt: skip

    @property
    def cell(self) -> Cell:
        """The cell that holds its centre."""
        return self.x // TILE, (self.y - HALF_TILE) // TILE

    @property
    def box(self) -> Box:
        return Box(self.x, self.y, HALF_TILE, TILE)

    @property
    def is_way_in(self) -> bool:
        return self.kind is Kind.PORTAL and self.id == self.family

    def overlaps(self, x: int, y: int) -> bool:
        """Whether it overlaps a box of its own size that stands at (x, y)."""
        return abs(self.x - x) < TILE and abs(self.y - y) < TILE
