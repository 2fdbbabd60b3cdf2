"""What is bolted down only in the bars of the tour."""

from collections.abc import Callable, Iterator

from art.build.declare import Picture
from art.roadhouse import fixtures, furniture
from art.roadhouse.fixtures import in_each_cell
from art.roadhouse.palette import AMBER, BRASS, CYAN, FOAM, INK, PINK, RED, STEEL
from art.vector.colour import shade
from art.vector.light import contact_shadow, glow
from art.vector.paint import Svg, fill, linear, place, stroke
from art.vector.shapes import ellipse, rectangle
from art.vector.toon import limb, toon
from pentacade.games.roadhouse.rules.rooms import PLANS, room
from pentacade.games.roadhouse.rules.tour.bars import BARS

_SHADOW = contact_shadow(0, -14, 54, 17, 0.6)


def washers(width: float, depth: float) -> Svg:
    suds = ellipse(-9, -36, 11) + ellipse(7, -33, 12) + ellipse(-1, -45, 7)
    wash = fill(suds, "#d8f4ff", 0.85) + stroke("M2 -58q12 0 14 10", PINK, 6)
    machine = (
        _SHADOW
        + toon("M-43 -94L-37 -116H37L43 -94Z", "#a8b0d0", 2)
        + toon(rectangle(-44, -98, 88, 90, 6), "#8c98c0", 4)
        + toon(rectangle(-38, -93, 76, 13, 3), "#484868", 1, 1)
        + fill(ellipse(-27, -86.5, 3.6) + ellipse(-15, -86.5, 3.6), FOAM)
        + fill(rectangle(16, -89, 16, 5, 2), CYAN)
        + toon(ellipse(0, -45, 29), STEEL, 2)
        + toon(ellipse(0, -45, 22), "#286098", 2, 1.5, wash)
    )
    return in_each_cell(machine, width, depth)


def motorbike(width: float, depth: float) -> Svg:
    def wheel(x: int) -> Svg:
        spokes = stroke("M-15 0H15M0 -15V15M-11 -11L11 11M11 -11L-11 11", STEEL, 1.2)
        tyre = toon(ellipse(0, 0, 26), "#383048", 2) + fill(ellipse(0, 0, 16), INK)
        return place(tyre + spokes + stroke(ellipse(0, 0, 16), STEEL, 2.4), x, -26)

    flames = fill("M34 -70Q14 -78 4 -70Q14 -70 12 -66Q0 -66 -4 -62Q20 -56 34 -64Z", BRASS)
    bike = (
        wheel(-58)
        + wheel(62)
        + limb("M-58 -26L-24 -56H30L14 -22H-20Z", "#484060", 5)
        + toon(rectangle(-20, -52, 36, 28, 6), STEEL, 2, 1.6, stroke("M-20 -45h36M-20 -38h36", INK))
        + limb("M10 -30Q8 -16 -8 -16H-78", STEEL, 6, 1.6)
        + limb("M62 -26L34 -84L28 -102L12 -104", STEEL, 5, 1.6)
        + toon("M-86 -36Q-80 -62 -50 -58L-38 -46Q-70 -54 -86 -36Z", "#c83848", 2)
        + toon("M-62 -74Q-50 -62 -12 -64V-54H-52Z", "#583848", 2)
        + toon("M-12 -58Q-4 -84 30 -80Q42 -70 34 -56Z", "#c83848", 3, 2, flames)
        + toon("M42 -84Q58 -88 58 -76Q56 -66 44 -72Z", "#ffe8a0", 1, 1.4)
    )
    if width > depth:
        return contact_shadow(0, -14, 96, 18, 0.6) + place(bike, 0, -10)
    return in_each_cell(_SHADOW + place(bike, 0, -14, scale=0.66), width, depth)


def hay(width: float, depth: float) -> Svg:
    straw = "#b88c48"
    stalks = "".join(
        f"M{x} {y}l{13 + x % 7} {x % 3 - 1}" for x in (-38, -9, 17) for y in (-44, -33, -22)
    )
    ties = stroke("M-20 -82L-23 -54V-10M20 -82L23 -54V-10", "#783838", 3)
    bale = (
        _SHADOW
        + toon("M-45 -52L-39 -82H39L45 -52Z", "#cca458", 2)
        + toon(rectangle(-46, -56, 92, 47, 7), straw, 4, 2, stroke(stalks, shade(straw, 1.1), 1.6))
        + ties
        + stroke("M-44 -50l-8 -6M43 -20l9 3M8 -82l4 -8M-32 -10l-6 5", "#e0c070", 1.8)
    )
    return in_each_cell(bale, width, depth)


def vats(width: float, depth: float) -> Svg:
    body = "M-40 -92V-24a40 15 0 0 0 80 0V-92Q36 -122 9 -128V-160H-9V-128Q-36 -122 -40 -92Z"
    copper = linear("#703838", "#e8a070", "#b86440", "#603040", x=1, y=0)
    gauge = toon(ellipse(0, -62, 12), FOAM, 1, 1.6) + stroke("M0 -62l6 -6", RED, 2)
    vat = (
        _SHADOW
        + stroke(body, INK, 4)
        + fill(body, copper)
        + stroke("M-40 -92q40 20 80 0M-40 -40q40 22 80 0", "#50283c", 3)
        + gauge
    )
    return in_each_cell(vat, width, depth)


def speakers(width: float, depth: float) -> Svg:
    cabinet = place(furniture.amp("#484078"), 0, -12, scale=1.5)
    stack = _SHADOW + cabinet + place(furniture.amp("#683878"), 0, -94, scale=1.05)
    return in_each_cell(stack, width, depth)


def bollard(_width: float, _depth: float) -> Svg:
    bands = stroke(ellipse(0, 0, 17), RED, 9, 1, (13.3, 13.4))
    buoy = limb(ellipse(0, 0, 17), "#e0d8e0", 10) + bands
    return (
        contact_shadow(0, -14, 40, 15, 0.6)
        + toon("M-21 -84V-18a21 9 0 0 0 42 0V-84Z", "#806058", 4)
        + toon(ellipse(0, -84, 21, 9), "#a88470", 2, 2, stroke(ellipse(0, -84, 11, 4), INK, 1, 0.4))
        + limb("M-22 -72q22 12 44 0M-22 -65q22 12 44 0", "#c8a870", 4.5, 1.2)
        + place(buoy, 4, -36)
    )


def palm(_width: float, _depth: float) -> Svg:
    frond = toon("M0 0Q22 -34 58 -12Q46 -14 44 -6Q36 -14 30 -4Q22 -12 16 0Z", "#388c68", 2, 1.6)
    crown = "".join(
        place(place(frond, degrees=turn), 0, -96, scale_x=side * 0.9, scale_y=0.9)
        for turn in (-56, -16, 26)
        for side in (-1, 1)
    )
    return (
        contact_shadow(0, -14, 38, 14, 0.6)
        + limb("M0 -44Q-5 -70 0 -96", "#886048", 9)
        + crown
        + toon("M-25 -48H25Q28 -24 10 -18L16 -9H-16L-10 -18Q-28 -24 -25 -48Z", "#c09040")
        + toon(rectangle(-28, -53, 56, 9, 4), "#d8a850", 2)
    )


def lockers(width: float, depth: float) -> Svg:
    def door(x: int, colour: str) -> Svg:
        vents = stroke(f"M{x + 11} -112h22M{x + 11} -104h22M{x + 11} -96h22", INK, 2.4, 0.6)
        handle = toon(rectangle(x + 32, -72, 5, 16, 2), STEEL, 1, 1)
        return toon(rectangle(x, -126, 44, 116, 3), colour, 3, 2, vents + handle)

    top = toon("M-45 -124L-40 -140H40L45 -124Z", "#6878a8", 2)
    star = glow(-24, -56, 12, AMBER, 0.5) + toon(ellipse(-24, -56, 7), FOAM, 1, 1)
    return in_each_cell(
        _SHADOW + top + door(-45, "#48589c") + door(1, "#984058") + star, width, depth
    )


_FIXTURES: dict[str, Callable[[float, float], Svg]] = fixtures.FIXTURES | {
    draw.__name__: draw
    for draw in (washers, motorbike, hay, vats, speakers, bollard, palm, lockers)
}


def pictures() -> Iterator[Picture]:
    sizes = fixtures.sizes_in(bar.room for bar in BARS) - fixtures.sizes_in(map(room, PLANS))
    for kind, across, down in sorted(sizes):
        yield fixtures.fixture(kind, across, down, _FIXTURES[kind])
    for across, down in (2, 1), (1, 2):
        yield fixtures.fixture("mat", across, down, fixtures.bull_mat)
