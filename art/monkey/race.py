"""The flag and the finish line of a race."""

from collections.abc import Iterator

from art.build.declare import Picture
from art.vector.paint import Svg, fill
from art.vector.shapes import Box, Shape, ellipse, rectangle
from art.vector.toon import limb, toon


def _chequered(shape: Shape, box: Box, side: int) -> Svg:
    squares = "".join(
        rectangle(box.left + column * side, box.top + row * side, side, side)
        for column in range(round(box.width / side))
        for row in range(round(box.height / side))
        if (column + row) % 2
    )
    return toon(shape, "#fff6dc", 2, 2.2, fill(squares, "#20243c"))


def pictures() -> Iterator[Picture]:
    cloth = _chequered(
        "M0 -66Q14 -74 26 -66T52 -66V-32Q38 -24 26 -32T0 -32Z", Box(0, -78, 52, 52), 13
    )
    pole = limb("M0 0V-68", "#d8b878", 5) + toon(ellipse(0, -71, 5), "#ffcc38", 1, 1.6)
    yield Picture("race/flag", cloth + pole, Box(-12, -84, 72, 92))
    banner = _chequered("M-320 -26Q0 2 320 -26V22Q0 50 -320 22Z", Box(-320, -32, 640, 80), 20)
    yield Picture("race/finish", banner, Box(-324, -32, 648, 76), density=1.3)
