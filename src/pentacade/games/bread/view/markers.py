"""Bubbles at the edge of the view that point to what has changed beyond it."""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from pentacade.games.bread.rules.layout import Colour
from pentacade.games.bread.view.clearance import overlapped
from pentacade.games.bread.view.look import TILE_SIZE, centre_of
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect, clamp, ease_out_back, wave
from pentacade.sim.input import Cell

_SHOWN_S = 4.5
_MARGIN, _UNDER_THE_HUD = 62, 100
_BUBBLE_SIZE = 84
_CHOICE_STEP = TILE_SIZE / 2
"""What to point at is chosen again each time that the view has moved this far."""
_RIGHT, _BOTTOM, _LEFT, _TOP = range(4)


class EdgeSlots:
    """Hands out places round the edge of the view, for one frame, so that none covers another."""

    def __init__(self, view: Rect, box: Rect, taken: Iterable[Rect] = ()) -> None:
        self.view, self._taken = view, list(taken)
        self._zoom = zoom = box.width / view.width
        self._origin = box.left - view.left * zoom, box.top - view.top * zoom
        self._inner = box.grown(-_MARGIN, -_MARGIN - _UNDER_THE_HUD / 2).moved(
            0, _UNDER_THE_HUD / 2
        )

    def side_of(self, cell: Cell) -> int | None:
        """The edge, clockwise from the right, that points to the cell. None if it is in view."""
        x, y = centre_of(cell)
        if self.view.holds(x, y):
            return None
        x, y = self._origin[0] + x * self._zoom, self._origin[1] + y * self._zoom
        inner = self._inner
        if x >= inner.left + inner.width:
            return _RIGHT
        if x <= inner.left:
            return _LEFT
        return _BOTTOM if y > inner.y else _TOP

    def take(self, cell: Cell) -> tuple[float, float, float]:
        """A place and an angle. It slides the shorter way along its edge until it is free."""
        aim_x, aim_y = self._in_box(cell)
        x, y = nearest = self._nearest(aim_x, aim_y)
        if overlapped(_bubble_at(x, y), self._taken):
            free = (self._slid(*nearest, way) for way in (-1, 1))
            x, y = min(free, key=lambda at: (at != self._nearest(*at), math.dist(at, nearest)))
        self._taken.append(_bubble_at(x, y))
        return x, y, math.degrees(math.atan2(aim_y - y, aim_x - x))

    def _slid(self, x: float, y: float, way: int) -> tuple[float, float]:
        on_a_side = x in (self._inner.left, self._inner.right)
        while other := overlapped(_bubble_at(x, y), self._taken):
            if on_a_side:
                y = other.y + way * ((other.height + _BUBBLE_SIZE) / 2 + 1)
            else:
                x = other.x + way * ((other.width + _BUBBLE_SIZE) / 2 + 1)
        return x, y

    def _in_box(self, cell: Cell) -> tuple[float, float]:
        x, y = centre_of(cell)
        return self._origin[0] + x * self._zoom, self._origin[1] + y * self._zoom

    def _nearest(self, x: float, y: float) -> tuple[float, float]:
        inner = self._inner
        return clamp(x, inner.left, inner.right), clamp(y, inner.top, inner.bottom)


class Marker(NamedTuple):
    """One bubble at the edge of the view, for barriers of a colour that opened or shut."""

    x: float
    y: float
    angle: float
    colour: Colour
    opened: bool


class EdgeMarkers:
    """The bubbles that point to the barriers out of view that a button has just changed."""

    def __init__(self, barriers: Mapping[Cell, Colour]) -> None:
        self._barriers = barriers
        self._changes: list[tuple[Cell, bool]] = []
        self._since_s = 0.0
        self._chosen: list[tuple[Cell, bool]] = []
        self._chosen_for: Rect | None = None

    def announce(self, changes: Iterable[tuple[Cell, bool]], view: Rect, time_s: float) -> None:
        """Takes the barriers that a button changed, and whether each opened."""
        unseen = [change for change in changes if not view.holds(*centre_of(change[0]))]
        self._changes = sorted(
            (change for change in unseen if change[0] in self._barriers),
            key=lambda change: (not change[1], math.dist(centre_of(change[0]), (view.x, view.y))),
        )
        self._since_s, self._chosen_for = time_s, None

    def showing(self, edges: EdgeSlots, time_s: float) -> list[Marker]:
        """For each colour, the nearest change beyond each edge. What opened comes first."""
        if time_s - self._since_s >= _SHOWN_S:
            return []
        if self._chosen_for != (area := edges.view.on_grid(_CHOICE_STEP)):
            self._chosen_for, self._chosen = area, self._choose(edges)
        return [
            Marker(*edges.take(cell), self._barriers[cell], opened) for cell, opened in self._chosen
        ]

    def _choose(self, edges: EdgeSlots) -> list[tuple[Cell, bool]]:
        chosen: dict[tuple[Colour, int], tuple[Cell, bool]] = {}
        for cell, opened in self._changes:
            if (side := edges.side_of(cell)) is not None:
                chosen.setdefault((self._barriers[cell], side), (cell, opened))
        return list(chosen.values())

    def draw(self, canvas: Canvas, edges: EdgeSlots, time_s: float) -> None:
        age_s = time_s - self._since_s
        size = ease_out_back(min(age_s, _SHOWN_S - age_s) / 0.25)
        for x, y, angle, colour, opened in self.showing(edges, time_s):
            scale = size * (0.88 + 0.04 * wave(time_s, 0.7) if opened else 0.7)
            canvas.sprite("hud/bubble", x, y, scale, angle=angle - 90)
            canvas.sprite(f"marker/{colour}", x, y, 1.1 * scale)
            canvas.sprite(
                "hud/tick" if opened else "hud/shut", x - 24 * scale, y + 26 * scale, 1.1 * size
            )


def draw_pointer(canvas: Canvas, picture: str, cell: Cell, edges: EdgeSlots, time_s: float) -> None:
    """Draws a bubble at the view's edge that points to a cell, unless the cell is in view."""
    if edges.side_of(cell) is not None:
        x, y, angle = edges.take(cell)
        scale = 0.82 + 0.04 * wave(time_s, 0.9)
        canvas.sprite("hud/bubble", x, y, scale, angle=angle - 90)
        canvas.sprite(picture, x, y, scale)


def _bubble_at(x: float, y: float) -> Rect:
    return Rect.around(x, y, _BUBBLE_SIZE, _BUBBLE_SIZE)
