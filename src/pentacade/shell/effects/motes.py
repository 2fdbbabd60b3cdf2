"""Specks in the air without end: dust, fireflies, stars."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from pentacade.shell.draw.canvas import WHITE, Canvas
from pentacade.shell.draw.geometry import Point, Rect

_STEP_X, _STEP_Y = 0.7548777, 0.5698403
"""Multiples of these, less their whole parts, spread evenly over a square."""


class Motes(NamedTuple):
    """A sheet of specks that moves as one and repeats in every direction, at the cost of one.

    A few sheets, each at its own speed, look like specks that move by themselves.
    """

    sprite: str
    numbers: range
    """Each number has a place of its own, so give sheets ranges that share none."""
    scale: float = 1
    tint: int = WHITE

    def draw(self, canvas: Canvas, box: Rect, x: float, y: float, alpha: float = 1) -> None:
        """Cover the box with the sheet moved by (x, y). Specks fall outside the box too."""
        left, top, width, height = box
        x, y = left + x % width, top + y % height
        canvas.layer(_draw_sheet, self, width, height, x=x, y=y, alpha=alpha)

    def places(self, width: float, height: float) -> Iterator[Point]:
        """The specks of the four copies of a sheet that meet at its top left corner."""
        for number in self.numbers:
            x, y = width * ((number + 1) * _STEP_X % 1), height * ((number + 1) * _STEP_Y % 1)
            yield from product((x - width, x), (y - height, y))


def _draw_sheet(canvas: Canvas, motes: Motes, width: float, height: float) -> None:
    for x, y in motes.places(width, height):
        canvas.sprite(motes.sprite, x, y, motes.scale, tint=motes.tint)
