"""Vectors and directions in whole numbers, which come out the same on every platform."""

from math import isqrt
from typing import NamedTuple

from pentacade.sim.units import divide

ONE = 1 << 14
"""The length of a direction."""

_new = tuple.__new__
"""Makes a named tuple in half the time that its own constructor takes."""

# The sine of each degree from 0 to 90. `math.sin` differs between CPython and Pyodide.
_SINES = (
    0, 286, 572, 857, 1143, 1428, 1713, 1997, 2280, 2563, 2845, 3126, 3406, 3686, 3964, 4240,
    4516, 4790, 5063, 5334, 5604, 5872, 6138, 6402, 6664, 6924, 7182, 7438, 7692, 7943, 8192,
    8438, 8682, 8923, 9162, 9397, 9630, 9860, 10087, 10311, 10531, 10749, 10963, 11174, 11381,
    11585, 11786, 11982, 12176, 12365, 12551, 12733, 12911, 13085, 13255, 13421, 13583, 13741,
    13894, 14044, 14189, 14330, 14466, 14598, 14726, 14849, 14968, 15082, 15191, 15296, 15396,
    15491, 15582, 15668, 15749, 15826, 15897, 15964, 16026, 16083, 16135, 16182, 16225, 16262,
    16294, 16322, 16344, 16362, 16374, 16382, 16384,
)  # fmt: skip


class Vector(NamedTuple):
    """A pair of whole numbers. `y` runs down the screen, so a positive turn is clockwise."""

    x: int = 0
    y: int = 0

    def plus(self, other: "Vector") -> "Vector":
        return _new(Vector, (self.x + other.x, self.y + other.y))

    def minus(self, other: "Vector") -> "Vector":
        return _new(Vector, (self.x - other.x, self.y - other.y))

    def scaled(self, times: int, over: int = 1) -> "Vector":
        return _new(Vector, (divide(self.x * times, over), divide(self.y * times, over)))

    def dot(self, other: "Vector") -> int:
        return self.x * other.x + self.y * other.y

    def cross(self, other: "Vector") -> int:
        """The cross product, which is positive if the other lies clockwise of this one."""
        return self.x * other.y - self.y * other.x

    @property
    def length(self) -> int:
        return isqrt(self.x * self.x + self.y * self.y)

    def distance_to(self, other: "Vector") -> int:
        across, down = self.x - other.x, self.y - other.y
        return isqrt(across * across + down * down)

    def resized(self, length: int) -> "Vector":
        """This vector at another length. One of no length has no direction, and points right."""
        fine_length = isqrt((self.x * self.x + self.y * self.y) * ONE * ONE)
        return self.scaled(length * ONE, fine_length) if fine_length else Vector(length, 0)

    def turned(self, degrees: int) -> "Vector":
        cosine, sine = direction(degrees)
        x, y = self.x * cosine - self.y * sine, self.x * sine + self.y * cosine
        return Vector(divide(x, ONE), divide(y, ONE))


def direction(degrees: int) -> Vector:
    """The vector of length ONE at an angle: 0 is to the right and 90 is down."""
    return Vector(_sine(degrees + 90), _sine(degrees))


def _sine(degrees: int) -> int:
    half_turns, rest = divmod(degrees, 180)
    sine = _SINES[min(rest, 180 - rest)]
    return -sine if half_turns % 2 else sine
