"""What each tile of our tilesets is to the editor, under the gid that one map gives it."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from pentacade.tiled.model import GID_MASK

OPEN_TOP, OPEN_RIGHT, OPEN_BOTTOM, OPEN_LEFT = 1, 2, 4, 8
_SHELF_SIDES = OPEN_LEFT, 0, OPEN_RIGHT, OPEN_LEFT | OPEN_RIGHT
_BACKING_IDS = {"platforms": (32, 42, 33, 43, 34, 44, 35, 36, 45, 46, 47, 48, 52, 53, 54, 55)}
_WORLDS_BACKING_ID = 6
"""In the sheet of one world."""


class Stuff(StrEnum):
    """The sorts of tile."""

    GROUND = auto()
    SHELF = auto()
    LADDER = auto()
    LIQUID = auto()
    STANDING = auto()
    HANGING = auto()
    SIGN = auto()
    INLAY = auto()
    BACKING = auto()
    BARRIER = auto()
    BUTTON = auto()


JOINING = (Stuff.GROUND, Stuff.SHELF, Stuff.LADDER, Stuff.LIQUID)
"""These have a tile for each way in which they can meet their like."""
SCENERY = (Stuff.STANDING, Stuff.HANGING, Stuff.SIGN, Stuff.INLAY, Stuff.BACKING)
_DECORATIONS = (*[Stuff.STANDING] * 4, *[Stuff.HANGING] * 2, Stuff.SIGN, Stuff.INLAY)
"""What follows a world's two tiles of liquid."""


class Piece(NamedTuple):
    """One of our tiles."""

    stuff: Stuff
    style: str
    """Its world, or for a barrier or a button its colour. Shared backing has none."""
    face: int = 0
    """Its open sides, or 1 for an open barrier and a pressed button."""


class Sheet(NamedTuple):
    """One of our tilesets in a map."""

    path: Path
    first_gid: int
    is_in_the_map: bool
    is_shadowed: bool = False
    """The map has another picture by the name of this one's, so its tiles cannot be used."""

    @property
    def gids(self) -> range:
        return range(self.first_gid, self.first_gid + content_of_tileset(self.path)["tilecount"])


@dataclass(eq=False)
class Sheets:
    """All our tiles, whether or not the map has their tilesets yet."""

    sheets: Sequence[Sheet]
    pieces: dict[int, Piece] = field(init=False)
    """By gid. Every world has its pieces in the same order."""
    _gids: dict[Piece, list[int]] = field(init=False, default_factory=dict)

    def __post_init__(self) -> None:
        self.pieces = {
            sheet.first_gid + tile_id: piece
            for sheet in self.sheets
            for tile_id, piece in _pieces_in(sheet.path).items()
        }
        for gid, piece in self.pieces.items():
            self._gids.setdefault(piece, []).append(gid)

    def piece_of(self, cell: int) -> Piece | None:
        """What a cell of a layer holds, flipped or not. None unless it is a tile of ours."""
        return self.pieces.get(cell & GID_MASK)

    def gids_of(self, piece: Piece) -> Sequence[int]:
        """The piece's variants, the plainest first."""
        return self._gids.get(piece, ())

    def sheet_of(self, gid: int) -> Sheet | None:
        return next((sheet for sheet in self.sheets if gid in sheet.gids), None)

    def counterparts(self, world: str, other: str) -> dict[int, int]:
        """For each tile of one world, the same tile of another."""
        return {
            gid: twin
            for piece, gids in self._gids.items()
            if piece.style == world
            for gid, twin in zip(gids, self.gids_of(piece._replace(style=other)), strict=False)
        }


@cache
def content_of_tileset(path: Path) -> Mapping[str, Any]:
    content: Mapping[str, Any] = json.loads(path.read_bytes())
    return content


@cache
def _pieces_in(path: Path) -> dict[int, Piece]:
    tileset = content_of_tileset(path)
    tiles = {
        tile["id"]: {each["name"]: each["value"] for each in tile["properties"]}
        for tile in tileset["tiles"]
    }
    pieces = dict(_switches(tiles))
    for number, terrain in enumerate(tileset["wangsets"]):
        pieces |= _world(tiles, terrain, number)
    name = tileset["name"]
    if name in _BACKING_IDS:
        return pieces | dict.fromkeys(_BACKING_IDS[name], Piece(Stuff.BACKING, ""))
    return pieces | {_WORLDS_BACKING_ID: Piece(Stuff.BACKING, name)}


def _switches(tiles: Mapping[int, Mapping[str, Any]]) -> Iterator[tuple[int, Piece]]:
    for tile_id, has in tiles.items():
        if has.get("barrier"):
            yield tile_id, Piece(Stuff.BARRIER, has["color"], int(not has["solid"]))
        elif has.get("button"):
            yield tile_id, Piece(Stuff.BUTTON, has["color"], int(has["pressed"]))


def _world(
    tiles: Mapping[int, Mapping[str, Any]], terrain: Mapping[str, Any], number: int
) -> dict[int, Piece]:
    """The tiles of a sheet's nth world, which has the nth ladder, shelves and liquid."""

    def having(name: str) -> list[int]:
        return [tile_id for tile_id, has in tiles.items() if has.get(name)]

    world, tops, pieces = terrain["name"], having("top"), {}
    for tile in terrain["wangtiles"]:
        sides = sum(1 << side for side, joins in enumerate(tile["wangid"][::2]) if not joins)
        pieces[tile["tileid"]] = Piece(Stuff.GROUND, world, sides)
    shelves = having("floor")[len(_SHELF_SIDES) * number :]
    for tile_id, sides in zip(shelves, _SHELF_SIDES, strict=False):
        pieces[tile_id] = Piece(Stuff.SHELF, world, sides)
    rungs, surface = [at for at in having("ladder") if at not in tops], having("flows")[number]
    pieces[tops[number]] = Piece(Stuff.LADDER, world, OPEN_TOP)
    pieces[rungs[number]] = Piece(Stuff.LADDER, world)
    pieces[surface] = Piece(Stuff.LIQUID, world, OPEN_TOP)
    pieces[surface + 1] = Piece(Stuff.LIQUID, world)
    return pieces | {at: Piece(each, world) for at, each in enumerate(_DECORATIONS, surface + 2)}
