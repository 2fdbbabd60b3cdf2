"""A map's tile layers as one square a cell, and the least change to them that gives a draft."""

from collections.abc import Mapping, Sequence
from typing import Any

from pentacade.games.imhotep.editor.draft import TILES, RoomDraft, Square
from pentacade.shell.workshop.editor.draft import Size
from pentacade.shell.workshop.editor.tiled_json import (
    Json,
    add_layer,
    embed_tileset,
    encoded_cells,
    layers_in,
)
from pentacade.tiled.meaning import says
from pentacade.tiled.model import GID_MASK, TiledMap

_LAYER_NAMES = {"ward": "Wards", "column": "Columns"}
_OTHER_LAYER_NAME = "Stone"

_Layer = tuple[Json, list[int]]


class TileLayers:
    """Reads a map's tile layers as squares, and writes a draft's squares back into them."""

    def __init__(self, tiled: TiledMap, tileset: Mapping[str, Any]) -> None:
        self._tiled, self._tileset = tiled, tileset
        self._meanings = {
            gid: frozenset(name for name in TILES if says(tile.properties, name))
            for gid, tile in tiled.tiles.items()
        }
        self.squares = tuple(
            self._square([layer.cells[place] for layer in tiled.layers])
            for place in range(tiled.columns * tiled.rows)
        )

    def extent_of_the_unknown(self) -> Size:
        """From the bottom left corner, how far tiles go that mean nothing to the game."""
        tiled = self._tiled
        places = [
            divmod(place, tiled.columns)
            for layer in tiled.layers
            for place, gid in enumerate(layer.cells)
            if gid and not self._meaning(gid)
        ]
        columns = max((column + 1 for _row, column in places), default=0)
        return columns, max((tiled.rows - row for row, _column in places), default=0)

    def write(self, root: Json, draft: RoomDraft) -> None:
        pairs = zip(layers_in(root, "tilelayer"), self._tiled.layers, strict=True)
        layers = [(entry, self._resized(layer.cells, draft)) for entry, layer in pairs]
        gids = {min(has): gid for gid, has in reversed(self._meanings.items()) if len(has) == 1}
        for place, wanted in enumerate(draft.squares):
            if self._square([cells[place] for _entry, cells in layers]) == wanted:
                continue
            for meaning in sorted(wanted.meanings - self._clear(layers, place, wanted)):
                if meaning not in gids:
                    gids = self._embed_tileset(root) | gids
                cells = _free_layer(root, layers, meaning, place, len(draft.squares))
                cells[place] = gids[meaning] | (wanted.flip if meaning == "spikes" else 0)
        for entry, cells in layers:
            entry.update(width=draft.columns, height=draft.rows, data=encoded_cells(entry, cells))

    def _meaning(self, gid: int) -> frozenset[str]:
        return self._meanings.get(gid & GID_MASK, frozenset())

    def _square(self, gids: list[int]) -> Square:
        flips = [gid & ~GID_MASK for gid in gids if "spikes" in self._meaning(gid)]
        return Square(frozenset().union(*map(self._meaning, gids)), flips[-1] if flips else 0)

    def _clear(self, layers: list[_Layer], place: int, wanted: Square) -> frozenset[str]:
        """Takes out the tiles that say otherwise, and gives what the rest mean."""
        for _entry, cells in layers:
            there = self._square([cells[place]])
            is_turned = "spikes" in there.meanings and there.flip != wanted.flip
            if is_turned or there.meanings - wanted.meanings:
                cells[place] = 0
        return self._square([cells[place] for _entry, cells in layers]).meanings

    def _resized(self, cells: Sequence[int], draft: RoomDraft) -> list[int]:
        """A layer's cells at the draft's size. The bottom left corner stays."""
        columns, rows = self._tiled.columns, self._tiled.rows
        return [
            cells[row * columns + column] if row >= 0 and column < columns else 0
            for row in range(rows - draft.rows, rows)
            for column in range(draft.columns)
        ]

    def _embed_tileset(self, root: Json) -> dict[str, int]:
        """Add the game's tileset to the map, and give the gid for each meaning."""
        first_gid = embed_tileset(root, self._tileset, max(self._meanings, default=0))
        tiles = self._tileset["tiles"]
        return {each["properties"][0]["name"]: first_gid + each["id"] for each in tiles}


def _free_layer(root: Json, layers: list[_Layer], meaning: str, place: int, size: int) -> list[int]:
    name = _LAYER_NAMES.get(meaning, _OTHER_LAYER_NAME)
    for entry, cells in layers:
        if entry.get("name") == name and not cells[place]:
            return cells
    layers.append((add_layer(root, "tilelayer", name), [0] * size))
    return layers[-1][1]
