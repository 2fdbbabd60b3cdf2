"""A level as an editor sees it. A draft never changes: every edit gives a new one."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Generic, NamedTuple, Self, TypeVar

from pentacade.sim.input import Cell
from pentacade.tiled.model import Value

Size = tuple[int, int]
S = TypeVar("S")


class Thing(NamedTuple):
    """One object of the map."""

    role: str
    """Its class."""
    cell: Cell
    reach: Cell = (0, 0)
    """From `cell` to its far end, as of a track or a territory."""
    heading: tuple[int, int] | None = None
    source: int | None = None
    """The place, among the opened map's objects, of it or of its original. None for a new one."""
    rigid: bool = False
    """Tiled gave it a shape that a new reach would destroy."""
    kind: str = ""
    settings: tuple[tuple[str, Value], ...] = ()
    """Its other properties that the editor can change."""

    @property
    def end(self) -> Cell:
        return self.cell[0] + self.reach[0], self.cell[1] + self.reach[1]

    def moved(self, across: int, down: int) -> "Thing":
        return self._replace(cell=(self.cell[0] + across, self.cell[1] + down))


class Problem(NamedTuple):
    """Something wrong with a draft: an untranslated sentence, and the cell to mark, if any."""

    sentence: str
    cell: Cell | None = None
    stops_play: bool = False


@dataclass(frozen=True)
class Draft(Generic[S]):
    """One state of the level being edited. A game says what the square of each cell holds."""

    columns: int
    rows: int
    squares: tuple[S, ...]
    """Row by row."""
    things: tuple[Thing, ...]
    title: str
    hint: str

    # What a game fills in.

    @property
    def air(self) -> S:
        """The square of an empty cell."""
        raise NotImplementedError

    @property
    def challenge(self) -> Hashable:
        """A key for how the level plays. Words and decoration do not change it."""
        raise NotImplementedError

    def is_one_only(self, thing: Thing) -> bool:
        """Whether a level has at most one such thing, so that it is never copied."""
        raise NotImplementedError

    def thing_at(self, cell: Cell, roles: tuple[str, ...] = ()) -> int | None:
        """The index in `things` of the thing in a cell, if there is one."""
        raise NotImplementedError

    def resized(self, columns: int, rows: int) -> Self | None:
        """The draft at a new size, or None if a thing stands in cells that would go."""
        raise NotImplementedError

    def with_squares(self, changes: Mapping[Cell, S]) -> Self:
        """The draft with these cells changed. A game may tidy the cells round them."""
        squares = list(self.squares)
        for (column, row), square in changes.items():
            squares[row * self.columns + column] = square
        changed = any(self.at(cell) != square for cell, square in changes.items())
        return replace(self, squares=tuple(squares)) if changed else self

    # What all drafts do alike.

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.columns and 0 <= cell[1] < self.rows

    def at(self, cell: Cell) -> S:
        return self.squares[cell[1] * self.columns + cell[0]]

    def cells(self) -> Iterator[Cell]:
        return ((column, row) for row in range(self.rows) for column in range(self.columns))

    def cell_of(self, role: str) -> Cell | None:
        return next((each.cell for each in self.things if each.role == role), None)

    def with_square(self, cell: Cell, square: S) -> Self:
        return self.with_squares({cell: square})

    def with_thing(self, place: int, thing: Thing | None) -> Self:
        """Replaces the thing at a place, adds one just past the last, or with None removes it."""
        middle = (thing,) if thing else ()
        return replace(self, things=(*self.things[:place], *middle, *self.things[place + 1 :]))
