"""The mill is honey-coloured timber under spilt grain, with pegged shelves and hop-pole ladders."""

import random

from art.bread.foods import dots
from art.bread.palette import TILE
from art.bread.worlds.terrain import TileKit, at_open_ends, band, plank, rail, rungs
from art.vector.colour import Colour, mix, shade
from art.vector.light import glow
from art.vector.paint import Svg, fill, place, stroke
from art.vector.shapes import ellipse, rectangle, star
from art.vector.toon import limb, toon

BURIED, OAK, STRAW, SACKING = "#54342e", "#a86c44", "#f4d468", "#e0c498"


def timbers(depth: float, dice: random.Random) -> Svg:
    boards = fill(rectangle(-1, -1, 66, 66), "#3c2028")
    for row in range(3):
        top, joint = row * TILE / 3, dice.choice((14, 32, 50))
        colour = mix(mix("#d89450", "#c07c48", dice.random()), BURIED, depth * 0.94)
        grain = stroke(
            f"M{dice.randint(2, 20)} {top + 8:.0f}q10 -3 20 0t16 1", shade(colour, 0.8), 1.2
        )
        grain += stroke(f"M{joint} {top:.0f}v22", "#3c2028", 1.8)
        grain += dots([(joint - 5, top + 11), (joint + 5, top + 11)], 1.5, shade(colour, 1))
        shape = rectangle(-8, top + 1, 80, TILE / 3 - 2)
        relief = band(shape, colour, 0, grain)
        boards += fill(shape, colour) + place(relief, opacity=1 - 0.7 * depth)
    return boards


def spilt_grain(dice: random.Random) -> Svg:
    tufts = "".join(f"l-4 {dice.randint(4, 10)}L{x} 13" for x in range(56, -1, -8))
    shape = f"M-8 -8H72V13H64{tufts}H-8Z"
    seed = fill(ellipse(0, 0, 2.8, 1.3), "#c8882c")
    seeds = "".join(
        place(seed, x, dice.uniform(6, 11), degrees=dice.uniform(-50, 50)) for x in (8, 24, 39, 55)
    )
    return place(fill(shape, "#3c2028", 0.35), 0, 4) + band(shape, STRAW, 1.1, seeds)


def pegged_shelf(mask: int) -> Svg:
    brace = toon("M7 14H28Q14 18 13 36H7Z", OAK, 2, 1.6)
    marks = stroke("M2 7h14m30 3h14", "#a87038", 1.3) + dots([(26, 8), (38, 8)], 2, "#8a5238")
    return at_open_ends(mask, brace) + band(plank(mask, 13), "#f0c47c", 2, marks)


def pole_ladder() -> Svg:
    lashings = "".join(f"M{x} {y}l9 5m0 -5l-9 5" for x in (6.5, 48.5) for y in (8, 29.5, 51))
    return (
        rungs("#f0c47c", 6, 0)
        + rail(11, 7, "#c88850")
        + rail(53, 7, "#c88850")
        + stroke(lashings, STRAW, 2)
    )


def sacks() -> Svg:
    sack = toon(
        "M-14 0C-22 -10 -18 -26 -10 -30H10C18 -26 22 -10 14 0Z",
        SACKING,
        3,
        1.3,
        stroke("M-20 -12H20", "#7888b0", 4),
    )
    sack += toon("M-10 -31Q0 -44 10 -31Z", STRAW, 2, 1) + toon(
        rectangle(-13, -33, 26, 6, 3), SACKING, 1, 1.2
    )
    return place(sack, 11, scale=0.85) + place(sack, -9, scale=1.1, degrees=-4)


def sheaf() -> Svg:
    ear = stroke("M0 22V-14", "#c8a040", 2) + toon(ellipse(0, -22, 3.6, 10), STRAW, 1.5, 1)
    ears = "".join(place(ear, 0, -22, degrees=turn) for turn in (-30, 30, -15, 15, 0))
    return ears + limb("M-5 -20H5", "#c04c48", 4, 1)


def millstone() -> Svg:
    furrows = "".join(
        place(stroke("M3 -8L10 -21", "#706c84", 1.6), degrees=t) for t in range(0, 360, 40)
    )
    stone = toon(
        ellipse(0, 0, 24), "#b0acc0", 4, 1.4, furrows + fill(rectangle(-5, -5, 10, 10), "#38304c")
    )
    return place(stone, 0, -24)


def bucket() -> Svg:
    hoops = stroke("M-16 -7H16M-18 -21H18", "#5c5c80", 3)
    return stroke("M-15 -27C-14 -48 14 -48 15 -27", "#8c88ac", 2) + toon(
        "M-16 -28H16L12 0H-12Z", OAK, 3, 1.3, hoops
    )


def oil_lamp() -> Svg:
    glass = fill(ellipse(0, 36, 9, 11), "#ffd880") + fill(ellipse(0, 38, 3, 6), "#fffbe0")
    hood = toon("M-17 29Q0 8 17 29Z", "#4c9078", 2, 1.2)
    return glow(0, 36, 28, "#ffc060", 1) + stroke("M0 0V20", "#38304c", 2.4) + glass + hood


def hoist_hook() -> Svg:
    block = toon(ellipse(0, 26, 9, 11), OAK, 2, 1.2, dots([(0, 26)], 2.4, "#38304c"))
    return (
        stroke("M-5 0V24M5 0V24", "#d8b880", 2.4)
        + limb("M0 36V44C11 46 9 59 0 58Q-6 57 -6 52", "#8c88ac", 3, 1.2)
        + block
    )


def gear(teeth: int, radius: float, colour: Colour) -> Svg:
    """A wooden wheel with pegs for teeth."""
    peg = fill(
        rectangle(-radius * 1.3 / teeth, -radius * 1.14, radius * 2.6 / teeth, radius / 4, 2),
        shade(colour),
    )
    pegs = "".join(place(peg, degrees=360 * n / teeth) for n in range(teeth))
    spoke = stroke(f"M0 {-radius * 0.85:.0f}V{radius * 0.85:.0f}", shade(colour, 0.4), radius / 7)
    spokes = "".join(place(spoke, degrees=turn) for turn in (10, 70, 130))
    rim = stroke(ellipse(0, 0, radius * 0.88), colour, radius / 4.5)
    return pegs + spokes + rim + toon(star(radius / 4, radius / 4.6, 6), colour, radius / 20, 0)


def kit() -> TileKit:
    return TileKit(
        filling=timbers,
        topping=spilt_grain,
        floor=pegged_shelf,
        ladder=pole_ladder(),
        ladder_colour="#f0c47c",
        liquid="#38a8b8",
        standing=(sacks(), sheaf(), millstone(), bucket()),
        hanging=(oil_lamp(), hoist_hook()),
        ornament=gear(10, 22, "#b87c4c"),
        haze="#2c4c48",
    )
