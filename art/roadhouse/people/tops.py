"""Shirts, jackets and bellies, with the origin at the hips."""

from typing import NamedTuple

from art.roadhouse.palette import BRASS, FOAM, INK, PINK
from art.roadhouse.people.limbs import Sleeve, arm
from art.roadhouse.people.poses import BACK, SIDE, arms_of
from art.vector.colour import Colour, shade, tint
from art.vector.paint import Svg, fill, place, stroke
from art.vector.shapes import Point, Shape, ellipse, rectangle, star
from art.vector.toon import limb, toon


class Frame(NamedTuple):
    """A body's outline, and where its parts go."""

    outline: Shape
    shoulder: Point
    neck_y: float
    arm_length: float
    arm_width: float


ATHLETE = Frame("M-22 -42Q0 -48 22 -42Q24 -24 14 2H-14Q-24 -24 -22 -42Z", (20, -36), -45, 40, 11)
SLIM = Frame("M-16 -38Q0 -44 16 -38Q18 -18 14 3H-14Q-18 -18 -16 -38Z", (14, -33), -41, 33, 7.5)
STOUT = Frame("M-16 -38Q0 -44 16 -38Q28 -12 17 4H-17Q-28 -12 -16 -38Z", (16, -32), -41, 33, 8.5)
FROCK = Frame(
    "M-14 -38Q0 -43 14 -38Q15 -24 10 -14L24 14Q0 22 -24 14L-10 -14Q-15 -24 -14 -38Z",
    (13, -33),
    -41,
    33,
    7,
)
BARREL = Frame(
    "M-36 -88Q0 -102 36 -88C60 -66 62 -18 42 0Q0 16 -42 0C-62 -18 -60 -66 -36 -88Z",
    (38, -74), -90, 56, 21,
)  # fmt: skip


class Top(NamedTuple):
    frame: Frame
    skin: Colour
    cloth: Colour
    under: Colour = ""
    """The shirt that shows where it hangs open."""
    sleeves: float = 0.85
    pattern: Svg = ""
    chest: Svg = ""
    back: Svg = ""
    drink: Svg = ""
    glove: Colour = ""


def top(wear: Top, pose: str, side: str) -> Svg:
    frame = wear.frame
    sleeve = Sleeve(
        wear.skin, wear.cloth, wear.sleeves, frame.arm_length, frame.arm_width, wear.glove
    )
    left_pose, right_pose = arms_of(pose, side)
    x, y = frame.shoulder
    x *= 0.8 if side == SIDE else 1
    drink = "" if pose in ("akimbo", "reach", "slump") else wear.drink
    neck = limb(f"M0 {frame.neck_y + 5}v-10", wear.skin, frame.arm_width * 1.25)
    behind = arm(sleeve, (-x, y), left_pose) + arm(sleeve, (x, y), right_pose, drink)
    drawing = behind + neck + _torso(wear, side)
    if side != BACK:
        drawing += arm(sleeve, (-x, y), left_pose, rooted=False)
    if side not in (BACK, SIDE):
        drawing += arm(sleeve, (x, y), right_pose, drink, rooted=False)
    return drawing


def _torso(wear: Top, side: str) -> Svg:
    heavy = wear.frame is BARREL
    if side == BACK:
        details = wear.back + (_gap_at_the_back(wear) if heavy else _belt(wear, buckle=False))
    else:
        front = _belly(wear) if heavy else _opening(wear) + wear.chest + _belt(wear, buckle=True)
        details = place(front, (14 if heavy else 4) * (side == SIDE))
    body = toon(
        wear.frame.outline,
        wear.cloth,
        7 if heavy else 3,
        2.4 if heavy else 2,
        wear.pattern + details,
    )
    return place(body, scale_x=0.92 if side == SIDE else 1)


def _opening(wear: Top) -> Svg:
    collar = fill(ellipse(0, wear.frame.neck_y, 7, 7), wear.skin)
    if not wear.under:
        return collar
    lapels = stroke("M-9 -44l-4 11l6 6M9 -44l4 11l-6 6", shade(wear.cloth, 1.2), 1.7)
    return fill("M-9 -50L-6 4H6L9 -50Z", wear.under) + collar + lapels


def _belt(wear: Top, buckle: bool) -> Svg:
    if wear.frame is FROCK:
        return fill(rectangle(-24, -17, 48, 5), FOAM)
    strap = fill(rectangle(-34, -4, 68, 9), "#34203c")
    return strap + (toon(rectangle(-4.5, -4.5, 9, 7, 2), BRASS, 1, 0.8) if buckle else "")


def _belly(wear: Top) -> Svg:
    hem = "M-80 -22Q0 -2 80 -22"
    navel = stroke("M-3 -3q3 3.5 6 0", shade(wear.skin, 1.3), 2)
    paunch = (
        fill(hem + "V30H-80Z", wear.skin)
        + stroke(hem, shade(wear.under or wear.cloth, 1.4), 2)
        + navel
    )
    if not wear.under:
        return wear.chest + paunch
    stains = fill(
        ellipse(12, -38, 8, 6) + ellipse(19, -28, 3) + ellipse(-18, -30, 4, 3), "#d8a850", 0.6
    )
    vest = "M-18 -104H18C34 -64 42 -24 34 4Q0 22 -34 4C-42 -24 -34 -64 -18 -104Z"
    return toon(vest, wear.under, 6, 1.5, stains + wear.chest + paunch)


def _gap_at_the_back(wear: Top) -> Svg:
    hem = "M-70 -4Q0 -24 70 -4"
    return (
        fill(hem + "V30H-70Z", wear.skin)
        + stroke(hem, shade(wear.cloth, 1.4), 2)
        + stroke("M0 0v9", shade(wear.skin, 1.3), 2)
    )


def plaid(gap: int) -> Svg:
    lines = "".join(f"M{at} -110V30M-70 {at - 40}H70" for at in range(-66, 70, gap))
    return stroke(lines, "#3c1030", gap * 0.36, 0.33)


def hoops(colour: Colour, gap: int) -> Svg:
    return stroke(
        "".join(f"M-70 {y}q70 {gap} 140 0" for y in range(-104, 10, gap)), colour, gap * 0.42
    )


def scattered(mark: Svg, gap: int) -> Svg:
    return "".join(
        place(mark, x + (row % 2) * gap / 2, y, degrees=x * 7 + y * 3)
        for row, y in enumerate(range(-96, 24, gap))
        for x in range(-64, 64, gap)
    )


def flower(colour: Colour) -> Svg:
    return fill(star(11, 4, 5, 0.5), colour) + fill(ellipse(0, 0, 2.2), PINK)


def bolt(x: float, y: float, scale: float = 1) -> Svg:
    return place(fill("M3 -10l-7 11h4l-2 10l8 -13h-4z", "#ffe04c"), x, y, scale=scale)


def winged_wheel() -> Svg:
    wing = fill("M8 0Q22 -14 36 -12Q32 -4 24 -2Q26 4 16 4Q16 10 8 8Z", tint(BRASS, 0.3))
    wheel = stroke(ellipse(0, 2, 9), FOAM, 4) + fill(ellipse(0, 2, 3), INK)
    return place(wing + place(wing, scale_x=-1) + wheel, 0, -52)
