"""Roadhouse's card in the launcher."""

from collections.abc import Iterator

from art.build.declare import Picture
from art.roadhouse import furniture, marks, signs
from art.roadhouse.palette import CYAN, PINK
from art.roadhouse.people.cast import BOUNCERS, whole
from art.shell.poster import CARD, poster
from art.vector.light import contact_shadow, drop_shadow, glow, neon
from art.vector.paint import Svg, fill, linear, place, stroke
from art.vector.shapes import Box, ellipse, rectangle
from pentacade.games.roadhouse.view.rig import BOUNCER

_HORIZON_Y = 48


def pictures() -> Iterator[Picture]:
    yield poster(_scene())
    yield Picture("logo", signs.script(55), Box.centred(270, 90), density=2.4)
    yield Picture(
        "icon", place(furniture.chair(), -9, 30, scale=1.08, degrees=16), Box.centred(100, 80)
    )


def _scene() -> Svg:
    sky = fill(rectangle(*CARD), linear("#1c0c40", "#701c70", "#1c0c30"))
    halo = glow(0, -70, 200, PINK, 0.6) + neon(ellipse(0, -70, 114), CYAN, 5)
    lines = "".join(f"M{n * 30} {_HORIZON_Y}L{n * 100} 232" for n in range(-5, 6))
    lines += "".join(f"M-140 {_HORIZON_Y + down}H140" for down in (0, 15, 38, 70))
    floor = fill(rectangle(-140, _HORIZON_Y, 280, 190), "#1c0c38") + stroke(lines, PINK, 1.8, 0.7)
    patrick = whole(BOUNCERS["patrick"], BOUNCER, ("kick", "fling", "yell"), lean=-16, nod=14)
    kick = place(
        contact_shadow(-8, 0, 40, 8, 0.7) + marks.swoosh() + drop_shadow(patrick),
        -26,
        98,
        scale=1.62,
    )
    chair = place(marks.streaks(), 86, -150, degrees=-78, scale=0.6) + place(
        furniture.chair(), 66, -132, scale=1.25, degrees=32
    )
    return sky + halo + floor + chair + place(marks.impact(), 108, -22, scale=0.6) + kick
