"""The game's own painting of a draft, in small pages, so that an edit repaints little."""

import zlib
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from pentacade.games.imhotep.view.look import INK, TILE_PX, cell_box
from pentacade.games.imhotep.view.painting import Room, paint
from pentacade.games.imhotep.view.scenery import PAINTED_FOLDER
from pentacade.shell.assets import Assets, Sprite
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.host.requests import Load, SpriteSource
from pentacade.sim.input import Cell

_PAGE_CELLS = 6
_MAX_PAGES_AT_ONCE = 12
_REACH_CELLS = 5
"""How far off a change of stone is taken to alter a page's picture."""


class _Page(NamedTuple):
    path: str
    checksum: int
    sprite: Sprite
    box: Rect
    room: Room


class Walls:
    """The painted pages of the draft's wall and stone, kept up to date as it changes."""

    def __init__(self, assets: Assets) -> None:
        self._assets = assets
        self._shown: dict[Cell, _Page] = {}
        self._coming: dict[Cell, _Page] = {}
        """Painted, but not yet loaded by the host."""

    def prepare(self, room: Room, seen: Rect, *, may_repaint: bool) -> None:
        """Paints a few missing pages a frame, or repaints one."""
        loaded = self._assets.loaded
        for corner in [each for each, page in self._coming.items() if page.path in loaded]:
            self._shown[corner] = self._coming.pop(corner)
        self._shown = {each: page for each, page in self._shown.items() if page.path in loaded}
        for corner in _corners(room, seen):
            page = self._shown.get(corner)
            if len(self._coming) >= _MAX_PAGES_AT_ONCE:
                break
            if corner in self._coming or (page and (page.room is room or not may_repaint)):
                continue
            checksum = _checksum_of(room, corner)
            if page and page.checksum == checksum:
                self._shown[corner] = page._replace(room=room)
            else:
                self._coming[corner] = self._painted(room, corner, checksum)
                may_repaint = False
        wanted = {page.path for page in (*self._shown.values(), *self._coming.values())}
        for path in [each for each in loaded if each.startswith(PAINTED_FOLDER)]:
            if path not in wanted:
                self._assets.unload(path)

    def forget(self) -> None:
        """Drop the painted pictures, which another screen may have freed."""
        self._shown, self._coming = {}, {}

    def draw(self, canvas: Canvas, room: Room, seen: Rect) -> None:
        """Draws the pages. On one that is out of date, plain tiles stand in for the changes."""
        for corner in _corners(room, seen):
            page = self._shown.get(corner)
            if not (page and page.path in self._assets.loaded):
                continue
            canvas.box(page.sprite, page.box)
            if page.room is room:
                continue
            columns, rows = _spans(room, corner)
            for cell in ((column, row) for row in rows for column in columns):
                if room.is_stone(*cell) and not page.room.is_stone(*cell):
                    canvas.box(f"editor/solid-{room.look}", cell_box(cell))
                    canvas.outline(cell_box(cell), INK, 2)
                elif page.room.is_stone(*cell) and not room.is_stone(*cell):
                    canvas.fill(cell_box(cell), INK, 0.9)
                elif cell in room.columns and cell not in page.room.columns:
                    canvas.box("editor/column", cell_box(cell))

    def _painted(self, room: Room, corner: Cell, checksum: int) -> _Page:
        (columns, rows), path = _spans(room, corner), self._free_path()
        png = paint(room, columns, rows).png(room.look)
        self._assets.load_for_game(Load(path, "image", smooth=False, data=png))
        size = len(columns) * TILE_PX, len(rows) * TILE_PX
        (sprite,) = self._assets.define(SpriteSource(path, 0, 0, *size, 0, 0, 1, unpadded=False))
        return _Page(path, checksum, sprite, Rect(*cell_box(corner)[:2], *size), room)

    def _free_path(self) -> str:
        """Names are used again, since a host keeps a sprite for every name that it has known."""
        taken = {*self._assets.loaded, *(page.path for page in self._coming.values())}
        paths = (f"{PAINTED_FOLDER}draft-{number}.png" for number in count())
        return next(path for path in paths if path not in taken)


def _corners(room: Room, seen: Rect) -> Iterator[Cell]:
    for row in range(0, room.grid.rows, _PAGE_CELLS):
        for column in range(0, room.grid.columns, _PAGE_CELLS):
            left, top, side = column * TILE_PX, row * TILE_PX, _PAGE_CELLS * TILE_PX
            if seen.left - side < left < seen.right and seen.top - side < top < seen.bottom:
                yield column, row


def _spans(room: Room, corner: Cell) -> tuple[range, range]:
    columns, rows = range(room.grid.columns), range(room.grid.rows)
    return columns[corner[0] :][:_PAGE_CELLS], rows[corner[1] :][:_PAGE_CELLS]


def _checksum_of(room: Room, corner: Cell) -> int:
    """A checksum of all that the page's picture depends on."""
    columns, rows = spans = _spans(room, corner)
    near = [
        room.grid.at(column, row)
        for row in range(rows.start - _REACH_CELLS, rows.stop + _REACH_CELLS)
        for column in range(columns.start - _REACH_CELLS, columns.stop + _REACH_CELLS)
    ]
    rest = spans, room.grid.rows, room.look, room.decorations, room.columns, room.start, room.door
    return zlib.crc32(repr((near, rest)).encode())
