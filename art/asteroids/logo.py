"""The game's name, in chrome over fire, with its origin in the middle."""

from art.asteroids import rocks
from art.asteroids.palette import CYAN, INK, ORBITRON_BLACK, WHITE
from art.vector.colour import Colour
from art.vector.lettering import lettering
from art.vector.light import blur
from art.vector.paint import Paint, Svg, fill, linear, place, stroke
from art.vector.shapes import Box, Shape

BOX = Box.centred(860, 290)

_CHROME = linear(WHITE, ("#c8f4ff", 1, 0.48), ("#38a8f0", 1, 0.52), "#a8f4ff")
_FIRE = linear("#fffbe0", ("#ffd040", 1, 0.4), "#ff6a30")


def logo() -> Svg:
    upper = _raised(
        lettering("ASTEROID", ORBITRON_BLACK, 122, 0, -14, spacing=3), _CHROME, "#2438a8", CYAN
    )
    lower = _raised(
        lettering("ALLEY", ORBITRON_BLACK, 104, 96, 98, spacing=8), _FIRE, "#a82050", "#ff6a30"
    )
    meteor = rocks.tail(rocks.FIRES["orange"], 1) + rocks.rock("#9c8090", 2)
    return f'<g transform="skewX(-10)">{upper}{lower}</g>' + place(meteor, -190, 64, scale=0.95)


def _raised(letters: Shape, face: Paint, side: Colour, halo: Colour) -> Svg:
    edge = "".join(place(stroke(letters, INK, 13), y=depth) for depth in (0, 5, 10))
    sides = "".join(
        place(fill(letters, side) + stroke(letters, side, 3), y=depth) for depth in (3, 6, 9)
    )
    light = blur(stroke(letters, halo, 22, 0.5), 12)
    return light + edge + sides + stroke(letters, WHITE, 2.5) + fill(letters, face)
