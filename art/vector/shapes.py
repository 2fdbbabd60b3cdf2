"""Outlines, as SVG path data. Add two together to get one shape of two parts."""

import math
from collections.abc import Sequence
from typing import NamedTuple, Self

Shape = str
Point = tuple[float, float]

HEART: Shape = "M0 13C-22 -1 -14 -18 -4 -13Q-1 -11 0 -8Q1 -11 4 -13C14 -18 22 -1 0 13Z"
TWINKLE: Shape = "M0 -10Q1 -1 10 0Q1 1 0 10Q-1 1 -10 0Q-1 -1 0 -10Z"


class Box(NamedTuple):
    """A rectangle placed round a drawing's origin."""

    left: float
    top: float
    width: float
    height: float

    @classmethod
    def centred(cls, width: float, height: float | None = None) -> Self:
        height = width if height is None else height
        return cls(-width / 2, -height / 2, width, height)

    def grown(self, margin: float) -> "Box":
        left, top, width, height = self
        return Box(left - margin, top - margin, width + 2 * margin, height + 2 * margin)


def number(value: float) -> str:
    """A number for SVG. It is rounded, so that the last bit of a sine cannot change a picture."""
    return f"{round(value, 3) + 0.0:.10g}"


def numbers(*values: float) -> str:
    return " ".join(map(number, values))


def polar(radius: float, degrees: float) -> Point:
    """The point at a distance and an angle. 0 degrees is to the right and 90 is down."""
    angle = math.radians(degrees)
    return radius * math.cos(angle), radius * math.sin(angle)


def ellipse(x: float, y: float, radius: float, radius_y: float | None = None) -> Shape:
    half = f"a{numbers(radius, radius if radius_y is None else radius_y)} 0 1 1 "
    return f"M{numbers(x - radius, y)}{half}{number(2 * radius)} 0{half}{number(-2 * radius)} 0Z"


def rectangle(left: float, top: float, width: float, height: float, radius: float = 0) -> Shape:
    radius = min(radius, width / 2, height / 2)
    across, down = width - 2 * radius, height - 2 * radius
    corner = f"a{numbers(radius, radius)} 0 0 1 "
    return (
        f"M{numbers(left + radius, top)}"
        f"h{number(across)}{corner}{numbers(radius, radius)}"
        f"v{number(down)}{corner}{numbers(-radius, radius)}"
        f"h{number(-across)}{corner}{numbers(-radius, -radius)}"
        f"v{number(-down)}{corner}{numbers(radius, -radius)}Z"
    )


def polyline(points: Sequence[Point]) -> Shape:
    return "M" + "L".join(numbers(*point) for point in points)


def polygon(points: Sequence[Point]) -> Shape:
    return polyline(points) + "Z"


def rounded_polygon(points: Sequence[Point], rounding: float) -> Shape:
    """Each corner becomes a curve that takes up `rounding` (at most 0.5) of both its sides."""

    def towards(corner: Point, other: Point) -> str:
        return numbers(*(a + (b - a) * rounding for a, b in zip(corner, other, strict=True)))

    curves = (
        f"{towards(corner, points[index - 1])}"
        f"Q{numbers(*corner)} {towards(corner, points[(index + 1) % len(points)])}"
        for index, corner in enumerate(points)
    )
    return "M" + "L".join(curves) + "Z"


def blob(points: Sequence[Point]) -> Shape:
    """A smooth closed curve through the midpoints of a polygon's sides."""
    return rounded_polygon(points, 0.5)


def corners(radius: float, count: int) -> list[Point]:
    """The corners of a regular polygon, clockwise from the top."""
    return [polar(radius, index * 360 / count - 90) for index in range(count)]


def star(outer: float, inner: float, tips: int, rounding: float = 0) -> Shape:
    radii = [outer, inner] * tips
    points = [polar(radius, index * 180 / tips - 90) for index, radius in enumerate(radii)]
    return rounded_polygon(points, rounding)


def arc(radius: float, start_degrees: float, end_degrees: float) -> Shape:
    """An arc clockwise round the origin, of less than a whole turn."""
    is_long = end_degrees - start_degrees > 180
    return (
        f"M{numbers(*polar(radius, start_degrees))}"
        f"A{numbers(radius, radius)} 0 {is_long:d} 1 {numbers(*polar(radius, end_degrees))}"
    )
