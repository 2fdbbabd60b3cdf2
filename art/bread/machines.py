"""The machines. Each that obeys a colour wears that colour and its symbol."""

import math

from art.bread.foods import dots
from art.bread.palette import COCOA, CREAM, GOLD, TILE, WOOD
from art.bread.switches import COLOURS, symbol
from art.bread.worlds.terrain import band
from art.vector.colour import ink, shade, tint
from art.vector.paint import Svg, clip, fill, linear, place, stroke
from art.vector.shapes import arc, ellipse, numbers, polar, rectangle, star
from art.vector.toon import limb, toon

TREAD_FRAMES = BLADE_FRAMES = 4
IRON, STEEL, DOUGH, FROST = "#4c4466", "#c8cce4", "#fbe4bc", "#d8f4ff"


def belt(name: str) -> Svg:
    """One cell of a belt that runs to the right, about the cell's centre."""
    colour = COLOURS[name]
    casing = fill(rectangle(-32.5, -20, 65, 52), ink(colour))
    casing += fill(rectangle(-32.5, -17, 65, 42), linear(colour, shade(colour, 0.9)))
    casing += fill(rectangle(-32.5, 25, 65, 5), IRON)
    arrow = "M12 -8L24 4L12 16"
    return casing + stroke(arrow, ink(colour), 10, 0.6) + stroke(arrow, "#fffdf2", 6)


def tread(frame: int) -> Svg:
    shift = 16 * frame / TREAD_FRAMES
    cleats = "".join(rectangle(x + shift, -30, 7, 9, 2) for x in range(-48, 33, 16))
    rubber = fill(rectangle(-33, -32, 66, 15), "#2c1c30") + fill(rectangle(-33, -29.6, 66, 9), IRON)
    return clip(rectangle(-32.5, -32, 65, 16), rubber + fill(cleats, STEEL))


def cog() -> Svg:
    return toon(star(19, 14, 10, 0.4), STEEL, 2, 1.6, stroke(ellipse(0, 0, 11), "#8c88ac", 2))


def fan(name: str) -> Svg:
    """A brass funnel on a painted case, about the cell's centre."""
    colour = COLOURS[name]
    vents = stroke("M-24 6h5M-24 13h5M-24 20h5M19 6h5M19 13h5M19 20h5", ink(colour), 2.4, 0.7)
    case = toon(rectangle(-29.6, -8, 59.2, 37.6, 6), colour, 4, 2.4, vents)
    throat = toon("M-30 -27H30L24 -6H-24Z", "#2c1c30", 0, 2.2)
    return throat + case + place(symbol(name, "#fffdf2"), 0, 11, scale=0.8)


def blades(frame: int) -> Svg:
    """Seen from the side, under the grille."""
    turned = ""
    for blade in range(3):
        reach = 25 * math.cos((frame / BLADE_FRAMES + blade) * math.tau / 3)
        vane = f"M0 -17Q{numbers(reach * 0.6, -28, reach, -20)}Q{numbers(reach * 0.7, -9)} 0 -17Z"
        turned += toon(vane, STEEL, 1.5, 1)
    slots = stroke("".join(f"M{x} -31v6" for x in range(-21, 22, 7)), "#8c5c20", 2)
    grille = toon(rectangle(-30, -30.4, 60, 6, 3), GOLD, 1.5, 1.6, slots)
    return turned + toon(ellipse(0, -17, 4.5), GOLD, 1, 1.4) + grille


def gust() -> Svg:
    """White, to be tinted."""
    return stroke("M0 26C-8 12 8 2 0 -12C-3 -20 4 -27 9 -22Q11 -16 5 -16", "#fff", 2.6)


def cushion() -> Svg:
    """The flour that a draught holds up, with its top on the origin."""
    puffs = "M-24 14C-38 14 -37 -2 -24 -1C-20 -9 -8 -8 -5 -3C1 -10 14 -8 16 -2C34 -8 40 14 24 14"
    return toon(puffs + "C20 22 8 21 5 16C-2 24 -18 22 -24 14Z", "#fffaf2", 4, 1.4, "", "#b890b0")


def deck(name: str) -> Svg:
    """One cell of a lift, with the middle of its top on the origin."""
    colour = COLOURS[name]
    valance = toon("M-30 8H30V18Q20 29 10 19Q0 29 -10 19Q-20 29 -30 18Z", colour, 3, 2)
    nails = dots([(-24, 7), (24, 7)], 1.6, COCOA) + stroke("M-16 6h12m8 2h12", shade(WOOD), 1.3)
    return valance + toon(rectangle(-31, 1.5, 62, 11, 3), "#f0bc72", 2.5, 2, nails)


def link() -> Svg:
    """Half a tile of upright chain."""
    ring = rectangle(-4, -13, 8, 17, 4)
    return stroke(ring + "M0 1V22", "#241428", 5) + stroke(ring + "M0 1V22", "#8c84a8", 2.2)


def crate() -> Svg:
    """Frozen dough in a slatted box, about its centre."""
    shine = stroke("M-19 -20q6 -6 14 -6", "#fff", 3, 0.9)
    dough = toon("M-25 -8C-32 -36 32 -36 25 -8Z", DOUGH, 3, 2, shine)
    grain = stroke("M-30 2H30M-30 16H30", "#9c5c38", 1.8)
    box = toon(rectangle(-29, -13, 58, 42.6, 4), "#e8a860", 4, 2.4, grain)
    posts = "".join(
        toon(rectangle(x, -29.6, 9, 59.2, 3), "#f4c888", 2, 2, dots([(x + 4.5, 22)], 1.5, COCOA))
        for x in (-29.6, 20.6)
    )
    flake = "".join(
        place(stroke("M0 0V-12M-4 -11L0 -7L4 -11", "#2c78a8", 2.2), degrees=turn)
        for turn in range(0, 360, 60)
    )
    rime = toon("M-29 -14H29V-9L24 -8L21 0L17 -8L-12 -8L-16 2L-20 -8H-29Z", FROST, 1.5, 1.2)
    return dough + box + posts + rime + place(flake, 0, 11)


def hatch() -> Svg:
    """Marks where a crate comes back."""
    edge = rectangle(-26, -26, 52, 52, 6)
    outline = fill(edge, "#101830", 0.35) + stroke(edge, FROST, 2.4, 0.55, (6, 7))
    return outline + place(crate(), scale=0.5, opacity=0.3)


def timer() -> Svg:
    """A kitchen timer's face, about its centre. The game writes the seconds on it."""
    ticks = "".join(
        f"M{numbers(*polar(15, t))}L{numbers(*polar(18, t))}" for t in range(0, 360, 30)
    )
    bells = "".join(
        place(toon("M-8 0C-8 -12 8 -12 8 0Z", GOLD, 2, 1.6), *polar(21, t), degrees=t + 90)
        for t in (-128, -52)
    )
    face = fill(ellipse(0, 0, 18.5), CREAM) + stroke(ticks, "#b08c8c", 1.2)
    return bells + toon(ellipse(0, 0, 22), STEEL, 3, 2) + face


def spring() -> Svg:
    """The stalk of a timer, standing on the origin."""
    return limb("M0 0l7 -4l-14 -6l14 -6l-14 -6l14 -6l-7 -4", STEEL, 2.6, 1.4)


def bell_post() -> Svg:
    foot = toon("M-27 -1L-23 -9H-7L-3 -1Z", IRON, 2, 1.6)
    return limb("M-15 -6V-70Q-15 -84 -2 -84Q8 -84 8 -74", "#7c78a0", 4.5, 1.8) + foot


def bell() -> Svg:
    """Hung from the origin. The arrow on it says that it calls things back."""
    turn = stroke(arc(6.5, -60, 200), COCOA, 2.2) + fill("M-11 -1L-2 0L-5 -8Z", COCOA)
    body = "M0 2C-15 2 -12 22 -20 31Q0 37 20 31C12 22 15 2 0 2Z"
    clapper = toon(ellipse(0, 36, 4.5), "#c88030", 1, 1.6)
    return clapper + toon(body, GOLD, 4, 2, place(turn, 0, 20)) + limb("M0 -2V2", GOLD, 5, 1.6)


def dough_top() -> Svg:
    """Two tiles of its surface, whose ends match. The origin is at its left, on the level."""
    swell = "M-128 6" + "q16 -20 40 -8q22 -22 52 -4q20 -8 36 12" * 3 + "V140H-128Z"
    holes = "".join(
        stroke(ellipse(x, y, size), "#d8a878", 1.8) + fill(ellipse(x, y + 1, size - 1), "#ecc89c")
        for x, y, size in ((24, 22, 5), (70, 12, 3.5), (102, 34, 6), (52, 48, 3), (12, 52, 2.5))
    )
    sheen = stroke("M8 2q10 -9 22 -6M52 -6q12 -8 26 -3", "#fff", 3, 0.8)
    return clip(rectangle(-0.5, -40, 2 * TILE + 1, 104), band(swell, DOUGH, 2.4, holes + sheen))


def dough_face() -> Svg:
    """About its centre."""
    eyes = "".join(
        fill(ellipse(x, 0, 9, 10), "#fff") + fill(ellipse(x, -3, 4.6, 5.2), COCOA)
        for x in (-17, 17)
    )
    mouth = fill("M-20 18Q0 10 20 18Q16 36 0 36Q-16 36 -20 18Z", "#6e1c28")
    mouth += fill(ellipse(0, 31, 9, 4.5), "#ff8a8a")
    return eyes + stroke("M-29 -15l20 7M29 -15l-20 7", tint(COCOA, 0.15), 4) + mouth
