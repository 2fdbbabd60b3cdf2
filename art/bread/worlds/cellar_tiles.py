"""The cellar is cold stone under drifts of flour, with iron-strapped planks and rope ladders."""

import random

from art.bread.foods import dots, garlic
from art.bread.palette import CREAM, TILE
from art.bread.worlds.terrain import TileKit, at_open_ends, band, plank, rail, rungs
from art.vector.colour import Colour, mix, shade
from art.vector.light import glow
from art.vector.paint import Svg, fill, place, stroke
from art.vector.shapes import ellipse, rectangle
from art.vector.toon import limb, toon

BURIED = "#3e3a5e"
IRON = "#5c5c80"
OAK = "#a86c44"


def stonework(depth: float, dice: random.Random) -> Svg:
    stones = fill(rectangle(-1, -1, 66, 66), "#302a4c")
    split, lower_split = dice.choice((26, 38)), dice.choice((20, 44))
    for left, top, width in (
        (0, 0, split),
        (split, 0, TILE - split),
        (0, 32, lower_split),
        (lower_split, 32, TILE - lower_split),
    ):
        colour = mix(mix("#a8a0c4", "#8890b8", dice.random()), BURIED, depth * 0.93)
        shape = rectangle(left + 1.2, top + 1.2, width - 2.4, 29.6, 7)
        pits = [(left + dice.uniform(6, width - 6), top + dice.uniform(8, 24)) for _ in range(2)]
        relief = toon(shape, colour, 3.5, 0, dots(pits, 1.6, shade(colour, 0.8)))
        stones += fill(shape, colour) + place(relief, opacity=1 - 0.78 * depth)
    return stones


def flour_drift(dice: random.Random) -> Svg:
    first, second = dice.uniform(3, 8), dice.uniform(2, 7)
    heaps = f"c-9 0 -9 {first:.1f} -18 {first:.1f}s-9 {-first:.1f} -18 {-first:.1f}"
    heaps += f"c-7 0 -7 {second:.1f} -14 {second:.1f}s-7 {-second:.1f} -14 {-second:.1f}"
    shape = f"M-8 -8H72V14H64{heaps}H-8Z"
    dust = dots([(dice.uniform(4, 60), dice.uniform(24, 31)) for _ in range(4)], 1.1, CREAM, 0.8)
    return place(fill(shape, "#302a4c", 0.35), 0, 4) + band(shape, "#fbeed8", 1.1) + dust


def strapped_plank(mask: int) -> Svg:
    strut = limb("M11 14V34L30 15", IRON, 4, 1.5)
    grain = stroke("M4 7h16m24 3h14", "#7c4630", 1.3)
    strap = toon(rectangle(27, 1.4, 10, 15, 2), "#9898b8", 2, 1.2, fill(ellipse(32, 8, 1.8), CREAM))
    return at_open_ends(mask, strut) + band(plank(mask, 13), "#d49458", 2, grain) + strap


def rope_ladder() -> Svg:
    lay = "".join(f"M6 {y}l10 -5M48 {y}l10 -5" for y in range(0, TILE + 9, 8))
    ropes = "".join(rail(x, 6.5, "#ecd09c", stroke(lay, "#a87c50", 1.5)) for x in (11, 53))
    return rungs("#d49458", 6.5, 0) + ropes


def barrel() -> Svg:
    staves = stroke("M-9 -48Q-13 -24 -9 0M9 -48Q13 -24 9 0M0 -48V0", shade(OAK, 1), 1.3)
    staves += stroke("M-26 -37Q0 -33 26 -37M-26 -13Q0 -9 26 -13", IRON, 5)
    body = toon("M-17 -44Q-28 -23 -17 0H17Q28 -23 17 -44Z", OAK, 4, 1.4, staves)
    return body + toon(ellipse(0, -44, 17, 4), shade(OAK), 1, 1.2)


def preserves() -> Svg:
    return place(jar("#b04868", 36), -12) + place(jar("#a0a848", 25), 13)


def jar(colour: Colour, height: float) -> Svg:
    label = fill(ellipse(0, -height * 0.45, 7, 5), "#f0dcc0")
    label += stroke(f"M-8 {6 - height}v{height - 14}", "#fff", 1.6, 0.4)
    cloth = toon(f"M-9 {-height - 5}H9L13 {3 - height}H-13Z", "#e8d4c8", 1, 1)
    return toon(rectangle(-11, -height, 22, height, 5), colour, 3, 1.3, label) + cloth


def toadstools() -> Svg:
    spots = dots([(-6, -24), (4, -27), (9, -21)], 2, "#e0fff4")
    one = limb("M0 0Q2 -10 0 -18", "#d8d8e8", 5, 1.2)
    one += toon("M-15 -17C-14 -37 14 -37 15 -17Z", "#58c0c0", 2, 1.3, spots)
    small = place(one, 15, scale=0.6, degrees=14)
    return glow(0, -26, 26, "#70ffe0", 0.5) + small + place(one, -6, degrees=-6)


def candle() -> Svg:
    wax = toon("M-7 -5V-27Q0 -24 7 -28V-5Z", "#f4e4c8", 2, 1.2)
    flame = fill("M0 -29C-8 -32 -3 -39 0 -45C3 -39 8 -32 0 -29Z", "#ffe070")
    dish = toon("M-16 -7H16L11 0H-11Z", "#c89048", 2, 1.2)
    return glow(0, -35, 28, "#ffc060", 0.9) + wax + flame + dish


def lantern() -> Svg:
    pane = fill("M-11 22H11L9 46H-9Z", "#ffd070") + fill(ellipse(0, 36, 4, 7), "#fffbe0")
    frame = stroke("M-11 22H11L9 46H-9ZM0 0V13", "#38304c", 2.6)
    frame += toon("M-14 22L0 11L14 22Z" + rectangle(-12, 46, 24, 4, 2), IRON, 1, 1)
    return glow(0, 33, 31, "#ffb050", 1) + pane + frame


def garlic_string() -> Svg:
    bulbs = ((-5, 20, 20), (6, 33, -20), (-3, 48, 10))
    plait = "".join(place(garlic(), x, y, scale=0.5, degrees=turn) for x, y, turn in bulbs)
    return stroke("M0 0V44", "#c8a870", 3) + plait


def cobweb() -> Svg:
    """Nothing that can be eaten hangs in a level, where garlic is a prize."""
    spokes = "".join(f"M0 0L{x} {y}" for x, y in ((-30, 2), (-24, 26), (0, 44), (24, 26), (30, 2)))
    turn = "M-30 2Q-20 11 -24 26Q-7 26 0 44Q7 26 24 26Q20 11 30 2"
    threads = (place(stroke(turn, "#c8c8e0", 1.2 / size), scale=size) for size in (0.35, 0.62, 0.9))
    return stroke(spokes, "#c8c8e0", 1.2) + "".join(threads)


def grating() -> Svg:
    arch = "M-22 22V-2C-22 -30 22 -30 22 -2V22Z"
    bars = stroke("M-11 -20V22M0 -23V22M11 -20V22M-22 4H22", IRON, 3)
    return stroke(arch, "#7c7ca4", 8) + fill(arch, "#181830") + bars


def kit() -> TileKit:
    return TileKit(
        filling=stonework,
        topping=flour_drift,
        floor=strapped_plank,
        ladder=rope_ladder(),
        ladder_colour="#d49458",
        liquid="#7cb83c",
        standing=(barrel(), preserves(), toadstools(), candle()),
        hanging=(lantern(), cobweb()),
        ornament=grating(),
        haze="#2c3858",
    )
