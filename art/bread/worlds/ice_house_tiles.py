"""The ice house is sawn blocks of lake ice under snow, with steel racks hung with icicles."""

import random

from art.bread.foods import dots
from art.bread.worlds.terrain import TileKit, at_open_ends, band, plank, rail, rungs
from art.vector.colour import Colour, mix, tint
from art.vector.light import glow, twinkle
from art.vector.paint import Svg, fill, place, stroke
from art.vector.shapes import ellipse, rectangle
from art.vector.toon import limb, toon

BURIED, SNOW, STEEL, COPPER = "#2c5470", "#f6fcff", "#a8b0d0", "#e09860"


def ice_blocks(depth: float, dice: random.Random) -> Svg:
    """Greener than the blue barriers, so that neither is taken for the other."""
    blocks = fill(rectangle(-1, -1, 66, 66), "#204060")
    colour = mix("#9ce0dc", BURIED, depth * 0.95)
    for left, top in (0, 0), (-32, 32), (32, 32):
        shape = rectangle(left + 1.2, top + 1.2, 61.6, 29.6, 4)
        x = (left + dice.uniform(8, 14)) if left >= 0 else dice.uniform(6, 12)
        glints = stroke(f"M{x:.0f} {top + 24}l11 -16m2 14l6 -9", tint(colour, 0.7), 2.6, 0.8)
        glints += dots(
            [(left + dice.uniform(42, 56), top + dice.uniform(10, 22))], 1.8, tint(colour)
        )
        blocks += fill(shape, colour) + place(
            toon(shape, colour, 3, 0, glints), opacity=1 - 0.82 * depth
        )
    return blocks


def snow_cap(dice: random.Random) -> Svg:
    first, second = dice.randint(6, 15), dice.randint(5, 11)
    edge = f"q-6 6 -13 2l-3 {first}l-4 {-first}q-9 5 -20 0l-3 {second}l-3 {-second}q-10 4 -18 -2"
    shape = f"M-8 -8H72V14H64{edge}H-8Z"
    sparkle = twinkle(dice.uniform(12, 52), 9, 3, "#8cc8f0")
    return place(fill(shape, "#204060", 0.35), 0, 3) + band(shape, SNOW, 1.1, sparkle)


def rack(mask: int) -> Svg:
    strut = limb("M10 14V30L26 15", COPPER, 3.5, 1.5)
    drips = toon("M28 12L32 27L36 12ZM39 12L42 21L45 12Z", "#d0f4ff", 1, 1.2)
    rime = fill(rectangle(-32, 0, 128, 6), SNOW) + dots([(16, 10), (48, 10)], 1.6, "#5c5c80")
    return at_open_ends(mask, strut) + drips + band(plank(mask, 12), STEEL, 2, rime)


def pipe_ladder() -> Svg:
    collars = "".join(toon(rectangle(x, 17, 11, 6, 2), "#f8c890", 1, 1.2) for x in (5.5, 47.5))
    return rungs("#f8c890", 5, 0) + rail(11, 6.5, COPPER) + rail(53, 6.5, COPPER) + collars


def churn() -> Svg:
    hoop = stroke("M-16 -8H16M-16 -27H16", "#7078a0", 2.4)
    can = toon("M-15 0V-28L-8 -38V-44H8V-38L15 -28V0Z", STEEL, 3, 1.3, hoop)
    return (
        stroke("M-13 -31q-9 -6 -3 -10M13 -31q9 -6 3 -10", "#7078a0", 2.2)
        + can
        + toon(ellipse(0, -46, 11, 4), SNOW, 1, 1.2)
    )


def snow_baker() -> Svg:
    face = dots([(-3, -33), (4, -33), (0, -17), (0, -10)], 1.4, "#30284c") + fill(
        "M0 -31l11 2l-11 2Z", "#f08838"
    )
    hat = toon("M-7 -39V-45C-15 -54 -3 -58 0 -53C3 -58 15 -54 7 -45V-39Z", SNOW, 2, 1.2)
    arms = stroke("M-12 -17l-12 -8M12 -17l12 -9", "#8a5238", 2)
    return (
        arms
        + toon(ellipse(0, -12, 15, 13), SNOW, 3, 1.3)
        + toon(ellipse(0, -31, 10), SNOW, 2, 1.3)
        + face
        + hat
    )


def crystals() -> Svg:
    shard = toon(
        "M-6 0V-26L0 -36L6 -26V0Z", "#a8e8f8", 3, 1.2, stroke("M0 -34V0", "#fff", 1.2, 0.7)
    )
    cluster = "".join(
        place(shard, x, 2, scale=size, degrees=x * 3)
        for x, size in ((-9, 0.7), (10, 0.8), (0, 1.1))
    )
    return glow(0, -22, 30, "#80f0ff", 0.5) + cluster


def sundae_tub(colour: Colour = "#f8a8c0") -> Svg:
    scoops = toon(ellipse(-8, -25, 10), colour, 2, 1.2) + toon(
        ellipse(8, -26, 10), "#b8e8c0", 2, 1.2
    )
    stripes = stroke("M-10 -22V0M0 -22V0M10 -22V0", "#c87890", 4)
    return scoops + toon("M-19 -22H19L15 0H-15Z", SNOW, 3, 1.3, stripes)


def cold_lamp() -> Svg:
    cage = stroke("M-10 24C-14 52 14 52 10 24M0 24V45M-11 34H11", "#384068", 1.8)
    bulb = (
        fill(ellipse(0, 32, 9, 12), "#e0fff8")
        + cage
        + toon(rectangle(-12, 17, 24, 8, 3), COPPER, 1, 1.2)
    )
    return glow(0, 33, 30, "#90f8f0", 1) + stroke("M0 0V18", "#384068", 2.4) + bulb


def tongs() -> Svg:
    jaws = limb("M-7 16L10 36Q18 48 5 56M7 16L-10 36Q-18 48 -5 56", STEEL, 2.6, 1.2)
    return stroke("M0 0V8L-7 16M0 8L7 16", "#8c88ac", 1.8) + jaws + dots([(0, 24)], 2.4, COPPER)


def snowflake() -> Svg:
    arm = stroke("M0 0V-22M-6 -19L0 -13L6 -19M-4 -10L0 -6L4 -10", "#88c8e0", 2)
    return "".join(place(arm, degrees=turn) for turn in range(0, 360, 60))


def kit() -> TileKit:
    return TileKit(
        filling=ice_blocks,
        topping=snow_cap,
        floor=rack,
        ladder=pipe_ladder(),
        ladder_colour="#f8c890",
        liquid="#3860c8",
        standing=(churn(), snow_baker(), crystals(), sundae_tub()),
        hanging=(cold_lamp(), tongs()),
        ornament=snowflake(),
        haze="#28346c",
    )
