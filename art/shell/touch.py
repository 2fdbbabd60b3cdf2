"""On-screen controls: dark glass with a light rim, so that they show on any game."""

from collections.abc import Iterator

from art.build.declare import Picture
from art.shell.palette import ACTION, GROUND, INK, LILAC, WHITE
from art.vector.colour import Colour
from art.vector.paint import Svg, fill, linear, place, radial, stroke
from art.vector.shapes import Box, arc, corners, ellipse, rounded_polygon

BUTTON_SIZE = 150
STICK_SIZE = 260
KNOB_SIZE = 116


def pictures() -> Iterator[Picture]:
    button = Box.centred(BUTTON_SIZE + 2)
    yield Picture("touch/button", _glass(BUTTON_SIZE / 2, GROUND, 0.42), button)
    yield Picture("touch/button-down", _pressed_button(), button)
    yield Picture("touch/stick-base", _stick_base(), Box.centred(STICK_SIZE + 2))
    yield Picture("touch/stick-knob", _stick_knob(), Box.centred(KNOB_SIZE + 2))


def _glass(radius: float, colour: Colour, opacity: float) -> Svg:
    disc = ellipse(0, 0, radius - 4)
    return (
        fill(disc, colour, opacity)
        + fill(disc, radial((WHITE, 0, 0.6), (WHITE, 0.16, 1)))
        + stroke(ellipse(0, 0, radius - 1), INK, 2, 0.45)
        + stroke(disc, linear((WHITE, 0.85), (WHITE, 0.4), x=0.5), 4)
        + stroke(arc(radius - 14, 205, 250), WHITE, 4, 0.4)
    )


def _pressed_button() -> Svg:
    """Brightest at the rim, because a thumb hides the middle."""
    radius = BUTTON_SIZE / 2 - 2
    rim = ellipse(0, 0, radius - 5)
    ring = stroke(rim, ACTION, 8) + stroke(rim, "#fff0b8", 3)
    return _glass(radius, LILAC, 0.6) + ring


def _stick_base() -> Svg:
    radius = STICK_SIZE / 2
    arrow = place(
        fill(rounded_polygon([(-7, -15), (11, 0), (-7, 15)], 0.2), WHITE, 0.6), radius - 30
    )
    arrows = "".join(place(arrow, degrees=turn) for turn in range(0, 360, 90))
    return _glass(radius, GROUND, 0.32) + stroke(ellipse(0, 0, 72), WHITE, 2, 0.16) + arrows


def _stick_knob() -> Svg:
    grip = rounded_polygon(corners(24, 5), 0.22)
    dome = fill(ellipse(0, 0, KNOB_SIZE / 2 - 4), radial((WHITE, 0.6), (WHITE, 0), x=0.4, y=0.35))
    return _glass(KNOB_SIZE / 2, LILAC, 0.7) + dome + stroke(grip, WHITE, 4, 0.7)
