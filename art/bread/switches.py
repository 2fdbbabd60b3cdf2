"""Barriers and buttons. Each colour has its own symbol, so none is told by colour alone."""

from art.vector.colour import Colour, ink, shade, tint
from art.vector.light import glow
from art.vector.paint import Svg, fill, place, stroke
from art.vector.shapes import ellipse, rectangle
from art.vector.toon import toon

COLOURS = {"red": "#f2484f", "yellow": "#ffcb2e", "blue": "#3b9bf0", "green": "#3fc46e"}
SYMBOLS = {
    "red": ellipse(0, 0, 12),
    "yellow": "M0 -13L14 11H-14Z",
    "blue": rectangle(-11, -11, 22, 22, 1),
    "green": "M0 -15L12 0L0 15L-12 0Z",
}


def solid_barrier(name: str) -> Svg:
    """A boiled sweet that fills its tile, about the tile's centre."""
    colour = COLOURS[name]
    gloss = glow(4, 12, 30, tint(colour), 0.55)
    gloss += fill("M-23 -10Q-24 -24 -10 -24H12Q-10 -21 -23 -10Z", "#fff", 0.7)
    emblem = place(symbol(name, shade(colour, 1)), 1, 3) + symbol(name, "#fffdf2")
    emblem += place(stroke(SYMBOLS[name], ink(colour), 1.4, 0.55), scale=1.18)
    return toon(rectangle(-29.4, -29.4, 58.8, 58.8, 11), colour, 6, 2.4, gloss + emblem)


def open_barrier(name: str) -> Svg:
    colour = COLOURS[name]
    edge = rectangle(-27, -27, 54, 54, 11)
    dashes = (7, 9.43)
    return (
        fill(edge, ink(colour), 0.42)
        + fill(edge, colour, 0.16)
        + stroke(edge, ink(colour), 6, 0.45, dashes)
        + stroke(edge, tint(colour, 0.35), 3.5, 1, dashes)
        + stroke(SYMBOLS[name], ink(colour), 6, 0.45)
        + stroke(SYMBOLS[name], tint(colour, 0.45), 3)
    )


def button(name: str, *, pressed: bool) -> Svg:
    """A jelly in a tart tin, standing on the origin."""
    colour = COLOURS[name]
    flutes = stroke("".join(f"M{x} -11v12" for x in range(-21, 25, 7)), "#b08c8c", 1.4)
    tin = toon("M-29 -11H29L25 -1H-25Z", "#e8d5c8", 2, details=flutes)
    badge = stroke(SYMBOLS[name], ink(colour), 7, 0.6) + symbol(name, "#fff")
    if pressed:
        jelly = toon("M-26 -8C-29 -26 29 -26 26 -8Z", tint(colour, 0.2), 3, 2.2)
        return glow(0, -20, 32, colour, 0.9) + jelly + tin + place(badge, 0, -11, scale=0.48)
    gloss = stroke("M-17 -26q3 -9 11 -11", "#fff", 3, 0.8)
    jelly = toon("M-24 -7C-25 -54 25 -54 24 -7Z", colour, 4, 2.2, gloss)
    return jelly + tin + place(badge, 0, -24, scale=0.62)


def marker(name: str) -> Svg:
    """A round badge that stands for a colour away from its barriers."""
    return toon(ellipse(0, 0, 21), COLOURS[name], 4, 2.4, place(symbol(name, "#fff"), scale=0.8))


def symbol(name: str, colour: Colour) -> Svg:
    return stroke(SYMBOLS[name], colour, 3) + fill(SYMBOLS[name], colour)
