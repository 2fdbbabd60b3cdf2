"""The room's tutor, who makes an entrance and then watches."""

import math

from pentacade.games.imhotep.map_objects import Tutor
from pentacade.games.imhotep.rules.layout import Layout
from pentacade.games.imhotep.view.look import MAGIC, TILE_PX, cell_box, frame, frame_at
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import clamp, ease_out, wave
from pentacade.sim.platformer.grid import SOLID

ENTRANCE_S = 1.4
_WALK_CELLS = 3
_PTAH_FRAMES = 11


class TutorFigure:
    """The animation of the animal or god who gives a room's lesson."""

    def __init__(self, tutor: Tutor, layout: Layout) -> None:
        self.tutor = tutor
        self._box = cell_box(tutor.cell)
        self._entered_s = math.inf
        self._dismissed_s = -math.inf
        self._from_px = _walk_px(tutor, layout)

    def enter(self) -> None:
        self._entered_s, self._dismissed_s = 0.0, -math.inf

    def dismiss(self) -> None:
        """End the visit. Ptah is a busy god, and goes; the animals stay to watch."""
        self._dismissed_s = 0.0

    def update(self, elapsed_s: float) -> None:
        self._entered_s += elapsed_s
        self._dismissed_s += elapsed_s

    def draw(self, canvas: Canvas, hero_x: int, time_s: float) -> None:
        kind, come = self.tutor.kind, clamp(self._entered_s / ENTRANCE_S)
        x, y = self._box.x, self._box.bottom
        facing = -1 if hero_x < x else 1
        name, alpha = frame(f"{kind}/idle", time_s, 4, 3), 1.0
        if kind == "ptah":
            come = min(come, 1 - self._dismissed_s / ENTRANCE_S)
            if come <= 0:
                return
            canvas.sprite("halo/large", x, y - 26, alpha=come, tint=MAGIC)
            name = frame_at("ptah/appear", come, _PTAH_FRAMES) if come < 1 else name
        elif come < 1:
            name, alpha = frame(f"{kind}/move", time_s, 6, 12), clamp(come * 6)
            if kind == "beetle":
                away = 1 - ease_out(come)
                x, y = x - facing * 170 * away, y - 110 * away + 24 * away * wave(come, 0.4)
            else:
                x += self._from_px * (1 - come)
                facing = -1 if self._from_px > 0 else 1
        canvas.sprite(name, round(x), round(y), stretch_x=facing, alpha=alpha)


def _walk_px(tutor: Tutor, layout: Layout) -> int:
    """Where a walk starts, from the tutor's place: along whichever side has more floor."""
    (column, row), grid = tutor.cell, layout.grid

    def floor_cells(way: int) -> int:
        for count in range(_WALK_CELLS):
            beside = column + way * (count + 1)
            if grid.at(beside, row) & SOLID or not grid.at(beside, row + 1) & SOLID:
                return count
        return _WALK_CELLS

    away = 1 if column >= layout.start[0] else -1
    way = max((away, -away), key=floor_cells)
    return way * (floor_cells(way) * TILE_PX + TILE_PX // 4)
