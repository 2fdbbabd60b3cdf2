"""Boxes, and the curves that make motion look alive."""

import math
from typing import NamedTuple

Point = tuple[float, float]


class Rect(NamedTuple):
    left: float = 0
    top: float = 0
    width: float = 0
    height: float = 0

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Rect":
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def x(self) -> float:
        """The centre."""
        return self.left + self.width / 2

    @property
    def y(self) -> float:
        return self.top + self.height / 2

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom

    def moved(self, x: float, y: float) -> "Rect":
        return Rect(self.left + x, self.top + y, self.width, self.height)

    def grown(self, x: float, y: float | None = None) -> "Rect":
        """Larger by this much on every side; negative shrinks."""
        y = x if y is None else y
        return Rect(self.left - x, self.top - y, self.width + 2 * x, self.height + 2 * y)


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return low if value < low else high if value > high else value


def lerp(start: float, end: float, fraction: float) -> float:
    return start + (end - start) * fraction


def damp(value: float, target: float, half_life_s: float, elapsed_s: float) -> float:
    """Close in on a target at the same pace whatever the frame rate."""
    return lerp(target, value, math.pow(0.5, elapsed_s / half_life_s))


def ease_out(fraction: float) -> float:
    return 1 - (1 - clamp(fraction)) ** 3


def ease_in_out(fraction: float) -> float:
    fraction = clamp(fraction)
    return fraction * fraction * (3 - 2 * fraction)


def ease_out_back(fraction: float) -> float:
    """From 0 to 1, a little past it on the way: for things that pop into view."""
    rest = clamp(fraction) - 1
    return 1 + rest * rest * (2.7 * rest + 1.7)


def wave(time_s: float, period_s: float) -> float:
    """Sways between -1 and 1."""
    return math.sin(time_s * math.tau / period_s)


def degrees_of(x: float, y: float) -> float:
    """Which way that points, clockwise from the right."""
    return math.degrees(math.atan2(y, x))
