"""The map of the town: its meadow, its road, and a quarter for each world, in stage units."""

import random
from collections.abc import Iterator

from art.bread import breads
from art.bread.foods import dots
from art.bread.palette import CREAM, GOLD
from art.bread.worlds import (
    cellar_tiles,
    ice_house_tiles,
    mill_tiles,
    night_market_tiles,
    rooftops_tiles,
)
from art.build.declare import Picture
from art.vector.colour import Colour, shade, tint
from art.vector.light import blur, contact_shadow, glow
from art.vector.paint import Svg, fill, place, stroke
from art.vector.shapes import Box, blob, ellipse, polar, rectangle, star
from art.vector.toon import limb, toon

GRASS, LAMPLIGHT, TIMBER, STONE = "#6cac68", "#ffd870", "#8a5238", "#a8a0c4"
MEADOW = 512


def pictures() -> Iterator[Picture]:
    quarters = {
        "bakery": bakery,
        "cellar": cellar,
        "rooftops": rooftops,
        "mill": mill,
        "ice-house": ice_house,
        "night-market": night_market,
    }
    for world, draw in quarters.items():
        yield Picture(f"town/{world}", draw(), Box(-270, -220, 540, 350), density=1.4)
    yield Picture("town/meadow", meadow(), Box(0, 0, MEADOW, MEADOW), density=1, trim=False)
    yield Picture("town/sails", sails(), Box.centred(170))
    yield Picture("town/road", fill(rectangle(0, -10, 100, 20), "#fff"), Box(0, -12, 100, 24))
    yield Picture("town/bend", fill(ellipse(0, 0, 10), "#fff"), Box.centred(24), density=3)
    for name, colour in ("open", "#fff0d4"), ("served", "#ffd868"), ("locked", "#a08c94"):
        yield Picture(f"town/stop-{name}", _stop(colour), Box.centred(90))


def meadow() -> Svg:
    dice, growth = random.Random(3), ""
    for _ in range(46):
        x, y = dice.uniform(12, MEADOW - 12), dice.uniform(14, MEADOW - 8)
        tuft = stroke("M-5 0l-2 -7M0 0v-10M5 0l2 -7", "#54945c", 2)
        daisy = dots(
            [polar(3, turn) for turn in range(0, 360, 72)], 2, dice.choice((CREAM, "#ffc2d2"))
        ) + dots([(0, 0)], 1.6, GOLD)
        growth += place(tuft if dice.random() < 0.7 else daisy, x, y, opacity=0.8)
    patches = fill(ellipse(140, 130, 90, 44) + ellipse(370, 360, 100, 50), "#7cb86c")
    return fill(rectangle(-4, -4, MEADOW + 8, MEADOW + 8), GRASS) + blur(patches, 12) + growth


def bakery() -> Svg:
    awning = "".join(
        toon(f"M{x} -62h20l2 20a11 9 0 0 1 -22 0Z", CREAM if x // 20 % 2 else "#25a5a8", 1, 1.2)
        for x in range(-70, 70, 20)
    )
    front = toon(
        rectangle(-60, -44, 72, 34, 4),
        LAMPLIGHT,
        0,
        2,
        place(breads.plain_loaf(), -24, -22, scale=0.36),
    )
    front += toon(rectangle(26, -46, 30, 46, 4), TIMBER, 2, 1.6, dots([(32, -22)], 2, GOLD))
    shop = _house(150, 104, "#ffd8b8", "#e86878", rows=(-92,)) + front + awning
    sign = toon(ellipse(0, -128, 27, 19), CREAM, 2) + place(
        breads.plain_loaf(), 0, -126, scale=0.36
    )
    neighbours = place(_house(76, 70, "#f8e0a0", "#c86848"), -132, -4) + place(
        _house(70, 60, "#d0e0f0", "#7868b0"), 126, -2
    )
    return _ground("#e8c898") + _trees((-206, -8), (196, 0)) + neighbours + shop + sign


def cellar() -> Svg:
    hill = toon("M-190 0C-170 -190 150 -200 190 0Z", "#58a060", 9, 2.4)
    arch = "".join(
        place(toon(rectangle(-13, -11, 26, 22, 4), STONE, 2, 1.6), *polar(58, turn), degrees=turn)
        for turn in range(180, 361, 20)
    )
    piers = "".join(
        toon(rectangle(x, y, 26, 20, 4), STONE, 2, 1.6) for x in (-71, 45) for y in (-40, -20)
    )
    steps = "".join(
        fill(rectangle(-40 + 6 * n, -10 - 11 * n, 80 - 12 * n, 8, 2), STONE, 0.8 - 0.2 * n)
        for n in range(4)
    )
    door = (
        fill("M-50 0V-50C-50 -116 50 -116 50 -50V0Z", "#241c3c")
        + steps
        + place(cellar_tiles.lantern(), 0, -100)
    )
    casks = "".join(
        place(cellar_tiles.barrel(), x, y, scale=1.15) for x, y in ((108, 4), (154, 6), (131, -40))
    )
    toadstools = place(cellar_tiles.toadstools(), -122, 2, scale=1.5)
    return (
        _ground("#9890b0")
        + _trees((-96, -104), (-204, 0), (206, -6))
        + hill
        + door
        + piers
        + place(arch, 0, -50)
        + casks
        + toadstools
    )


def rooftops() -> Svg:
    face = toon(ellipse(0, -110, 17), CREAM, 1, 1.8, stroke("M0 -121V-110l8 5", "#4a1f24", 2.4))
    tower = _house(56, 138, "#d8b8c8", "#6858a8", rows=(-70,), has_chimney=False) + face
    street = (
        (-168, 78, 74, "#f0b890", "#c85840"),
        (164, 80, 80, "#c8d8b0", "#d87048"),
        (-82, 84, 112, "#e8a0a0", "#a84858"),
        (78, 86, 104, "#f8dca0", "#e07038"),
    )
    houses = "".join(
        place(_house(width, height, wall, roof), x) for x, width, height, wall, roof in street
    )
    return (
        _ground("#c89888")
        + houses
        + place(tower, 0, 4)
        + place(rooftops_tiles.kit().standing[3], 164, -118, scale=0.7)
    )


def mill() -> Svg:
    boards = stroke("M-60 -30H60M-60 -56H60M-60 -82H60", "#d8b890", 1.6)
    tower = toon("M-52 0L-32 -106H32L52 0Z", "#fff0d4", 7, 2.4, boards) + toon(
        "M-40 -104C-36 -152 36 -152 40 -104Z", "#c06848", 4
    )
    tower += toon("M-14 0V-24C-14 -42 14 -42 14 -24V0Z", TIMBER, 2, 1.6)
    ears = stroke("".join(f"M{x} {-8 - x * 7 % 30}v-12" for x in range(-216, -70, 9)), "#c8982c", 3)
    field = toon(
        blob([(-240, -60), (-60, -80), (-50, 10), (-230, 14)]), mill_tiles.STRAW, 4, 1.6, ears
    )
    barn = place(_house(90, 54, "#d89450", "#8c5860"), 116) + place(
        mill_tiles.gear(10, 30, "#b87c4c"), 176, -28
    )
    stores = place(mill_tiles.sacks(), 62, 8) + place(mill_tiles.sheaf(), -120, 10, scale=1.2)
    return _ground("#d8c078") + field + _trees((214, -30)) + barn + tower + stores


def sails() -> Svg:
    lattice = stroke("M11 -78V-22M0 -64H22M0 -50H22M0 -36H22", "#c8a078", 1.4)
    sail = toon(rectangle(0, -78, 22, 56, 2), CREAM, 2, 1.6, lattice) + limb(
        "M0 0V-78", TIMBER, 4, 1.4
    )
    return "".join(place(sail, degrees=turn) for turn in range(0, 360, 90)) + toon(
        ellipse(0, 0, 7), GOLD, 1, 1.6
    )


def ice_house() -> Svg:
    joints = "M-110 -30H110M-110 -62H110M-110 -94H110"
    joints += "M-60 0v-30M60 0v-30M-80 -30v-32M80 -30v-32M-40 -62v-32M40 -62v-32"
    snow = fill(
        "M-100 -150H100V-92Q70 -78 50 -96Q30 -76 6 -98Q-20 -78 -44 -98Q-70 -78 -100 -92Z", "#fff"
    )
    dome = toon(
        "M-100 0C-108 -176 108 -176 100 0Z", "#9ce0dc", 8, 2.4, stroke(joints, "#58a8b8", 2) + snow
    )
    porch = toon("M-38 4V-30C-38 -80 38 -80 38 -30V4Z", "#d0f4ff", 4) + fill(
        "M-24 4V-28C-24 -60 24 -60 24 -28V4Z", "#28346c"
    )
    pond = toon(
        ellipse(-170, -6, 62, 22),
        "#88c8f0",
        0,
        1.6,
        stroke("M-200 -4q24 -18 40 -4t24 -6", "#fff", 2),
    )
    fir = "".join(
        toon(
            f"M0 {y - 44}L{size} {y}H{-size}Z",
            "#388078",
            3,
            1.8,
            fill(ellipse(0, y - 44, 26, 24), "#fff"),
        )
        for y, size in ((-8, 32), (-34, 25), (-58, 18))
    )
    firs = "".join(
        place(fir, x, y, scale=size)
        for x, y, size in ((-136, -40, 1), (-190, -34, 0.75), (196, -6, 1.1))
    )
    return (
        _ground("#e8f4ff")
        + firs
        + pond
        + dome
        + porch
        + place(ice_house_tiles.snow_baker(), 134, 8, scale=1.4)
    )


def night_market() -> Svg:
    def tent(colour: Colour) -> Svg:
        stripes = "".join(fill(f"M0 -116L{x} -56h16Z", CREAM) for x in range(-56, 56, 32))
        booth = toon(rectangle(-46, -60, 92, 60, 3), "#70403c", 0) + glow(
            0, -38, 44, LAMPLIGHT, 0.9
        )
        booth += toon(rectangle(-50, -22, 100, 22, 3), colour, 2, 1.8)
        flag = stroke("M0 -112V-134", TIMBER, 2.4) + toon("M0 -134L18 -128L0 -122Z", GOLD, 1, 1.2)
        return (
            booth + flag + toon("M0 -116Q20 -76 58 -56H-58Q-20 -76 0 -116Z", colour, 3, 2, stripes)
        )

    stalls = (
        (-150, 0.95, "#38b0b8", night_market_tiles.steamers()),
        (150, 0.95, "#f89038", night_market_tiles.spice_bowls()),
        (0, 1.3, "#e85890", night_market_tiles.teapot()),
    )
    tents = "".join(
        place(tent(colour) + place(wares, 0, -22, scale=0.7), x, scale=size)
        for x, size, colour, wares in stalls
    )
    lanterns = "".join(
        place(night_market_tiles.paper_lantern(colour), side * x, y, scale=0.62)
        for side in (-1, 1)
        for x, y, colour in ((56, -128, "#ff7858"), (104, -118, "#ffb040"))
    )
    string = stroke("M-150 -122Q-70 -104 0 -160Q70 -104 150 -122", "#582838", 2)
    return _ground("#7858a8") + string + tents + lanterns


def _ground(colour: Colour) -> Svg:
    patch = blob([(-270, -70), (0, -96), (270, -66), (262, 112), (0, 126), (-264, 110)])
    dice = random.Random(colour)
    cobbles = "".join(
        ellipse(dice.uniform(-220, 220), dice.uniform(0, 96), 8, 4) for _ in range(26)
    )
    return (
        stroke(patch, shade(GRASS, 0.5), 10, 0.6)
        + fill(patch, colour)
        + fill(cobbles, shade(colour, 0.3))
    )


def _house(
    width: int,
    height: int,
    wall: Colour,
    roof: Colour,
    rows: tuple[int, ...] = (),
    has_chimney: bool = True,
) -> Svg:
    half, pitch = width // 2, min(width * 0.62, 56)
    across = (0,) if width < 60 else (-half // 2, half // 2)
    panes = "".join(
        rectangle(x - 7, y, 14, 19, 5) for x in across for y in rows or range(14 - height, -24, 36)
    )
    windows = stroke(panes, TIMBER, 4) + fill(panes, LAMPLIGHT)
    chimney = toon(
        rectangle(half * 0.35, -height - pitch * 0.9, 15, pitch * 0.8, 2), "#b86858", 2, 1.8
    )
    courses = stroke(
        "".join(f"M-99 {-height - y}H99" for y in (12, 26, 40)), shade(roof, 0.8), 1.6, dash=(9, 3)
    )
    slope = toon(
        f"M{-half - 9} {3 - height}L0 {-height - pitch}L{half + 9} {3 - height}Z",
        roof,
        4,
        2.2,
        courses,
    )
    body = toon(rectangle(-half, -height, width, height, 3), wall, 5, 2.2, windows)
    return contact_shadow(0, 0, half + 16, 9) + (chimney if has_chimney else "") + body + slope


def _trees(*feet: tuple[float, float]) -> Svg:
    crown = place(
        toon(
            star(34, 29, 8, 0.5),
            "#48a858",
            6,
            2,
            dots([(-12, -8), (10, 6), (8, -16)], 3.4, "#f2485c"),
        ),
        0,
        -58,
    )
    tree = contact_shadow(0, 0, 26, 6) + limb("M0 -3V-34", TIMBER, 9) + crown
    return "".join(place(tree, x, y) for x, y in feet)


def _stop(colour: Colour) -> Svg:
    """A round biscuit."""
    middle = fill(ellipse(0, 0, 25), tint(colour, 0.5)) + stroke(
        ellipse(0, 0, 27), shade(colour, 0.7), 1.6, dash=(1, 6)
    )
    return contact_shadow(0, 30, 34, 10) + toon(
        star(37, 33, 14, 0.5), colour, 4, 2.4, middle, "#4a1f24"
    )
