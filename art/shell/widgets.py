"""Panels, buttons, bars and card frames.

A nine-slice is drawn exactly into its widget's box, so nothing here reaches outside its own, and
every detail that must keep its shape stays within a corner.
"""

from collections.abc import Iterator
from typing import NamedTuple

from art.build.declare import Picture
from art.shell.palette import ACTION, INK, LILAC, WHITE, WHITE_IN_SHADE
from art.shell.poster import CARD_RADIUS
from art.vector.colour import Colour, ink, mix, shade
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


class Plastic(NamedTuple):
    """Picked by eye: the kit's plum shadows and cream lights turn violet to mud."""

    highlight: Colour
    top: Colour
    bottom: Colour
    lip: Colour
    outline: Colour


PLAIN = Plastic("#b9a2ff", "#6650c0", "#4c389c", "#32227a", INK)
LIT = Plastic("#fff8d8", "#ffc23c", "#ff9c22", "#c85a1c", ink(ACTION))
PRESSED = Plastic("#ffc868", "#f09420", "#ffac30", "#c85a1c", ink(ACTION))


def pictures() -> Iterator[Picture]:
    panel, strip = Box.centred(160, 240), Box.centred(80)
    yield Picture("ui/panel", _panel(panel), panel, border=50)
    yield Picture("ui/strip", _strip(strip), strip, border=25)
    yield Picture("ui/button", _button(PLAIN, gloss=0.25), BUTTON, border=30)
    yield Picture("ui/button-focus", _button(LIT, gloss=0.6), BUTTON, border=30)
    yield Picture("ui/button-down", _pressed_button(), BUTTON, border=30)
    yield Picture("ui/field", _well(BUTTON, 18, WELL, rim=2.5), BUTTON, border=22.5)
    yield Picture("ui/key", _cap(KEY, 10, PLAIN, lip=4, outline=1.5), KEY, border=12.5)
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


def _cap(box: Box, radius: float, plastic: Plastic, lip: float, outline: float) -> Svg:
    """A raised top whose front side shows as a dark lip along the bottom."""
    body = box.grown(-outline)
    top = body._replace(height=body.height - lip)
    face = rectangle(*top, radius - outline)
    light = plastic.highlight
    rim = stroke(face, linear((light, 0.75), (light, 0.1, 0.35), (light, 0.25)), outline * 1.5)
    return (
        fill(rectangle(*box, radius), plastic.outline)
        + fill(rectangle(*body, radius - outline), plastic.lip)
        + fill(face, linear(plastic.top, plastic.bottom))
        + clip(face, rim)
    )


def _button(plastic: Plastic, gloss: float) -> Svg:
    left, top = BUTTON.left, BUTTON.top
    sheen = rectangle(left + 8, top + 7, BUTTON.width - 16, 40, 19)
    glint = place(stroke("M0 11Q2 3 10 1", WHITE, 3.5, gloss * 1.6), left + 12, top + 11)
    return (
        _cap(BUTTON, BUTTON_RADIUS, plastic, lip=6.5, outline=2.5)
        + fill(sheen, linear((plastic.highlight, gloss), (plastic.highlight, 0, 0.7)))
        + glint
    )


def _pressed_button() -> Svg:
    sunk = BUTTON._replace(top=BUTTON.top + 4, height=BUTTON.height - 4)
    face = _inset(sunk, BUTTON_RADIUS, 2.5)
    shadow = linear((PRESSED.lip, 0.9), (PRESSED.lip, 0, 0.25))
    return _cap(sunk, BUTTON_RADIUS, PRESSED, lip=1.5, outline=2.5) + fill(face, shadow)


def _well(box: Box, radius: float, colour: Colour, rim: float) -> Svg:
    """A hollow: dark under its top edge, with light caught on its lower rim."""
    floor = linear(shade(colour, 0.9), (colour, 1, 0.35), mix(colour, LILAC, 0.12))
    return fill(_inset(box, radius, 0), linear("#3c2c7c", "#7058c0")) + fill(
        _inset(box, radius, rim), floor
    )


def _bar_fill() -> Svg:
    body = linear("#e8e2f0", ("#e4dcee", 1, 0.68), ("#b8a4cc", 1, 0.78), "#a890c0")
    sheen = rectangle(BAR.left + 6, BAR.top + 4.5, BAR.width - 12, 4.5, 2.25)
    return fill(_inset(BAR, 10, 1.5), body) + fill(sheen, WHITE)


def _knob(radius: float, colour: Colour = "#fff4e0", gem: Colour = ACTION) -> Svg:
    dimple = fill(
        rounded_polygon(corners(radius * 0.5, 5), 0.22),
        linear(shade(gem, 0.7), gem),
    )
    cap = toon(ellipse(0, 0, radius), colour, 3, 2.2, dimple, INK)
    return drop_shadow(cap, INK, 0, 2, 1.5, 0.5)


def _switch(*, is_on: bool) -> Svg:
    """The knob's side and a mark say which way it is, as well as the colour."""
    radius = SWITCH.height / 2
    if not is_on:
        mark = stroke(ellipse(19, 0, 6.5), "#7c68c0", 3.5)
        return (
            _well(SWITCH, radius, WELL, rim=2.5)
            + mark
            + place(_knob(15, "#b8aede", PLAIN.top), -20)
        )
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
