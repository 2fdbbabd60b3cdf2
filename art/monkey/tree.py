"""The great tree: its trunk and roots, and the three kinds of branch."""

import math
from random import Random

from art.monkey.palette import BARK, BIT, DEEP_LEAF, LEAF, MOSS, NIGHT, WOOD
from art.monkey.plants import leaf
from art.vector.colour import Colour, mix, shade, tint
from art.vector.light import drop_shadow, glow, neon, twinkle
from art.vector.paint import Svg, clip, fill, linear, place, stroke
from art.vector.shapes import Box, Shape, ellipse, numbers, polygon, polyline, rectangle
from art.vector.toon import toon

TRUNK = Box(-110, 0, 220, 720)
"""One length of it. Every length has the same ends, so that any may follow any other."""
DRY = "#d0b494"
CIRCUITS = (
    ("M-44 690V610l22 -22V530", -22, 526),
    ("M-28 700V630l26 -26V580", -2, 576),
    ("M48 470V390l-20 -20V322", 28, 318),
    ("M40 30V130l-14 14V180", 26, 184),
    ("M-50 180V250l18 18V340", -32, 344),
)


def trunk(zone: str) -> Svg:
    sides = [
        [(side * _half_width(y, side), y) for y in range(-20, 741, 20)][::side] for side in (1, -1)
    ]
    outline = polygon(sides[0] + sides[1])
    rounding = linear(
        ("#70e0c8", 0.26), ("#70e0c8", 0, 0.16), ("#161438", 0, 0.42), ("#161438", 0.7), x=1, y=0
    )
    bright = {"aurora": 0.55, "space": 0.8}.get(zone, 0.32)
    wood = fill(outline, BARK) + _bark() + _circuits(bright) + fill(outline, rounding)
    edges = stroke(polyline(sides[0]) + polyline(sides[1]), "#1a1224", 5)
    return edges + clip(outline, wood) + _dressing(zone)


def bough() -> Svg:
    """Behind a branch, joining it to the trunk: from the origin up to (240, -110)."""
    shape = "M0 -26C90 -30 170 -60 232 -112L246 -104C190 -36 100 14 0 34Z"
    grain = stroke("M40 -4Q120 -18 180 -60M90 2Q150 -16 200 -62", "#201830", 2, 0.5)
    wood = fill(shape, linear("#4c4050", "#2c2438", x=0.2))
    return stroke(shape, "#1a1224", 3, 0.7) + wood + grain


def ground() -> Svg:
    """The forest floor, wide enough for any window. Its turf is at y = 0."""
    chance, left, right = Random(4), -480, 480
    soil = fill(rectangle(left, 0, 960, 320), linear("#54342c", ("#34202c", 1, 0.3), "#181424"))
    for _ in range(30):
        x, y, size = (
            chance.uniform(left + 20, right - 20),
            chance.uniform(44, 300),
            chance.uniform(5, 13),
        )
        stone = mix("#544044", "#241c30", y / 320)
        soil += toon(ellipse(x, y, size * 1.4, size), stone, 3, 0)
    soil += _buried()
    scallops = "".join(f"q-16 {chance.choice((14, 20, 28))} -32 0" for _ in range(32))
    turf = f"M-512 -2H512V16{scallops}Z"
    blades = "".join(
        leaf(
            x + chance.uniform(-9, 9),
            4,
            chance.uniform(18, 34),
            chance.uniform(-125, -55),
            "#2c8c54",
            0,
        )
        for x in range(left + 24, right - 20, 17)
    )
    lip = place(fill(turf, NIGHT, 0.35), 0, 7) + stroke(turf, "#1c4424", 4)
    return blades + soil + lip + fill(turf, linear("#c4f46c", (MOSS, 1, 0.3), "#4ca844"))


def _buried() -> Svg:
    """Roots that turn to wire, and a lost floppy disk."""
    rootlets = wires = ""
    for x, way, long in (-400, 1, 70), (-150, -1, 110), (60, 1, 90), (330, -1, 60):
        rootlets += f"M{x} 10q{20 * way} 30 {8 * way} {long}"
        rootlets += f"m{2 * way} {-long / 2}q{-26 * way} 6 {-34 * way} 34"
        wires += f"M{x + 8 * way} {10 + long}v22l{18 * way} 18v20" + ellipse(
            x + 26 * way, long + 74, 4
        )
    label = fill(rectangle(-13, 0, 26, 20), "#8c8088") + fill(rectangle(-9, -20, 18, 12), "#707088")
    disk = toon("M-20 -20H14L20 -14V20H-20Z", "#384470", 3, 1, label)
    ends = stroke(wires, "#38e8d0", 2, 0.3)
    return ends + stroke(rootlets, "#6c4c40", 4) + place(disk, 210, 150, degrees=24)


def roots() -> Svg:
    """Buttresses that spread from behind the trunk's foot."""
    flare = "M-60 -250C-84 -110 -110 -30 -210 8H210C110 -30 84 -110 60 -250Z"
    grain = stroke(
        "M-84 -90Q-104 -30 -160 0M88 -80Q104 -30 150 0M-92 -30l-22 30", "#201830", 3, 0.6
    )
    wood = fill(flare, linear("#505c60", (BARK, 1, 0.3), ("#2c2440", 1, 0.7), x=1, y=0))
    caps = _toadstool(-168, 0, 1) + _toadstool(-204, 2, 0.65) + _toadstool(190, 2, 0.8)
    return stroke(flare, "#1a1224", 5) + wood + grain + caps


def steady_branch(width: int) -> Svg:
    """The flat moss is the line that the monkey bounces on, and nothing covers it."""
    chance, half = Random(width), width / 2
    leaves = ""
    for colour, length, step in (DEEP_LEAF, 40, 22), (LEAF, 31, 34):
        for x in range(int(-half + 18), int(half - 10), step):
            turn = 90 - x / half * 42 + chance.uniform(-12, 12)
            leaves += leaf(x, 12, length + chance.uniform(-5, 3), turn, colour)
    leaves += leaf(half - 8, 10, 30, 14, "#6fd854") + leaf(8 - half, 10, 27, 160, LEAF)
    return _shadowed(leaves + _log(half, WOOD) + _moss(half, MOSS, chance))


def moving_branch(width: int, phase: float) -> Svg:
    """A sawn log that flies on two rotors of leaves."""
    half, rotors = width / 2, ""
    for x in -half + 22, half - 22:
        blade = leaf(0, 0, 25, 0, "#58e0d0") + leaf(0, 0, 25, 180, "#2cb0b8")
        spin = place(blade, scale_x=max(abs(math.cos(phase)), 0.3), scale_y=0.6)
        hub = toon(rectangle(-4, -16, 8, 19, 3), "#b8c8dc", 1.5, 1.6)
        rotors += place(fill(ellipse(0, 0, 28, 6), BIT, 0.28) + spin + hub, x, 38)
    lamps = "".join(
        place(stroke("M0 -4l4.5 4l-4.5 4", BIT, 2.6), side * x, 17, scale_x=side)
        for side in (-1, 1)
        for x in (6, 15)
    )
    bands = "".join(
        toon(rectangle(x - 5, 3, 10, 24, 3), "#b8c8dc", 2, 1.6) for x in (22 - half, half - 22)
    )
    log = toon(rectangle(-half, 2, width, 24, 10), "#587cb0", 4, 2.2)
    return _shadowed(rotors + log + bands + lamps + _moss(half, MOSS, Random(width)))


def snapping_half(width: int, side: int) -> Svg:
    """Half of a bare, dead branch, from the crack at the origin."""
    half = width / 2
    shape = f"M1 0H{half - 5}l6 3l-7 4l5 5l-9 3Q{numbers(half / 2, 20, 3, 21)}l4 -6l-7 -4l6 -5Z"
    if side < 0:
        shape = (
            f"M3 0H{half - 5}l6 4l-6 3l4 6l-9 2Q{numbers(half / 2, 21, 1, 21)}l-4 -6l7 -4l-6 -5Z"
        )
    grain = stroke(f"M12 8h{half * 0.4}M{half * 0.45} 13h{half * 0.3}", shade(DRY, 1), 1.4)
    twig = toon(f"M{half * 0.5} 14l12 22l4 -2l-6 -20Z", shade(DRY), 1, 1.7)
    dead = leaf(half * 0.5 + 13, 32, 20, 80 - 20 * side, "#e08838")
    top = stroke(f"M6 2H{half - 7}", "#f8ecc8", 3.5)
    return place(twig + dead + toon(shape, DRY, 3, 2.2, grain + top), scale_x=side)


def _shadowed(drawing: Svg) -> Svg:
    return drop_shadow(drawing, NIGHT, 3, 6, 3, 0.4)


def _log(half: float, colour: Colour) -> Svg:
    shape = (
        f"M{6 - half} 2H{half - 6}q10 5 1 13Q{numbers(half / 2, 22, 8, 27)}"
        f"Q{numbers(-half / 2, 24, 5 - half, 17)}q-10 -9 1 -15Z"
    )
    grain = stroke(f"M{-half * 0.6} 16q20 4 {half * 0.6} 3M14 19l{half * 0.45} -4", "#74402a", 1.6)
    return toon(shape, colour, 4, 2.2, grain)


def _moss(half: float, colour: Colour, chance: Random) -> Svg:
    count = round(half / 7.5)
    step = (2 * half - 4) / count
    drips = "".join(
        f"q{numbers(step / 2, chance.choice((5, 8, 12)), step, 0)}" for _ in range(count)
    )
    return toon(
        f"M{half - 2} 5q0 -7 -8 -7H{10 - half}q-8 0 -8 7{drips}Z", colour, 2, 1.7, "", "#1c4424"
    )


def _half_width(y: float, side: int) -> float:
    turn = y / TRUNK.height * math.tau
    return 80 + 4 * math.sin(turn + side) + 2.5 * math.sin(2 * turn - side * 2)


def _bark() -> Svg:
    chance, furrows = Random(8), ""
    for _ in range(74):
        x, y, long = chance.uniform(-84, 80), chance.uniform(0, 720), chance.uniform(60, 150)
        bulge = numbers(chance.uniform(5, 11), long / 2, 0, long)
        shape = f"M0 0q{bulge}q{numbers(-1, -long / 2, 0, -long)}Z"
        furrow = fill(shape, chance.choice(("#261c30", "#261c30", "#74585c")), 0.55)
        furrows += place(furrow, x, y) + place(furrow, x, y - TRUNK.height)
    return furrows


def _circuits(brightness: float) -> Svg:
    traces: Shape = "".join(line + ellipse(x, y, 4) for line, x, y in CIRCUITS)
    if brightness > 0.5:
        return place(neon(traces, "#20c8d0", 2), opacity=brightness * 0.7)
    return stroke(traces, "#38e8d0", 2, brightness)


def _dressing(zone: str) -> Svg:
    if zone == "floor":
        return _knot(6, 440) + _ivy(70, "#2a7860") + _fungus(-78, 560) + _fungus(-80, 590)
    if zone == "canopy":
        return _ivy(60, "#34805c") + place(_ivy(400, "#34805c"), scale_x=-1) + _knot(-8, 260)
    if zone == "cloud":
        return _knot(10, 230) + _cable(420, "#4c5c94")
    if zone == "aurora":
        return _frost(120) + place(_frost(470), scale_x=-1)
    return _chip(-6, 240) + _chip(14, 470) + _cable(40, "#484078")


def _knot(x: float, y: float) -> Svg:
    rim = stroke(ellipse(0, 0, 21, 31), "#38222c", 3, 0.6) + toon(
        ellipse(0, 0, 14, 23), "#604850", 3, 1
    )
    return place(rim + fill(ellipse(0, 2, 9, 17), "#1e1220"), x, y)


def _ivy(y: float, colour: Colour) -> Svg:
    leaves = "".join(
        leaf(-70 + step * 26, step * step * 1.2 + step * 4, 24, 70 if step % 2 else -40, colour, 0)
        for step in range(6)
    )
    return place(stroke("M-83 0C-30 4 30 40 83 74", "#1c5048", 5) + leaves, 0, y)


def _fungus(x: float, y: float) -> Svg:
    return place(toon("M4 -8Q-22 -10 -24 4Q-8 12 6 6Z", "#487078", 3, 1), x, y, degrees=-14)


def _cable(y: float, colour: Colour) -> Svg:
    line = "M-83 0C-30 6 30 40 83 70"
    lamps = "".join(
        glow(x, down, 12, BIT, 0.4) + fill(ellipse(x, down, 2.5), "#88d8d8")
        for x, down in ((-50, 7), (0, 26), (48, 51))
    )
    return place(stroke(line, "#1a1830", 9) + stroke(line, colour, 5) + lamps, 0, y)


def _frost(y: float) -> Svg:
    ice = "M-84 0Q-50 14 -22 44L-28 74L-35 46L-44 96L-52 40L-61 66L-68 34L-76 110L-85 40Z"
    return place(
        fill(ice, linear("#7894b8", "#486890"), 0.7) + twinkle(-56, 26, 6, opacity=0.6), 0, y
    )


def _chip(x: float, y: float) -> Svg:
    """Long and dull, so as not to be taken for a virus."""
    pins = stroke("".join(f"M-18 {at}H18" for at in range(-30, 31, 12)), "#585470", 3)
    die = toon(rectangle(-13, -40, 26, 80, 3), "#2c2844", 2, 1)
    return place(pins + die + fill(ellipse(0, -30, 2.5), BIT, 0.6), x, y)


def _toadstool(x: float, y: float, size: float) -> Svg:
    spots = fill(ellipse(-9, -34, 4, 3) + ellipse(8, -38, 3, 2.4), tint("#48a8b0", 0.5))
    cap = toon("M-24 -24Q-20 -48 0 -48T24 -24Q0 -18 -24 -24Z", "#3c98a4", 3, 1, spots)
    stalk = toon("M-5 -26H5L8 0H-8Z", "#88a8a0", 2, 1)
    return place(glow(0, -30, 54, BIT, 0.3) + stalk + cap, x, y, scale=size)
