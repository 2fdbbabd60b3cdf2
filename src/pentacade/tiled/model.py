"""A Tiled map as plain data, the same whichever way it was saved.

Groups are flattened, templates applied, and an infinite map is moved so that its first cell is
(0, 0). Property names are in lower case. Paths are as the `read` callback takes them.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

Value = bool | int | float | str
Properties = Mapping[str, Value]
Point = tuple[float, float]
Box = tuple[float, float, float, float]
"""Left, top, width and height."""

FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29
GID_MASK = (1 << 28) - 1
NO_TINT = 0xFFFFFF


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
    colour_key: int | None = None
    """The colour that is transparent in its picture."""
    fits_grid: bool = False
    """Whether a layer draws it at the size of a cell, whatever its own."""
    keeps_aspect: bool = False
    frames: tuple[tuple[int, int], ...] = ()
    """Its animation: the gid of each frame, and the milliseconds for which it shows."""
    shapes_px: tuple[Box, ...] = ()
    """The box round each of its collision shapes."""
    is_loose: bool = False
    """Whether it has a picture to itself, in a collection of images."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Layer:
    """What layers of every type have, with what their groups pass on to them applied."""

    name: str = ""
    kind: str = ""
    """Its class."""
    order: int = 0
    """Its place among all of the map's layers, from the bottom up."""
    visible: bool = True
    opacity: float = 1.0
    offset_px: Point = (0.0, 0.0)
    parallax: Point = (1.0, 1.0)
    tint: int = NO_TINT
    blend_mode: str = "normal"
    properties: Properties = field(default_factory=dict)


@dataclass(frozen=True, slots=True, kw_only=True)
class TileLayer(Layer):
    """A layer of tiles."""

    cells: Sequence[int]
    """Row by row over the whole map: 0 for an empty cell, else a gid with its flip bits."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ImageLayer(Layer):
    """One picture, with its top left at the layer's offset."""

    image: str
    repeats: tuple[bool, bool] = (False, False)
    """Whether it repeats across, and whether up and down."""
    colour_key: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class ObjectLayer(Layer):
    """The layer of some objects. Their centres have its offset in them already."""

    sorts_by_y: bool = True
    """Whether objects are drawn from the top down, and not in the order of the list."""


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
    """Its tile, with the flip bits; 0 unless it is a tile object."""
    properties: Properties
    rotation_degrees: float = 0.0
    visible: bool = True
    shape: str = "box"
    """`box` (a rectangle, an ellipse, a point or a tile), `polygon`, `polyline` or `text`."""
    points_px: tuple[Point, ...] = ()
    """The corners of a polygon or polyline, on the map."""
    sort_y_px: float = 0.0
    """The y that Tiled shows for it, which orders the drawing."""
    layer: ObjectLayer = field(default_factory=ObjectLayer)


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
    image_layers: Sequence[ImageLayer] = ()
    kind: str = ""
    """Its class."""
    is_infinite: bool = False
    background: int | None = None
    render_order: str = "right-down"
    parallax_origin_px: Point = (0.0, 0.0)
    unread_properties: Sequence[str] = ()
    """The names of its properties of type class or list, wherever in its files they are."""

    def figures(self) -> dict[str, int]:
        """The `map` of a check report. Its keys are public."""
        return {
            "width": self.columns,
            "height": self.rows,
            "tile_layers": len(self.layers),
            "cells": sum(len(layer.cells) - layer.cells.count(0) for layer in self.layers),
            "objects": len(self.objects),
        }
