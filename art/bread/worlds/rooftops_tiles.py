"""The rooftops are brick under clay tiles, with striped awnings and iron ladders."""

import random

from art.bread.foods import dots, leaf
from art.bread.palette import CREAM, TILE
from art.bread.tileset import OPEN_LEFT, OPEN_RIGHT
from art.bread.worlds.terrain import TileKit, at_open_ends, band, plank, rail, rungs
from art.vector.colour import Colour, mix
from art.vector.light import glow
from art.vector.paint import Svg, fill, place, stroke
from art.vector.shapes import ellipse, rectangle, star
from art.vector.toon import limb, toon

BURIED = "#5a3048"
CLAY = "#f08a4c"
IRON = "#4a3c64"


def brickwork(depth: float, dice: random.Random) -> Svg:
    wall = fill(rectangle(-1, -1, 66, 66), "#4c263c")
    for row in range(4):
        for left in range(-16 * (row % 2), TILE, 32):
            # A brick that two tiles share must be one colour in both.
            blend = dice.random() if 0 <= left <= TILE - 32 else 0.5
            colour = mix(mix("#b85c54", "#d88868", blend), BURIED, depth * 0.9)
            shape = rectangle(left + 1, row * 16 + 1, 30, 14, 3)
            wall += fill(shape, colour) + place(toon(shape, colour, 2, 0), opacity=1 - 0.8 * depth)
    return wall


def clay_tiles(dice: random.Random) -> Svg:
    roof = fill(rectangle(-8, 0, 80, 36), "#3a1624", 0.35)
    for top, start, base in ((14, -8, "#d86840"), (4, 0, CLAY)):
        for left in range(start, TILE, 16):
            colour = mix(base, "#ffb870", dice.random() * 0.4 if 0 <= left <= TILE - 16 else 0.2)
            roof += toon(f"M{left} {top}v9a8 8 0 0 0 16 0v-9Z", colour, 2, 0.9)
    return roof + band(rectangle(-8, -8, 80, 18), "#ffe0b0", 1.2)


def awning(mask: int) -> Svg:
    first, last = 5 if mask & OPEN_LEFT else 0, 59 if mask & OPEN_RIGHT else TILE
    width = (last - first) / 4
    canvas = "".join(
        toon(
            f"M{first + n * width} 8v10a{width / 2} 7 0 0 0 {width} 0v-10Z",
            CREAM if n % 2 else "#38b0b0",
            2,
            0.9,
        )
        for n in range(4)
    )
    scroll = limb("M11 12V38Q24 36 26 24", IRON, 3, 1.2)
    return at_open_ends(mask, scroll) + canvas + band(plank(mask, 9), "#f0c888", 2)


def iron_ladder() -> Svg:
    rivets = dots([(x, TILE * (n + 0.5) / 3) for x in (11, 53) for n in range(3)], 1.7, "#5c6488")
    return rungs("#d4dcf0", 4.6, 0) + "".join(rail(x, 7, "#b0c0e0", rivets) for x in (11, 53))


def chimney_pots() -> Svg:
    pot = toon("M-8 -38H8L11 0H-11Z", "#c8704c", 3, 1.3, stroke("M-11 -11H11", "#8a4438", 2))
    pot += toon(rectangle(-11, -43, 22, 7, 2), "#dc8c5c", 2, 1.3)
    return place(pot, 13, scale=0.72) + place(pot, -10)


def weathercock() -> Svg:
    cock = (
        "M-3 -36C-12 -36 -17 -44 -15 -53Q-8 -53 -5 -45H2Q1 -57 8 -56L14 -52L10 -50Q11 -37 -3 -36Z"
    )
    vane = limb("M0 0V-36M-16 -25H16M11 -29L17 -25L11 -21", "#84709c", 2.4, 1)
    return vane + toon(cock, "#d8a858", 2, 1.2) + toon("M-9 0Q0 -14 9 0Z", "#84709c", 2, 1)


def flower_box() -> Svg:
    plants = "".join(
        place(leaf("#5c9868"), x, -15, degrees=turn)
        for x, turn in ((-14, -140), (-6, -100), (6, -70), (12, -35))
    )
    bloom = toon(star(7, 4.4, 5, 0.5), "#f890b0", 1, 0.9, fill(ellipse(0, 0, 2), "#ffe070"))
    plants += place(bloom, -15, -28) + place(bloom, 1, -34) + place(bloom, 16, -26)
    slats = stroke("M-24 -8H24", "#6a4040", 1.3)
    return plants + toon("M-25 -16H25L22 0H-22Z", "#a87058", 3, 1.3, slats)


def sleeping_cat() -> Svg:
    fur = "#a098b8"
    tabby = stroke("M2 -25v7M10 -24v7M17 -20l-2 6", "#746c94", 2.4)
    body = toon("M-16 0C-20 -30 28 -32 25 0Z", fur, 3, 1.3, tabby)
    face = stroke("M-22 -10q2 2 5 0M-12 -10q2 2 5 0", "#3a2c4c", 1.3)
    face += fill(ellipse(-14.5, -6.5, 1.4, 1), "#f090a0")
    head = toon("M-26 -9L-25 -25L-18 -19H-11L-4 -25L-3 -9C-3 3 -26 3 -26 -9Z", fur, 2, 1.3, face)
    return body + limb("M23 -4Q14 -1 4 -4", fur, 5, 1.2) + head


def paper_lantern() -> Svg:
    ribs = stroke(ellipse(0, 32, 7, 15) + "M0 17V47", "#e88848", 1.2)
    paper = toon(ellipse(0, 32, 16, 15), "#ffc870", 2, 1.1, ribs)
    caps = fill(rectangle(-6, 14, 12, 4, 1) + rectangle(-6, 46, 12, 4, 1), IRON)
    return glow(0, 32, 31, "#ffb050", 0.9) + stroke("M0 0V16", IRON) + paper + caps


def washing() -> Svg:
    def sock(colour: Colour) -> Svg:
        hoops = stroke("M-6 6H6M-6 13H6", CREAM, 2.4)
        return toon("M-5 0H5V19L11 23Q13 31 5 30L-5 24Z", colour, 2, 1.1, hoops)

    socks = place(sock("#d87080"), -14, 8, degrees=5) + place(sock("#78a8d0"), 10, 9, degrees=-6)
    return socks + stroke("M-32 3Q0 15 32 3", "#e8d0c0", 1.8)


def attic_window() -> Svg:
    opening = "M-13 20V-8A13 13 0 0 1 13 -8V20Z"
    panes = fill(opening, "#ffc070") + stroke(opening + "M0 -21V20M-13 0H13", "#5c3044", 3)
    slats = stroke("".join(f"M-27 {y}h54" for y in range(-6, 20, 6)), "#285860", 1.4)
    shutters = toon(rectangle(-27, -12, 54, 32, 2), "#40888c", 2, 1.2, slats)
    return shutters + panes + toon(rectangle(-19, 20, 38, 5, 2), "#d8b098", 1, 1.2)


def kit() -> TileKit:
    return TileKit(
        filling=brickwork,
        topping=clay_tiles,
        floor=awning,
        ladder=iron_ladder(),
        ladder_colour="#d4dcf0",
        liquid="#5868c8",
        standing=(chimney_pots(), weathercock(), flower_box(), sleeping_cat()),
        hanging=(paper_lantern(), washing()),
        ornament=attic_window(),
        haze="#54386c",
    )
