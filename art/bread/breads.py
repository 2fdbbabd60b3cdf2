"""Every bread in the recipe book, about 110 units wide and centred on its origin."""

import math
import random
from collections.abc import Callable

from art.bread import foods
from art.bread.foods import dots
from art.bread.palette import CREAM, CRUMB, CRUST
from art.vector.colour import Colour
from art.vector.paint import Svg, fill, place, stroke
from art.vector.shapes import Point, blob, ellipse, numbers, polar, polyline, rectangle
from art.vector.toon import limb, toon

GOLDEN, DARK, PALE = "#f2ae4c", "#a85c30", "#f4cc88"
RAISIN, HERB = "#5c2848", "#4c8c48"


def plain_loaf() -> Svg:
    slashes = "".join(fill(f"M{x} -22q15 5 12 26q-12 -7 -12 -26z", CRUMB) for x in (-30, -7, 16))
    return baked("M-52 18C-62 -44 62 -44 52 18Q0 34 -52 18Z", CRUST, slashes)


def strawberry_loaf() -> Svg:
    side = baked("M-26 -30H32C54 -30 58 -10 48 -4V26Q48 30 42 30H-20Z", CRUST)
    icing = "M-24 -31H32C48 -32 55 -20 52 -12Q46 -16 44 -8T34 -10T24 -4T14 -12T0 -8Z"
    face = "M-48 30V-4C-60 -10 -54 -31 -36 -31H-22C-2 -31 2 -10 -8 -4V30Z"
    pieces = dots([(-38, -12), (-20, -16), (-24, 4), (-37, 16), (-18, 19)], 3.8, "#e83c58")
    crumb = place(fill(face, "#ffd8d0"), -4.4, 0, scale=0.84) + pieces
    berry = place(foods.strawberry(), 20, -34, scale=0.55, degrees=16)
    return side + toon(icing, "#ff9cb8", 3, 1.4) + baked(face, CRUST, crumb) + berry


def honey_bun() -> Svg:
    glaze = "M-44 -8Q-30 -40 0 -38T44 -8Q36 -12 34 0T24 -4T14 -4Q14 16 6 14"
    glaze += "T-2 -4T-14 -4Q-16 8 -23 6T-29 -8Z"
    honey = toon(glaze, "#ffc020", 3, 0.8, stroke("M-24 -17q8 -9 20 -10", "#fff", 3.4, 0.8))
    bun = baked("M-42 18C-54 -48 54 -48 42 18Q0 38 -42 18Z", "#d8843c", honey)
    ridges = stroke("M-4 -9V9M3 -9V9", "#a86830", 1.6)
    dipper = limb("M0 0H32", "#dca468", 4) + toon(ellipse(0, 0, 11, 8), "#ffcc50", 2, 1.6, ridges)
    return bun + place(dipper, 16, -31, degrees=-22)


def blueberry_muffin() -> Svg:
    pleats = stroke("".join(f"M{x} 0L{x * 0.76} 38" for x in range(-27, 30, 9)), "#5c6cb8", 1.6)
    berries: list[Point] = [(-24, -10), (-8, -27), (12, -23), (27, -8), (1, -8)]
    fruit = dots(berries, 5.4, "#484ca8") + place(dots(berries, 1.5, "#c8d0ff"), -1.6, -1.8)
    top = "M-34 4C-50 0 -44 -22 -30 -24C-24 -44 22 -46 30 -24C44 -22 50 0 34 4Q0 12 -34 4Z"
    return toon("M-33 0H33L25 36H-25Z", "#a0b8f4", 5, 2.2, pleats) + baked(top, GOLDEN, fruit)


def berry_braid() -> Svg:
    braid = ""
    for n, x in enumerate(range(42, -50, -12)):
        side = 1 if n % 2 else -1
        size = 1 - abs(x) / 150
        jam = stroke("M-11 -1Q0 -5 11 -1", "#e83c58" if n % 2 else "#5c58c0", 5)
        strand = baked(ellipse(0, 0, 23, 13), GOLDEN, jam)
        braid += place(strand, x, 9 * side * size, scale=size, degrees=38 * side)
    return place(braid, degrees=-10)


def chocolate_croissant() -> Svg:
    drizzle = stroke("M-14 -14L14 -8L-14 -1L14 5", "#58281c", 3.2)
    roll = blob([(-22, -26), (22, -26), (15, 23), (-15, 23)])
    rolls = ""
    for turn, size in ((62, 0.52), (46, 0.72), (24, 0.92), (0, 1.12)):
        segment = baked(roll, GOLDEN, drizzle if size > 0.8 else "")
        for side in (-1, 1) if turn else (1,):
            rolls += place(place(segment, 0, -48, scale=size), 0, 40, degrees=turn * side)
    return rolls


def cheese_twist() -> Svg:
    melt = stroke("M-2 -12Q4 0 -1 12", "#ffe04c", 5) + dots([(1, -3)], 1.4, "#d87820")
    turn = baked(ellipse(0, 0, 8.5, 16), "#e89840", melt, depth=3)
    stick = "".join(place(turn, x, degrees=42) for x in range(-42, 43, 14))
    return place(stick, -2, -12, degrees=-16) + place(stick, 3, 17, degrees=-6)


def walnut_cob() -> Svg:
    cross = stroke("M-26 -16Q0 -24 24 0M20 -24Q-4 -20 -20 4", "#f0c890", 6)
    dust = scattered(26, 36, 20, stroke("M0 0h.1", CREAM, 2, 0.7), y=-10)
    cob = baked("M-44 20C-58 -52 58 -52 44 20Q0 38 -44 20Z", "#94502c", dust + cross)
    return cob + place(foods.walnut(), 40, 19, scale=0.62)


def baguette(filling: Colour = CRUMB) -> Svg:
    cuts = "".join(fill(f"M{x} 4q8 -13 21 -10q-7 12 -21 10z", filling) for x in (-46, -23, 0, 23))
    return baked(rectangle(-60, -13, 120, 26, 13), CRUST, cuts)


def garlic_baguette() -> Svg:
    herbs = dots([(x + dx, dx / -3 + 2) for x in (-46, -23, 0, 23) for dx in (7, 14)], 1.5, HERB)
    stick = place(baguette("#fff0a0") + herbs, 0, -4, degrees=-27)
    return stick + place(foods.garlic(), 28, 20, scale=0.7)


def cheesy_garlic_knot() -> Svg:
    strand = baked("M-4 2C-34 -6 -30 -44 4 -42C34 -40 48 -14 38 8C30 -10 14 -14 -4 2Z", GOLDEN)
    whorl = "".join(place(strand, degrees=turn) for turn in range(0, 360, 72))
    melt = "M-17 -8Q0 -24 17 -9Q23 4 14 4T7 12T-3 6T-13 8T-17 -8Z"
    herbs = scattered(16, 36, 27, stroke("M-1 0h2", HERB, 2.6), y=0)
    knot = place(whorl, scale_y=0.8) + toon(melt, "#ffe04c", 2, 1.2) + herbs
    return knot + place(foods.garlic(), -42, 22, scale=0.6)


def olive_ciabatta() -> Svg:
    dust = stroke("M-40 -8Q-10 -20 36 -14M-30 2Q0 -6 40 -2", CREAM, 7, 0.55)
    slices = ((-32, -4, "#40304c"), (-10, -12, "#7c9430"), (4, 5, "#40304c"), (29, -8, "#7c9430"))
    olives = "".join(stroke(ellipse(x, y, 5, 4), colour, 4) for x, y, colour in slices)
    slipper = "M-54 6Q-58 -20 -34 -22Q0 -28 36 -25Q58 -24 55 4Q56 22 34 22H-34Q-54 24 -54 6Z"
    return place(baked(slipper, "#dca860", dust + olives), degrees=-6)


def lemon_brioche() -> Svg:
    flutes = "".join(
        place(baked(rectangle(-9, -40, 18, 42, 9), "#f8c858", depth=3), x, 32, degrees=x * 1.1)
        for x in (-20, 20, -10, 10, 0)
    )
    sugar = scattered(12, 32, 8, stroke("M0 0h1", "#fff8c0", 3), y=-8)
    crown = baked(ellipse(0, -6, 42, 17), "#e89838", sugar) + baked(ellipse(0, -26, 17, 14), CRUST)
    pips = "".join(f"M0 0L{numbers(*polar(11, turn))}" for turn in range(0, 360, 45))
    flesh = stroke(ellipse(0, 0, 11.5) + pips, "#fffbe0", 1.6)
    return flutes + crown + place(toon(ellipse(0, 0, 15), "#ffe83c", 2, 1.6, flesh), 37, 21)


def rosemary_focaccia() -> Svg:
    slab = "M-54 2L-30 -26H54V-6L32 26H-54Z"
    holes = dots([(-42, 19), (-24, 17), (-6, 20), (14, 17)], 2.4, "#d8a860")
    dimples = [(x - y * 0.8, float(y)) for y in (-18, -8, 2) for x in (-36, -18, 0, 18)]
    top = toon("M-58 9L-31 -28H58L32 9Z", GOLDEN, 3, 0, place(dots(dimples, 2.8, "#c07030"), 5))
    sprig = place(foods.rosemary(), 2, -14, scale=0.95, degrees=50)
    return baked(slab, CRUMB, holes + top) + sprig


def raisin_teacake() -> Svg:
    raisin = fill(ellipse(0, 0, 4.4, 3), RAISIN)
    base = baked("M-48 8V16C-46 38 46 38 48 16V8Z", "#c87438")
    base += toon(ellipse(0, 8, 48, 16), CRUMB, 2, 1.6, scattered(9, 42, 11, raisin, y=9))
    butter = toon(rectangle(-10, -7, 20, 13, 3), "#ffe060", 2, 1.3)
    lid = baked(
        "M-42 6C-42 -34 42 -34 42 6Q0 16 -42 6Z", "#b86030", scattered(8, 32, 11, raisin, y=-6)
    )
    return base + place(butter, -18, 9, degrees=-8) + place(lid, 9, -15, degrees=15)


def cinnamon_swirl() -> Svg:
    spiral = [(n * 0.62 * math.cos(n / 4), n * 0.36 * math.sin(n / 4) - 8) for n in range(2, 68)]
    side = baked("M-46 -8V10C-44 42 44 42 46 10V-8Z", CRUST)
    top = toon(ellipse(0, -8, 46, 27), PALE, 3, 1.8, stroke(polyline(spiral), "#8a4020", 4.4))
    return side + top + stroke("M-30 -20L-20 12L-8 -28L4 16L16 -27L28 10", "#fffaf2", 3.2, 0.9)


def cinnamon_raisin_bagel() -> Svg:
    hole = "M-14 -4a14 8 0 1 0 28 0a14 8 0 1 0 -28 0Z"
    spots = ((-31, -6), (-18, -21), (6, -24), (29, -13), (31, 8), (9, 16), (-19, 14))
    raisins = "".join(
        place(fill(ellipse(0, 0, 4.4, 3), RAISIN), x, y, degrees=x * 4) for x, y in spots
    )
    gloss = stroke("M-36 -13Q-30 -24 -22 -26", CREAM, 3, 0.6)
    ring = baked(ellipse(0, 0, 47, 34) + hole, "#cc7c3c", raisins + gloss, depth=7)
    return ring + place(foods.cinnamon(), 38, 22, scale=0.66, degrees=30)


def cottage_loaf() -> Svg:
    top = baked(ellipse(0, -14, 28, 20), CRUST, fill(ellipse(0, -24, 5, 3), DARK))
    return baked("M-44 28C-56 -22 56 -22 44 28Q0 38 -44 28Z", CRUST) + top


def baked(shape: str, crust: Colour, details: Svg = "", depth: float = 5) -> Svg:
    return toon(shape, crust, depth, 2.2, details)


def scattered(count: int, reach: float, reach_y: float, speck: Svg, y: float) -> Svg:
    """Spread evenly over an ellipse, as the seeds of a sunflower are."""
    dice = random.Random(count)
    spots = (polar(math.sqrt((n + 0.5) / count), n * 137.5) for n in range(count))
    return "".join(
        place(speck, across * reach, y + down * reach_y, degrees=dice.uniform(-50, 50))
        for across, down in spots
    )


BREADS: dict[str, Callable[[], Svg]] = {
    draw.__name__.replace("_", "-"): draw
    for group in (
        (plain_loaf, strawberry_loaf, honey_bun, blueberry_muffin),
        (berry_braid, chocolate_croissant, cheese_twist, walnut_cob),
        (garlic_baguette, cheesy_garlic_knot, olive_ciabatta, lemon_brioche),
        (rosemary_focaccia, raisin_teacake, cinnamon_swirl, cinnamon_raisin_bagel),
    )
    for draw in group
}
