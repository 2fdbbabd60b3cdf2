"""Asteroids of every kind, and the tails that they trail to the left."""

import math
from random import Random
from typing import NamedTuple

from art.vector.colour import Colour, mix, shade, tint
from art.vector.light import blur, twinkle
from art.vector.paint import Svg, clip, fill, linear, place, radial, stroke
from art.vector.shapes import Point, ellipse, polar, polygon, polyline

RADIUS = 40
"""Everything here is drawn at this size, and scaled to the asteroid in play."""

_DEEP, _OUTLINE = "#2c1c48", "#140a24"
_CRATERS = ((0, 0.36, 0.25), (125, 0.44, 0.17), (215, 0.4, 0.12), (290, 0.6, 0.09), (65, 0.7, 0.08))


class Fire(NamedTuple):
    """From the hottest part of a tail to the coolest."""

    core: Colour
    inner: Colour
    outer: Colour
    fringe: Colour


FIRES = {
    "orange": Fire("#fffbe0", "#ffc040", "#ff7a30", "#f0386c"),
    "gold": Fire("#ffffff", "#fff080", "#ffc428", "#ff7a30"),
    "plasma": Fire("#fff4ff", "#ffa0f0", "#e850f0", "#7a40f0"),
    "frost": Fire("#ffffff", "#f4ecff", "#c8b8ff", "#8878e8"),
}


def rock(colour: Colour, seed: int, sides: int = 13, marks: Svg | None = None) -> Svg:
    """`marks` takes the place of the molten cracks that run in from the rim."""
    chance = Random(seed)
    rim = [
        polar(RADIUS * chance.uniform(0.92, 1.07), (side + chance.uniform(-0.3, 0.3)) * 360 / sides)
        for side in range(sides)
    ]
    shape, turn = polygon(rim), chance.uniform(0, 360)
    craters = "".join(
        _crater(colour, *polar(RADIUS * out, angle + turn), RADIUS * size)
        for angle, out, size in _CRATERS
    )
    grit = "".join(
        ellipse(*polar(chance.uniform(4, 36), chance.uniform(0, 360)), chance.uniform(0.5, 1.3))
        for _ in range(26)
    )
    if marks is None:
        marks = "".join(_crack(chance, turn + angle, 0.56, 1.8) for angle in (40, 170, 255))
    dusk = fill(shape, radial(("#1c1040", 0, 0.45), ("#1c1040", 0.5), x=0.35, y=0.32, radius=0.8))
    surface = _facets(colour, rim, chance) + craters + fill(grit, _DEEP, 0.35) + dusk + marks
    return stroke(shape, _OUTLINE, 4.6) + clip(shape, surface)


def splitter(strain: int) -> Svg:
    """Two halves on a molten seam, which gapes wider with each bounce."""
    seam = polyline([(3, -44), (-6, -26), (6, -12), (-5, 3), (7, 17), (-4, 29), (2, 44)])
    width = 3 + 3.2 * strain
    chance = Random(3)
    forks = "".join(
        _crack(chance, angle, 0.2, 1.2 + strain) for angle in (10, 195, 150)[: strain + 1]
    )
    lava = (
        blur(stroke(seam, "#ff3818", width * 2.6), 3, margin_percent=200)
        + stroke(seam, "#ff8a28", width * 1.4)
        + stroke(seam, "#fff4b0", width * 0.7)
    )
    return rock("#5c4460", 21, 11, forks + lava)


def fragment() -> Svg:
    scar = stroke("M-42 -22L-26 -10L-34 4L-22 20L-30 38", "#ff7a28", 14)
    return rock("#6c4c64", 8, 7, scar + stroke("M-44 -22L-30 -10L-38 4L-26 20", "#fff4b0", 7))


def giant() -> Svg:
    chance = Random(12)
    pocks = "".join(
        _crater("#94808c", *polar(chance.uniform(22, 34), angle), chance.uniform(1.6, 3.4))
        for angle in range(10, 360, 33)
    )
    cracks = "".join(_crack(chance, angle, 0.5, 0.9) for angle in range(0, 360, 62))
    return rock("#94808c", 30, 21, pocks + cracks)


def comet() -> Svg:
    rim = [polar(RADIUS * (1.1 if side % 2 else 0.92), side * 36 + 7) for side in range(10)]
    ice = _facets("#d8ccff", rim, Random(2))
    spokes = stroke("".join(polyline([(-4, -5), corner]) for corner in rim[1::2]), "#fff", 2, 0.7)
    shape = polygon(rim)
    return stroke(shape, "#2c1c68", 8) + clip(shape, ice + spokes) + twinkle(-10, -12, 20)


def chip() -> Svg:
    """A piece of a shattered asteroid, for the game to tint."""
    shape = polygon([(-9, -3), (-2, -9), (8, -6), (10, 3), (1, 9), (-7, 6)])
    face = fill(polygon([(-9, -3), (-2, -9), (8, -6), (2, 1)]), "#fff")
    return stroke(shape, _OUTLINE, 3) + fill(shape, "#a898b8") + face


def tail(fire: Fire, seed: int) -> Svg:
    chance = Random(seed)

    def tongue(y: float, width: float, length: float, hot: Colour, cool: Colour) -> Svg:
        sway = chance.uniform(-0.3, 0.3) * RADIUS
        near, far = -length * 0.3, -length * 0.6
        out = f"C{near} {y - width * 1.3 + sway} {far} {y * 0.8 - width * 0.3 - sway}"
        back = f"C{far} {y * 0.8 + width * 0.3 - sway} {near} {y + width * 1.3 + sway}"
        shape = f"M0 {y - width}{out} {-length} {y * 0.62}{back} 0 {y + width}Z"
        return fill(shape, linear((cool, 0.1), (cool, 0.8, 0.45), hot, x=1, y=0))

    haze = blur(tongue(0, RADIUS * 1.05, RADIUS * 5.2, fire.outer, fire.fringe), 8)
    heat = radial((fire.inner, 1, 0.68), (fire.outer, 0.6, 0.82), (fire.fringe, 0))
    drawing = place(haze, opacity=0.75) + fill(ellipse(0, 0, RADIUS * 1.32), heat)
    for layer, (spread, reach) in enumerate(((0.76, 4.8), (0.62, 3.5), (0.42, 2.5))):
        for across in -1, 1, -0.6, 0.6, -0.2, 0.2:
            length = RADIUS * reach * (1 - abs(across) * 0.36) * chance.uniform(0.85, 1.1)
            y = across * spread * RADIUS
            drawing += tongue(y, RADIUS * 0.27, length, fire[2 - layer], fire[3 - layer])
    return drawing


def _facets(colour: Colour, rim: list[Point], chance: Random) -> Svg:
    plateau = [(x * 0.7 - 3 + chance.uniform(-2, 2), y * 0.7 - 4) for x, y in rim]
    drawing = fill(polygon(rim), colour)
    drawing += fill(polygon(plateau), linear(tint(colour, 0.35), colour, shade(colour), x=0.8))
    for side in range(len(rim)):
        facing = math.radians((side - 0.5) * 360 / len(rim) - 230)
        lit = math.cos(facing) + chance.uniform(-0.25, 0.25)
        face = tint(colour, lit * 0.45) if lit > 0 else mix(colour, _DEEP, 0.1 - lit * 0.4)
        drawing += fill(polygon([rim[side - 1], rim[side], plateau[side], plateau[side - 1]]), face)
    return drawing


def _crater(colour: Colour, x: float, y: float, radius: float) -> Svg:
    bowl = ellipse(x, y, radius, radius * 0.85)
    lip = ellipse(x + radius * 0.12, y + radius * 0.16, radius * 1.14, radius)
    floor = place(fill(bowl, mix(colour, _DEEP, 0.32)), radius * 0.3, radius * 0.35)
    return fill(lip, tint(colour, 0.3)) + clip(bowl, fill(bowl, mix(colour, _DEEP, 0.7)) + floor)


def _crack(chance: Random, degrees: float, depth: float, width: float) -> Svg:
    reaches = (1.1 - (1.1 - depth) * step / 3 for step in range(4))
    line = polyline([polar(RADIUS * out, degrees + chance.uniform(-12, 12)) for out in reaches])
    return stroke(line, "#ff4a20", width * 2.8, 0.5) + stroke(line, "#ffd060", width)
