"""The brick oven that ends a level. It stands on its origin, three tiles wide."""

import math
import random

from art.vector.colour import mix
from art.vector.light import glow
from art.vector.paint import Svg, clip, fill, linear, place, radial, stroke
from art.vector.shapes import polar, rectangle
from art.vector.toon import limb, toon

DOME = "M-86 -22C-94 -182 94 -182 86 -22Z"
MOUTH = "M-48 -22V-50C-48 -112 48 -112 48 -50V-22Z"
STONE = "#f7dcb4"
FIRE_FRAMES = 8


def oven(*, lit: bool) -> Svg:
    chimney = toon(rectangle(26, -172, 34, 60, 4), "#c4573a", 5, 2.4)
    chimney += toon(rectangle(20, -182, 46, 15, 5), STONE)
    joints = stroke("M-46 -22v24M0 -22v24M46 -22v24", "#a57868")
    hearth = toon(rectangle(-93, -22, 186, 22, 7), "#e2c09c", 4, 2.4, joints)
    inside = linear("#5a1414", "#e2481c") if lit else linear("#1e1020", "#48303c")
    warmth = glow(0, -52, 90, "#ffc850", 0.55) if lit else ""
    return (
        chimney
        + toon(DOME, "#93402f" if lit else "#6c3838", 8, 3, _bricks(lit))
        + fill(MOUTH, inside)
        + _logs(lit)
        + _arch(lit)
        + hearth
        + warmth
    )


def fire(frame: int) -> Svg:
    """What burns in the lit oven's mouth."""
    phase = frame / FIRE_FRAMES * math.tau
    flames = ""
    for colour, heat in (("#ff7a24", 1.15), ("#ffc53c", 0.84), ("#fff4b8", 0.5)):
        for x, size in ((-29, 0.8), (29, 0.85), (-10, 1), (11, 1.1)):
            sway, leap = 7 * math.sin(phase + x), 52 + 7 * math.cos(phase + x * 1.7)
            tongue = (
                f"M-14 0C-24 -20 {-4 - sway:.1f} -26 {sway:.1f} {-leap:.1f}C10 -38 24 -18 14 0Z"
            )
            flames += place(fill(tongue, colour), x, -23, scale=heat * size)
    return clip("M-45 -24V-50C-45 -108 45 -108 45 -50V-24Z", flames + _logs(lit=True))


def _bricks(lit: bool) -> Svg:
    dice = random.Random(4)
    dark, light = ("#d9623e", "#f09a62") if lit else ("#a85a50", "#c48470")
    bricks = "".join(
        toon(rectangle(x + row % 2 * 16, row * 16 - 150, 29, 13, 4), colour, 2, 0)
        for row in range(8)
        for x in range(-112, 100, 32)
        for colour in [mix(dark, light, dice.random())]
    )
    return bricks + fill(DOME, radial(("#4a1030", 0, 0.6), ("#4a1030", 0.5), x=0.35, radius=0.7))


def _arch(lit: bool) -> Svg:
    stone = toon(rectangle(-10, -11, 20, 21, 4), STONE if lit else "#dcc4b4", 3, 1.6)
    angles = [22.5 * n - 202.5 for n in range(11)]
    return place("".join(place(stone, *polar(57, a), degrees=a + 90) for a in angles), 0, -48)


def _logs(lit: bool) -> Svg:
    colour = "#8a3820" if lit else "#84584c"
    return limb("M-28 -27L16 -35", colour, 9, 1.5) + limb("M28 -27L-14 -34", colour, 9, 1.5)
