"""The bakery is built of iced biscuits, with lace-edged shelves and breadstick ladders."""

import random

from art.bread.breads import baguette, cottage_loaf
from art.bread.foods import dots, leaf
from art.bread.palette import BISCUIT, CREAM, TILE, WOOD
from art.bread.tileset import OPEN_LEFT, OPEN_RIGHT
from art.bread.worlds.terrain import TileKit, at_open_ends, band, plank, rail, rungs
from art.vector.colour import mix, shade, tint
from art.vector.paint import Svg, fill, place, stroke
from art.vector.shapes import Point, Shape, blob, ellipse, rectangle, star
from art.vector.toon import limb, toon

BURIED = "#7c402e"
SPRINKLES = ("#ff86a8", "#7fd6d0", "#ffc36b", "#c39bf0")
DOCKING: list[Point] = [(-12, -12), (12, -12), (0, 0), (-12, 12), (12, 12)]


def biscuit(depth: float, dice: random.Random) -> Svg:
    colour = mix(mix(BISCUIT, "#d88840", dice.random() * 0.4), BURIED, depth * 0.88)
    strength = 1 - 0.72 * depth
    if dice.random() < 0.3:
        chip = toon(rectangle(-4.5, -4, 9, 8, 3), "#6b3325", 2, 0)
        marks = "".join(
            place(chip, x + dice.uniform(-3, 3), y + 2, degrees=dice.uniform(0, 90))
            for x, y in DOCKING
        )
    else:
        marks = place(dots(DOCKING, 2.6, tint(colour)), 0, 1.2) + dots(DOCKING, 2.4, "#8a4030")
    marks += stroke(rectangle(-22, -22, 44, 44, 7), shade(colour), 1.5, 0.6)
    gaps = fill(rectangle(-1, -1, 66, 66), "#6b2f26")
    flat = fill(_crimped(), colour) + place(toon(_crimped(), colour, 4, 0, marks), opacity=strength)
    return gaps + place(flat, TILE / 2, TILE / 2)


def icing(dice: random.Random) -> Svg:
    drips = "".join(
        f"c-6 0 -3 {drop} -10 {drop}s-4 {-drop} -10 {-drop}h-1.33"
        for drop in dice.sample((3, 5, 8, 15), 3)
    )
    shape = f"M-8 -8H72V17H64{drips}H-8Z"
    sprinkles = "".join(
        place(
            stroke("M-2.5 0H2.5", dice.choice(SPRINKLES), 2.8),
            x + dice.uniform(-3, 3),
            dice.uniform(8, 11),
            degrees=dice.uniform(-50, 50),
        )
        for x in (11, 32, 53)
    )
    return place(fill(shape, "#6b2f26", 0.4), 0, 5) + band(shape, "#fff3e4", 1.3, sprinkles)


def shelf(mask: int) -> Svg:
    first, last = 1 if mask & OPEN_LEFT else 0, 3 if mask & OPEN_RIGHT else 4
    scallops = [(16.0 * n, 15.0) for n in range(first, last + 1)]
    lace = dots(scallops, 8, CREAM) + place(dots(scallops, 1.6, "#a8685a"), 0, 4.5)
    bracket = limb("M13 14v22M13 35q3 -15 17 -18", "#9a6248", 4, 1.5)
    grain = stroke("M10 7h22m8 3h14", "#a85c30", 1.3)
    return at_open_ends(mask, bracket) + lace + band(plank(mask, 13), "#e49c54", 2, grain)


def ladder() -> Svg:
    twists = stroke(
        "".join(f"M6 {y}l10 -6M48 {y}l10 -6" for y in range(11, TILE, 16)), "#ffe2a8", 2
    )
    rails = "".join(rail(x, 9, "#d98a44", twists) for x in (11, 53))
    return rungs("#f0bc72", 6, 3) + rails


def basket() -> Svg:
    sticks = "".join(
        place(baguette(), x, -32, scale=0.42, degrees=turn) for x, turn in ((-8, -78), (9, -44))
    )
    weave = stroke("M-22 -15h44M-18 -7h44", "#7c4630", 3, dash=(6, 6))
    body = toon("M-21 -24H21L17 0H-17Z", "#b87c4c", 3, 1.4, weave)
    return sticks + body + toon(rectangle(-24, -27, 48, 7, 3), "#d09860", 2, 1.4)


def mixing_bowl() -> Svg:
    spoon = limb("M6 -22L19 -46", WOOD, 4, 1.2)
    dough = toon("M-19 -22C-16 -38 14 -38 17 -22Z", "#ffe8c0", 3, 1.2)
    stripe = stroke("M-26 -15H26", CREAM, 3)
    return (
        spoon
        + dough
        + toon("M-25 -24H25Q24 -6 11 0H-11Q-24 -6 -25 -24Z", "#6c9cb0", 3, 1.4, stripe)
    )


def potted_plant() -> Svg:
    leaves = "".join(
        place(leaf("#6aa860"), 0, -19, scale=1.4, degrees=turn) for turn in (-155, -25, -120, -60)
    )
    flower = toon(star(8, 5, 6, 0.5), "#ffc2d2", 1, 1, fill(ellipse(0, 0, 2.6), "#ffc53c"))
    pot = toon("M-14 -20H14L10 0H-10Z", "#c8643c", 3, 1.4)
    return stroke("M0 -20V-46", "#4c8050", 2.4) + leaves + place(flower, 0, -48) + pot


def bread_stand() -> Svg:
    stand = toon(
        "M-25 -16H25Q22 -10 4 -10Q3 -4 12 0H-12Q-3 -4 -4 -10Q-22 -10 -25 -16Z", "#c8b8d0", 2, 1.3
    )
    return place(cottage_loaf(), 0, -30, scale=0.42) + stand


def utensils() -> Svg:
    """Nothing round, which would be taken for a coin."""
    wires = stroke(ellipse(-13, 42, 10, 16) + ellipse(-13, 42, 4.5, 16), "#c8b8d0", 1.8)
    whisk = wires + limb("M-13 0V26", "#b87444", 5, 1.2)
    slots = stroke("M10 35v12M16 35v12", "#6a3a3c", 2)
    slice_ = toon("M7 28H19L23 53H3Z", "#d8804c", 2, 1.3, slots)
    return whisk + limb("M13 0V28", "#b87444", 4, 1.2) + slice_


def bunting() -> Svg:
    flags = toon("M-28 5L-4 10L-18 32Z", "#f08c9c", 2, 1) + toon(
        "M4 10L28 5L18 32Z", "#7fc8c0", 2, 1
    )
    return flags + stroke("M-32 3Q0 16 32 3", "#f0d8b8", 2)


def gingerbread_man() -> Svg:
    """Baked into the ground, like a fossil."""
    body = limb("M-17 -4H17M0 -6V8M-10 22L0 6L10 22", "#b87444", 11, 1.4)
    body += fill(ellipse(0, 2, 8, 10), "#b87444") + toon(ellipse(0, -17, 10), "#b87444", 2, 1.4)
    piping = stroke("M-4 -14q4 4 8 0M-16 -8v7M16 -8v7M-12 17l7 4M12 17l-7 4", "#e8c8a8", 1.6)
    spots = dots([(-3.5, -19), (3.5, -19), (0, -1), (0, 6)], 1.6, "#e8c8a8")
    return place(body + piping + spots, degrees=-18)


def _crimped() -> Shape:
    side = [(along, -32.0 if n % 2 else -28.0) for n, along in enumerate(range(-27, 27, 6))]
    return blob(
        [(x, y) for x, y in side]
        + [(-y, x) for x, y in side]
        + [(-x, -y) for x, y in side]
        + [(y, -x) for x, y in side]
    )


def kit() -> TileKit:
    return TileKit(
        filling=biscuit,
        topping=icing,
        floor=shelf,
        ladder=ladder(),
        ladder_colour="#f0bc72",
        liquid="#e0305a",
        standing=(basket(), mixing_bowl(), potted_plant(), bread_stand()),
        hanging=(utensils(), bunting()),
        ornament=gingerbread_man(),
        haze="#6a3c50",
    )
