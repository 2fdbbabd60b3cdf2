"""An area of a level, picked up to be moved, copied or erased."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic, NamedTuple, Self

from pentacade.shell.workshop.editor.draft import Thing
from pentacade.shell.workshop.editor.tools import D, Stroke
from pentacade.sim.input import Cell
from pentacade.sim.units import clamp


class Area(NamedTuple):
    """A rectangle of cells."""

    left: int
    top: int
    columns: int
    rows: int

    @classmethod
    def between(cls, one: Cell, other: Cell) -> "Area":
        (left, right), (top, bottom) = (sorted(pair) for pair in zip(one, other, strict=True))
        return cls(left, top, right - left + 1, bottom - top + 1)

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] - self.left < self.columns and 0 <= cell[1] - self.top < self.rows

    def cells(self) -> Iterator[Cell]:
        for row in range(self.top, self.top + self.rows):
            yield from ((self.left + across, row) for across in range(self.columns))


@dataclass(frozen=True)
class Selection(Generic[D]):
    """What was in an area, floating over the rest of the level.

    So it can be moved again and again, and covers for good only what is under its last place.
    """

    under: D
    area: Area
    squares: Mapping[Cell, Any]
    """Those that are not air, by their place within the area."""
    things: tuple[Thing, ...]
    """Placed within the area too."""
    untouched: D | None = None
    """The level as it was when the area was marked, until the selection is moved."""

    @classmethod
    def of(cls, draft: D, area: Area) -> Self:
        """Pick up an area. A thing belongs to the area if both its ends are inside."""
        filled = [cell for cell in area.cells() if draft.at(cell) != draft.air]
        inside = [each for each in draft.things if area.holds(each.cell) and area.holds(each.end)]
        rest = tuple(each for each in draft.things if each not in inside)
        return cls(
            replace(draft, things=rest).with_squares(dict.fromkeys(filled, draft.air)),
            area,
            {(x - area.left, y - area.top): draft.at((x, y)) for x, y in filled},
            tuple(each.moved(-area.left, -area.top) for each in inside),
            draft,
        )

    @cached_property
    def draft(self) -> D:
        """The level with the selection set down where it is."""
        if self.untouched:
            return self.untouched
        left, top, under = self.area.left, self.area.top, self.under
        things = [each.moved(left, top) for each in self.things]
        taken = {each.cell for each in things}
        kept = (each for each in under.things if each.cell not in taken or under.is_one_only(each))
        squares = {(left + x, top + y): square for (x, y), square in self.squares.items()}
        return replace(under, things=(*kept, *things)).with_squares(squares)

    def moved_to(self, left: int, top: int) -> Self:
        """The selection with its corner here, or as near as keeps it inside the level."""
        area, under = self.area, self.under
        left = clamp(left, 0, under.columns - area.columns)
        top = clamp(top, 0, under.rows - area.rows)
        if (left, top) == area[:2]:
            return self
        return replace(self, area=area._replace(left=left, top=top), untouched=None)

    def copied_onto(self, draft: D, corner: Cell | None = None) -> Self | None:
        """A copy over a draft: at a corner, or else beside this one. None if it is too large."""
        area = self.area
        if area.columns > draft.columns or area.rows > draft.rows:
            return None
        things = tuple(each for each in self.things if not draft.is_one_only(each))
        copy = replace(self, under=draft, things=things, untouched=None)
        beside = (
            (area.left + area.columns, area.top),
            (area.left - area.columns, area.top),
            (area.left, area.top - area.rows),
            (area.left, area.top + area.rows),
        )
        clear = (each for each in beside if copy.moved_to(*each).area[:2] == each)
        return copy.moved_to(*(corner or next(clear, beside[0])))


class SelectStroke(Stroke[D]):
    """Marks an area or, if it begins inside the one that is marked, moves that."""

    def __init__(self, draft: D, selection: Selection[D] | None, cell: Cell) -> None:
        super().__init__(draft, cell)
        self._carried = selection if selection and selection.area.holds(cell) else None
        self._taken_at = self._carried.area[:2] if self._carried else cell
        self._ends_one = selection is not None

    @property
    def area(self) -> Area:
        return self._carried.area if self._carried else Area.between(self.first, self.last)

    def reach(self, cell: Cell) -> None:
        super().reach(cell)
        if self._carried:
            (left, top), (x, y) = self._taken_at, self.last
            self._carried = self._carried.moved_to(
                left + x - self.first[0], top + y - self.first[1]
            )
            self.draft = self._carried.draft

    def result(self) -> Selection[D] | None:
        """What is selected at the end. A tap outside a selection only lets go of it."""
        if self._carried or (self._ends_one and self.first == self.last):
            return self._carried
        return Selection.of(self.draft, self.area)
