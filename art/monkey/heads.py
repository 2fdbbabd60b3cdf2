"""The monkey's head in each of its moods, with its middle at the origin."""

from art.monkey.palette import FUR, SPECTACLES
from art.vector.paint import Svg, clip, fill, linear, place, stroke
from art.vector.shapes import Shape, ellipse, polar, polyline
from art.vector.toon import EYE_WHITE, eye, toon

SKULL = (
    "M-30 0C-31 -16 -20 -26 -9 -28Q-13 -33 -10 -39Q-6 -33 -1 -32Q0 -41 9 -43Q6 -36 10 -31"
    "Q14 -36 20 -34L15 -27C25 -23 31 -13 31 0L35 9L30 10L32 17L26 16C16 33 -15 33 -25 16"
    "L-31 17L-29 10L-34 9Z"
)
MASK = "M3 -13C-4 -26 -27 -19 -21 2C-30 14 -16 28 3 28C22 28 33 14 25 2C31 -19 10 -26 3 -13Z"
EYES_X, EYES_Y = (-8, 14), -4
BROW = "#5c2a1c"
LIP = "#4a1820"

GRIN = "M-10 11Q4 15 18 9Q16 25 4 25Q-7 24 -10 11Z"
GASP = ellipse(4, 18.5, 6, 6.5)
WAIL = "M-7 24Q-6 12 4 12Q14 12 15 23Q4 20 -7 24Z"
CLENCH = "M-12 11Q4 14 20 9Q21 23 4 24Q-12 24 -12 11Z"


def moods() -> dict[str, Svg]:
    raised = stroke("M-15 -19q5 -4 10 -2M10 -22q6 -2 11 2", BROW, 2.6)
    worried = stroke("M-16 -17q6 -1 11 -6M11 -23q5 5 11 6", BROW, 2.6)
    fierce = stroke("M-17 -20l15 6M23 -20l-15 6", BROW, 3.4)
    return {
        "happy": _head(_eyes(2, -2.5) + raised + _mouth(GRIN)),
        "watchful": _head(_eyes(1.5, 3) + raised + stroke("M-6 15Q4 23 15 13", LIP, 2.4)),
        "scared": _head(_eyes(0, 3, 0.36) + worried + _mouth(GASP, teeth=False)),
        "fierce": _head(_eyes(1, -3.5) + fierce + _teeth()),
        "wired": _head(_eyes(0, 0, 0.24) + place(raised, 0, -2) + _teeth()),
        "tipsy": _head(_blush() + _spirals() + worried + _lolling()),
        "cool": _head(_sunglasses() + _mouth(GRIN)),
        "hurt": _head(_shut("M-5 -4L4 0L-5 4") + worried + _mouth(WAIL, teeth=False)),
        "out": _head(_shut("M-4 -4l8 8M4 -4l-8 8") + worried + _lolling()),
    }


def _head(face: Svg) -> Svg:
    ears = "".join(
        toon(ellipse(x, -2, 12, 13), FUR, 2, 2.2, fill(ellipse(x * 1.04, -2, 6.5, 8), "#f7a788"))
        for x in (-32, 33)
    )
    skull = toon(SKULL, FUR, 3, 2.4, fill(MASK, linear("#ffe6c0", "#f7bc88")))
    return ears + skull + fill(ellipse(1, 8, 1.4) + ellipse(6, 8, 1.4), "#7a3424") + face


def _frames() -> Svg:
    rims = "".join(ellipse(x, EYES_Y, 10) for x in EYES_X)
    return stroke(rims + "M-18 -6l-11 -3M24 -6l6 -3", SPECTACLES, 3)


def _lenses() -> Svg:
    return fill("".join(ellipse(x, EYES_Y, 10) for x in EYES_X), EYE_WHITE)


def _eyes(look_x: float, look_y: float, pupil: float = 0.56) -> Svg:
    pair = (eye(x, EYES_Y, 9, 9, look_x, look_y, pupil_fraction=pupil) for x in EYES_X)
    return "".join(pair) + _frames()


def _shut(mark: Shape) -> Svg:
    line = stroke(mark, SPECTACLES, 2.8)
    left, right = EYES_X
    return (
        _lenses() + place(line, left, EYES_Y) + place(line, right, EYES_Y, scale_x=-1) + _frames()
    )


def _spirals() -> Svg:
    spiral = stroke(
        polyline([polar(turn / 95, turn) for turn in range(0, 700, 20)]), "#7a2c88", 1.9
    )
    return _lenses() + "".join(place(spiral, x, EYES_Y, degrees=9 * x) for x in EYES_X) + _frames()


def _sunglasses() -> Svg:
    lens = "M-11 -8H11Q12 9 0 9Q-12 9 -11 -8Z"
    shine = clip(lens, stroke("M-8 6L2 -9M-1 8L8 -6", "#ffe87c", 2.6, 0.9))
    dark = stroke(lens, SPECTACLES, 3) + fill(lens, linear("#141428", "#50386c")) + shine
    bar = stroke("M-29 -10L-18 -12H25L30 -10", SPECTACLES, 3.6)
    return "".join(place(dark, x, EYES_Y) for x in EYES_X) + bar


def _mouth(shape: Shape, teeth: bool = True) -> Svg:
    inside = fill(shape, "#64182a") + fill(ellipse(5, 26, 8, 6.5), "#ff7c86")
    top_row = fill("M-10 8H20V12Q4 19 -10 14Z", "#fff") if teeth else ""
    return clip(shape, inside + top_row) + stroke(shape, LIP, 1.6)


def _teeth() -> Svg:
    gaps = stroke("M-12 17Q4 20 20 15M-4 10v16M4 10v16M12 9v16", "#b898a8", 1.1)
    return clip(CLENCH, fill(CLENCH, "#fff") + gaps) + stroke(CLENCH, LIP, 1.8)


def _lolling() -> Svg:
    tongue = toon("M5 17L14 15Q18 28 11 29Q5 29 5 17Z", "#ff7c86", 1.5, 1.2)
    return tongue + stroke("M-9 14Q-4 20 2 17T17 13", LIP, 2.4)


def _blush() -> Svg:
    return fill(ellipse(-15, 11, 6.5, 4) + ellipse(22, 9, 5.5, 4), "#ff5c6c", 0.65)
