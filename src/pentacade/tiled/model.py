"""A Tiled map as plain data, the same whichever way it was saved.

Groups are flattened, templates applied, and an infinite map is moved so that its first cell is
(0, 0). Property names are in lower case. Paths are as the `read` callback takes them.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

Value = bool | int | float | str
Properties = Mapping[str, Value]

FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29
GID_MASK = (1 << 28) - 1


@dataclass(frozen=True, slots=True)
class Tile:
    """One tile of a tileset, under the gid (global id) that this map gives it."""

    gid: int
    kind: str
    """Its class or type."""
    properties: Properties
    image: str
    """The path of the picture that holds it, or "" if the tileset names none."""
    rect_px: tuple[int, int, int, int]
    """Where it is in that picture: left, top, width and height."""
    offset_px: tuple[int, int] = (0, 0)


@dataclass(frozen=True, slots=True)
class TileLayer:
    """A layer of tiles, with the visibility, opacity and offset of its groups applied."""

    name: str
    cells: Sequence[int]
    """Row by row over the whole map: 0 for an empty cell, else a gid with its flip bits."""
    visible: bool
    opacity: float
    offset_px: tuple[float, float]
    properties: Properties


@dataclass(frozen=True, slots=True)
class MapObject:
    """An object of any shape, with its template and its tile's properties applied."""

    id: int
    name: str
    kind: str
    """Its class or type, or else its tile's."""
    centre_px: tuple[float, float]
    size_px: tuple[float, float]
    gid: int
    """With its flip bits; 0 unless it is a tile object."""
    properties: Properties


@dataclass(frozen=True, slots=True)
class TiledMap:
    """A whole map: its tile layers from the bottom up, its objects, and their tiles."""

    path: str
    columns: int
    rows: int
    tile_size_px: tuple[int, int]
    layers: Sequence[TileLayer]
    objects: Sequence[MapObject]
    tiles: Mapping[int, Tile]
    """By gid: every tile that the map uses, and every tile that has properties."""
    properties: Properties

    def figures(self) -> dict[str, int]:
        """The `map` of a check report. Its keys are public."""
        return {
            "width": self.columns,
            "height": self.rows,
            "tile_layers": len(self.layers),
            "cells": sum(len(layer.cells) - layer.cells.count(0) for layer in self.layers),
            "objects": len(self.objects),
        }
