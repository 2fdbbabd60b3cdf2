"""The flavourings of the last three worlds, and the breads that they make."""

from collections.abc import Callable

from art.bread import foods
from art.bread.breads import GOLDEN, PALE, baked, scattered
from art.bread.foods import dots, leaf
from art.bread.palette import CREAM, CRUMB, CRUST, LEAF
from art.vector.paint import Svg, fill, place, stroke
from art.vector.shapes import ellipse, numbers, polar, rectangle
from art.vector.toon import limb, toon

COCOA_CRUST, POPPY_SEED = "#7c4030", "#38304c"


def apple() -> Svg:
    shine = fill(ellipse(-8, -4, 3, 5), "#fff", 0.7)
    fruit = toon(
        "M0 -11C-24 -24 -26 16 -6 21Q0 19 6 21C26 16 24 -24 0 -11Z", "#9cd84c", 4, details=shine
    )
    return (
        limb("M0 -10Q0 -18 3 -22", "#8a5238", 2.6, 1.2)
        + fruit
        + place(leaf("#38a058"), 3, -16, degrees=-24)
    )


def poppy() -> Svg:
    petal = toon("M0 0C-22 -8 -16 -23 0 -22C16 -23 22 -8 0 0Z", "#f85838", 3, 1.7)
    stamens = dots([polar(9.5, turn) for turn in range(0, 360, 36)], 1.4, POPPY_SEED)
    heart = toon(ellipse(0, 0, 6), POPPY_SEED, 0, 1) + stroke("M-3 0H3M0 -3V3", "#c8e0a0", 1.4)
    return "".join(place(petal, degrees=turn) for turn in (20, 200, 110, 290)) + stamens + heart


def pumpkin() -> Svg:
    lobes = "".join(
        toon(ellipse(x, 4, 11, 17 - abs(x) / 5), "#ff9028", 3, 1.7) for x in (-12, 12, 0)
    )
    return limb("M0 -10Q0 -18 6 -20", "#58903c", 5, 1.5) + lobes


def cherry() -> Svg:
    fruit = toon(ellipse(0, 0, 10.5), "#c81848", 3, details=fill(ellipse(-4, -4, 2.6), "#fff", 0.8))
    stalks = limb("M-11 4Q-6 -12 4 -20Q6 -8 11 2", "#68a040", 2, 1.2)
    return stalks + place(fruit, -11, 11) + place(fruit, 11, 9) + place(leaf(), 4, -19, degrees=8)


def mint() -> Svg:
    veins = stroke("M0 0V-24M0 -8l-6 -5M0 -8l6 -5M0 -15l-4 -4M0 -15l4 -4", "#208868", 1.2)
    blade = toon(
        "M0 0Q-13 -3 -11 -11l2 -1l-1 -5l3 -1l0 -5L0 -30L7 -23l0 5l3 1l-1 5l2 1Q13 -3 0 0Z",
        "#60e8b0",
        2,
        1.6,
        veins,
    )
    sprig = "".join(
        place(blade, 0, 10, scale=size, degrees=turn)
        for turn, size in ((-62, 0.85), (62, 0.85), (0, 1.1))
    )
    return limb("M0 8Q0 16 3 21", "#38a878", 3, 1.3) + sprig


def orange() -> Svg:
    pith = stroke(
        "".join(f"M0 0L{numbers(*polar(16, turn))}" for turn in range(0, 360, 45)), CREAM, 1.8
    )
    flesh = fill(ellipse(0, 0, 17.5), CREAM) + fill(ellipse(0, 0, 15), "#ffa830") + pith
    return toon(ellipse(0, 0, 21), "#ff8820", 2) + flesh


def sesame() -> Svg:
    seeds = scattered(11, 14, 6, toon(ellipse(0, 0, 3.4, 1.9), CREAM, 0, 0.5), y=-8)
    bowl = toon(
        "M-22 0H22Q20 20 0 20T-22 0Z",
        "#38a8b0",
        4,
        details=stroke("M-20 8H20", CREAM, 2, dash=(2, 5)),
    )
    return toon("M-19 1Q0 -36 19 1Z", PALE, 2, 1.6) + seeds + bowl


def chilli() -> Svg:
    pod = toon(
        "M4 -14C24 -12 18 20 -22 21C-6 12 -6 -8 4 -14Z",
        "#f03028",
        3,
        details=stroke("M4 -5Q2 4 -3 10", "#fff", 2.2, 0.7),
    )
    return (
        limb("M9 -14Q10 -22 17 -22", LEAF, 3, 1.3)
        + pod
        + toon("M0 -11Q8 -22 17 -8Q9 -12 0 -11Z", LEAF, 1, 1.4)
    )


def coconut() -> Svg:
    hairs = stroke("M-14 8l2 5M-5 12l1 6M5 12l-1 6M14 8l-2 5", "#58301c", 1.4)
    half = toon("M-22 -4C-22 28 22 28 22 -4Z", "#98603c", 4, details=hairs)
    flesh = toon(ellipse(0, -4, 22, 11), "#98603c", 0) + fill(ellipse(0, -4, 19.5, 9), "#fff")
    return place(half + flesh + fill(ellipse(0, -3, 13, 5.4), "#dcd0e0"), degrees=-18)


def apple_turnover() -> Svg:
    crimp = stroke("".join(f"M{x} 26l2 -9" for x in range(-46, 48, 10)), "#b06830", 2)
    vents = "".join(fill(f"M{x} -14q7 8 1 20q-7 -8 -1 -20z", "#d8e070") for x in (-18, 0, 18))
    pastry = baked("M-56 24C-50 -48 50 -48 56 24Q0 32 -56 24Z", GOLDEN, crimp + vents)
    return place(pastry, degrees=-8) + place(apple(), 42, 20, scale=0.65)


def poppy_seed_plait() -> Svg:
    seeds = scattered(14, 17, 8, dots([(0, 0)], 1.2, POPPY_SEED), y=-2)
    strands = (
        place(
            baked(ellipse(0, 0, 24, 14), CRUST, seeds),
            x,
            9 * side,
            scale=1 - abs(x) / 170,
            degrees=36 * side,
        )
        for x, side in zip(range(39, -45, -13), (1, -1) * 4, strict=False)
    )
    return place("".join(strands), degrees=8) + place(poppy(), -40, -22, scale=0.55)


def pumpkin_boule() -> Svg:
    lobes = "".join(
        baked(ellipse(x, 4, 20, 32 - abs(x) / 4), "#f49838") for x in (-32, 32, -16, 16, 0)
    )
    return (
        limb("M0 -24L4 -40", "#a86038", 8, 1.8)
        + lobes
        + place(leaf(), 4, -30, scale=1.3, degrees=-14)
    )


def apple_strudel() -> Svg:
    slashes = "".join(fill(f"M{x} -20q10 12 4 28q-10 -12 -4 -28z", "#c87830") for x in (-12, 8, 28))
    sugar = scattered(40, 44, 12, stroke("M0 0h.1", "#fff", 2.4), y=-10)
    end = stroke("M0 0c6 -6 8 8 0 9c-12 0 -11 -22 1 -21", "#a85c30", 4) + dots(
        [(-5, 12), (6, -6)], 3, "#d8e070"
    )
    roll = baked(rectangle(-44, -23, 100, 46, 20), GOLDEN, slashes + sugar)
    return place(roll + place(baked(ellipse(0, 0, 17, 23), CRUMB, end, 2), -38), degrees=-10)


def cherry_danish() -> Svg:
    layers = stroke("M-50 6L0 30L50 6", "#b06830", 1.6)
    pastry = baked("M-56 0Q-30 -22 0 -32Q30 -22 56 0Q54 14 0 36Q-54 14 -56 0Z", GOLDEN, layers)
    custard = toon(ellipse(0, -3, 29, 16), "#ffe880", 2, 1.2)
    fruit = toon(ellipse(0, 0, 9), "#c81848", 2, 1.5, fill(ellipse(-3, -3, 2.2), "#fff", 0.8))
    return (
        pastry
        + custard
        + "".join(place(fruit, x, y) for x, y in ((0, -13), (-13, -4), (13, -4), (0, 2)))
    )


def mint_ice_bun() -> Svg:
    chips = dots([(-22, -4), (-6, 4), (10, -6), (26, 2)], 2.4, COCOA_CRUST)
    scoop = toon("M-38 12C-50 -28 50 -28 38 12Z", "#98f0c8", 4, 2, chips)
    lid = baked("M-40 0C-42 -36 42 -36 40 0Q0 8 -40 0Z", CRUST) + baked(
        ellipse(0, -28, 12, 9), CRUST
    )
    base = baked("M-44 10Q0 16 44 10C46 42 -46 42 -44 10Z", CRUST)
    return (
        scoop
        + base
        + place(lid, -2, -14, scale=0.9, degrees=-10)
        + place(mint(), 42, 18, scale=0.6)
    )


def orange_panettone() -> Svg:
    peel = scattered(12, 28, 13, stroke("M-2 0h4", "#ff8820", 3.6), y=-20)
    paper = toon(
        "M-34 -6H34L32 40H-32Z", "#a85030", 5, 2.2, stroke("M-34 8H34M-34 28H34", "#ffd060", 2.4)
    )
    top = baked("M-35 -2C-54 -54 54 -54 35 -2Q0 6 -35 -2Z", GOLDEN, peel)
    return paper + top + place(orange(), 36, 26, scale=0.66)


def black_forest_roll() -> Svg:
    swirl = stroke("M0 0c7 -5 8 9 0 10c-15 0 -15 -26 0 -26c16 0 19 22 11 33", CREAM, 5)
    bark = stroke("M0 -14h30M10 0h34M4 14h26", "#58281c", 2)
    log = baked(rectangle(-36, -24, 90, 56, 22), COCOA_CRUST, bark)
    end = place(baked(ellipse(0, 0, 23, 28), "#a05838", swirl, 2), -30, 4)
    return (
        log
        + end
        + toon(ellipse(16, -25, 20, 8), CREAM, 2, 1.4)
        + place(cherry(), 16, -38, scale=0.6)
    )


def sesame_ring() -> Svg:
    ring = ellipse(0, 0, 38, 24)
    seed = fill(ellipse(0, 0, 2.8, 1.4), CREAM)
    seeds = "".join(
        place(seed, x, y * 24 / 38, degrees=n * 47)
        for n in range(46)
        for x, y in [polar(32 + n * 5 % 13, n * 7.8)]
    )
    return limb(ring, "#c87030", 21, 2.2) + seeds


def chilli_flatbread() -> Svg:
    char = dots([(-30, 0), (-6, -14), (24, 8), (-8, 14), (36, -8)], 4.4, "#a86030", 0.7)
    slices = "".join(
        stroke(ellipse(x, y, 5, 3.6), "#e82820", 2.8)
        for x, y in ((-20, -9), (8, 0), (20, -14), (-22, 11))
    )
    bread = baked("M-56 6C-56 -34 30 -38 56 -12C62 22 -40 46 -56 6Z", PALE, char + slices)
    return bread + place(chilli(), 38, 20, scale=0.75)


def coconut_bao() -> Svg:
    pleats = stroke(
        "M0 -34Q-20 -24 -26 -8M0 -34Q-8 -20 -9 -6M0 -34Q8 -20 9 -6M0 -34Q20 -24 26 -8",
        "#d8c0c8",
        2.2,
    )
    bun = toon(
        "M-38 16C-50 -18 -14 -28 -5 -37Q0 -41 5 -37C14 -28 50 -18 38 16Z", "#fffaf2", 5, 2.2, pleats
    )
    weave = stroke("M-50 25H50", "#a07830", 2)
    return (
        bun
        + toon(rectangle(-47, 12, 94, 24, 7), "#e0c070", 4, 2.2, weave)
        + place(coconut(), 42, 24, scale=0.6)
    )


def firecracker_pretzel() -> Svg:
    knot = "M-26 28L12 -14C34 -46 68 -10 38 16Q0 44 -38 16C-68 -10 -34 -46 -12 -14L26 28"
    melt = stroke("M-44 -6Q-42 -26 -24 -22M44 -6Q42 -26 24 -22M-10 29H10", "#ffe04c", 7)
    flakes = dots([(-42, -13), (-29, -23), (41, -15), (28, -23), (0, 29), (0, -1)], 2.4, "#e82820")
    return limb(knot, "#b05c28", 15, 2.2) + melt + flakes + place(foods.cheese(), 46, 26, scale=0.5)


FOODS: dict[str, Callable[[], Svg]] = {
    draw.__name__: draw
    for draw in (apple, poppy, pumpkin, cherry, mint, orange, sesame, chilli, coconut)
}
BREADS: dict[str, Callable[[], Svg]] = {
    draw.__name__.replace("_", "-"): draw
    for group in (
        (apple_turnover, poppy_seed_plait, pumpkin_boule, apple_strudel),
        (cherry_danish, mint_ice_bun, orange_panettone, black_forest_roll),
        (sesame_ring, chilli_flatbread, coconut_bao, firecracker_pretzel),
    )
    for draw in group
}
