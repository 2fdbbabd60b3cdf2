"""Rubbery arms and legs, with their fists, drinks and boots."""

import math
from typing import NamedTuple

from art.roadhouse.palette import AMBER, FOAM, INK, STEEL
from art.roadhouse.people.poses import BACK, FRONT, SIDE, Arm, Leg, legs_of
from art.vector.colour import Colour, ink, mix, shade, tint
from art.vector.paint import Svg, fill, place, stroke
from art.vector.shapes import Point, Shape, ellipse, numbers, rectangle
from art.vector.toon import limb, toon

WOOD_SOLE = "#c88850"


class Bend(NamedTuple):
    """A smooth curve from a joint, through the next, to the end of a limb."""

    start: Point
    joint: Point
    end: Point

    def at(self, share: float) -> Point:
        return self._blossom(share, share)

    def between(self, first: float, last: float) -> Shape:
        pull = self._blossom(first, last)
        return f"M{numbers(*self.at(first))}Q{numbers(*pull, *self.at(last))}"

    def _blossom(self, one: float, other: float) -> Point:
        x, y = (
            (1 - one) * (1 - other) * start
            + (one + other - 2 * one * other) * (2 * joint - (start + end) / 2)
            + one * other * end
            for start, joint, end in zip(*self, strict=True)
        )
        return x, y


class Sleeve(NamedTuple):
    skin: Colour
    cloth: Colour
    covers: float
    """The share of the arm that the cloth covers."""
    length: float
    width: float
    glove: Colour = ""


class Trousers(NamedTuple):
    cloth: Colour
    boots: Colour
    width: float
    boot_scale: float = 1
    trim: Colour = ""


def arm(sleeve: Sleeve, shoulder: Point, pose: Arm, drink: Svg = "", rooted: bool = True) -> Svg:
    """Unless `rooted`, it has no outline at the shoulder, and so grows out of the shirt."""
    x, y = shoulder
    reach, width = sleeve.length, sleeve.width
    hand = x + pose.hand_x * reach, y + pose.hand_y * reach
    bend = Bend(shoulder, (x + pose.elbow_x * reach, y + pose.elbow_y * reach), hand)
    start = 0 if rooted else 0.14
    drawing = limb(bend.between(start, 1), sleeve.skin, width)
    if sleeve.covers > start:
        drawing += limb(bend.between(start, sleeve.covers), sleeve.cloth, width * 1.2)
    if not rooted:
        colour, wide = (sleeve.cloth, width * 1.2) if sleeve.covers else (sleeve.skin, width)
        drawing += stroke(bend.between(0.02, 0.17), colour, wide * 0.92)
    scale = pose.hand_scale * (width + 4) / 14
    return drawing + place(drink + _fist(sleeve.glove or sleeve.skin), *hand, scale=scale)


def _fist(colour: Colour) -> Svg:
    knuckles = stroke("M-3.4 -6.4v5M0.2 -6.6v5.4M3.8 -6.2v4.6", shade(colour, 1.2), 1.1)
    return toon(rectangle(-7.4, -7, 14.8, 14, 6), colour, 2, 1.5, knuckles)


def beer() -> Svg:
    glass = toon(
        rectangle(-3, -20, 15, 22, 3), AMBER, 2, 1.5, stroke("M2 -12v9M7 -12v9", FOAM, 1.2, 0.6)
    )
    return glass + toon(
        ellipse(0, -20, 4.4) + ellipse(5, -22, 5) + ellipse(10, -20, 4), FOAM, 1, 1.1
    )


def cocktail(colour: Colour) -> Svg:
    straw = limb("M5 -20l6 -11", FOAM, 1.4, 0.9)
    return straw + limb("M2 0V-13", STEEL, 2, 1) + toon("M-8 -24H12L2 -11Z", colour, 1.5, 1.4)


def can() -> Svg:
    band = fill(rectangle(-8, -15, 16, 6), "#f08828")
    return toon(rectangle(-5.4, -19, 10.8, 22, 2.4), STEEL, 1.6, 1.1, band)


def legs(trousers: Trousers, hip_height: float, pose: str, side: str) -> Svg:
    """A pair, with the origin on the ground between them."""
    apart = trousers.width * (0.28 if side == SIDE else 0.5)
    left, right = legs_of(pose, side)
    far = trousers._replace(cloth=shade(trousers.cloth, 0.35)) if side == SIDE else trousers
    sole = pose == "kick" and side == FRONT
    seat = rectangle(
        -apart - trousers.width / 2, -hip_height - 3, 2 * apart + trousers.width, 13, 6
    )
    return (
        _leg(far, (-apart, -hip_height + 4), left, hip_height, side, -1)
        + fill(seat, shade(trousers.cloth, 0.3))
        + _leg(trousers, (apart, -hip_height + 4), right, hip_height, "sole" if sole else side, 1)
    )


def _leg(trousers: Trousers, hip: Point, pose: Leg, height: float, side: str, out: int) -> Svg:
    spread = 0 if side == SIDE else out * max(trousers.width - 16, 0) * 0.6
    foot = pose.foot_x * height + spread, pose.foot_y * height
    scale = trousers.boot_scale * pose.boot_scale
    turn = math.radians(pose.boot_degrees)
    ankle = foot[0] + 15 * scale * math.sin(turn), foot[1] - 15 * scale * math.cos(turn)
    bend = Bend(hip, (pose.knee_x * height + spread, pose.knee_y * height), ankle)
    seam = stroke(bend.between(0.42, 0.56), tint(trousers.cloth, 0.5), trousers.width * 0.3, 0.5)
    flip = out if side in (FRONT, BACK) else 1
    boot = place(_boot(trousers, side), *foot, scale=scale, degrees=pose.boot_degrees, scale_x=flip)
    return limb(bend.between(0, 1), trousers.cloth, trousers.width) + seam + boot


def _boot(trousers: Trousers, side: str) -> Svg:
    colour = trousers.boots
    if side == "sole":
        tread = stroke("M-5 -21h10M-6 -17h12M-5 -13h10", shade(WOOD_SOLE, 1.2), 1.2)
        heel = fill(rectangle(-8, -6, 16, 9), shade(WOOD_SOLE, 1))
        shape = "M0 -29C11 -26 10 -14 6 -8V0Q0 4 -6 0V-8C-10 -14 -11 -26 0 -29Z"
        return toon(shape, colour, 1, 1.3) + place(
            toon(shape, WOOD_SOLE, 1.4, 0.6, tread + heel), y=-2.4, scale=0.8
        )
    sole = fill(rectangle(-14, -1.5, 40, 5), mix(ink(colour), INK, 0.3), 0.8)
    stitch = stroke("M-4 -15l3.5 5l3.5 -5", trousers.trim or tint(colour, 0.4), 1.7)
    if side == SIDE:
        return toon(
            "M-9 -19L0 -17L8 -19V-9Q21 -7 21 2H5L3 0L1 2H-9Z", colour, 2, 1.8, sole + stitch
        )
    if side == FRONT:
        return toon(
            "M-8 -19L0 -16L8 -19V-9Q16 -5 14 3H-8Q-10 -4 -8 -9Z", colour, 2, 1.8, sole + stitch
        )
    return toon(
        "M-8 -19H8V-8Q12 -4 9 2H-7Q-9 -4 -8 -8Z",
        colour,
        2,
        1.8,
        sole + stroke("M0 -18V-4", shade(colour, 1), 1.3),
    )
