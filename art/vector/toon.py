"""The house finish: any shape becomes an inked form, lit from the upper left."""

from art.vector.colour import Colour, ink, shade, tint
from art.vector.paint import Svg, clip, fill, linear, place, stroke
from art.vector.shapes import Shape, ellipse

EYE_WHITE = "#fffdf6"


def toon(
    shape: Shape,
    colour: Colour,
    depth: float = 3,
    outline: float = 2,
    details: Svg = "",
    outline_colour: Colour | None = None,
) -> Svg:
    """An outline, a shadow crescent `depth` wide, a graded body, details and a rim of light."""
    graded = linear(tint(colour, 0.16), colour, shade(colour, 0.12), x=0.4)
    body = fill(shape, shade(colour)) + place(fill(shape, graded), -depth * 0.8, -depth)
    light = tint(colour, 0.75)
    rim = stroke(shape, linear((light, 0.75), (light, 0, 0.7), x=0.6), depth * 0.7)
    edge = stroke(shape, outline_colour or ink(colour), outline * 2) if outline else ""
    return edge + clip(shape, body + details + place(rim, depth * 0.2, depth * 0.3))


def limb(line: Shape, colour: Colour, width: float, outline: float = 2) -> Svg:
    """A round-ended tube along a line: an arm, a tail, a rail."""
    lit = place(stroke(line, colour, width * 0.66), -width * 0.1, -width * 0.13)
    return stroke(line, ink(colour), width + 2 * outline) + stroke(line, shade(colour), width) + lit


def eye(
    x: float,
    y: float,
    radius: float,
    radius_y: float,
    look_x: float = 0,
    look_y: float = 0,
    colour: Colour = "#2b1220",
    pupil_fraction: float = 0.56,
) -> Svg:
    white = ellipse(x, y, radius, radius_y)
    pupil = fill(ellipse(0, 0, radius * pupil_fraction, radius * pupil_fraction * 1.15), colour)
    glint = fill(ellipse(-radius * 0.2, -radius * 0.28, radius * 0.21), "#fff")
    gaze = place(pupil + glint, x + look_x, y + look_y)
    return stroke(white, colour, 2) + fill(white, EYE_WHITE) + clip(white, gaze)
