"""Shows a room's painting, a page at a time, with the torches and bats that live on its wall."""

import zlib
from collections.abc import Iterator
from functools import lru_cache

from pentacade.games.imhotep.rules.sight import VIEW_COLUMNS, VIEW_ROWS
from pentacade.games.imhotep.view.hanging import place_of_painting
from pentacade.games.imhotep.view.look import FLAMES, TILE_PX, cell_box
from pentacade.games.imhotep.view.painting import Room, paint
from pentacade.shell.assets import Assets, Sprite
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect, wave
from pentacade.shell.effects.motes import Motes
from pentacade.shell.host.requests import Load, SpriteSource
from pentacade.sim.input import Cell

PAINTED_FOLDER = "painted/"
_PAGE_CELLS = 48
_MAX_CELLS_AT_ONCE = 2 * _PAGE_CELLS**2
"""Our rooms fit. A larger map is painted as the camera comes to it, which stalls a frame."""
_AHEAD_PX = 4 * TILE_PX
_MOTE_SHEETS, _MOTES_A_SHEET = 3, 5
_FLICKER_GROUPS, _TORCH_FRAMES, _BAT_FRAMES = 3, 6, 8
_FLAME_DOWN_PX = 14
_IN_STONE_ALPHA = 0.6
"""The bricks show through a painting on stone, lest it look like a hollow."""

_paint_once = lru_cache(maxsize=1)(paint)


class Scenery:
    """A room's painted wall and stone, with its painting, torches, bats and drifting motes."""

    def __init__(self, assets: Assets, room: Room, colours: int | None = None) -> None:
        """`colours` is another level's look to show the painting in, which needs no new one."""
        self._assets, self._room, self._look = assets, room, colours or room.look
        self._prefix = f"{PAINTED_FOLDER}{zlib.crc32(repr(room).encode()):08x}-{self._look}-"
        self._columns = _span(room.grid.columns, VIEW_COLUMNS)
        self._rows = _span(room.grid.rows, VIEW_ROWS)
        first_cell, cells = (self._columns[0], self._rows[0]), (self._columns, self._rows)
        self.extent = Rect(*(each * TILE_PX for each in (*first_cell, *map(len, cells))))
        """All that is painted."""
        self._pages: dict[tuple[int, int], tuple[Sprite, Rect]] = {}
        self._painting_at = place_of_painting(room) if room.painting else None
        self._torches = tuple(room.cells_with("torch"))
        self._bats = tuple(room.cells_with("bats"))
        self._motes = [
            Motes("bit/speck", range(first, first + _MOTES_A_SHEET), tint=FLAMES[self._look])
            for first in range(0, _MOTE_SHEETS * _MOTES_A_SHEET, _MOTES_A_SHEET)
        ]
        self._prepared: object = None

    def prepare_for_play(self, view: Rect) -> None:
        """Paint all of the room now, unless it is very large, so that no frame of play has to."""
        is_small = len(self._columns) * len(self._rows) <= _MAX_CELLS_AT_ONCE
        self.prepare(self.extent if is_small else view)

    def prepare(self, view: Rect) -> None:
        """Paint what is in or near the view, and free the pictures of other rooms."""
        if self._prepared == (view, self._assets.version):
            return
        self._prepared = view, self._assets.version
        for page in self._pages_in(view.grown(_AHEAD_PX)):
            if page not in self._pages:
                self._pages[page] = self._painted(*page)
        for path in [*self._assets.loaded]:
            if path.startswith(PAINTED_FOLDER) and not path.startswith(self._prefix):
                self._assets.unload(path)

    def draw(self, canvas: Canvas, view: Rect, time_s: float) -> None:
        for page in self._pages_in(view):
            if page in self._pages:
                canvas.box(*self._pages[page])
        look = self._look
        if self._painting_at:
            x, y = self._painting_at
            alpha = _IN_STONE_ALPHA if self._room.is_stone(x // TILE_PX, y // TILE_PX) else 1
            canvas.sprite(f"painting/{look}-{self._room.painting}", x, y, alpha=alpha)
        for group in range(_FLICKER_GROUPS):
            own_s = time_s + group * 0.31
            flicker = 0.7 + 0.2 * wave(own_s, 0.9) + 0.1 * wave(own_s, 0.37)
            canvas.layer(_draw_halos, self._torches[group::_FLICKER_GROUPS], look, alpha=flicker)
        canvas.layer(_draw_torches, self._torches, look, int(time_s * 10) % _TORCH_FRAMES)
        canvas.layer(_draw_bats, self._bats, int(time_s * 2) % _BAT_FRAMES)
        self._draw_motes(canvas, view, time_s)

    def _draw_motes(self, canvas: Canvas, view: Rect, time_s: float) -> None:
        """Dust, drips, embers or fireflies: they sink in odd levels and rise in even ones."""
        look = self._look
        fall = 40 if look == 3 else 5 if look % 2 else -3 * look
        for sheet, motes in enumerate(self._motes):
            sway = 0 if look == 3 else 9 * wave(time_s + sheet, 5 + sheet)
            x, y = round(sway - view.left), round(time_s * fall * (1 + sheet) - view.top)
            motes.draw(canvas, view, x, y, 0.4 + 0.35 * wave(time_s + sheet, 3))

    def _pages_in(self, view: Rect) -> Iterator[tuple[int, int]]:
        across = _starts(self._columns, view.left, view.right)
        return ((x, y) for y in _starts(self._rows, view.top, view.bottom) for x in across)

    def _painted(self, column: int, row: int) -> tuple[Sprite, Rect]:
        columns = range(column, min(column + _PAGE_CELLS, self._columns.stop))
        rows = range(row, min(row + _PAGE_CELLS, self._rows.stop))
        path = f"{self._prefix}{column}-{row}.png"
        if path not in self._assets.loaded:  # it is still there on a retry
            png = _paint_once(self._room, columns, rows).png(self._look)
            self._assets.load_for_game(Load(path, "image", smooth=False, data=png))
        size = len(columns) * TILE_PX, len(rows) * TILE_PX
        (sprite,) = self._assets.define(SpriteSource(path, 0, 0, *size, 0, 0, 1, unpadded=False))
        return sprite, Rect(column * TILE_PX, row * TILE_PX, *size)


def _draw_halos(canvas: Canvas, torches: tuple[Cell, ...], look: int) -> None:
    for box in map(cell_box, torches):
        canvas.sprite("halo/small", box.centre_x, box.top + _FLAME_DOWN_PX - 2, tint=FLAMES[look])


def _draw_torches(canvas: Canvas, torches: tuple[Cell, ...], look: int, step: int) -> None:
    for cell in torches:
        box, name = cell_box(cell), f"torch/{look}-{(step + cell[0]) % _TORCH_FRAMES}"
        canvas.sprite(name, box.centre_x, box.top + _FLAME_DOWN_PX)


def _draw_bats(canvas: Canvas, bats: tuple[Cell, ...], step: int) -> None:
    for cell in bats:
        box, name = cell_box(cell), f"bats/{sum(cell) % 3}-{(step + 2 * cell[0]) % _BAT_FRAMES}"
        canvas.sprite(name, box.left, box.top)


def _span(room_cells: int, view_cells: int) -> range:
    """The room, and enough round it to fill the view and let its stone fade to the darkest."""
    margin = max(view_cells - room_cells + 1, 0) // 2 + 2
    return range(-margin, room_cells + margin)


def _starts(cells: range, low_px: float, high_px: float) -> list[int]:
    return [
        start
        for start in cells[::_PAGE_CELLS]
        if start * TILE_PX < high_px and (start + _PAGE_CELLS) * TILE_PX > low_px
    ]
