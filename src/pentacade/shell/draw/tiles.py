"""Draws the tiles of a Tiled map that are in view, with the map's own pictures."""

import math
from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate
from pathlib import Path

from pentacade.shell.assets import Assets, Sprite
from pentacade.shell.draw.canvas import WHITE, Canvas
from pentacade.shell.draw.geometry import Point, Rect
from pentacade.shell.draw.pictures import Picture
from pentacade.tiled.model import (
    FLIP_DIAGONAL,
    FLIP_X,
    FLIP_Y,
    GID_MASK,
    Layer,
    MapObject,
    Tile,
    TiledMap,
    TileLayer,
)
from pentacade.tiled.placement import drawn_box_px, fitted_px

_FLIP_SHIFT = 29
_PIXEL_ART_PX = 32

PlainShape = Callable[[Canvas, Tile, Rect], None]
"""Draws a tile whose picture is missing."""

Places = Callable[[str], Sequence[Path]]
"""Where the picture of this name may be, the likeliest first."""


def is_smooth(tiled_map: TiledMap) -> bool:
    """Whether a map's pictures are scaled smoothly. Those of one with small tiles are pixel art."""
    return min(tiled_map.tile_size_px) > _PIXEL_ART_PX


class TilePainter:
    """Draws one Tiled map's tiles, cutting each from its tileset when it is first seen."""

    def __init__(
        self,
        assets: Assets,
        tiled_map: TiledMap,
        tile_size: float,
        places: Places,
        plain_shape: PlainShape,
    ) -> None:
        self._assets = assets
        self._map = tiled_map
        self._size = tile_size
        self._places = places
        self._plain_shape = plain_shape
        self._pictures: dict[tuple[str, int | None], Picture] = {}
        self._sprites: dict[int, Sprite] = {}
        self._boxes: dict[int, Rect] = {}
        self._reaches: dict[int, Rect] = {}
        tiles = tiled_map.tiles
        for tile in tiles.values():
            self.picture(tile.image, tile.colour_key)
        self._frame_ends_ms = {
            gid: list(accumulate(ms for _frame, ms in tile.frames))
            for gid, tile in tiles.items()
            if any(ms for _frame, ms in tile.frames)
        }
        self._frames: dict[int, int] = {}
        self.animate(0)

    @property
    def missing_images(self) -> list[str]:
        return [image for (image, _key), picture in self._pictures.items() if picture.missing]

    @property
    def tile_size(self) -> float:
        return self._size

    @property
    def frames(self) -> tuple[int, ...]:
        """The gid that each animated tile shows."""
        return tuple(self._frames.values())

    def picture(self, image: str, colour_key: int | None) -> Picture:
        if (image, colour_key) not in self._pictures:
            picture = Picture(self._assets, self._places(image), is_smooth(self._map), colour_key)
            self._pictures[image, colour_key] = picture
        return self._pictures[image, colour_key]

    def can_draw(self, tile: Tile) -> bool:
        """Whether a tile's picture is there, as far as is known before it has loaded."""
        return not self.picture(tile.image, tile.colour_key).missing

    def animate(self, time_s: float) -> None:
        """Choose the frame that each animated tile shows from now on."""
        for gid, ends_ms in self._frame_ends_ms.items():
            number = bisect_right(ends_ms, time_s * 1000 % ends_ms[-1])
            self._frames[gid] = self._map.tiles[gid].frames[number][0]

    def in_units(self, x_px: float, y_px: float) -> Point:
        width_px, height_px = self._map.tile_size_px
        return x_px * self._size / width_px, y_px * self._size / height_px

    def draw_layer(
        self, canvas: Canvas, layer: TileLayer, view: Rect, shift: Point, swaps: Mapping[int, int]
    ) -> None:
        """Draw the tiles of a layer that are in view.

        `swaps` gives the gid to draw in place of another, 0 for none.
        """
        size, width, reach = self._size, self._map.columns, self._reach_of(layer)
        view = view.moved(-shift[0], -shift[1])
        first = max(math.floor((view.left - reach.right) / size) + 1, 0)
        last = max(min(math.floor((view.right - reach.left) / size) + 1, width), 0)
        rows = range(
            max(math.floor((view.top - reach.bottom) / size) + 1, 0),
            min(math.floor((view.bottom - reach.top) / size) + 1, self._map.rows),
        )
        order, opacity, tint = self._map.render_order, layer.opacity, layer.tint
        for row in reversed(rows) if order.endswith("up") else rows:
            top, start = row * size + shift[1], row * width
            cells = list(enumerate(layer.cells[start + first : start + last], first))
            for column, cell in reversed(cells) if order.startswith("left") else cells:
                if cell and (gid := swaps.get(cell & GID_MASK, cell & GID_MASK)):
                    left = column * size + shift[0]
                    self.draw_tile(canvas, gid, left, top, cell >> _FLIP_SHIFT, opacity, tint)

    def draw_tile(
        self,
        canvas: Canvas,
        gid: int,
        left: float,
        top: float,
        flips: int = 0,
        alpha: float = 1,
        tint: int = WHITE,
    ) -> None:
        """A tile in the cell whose top left is given."""
        cell, frame = gid | flips << _FLIP_SHIFT, self._frames.get(gid, gid)
        x, y, width, height = self._boxes.get(cell) or self._box_of(cell)
        box = left + x, top + y, width, height
        if sprite := self._sprites.get(frame) or self._cut_out(frame):
            canvas.box(sprite, box, flips=flips, alpha=alpha, tint=tint)
        elif self._is_lacking(frame):
            self._plain_shape(canvas, self._map.tiles[gid], Rect(*box))

    def size_of(self, found: MapObject) -> Point:
        """How large a tile object is drawn, before it is turned."""
        return self.in_units(*fitted_px(self._map.tiles[found.gid & GID_MASK], found.size_px))

    def draw_object(
        self, canvas: Canvas, found: MapObject, x: float, y: float, *, mirrored: bool = False
    ) -> None:
        """A tile object with its centre at (x, y), and its layer's opacity and tint."""
        gid, layer = found.gid & GID_MASK, found.layer
        cell, frame = found.gid ^ (FLIP_X if mirrored else 0), self._frames.get(gid, gid)
        box = Rect.around(x, y, *self.size_of(found))
        if not (sprite := self._sprites.get(frame) or self._cut_out(frame)):
            if self._is_lacking(frame):
                self._plain_shape(canvas, self._map.tiles[gid], box)
        elif found.rotation_degrees % 360:
            canvas.sprite(
                sprite,
                x,
                y,
                stretch_x=box.width / sprite.width * (-1 if cell & FLIP_X else 1),
                stretch_y=box.height / sprite.height * (-1 if cell & FLIP_Y else 1),
                angle=-found.rotation_degrees if mirrored else found.rotation_degrees,
                alpha=layer.opacity,
                tint=layer.tint,
            )
        else:
            flips = (cell & ~FLIP_DIAGONAL) >> _FLIP_SHIFT
            canvas.box(sprite, box, flips=flips, alpha=layer.opacity, tint=layer.tint)

    def shift_of(self, layer: Layer, view: Rect) -> Point:
        """How far parallax moves a layer: not at all while the view's centre is at the origin."""
        origin_x, origin_y = self.in_units(*self._map.parallax_origin_px)
        across, down = layer.parallax
        return (1 - across) * (view.centre_x - origin_x), (1 - down) * (view.centre_y - origin_y)

    def _cut_out(self, gid: int) -> Sprite | None:
        tile = self._map.tiles[gid]
        picture, (width, height) = self.picture(tile.image, tile.colour_key), tile.rect_px[2:]
        if picture.has_settled and (sprite := picture.cut(tile.rect_px, (width / 2, height / 2))):
            self._sprites[gid] = sprite
        return self._sprites.get(gid)

    def _is_lacking(self, gid: int) -> bool:
        """Whether a tile that could not be cut out never will be."""
        tile = self._map.tiles[gid]
        return self.picture(tile.image, tile.colour_key).has_settled

    def _box_of(self, cell: int) -> Rect:
        tile = self._map.tiles[cell & GID_MASK]
        left, top, width, height = drawn_box_px(tile, self._map.tile_size_px, cell)
        self._boxes[cell] = box = Rect(*self.in_units(left, top), *self.in_units(width, height))
        return box

    def _reach_of(self, layer: TileLayer) -> Rect:
        """The box, from a cell's top left, that holds any of a layer's tiles drawn in that cell."""
        if layer.order not in self._reaches:
            boxes = [Rect(0, 0, self._size, self._size)]
            boxes += (self._box_of(cell) for cell in set(layer.cells) if cell)
            left, top = min(box.left for box in boxes), min(box.top for box in boxes)
            right, bottom = max(box.right for box in boxes), max(box.bottom for box in boxes)
            self._reaches[layer.order] = Rect(left, top, right - left, bottom - top)
        return self._reaches[layer.order]
