"""Boxes for a game's state."""

from dataclasses import dataclass
from typing import TypeVar

N = TypeVar("N", int, float)


def clamp(value: N, low: N, high: N) -> N:
    """The value, or the nearer limit if it lies outside them."""
    return low if value < low else high if value > high else value


@dataclass(slots=True)
class Rect:
    """A box with its sides along the axes. Y grows downward. Setting an edge moves the box."""

    left: float
    top: float
    width: float
    height: float

    @classmethod
    def around(cls, centre_x: float, centre_y: float, width: float, height: float) -> "Rect":
        """A box of this size with this centre."""
        return cls(centre_x - width / 2, centre_y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.left + self.width

    @right.setter
    def right(self, x: float) -> None:
        self.left = x - self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @bottom.setter
    def bottom(self, y: float) -> None:
        self.top = y - self.height

    @property
    def centre_x(self) -> float:
        return self.left + self.width / 2

    @centre_x.setter
    def centre_x(self, x: float) -> None:
        self.left = x - self.width / 2

    @property
    def centre_y(self) -> float:
        return self.top + self.height / 2

    @centre_y.setter
    def centre_y(self, y: float) -> None:
        self.top = y - self.height / 2

    def contains(self, x: float, y: float) -> bool:
        """Whether a point is inside. The right and bottom edges are outside."""
        return self.left <= x < self.right and self.top <= y < self.bottom

    def overlaps(self, other: "Rect") -> bool:
        """Whether two boxes share some area. Edges that only meet do not."""
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )
