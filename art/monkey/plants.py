"""Leaves, fronds and vines, from which the tree, the scenery and the menus are all grown."""

import math

from art.monkey.palette import LEAF_INK
from art.vector.colour import Colour, shade, tint
from art.vector.paint import Svg, fill, place, stroke
from art.vector.shapes import numbers
from art.vector.toon import toon


def leaf(
    x: float, y: float, length: float, degrees: float, colour: Colour, ink: float = 1.6
) -> Svg:
    """From its stalk at (x, y). Scenery has no ink."""
    shape = (
        f"M0 0C{numbers(*(length * k for k in (0.15, -0.36, 0.7, -0.3, 1, 0)))}"
        f"C{numbers(*(length * k for k in (0.7, 0.24, 0.2, 0.32, 0, 0)))}Z"
    )
    rib = f"M0 0Q{numbers(length * 0.5, length * -0.06, length * 0.85, 0)}"
    if ink:
        blade = toon(shape, colour, length / 14, ink, stroke(rib, shade(colour, 1), 1.3), LEAF_INK)
    else:
        lit = place(fill(shape, tint(colour, 0.1)), -1, -1.5)
        blade = lit + fill(shape, colour) + stroke(rib, shade(colour, 0.6), 1 + length / 70)
    return place(blade, x, y, degrees=degrees)


def frond(x: float, y: float, length: float, degrees: float, colour: Colour) -> Svg:
    drawing = stroke(f"M0 0Q{numbers(length / 2, -length / 5, length, 0)}", colour, 4)
    for step in range(1, 15):
        along = step / 15
        size = length * 0.3 * math.sin(math.pi * (along * 0.85 + 0.1))
        blade = f"M0 0Q{numbers(size / 2, -size / 5, size, 0)}Q{numbers(size / 2, size / 6)} 0 0Z"
        for side, tone in (1, colour), (-1, tint(colour, 0.04)):
            turn = side * (70 - 40 * along) + (along - 0.5) * 40
            rise = -length * 0.4 * along * (1 - along)
            drawing += place(fill(blade, tone), length * along, rise, degrees=turn)
    return place(drawing, x, y, degrees=degrees)


def palm(x: float, y: float, size: float, colour: Colour) -> Svg:
    """With its crown at (x, y)."""
    stem = stroke(
        f"M{numbers(size / 4, size * 4)}Q{numbers(size / 4, size)} 0 0", colour, size / 11
    )
    half = "".join(frond(0, 0, size, degrees, colour) for degrees in (-55, -12, 30))
    return place(stem + half + place(half, scale_x=-1), x, y)


def vine(x: float, y: float, length: int, colour: Colour) -> Svg:
    stem = stroke(f"M0 0q{numbers(18, length / 2, 0, length)}", shade(colour), 4)
    leaves = "".join(
        leaf(36 * down / length * (1 - down / length), down, 34, 50 + 80 * (count % 2), colour, 0)
        for count, down in enumerate(range(20, length + 1, 32))
    )
    return place(stem + leaves, x, y)
