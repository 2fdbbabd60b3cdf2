"""The rocket, nose up, in each of its liveries, with its flame and its force field."""

from random import Random
from typing import NamedTuple

from art.asteroids.palette import CYAN, HULL, RED, SLIME, WHITE, YELLOW
from art.vector.colour import Colour, shade, tint
from art.vector.light import glow
from art.vector.paint import Paint, Svg, clip, fill, linear, place, radial, stroke
from art.vector.shapes import arc, corners, ellipse, polygon, polyline, rectangle
from art.vector.toon import toon

_BODY = "M0 -52C24 -32 25 4 14 30H-14C-25 4 -24 -32 0 -52Z"
_FIN = "M14 -2C32 6 38 22 33 44C28 34 22 29 11 27Z"
_WING = "M15 -14L46 14V2L52 10V36L40 30L12 28Z"
_KEEL = "M0 10Q6 22 0 44Q-6 22 0 10Z"
_NOZZLE = "M-10 28H10L13 39H-13Z"
_OUTLINE, _BEAM = "#1c1236", "#ff5cc8"


class Livery(NamedTuple):
    hull: Colour
    trim: Colour
    band: Colour


LIVERIES = {
    "plain": Livery(HULL, RED, YELLOW),
    "slime": Livery("#b4fa78", "#22a850", "#f4ffb0"),
    "shield": Livery("#c4f8ff", "#3c88ff", WHITE),
    "both": Livery("#c4f8ff", "#4cd83c", "#f4ffb0"),
}


LOOKS = {
    "courier": Livery("#fff0c8", "#18c0b0", "#ff7838"),
    "nightjar": Livery("#7868b8", "#ffd040", "#ff5cc8"),
}
"""The plain liveries that trophies unlock."""
WINGMAN = Livery("#ffe9a8", "#f8b820", "#8848e8")
"""The second player's plain livery. With a power-up it keeps its trim."""


def rocket(livery: Livery = LIVERIES["plain"], has_wings: bool = False) -> Svg:
    fins = "".join(
        place(toon(_WING if has_wings else _FIN, livery.trim), scale_x=side) for side in (1, -1)
    )
    body = toon(_BODY, livery.hull, 3, 2.2, _paintwork(livery), _OUTLINE)
    return (
        fins + toon(_NOZZLE, "#68729c", 2) + body + _porthole() + toon(_KEEL, livery.trim, 2, 1.4)
    )


def _paintwork(livery: Livery) -> Svg:
    nose = linear(tint(livery.trim, 0.3), livery.trim, shade(livery.trim, 0.9), x=1, y=0)
    rivets = "".join(ellipse(x, 14.5 - abs(x) / 9, 0.8) for x in (-14, -8, 8, 14))
    return (
        fill("M-30 -60H30V-27Q0 -35 -30 -27Z", nose)
        + stroke("M-24 -27Q0 -35 24 -27", _OUTLINE, 1.3, 0.8)
        + fill("M-30 17Q0 23 30 17v6Q0 29 -30 23Z", livery.band)
        + fill(rivets, _OUTLINE, 0.35)
        + fill(_BODY, linear(("#3a3a9a", 0, 0.5), ("#3a3a9a", 0.45), x=1, y=0))
        + stroke("M-7 -39Q-15 -26 -16 -8", WHITE, 2.5, 0.85)
    )


def _porthole() -> Svg:
    glass = radial("#b8f8ff", "#22a8ee", "#14489a", x=0.3, y=0.3, radius=0.8)
    frame = toon(ellipse(0, -9, 11.5), "#9aa8cc", 2, 1.5)
    return frame + fill(ellipse(0, -9, 8), glass) + stroke("M-5 -10q1 -4 5 -4", WHITE)


def silhouette(colour: Colour, has_wings: bool = False) -> Svg:
    fins = "".join(
        place(fill(_WING if has_wings else _FIN, colour), scale_x=side) for side in (1, -1)
    )
    return fins + fill(_BODY, colour) + fill(_NOZZLE, colour) + fill(_KEEL, colour)


def flame(length: float = 1, sway: float = 0) -> Svg:
    """It hangs from the origin. It is blue because the asteroids' tails are not."""

    def tongue(width: float, reach: float, paint: Paint) -> Svg:
        end, tip = reach * length, sway * reach / 84
        left = f"C{-width * 1.7} {end * 0.3} {-width / 2} {end * 0.6} {tip} {end}"
        right = f"C{width / 2} {end * 0.6} {width * 1.7} {end * 0.3} {width} 0"
        return fill(f"M{-width} 0{left}{right}Z", paint)

    return (
        glow(0, 28, 42, "#30b8ff", 0.8, 62)
        + tongue(12, 84, linear("#30b0ff", "#3878ff", ("#7050ff", 0.4)))
        + tongue(9, 60, linear("#b8fcff", "#40dcff"))
        + tongue(5.5, 36, WHITE)
    )


def force_field(radius: float) -> Svg:
    ball = ellipse(0, 0, radius)
    cell = stroke(polygon(corners(8.6, 6)), CYAN, 0.9)
    cells = "".join(
        place(cell, x, y, opacity=min((x * x + y * y) / radius**2, 1) ** 2 * 0.5)
        for row in range(-4, 5)
        for x, y in (((column + row % 2 / 2) * 15, row * 13) for column in range(-4, 4))
    )
    skin = fill(ball, radial((CYAN, 0, 0.6), (CYAN, 0.14, 0.85), (CYAN, 0.65)))
    gleam = stroke(arc(radius - 5, 200, 250), WHITE, 2.6, 0.85)
    return skin + clip(ball, cells) + stroke(ball, tint(CYAN), 1.8) + gleam


def tether(seed: int) -> Svg:
    """A crackling beam, 200 long, from left to right through the origin."""
    chance = Random(seed)
    spark = polyline([(x, chance.uniform(-8, 8) * (abs(x) < 100)) for x in range(-100, 101, 10)])
    halo = fill(rectangle(-100, -16, 200, 32), linear((_BEAM, 0), (_BEAM, 0.6), (_BEAM, 0)))
    core = stroke("M-100 0H100", _BEAM, 6) + stroke("M-100 0H100", WHITE, 2.6)
    return halo + core + stroke(spark, WHITE, 1.4, 0.9)


def goo(radius: float) -> Svg:
    """A cap of slime that runs down an asteroid."""
    cap = (
        "M-34 -25C-26 -40 -10 -43 0 -43C14 -43 28 -38 35 -23Q35 -16 29 -20Q25 -22 25 -13"
        "Q21 -6 17 -13Q17 -27 8 -27Q2 -26 2 -6Q-2 1 -6 -6Q-5 -26 -15 -27Q-21 -27 -22 -20"
        "Q-31 -15 -34 -25Z"
    )
    shine = stroke("M-23 -32Q-17 -37 -8 -38", WHITE, 2.5, 0.85)
    bubbles = fill(ellipse(18, -32, 2.6) + ellipse(-2, -9, 1.6), "#e0ff9c")
    return place(toon(cap, SLIME, 4, 1.8, shine + bubbles, "#0e4028"), scale=radius / 40)
