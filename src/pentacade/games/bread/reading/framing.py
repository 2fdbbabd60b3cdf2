"""Moves and grows a map so that all of it lies on the grid that the rules play on."""

import math
from collections.abc import Sequence
from dataclasses import replace

from pentacade.sim.input import Cell
from pentacade.tiled.limits import CHUNK_CELLS
from pentacade.tiled.model import MapObject, Point, TiledMap
from pentacade.tiled.placement import shift_in_cells

HEADROOM_TILES = 5
_MAX_GROWTH_TILES = 200
"""An object farther than this from every tile was left there by accident."""


def with_room(tiled: TiledMap) -> tuple[TiledMap, Cell]:
    """An infinite map grown to hold its objects and the hero's jumps, and where (0, 0) now is.

    The reader crops such a map to its tiles.
    """
    if not tiled.is_infinite:
        return tiled, (0, 0)
    width, height = tiled.tile_size_px
    shifts = [(0, 0), *(shift_in_cells(tiled, layer) for layer in tiled.layers)]
    cells = [*shifts, *((x + tiled.columns - 1, y + tiled.rows - 1) for x, y in shifts)]
    cells += (
        (math.floor(each.centre_px[0] / width), math.floor(each.centre_px[1] / height))
        for each in tiled.objects
        if each.gid or each.kind or each.name
    )
    columns, rows = zip(*(cell for cell in cells if _is_near(tiled, cell)), strict=True)
    left, top = -min(columns), HEADROOM_TILES - min(rows)
    size = left + max(columns) + 1, top + max(rows) + 1
    if size[0] * size[1] * len(tiled.layers) > CHUNK_CELLS.maximum:
        return tiled, (0, 0)
    layers = [
        replace(each, cells=pasted(each.cells, tiled.columns, (left, top), size))
        for each in tiled.layers
    ]
    moved = _all_but_tiles_moved(tiled, (left * width, top * height))
    return replace(moved, columns=size[0], rows=size[1], layers=layers), (left, top)


def moved_by(tiled: TiledMap, shift_px: Point) -> TiledMap:
    """The map with all its layers and objects drawn this far from where they were."""
    layers = [replace(each, offset_px=_sum(each.offset_px, shift_px)) for each in tiled.layers]
    return replace(_all_but_tiles_moved(tiled, shift_px), layers=layers)


def pasted(cells: Sequence[int], columns: int, corner: Cell, size: Cell) -> list[int]:
    """Cells laid on an empty grid of this size, with their top left at `corner`."""
    (left, top), grid = corner, [0] * (size[0] * size[1])
    first, last = max(-left, 0), min(columns, size[0] - left)
    if first >= last:
        return grid
    for row in range(max(-top, 0), min(len(cells) // columns, size[1] - top)):
        start = (row + top) * size[0] + left
        grid[start + first : start + last] = cells[row * columns + first : row * columns + last]
    return grid


def _is_near(tiled: TiledMap, cell: Cell) -> bool:
    sides = zip(cell, (tiled.columns, tiled.rows), strict=True)
    return all(-_MAX_GROWTH_TILES <= at < side + _MAX_GROWTH_TILES for at, side in sides)


def _all_but_tiles_moved(tiled: TiledMap, shift_px: Point) -> TiledMap:
    def move(found: MapObject) -> MapObject:
        points = tuple(_sum(point, shift_px) for point in found.points_px)
        return replace(found, centre_px=_sum(found.centre_px, shift_px), points_px=points)

    pictures = [replace(at, offset_px=_sum(at.offset_px, shift_px)) for at in tiled.image_layers]
    return replace(
        tiled,
        objects=tuple(map(move, tiled.objects)),
        image_layers=pictures,
        parallax_origin_px=_sum(tiled.parallax_origin_px, shift_px),
    )


def _sum(point: Point, shift: Point) -> Point:
    return point[0] + shift[0], point[1] + shift[1]
