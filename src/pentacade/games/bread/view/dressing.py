"""What goes between the backdrop and the tiles: their shadows, and liquid that flows."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby, product
from typing import NamedTuple

from pentacade.games.bread.level import BreadLevel
from pentacade.games.bread.rules.gates import Gates
from pentacade.games.bread.view.look import AREA_STEP, CREAM, TILE_SIZE
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect, wave
from pentacade.shell.draw.tiles import TilePainter
from pentacade.sim.input import Cell
from pentacade.sim.platformer.grid import SOLID, Grid
from pentacade.tiled.meaning import says
from pentacade.tiled.model import GID_MASK
from pentacade.tiled.placement import shift_in_cells

_SHADOW_ACROSS, _SHADOW_DOWN, _SHADOW_ALPHA = 14, 20, 0.42
_SHELF_THICKNESS = 0.3
_FLOW_SPEED, _SWELL = 34, 3
_BUBBLE_EVERY_S = 2.6


class _Pool(NamedTuple):
    """A row of liquid tiles that are alike."""

    gid: int
    row: int
    first: int
    last: int


class Shadows:
    """The shadows that the level casts on the wall behind it.

    Cast by tiles with the property `shadow`, and by the shut barriers of a map that has any.
    """

    def __init__(self, level: BreadLevel) -> None:
        self._barriers = level.layout.barriers
        self._grid = level.layout.grid
        self._casters = {cell for cell, _gid in _cells_with(level, "shadow")}
        self._thickness = cache(self._measure)

    def draw(self, canvas: Canvas, view: Rect, gates: Gates, alpha: float) -> None:
        if self._casters and alpha > 0:
            area = view.on_grid(AREA_STEP)
            canvas.layer(_draw_shadows, self, gates.grid, area, alpha=_SHADOW_ALPHA * alpha)

    def within(self, area: Rect, shut: Grid) -> Iterator[tuple[Cell, float]]:
        """The cells that cast a shadow while the gates make this grid, and its height in tiles."""
        columns = range(int(area.left // TILE_SIZE) - 1, int(area.right // TILE_SIZE))
        rows = range(int(area.top // TILE_SIZE) - 1, int(area.bottom // TILE_SIZE))
        for cell in product(columns, rows):
            if cell in self._casters:
                if thickness := self._thickness(cell):
                    yield cell, thickness
            elif cell in self._barriers and shut.at(*cell) & SOLID:
                yield cell, 1

    def _measure(self, cell: Cell) -> float:
        """A shadow's thickness. It is 0 where the ground hides the shadow."""
        (column, row), at = cell, self._grid.at
        if not at(column, row) & SOLID:
            return _SHELF_THICKNESS
        is_hidden = at(column + 1, row) & at(column, row + 1) & at(column + 1, row + 1) & SOLID
        return 0 if is_hidden else 1


def _draw_shadows(canvas: Canvas, shadows: Shadows, shut: Grid, area: Rect) -> None:
    for (column, row), thickness in shadows.within(area, shut):
        x = (column + 0.5) * TILE_SIZE + _SHADOW_ACROSS
        y = (row + thickness / 2) * TILE_SIZE + _SHADOW_DOWN
        canvas.sprite("tile-shadow", x, y, stretch_y=thickness)


class Liquid:
    """The level's pools.

    Tiles with the property `flows` slide along, in and out from behind the pit's walls.
    """

    def __init__(self, level: BreadLevel, painter: TilePainter) -> None:
        self._painter = painter
        self._grid = level.layout.grid
        self._pools = []
        tiles = enumerate(_cells_with(level, "flows"))
        for (gid, row, _), run in groupby(tiles, _pool_of):
            columns = [column for _, ((column, _row), _gid) in run]
            self._pools.append(_Pool(gid, row, columns[0], columns[-1]))
        self.cells = {
            (column, pool.row)
            for pool in self._pools
            for column in range(pool.first, pool.last + 1)
        }

    @property
    def gids(self) -> set[int]:
        return {pool.gid for pool in self._pools}

    def draw(self, canvas: Canvas, view: Rect, time_s: float) -> None:
        leftmost, rightmost = int(view.left // TILE_SIZE) - 1, int(view.right // TILE_SIZE)
        for gid, row, first, last in self._pools:
            if last < leftmost or first > rightmost + 1:
                continue
            if not view.top - TILE_SIZE < row * TILE_SIZE < view.bottom:
                continue
            walled = bool(self._grid.at(first - 1, row) & self._grid.at(last + 1, row) & SOLID)
            shift = time_s * _FLOW_SPEED % TILE_SIZE if walled else 0
            start = first - 1 if walled else first
            swell = _SWELL * (1 + wave(time_s, 2.3))
            columns = range(max(start, leftmost), min(last, rightmost) + 1)
            tiles = self._painter, gid, columns, row, self._painter.frames
            canvas.layer(_draw_pool, *tiles, x=shift, y=swell)
            for column in range(max(first, columns.start), columns.stop):
                _draw_bubble(canvas, column, row * TILE_SIZE + swell, time_s)


def _draw_pool(
    canvas: Canvas, painter: TilePainter, gid: int, columns: range, row: int, _frames: object
) -> None:
    for column in columns:
        painter.draw_tile(canvas, gid, column * TILE_SIZE, row * TILE_SIZE)


def _pool_of(numbered: tuple[int, tuple[Cell, int]]) -> tuple[int, int, int]:
    """A grouping key that is the same for like tiles that lie side by side in a row."""
    number, ((column, row), gid) = numbered
    return gid, row, column - number


def _draw_bubble(canvas: Canvas, column: int, top: float, time_s: float) -> None:
    risen = (time_s / _BUBBLE_EVERY_S + column * 0.382) % 1
    x, y = (column + 0.3 + column * 0.17 % 0.4) * TILE_SIZE, top + 70 - 62 * risen
    alpha = 0.7 * min(risen * 4, (1 - risen) * 8, 1)
    canvas.sprite("fx/ring", x, y, 0.08 + 0.12 * risen, alpha=alpha, tint=CREAM)


def _cells_with(level: BreadLevel, name: str) -> Iterator[tuple[Cell, int]]:
    """The visible tiles that have a property, with their gids, row by row in each layer."""
    tiled = level.tiled
    gids = {gid for gid, tile in tiled.tiles.items() if says(tile.properties, name)}
    for layer in tiled.layers:
        if gids and layer.visible:
            across, down = shift_in_cells(tiled, layer)
            for place, cell in enumerate(layer.cells):
                if cell & GID_MASK in gids:
                    row, column = divmod(place, tiled.columns)
                    yield (column + across, row + down), cell & GID_MASK
