"""The pilot, as the cabin camera sees her."""

from art.asteroids.palette import HULL, RED, WHITE
from art.vector.paint import Svg, clip, fill, linear, place, stroke
from art.vector.shapes import ellipse, rectangle
from art.vector.toon import eye, toon

_SKIN, _HAIR, _LINE = "#d89464", "#48244c", "#38142c"
_VISOR = rectangle(-35, -32, 70, 58, 27)


def _eyes(height: float, pupil_fraction: float) -> Svg:
    return "".join(eye(x, -3, 6.5, height, 1.2, 0, _LINE, pupil_fraction) for x in (-13, 13))


def _mouth(shape: str) -> Svg:
    return fill(shape, _LINE) + clip(shape, fill(ellipse(0, 22, 7, 5), "#f06878"))


FACES = {
    "calm": _eyes(7, 0.66) + stroke("M-20 -14l12 2M20 -14l-12 2M-6 14q7 5 14 -2", _LINE, 2.6),
    "blinking": stroke(
        "M-19 -2q6 4 12 0M19 -2q-6 4 -12 0M-20 -13l12 2M20 -13l-12 2M-6 14q7 5 14 -2", _LINE, 2.6
    ),
    "startled": _eyes(9, 0.36)
    + stroke("M-20 -15l11 -4M20 -15l-11 -4", _LINE, 2.6)
    + _mouth(ellipse(0, 16, 5.5, 6.5))
    + toon("M28 -14q7 10 0 12q-7 -2 0 -12Z", "#a8ecff", 1, 1),
    "hurt": stroke("M-19 -9l11 6l-11 5M19 -9l-11 6l11 5M-11 16l5 -4l6 5l6 -5l5 4", _LINE, 3),
    "glad": stroke("M-20 0q7 -11 14 0M20 0q-7 -11 -14 0", _LINE, 3)
    + _mouth("M-12 9H12Q11 23 0 23Q-11 23 -12 9Z"),
}


def pilot(face: Svg) -> Svg:
    suit = toon(
        "M-52 70Q-52 36 -22 34H22Q52 36 52 70Z",
        "#ff8a3c",
        4,
        2,
        stroke("M-30 38V70M30 38V70", HULL, 6),
    )
    ears = "".join(toon(rectangle(x, -16, 14, 30, 6), RED, 2) for x in (-53, 39))
    stripe = fill(rectangle(-7, -54, 14, 26), RED)
    helmet = toon(ellipse(0, -5, 46, 44), HULL, 5, 2.2, stripe, "#1c1236")
    cheeks = fill(ellipse(-23, 9, 6, 4) + ellipse(23, 9, 6, 4), "#f0686c", 0.5)
    fringe = fill("M-38 4V-36H38V2Q31 -8 27 -23Q4 -16 -12 -25Q-28 -20 -38 4Z", _HAIR)
    gleam = stroke("M-29 -10Q-28 -23 -16 -27", WHITE, 3, 0.6)
    head = fill(_VISOR, linear(_SKIN, "#c07850")) + cheeks + fringe + face + gleam
    collar = toon(rectangle(-28, 32, 56, 13, 6), "#9aa8cc", 2)
    figure = suit + collar + ears + helmet + stroke(_VISOR, "#1c1236", 6) + clip(_VISOR, head)
    return clip(rectangle(-61, -61, 122, 122, 14), place(figure, y=1))
