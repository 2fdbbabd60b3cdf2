"""Draws charts of maps side by side on one sheet, for `pentacade check --picture`."""

import io
import math
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from PIL import Image, ImageDraw, ImageFont

from pentacade.shell.assets import PACKAGE_FOLDER, Assets
from pentacade.sim.input import Cell
from pentacade.sim.platformer.grid import TILE
from pentacade.sim.units import TICKS_PER_SECOND
from pentacade.tools.chart import DANGER, Chart, Mark, Shape

_CELL_PX, _MAX_SIDE_PX = 30, 6000
_MIN_LABELLED_PX = 16
_LEFT_PX, _TOP_PX, _FOOT_PX, _MIN_WIDTH_PX = 40, 68, 48, 640
_SHEET_WIDTH_PX = 2000
_OVERSAMPLE = 2
"""How many times larger a chart is drawn before it is shrunk. Pillow's shapes have hard edges."""
_TELEPORT_CELLS = 2
"""The longest step of one tick that is drawn. A longer one is a portal."""

_PAPER, _AIR, _GRID = "#150c30", "#262040", "#302950"
_INK, _QUIET, _ROUTE = "#ffffff", "#b8aede", "#6fe3ff"

_Point = tuple[float, float]


def sheet_of(charts: Sequence[Chart]) -> bytes:
    """A PNG of the charts, side by side in rows."""
    placed = []
    x = y = bottom = 0
    for panel in (_Panel(chart).drawn() for chart in charts):
        if x and x + panel.width > _SHEET_WIDTH_PX:
            x, y = 0, bottom
        placed.append((panel, x, y))
        x, bottom = x + panel.width, max(bottom, y + panel.height)
    sheet = Image.new("RGB", (max(x + panel.width for panel, x, _y in placed), bottom), _PAPER)
    for panel, x, y in placed:
        sheet.paste(panel, (x, y))
    file = io.BytesIO()
    sheet.save(file, "PNG")
    return file.getvalue()


class _Panel:
    """One chart. Places are in cells, and may be fractions of one."""

    def __init__(self, chart: Chart) -> None:
        self._chart = chart
        self._cell_px = min(_MAX_SIDE_PX / max(chart.columns, chart.rows, 1), _CELL_PX)
        self._is_labelled = self._cell_px >= _MIN_LABELLED_PX
        self._zoom = _OVERSAMPLE if self._is_labelled else 1
        width = max(_LEFT_PX + chart.columns * self._cell_px + _LEFT_PX / 2, _MIN_WIDTH_PX)
        self._height_px = _TOP_PX + chart.rows * self._cell_px + _FOOT_PX
        size = round(width) * self._zoom, round(self._height_px) * self._zoom
        self._image = Image.new("RGB", size, _PAPER)
        self._pen = ImageDraw.Draw(self._image, "RGBA")

    def drawn(self) -> Image.Image:
        chart = self._chart
        self._draw_grid()
        for mark in chart.marks:
            self._draw_mark(mark)
        for column, row in chart.far_ledges:
            self._box((column, row + 0.45), (column + 1, row + 1), f"{_colour(DANGER)}70")
        self._draw_route()
        for column, row in chart.far_things:
            corners = self._at((column - 0.4, row - 0.4)), self._at((column + 1.4, row + 1.4))
            self._pen.ellipse(corners, outline=_colour(DANGER), width=self._width(0.14))
        if self._is_labelled:
            for mark in chart.marks:
                self._draw_label(mark)
        self._draw_captions()
        return self._image.reduce(self._zoom)

    def _draw_grid(self) -> None:
        columns, rows = self._chart.columns, self._chart.rows
        self._box((0, 0), (columns, rows), _AIR)
        step = 1 if self._cell_px == _CELL_PX else 10 * math.ceil(5 / self._cell_px)
        for column in range(0, columns, step):
            self._line([(column, 0), (column, rows)], _GRID, 0.03)
            x, y = self._at((column + 0.5, 0))
            self._write(str(column), (x, y - 12 * self._zoom), _QUIET, 13)
        for row in range(0, rows, step):
            self._line([(0, row), (columns, row)], _GRID, 0.03)
            x, y = self._at((0, row + 0.5))
            self._write(str(row), (x - 6 * self._zoom, y), _QUIET, 13, "rm")

    def _draw_mark(self, mark: Mark) -> None:
        (left, top), (right, bottom) = mark.cell, mark.last or mark.cell
        right, bottom, colour = right + 1, bottom + 1, _colour(mark.colour)
        match mark.shape:
            case Shape.BLOCK:
                self._box((left + 0.03, top + 0.03), (right - 0.03, bottom - 0.03), colour)
            case Shape.PLANK:
                self._box((left, top), (right, top + 0.25), colour)
            case Shape.MAT:
                self._box((left + 0.08, bottom - 0.35), (right - 0.08, bottom), colour)
            case Shape.LADDER:
                for rung in top, top + 0.5:
                    self._frame((left + 0.2, rung), (right - 0.2, rung + 0.55), colour, 0.07)
            case Shape.DISC:
                corners = (
                    self._at((left + 0.18, top + 0.18)),
                    self._at((right - 0.18, bottom - 0.18)),
                )
                self._pen.ellipse(corners, colour)
            case Shape.DOORWAY:
                self._frame((left + 0.15, top - 0.5), (right - 0.15, bottom), colour, 0.12)
            case Shape.SPIKE:
                self._draw_spike(mark.cell, mark.heading, colour)
            case Shape.TRACK:
                self._line([(left + 0.5, top + 0.5), (right - 0.5, bottom - 0.5)], colour, 0.1)

    def _draw_spike(self, cell: Cell, heading: tuple[int, int], colour: str) -> None:
        across, down = heading
        x, y = cell[0] + 0.5 - across / 2, cell[1] + 0.5 - down / 2
        feet = [(x + side * down, y + side * across) for side in (-0.5, 0.5)]
        self._pen.polygon([*map(self._at, [*feet, (x + across * 0.7, y + down * 0.7)])], colour)

    def _draw_label(self, mark: Mark) -> None:
        """Writes a mark's label, above any shape that it would hide."""
        lift = {Shape.MAT: 0.15, Shape.DISC: 0.62, Shape.DOORWAY: 1.3}.get(mark.shape, 0)
        colour = _INK if mark.shape is Shape.BLOCK else _colour(mark.colour)
        self._write(
            mark.label, self._at((mark.cell[0] + 0.5, mark.cell[1] + 0.5 - lift)), colour, 13
        )

    def _draw_route(self) -> None:
        """Draws the route as a line, with a dot for each second."""
        points = [(x / TILE, y / TILE - 0.3) for x, y in self._chart.route]
        for tick, (before, (x, y)) in enumerate(pairwise(points), 2):
            if abs(x - before[0]) + abs(y - before[1]) < _TELEPORT_CELLS:
                self._line([before, (x, y)], _ROUTE, 0.09)
            if tick % TICKS_PER_SECOND == 0:
                corners = self._at((x - 0.13, y - 0.13)), self._at((x + 0.13, y + 0.13))
                self._pen.ellipse(corners, _ROUTE)

    def _draw_captions(self) -> None:
        chart, zoom = self._chart, self._zoom
        self._write(chart.title, (_LEFT_PX * zoom, 24 * zoom), _INK, 20, "lm")
        route = f"Route: {len(chart.route) / TICKS_PER_SECOND:.1f} s, a dot each second"
        y = (self._height_px - _FOOT_PX / 2) * zoom
        self._write(route if chart.route else "No route", (_LEFT_PX * zoom, y), _ROUTE, 16, "lm")
        if chart.far_ledges or chart.far_things:
            far = f"Shaded or ringed: out of reach {chart.reach}"
            self._write(far, ((_LEFT_PX + 250) * zoom, y), _colour(DANGER), 16, "lm")

    def _box(self, corner: _Point, opposite: _Point, colour: str) -> None:
        self._pen.rectangle((self._at(corner), self._at(opposite)), colour)

    def _frame(self, corner: _Point, opposite: _Point, colour: str, width: float) -> None:
        corners = self._at(corner), self._at(opposite)
        self._pen.rectangle(corners, outline=colour, width=self._width(width))

    def _line(self, points: list[_Point], colour: str, width: float) -> None:
        self._pen.line([*map(self._at, points)], colour, self._width(width))

    def _write(
        self, text: str, place: _Point, colour: str, size_px: int, anchor: str = "mm"
    ) -> None:
        font, edge = _font(size_px * self._zoom), 2 * self._zoom
        self._pen.text(place, text, colour, font, anchor, stroke_width=edge, stroke_fill=_PAPER)

    def _at(self, point: _Point) -> _Point:
        x, y = _LEFT_PX + point[0] * self._cell_px, _TOP_PX + point[1] * self._cell_px
        return x * self._zoom, y * self._zoom

    def _width(self, cells: float) -> int:
        return max(round(cells * self._cell_px * self._zoom), 1)


def _colour(packed: int) -> str:
    return f"#{packed:06x}"


@cache
def _font(size_px: int) -> ImageFont.FreeTypeFont:
    body = Assets(lambda _request: None, ()).bundle.fonts["body"]
    return ImageFont.truetype(PACKAGE_FOLDER / body.path, size_px)
