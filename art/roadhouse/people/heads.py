"""Faces and their moods, with the origin at the neck."""

from collections.abc import Callable
from typing import NamedTuple

from art.roadhouse.palette import BRASS, CYAN, INK
from art.roadhouse.people.hair import MULLET, Style
from art.roadhouse.people.poses import BACK, SIDE
from art.vector.colour import Colour, ink, mix, shade, tint
from art.vector.paint import Svg, clip, erase, fill, place, stroke
from art.vector.shapes import Shape, ellipse, rectangle
from art.vector.toon import eye, toon

OVAL = "M-21 -6C-21 -30 21 -30 21 -6C22 14 10 22 0 22S-22 14 -21 -6Z"
CHISELLED = "M-20 -6C-20 -30 20 -30 20 -6L19 12Q16 24 7 25H-7Q-16 24 -19 12Z"
JOWLY = "M-20 -8C-20 -30 20 -30 20 -8C29 14 18 25 0 25S-29 14 -20 -8Z"
CENTRE_ABOVE_NECK = 19
_TURN = 6
_THROAT, _TONGUE = "#48102c", "#f06c78"


class Head(NamedTuple):
    skin: Colour
    hair: Colour
    style: Style
    jaw: Shape = OVAL
    scale: float = 1
    beard: Shape = ""
    hat: Callable[[str], Svg] | None = None
    eyewear: str = ""
    earrings: bool = False
    drunk: bool = False


class Mood(NamedTuple):
    eyes: str
    frown: float
    """How far the brows slope down towards the nose."""
    mouth: Shape
    teeth: bool = False


_SMIRK = "M-6 12Q2 14 9 9Q8 17 1 17Q-4 16 -6 12Z"
_GRIN = "M-10 10Q0 13 10 10Q9 21 0 21Q-9 21 -10 10Z"
_SHOUT = "M-9 11Q0 7 9 11Q11 24 0 24Q-11 24 -9 11Z"
_WOBBLE = "M-9 14Q-4 9 0 13Q5 15 9 11Q11 20 3 19Q-3 17 -8 20Z"
MOODS = {
    "cool": Mood("open", 2.5, _SMIRK, teeth=True),
    "yell": Mood("open", 5, _SHOUT, teeth=True),
    "grin": Mood("happy", -1, _GRIN, teeth=True),
    "ouch": Mood("shut", -3, _WOBBLE, teeth=True),
    "dazed": Mood("crossed", -3, _WOBBLE),
    "leer": Mood("bleary", 3.5, "M-11 13Q0 9 11 12Q9 22 -1 21Q-9 21 -11 13Z", teeth=True),
    "calm": Mood("dots", -0.5, "M-5 12Q1 16 7 11Q1 18 -5 12Z"),
    "gasp": Mood("dots", -4, ellipse(1, 15, 3.6, 4.8)),
    "cross": Mood("dots", 5, "M-7 18Q0 8 7 18Q0 16 -7 18Z"),
}


def head(who: Head, mood: str, side: str) -> Svg:
    turn = _TURN * (side == SIDE)
    behind = _locks(who.style.behind, shade(who.hair, 0.25 * (side != BACK)))
    ear = toon(ellipse(21, 3, 4.4, 5.6), who.skin, 1.5, 1.5)
    ear += stroke(ellipse(23, 13, 4.6), BRASS, 2) if who.earrings else ""
    ears = place(ear, 3 * (side == SIDE), scale_x=-1) + ("" if side == SIDE else ear)
    if side == BACK:
        fringe, nape = _locks(who.style.fringe, who.hair), _locks(who.style.nape, who.hair)
        layers = behind + fringe + nape if who.style is MULLET else fringe + nape + behind
        drawing = ears + toon(who.jaw, who.skin, 3, 1.8) + layers
    else:
        skull = toon(who.jaw, who.skin, 2.5, 1.8, place(_cheeks(who), turn))
        skull = skull + ears if side == SIDE else ears + skull
        face = place(_face(who, MOODS[mood], turn / _TURN), turn, scale_x=1 - turn / 70)
        # Long hair falls behind the neck and shoulders, or it would pass for a beard.
        throat = fill(
            "M-9 8L-13 26L-22 60H60V8Z" if turn else "M-12 8L-15 26L-30 60H30L15 26L12 8Z", "#000"
        )
        behind = behind and erase(place(behind, -turn * 1.1), throat)
        drawing = behind + skull + _locks(who.style.fringe, who.hair) + face
    return on_neck(drawing + (who.hat(side) if who.hat else ""), who.scale)


def on_neck(drawing: Svg, scale: float) -> Svg:
    return place(drawing, 0, -CENTRE_ABOVE_NECK * min(scale, 2 - scale), scale=scale)


def _locks(shape: Shape, colour: Colour) -> Svg:
    shine = stroke("M-17 -22q5 -7 13 -8M3 -30q6 -1 11 2", tint(colour, 0.5), 2.2, 0.7)
    strands = stroke(
        "M-22 8q-1 12 -6 19M22 8q1 12 6 19M-9 6q1 14 -3 26M8 6q-1 14 3 26",
        shade(colour, 1),
        1.4,
        0.6,
    )
    return toon(shape, colour, 2.5, 1.7, shine + strands) if shape else ""


def _cheeks(who: Head) -> Svg:
    return fill(
        ellipse(-13, 7, 6, 3.6) + ellipse(13, 7, 6, 3.6), "#f0504c", 0.55 if who.drunk else 0.22
    )


def _face(who: Head, mood: Mood, look: float) -> Svg:
    brow = f"M3 {-8 + mood.frown / 2}L14 {-8 - mood.frown / 2}"
    brows = stroke(brow, mix(ink(who.hair), who.hair, 0.2), 3.4 if who.drunk else 2.5)
    if who.drunk:
        nose = toon(ellipse(look * 3, 5, 6.2, 5.2), mix("#f4504c", who.skin, 0.25), 2, 1.2)
    else:
        nose = stroke(
            "M1 3q4 3 -0.5 4.6" if look else "M-2.4 6q2.4 2.4 4.8 0", shade(who.skin, 1.4), 1.5
        )
    beard = toon(who.beard, who.hair, 2, 1.4) if who.beard else ""
    return (
        beard
        + _mouth(who, mood)
        + _eyes(who, mood.eyes, look)
        + nose
        + brows
        + place(brows, scale_x=-1)
    )


def _mouth(who: Head, mood: Mood) -> Svg:
    teeth = (
        rectangle(-7, 6, 5, 9.5) + rectangle(2, 6, 5, 10)
        if who.drunk
        else rectangle(-12, 6, 24, 8.4)
    )
    inside = fill(mood.mouth, _THROAT) + fill(ellipse(1, 23, 6.5, 4.5), _TONGUE)
    return stroke(mood.mouth, _THROAT, 1.8) + clip(
        mood.mouth, inside + (fill(teeth, "#fff") if mood.teeth else "")
    )


def _eyes(who: Head, kind: str, look: float) -> Svg:
    if who.eyewear == "shades":
        lenses = fill(rectangle(-16, -6, 14, 10, 4) + rectangle(2, -6, 14, 10, 4), INK)
        return lenses + stroke("M-20 -4H19", INK, 2) + stroke("M-12 1l4 -4M6 1l4 -4", CYAN, 1.5)
    lines = {"happy": "M4 0q4 -6 9 0", "shut": "M13 -4l-8 3l8 3", "crossed": "M5 -5l8 8M13 -5l-8 8"}
    if kind in lines:
        one = stroke(lines[kind], INK, 2.3)
        pair = one + place(one, scale_x=-1)
    elif kind == "dots":
        pair = "".join(
            fill(ellipse(x, -1, 2.5, 3.4), INK) + fill(ellipse(x - 0.7, -2.2, 0.9), "#fff")
            for x in (-8, 8)
        )
    elif kind == "bleary":
        lid = fill("M2 -1.5Q3 -8 8.5 -7.6Q14 -8 15 -1.5Z", shade(who.skin, 0.7)) + stroke(
            "M2.6 -1.5h12", INK, 1.4
        )
        pair = (
            eye(-8, -2, 5.6, 5.8, 1 + look, 0.6, pupil_fraction=0.4)
            + eye(8.4, -1.6, 5, 4.6, look * 2 - 0.6, 1.6, pupil_fraction=0.42)
            + lid
        )
    else:
        pair = "".join(
            eye(x, -1, 4.5, 4.2, look * 1.5, 0, pupil_fraction=0.42 if who.drunk else 0.64)
            for x in (-8, 8)
        )
    rims = stroke(ellipse(-8.5, -1, 6.6) + ellipse(8.5, -1, 6.6), "#f0e0ff", 1.6)
    return pair + (rims if who.eyewear == "glasses" else "")
