"""Bubbles at the edge of the view that point to what has changed beyond it."""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from pentacade.games.bread.rules.layout import Colour
from pentacade.games.bread.view.look import TILE_SIZE, centre_of
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect, limit, overshoot, wave
from pentacade.sim.input import Cell

_SHOWN_S = 4.5
_MARGIN, _UNDER_THE_HUD = 62, 100
_LEAST_GAP = 84


class Marker(NamedTuple):
    x: float
    y: float
    angle: float
    colour: Colour
    opened: bool


class EdgeMarkers:
    def __init__(self, barriers: Mapping[Cell, Colour]) -> None:
        self._barriers = barriers
        self._changes: list[tuple[Cell, bool]] = []
        self._since_s = 0.0

    def announce(self, changes: Iterable[tuple[Cell, bool]], view: Rect, time_s: float) -> None:
        """Takes the barriers that a button changed, and whether each opened."""
        unseen = [change for change in changes if not view.holds(*centre_of(change[0]))]
        self._changes = sorted(
            (change for change in unseen if change[0] in self._barriers),
            key=lambda change: (not change[1], math.dist(centre_of(change[0]), (view.x, view.y))),
        )
        self._since_s = time_s

    def showing(self, view: Rect, box: Rect, time_s: float) -> list[Marker]:
        """For each colour, the nearest change beyond each edge. What opened comes first."""
        markers: dict[tuple[Colour, int], Marker] = {}
        for cell, opened in self._changes if time_s - self._since_s < _SHOWN_S else ():
            if spot := at_edge(*centre_of(cell), view, box):
                marker = Marker(*spot, self._barriers[cell], opened)
                edge = marker.colour, round(marker.angle / 90) % 4
                if edge not in markers:
                    markers[edge] = _clear_of(list(markers.values()), marker, box)
        return list(markers.values())

    def draw(self, canvas: Canvas, view: Rect, box: Rect, time_s: float) -> None:
        age_s = time_s - self._since_s
        size = overshoot(min(age_s, _SHOWN_S - age_s) / 0.25)
        for x, y, angle, colour, opened in self.showing(view, box, time_s):
            scale = size * (0.88 + 0.04 * wave(time_s, 0.7) if opened else 0.7)
            canvas.sprite("hud/bubble", x, y, scale, angle=angle - 90)
            canvas.sprite(f"marker/{colour}", x, y, 1.1 * scale)
            canvas.sprite(
                "hud/tick" if opened else "hud/shut", x - 24 * scale, y + 26 * scale, 1.1 * size
            )


def draw_pointer(
    canvas: Canvas, picture: str, cell: Cell, view: Rect, box: Rect, time_s: float
) -> None:
    """To the lit oven, or from beside a cold one to what it still needs."""
    if spot := at_edge(*centre_of(cell), view.grown(TILE_SIZE), box):
        x, y, angle = spot
        scale = 0.82 + 0.04 * wave(time_s, 0.9)
        canvas.sprite("hud/bubble", x, y, scale, angle=angle - 90)
        canvas.sprite(picture, x, y, scale)


def at_edge(x: float, y: float, view: Rect, box: Rect) -> tuple[float, float, float] | None:
    """Where in the box to point at a place, and at what angle. None if the place is in view."""
    if view.holds(x, y):
        return None
    x = box.x + (x - view.x) * box.width / view.width
    y = box.y + (y - view.y) * box.height / view.height
    inner = _inner(box)
    edge_x, edge_y = limit(x, inner.left, inner.right), limit(y, inner.top, inner.bottom)
    return edge_x, edge_y, math.degrees(math.atan2(y - edge_y, x - edge_x))


def _clear_of(others: list[Marker], marker: Marker, box: Rect) -> Marker:
    """Slides a marker along its edge, towards the middle, until it covers no other."""
    on_a_side = marker.x in (_inner(box).left, _inner(box).right)
    step_x = 0 if on_a_side else math.copysign(_LEAST_GAP / 4, box.x - marker.x)
    step_y = math.copysign(_LEAST_GAP / 4, box.y - marker.y) if on_a_side else 0
    while any(math.dist(other[:2], marker[:2]) < _LEAST_GAP for other in others):
        marker = marker._replace(x=marker.x + step_x, y=marker.y + step_y)
    return marker


def _inner(box: Rect) -> Rect:
    inner = box.grown(-_MARGIN)
    return inner._replace(top=inner.top + _UNDER_THE_HUD, height=inner.height - _UNDER_THE_HUD)
