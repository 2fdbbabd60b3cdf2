"""A room as the editor sees it."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from pentacade.games.imhotep.map_objects import DECORATIONS
from pentacade.games.imhotep.map_tiles import away_from_stone, flipped_heading
from pentacade.games.imhotep.rules.layout import CRACKED, FIXTURE, WARD, Heading, Kind
from pentacade.games.imhotep.rules.sight import VIEW_COLUMNS, VIEW_ROWS
from pentacade.shell.workshop.editor.draft import Draft, Thing
from pentacade.sim.input import Cell
from pentacade.sim.platformer.grid import SOLID, Grid

MIN_SIZE, MAX_SIZE = (VIEW_COLUMNS, VIEW_ROWS), (120, 60)
TILES = ("solid", "cracked", "spikes", "ward", "column")
"""What a tile can mean, by the name of its property."""
STONE = frozenset({"solid", "cracked"})
ONE_ONLY = ("start", "door", "scarab")
_TWO_CELLS_TALL = ("start", "door", "sarcophagus")


class Square(NamedTuple):
    """What the tiles in one cell mean, over all layers."""

    meanings: frozenset[str] = frozenset()
    flip: int = 0
    """The flip bits of its spikes. Without any, they face away from stone."""

    @property
    def bits(self) -> int:
        has = self.meanings
        if has & STONE:
            return SOLID | CRACKED if "cracked" in has else SOLID
        return (WARD if "ward" in has else 0) | (FIXTURE if "spikes" in has else 0)


AIR = Square()


@dataclass(frozen=True)
class RoomDraft(Draft[Square]):
    """One state of the room being edited: its cells, things, stock and words."""

    stock: Mapping[Kind, int]
    look: int
    par: int = 0
    """How many blocks to aim for. 0 sets no aim."""

    @cached_property
    def grid(self) -> Grid:
        shooters = (each.cell for each in self.things if each.role == "shooter")
        return self._terrain.changed(dict.fromkeys(shooters, SOLID))

    @cached_property
    def challenge(self) -> Hashable:
        squares = tuple((square.bits, square.flip) for square in self.squares)
        things = tuple(each for each in self.things if each.role not in (*DECORATIONS, "tutor"))
        return self.columns, squares, things, frozenset(self.stock.items())

    @property
    def air(self) -> Square:
        return AIR

    def is_one_only(self, thing: Thing) -> bool:
        return thing.role in (*ONE_ONLY, "tutor")

    def is_stone(self, column: int, row: int) -> bool:
        return bool(self.grid.at(column, row) & SOLID)

    def cells_with(self, meaning: str) -> Iterator[Cell]:
        for place, square in enumerate(self.squares):
            if meaning in square.meanings:
                yield place % self.columns, place // self.columns

    def thing_at(self, cell: Cell, roles: tuple[str, ...] = ()) -> int | None:
        """The index of a thing in the cell. One that ends there wins over one that crosses it."""
        found = [
            (cell in (each.cell, each.end), each.role not in DECORATIONS, place)
            for place, each in enumerate(self.things)
            if _covers(each, cell) and (not roles or each.role in roles)
        ]
        return max(found)[-1] if found else None

    def spike_heading(self, cell: Cell) -> Heading:
        flip = self.at(cell).flip
        return flipped_heading(flip) if flip else away_from_stone(self._terrain, cell)

    def with_stock(self, kind: Kind, count: int) -> "RoomDraft":
        counts = {**self.stock, kind: count}
        return replace(self, stock={each: counts[each] for each in counts if counts[each]})

    def resized(self, columns: int, rows: int) -> "RoomDraft | None":
        """The room at another size, changed just inside the right wall and the ceiling."""
        across = [min(column, max(self.columns - 2, 0)) for column in range(columns - 1)]
        lift = rows - self.rows
        down = [min(max(row - lift, 1), self.rows - 1) for row in range(1, rows)]
        across, down = [*across, self.columns - 1], [0, *down]

        def moved(cell: Cell) -> Cell:
            column, row = cell
            return across.index(column), row + lift if row > 0 else 0

        things = []
        for each in self.things:
            if any(x not in across or y not in down for x, y in (each.cell, each.end)):
                return None
            (x, y), (end_x, end_y) = moved(each.cell), moved(each.end)
            reach = each.reach if each.rigid else (end_x - x, end_y - y)
            things.append(each._replace(cell=(x, y), reach=reach))
        squares = tuple(self.at((x, y)) for y in down for x in across)
        return replace(self, columns=columns, rows=rows, squares=squares, things=tuple(things))

    @cached_property
    def _terrain(self) -> Grid:
        return Grid(self.columns, self.rows, bytes(square.bits for square in self.squares))


def _covers(thing: Thing, cell: Cell) -> bool:
    (left, top), (right, bottom) = sorted((thing.cell, thing.end))
    if thing.role in _TWO_CELLS_TALL:
        top -= 1
    return left <= cell[0] <= right and top <= cell[1] <= bottom


def empty_room(title: str) -> RoomDraft:
    """Four walls, two doors and some light. It can be played at once."""
    columns, rows = VIEW_COLUMNS + 4, VIEW_ROWS
    floor, stone = rows - 3, Square(frozenset({"solid"}))
    squares = tuple(
        AIR if 0 < column < columns - 1 and 0 < row <= floor else stone
        for row in range(rows)
        for column in range(columns)
    )
    torches = (Thing("torch", (column, 4)) for column in range(3, columns, 6))
    things = Thing("start", (2, floor)), Thing("door", (columns - 3, floor)), *torches
    return RoomDraft(columns, rows, squares, things, title, "", {Kind.SIMPLE: 3}, 1)
