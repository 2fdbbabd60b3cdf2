"""The cells that a tile, a collision shape or an object covers, to the nearest whole cell."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from pentacade.tiled.model import (
    FLIP_DIAGONAL,
    FLIP_X,
    FLIP_Y,
    Box,
    MapObject,
    Point,
    Tile,
    TiledMap,
)
from pentacade.tiled.placement import drawn_box_px

_THIN = 0.45
"""In cells. A shape lower than this is a shelf, and one that is as narrow too is a speck."""


class Patch(NamedTuple):
    """A rectangle of cells."""

    columns: range
    rows: range
    is_shelf: bool = False

    @property
    def top_row(self) -> "Patch":
        return self._replace(rows=self.rows[:1])


ONE_CELL = Patch(range(1), range(1))


def patch_of(box_px: Box, cell_size_px: tuple[int, int]) -> Patch:
    left, top, width, height = box_px
    across, down = cell_size_px
    is_shelf = height / down < _THIN and width > height
    return Patch(_span(left / across, width / across), _span(top / down, height / down), is_shelf)


def tile_patch(tile: Tile, cell: int, cell_size_px: tuple[int, int]) -> Patch:
    """Where a tile is drawn, counted from its own cell. `cell` has its flip bits."""
    return patch_of(drawn_box_px(tile, cell_size_px, cell), cell_size_px)._replace(is_shelf=False)


def shape_patches(tile: Tile, cell: int, cell_size_px: tuple[int, int]) -> list[Patch]:
    """Where a tile's collision shapes are, counted from its own cell."""
    left, top, width, height = drawn_box_px(tile, cell_size_px, cell)
    own_width, own_height = (max(side, 1) for side in tile.rect_px[2:])
    boxes = []
    for x, y, wide, high in tile.shapes_px:
        x, y, wide, high = x / own_width, y / own_height, wide / own_width, high / own_height
        if cell & FLIP_DIAGONAL:
            x, y, wide, high = y, x, high, wide
        x, y = 1 - x - wide if cell & FLIP_X else x, 1 - y - high if cell & FLIP_Y else y
        boxes.append((left + x * width, top + y * height, wide * width, high * height))
    min_side_px = _THIN * min(cell_size_px)
    return [patch_of(box, cell_size_px) for box in boxes if max(box[2:]) >= min_side_px]


def object_patches(found: MapObject, tiled: TiledMap) -> Iterator[Patch]:
    """The cells of an object: inside a polygon, along a polyline, or else in its box."""
    across, down = cell_size_px = tiled.tile_size_px
    points = [(x / across, y / down) for x, y in found.points_px]
    if found.shape == "polyline":
        for start, end in pairwise(points):
            yield from _along(start, end, tiled.columns)
    elif points and found.size_px[1] > down:
        yield from _inside(points, tiled.rows)
    elif any(found.size_px):
        width, height = found.size_px
        if 45 < found.rotation_degrees % 180 < 135:
            width, height = height, width
        x, y = found.centre_px
        yield patch_of((x - width / 2, y - height / 2, width, height), cell_size_px)


def _span(start: float, length: float) -> range:
    """The cells whose middles lie in an interval, or else the one that holds its middle."""
    first, end = math.floor(start + 0.5), math.floor(start + length + 0.5)
    middle = math.floor(start + length / 2)
    return range(first, end) or range(middle, middle + 1)


def clipped(span: range, length: int) -> range:
    return range(max(span.start, 0), min(span.stop, length))


def _along(start: Point, end: Point, columns: int) -> Iterator[Patch]:
    (left, y), (right, end_y) = sorted((start, end))
    if right - left < _THIN:
        yield Patch(_span(left, right - left), _span(min(y, end_y), abs(end_y - y)))
        return
    for column in clipped(_span(left, right - left), columns):
        row = math.floor(y + (end_y - y) * (column + 0.5 - left) / (right - left) + 0.5)
        yield Patch(range(column, column + 1), range(row, row + 1))


def _inside(corners: list[Point], rows: int) -> Iterator[Patch]:
    edges = list(pairwise([*corners, *corners[:1]]))
    heights = [y for _x, y in corners]
    for row in clipped(_span(min(heights), max(heights) - min(heights)), rows):
        y = row + 0.5
        crossings = sorted(
            x0 + (x1 - x0) * (y - y0) / (y1 - y0)
            for (x0, y0), (x1, y1) in edges
            if (y0 <= y) != (y1 <= y)
        )
        for left, right in zip(crossings[::2], crossings[1::2], strict=True):
            yield Patch(_span(left, right - left), range(row, row + 1))
