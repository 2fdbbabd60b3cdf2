"""Marks on the floor that say what is about to happen, and the flourishes of a kick."""

from collections.abc import Iterator

from art.build.declare import Picture
from art.roadhouse.palette import AMBER, CYAN, FOAM, GREEN, INK, RED
from art.vector.colour import Colour, tint
from art.vector.light import contact_shadow
from art.vector.paint import Svg, clip, fill, linear, place, stroke
from art.vector.shapes import Box, arc, ellipse, polar, polygon, rectangle, rounded_polygon
from art.vector.toon import toon

_GOLD = "#ffd04a"
_CELL = Box.centred(100, 80)
_TILE = rectangle(-46, -36, 92, 72, 8)


def _tile(colour: Colour) -> Svg:
    return fill(_TILE, colour, 0.16) + stroke(_TILE, colour, 2, 0.65)


def _danger() -> Svg:
    hatching = stroke("".join(f"M{x} 44l88 -88" for x in range(-130, 50, 25)), "#ff8070", 8, 0.6)
    return fill(_TILE, "#ff2038", 0.42) + clip(_TILE, hatching) + stroke(_TILE, "#ffa090", 3)


def impact() -> Svg:
    radii = (60, 24, 44, 22, 66, 26, 40, 20, 58, 25, 48, 21, 64, 26, 42, 23, 54, 22)
    burst = polygon([polar(radius, 20 * n) for n, radius in enumerate(radii)])
    return (
        stroke(burst, "#ff6030", 7)
        + fill(burst, "#ffe060")
        + place(fill(burst, "#fffbe8"), scale=0.6, degrees=9)
    )


def swoosh() -> Svg:
    """The boot's arc, for a kick to the right from the origin."""
    return fill(
        "M-70 -84C-56 0 70 4 112 -74C62 -30 -22 -26 -70 -84Z",
        linear((CYAN, 0), (CYAN, 0.6), ("#f0ffff", 1), x=1, y=0),
    )


def streaks() -> Svg:
    lines = ((-150, -20), (-110, 0), (-170, 18))
    return "".join(fill(f"M{x} {y}L-24 {y - 3.5}v7Z", "#fff", 0.8) for x, y in lines)


def pictures() -> Iterator[Picture]:
    yield Picture("mark/lane", _tile(CYAN), _CELL)
    yield Picture("mark/lane-warned", _tile(AMBER), _CELL)
    yield Picture("mark/chevron", stroke("M-7 -13L7 0L-7 13", "#d8feff", 5.5), _CELL)
    yield Picture("mark/reach", stroke("M-12 -11L-1 0L-12 11M11 -20V20", "#d8feff", 5.5), _CELL)
    yield Picture("mark/cross", stroke("M-13 -13L13 13M13 -13L-13 13", tint(AMBER), 6), _CELL)
    corners = "M-46 -16V-36H-24M24 -36H46V-16M46 16V36H24M-24 36H-46V16"
    yield Picture(
        "mark/target",
        stroke(corners, INK, 9, 0.6) + stroke(corners, "#fff3a0", 5.5),
        _CELL.grown(4),
    )
    yield Picture("mark/danger", _danger(), _CELL)
    arrow = rounded_polygon(
        [(-20, -9), (0, -9), (0, -21), (24, 0), (0, 21), (0, 9), (-20, 9)], 0.14
    )
    yield Picture("mark/next", toon(arrow, "#ff8060", 2.5, 2), _CELL)
    yield Picture(
        "mark/next-cell",
        fill(_TILE, RED, 0.14) + stroke(_TILE, "#ff9080", 2.6, 0.9, (11, 9)),
        _CELL,
    )
    yield Picture(
        "mark/landing",
        stroke(ellipse(0, 0, 34, 15), AMBER, 3, 0.9) + stroke(ellipse(0, 0, 18, 8), AMBER, 2, 0.7),
        _CELL,
    )
    shadow, wide = contact_shadow(0, 0, 42, 15, 0.6), Box.centred(150, 70)
    yield Picture("mark/shadow", shadow, wide)
    yield Picture("mark/bouncer", shadow + stroke(ellipse(0, 0, 40, 16), CYAN, 3.4), wide)
    yield Picture("mark/partner", shadow + stroke(rectangle(-38, -15, 76, 30, 5), _GOLD, 3.4), wide)
    yield Picture(
        "mark/bystander", shadow + stroke(ellipse(0, 0, 34, 14), GREEN, 2.6, 0.9, (6, 7)), wide
    )
    yield Picture(
        "mark/drunk",
        contact_shadow(0, 0, 70, 22, 0.65) + stroke(ellipse(0, 0, 48, 19), RED, 3.4),
        wide,
    )
    yield Picture("fx/impact", impact(), Box.centred(150), density=2)
    yield Picture("fx/swoosh", swoosh(), Box(-80, -96, 200, 100))
    yield Picture("fx/streaks", streaks(), Box(-176, -30, 160, 60))
    yield Picture(
        "fx/bubble",
        stroke(ellipse(0, 0, 9), "#e0ffb0", 2.2) + stroke(arc(5, 190, 260), FOAM, 1.6),
        Box.centred(28),
    )
    alarm = toon("M-9 -26H9L5 6H-5Z" + ellipse(0, 19, 6.5), "#ffe060", 2.5, 2.6)
    yield Picture("fx/alarm", alarm, Box.centred(40, 70), density=2)
