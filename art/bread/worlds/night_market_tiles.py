"""The night market is glazed tiles under a gilt-edged carpet, with bamboo stalls and ladders."""

import random

from art.bread.foods import dots
from art.bread.palette import CREAM, GOLD
from art.bread.worlds.terrain import TileKit, at_open_ends, band, plank, rail, rungs
from art.vector.colour import Colour, mix, tint
from art.vector.light import glow
from art.vector.paint import Svg, fill, place, stroke
from art.vector.shapes import ellipse, rectangle, star
from art.vector.toon import limb, toon

BURIED, BAMBOO, CARPET = "#3c2458", "#e0c070", "#e85890"


def glazed_tiles(depth: float, dice: random.Random) -> Svg:
    tiles = fill(rectangle(-1, -1, 66, 66), "#281440")
    for column, row in (0, 0), (1, 0), (0, 1), (1, 1):
        is_starred = column == row
        colour = mix(
            mix("#a070d8", "#8860c8", dice.random()) if is_starred else "#c898e0",
            BURIED,
            depth * 0.95,
        )
        motif = star(11, 6, 8) if is_starred else star(8, 3, 4, 0.3)
        pattern = fill(motif, mix(GOLD if is_starred else "#7848b0", colour, 0.2 + 0.55 * depth))
        shape = rectangle(-14.8, -14.8, 29.6, 29.6, 3)
        tile = fill(shape, colour) + place(
            toon(shape, colour, 2.5, 0, pattern), opacity=1 - 0.7 * depth
        )
        tiles += place(tile, 16 + 32 * column, 16 + 32 * row)
    return tiles


def carpet(_dice: random.Random) -> Svg:
    shape = "M-8 -8H72V15H-8Z"
    fringe = stroke("".join(f"M{x} 14v7" for x in range(4, 64, 8)), "#8c4c20", 5)
    fringe += stroke("".join(f"M{x} 14v7" for x in range(4, 64, 8)), GOLD, 2.8)
    weave = stroke("M-8 7" + "l8 4l8 -4" * 5, CREAM, 1.8) + stroke("M-8 3.4H72", tint(CARPET), 2)
    return fringe + band(shape, CARPET, 1.1, weave)


def stall_shelf(mask: int) -> Svg:
    tassel = stroke("M10 12V22", GOLD, 1.8) + toon("M10 21L15 35H5Z", CARPET, 1, 1.3)
    pennants = toon("M18 12H32L25 25ZM32 12H46L39 25Z", "#f8a040", 1.5, 1.3)
    joints = stroke("M0 2v12M32 2v12M64 2v12", "#a07830", 2.4)
    return at_open_ends(mask, tassel) + pennants + band(plank(mask, 12), BAMBOO, 2, joints)


def bamboo_ladder() -> Svg:
    joints = stroke("M0 21H64M0 53H64", "#6c8830", 2.4)
    return rungs(BAMBOO, 5.5, 0) + rail(11, 7, "#b0c860", joints) + rail(53, 7, "#b0c860", joints)


def steamers() -> Svg:
    weave = stroke("M-20 6H20", "#a07830", 1.4)
    baskets = "".join(
        place(toon(rectangle(-19, 0, 38, 12, 3), BAMBOO, 2, 1.2, weave), 0, y) for y in (-12, -24)
    )
    steam = stroke("M-6 -40q-5 -6 0 -10t0 -9M6 -41q5 -5 0 -10", CREAM, 2.2, 0.5)
    return baskets + toon("M-20 -24Q0 -46 20 -24Z", BAMBOO, 2, 1.2) + steam


def spice_bowls() -> Svg:
    def heap(colour: Colour) -> Svg:
        return toon("M-12 -10L0 -32L12 -10Z", colour, 3, 1.2) + toon(
            "M-14 -11H14Q12 0 0 0T-14 -11Z", "#48a0a8", 2, 1.2
        )

    return place(heap("#e8a030"), 13, scale=0.9) + place(heap("#d85038"), -11, scale=1.2)


def teapot() -> Svg:
    fittings = limb("M12 -12Q22 -14 24 -28M-13 -22C-28 -26 -26 -6 -13 -9", "#d8a050", 3.4, 1.2)
    pot = toon(
        "M-10 0C-22 -10 -16 -26 -7 -29H7C16 -26 22 -10 10 0Z",
        "#e8b860",
        3,
        1.3,
        stroke("M-18 -15H18", "#a06830", 2, dash=(2, 4)),
    )
    return fittings + pot + toon("M-8 -29Q0 -36 0 -42Q0 -36 8 -29Z", "#e8b860", 1, 1.2)


def drum() -> Svg:
    cords = stroke("M-18 -28l7 26l7 -26l7 26l7 -26l7 26", CREAM, 1.4)
    return toon("M-16 -30Q-23 -15 -16 0H16Q23 -15 16 -30Z", "#c84858", 3, 1.3, cords) + toon(
        ellipse(0, -30, 16, 5), "#f0dcc0", 1, 1.2
    )


def paper_lantern(colour: Colour = "#ff7858") -> Svg:
    ribs = stroke(ellipse(0, 30, 8, 15) + "M0 15V45", "#a03040", 1, 0.5)
    globe = toon(ellipse(0, 30, 17, 15), colour, 0, 1, glow(0, 30, 15, "#ffe8a0", 1) + ribs)
    caps = fill(rectangle(-7, 13, 14, 4, 1) + rectangle(-7, 43, 14, 4, 1), "#582838") + stroke(
        "M0 47V58", GOLD, 3
    )
    return glow(0, 30, 31, colour, 0.9) + stroke("M0 0V14", "#582838", 1.6) + globe + caps


def bulbs() -> Svg:
    lights = ((-20, 13, "#ffd070"), (0, 18, "#ff90c0"), (20, 13, "#80f0e0"))
    string = stroke("M-32 1Q0 24 32 1", "#8c6890", 1.6)
    return string + "".join(
        glow(x, y, 12, colour, 0.9) + dots([(x, y)], 4, colour) for x, y, colour in lights
    )


def medallion() -> Svg:
    rings = fill(star(15, 8, 8), "#c89040") + dots([(0, 0)], 5, "#683878")
    return toon(
        ellipse(0, 0, 21), "#804898", 2, 1.2, rings + stroke(ellipse(0, 0, 18), "#c89040", 1.2)
    )


def kit() -> TileKit:
    return TileKit(
        filling=glazed_tiles,
        topping=carpet,
        floor=stall_shelf,
        ladder=bamboo_ladder(),
        ladder_colour=BAMBOO,
        liquid="#e88820",
        standing=(steamers(), spice_bowls(), teapot(), drum()),
        hanging=(paper_lantern(), bulbs()),
        ornament=medallion(),
        haze="#281c48",
    )
