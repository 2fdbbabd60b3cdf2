"""Ingredients and flavourings, each about 44 units across and centred on its origin."""

from collections.abc import Callable

from art.bread.palette import CREAM, GOLD, LEAF
from art.vector.colour import Colour, shade, tint
from art.vector.paint import Svg, fill, place, stroke
from art.vector.shapes import Point, ellipse, rectangle, star
from art.vector.toon import limb, toon


def dots(points: list[Point], radius: float, colour: Colour, opacity: float = 1) -> Svg:
    return fill("".join(ellipse(x, y, radius) for x, y in points), colour, opacity)


def leaf(colour: Colour = LEAF) -> Svg:
    """From its stalk at the origin, 18 units to the right."""
    vein = stroke("M1 0H13", shade(colour, 0.9), 1)
    return toon("M0 0Q7 -9 18 0Q8 8 0 0Z", colour, 1.5, 1.4, vein)


def flour() -> Svg:
    wheat = stroke("M0 16V0M0 13l-6 -5M0 13l6 -5M0 7l-5 -5M0 7l5 -5", "#d08a28", 2.4)
    sack = "M-9 -12L-14 -22Q0 -18 14 -22L9 -12C22 -2 21 14 19 20Q0 23 -19 20C-21 14 -22 -2 -9 -12Z"
    return toon(sack, "#f5e2bd", 4, details=wheat) + limb("M-9 -12H9", "#d0503c", 3, 1)


def milk() -> Svg:
    label = fill(rectangle(-15, 2, 30, 11), "#66b7ec") + fill(ellipse(0, 7.5, 3.5), "#fff")
    bottle = "M-7 -18H7V-11Q14 -6 14 2V17Q14 21 10 21H-10Q-14 21 -14 17V2Q-14 -6 -7 -11Z"
    return toon(bottle, "#f6fbff", details=label) + toon(rectangle(-9, -23, 18, 7, 3), "#66b7ec", 2)


def egg() -> Svg:
    marks = fill(ellipse(-6, -7, 3, 5), "#fff") + dots([(5, 6), (8, -1), (0, 11)], 1.2, "#d09c70")
    shell = "M0 -20C12 -20 17 0 16 6C14 24 -14 24 -16 6C-17 0 -12 -20 0 -20Z"
    return toon(shell, "#fff3dc", 4, details=marks)


def butter() -> Svg:
    top = fill("M-20 -4L-10 -14H20L10 -4Z", "#fff3a8") + fill("M10 -4L20 -14V4L10 13Z", "#eeb43c")
    block = toon("M-19 -4L-10 -13H19V3L10 11H-19Z", "#ffdc5c", 2, details=top)
    curl = toon("M-5 -10C-8 -22 9 -23 9 -14Q8 -8 -5 -10Z", "#ffe880", 2, 1.4)
    return toon(ellipse(0, 10, 24, 8), "#9cd4ec", 2) + block + curl


def yeast() -> Svg:
    froth = "M-14 -6C-23 -12 -14 -21 -8 -18C-5 -26 7 -25 8 -18C17 -21 22 -10 14 -6Z"
    bubbles = stroke(
        ellipse(-6, -13, 2) + ellipse(5, -16, 1.6) + ellipse(9, -11, 1.4), "#c89860", 1
    )
    stripe = stroke("M-20 8q5 -6 10 0t10 0t10 0t10 0", CREAM, 3)
    crock = toon("M-15 -5H15C22 6 18 17 11 21H-11C-18 17 -22 6 -15 -5Z", "#c8643c", 4, 2, stripe)
    rim = toon(rectangle(-18, -8, 36, 7, 3), "#dc8050", 2, 1.6)
    return toon(froth, "#f8dca8", details=bubbles) + crock + rim


def salt() -> Svg:
    grains = fill("M-16 2Q0 -4 16 4V24H-16Z", "#fff") + stroke(
        "M4 6C-5 2 -6 10 0 11S5 19 -4 16", "#5a78b8", 2.4
    )
    glass = toon("M-9 -10H9L15 16Q16 21 10 21H-10Q-16 21 -15 16Z", "#bfe2ee", details=grains)
    holes = dots([(-4, -16), (0, -19), (4, -16)], 1.1, "#4a4468")
    return glass + toon("M-11 -9C-12 -27 12 -27 11 -9Z", "#b8bcd8", 3, details=holes)


def strawberry() -> Svg:
    pips = dots([(-10, -3), (0, -1), (10, -3), (-5, 6), (5, 6), (0, 13)], 1.4, "#ffe6a0")
    crown = "M0 -22L3 -16L14 -17L8 -11L9 -7L0 -10L-9 -7L-8 -11L-14 -17L-3 -16Z"
    berry = toon("M0 21C-22 8 -23 -15 -7 -14H7C23 -15 22 8 0 21Z", "#f23d52", 4, details=pips)
    return berry + toon(crown, LEAF, 2, 1.5)


def blueberry() -> Svg:
    marks = place(fill(star(4.5, 2.2, 5), "#26286c"), 2, -2) + stroke("M-8 -2q1 -5 5 -6", "#d0dcff")
    berry = toon(ellipse(0, 0, 11.5), "#5c6ce0", details=marks)
    bunch = place(berry, 1, -7) + place(berry, -10, 9) + place(berry, 11, 10, scale=0.9)
    return place(leaf(), 3, -13, degrees=-30) + bunch


def chocolate() -> Svg:
    squares = "".join(
        toon(rectangle(x, y, 11, 10, 1.5), "#96502e", 2, 0) for x in (-12, 1) for y in (-19, -7)
    )
    bar = toon(rectangle(-14, -21, 28, 40, 3), "#5e2c20", 1, details=squares)
    foil = toon("M-16 0l6 3l5 -5l6 4l6 -5l9 2V8H-16Z", "#eceaf8", 1, 1.3)
    seal = fill(ellipse(0, 13, 6, 3.5), GOLD)
    return place(bar + foil + toon(rectangle(-15, 5, 30, 16, 2), "#d8385c", 2, 2, seal), degrees=14)


def honey() -> Svg:
    comb = fill("M0 1l6 3.5v7l-6 3.5l-6 -3.5v-7Z", CREAM) + stroke("M-13 2q-2 6 0 11", "#fff3b0")
    pot = toon("M-12 -10H12C24 0 21 17 11 21H-11C-21 17 -24 0 -12 -10Z", "#ffae22", 4, 2, comb)
    lip = toon("M-15 -14H15V-8H10V-2Q7 2 4 -2V-7H-15Z", "#ffd860", 2, 1.6)
    return limb("M3 -10L13 -22", "#c98850", 4, 1.6) + pot + lip


def cinnamon() -> Svg:
    seam = stroke("M1 -18V22", "#6e301c", 1.4)
    quill = toon(rectangle(-5.5, -22, 11, 44, 4), "#c06c38", 2, details=seam)
    quill += toon(ellipse(0, -19, 5.5, 3.6), "#e8a468", 1, 1.2)
    quill += stroke("M-2.5 -19q2.5 -2.5 5 0q-1 1.5 -3 .5", "#6e301c", 1.2)
    bundle = place(quill, -6, 1, degrees=-8) + place(quill, 6, -1, degrees=8)
    return place(bundle + limb("M-12 5Q0 8 12 5", "#f0d8a0", 3, 1.2), degrees=30)


def cheese() -> Svg:
    holes = dots([(-9, 6), (13, 11)], 4, "#d8901c") + dots(
        [(4, 3), (-1, 14), (-18, 13)], 2.6, "#d8901c"
    )
    top = fill("M-23 -2L6 -19Q19 -14 23 -2Z", "#ffe680") + fill(ellipse(5, -9, 4.5, 2), "#eab038")
    return toon("M-22 -2L6 -18Q19 -13 22 -2V17H-22Z", "#ffc832", details=top + holes)


def olive() -> Svg:
    fruit = ellipse(0, 0, 10, 13.5)
    shine = stroke("M-5 -2q0 -5 3 -7", "#fff", 2.2, 0.75)
    twig = limb("M-9 -4Q-6 -14 2 -17Q8 -10 10 -2", "#8a6a3c", 2, 1.2)
    leaves = place(leaf("#7ca868"), 2, -17, degrees=-8) + place(
        leaf("#7ca868"), 1, -17, degrees=186
    )
    green = place(toon(fruit, "#a0b838", details=shine), -9, 6, degrees=16)
    return twig + leaves + place(toon(fruit, "#6a4478", details=shine), 10, 8, degrees=-14) + green


def rosemary() -> Svg:
    needle = "M0 0Q-4 -8 0 -16Q4 -8 0 0Z"
    sprig = limb("M0 24V-10", "#94703c", 2.6, 1.4)
    for y in (-10, -2, 6, 14):
        for side, colour in ((-1, "#6cc08c"), (1, "#48a070")):
            sprig += place(toon(needle, colour, 1, 1.3), 0, y, degrees=52 * side)
    sprig += place(toon(needle, "#6cc08c", 1, 1.3), 0, -9)
    flower = toon(star(4.5, 2.6, 5, 0.5), "#c0a8ff", 1, 1)
    return place(sprig + place(flower, 5, -6) + place(flower, -5, 8), degrees=24)


def garlic() -> Svg:
    cloves = stroke("M-2 -11Q-17 5 -7 19M2 -11Q17 5 7 19M0 -6V19", "#c8a0c8", 1.6)
    bulb = "M-3 -22L5 -20Q3 -11 12 -6C27 3 20 20 6 19H-6C-20 20 -27 3 -12 -6Q-3 -11 -3 -22Z"
    roots = limb("M-4 19l-2 3M0 19v4M4 19l2 3", "#dcc090", 1.4, 1)
    return roots + toon(bulb, "#fdf2f0", 4, details=cloves)


def raisin() -> Svg:
    wrinkles = stroke("M-7 -3q4 -3 7 -1t7 -1M-7 2q4 2 7 0t6 1", "#4a1c40", 1.3)
    wrinkles += stroke("M-7 -5q3 -2 5 -1", "#e8b0d8", 1.4)
    shape = "M-12 0Q-12 -8 -4 -8Q0 -10 5 -8Q13 -7 12 1Q11 9 3 8Q-1 10 -5 8Q-12 7 -12 0Z"
    fruit = toon(shape, "#984880", 2, details=wrinkles)
    heap = ((1, -9, -30), (-10, 9, 24), (11, 9, -50))
    return "".join(place(fruit, x, y, degrees=turn) for x, y, turn in heap)


def walnut() -> Svg:
    folds = stroke("M5 -12q7 1 3 6t5 5M4 2q7 0 4 5t-3 6M13 4q3 3 0 6", "#8a5028", 1.8)
    half = folds + place(folds, scale_x=-1)
    ridge = limb("M0 -20V20", "#e0ac6c", 3, 1)
    shell = "M0 -21C14 -18 20 -7 19 3C18 15 8 19 0 20C-8 19 -18 15 -19 3C-20 -7 -14 -18 0 -21Z"
    return place(toon(shell, "#d09858", 4, details=half + ridge), degrees=16)


def lemon() -> Svg:
    peel = dots([(6, 5), (11, 0), (1, 9)], 1, "#d8a820")
    peel += stroke("M-12 -4q4 -6 11 -6", tint("#ffe83c", 0.9), 2.6)
    fruit = "M-23 0Q-22 -3 -19 -4C-13 -19 13 -19 19 -4Q26 0 19 4C13 19 -13 19 -19 4Q-22 3 -23 0Z"
    whole = place(toon(fruit, "#ffe83c", 4, details=peel), 0, 3, degrees=-24)
    return whole + place(leaf(), 12, -11, degrees=-150)


FOODS: dict[str, Callable[[], Svg]] = {
    draw.__name__: draw
    for group in (
        (flour, milk, egg, butter, yeast, salt),
        (strawberry, blueberry, chocolate, honey, cinnamon, cheese),
        (olive, rosemary, garlic, raisin, walnut, lemon),
    )
    for draw in group
}
