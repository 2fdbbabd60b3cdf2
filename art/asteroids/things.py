"""Power-ups, warnings and the small lights of play."""

from art.asteroids.palette import INK, SLIME, WHITE
from art.vector.colour import Colour, tint
from art.vector.light import blur, glow, twinkle
from art.vector.paint import Svg, clip, fill, linear, place, radial, stroke
from art.vector.shapes import arc, ellipse, rectangle, rounded_polygon, star
from art.vector.toon import toon

_SLIME_INK = "#0e4028"
_DANGER = "#ff4858"


def slime() -> Svg:
    """It is asleep, because it makes things slow."""
    body = (
        "M-22 10C-27 -6 -13 -16 -5 -19Q1 -22 2 -28Q10 -22 11 -16C22 -11 27 2 22 12Q20 17 15 16"
        "Q15 26 10 25Q6 24 6 18Q-2 19 -7 17Q-10 23 -14 20Q-16 18 -16 15Q-21 15 -22 10Z"
    )
    wet = (
        fill(ellipse(2, 10, 15, 7), "#e0ff80", 0.6)
        + stroke("M-17 -3q2 -8 10 -11", WHITE, 3, 0.9)
        + fill(ellipse(15, -4, 2) + ellipse(-13, 10, 1.6), "#eaffc0")
    )
    eyes = stroke("M-10 0q3.5 4 7 0M5 0q3.5 4 7 0", _SLIME_INK, 2.4)
    return toon(body, SLIME, 4, 2, wet, _SLIME_INK) + eyes + fill(ellipse(1, 8, 2.6, 3), _SLIME_INK)


def shield() -> Svg:
    shape = "M0 -23Q9 -16 20 -16C21 4 14 18 0 25C-14 18 -21 4 -20 -16Q-9 -16 0 -23Z"
    far_half = clip(shape, fill(rectangle(0, -30, 30, 60), "#102080", 0.3))
    face = place(fill(shape, linear("#3cd0ff", "#2458e0")) + far_half, scale=0.76)
    rim = toon(shape, "#d4f4ff", 2, outline_colour="#0c2858")
    return rim + face + fill(star(10, 4.5, 5), WHITE)


def bubble(colour: Colour) -> Svg:
    ball = ellipse(0, 0, 34)
    skin = fill(ball, INK, 0.35) + fill(ball, radial((colour, 0.05, 0.55), (colour, 0.5)))
    return (
        glow(0, 0, 72, colour, 0.7) + skin + stroke(ball, tint(colour), 1.8) + twinkle(-24, -24, 9)
    )


def orbit(colour: Colour) -> Svg:
    return "".join(stroke(arc(42, start, start + 28), colour, 2.5) for start in range(0, 360, 45))


def warning() -> Svg:
    sign = rounded_polygon([(0, -27), (28, 21), (-28, 21)], 0.14)
    mark = stroke("M0 -10V4", WHITE, 5.5) + fill(ellipse(0, 13, 3.2), WHITE)
    return (
        glow(0, 2, 58, _DANGER, 0.8) + stroke(sign, WHITE, 8) + toon(sign, _DANGER, 3, 1.6) + mark
    )


def chevron() -> Svg:
    return stroke("M-6 -15L7 0L-6 15", _DANGER, 9, 0.35) + stroke("M-6 -15L7 0L-6 15", "#ff9088", 4)


def graze() -> Svg:
    """A crescent to the right of the rocket, where an asteroid is passing."""
    crescent = "M22 -34A41 41 0 0 1 22 34A62 62 0 0 0 22 -34Z"
    return blur(stroke(crescent, WHITE, 6, 0.7), 4, margin_percent=120) + fill(crescent, WHITE)


def ripple() -> Svg:
    """The edge of the field, lit where it is struck."""
    line = fill(ellipse(0, 0, 100, 5), radial(WHITE, (WHITE, 0.8, 0.5), (WHITE, 0)))
    return glow(0, 0, 100, WHITE, 0.8, 36) + line


def shockwave() -> Svg:
    return fill(
        ellipse(0, 0, 100),
        radial((WHITE, 0, 0.62), (WHITE, 0.3, 0.9), (WHITE, 1, 0.97), (WHITE, 0)),
    )


def fireball() -> Svg:
    blast = star(50, 30, 9, 0.3)
    heat = radial("#fffbe0", ("#ffd040", 1, 0.4), ("#ff6a30", 0.95, 0.75), ("#f0386c", 0.6))
    return blur(fill(blast, heat), 2)


def star_light() -> Svg:
    return glow(0, 0, 14, "#b8d0ff", 0.7) + twinkle(0, 0, 7)


def streak() -> Svg:
    return fill(ellipse(0, 0, 2, 60), linear((WHITE, 0), (WHITE, 0.9, 0.8), WHITE))
