"""The monkey's body, rigged: a pose is a few joints, and the head is a sprite of its own."""

import math
from typing import NamedTuple

from art.monkey.palette import FACE, FUR, SHIRT
from art.vector.colour import ink, shade
from art.vector.paint import Svg, fill, place, stroke
from art.vector.shapes import Point, Shape, blob, polygon
from art.vector.toon import toon

SCALE = 0.8
"""Drawn at 1, and shrunk to this for play. The feet are then 48 units under the origin."""

TORSO = "M-15 -6H15Q21 12 19 32Q0 41 -19 32Q-21 12 -15 -6Z"
HAND = "M-6 6Q-13 2 -11 -3Q-9 -5 -7 -2Q-9 -12 -4 -11Q-2 -15 2 -12Q7 -14 7 -8Q12 -7 9 -1Q7 10 -6 6Z"
FOOT = "M-7 -5Q0 -9 5 -4Q14 -5 16 1Q17 6 11 6H-4Q-10 5 -7 -5Z"
ARM_WIDTHS = (6.5, 5.6, 4.2, 4.6, 6.2, 5.2)
LEG_WIDTHS = (8.5, 8.2, 6.4, 4.8, 4.6, 5)
TAIL_WIDTHS = (4.6, 4, 3.6, 3.4, 3.2, 2.6)


class Limb(NamedTuple):
    """Its elbow or knee and its end, as for the right side. The left one is mirrored."""

    bend_x: float
    bend_y: float
    end_x: float
    end_y: float
    turn: float = 0
    """Of a foot, in degrees."""


class Pose(NamedTuple):
    left_arm: Limb
    right_arm: Limb
    left_leg: Limb
    right_leg: Limb
    tail: float
    """How high the tail is carried, in degrees."""


CROUCH = Pose(
    Limb(44, 6, 44, 32), Limb(46, 4, 48, 28), Limb(42, 22, 21, 46), Limb(44, 22, 22, 46), 25
)
SPRING = Pose(
    Limb(38, 14, 40, 36),
    Limb(54, 0, 52, -42),
    Limb(10, 48, 8, 64, 65),
    Limb(20, 44, 12, 61, 55),
    -42,
)
TUCK = Pose(
    Limb(44, 18, 56, -6),
    Limb(50, 12, 58, -26),
    Limb(26, 42, 20, 54, 40),
    Limb(44, 16, 27, 44, 5),
    0,
)
DROP = Pose(
    Limb(52, 4, 53, -36),
    Limb(52, 8, 60, -22),
    Limb(22, 40, 17, 56, 10),
    Limb(28, 38, 20, 56, 5),
    34,
)
THROW = TUCK._replace(left_arm=Limb(44, 6, 34, 28), right_arm=Limb(58, -8, 40, -56))
SPRAWL = Pose(
    Limb(40, -2, 58, -20),
    Limb(44, 14, 62, 2),
    Limb(26, 34, 42, 48, -25),
    Limb(32, 28, 44, 42, -40),
    10,
)
SIT = Pose(
    Limb(46, 4, 54, 14),
    Limb(66, 4, 40, -40),
    Limb(22, 38, 34, 38, -70),
    Limb(24, 38, 38, 38, -62),
    30,
)


def between(start: Pose, end: Pose, share: float) -> Pose:
    def limb(one: Limb, other: Limb) -> Limb:
        return Limb(*(a + (b - a) * share for a, b in zip(one, other, strict=True)))

    return Pose(
        limb(start.left_arm, end.left_arm),
        limb(start.right_arm, end.right_arm),
        limb(start.left_leg, end.left_leg),
        limb(start.right_leg, end.right_leg),
        start.tail + (end.tail - start.tail) * share,
    )


def leap() -> list[Pose]:
    """From the fastest rise, through the top, to the fastest fall."""
    rising = [between(SPRING, TUCK, step / 5) for step in range(5)]
    return rising + [between(TUCK, DROP, step / 5) for step in range(6)]


def body(pose: Pose) -> Svg:
    legs = _leg(pose.left_leg, -1) + _leg(pose.right_leg, 1)
    return _tail(pose.tail) + legs + _top(pose.left_arm, pose.right_arm)


def shirt_print() -> Svg:
    return stroke("M-6.5 14l-5 4.5l5 4.5M6.5 14l5 4.5l-5 4.5M2 12l-4 13", "#fff", 2.4)


def on_shoulders(head: Svg) -> Svg:
    return place(head, 1, -28, degrees=-4)


def running(head: Svg, phase: float) -> Svg:
    """To the right, grabbing at something ahead. The origin is on the ground."""
    legs = ""
    for turn in phase + math.pi, phase:
        stride, lift = 32 * math.sin(turn), max(15 * math.cos(turn), 0)
        leg = Limb(stride * 0.6 + 12 + lift, 48 - lift, stride + 6, 65 - lift, -stride * 1.1)
        legs += _leg(leg, 1, hip_x=0)
    swing = 9 * math.sin(phase)
    top = _top(Limb(44, 2 - swing, 42 + swing, 24), Limb(40, 14, 64, -4 + swing))
    upper = _tail(22 + swing) + legs + top + shirt_print() + on_shoulders(head)
    return place(upper, 0, -70 - 5 * abs(math.sin(phase)), degrees=9)


def _curve(start: Point, bend: Point, end: Point, count: int = 12) -> list[Point]:
    def at(t: float, axis: int) -> float:
        return (1 - t) ** 2 * start[axis] + 2 * t * (1 - t) * bend[axis] + t * t * end[axis]

    return [(at(step / count, 0), at(step / count, 1)) for step in range(count + 1)]


def _tapered(line: list[Point], half_widths: tuple[float, ...], tuft_at: int = -1) -> Shape:
    """An outline round a line, thick and thin by turns, with a tuft of fur on one side."""
    one_side: list[Point] = []
    other_side: list[Point] = []
    for step, (x, y) in enumerate(line):
        (back_x, back_y), (on_x, on_y) = line[max(step - 1, 0)], line[min(step + 1, len(line) - 1)]
        length = math.hypot(on_x - back_x, on_y - back_y)
        out_x, out_y = (back_y - on_y) / length, (on_x - back_x) / length
        index, share = divmod(step / len(line) * (len(half_widths) - 1), 1)
        half = half_widths[int(index)] * (1 - share) + half_widths[int(index) + 1] * share
        tuft = 5 if step == tuft_at else 0
        one_side.append((x + out_x * (half + tuft), y + out_y * (half + tuft)))
        other_side.append((x - out_x * half, y - out_y * half))
    return blob(one_side + other_side[::-1])


def _arm_line(arm: Limb, side: int) -> list[Point]:
    return _curve((11 * side, 3), (arm.bend_x * side, arm.bend_y), (arm.end_x * side, arm.end_y))


def _top(left: Limb, right: Limb) -> Svg:
    """Arms and shirt. The sleeves share the shirt's outline."""
    arms, sleeves = "", []
    for side, limb in (-1, left), (1, right):
        line = _arm_line(limb, side)
        (near_x, near_y), (x, y) = line[-2:]
        heading = math.degrees(math.atan2(y - near_y, x - near_x)) + 90
        fingers = stroke("M-2.5 -10v5M3 -10v5", shade(FACE, 1), 1.2)
        hand = place(toon(HAND, FACE, 2, 2, fingers), 0, -4, scale=1.05, scale_x=side)
        arms += toon(_tapered(line[::side], ARM_WIDTHS[::side], 6), FUR, 2.4, 2.2)
        arms += place(hand, x, y, degrees=heading)
        sleeves.append(_sleeve(line[0], line[3]))
    hem = stroke("M-19 28Q0 37 19 28", shade(SHIRT, 1), 1.8)
    edge = stroke(TORSO + "".join(sleeves), ink(SHIRT), 4.6)
    cloth = "".join(toon(sleeve, SHIRT, 3, 0) for sleeve in sleeves)
    return arms + edge + cloth + toon(TORSO, SHIRT, 4, 0, hem)


def _sleeve(shoulder: Point, cuff: Point) -> Shape:
    (x, y), (cuff_x, cuff_y) = shoulder, cuff
    length = math.dist(shoulder, cuff) / 8.5
    out_x, out_y = (y - cuff_y) / length, (cuff_x - x) / length
    ends = [(x, y, 1), (cuff_x, cuff_y, 1), (cuff_x, cuff_y, -1), (x, y, -1)]
    return polygon([(at_x + side * out_x, at_y + side * out_y) for at_x, at_y, side in ends])


def _leg(leg: Limb, side: int, hip_x: float = 8) -> Svg:
    x, y = leg.end_x * side, leg.end_y
    line = _curve((hip_x * side, 28), (leg.bend_x * side, leg.bend_y), (x, y))
    toes = stroke("M8 1v5M12 1v5", shade(FACE, 1), 1.2)
    foot = place(toon(FOOT, FACE, 2, 2, toes), x, y, degrees=leg.turn * side, scale_x=side)
    return toon(_tapered(line, LEG_WIDTHS), FUR, 2.6, 2.2) + foot


def _tail(degrees: float) -> Svg:
    """It leaves the hip to the left, and curls ever tighter."""
    x, y, heading, line = 0.0, 0.0, math.radians(150 + degrees * 0.6), []
    for step in range(30):
        line.append((x, y))
        heading += 0.015 + degrees / 2600 + 0.62 * (step / 30) ** 2.2
        stride = 4.6 - step * 0.085
        x, y = x + stride * math.cos(heading), y + stride * math.sin(heading)
    tip = fill(blob([(x - 4, y - 4), (x + 4, y - 4), (x + 4, y + 4), (x - 4, y + 4)]), FACE)
    return place(toon(_tapered(line, TAIL_WIDTHS), FUR, 1.8, 2.1, tip), -8, 29)
