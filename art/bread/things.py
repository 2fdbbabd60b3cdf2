"""Keys, locks, extra lives and checkpoints."""

import math

from art.bread.baker import hat
from art.bread.palette import COCOA, CREAM, GOLD, JAM, TEAL
from art.vector.paint import Svg, clip, fill, place, stroke
from art.vector.shapes import HEART, ellipse, polygon, rectangle
from art.vector.toon import limb, toon

FLAG_FRAMES = 6


def key() -> Svg:
    """Its bow is a pretzel."""
    bow = limb("M0 -2C-22 -6 -14 -27 -2 -18L6 -7M0 -2C22 -6 14 -27 2 -18L-6 -7", GOLD, 4.6, 1.8)
    return place(limb("M0 -2V22M0 21H9M0 13H7", GOLD, 5.4, 1.8) + bow, degrees=-32)


def lock() -> Svg:
    """An iron-bound block that fills one tile, about the tile's centre."""
    planks = stroke("M-10 -30V30M10 -30V30", "#4e2a28", 1.6)
    for y in (-24, 15):
        planks += toon(rectangle(-33, y, 66, 9), "#8a88a8", 2, 1)
        planks += fill(ellipse(-23, y + 4.5, 1.8) + ellipse(23, y + 4.5, 1.8), "#e4e0f4")
    keyhole = fill(ellipse(0, 4, 4) + "M-2 5H2L3.5 14H-3.5Z", COCOA)
    padlock = limb("M-9 -4V-11C-9 -23 9 -23 9 -11V-4", "#e4e0f4", 4.4, 1.8)
    padlock += toon(rectangle(-15, -6, 30, 26, 6), GOLD, details=keyhole)
    return toon(rectangle(-29.6, -29.6, 59.2, 59.2, 5), "#8a5238", 4, 2.4, planks) + padlock


def heart() -> Svg:
    return toon(HEART, JAM, details=fill(ellipse(-7, -7, 3, 2), "#fff", 0.8))


def lost_heart() -> Svg:
    return fill(HEART, "#ecd0a8") + stroke(HEART, "#c89c78", 2, dash=(3, 3.6))


def life() -> Svg:
    return place(heart(), 0, 8, scale=1.35) + place(hat(), 3, -7, scale=0.46, degrees=14)


def checkpoint(frame: int | None) -> Svg:
    """A wooden spoon in a ball of dough. Its tea towel hangs limp until it flies, in frames."""
    bowl = toon(ellipse(0, -94, 9, 12), "#dca468", 2, 2, fill(ellipse(0, -94, 5, 8), "#b87844"))
    spoon = limb("M0 -8V-84", "#dca468", 5) + bowl
    dough = toon("M-19 -1C-22 -22 22 -22 19 -1Z", "#fbe4bc", 3)
    return (_limp_towel() if frame is None else _flying_towel(frame)) + spoon + dough


def _limp_towel() -> Svg:
    folds = stroke("M5 -52q4 12 3 26M10 -50q5 10 4 20", "#8c7c94", 1.5)
    return toon("M1 -58Q20 -52 20 -26L13 -29L8 -21L1 -27Z", "#c8bcc8", 2, details=folds)


def _flying_towel(frame: int) -> Svg:
    def ripple(x: float) -> float:
        return math.sin(x / 8 - frame / FLAG_FRAMES * math.tau) * x / 12

    def strip(left: int, right: int, top: float, bottom: float) -> str:
        across = range(left, right + 1, 2)
        upper = [(x, top + ripple(x)) for x in across]
        return polygon(upper + [(x, bottom + ripple(x)) for x in reversed(across)])

    cloth = strip(2, 44, -79, -49)
    checks = "".join(fill(strip(x, x + 6, -82, -46), TEAL, 0.6) for x in (8, 20, 32))
    checks += "".join(fill(strip(2, 44, y, y + 6), TEAL, 0.6) for y in (-73, -61))
    return toon(cloth, CREAM, 2) + clip(cloth, checks)
