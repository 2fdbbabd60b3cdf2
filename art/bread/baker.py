"""The hero: one set of parts, and the poses of `player.png`. The origin is between the feet."""

import math
from dataclasses import dataclass, replace
from enum import Enum, auto

from art.bread.palette import CREAM, TEAL
from art.vector.colour import Colour
from art.vector.paint import Svg, fill, place, stroke
from art.vector.shapes import blob, ellipse
from art.vector.toon import limb, toon

SKIN, HAIR, WHITES, SCARF, EYES = "#ffc79c", "#8a3c22", "#fffaf2", "#ef4a4a", "#35141c"
COAT = "M-13 -52H13Q23 -34 20 -19Q0 -11 -20 -19Q-22 -36 -13 -52Z"
WALK_FRAMES = 8
CLIMB_FRAMES = 4


class Face(Enum):
    SMILING = auto()
    BLINKING = auto()
    GASPING = auto()
    WINCING = auto()
    BEAMING = auto()


@dataclass(frozen=True)
class Pose:
    """Angles are in degrees: a limb at 0 hangs down, and swings forward below 0."""

    far_arm: float = -18
    near_arm: float = 16
    far_leg: float = -4
    near_leg: float = 4
    lean: float = 0
    hat: float = -5
    scarf: float = -22
    hip_spread: float = 7
    foot_lift: float = 0
    rise: float = 0
    face: Face = Face.SMILING


STANDING = Pose()
JUMPING = Pose(-128, 68, -58, 36, lean=3, hat=-13, scarf=-10, hip_spread=6)
FALLING = Pose(-125, 110, -24, 18, lean=-2, hat=4, scarf=30, face=Face.GASPING)
HURT = Pose(-110, 100, -48, -22, lean=-3, hat=12, scarf=30, face=Face.WINCING)
CHEERING = Pose(-132, 118, -16, 16, hat=3, scarf=0, face=Face.BEAMING)
BOUNCING = replace(CHEERING, far_arm=-100, near_arm=84, hat=-9, rise=-2)
BLINKING = replace(STANDING, face=Face.BLINKING)
#: The poses that menus show large.
PORTRAITS = {
    "stand": STANDING,
    "blink": BLINKING,
    "cheer-0": CHEERING,
    "cheer-1": BOUNCING,
    "hurt": HURT,
}


def frames() -> list[Svg]:
    """In the order that `view/hero.py` counts on."""
    return [
        baker(STANDING),
        baker(walking(0.25)),
        *(baker(walking(n / WALK_FRAMES)) for n in range(WALK_FRAMES)),
        baker(JUMPING),
        baker(FALLING),
        *(_climbing(n / CLIMB_FRAMES) for n in range(CLIMB_FRAMES)),
        baker(HURT),
        baker(CHEERING),
        baker(BOUNCING),
        baker(BLINKING),
    ]


def baker(pose: Pose = STANDING) -> Svg:
    far_lift, near_lift = max(pose.foot_lift, 0), max(-pose.foot_lift, 0)
    legs = place(_leg("#3c3f78"), pose.hip_spread, -21 - far_lift, degrees=pose.far_leg)
    legs += place(_leg("#4b529a"), -pose.hip_spread, -21 - near_lift, degrees=pose.near_leg)
    behind = place(_arm("#e9dbe0"), 13, -43, degrees=pose.far_arm)
    body = _coat() + _scarf(pose.scarf) + place(head(pose.face, pose.hat), 0, -70)
    body += place(_arm(WHITES), -11, -41, degrees=pose.near_arm)
    figure = place(behind, 0, -pose.rise) + legs + place(body, 0, -pose.rise)
    return place(figure, -pose.lean * 0.7, degrees=pose.lean)


def head(face: Face = Face.SMILING, hat_degrees: float = -5) -> Svg:
    cheeks = fill(ellipse(-6, 9, 5.5, 3.6) + ellipse(21, 8, 4, 3.4), "#ff7d78", 0.6)
    fringe = fill("M-24 -22H26V-9Q16 -6 10 -13Q2 -5 -7 -11Q-9 -2 -16 0L-18 8H-26Z", HAIR)
    skull = blob([(-24, -22), (24, -22), (29, 14), (6, 24), (-26, 18)])
    return (
        toon(ellipse(-22, -2, 8, 9), HAIR)
        + toon(skull, SKIN, details=cheeks + fringe)
        + toon(ellipse(-19, 5, 4.5, 5), SKIN, 1.5, 1.2)
        + _eyes(face)
        + _mouth(face)
        + fill(ellipse(9.5, 6.5, 3.2, 2.5), "#f29472")
        + place(hat(), -2, -14, scale=0.92, degrees=hat_degrees)
    )


def hat() -> Svg:
    pleats = stroke("M-13 -29Q-13 -20 -9 -13M12 -29Q12 -20 8 -13M0 -22V-13", "#dcc0cc", 1.8)
    puff = "M-17 -8C-34 -12 -32 -35 -15 -32C-11 -45 10 -45 14 -33C31 -36 34 -12 17 -8Z"
    band = "M-20 -11Q0 -16 20 -11L21 0Q0 -5 -21 0Z"
    return toon(puff, WHITES, 4, details=pleats) + toon(band, WHITES, 2)


def walking(cycle: float) -> Pose:
    phase = cycle * math.tau
    swing = math.sin(phase)
    return Pose(
        far_arm=50 * swing,
        near_arm=-50 * swing,
        far_leg=-44 * swing,
        near_leg=44 * swing,
        lean=5,
        hat=-8 + 4 * math.cos(2 * phase),
        scarf=8 * math.sin(2 * phase),
        hip_spread=1,
        foot_lift=6 * math.cos(phase),
        rise=1.6 * math.cos(2 * phase),
    )


def _climbing(cycle: float) -> Svg:
    """Seen from behind, each hand rising with the other side's foot."""
    reach = math.sin(cycle * math.tau + 0.6)
    limbs = ""
    for side in (-1, 1):
        hand_y = -62 - 10 * reach * side
        arm = limb(f"M12 -44Q27 -44 28 {hand_y + 6:.1f}", WHITES, 10)
        arm += toon(ellipse(28, hand_y, 6), SKIN, 2, 1.8)
        boot = toon(ellipse(0, 14, 7.5, 6), "#9a4a2c", 2, 1.8)
        leg = place(limb("M0 -6V10", "#4b529a", 10) + boot, 9, -25 + 5 * reach * side)
        limbs += place(leg + arm, scale_x=side)
    strings = stroke("M-22 -30Q0 -26 22 -30", TEAL, 5)
    bow = toon("M0 -28Q-13 -38 -11 -27Q-12 -20 0 -28Q12 -20 11 -27Q13 -38 0 -28Z", TEAL, 1, 1.2)
    knot = toon("M-14 -53H14L0 -38Z", SCARF, 2, 1.6)
    ears = toon(ellipse(-23, 6, 4.5, 5) + ellipse(23, 6, 4.5, 5), SKIN, 1.5, 1.6)
    hair = toon(ellipse(0, 0, 23, 21), HAIR) + stroke(
        "M-12 2q1 9 5 14M0 4V18M12 2q-1 9 -5 14", "#5c2420", 1.6
    )
    back_of_head = ears + hair + place(hat(), 0, -14, scale=0.92, degrees=4 * reach)
    return limbs + toon(COAT, WHITES, details=strings) + bow + knot + place(back_of_head, 0, -70)


def _arm(sleeve: Colour) -> Svg:
    return limb("M0 0Q-2 8 0 14", sleeve, 10) + toon(ellipse(0, 19, 6), SKIN, 2, 1.8)


def _leg(trousers: Colour) -> Svg:
    boot = toon("M-6 10H5Q14 11 14 18Q14 20 11 20H-5Q-8 20 -6 10Z", "#9a4a2c", 2, 1.8)
    return limb("M0 0Q2 6 0 12", trousers, 10) + boot


def _coat() -> Svg:
    apron = fill("M-6 -42H16L24 -10H-22V-29L-8 -31Z", TEAL)
    apron += stroke("M-22 -30Q0 -26 22 -30", "#146c7c", 2.5) + stroke(
        "M2 -24q5 6 11 0z", CREAM, 1.5
    )
    return toon(COAT, WHITES, details=apron)


def _scarf(degrees: float) -> Svg:
    tails = toon("M0 -1Q-11 -11 -20 -5Q-15 -1 -13 1Q-18 3 -19 9Q-8 9 0 1Z", SCARF, 2, 1.6)
    collar = toon("M-14 -52H15Q14 -43 5 -39Q-10 -42 -14 -52Z", SCARF, 2, 1.6)
    return place(tails, -10, -49, degrees=degrees) + collar


def _eyes(face: Face) -> Svg:
    match face:
        case Face.BLINKING:
            return stroke("M-4 2q4 3 8 0M12 2q4 3 8 0", EYES, 2.2)
        case Face.BEAMING:
            return stroke("M-4 3q4 -7 8 0M12 3q4 -7 8 0", EYES, 2.4)
        case Face.WINCING:
            return stroke("M-4 -3l7 4l-7 4M21 -3l-7 4l7 4", EYES, 2.4)
    glints = fill(ellipse(0.9, -1, 1.4) + ellipse(16.9, -1, 1.4), "#fff")
    return fill(ellipse(0, 1, 3.3, 4.8) + ellipse(16, 1, 3.3, 4.8), EYES) + glints


def _mouth(face: Face) -> Svg:
    if face in (Face.GASPING, Face.WINCING):
        return fill(ellipse(8.5, 14.5, 3.8, 4.2), "#6e1c28")
    tongue = fill(ellipse(8.5, 16.6, 3.4, 2), "#ff8a8a")
    return fill("M2 10Q9 12 15 10Q14 19 8 19Q3 18 2 10Z", "#6e1c28") + tongue
