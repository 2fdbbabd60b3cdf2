"""Branches on screen: they dip under the monkey, and the snapped ones fall in two."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pentacade.games.monkey.rules.field import PIXEL
from pentacade.games.monkey.rules.things import Branch, Wood
from pentacade.games.monkey.view.look import MIDDLE_X, x_between_ticks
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
        self._sorted: tuple[tuple[Branch, ...], list[Branch]] = (), []

    def bounce(self, branch_id: int) -> None:
        self._bounced_s[branch_id] = self._time_s

    def snap(self, x: float, y: float, width_px: int) -> None:
        self._snapped.append(_Snapped(x, y, width_px, self._time_s))

    def update(self, elapsed_s: float) -> None:
        self._time_s = now_s = self._time_s + elapsed_s
        self._bounced_s = {id_: at for id_, at in self._bounced_s.items() if now_s - at < _DIP_S}
        self._snapped = [each for each in self._snapped if now_s - each.at_s < _FALL_S]

    def draw_boughs(self, canvas: Canvas, branches: Sequence[Branch]) -> None:
        """Draws the boughs that join steady branches to the trunk. They go behind it."""
        still, others = self._sort(branches)
        canvas.layer(_draw_still_boughs, still)
        for branch in others:
            if branch.wood is Wood.STEADY:
                _draw_bough(canvas, branch, self._dip(branch))

    def draw(self, canvas: Canvas, branches: Sequence[Branch], ticks: int, blend: float) -> None:
        still, others = self._sort(branches)
        canvas.layer(_draw_still, still)
        for branch in others:
            x = x_between_ticks(branch, ticks, blend)
            y, width = self._dip(branch) - branch.y / PIXEL, 2 * branch.half_width // PIXEL
            if branch.wood is Wood.STEADY:
                _draw_steady(canvas, branch, y)
            elif branch.wood is Wood.MOVING:
                frame = int(self._time_s * _ROTOR_FRAMES_PER_S) % 3
                canvas.sprite(f"branch/moving/{width}-{frame}", x, y)
            elif branch.wood is Wood.SNAPPING:
                _draw_halves(canvas, x, y, width, 0)
        for each in self._snapped:
            _draw_halves(canvas, each.x, each.y, each.width_px, self._time_s - each.at_s)

    def _sort(self, branches: Sequence[Branch]) -> tuple[tuple[Branch, ...], list[Branch]]:
        """The steady branches that are not dipping, and the others."""
        if self._sorted_for != (branches, self._bounced_s.keys()):
            self._sorted_for = list(branches), set(self._bounced_s)
            steady = (each for each in branches if each.wood is Wood.STEADY)
            still = tuple(each for each in steady if each.id not in self._bounced_s)
            self._sorted = still, [each for each in branches if each not in still]
        return self._sorted

    def _dip(self, branch: Branch) -> float:
        if branch.id not in self._bounced_s:
            return 0
        fraction = (self._time_s - self._bounced_s[branch.id]) / _DIP_S
        return _DIP * math.sin(0.7 + fraction * 4 * math.pi) * (1 - fraction) ** 2


def _draw_still_boughs(canvas: Canvas, branches: tuple[Branch, ...]) -> None:
    for branch in branches:
        _draw_bough(canvas, branch, 0)


def _draw_still(canvas: Canvas, branches: tuple[Branch, ...]) -> None:
    for branch in branches:
        _draw_steady(canvas, branch, -branch.y / PIXEL)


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
