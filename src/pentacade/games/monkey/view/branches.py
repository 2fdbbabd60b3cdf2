"""Branches on screen: they dip under the monkey, and the snapped ones fall in two."""

import math
from typing import NamedTuple

from pentacade.games.monkey.rules.field import PIXEL
from pentacade.games.monkey.rules.things import Branch, Wood
from pentacade.games.monkey.view.look import MIDDLE_X, on_canvas, x_between_ticks
from pentacade.shell.draw.canvas import Canvas

_DIP_S, _DIP = 0.5, 15
_FALL_S = 1.1
_BOUGH_REACH, _BOUGH_RISE = 240, 110
_BOUGH_FROM = 96
"""A branch nearer than this to the trunk's middle grows straight out of its face."""
_ROTOR_FRAMES_PER_S = 24


class _Snapped(NamedTuple):
    x: float
    y: float
    width_px: int
    at_s: float


class Branches:
    """Draws the tree's branches, and animates those that were bounced on or snapped."""

    def __init__(self) -> None:
        self._time_s = 0.0
        self._bounced_s: dict[int, float] = {}
        self._snapped: list[_Snapped] = []
        self._sorted_for: object = None
        self._still: tuple[Branch, ...] = ()
        self._stirring: list[Branch] = []
        """Those that move or are dipping."""

    def bounce(self, branch_id: int) -> None:
        self._bounced_s[branch_id] = self._time_s

    def snap(self, x: float, y: float, width_px: int) -> None:
        self._snapped.append(_Snapped(x, y, width_px, self._time_s))

    def update(self, elapsed_s: float) -> None:
        self._time_s = now_s = self._time_s + elapsed_s
        if self._bounced_s and now_s - min(self._bounced_s.values()) >= _DIP_S:
            self._bounced_s = {
                id_: at_s for id_, at_s in self._bounced_s.items() if now_s - at_s < _DIP_S
            }
        while self._snapped and now_s - self._snapped[0].at_s >= _FALL_S:
            del self._snapped[0]

    def show(self, branches: list[Branch]) -> None:
        """Takes the branches that the next two calls draw."""
        if self._sorted_for != (branches, self._bounced_s.keys()):
            self._sorted_for = branches, set(self._bounced_s)
            fixed = (each for each in branches if each.wood is not Wood.MOVING)
            self._still = tuple(each for each in fixed if each.id not in self._bounced_s)
            self._stirring = [each for each in branches if each not in self._still]

    def draw_boughs(self, canvas: Canvas) -> None:
        """Draws the boughs that join steady branches to the trunk. They go behind it."""
        canvas.layer(_draw_still_boughs, self._still)
        for branch in self._stirring:
            if branch.wood is Wood.STEADY:
                _draw_bough(canvas, branch, self._dip(branch))

    def draw(self, canvas: Canvas, ticks: int, blend: float) -> None:
        canvas.layer(_draw_still, self._still)
        frame = int(self._time_s * _ROTOR_FRAMES_PER_S) % 3
        for branch in self._stirring:
            y = self._dip(branch) - branch.y / PIXEL
            if branch.wood is Wood.STEADY:
                _draw_steady(canvas, branch, y)
            elif branch.wood is Wood.MOVING:
                name = f"branch/moving/{2 * branch.half_width // PIXEL}-{frame}"
                canvas.sprite(name, x_between_ticks(branch, ticks, blend), y)
        for each in self._snapped:
            _draw_halves(canvas, each.x, each.y, each.width_px, self._time_s - each.at_s)

    def _dip(self, branch: Branch) -> float:
        if branch.id not in self._bounced_s:
            return 0
        fraction = (self._time_s - self._bounced_s[branch.id]) / _DIP_S
        return _DIP * math.sin(0.7 + fraction * 4 * math.pi) * (1 - fraction) ** 2


def _draw_still_boughs(canvas: Canvas, branches: tuple[Branch, ...]) -> None:
    for branch in branches:
        if branch.wood is Wood.STEADY:
            _draw_bough(canvas, branch, 0)


def _draw_still(canvas: Canvas, branches: tuple[Branch, ...]) -> None:
    for branch in branches:
        x, y = on_canvas(branch.x, branch.y)
        if branch.wood is Wood.STEADY:
            _draw_steady(canvas, branch, y)
        elif branch.wood is Wood.SNAPPING:
            _draw_halves(canvas, x, y, 2 * branch.half_width // PIXEL, 0)


def _draw_bough(canvas: Canvas, branch: Branch, dip: float) -> None:
    out = branch.x / PIXEL - MIDDLE_X
    if abs(out) > _BOUGH_FROM:
        rise = 20 + abs(out) * 0.36
        y, stretch = -branch.y / PIXEL + 16 + rise, (rise - dip) / _BOUGH_RISE
        canvas.sprite("tree/bough", MIDDLE_X, y, stretch_x=out / _BOUGH_REACH, stretch_y=stretch)


def _draw_steady(canvas: Canvas, branch: Branch, y: float) -> None:
    name = f"branch/steady/{2 * branch.half_width // PIXEL}"
    canvas.sprite(name, branch.x / PIXEL, y, stretch_x=1 if branch.id % 2 else -1)


def _draw_halves(canvas: Canvas, x: float, y: float, width_px: int, falling_s: float) -> None:
    y += (160 + 900 * falling_s) * falling_s
    for side, name in (-1, "left"), (1, "right"):
        at_x, angle = x + side * 70 * falling_s, -side * 150 * falling_s
        canvas.sprite(f"branch/snapping/{width_px}/{name}", at_x, y, angle=angle)
