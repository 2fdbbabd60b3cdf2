"""A level as the editor sees it. Ground, shelves, ladders and liquid choose their own edges."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, Self

from pentacade.games.bread.editor import sheets
from pentacade.games.bread.editor.sheets import JOINING, SCENERY, Piece, Sheets, Stuff
from pentacade.shell.workshop.editor.draft import Draft, Thing
from pentacade.sim.input import Cell
from pentacade.tiled.model import GID_MASK

Square = tuple[int, ...]
"""What each tile layer has in one cell, from the bottom up: a gid with its flip bits, or 0."""

MIN_SIZE, MAX_SIZE = (20, 11), (200, 100)
ONE_ONLY = ("start", "dough")
_SIDES = {
    sheets.OPEN_TOP: (0, -1),
    sheets.OPEN_RIGHT: (1, 0),
    sheets.OPEN_BOTTOM: (0, 1),
    sheets.OPEN_LEFT: (-1, 0),
}
_JOINING_SIDES = {Stuff.GROUND: 15, Stuff.SHELF: sheets.OPEN_LEFT | sheets.OPEN_RIGHT}
_LEANS_ON = {Stuff.STANDING: 1, Stuff.SIGN: 1, Stuff.HANGING: -1}
"""Which row, from its own, a decoration stands on or hangs from."""
_VARIANTS = 0, 1, 0, 0, 2, 0, 1
_EXTENTS = {"start": (0, 1), "oven": (1, 2), "checkpoint": (0, 1), "bell": (0, 1), "rival": (0, 1)}
"""How many cells a thing's picture reaches to either side, and up."""


class Layers(NamedTuple):
    """The places, in a square, of the four layers that the editor paints on."""

    backing: int
    ground: int
    decoration: int
    colours: int

    def for_stuff(self, stuff: Stuff) -> int:
        if stuff in (Stuff.GROUND, Stuff.SHELF, Stuff.LADDER):
            return self.ground
        if stuff in (Stuff.BARRIER, Stuff.BUTTON):
            return self.colours
        return self.backing if stuff is Stuff.BACKING else self.decoration


@dataclass(frozen=True, eq=False)
class Tiling:
    """What all drafts of one map share: what its gids are, and which layer is which."""

    sheets: Sheets
    layers: Layers
    layer_count: int
    solid_gids: frozenset[int] = frozenset()
    floor_gids: frozenset[int] = frozenset()
    """These two are of tiles that are not ours."""


@dataclass(frozen=True)
class LevelDraft(Draft[Square]):
    """One state of the level being edited: its tiles, things, world and words."""

    world: str
    tiling: Tiling = field(compare=False)

    @property
    def air(self) -> Square:
        return (0,) * self.tiling.layer_count

    @cached_property
    def challenge(self) -> Hashable:
        meanings = {square: self._meaning(square) for square in set(self.squares)}
        return self.columns, tuple(map(meanings.__getitem__, self.squares)), self.things

    @cached_property
    def buttons(self) -> dict[Cell, Piece]:
        known = self.tiling.sheets
        gids = {gid for gid, piece in known.pieces.items() if piece.stuff is Stuff.BUTTON}
        squares = {each for each in set(self.squares) if any(at & GID_MASK in gids for at in each)}
        cells = (at for at, each in zip(self.cells(), self.squares, strict=True) if each in squares)
        return {cell: piece for cell in cells if (piece := self.piece_at(cell, Stuff.BUTTON))}

    def is_one_only(self, thing: Thing) -> bool:
        return thing.role in ONE_ONLY

    def thing_at(self, cell: Cell, roles: tuple[str, ...] = ()) -> int | None:
        """One that is in the cell itself comes before one whose picture reaches it."""
        found = [
            (each.cell[1] == cell[1] and each.cell[0] <= cell[0] <= each.end[0], place)
            for place, each in enumerate(self.things)
            if covers(each, cell) and (not roles or each.role in roles)
        ]
        return max(found)[-1] if found else None

    def piece_at(self, cell: Cell, *stuffs: Stuff) -> Piece | None:
        """A tile of ours in a cell that is of one of these sorts."""
        pieces = map(self.tiling.sheets.piece_of, self.at(cell) if self.holds(cell) else ())
        return next((each for each in pieces if each and each.stuff in stuffs), None)

    def is_solid(self, cell: Cell) -> bool:
        return bool(self.piece_at(cell, Stuff.GROUND)) or self._has(cell, self.tiling.solid_gids)

    def has_footing(self, cell: Cell) -> bool:
        """Whether something in the cell above would rest on this one."""
        ladder = self.piece_at(cell, Stuff.LADDER)
        return bool(
            self.is_solid(cell)
            or self.piece_at(cell, Stuff.SHELF, Stuff.BARRIER)
            or (ladder and ladder.face)
            or self._has(cell, self.tiling.floor_gids)
            or self.thing_at(cell, ("lock", "belt", "fan", "lift")) is not None
        )

    def without(self, cell: Cell, stuffs: Iterable[Stuff]) -> Square:
        """A cell's square with our tiles of these sorts taken out."""
        pieces = ((gid, self.tiling.sheets.piece_of(gid)) for gid in self.at(cell))
        return tuple(0 if piece and piece.stuff in stuffs else gid for gid, piece in pieces)

    def with_squares(self, changes: Mapping[Cell, Square]) -> Self:
        """Edges are chosen again round the changes, and what leant on lost ground goes with it."""
        changed = super().with_squares(changes)
        near = {(x + dx, y + dy) for x, y in changes for dx, dy in ((0, 0), *_SIDES.values())}
        tidied = {at: changed._tidied(at, self) for at in near if self.holds(at)}
        result = Draft.with_squares(changed, tidied)
        return self if result.squares == self.squares else result

    def in_world(self, world: str) -> Self:
        """The draft with the tiles of its world changed for those of another."""
        twins = self.tiling.sheets.counterparts(self.world, world)
        swapped = {
            square: tuple(at & ~GID_MASK | twins.get(at & GID_MASK, at & GID_MASK) for at in square)
            for square in set(self.squares)
        }
        return replace(self, world=world, squares=tuple(swapped[each] for each in self.squares))

    def resized(self, columns: int, rows: int) -> Self | None:
        """Columns come and go at the right, where the ground carries on, and rows at the top."""
        lift = rows - self.rows
        things = tuple(each.moved(0, lift) for each in self.things)
        if any(each.end[0] >= columns or each.cell[1] < 0 for each in things):
            return None
        others = set(Stuff) - {Stuff.GROUND, Stuff.LIQUID}
        squares = tuple(
            self.air
            if row < 0
            else self.at((column, row))
            if column < self.columns
            else self.without((self.columns - 1, row), others)
            for row in range(-lift, self.rows)
            for column in range(columns)
        )
        resized = replace(self, columns=columns, rows=rows, squares=squares, things=things)
        seam = min(columns, self.columns) - 1, max(lift, 0)
        edges = (at for at in resized.cells() if at[0] >= seam[0] or at[1] == seam[1])
        return resized.with_squares({at: resized.at(at) for at in edges})

    def _has(self, cell: Cell, gids: frozenset[int]) -> bool:
        return (
            bool(gids) and self.holds(cell) and any(at & GID_MASK in gids for at in self.at(cell))
        )

    def _meaning(self, square: Square) -> Hashable:
        """What the rules may see of a square. Any tile that is not ours may matter."""
        meanings: set[Hashable] = set()
        for gid in filter(None, square):
            if not (piece := self.tiling.sheets.piece_of(gid)):
                meanings.add(gid)
            elif piece.stuff in (Stuff.BARRIER, Stuff.BUTTON):
                meanings.add(piece)
            elif piece.stuff not in (*SCENERY, Stuff.LIQUID):
                meanings.add((piece.stuff, piece.stuff is Stuff.LADDER and piece.face))
        return frozenset(meanings)

    def _tidied(self, cell: Cell, before: "LevelDraft") -> Square:
        known, tidied = self.tiling.sheets, []
        for gid in self.at(cell):
            piece = known.piece_of(gid)
            if piece and piece.stuff in JOINING:
                wanted = piece._replace(face=self._open_sides(cell, piece.stuff))
                tidied.append(gid if wanted == piece else variant_of(known, wanted, cell))
            elif piece and piece.stuff in _LEANS_ON:
                prop = cell[0], cell[1] + _LEANS_ON[piece.stuff]
                tidied.append(0 if before.is_solid(prop) and not self.is_solid(prop) else gid)
            else:
                tidied.append(gid)
        return tuple(tidied)

    def _open_sides(self, cell: Cell, stuff: Stuff) -> int:
        """Ground runs on past the map's edges. A shelf runs on into a wall, as does liquid."""
        sides, likes = 0, (stuff,) if stuff is Stuff.LADDER else (stuff, Stuff.GROUND)
        for side, (across, down) in _SIDES.items():
            beside = cell[0] + across, cell[1] + down
            if self.holds(beside):
                is_joined = bool(self.piece_at(beside, *likes))
            else:
                is_joined = stuff in _JOINING_SIDES
            sides |= 0 if is_joined else side
        return sides & _JOINING_SIDES.get(stuff, sheets.OPEN_TOP)


def covers(thing: Thing, cell: Cell) -> bool:
    """Whether a thing's picture reaches a cell."""
    (left, row), (aside, up) = thing.cell, _EXTENTS.get(thing.role, (0, 0))
    return left - aside <= cell[0] <= thing.end[0] + aside and row - up <= cell[1] <= row


def variant_of(known: Sheets, piece: Piece, cell: Cell) -> int:
    """A gid for a piece. Its variants follow a pattern, which keeps a level's link short."""
    gids = known.gids_of(piece)
    return gids[_VARIANTS[(cell[0] + 3 * cell[1]) % len(_VARIANTS)] % len(gids)]


def with_gid(square: Square, layer: int, gid: int) -> Square:
    return *square[:layer], gid, *square[layer + 1 :]
