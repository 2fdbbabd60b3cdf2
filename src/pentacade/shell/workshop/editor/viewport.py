"""Which part of the level is seen in the workspace, and how large."""

from math import ceil
from typing import Any

from pentacade.shell.draw.geometry import Rect, clamp, damp
from pentacade.shell.workshop.editor.draft import Draft
from pentacade.sim.input import Cell

_SMALLEST_CELL, _CLOSE_CELL, _LARGEST_CELL = 24, 80, 128
"""In stage units. A close cell is large enough for a finger."""
_MARGIN_CELLS = 3 / 4


class Viewport:
    """The editor's camera.

    Places in the workspace are in stage units, and those in the level in the game's own.
    """

    def __init__(self, cell_size: float, cell: Cell, *, close: bool) -> None:
        """It looks at a cell: closely, or showing as much of the level as can be."""
        self.cell_size = cell_size
        self.workspace = Rect(0, 0, 1, 1)
        self._level = Rect(0, 0, 1, 1)
        self._zoom = _CLOSE_CELL / cell_size if close else 0
        """0 follows the widest zoom, as the level and the workspace change."""
        self._x, self._y = self.box_of(cell).x, self.box_of(cell).y

    def fit(self, workspace: Rect, draft: Draft[Any]) -> None:
        self.workspace = workspace
        self._level = Rect(0, 0, draft.columns * self.cell_size, draft.rows * self.cell_size)
        self.pan(0, 0)

    @property
    def zoom(self) -> float:
        return max(self._zoom, self._widest_zoom)

    @property
    def is_close(self) -> bool:
        return self.zoom > self._widest_zoom

    @property
    def seen(self) -> Rect:
        zoom = self.zoom
        return Rect.around(
            self._x, self._y, self.workspace.width / zoom, self.workspace.height / zoom
        )

    @property
    def seen_cells(self) -> tuple[range, range]:
        """The level's columns and rows that are in view."""
        seen, level, size = self.seen, self._level, self.cell_size
        return (
            range(int(max(seen.left, 0) // size), ceil(min(seen.right, level.right) / size)),
            range(int(max(seen.top, 0) // size), ceil(min(seen.bottom, level.bottom) / size)),
        )

    def box_of(self, cell: Cell) -> Rect:
        size = self.cell_size
        return Rect(cell[0] * size, cell[1] * size, size, size)

    def cell_at(self, x: float, y: float) -> Cell:
        level_x, level_y = self._in_level(x, y)
        return int(level_x // self.cell_size), int(level_y // self.cell_size)

    def place_of(self, cell: Cell) -> tuple[float, float]:
        box, workspace, zoom = self.box_of(cell), self.workspace, self.zoom
        return workspace.x + (box.x - self._x) * zoom, workspace.y + (box.y - self._y) * zoom

    def pan(self, across: float, down: float) -> None:
        """Drag the level this far."""
        seen, level = self.seen, self._level
        spare_x = max(level.width - seen.width, 0) / 2
        spare_y = max(level.height - seen.height, 0) / 2
        self._x = clamp(self._x - across / self.zoom, level.x - spare_x, level.x + spare_x)
        self._y = clamp(self._y - down / self.zoom, level.y - spare_y, level.y + spare_y)

    def magnify(self, times: float, x: float, y: float) -> None:
        """Zoom by a factor, about a place in the workspace that stays where it is."""
        before = self._in_level(x, y)
        zoom = min(self.zoom * times, _LARGEST_CELL / self.cell_size)
        self._zoom = zoom if zoom > self._widest_zoom else 0
        after = self._in_level(x, y)
        self.pan((after[0] - before[0]) * self.zoom, (after[1] - before[1]) * self.zoom)

    def toggle(self, cell: Cell) -> None:
        """Between the whole level and a close look at this cell."""
        closer = clamp(self.zoom * self.cell_size * 1.5, _CLOSE_CELL, _LARGEST_CELL)
        self._zoom = 0 if self.is_close else closer / self.cell_size
        self._x, self._y = self.box_of(cell).x, self.box_of(cell).y
        self.pan(0, 0)

    def follow(self, cell: Cell, elapsed_s: float) -> None:
        box, seen = self.box_of(cell).grown(_MARGIN_CELLS * self.cell_size), self.seen
        across = min(box.left - seen.left, 0) + max(box.right - seen.right, 0)
        down = min(box.top - seen.top, 0) + max(box.bottom - seen.bottom, 0)
        fraction = damp(0, self.zoom, 0.05, elapsed_s)
        self.pan(-across * fraction, -down * fraction)

    @property
    def _widest_zoom(self) -> float:
        workspace, level = self.workspace, self._level
        whole = min(workspace.width / level.width, workspace.height / level.height)
        return max(whole, _SMALLEST_CELL / self.cell_size)

    def _in_level(self, x: float, y: float) -> tuple[float, float]:
        workspace, zoom = self.workspace, self.zoom
        return self._x + (x - workspace.x) / zoom, self._y + (y - workspace.y) / zoom
