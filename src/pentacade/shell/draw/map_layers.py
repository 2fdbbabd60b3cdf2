"""Draws all of a Tiled map's layers in their order: pictures, tiles and tile objects."""

import math
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby, takewhile
from typing import NamedTuple

from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.culling import CullingIndex
from pentacade.shell.draw.geometry import Point, Rect
from pentacade.shell.draw.tiles import TilePainter
from pentacade.tiled.model import ImageLayer, MapObject, ObjectLayer, TiledMap, TileLayer

_STEP_TILES = 4
"""Tiles are recorded again each time that the view has moved this far."""
_MAX_REPEATS = 64
"""Across the view, or down it. A picture that would need more copies is drawn larger."""


class _Objects(NamedTuple):
    """The tile objects of one layer, each with its place in the order of drawing."""

    order: int
    layer: ObjectLayer
    places: CullingIndex[tuple[int, MapObject]]
    reach: float
    """No object reaches farther than this from its centre."""


class MapPainter:
    """Draws a map as Tiled does."""

    def __init__(self, tiles: TilePainter, tiled: TiledMap, scenery: Iterable[MapObject]) -> None:
        """`scenery` is the tile objects to draw, which leaves out those that a game draws."""
        self._tiles = tiles
        self._tile_layers = {layer.order: layer for layer in tiled.layers}
        images = [layer for layer in tiled.image_layers if layer.visible]
        lowest = min((layer.order for layer in tiled.layers if any(layer.cells)), default=math.inf)
        pictures = {each.order: tiles.picture(each.image, each.colour_key) for each in images}
        self._behind = [picture for order, picture in pictures.items() if order < lowest]
        visible = (layer for layer in tiled.layers if layer.visible and any(layer.cells))
        stack: list[ImageLayer | TileLayer | _Objects] = [*images, *visible, *self._sort(scenery)]
        stack.sort(key=lambda layer: layer.order)
        self._backdrop = list(takewhile(lambda layer: isinstance(layer, ImageLayer), stack))
        self._rest = stack[len(self._backdrop) :]

    @property
    def has_backdrop(self) -> bool:
        """Whether there is an image layer to see behind all the tiles."""
        return not all(picture.missing for picture in self._behind)

    def draw_backdrop(self, canvas: Canvas, view: Rect) -> None:
        """The image layers that lie under all other layers."""
        for layer in self._backdrop:
            self._draw_layer(canvas, layer, view, {})

    def draw(self, canvas: Canvas, view: Rect, swaps: Mapping[int, int]) -> None:
        """The other layers. `swaps` gives the gid to draw in place of another, 0 for none."""
        for layer in self._rest:
            self._draw_layer(canvas, layer, view, swaps)

    def _draw_layer(
        self,
        canvas: Canvas,
        layer: ImageLayer | TileLayer | _Objects,
        view: Rect,
        swaps: Mapping[int, int],
    ) -> None:
        if isinstance(layer, _Objects):
            self._draw_objects(canvas, layer, view)
            return
        x, y = self._tiles.in_units(*layer.offset_px)
        across, down = self._tiles.shift_of(layer, view)
        if isinstance(layer, TileLayer):
            area = view.moved(-across, -down).on_grid(_STEP_TILES * self._tiles.tile_size)
            showing = frozenset(swaps.items()), self._tiles.frames
            with canvas.moved(across, down):
                canvas.layer(_draw_tiles, self, layer.order, area, *showing)
        else:
            self._draw_image(canvas, layer, view, (x + across, y + down))

    def _draw_image(self, canvas: Canvas, layer: ImageLayer, view: Rect, corner: Point) -> None:
        if not (sprite := self._tiles.picture(layer.image, layer.colour_key).whole()):
            return
        width, height = self._tiles.in_units(sprite.width, sprite.height)
        for top, tall in _copies(corner[1], height, view.top, view.bottom, layer.repeats[1]):
            for left, wide in _copies(corner[0], width, view.left, view.right, layer.repeats[0]):
                canvas.box(sprite, (left, top, wide, tall), alpha=layer.opacity, tint=layer.tint)

    def _draw_objects(self, canvas: Canvas, objects: _Objects, view: Rect) -> None:
        across, down = self._tiles.shift_of(objects.layer, view)
        seen = objects.places.within(view.moved(-across, -down).grown(objects.reach))
        for (_number, found), x, y in sorted(seen, key=lambda each: each[0][0]):
            self._tiles.draw_object(canvas, found, x + across, y + down)

    def _sort(self, scenery: Iterable[MapObject]) -> Iterator[_Objects]:
        tiles = self._tiles
        visible = (each for each in scenery if each.visible and each.layer.visible)
        for order, group in groupby(visible, lambda each: each.layer.order):
            objects = list(group)
            if objects[0].layer.sorts_by_y:
                objects.sort(key=lambda each: each.sort_y_px)
            places = CullingIndex(enumerate(objects), lambda at: tiles.in_units(*at[1].centre_px))
            reach = max(math.hypot(*tiles.size_of(each)) for each in objects) / 2
            yield _Objects(order, objects[0].layer, places, reach)


def _draw_tiles(
    canvas: Canvas,
    painter: MapPainter,
    order: int,
    area: Rect,
    swaps: frozenset[tuple[int, int]],
    _frames: object,
) -> None:
    """A tile layer, to be recorded. Its animated tiles show the `_frames` of the moment."""
    layer, tiles = painter._tile_layers[order], painter._tiles
    tiles.draw_layer(canvas, layer, area, tiles.in_units(*layer.offset_px), dict(swaps))


def _copies(start: float, size: float, low: float, high: float, repeats: bool) -> list[Point]:
    """Along one axis, the start and size of each copy of a picture between `low` and `high`."""
    if not repeats:
        return [(start, size)] if start < high and start + size > low else []
    size *= math.ceil((high - low) / size / _MAX_REPEATS) or 1
    numbers = range(math.floor((low - start) / size), math.ceil((high - start) / size))
    return [(start + number * size, size) for number in numbers]
