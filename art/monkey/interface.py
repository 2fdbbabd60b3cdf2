"""Menus and signs: a terminal's dark glass, framed in jungle wood."""

from collections.abc import Iterator

from art.build.declare import Picture
from art.monkey import things
from art.monkey.palette import BAMBOO, BIT, DEEP_LEAF, LEAF, NIGHT, SCREEN, SHIRT, WOOD
from art.monkey.plants import leaf
from art.vector.colour import Colour, ink, shade, tint
from art.vector.light import glow
from art.vector.paint import Svg, clip, fill, linear, place, stroke
from art.vector.shapes import Box, Shape, ellipse, rectangle, rounded_polygon
from art.vector.toon import limb, toon

PANEL = Box.centred(160, 240)
BUTTON = Box.centred(120, 76)
SIGN = Box.centred(100, 64)
KEY = Box.centred(45, 36)
BAR = Box.centred(45, 22.5)
POLE = Box(-15, 0, 30, 120)
RIPE = "#ffd838"


def pictures() -> Iterator[Picture]:
    yield Picture("ui/panel", _framed(PANEL, 34, 15) + _pegs(PANEL, 19), PANEL, border=50)
    yield Picture("ui/button", _plank("#94603c"), BUTTON, border=30)
    yield Picture("ui/button-focus", _plank(RIPE), BUTTON, border=30)
    yield Picture("ui/button-down", _plank("#f0b428", sunk=4), BUTTON, border=30)
    yield Picture("ui/field", _framed(BUTTON, 18, 6), BUTTON, border=22.5)
    yield Picture("ui/key", _key(), KEY, border=12.5)
    yield Picture("ui/track", _track(), BAR, border=10)
    yield Picture("ui/knob", toon(ellipse(0, 0, 17), "#fff0c8", 3, 2.4, _rings()), Box.centred(44))
    yield Picture("ui/switch-on", _switch(is_on=True), Box.centred(96, 56))
    yield Picture("ui/switch-off", _switch(is_on=False), Box.centred(96, 56))
    yield Picture("touch/button", _slice("#b8763e"), Box.centred(160))
    yield Picture("touch/button-down", _slice(RIPE), Box.centred(160))

    yield Picture("hud/sign", _framed(SIGN, 16, 9), SIGN, border=22.5)
    yield Picture("hud/sprig", sprig(), Box.centred(100))
    yield Picture("hud/pole", _pole(), POLE, trim=False)
    yield Picture("hud/warning", _warning(), Box.centred(150))
    yield Picture("hud/ribbon", _ribbon(), Box.centred(260, 130))
    yield Picture("hud/dashes", _dashes(), Box.centred(640, 12))
    yield Picture("hud/bubble", _bubble(), Box.centred(200))
    yield Picture("hud/tilt", _tilt(), Box.centred(90))
    ripples = stroke(ellipse(-2, -16, 14), RIPE, 3) + stroke(ellipse(-2, -16, 22), RIPE, 2, 0.5)
    yield Picture("hud/tap", ripples + _finger(), Box.centred(90))
    arrows = stroke("M-32 -16H28M-24 -24l-8 8l8 8M20 -24l8 8l-8 8", RIPE, 3.4)
    yield Picture("hud/drag", arrows + _finger(), Box.centred(90))


def sprig() -> Svg:
    return (
        leaf(0, 0, 34, -172, DEEP_LEAF)
        + leaf(0, 0, 32, -80, LEAF)
        + leaf(0, 0, 40, -128, "#6fd854")
    )


def _inset(box: Box, radius: float, by: float) -> Shape:
    return rectangle(*box.grown(-by), max(radius - by, 3))


def _framed(box: Box, radius: float, frame: float) -> Svg:
    glass = _inset(box, radius + frame / 3, frame)
    grain = stroke(_inset(box, radius, frame * 0.6), shade(WOOD, 0.8), 1.2, 0.6)
    return (
        toon(_inset(box, radius, 2.5), "#b8763e", 3, 2.4, grain)
        + stroke(glass, ink(WOOD), 3.5)
        + fill(glass, linear("#061e2c", (SCREEN, 1, 0.3), "#0c3844"))
        + clip(glass, stroke(glass, BIT, 5, 0.12))
    )


def _pegs(box: Box, inset: float) -> Svg:
    x, y = box.width / 2 - inset + 3, box.height / 2 - inset + 3
    corners = ((x, y), (-x, y), (x, -y), (-x, -y))
    return "".join(toon(ellipse(*corner, 3.6), "#ffd890", 1, 1.2) for corner in corners)


def _plank(colour: Colour, sunk: float = 0) -> Svg:
    body = BUTTON._replace(top=BUTTON.top + sunk, height=BUTTON.height - sunk)
    face = _inset(body._replace(height=body.height - 6 + sunk), 20, 2.5)
    grain = stroke("M-60 -19H-40M42 -6H60M-60 14H-46M36 19H60", shade(colour, 0.7), 1.6)
    shine = stroke("M-50 -22Q-48 -29 -40 -29.5", tint(colour, 0.8), 3, 0.8)
    return (
        fill(rectangle(*body, 20), ink(colour))
        + fill(_inset(body, 20, 2.5), shade(colour, 1))
        + fill(face, linear(tint(colour, 0.18), colour, shade(colour, 0.2)))
        + clip(face, grain + place(shine, 0, sunk))
    )


def _key() -> Svg:
    top = _inset(KEY._replace(height=KEY.height - 4), 10, 1.5)
    sides = fill(rectangle(*KEY, 10), NIGHT) + fill(_inset(KEY, 10, 1.5), "#14484c")
    return sides + fill(top, linear("#38988c", "#247470"))


def _track() -> Svg:
    return fill(_inset(BAR, 10, 0), "#2c1820") + fill(_inset(BAR, 10, 1.5), "#04141e")


def _rings() -> Svg:
    return stroke(ellipse(0, 0, 10) + ellipse(0, 0, 4), "#d8a868", 1.8)


def _switch(*, is_on: bool) -> Svg:
    box = Box.centred(84, 44)
    well = fill(_inset(box, 22, 0), "#2c1820") + fill(
        _inset(box, 22, 2.5), LEAF if is_on else SCREEN
    )
    one, nought = stroke("M-22 -5l5 -4V9", NIGHT, 4.5), stroke(ellipse(19, 0, 6, 8), "#5c9c9c", 3.5)
    knob = toon(ellipse(0, 0, 16), "#fff0c8", 3, 2.2, _rings())
    return well + (one if is_on else nought) + place(knob, 20 if is_on else -20)


def _slice(colour: Colour) -> Svg:
    return toon(ellipse(0, 0, 66), colour, 7, 5, stroke(ellipse(0, 0, 52), shade(colour), 3, 0.6))


def _pole() -> Svg:
    sheen = linear(tint(BAMBOO, 0.3), BAMBOO, shade(BAMBOO, 0.8), x=1, y=0)
    cane = fill(rectangle(-10, -10, 20, 140), ink(BAMBOO)) + fill(
        rectangle(-7.5, -10, 15, 140), sheen
    )
    streaks = stroke("M-2 72v26M3 20v28", shade(BAMBOO), 1.2)
    return cane + streaks + toon(rectangle(-10.5, 55, 21, 9, 4), "#d0d478", 1.5, 2)


def _warning() -> Svg:
    """A road sign with the horse on it, under an arrow that points up."""
    arrow = toon(rounded_polygon([(0, -62), (20, -34), (-20, -34)], 0.15), "#ff4048", 2, 2.4)
    face = ellipse(0, 0, 30)
    portrait = clip(face, fill(face, "#fff0d0") + place(things.horse(0), 14, 20, scale=0.8))
    return (
        glow(0, 0, 72, "#ff2040", 0.8)
        + arrow
        + toon(ellipse(0, 0, 37), "#ff4048", 3, 2.6)
        + portrait
    )


def _ribbon() -> Svg:
    band = toon("M-86 -12Q0 2 86 -12V16Q0 30 -86 16Z", SHIRT, 3, 2)
    tails = toon("M84 0Q104 6 122 30L108 29L106 44Q94 20 82 10Z", shade(SHIRT, 0.3), 2, 2)
    tails += toon("M84 0Q104 -14 126 -6L116 2L122 14Q102 6 84 10Z", SHIRT, 2, 2)
    return place(tails + band + toon(ellipse(85, 3, 8, 11), SHIRT, 2, 2), 0, -8)


def _dashes() -> Svg:
    return stroke("M-312 0H320", NIGHT, 7, 0.4, (14, 18)) + stroke(
        "M-312 0H320", "#ffe8c8", 3.5, 1, (14, 18)
    )


def _bubble() -> Svg:
    shine = stroke("M-56 -34A66 66 0 0 1 -24 -61", "#fff", 5, 0.85)
    skin = fill(ellipse(0, 0, 76), RIPE, 0.14) + stroke(ellipse(0, 0, 76), RIPE, 12, 0.25)
    return glow(0, 0, 100, RIPE, 0.45) + skin + stroke(ellipse(0, 0, 76), "#fff4a8", 3.5) + shine


def _tilt() -> Svg:
    phone = toon(rectangle(-15, -26, 30, 52, 6), "#d8e8f0", 2, 2) + fill(
        rectangle(-11, -20, 22, 38, 2), "#1c6a7c"
    )
    arrow = stroke("M24 -18Q36 -6 34 10m-6 -6l6 7l6 -8", RIPE, 3.4)
    return place(phone, degrees=16) + arrow + place(arrow, scale_x=-1)


def _finger() -> Svg:
    hand = "M-8 -14Q-2 -22 4 -14V2Q24 0 24 12Q24 30 14 34H-4L-22 14Q-18 6 -8 14Z"
    return toon(hand, "#ffd3a0", 3, 2) + limb("M-4 36H15", SHIRT, 6)
