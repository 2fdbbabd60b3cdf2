"""Which part of the room is seen in the workspace, and how large."""

from pentacade.games.imhotep.editor.draft import Draft
from pentacade.games.imhotep.view.look import MENU_UNITS_PER_PX, TILE_PX, cell_box
from pentacade.shell.draw.geometry import Rect, clamp, damp
from pentacade.sim.input import Cell

CLOSE_ZOOM = MENU_UNITS_PER_PX
"""A cell is then large enough for a finger."""
_MIN_ZOOM, _MAX_ZOOM = 0.8, 4.0
_MARGIN_PX = TILE_PX * 3 / 4


class Viewport:
    """The editor's camera.

    Places in the workspace are in stage units, and those in the room are in the art's pixels.
    """

    def __init__(self, zoom: float, cell: Cell) -> None:
        """A zoom of 0 shows as much of the room as can be."""
        self.workspace = Rect(0, 0, 1, 1)
        self._room = Rect(0, 0, 1, 1)
        self._zoom = zoom
        self._x, self._y = cell_box(cell).x, cell_box(cell).y

    def fit(self, workspace: Rect, draft: Draft) -> None:
        self.workspace = workspace
        self._room = Rect(0, 0, draft.columns * TILE_PX, draft.rows * TILE_PX)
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

    def cell_at(self, x: float, y: float) -> Cell:
        x_px, y_px = self._in_room(x, y)
        return int(x_px // TILE_PX), int(y_px // TILE_PX)

    def place_of(self, cell: Cell) -> tuple[float, float]:
        box, workspace, zoom = cell_box(cell), self.workspace, self.zoom
        return workspace.x + (box.x - self._x) * zoom, workspace.y + (box.y - self._y) * zoom

    def pan(self, across: float, down: float) -> None:
        """Drag the room this far."""
        seen, room = self.seen, self._room
        spare_x = max(room.width - seen.width, 0) / 2
        spare_y = max(room.height - seen.height, 0) / 2
        self._x = clamp(self._x - across / self.zoom, room.x - spare_x, room.x + spare_x)
        self._y = clamp(self._y - down / self.zoom, room.y - spare_y, room.y + spare_y)

    def magnify(self, times: float, x: float, y: float) -> None:
        """Zoom by a factor, about a place in the workspace that stays where it is."""
        before = self._in_room(x, y)
        zoom = min(self.zoom * times, _MAX_ZOOM)
        self._zoom = zoom if zoom > self._widest_zoom else 0
        after = self._in_room(x, y)
        self.pan((after[0] - before[0]) * self.zoom, (after[1] - before[1]) * self.zoom)

    def toggle(self, cell: Cell) -> None:
        """Between the whole room and a close look at this cell."""
        self._zoom = 0 if self.is_close else max(CLOSE_ZOOM, min(self.zoom * 1.5, _MAX_ZOOM))
        self._x, self._y = cell_box(cell).x, cell_box(cell).y
        self.pan(0, 0)

    def follow(self, cell: Cell, elapsed_s: float) -> None:
        box, seen = cell_box(cell).grown(_MARGIN_PX), self.seen
        across = min(box.left - seen.left, 0) + max(box.right - seen.right, 0)
        down = min(box.top - seen.top, 0) + max(box.bottom - seen.bottom, 0)
        fraction = damp(0, self.zoom, 0.05, elapsed_s)
        self.pan(-across * fraction, -down * fraction)

    @property
    def _widest_zoom(self) -> float:
        workspace, room = self.workspace, self._room
        return max(min(workspace.width / room.width, workspace.height / room.height), _MIN_ZOOM)

    def _in_room(self, x: float, y: float) -> tuple[float, float]:
        workspace, zoom = self.workspace, self.zoom
        return self._x + (x - workspace.x) / zoom, self._y + (y - workspace.y) / zoom
