"""White particles for any game to tint, and the pictures that cover a whole screen."""

from collections.abc import Iterator

from art.build.declare import Picture
from art.shell.palette import GROUND, WHITE, WHITE_IN_SHADE
from art.vector.light import glow, twinkle, vignette
from art.vector.paint import Svg, clip, erase, fill, linear, place, radial
from art.vector.shapes import (
    Box,
    Shape,
    corners,
    ellipse,
    polygon,
    rectangle,
    rounded_polygon,
    star,
)

SMALL = Box.centred(40)
LARGE = Box.centred(128)
IRIS = Box.centred(512)
IRIS_HOLE_RADIUS = 260  # to the pentagon's corners before they are rounded off


def pictures() -> Iterator[Picture]:
    yield Picture("fx/dot", fill(ellipse(0, 0, 16), radial((WHITE, 1, 0.8), (WHITE, 0))), SMALL)
    yield Picture("fx/glow", glow(0, 0, 64, WHITE, 1), LARGE)
    yield Picture("fx/spark", glow(0, 0, 13, WHITE, 0.8) + twinkle(0, 0, 18), SMALL)
    yield Picture("fx/star", _shaded(star(18, 8.8, 5, 0.2), 2), SMALL)
    yield Picture("fx/puff", _puff(), SMALL)
    yield Picture("fx/ring", _ring(), LARGE)
    yield Picture("fx/shard", _shard(), SMALL)
    yield Picture("fx/confetti", _confetti(), SMALL)

    hole = fill(rounded_polygon(corners(IRIS_HOLE_RADIUS, 5), 0.16), "#000")
    yield Picture("fx/iris", erase(fill(rectangle(*IRIS), GROUND), hole), IRIS, density=2)
    yield Picture("fx/vignette", vignette(LARGE, GROUND, 1), LARGE, trim=False)
    fade = Box.centred(20, 160)
    yield Picture("fx/fade", fill(rectangle(*fade), linear((WHITE, 0), WHITE)), fade, trim=False)


def _shaded(shape: Shape, depth: float) -> Svg:
    return fill(shape, WHITE_IN_SHADE) + clip(
        shape, place(fill(shape, WHITE), -depth * 0.8, -depth)
    )


def _puff() -> Svg:
    billows = ((-2, -6, 10), (8, -3, 8.5), (-9, 2, 8), (6, 6, 9), (-3, 8, 8))
    return _shaded("".join(ellipse(*billow) for billow in billows), 2.6)


def _ring() -> Svg:
    """Sharp outside and trailing off inside, as a spreading wave is."""
    wave = radial(
        (WHITE, 0, 0.6), (WHITE, 0.25, 0.85), (WHITE, 1, 0.9), (WHITE, 1, 0.97), (WHITE, 0)
    )
    return fill(ellipse(0, 0, 64), wave)


def _shard() -> Svg:
    tip, ridge, foot = (3, -16), (2, 3), (-3, 16)
    return (
        fill(polygon([tip, (11, 4), foot, (-10, -2)]), WHITE_IN_SHADE)
        + fill(polygon([ridge, foot, (-10, -2)]), "#ebe6f4")
        + fill(polygon([tip, ridge, (-10, -2)]), WHITE)
    )


def _confetti() -> Svg:
    curl = "M-15 -3Q-8 -10 0 -6T15 -8V3Q8 10 0 6T-15 8Z"
    return fill(curl, linear(WHITE, WHITE, WHITE_IN_SHADE, WHITE, x=1, y=0))
