"""Boxes, and the curves that make motion look alive."""

import math
from typing import NamedTuple

Point = tuple[float, float]

_new = tuple.__new__
"""Makes a named tuple in half the time that its own constructor takes."""


class Rect(NamedTuple):
    """A rectangle with its sides along the axes. Y grows downward."""

    left: float = 0
    top: float = 0
    width: float = 0
    height: float = 0

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Rect":
        """A rectangle of this size with its centre at (x, y)."""
        return _new(cls, (x - width / 2, y - height / 2, width, height))

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre_x(self) -> float:
        return self.left + self.width / 2

    @property
    def centre_y(self) -> float:
        return self.top + self.height / 2

    @property
    def x(self) -> float:
        """Short for `centre_x`. In pygame and SDL, `x` is the left edge."""
        return self.left + self.width / 2

    @property
    def y(self) -> float:
        """Short for `centre_y`."""
        return self.top + self.height / 2

    def holds(self, x: float, y: float) -> bool:
        """Whether the point is inside. The right and bottom edges are outside."""
        left, top, width, height = self
        return left <= x < left + width and top <= y < top + height

    def moved(self, x: float, y: float) -> "Rect":
        left, top, width, height = self
        return _new(Rect, (left + x, top + y, width, height))

    def grown(self, x: float, y: float | None = None) -> "Rect":
        """Larger by this much on every side; negative shrinks."""
        y = x if y is None else y
        left, top, width, height = self
        return _new(Rect, (left - x, top - y, width + 2 * x, height + 2 * y))

    def on_grid(self, step: float) -> "Rect":
        """A larger rectangle that holds this one, and changes only as this moves by a step."""
        left, top, width, height = self
        across, down = (width // step + 2) * step, (height // step + 2) * step
        return _new(Rect, (left // step * step, top // step * step, across, down))


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return low if value < low else high if value > high else value


def lerp(start: float, end: float, fraction: float) -> float:
    """The value that lies this fraction of the way from `start` to `end`."""
    return start + (end - start) * fraction


def damp(value: float, target: float, half_life_s: float, elapsed_s: float) -> float:
    """The value moved toward a target, halving the gap each half-life at any frame rate."""
    return target + (value - target) * math.pow(0.5, elapsed_s / half_life_s)


def ease_out(fraction: float) -> float:
    """A curve from 0 to 1 that starts fast and slows to a stop."""
    return 1 - (1 - clamp(fraction)) ** 3


def ease_in_out(fraction: float) -> float:
    """A curve from 0 to 1 that is slow at both ends (smoothstep)."""
    fraction = clamp(fraction)
    return fraction * fraction * (3 - 2 * fraction)


def ease_out_back(fraction: float) -> float:
    """A curve from 0 to 1 that overshoots a little, for things that pop into view."""
    rest = clamp(fraction) - 1
    return 1 + rest * rest * (2.7 * rest + 1.7)


def wave(time_s: float, period_s: float) -> float:
    """A sine wave between -1 and 1."""
    return math.sin(time_s * math.tau / period_s)


def degrees_of(x: float, y: float) -> float:
    """The direction of a vector, in degrees clockwise from the right."""
    return math.degrees(math.atan2(y, x))
