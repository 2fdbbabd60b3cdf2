"""Panels, buttons, bars and card frames.

A nine-slice is drawn exactly into its widget's box, so nothing here reaches outside its own, and
every detail that must keep its shape stays within a corner.
"""

from collections.abc import Iterator

from art.build.declare import Picture
from art.shell.palette import ACTION, INK, LILAC, VIOLET, WHITE, WHITE_IN_SHADE
from art.shell.poster import CARD_RADIUS
from art.vector.colour import Colour, ink, mix, shade, tint
from art.vector.light import blur, drop_shadow
from art.vector.paint import Svg, clip, erase, fill, linear, place, stroke
from art.vector.shapes import Box, Shape, corners, ellipse, rectangle, rounded_polygon
from art.vector.toon import toon

BUTTON = Box.centred(120, 76)
BUTTON_RADIUS = 26
KEY = Box.centred(45, 36)
BAR = Box.centred(45, 22.5)
SWITCH = Box.centred(84, 44)
FRAME = Box.centred(100)
GLOW_REACH = 50
WELL = "#0d0622"


def pictures() -> Iterator[Picture]:
    panel, strip = Box.centred(160, 240), Box.centred(80)
    yield Picture("ui/panel", _panel(panel), panel, border=50)
    yield Picture("ui/strip", _strip(strip), strip, border=25)
    yield Picture("ui/button", _button(VIOLET, gloss=0.1), BUTTON, border=30)
    yield Picture("ui/button-focus", _button(ACTION, gloss=0.42), BUTTON, border=30)
    yield Picture("ui/button-down", _pressed_button(), BUTTON, border=30)
    yield Picture("ui/field", _well(BUTTON, 18, WELL, rim=2.5), BUTTON, border=22.5)
    yield Picture("ui/key", _cap(KEY, 10, VIOLET, lip=4, outline=1.5), KEY, border=12.5)
    yield Picture("ui/track", _well(BAR, 10, WELL, rim=1.5), BAR, border=10)
    yield Picture("ui/fill", _bar_fill(), BAR, border=10)
    yield Picture("ui/knob", _knob(17), Box.centred(56))
    yield Picture("ui/switch-on", _switch(is_on=True), SWITCH.grown(6))
    yield Picture("ui/switch-off", _switch(is_on=False), SWITCH.grown(6))
    yield Picture("ui/pointer", _pointer(), Box.centred(44))
    yield Picture("ui/card-frame", _card_frame(), FRAME, border=30)
    yield Picture("ui/card-frame-focus", _focused_card_frame(), FRAME, border=30)
    yield _card_glow()


def _inset(box: Box, radius: float, by: float) -> Shape:
    """A rounded rectangle that keeps an even distance from the box's own."""
    return rectangle(*box.grown(-by), max(radius - by, 0))


def _panel(box: Box) -> Svg:
    radius = 36
    face = _inset(box, radius, 8)
    bezel = fill(_inset(box, radius, 2.5), linear("#9a80ec", ("#624ab4", 1, 0.2), "#43308a"))
    recess = clip(face, place(stroke(face, INK, 5, 0.35), y=1))
    return (
        fill(_inset(box, radius, 0), INK)
        + bezel
        + stroke(_inset(box, radius, 4), linear(("#e0d4ff", 0.8), ("#e0d4ff", 0, 0.14)), 1.5)
        + fill(face, linear("#33206a", ("#291856", 1, 0.2), "#1c1040"))
        + recess
        + stroke(_inset(box, radius, 16), LILAC, 1.5, 0.12)
    )


def _strip(box: Box) -> Svg:
    edge = stroke(_inset(box, 24, 1), linear("#6a52b8", "#40307c"), 2, 0.8)
    return fill(_inset(box, 24, 1), "#0e0720", 0.72) + edge


def _cap(box: Box, radius: float, colour: Colour, lip: float, outline: float) -> Svg:
    """A raised top whose front side shows as a dark lip along the bottom."""
    body = box.grown(-outline)
    top = body._replace(height=body.height - lip)
    face = rectangle(*top, radius - outline)
    light = tint(colour, 0.75)
    rim = stroke(face, linear((light, 0.75), (light, 0.1, 0.35), (light, 0.25)), outline * 1.5)
    return (
        fill(rectangle(*box, radius), ink(colour))
        + fill(rectangle(*body, radius - outline), shade(colour, 1))
        + fill(face, linear(tint(colour, 0.12), colour, shade(colour, 0.3)))
        + clip(face, rim)
    )


def _button(colour: Colour, gloss: float) -> Svg:
    left, top = BUTTON.left, BUTTON.top
    sheen = rectangle(left + 8, top + 7, BUTTON.width - 16, 40, 19)
    glint = place(stroke("M0 11Q2 3 10 1", WHITE, 3.5, min(1, gloss * 2.2)), left + 12, top + 11)
    return (
        _cap(BUTTON, BUTTON_RADIUS, colour, lip=6.5, outline=2.5)
        + fill(sheen, linear((WHITE, gloss), (WHITE, 0, 0.7)))
        + glint
    )


def _pressed_button() -> Svg:
    sunk = BUTTON._replace(top=BUTTON.top + 4, height=BUTTON.height - 4)
    face = _inset(sunk, BUTTON_RADIUS, 2.5)
    shadow = linear((shade(ACTION, 1), 0.75), (shade(ACTION, 1), 0, 0.3))
    return _cap(sunk, BUTTON_RADIUS, shade(ACTION, 0.2), lip=1.5, outline=2.5) + fill(face, shadow)


def _well(box: Box, radius: float, colour: Colour, rim: float) -> Svg:
    """A hollow: dark under its top edge, with light caught on its lower rim."""
    floor = linear(shade(colour, 0.9), (colour, 1, 0.35), mix(colour, LILAC, 0.12))
    return fill(_inset(box, radius, 0), linear("#3c2c7c", "#7058c0")) + fill(
        _inset(box, radius, rim), floor
    )


def _bar_fill() -> Svg:
    body = linear("#f4f0fa", ("#ece6f4", 1, 0.6), ("#b8a8cc", 1, 0.85), "#a898c0")
    sheen = rectangle(BAR.left + 6, BAR.top + 4.5, BAR.width - 12, 4.5, 2.25)
    return fill(_inset(BAR, 10, 1.5), body) + fill(sheen, WHITE)


def _knob(radius: float, colour: Colour = "#fff4e0") -> Svg:
    dimple = fill(
        rounded_polygon(corners(radius * 0.5, 5), 0.22),
        linear(shade(colour, 0.8), shade(colour, 0.3)),
    )
    cap = toon(ellipse(0, 0, radius), colour, 3, 2.2, dimple, INK)
    return drop_shadow(cap, INK, 0, 2, 1.5, 0.5)


def _switch(*, is_on: bool) -> Svg:
    """The knob's side and a mark say which way it is, as well as the colour."""
    radius = SWITCH.height / 2
    if not is_on:
        mark = stroke(ellipse(19, 0, 6.5), "#7c68c0", 3.5)
        return _well(SWITCH, radius, WELL, rim=2.5) + mark + place(_knob(15, "#b8aede"), -20)
    lit = fill(_inset(SWITCH, radius, 2.5), linear(shade(ACTION, 0.8), (ACTION, 1, 0.3), "#ffc858"))
    mark = stroke("M-27 1l5.5 5.5L-11 -5.5", ink(ACTION), 4.5)
    return fill(_inset(SWITCH, radius, 0), ink(ACTION)) + lit + mark + place(_knob(15), 20)


def _pointer() -> Svg:
    return toon(rounded_polygon([(-12, -17), (17, 0), (-12, 17)], 0.2), ACTION, 3, 2.2)


def _card_frame() -> Svg:
    return stroke(_inset(FRAME, CARD_RADIUS, 3.5), INK, 2, 0.6) + stroke(
        _inset(FRAME, CARD_RADIUS, 1.5), linear(WHITE, WHITE_IN_SHADE), 3
    )


def _focused_card_frame() -> Svg:
    line = _inset(FRAME, CARD_RADIUS, 5.25)
    return stroke(line, INK, 10.5) + stroke(line, linear(WHITE, WHITE, "#e8e0f0"), 6.5)


def _card_glow() -> Picture:
    card = Box.centred(130)
    light = blur(fill(_inset(card, CARD_RADIUS, -5), WHITE), 16, margin_percent=50)
    halo = erase(light, fill(_inset(card, CARD_RADIUS, 4), "#000"))
    return Picture("ui/card-glow", halo, card.grown(GLOW_REACH), density=0.8, border=100)
