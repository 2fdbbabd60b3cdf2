"""Poses as rows of numbers, which fit any build. A side view faces right."""

from typing import NamedTuple

SIDES = SIDE, FRONT, BACK = ("side", "front", "back")


class Arm(NamedTuple):
    """From the shoulder, in arm lengths."""

    elbow_x: float
    elbow_y: float
    hand_x: float
    hand_y: float
    hand_scale: float = 1

    def mirrored(self) -> "Arm":
        return self._replace(elbow_x=-self.elbow_x, hand_x=-self.hand_x)


class Leg(NamedTuple):
    """From the ground under the hips, in hip heights."""

    knee_x: float
    knee_y: float
    foot_x: float
    foot_y: float
    boot_degrees: float = 0
    boot_scale: float = 1

    def mirrored(self) -> "Leg":
        return self._replace(
            knee_x=-self.knee_x, foot_x=-self.foot_x, boot_degrees=-self.boot_degrees
        )


Arms = tuple[Arm, Arm]
Legs = tuple[Leg, Leg]


def _both(right: Arm) -> Arms:
    return right.mirrored(), right


_HANGING = Arm(0.22, 0.45, 0.16, 0.92)
_ON_HIP = Arm(0.42, 0.38, 0.02, 0.72)
_HOLDING = Arm(0.28, 0.42, 0.52, 0.1)
_RAISED = Arm(0.5, -0.16, 0.7, -0.82)

# Each is the arm on the left of the picture, then the one on the right, which holds any drink.
ARMS: dict[str, dict[str, Arms]] = {
    "guard": {
        SIDE: (Arm(-0.2, 0.5, 0.36, 0.42), Arm(0.34, 0.34, 0.62, -0.08)),
        FRONT: (Arm(-0.3, 0.48, 0.12, 0.36), Arm(0.36, 0.4, 0.3, -0.02)),
    },
    "swing-0": {
        SIDE: (Arm(-0.46, 0.22, -0.42, 0.7), Arm(0.3, 0.36, 0.68, 0.08)),
        FRONT: (Arm(-0.3, 0.36, -0.26, 0.8, 0.9), Arm(0.3, 0.45, -0.05, 0.3, 1.15)),
    },
    "swing-1": {
        SIDE: (Arm(0.16, 0.48, 0.72, 0.36), Arm(-0.3, 0.3, -0.9, 0.6)),
        FRONT: (Arm(-0.3, 0.45, 0.05, 0.3, 1.15), Arm(0.3, 0.36, 0.26, 0.8, 0.9)),
    },
    "reach": {
        SIDE: (Arm(0.5, 0.3, 1.12, 0.3, 1.1), Arm(0.42, 0.06, 0.86, -0.04, 1.1)),
        FRONT: _both(Arm(0.22, 0.34, -0.1, 0.66, 1.4)),
        BACK: _both(Arm(0.24, -0.18, 0.06, -0.62, 0.9)),
    },
    "coil": {
        SIDE: (Arm(0.3, 0.42, 0.82, 0.1), Arm(-0.3, 0.1, -1.0, -0.2)),
        FRONT: (Arm(0.06, 0.46, 0.66, 0.22), Arm(0.46, 0.1, 0.7, -0.34)),
    },
    "fling": {
        SIDE: (Arm(-0.48, 0.1, -0.86, 0.42), Arm(0.46, 0.22, 0.94, -0.08)),
        FRONT: (Arm(-0.48, 0.14, -0.9, -0.1), Arm(0.48, -0.06, 0.72, -0.56)),
    },
    "cheer": {SIDE: _both(_RAISED), FRONT: _both(_RAISED)},
    "toast": {SIDE: (_ON_HIP.mirrored(), _RAISED), FRONT: (_ON_HIP.mirrored(), _RAISED)},
    "flail": {
        SIDE: (Arm(-0.46, -0.04, -0.72, -0.52), Arm(0.48, 0.12, 0.88, -0.22)),
        FRONT: (Arm(-0.46, -0.04, -0.72, -0.52), Arm(0.48, 0.12, 0.88, -0.22)),
    },
    "nurse": {SIDE: (_HANGING.mirrored(), _HOLDING), FRONT: (_HANGING.mirrored(), _HOLDING)},
    "slump": {
        SIDE: (Arm(-0.08, 0.5, 0.14, 0.96), Arm(0.2, 0.46, 0.3, 0.94)),
        FRONT: _both(_HANGING),
    },
    "akimbo": {SIDE: _both(_ON_HIP), FRONT: _both(_ON_HIP)},
}

_PLANTED = Leg(0.22, -0.56, 0.24, 0)
_WIDE = Leg(0.46, -0.6, 0.5, 0)
_LIFTED = Leg(0.3, -0.7, 0.2, -0.26, 0, 1.08)
_STRIDE_BACK, _STRIDE_ON = Leg(-0.16, -0.52, -0.6, -0.1, 32), Leg(0.4, -0.64, 0.52, -0.04, -16)

LEGS: dict[str, dict[str, Legs]] = {
    "stand": {
        SIDE: (Leg(-0.14, -0.55, -0.3, 0), Leg(0.28, -0.58, 0.24, 0)),
        FRONT: (_PLANTED.mirrored(), _PLANTED),
    },
    "walk-0": {SIDE: (_STRIDE_BACK, _STRIDE_ON), FRONT: (_PLANTED.mirrored(), _LIFTED)},
    "walk-1": {SIDE: (_STRIDE_ON, _STRIDE_BACK), FRONT: (_LIFTED.mirrored(), _PLANTED)},
    "pass": {
        SIDE: (Leg(-0.02, -0.55, -0.06, 0), Leg(0.4, -0.7, 0.02, -0.28, 28)),
        FRONT: (Leg(-0.2, -0.56, -0.17, 0), Leg(0.2, -0.58, 0.17, -0.06)),
    },
    "wide": {
        SIDE: (Leg(-0.34, -0.52, -0.66, 0), Leg(0.52, -0.64, 0.5, 0)),
        FRONT: (_WIDE.mirrored(), _WIDE),
    },
    "teeter": {
        SIDE: (Leg(-0.14, -0.55, -0.24, 0), Leg(0.6, -0.9, 0.9, -0.42, -32)),
        FRONT: (_PLANTED.mirrored(), Leg(0.56, -0.86, 0.6, -0.36, -18, 1.15)),
    },
    "chamber": {
        SIDE: (Leg(0.04, -0.54, -0.14, 0), Leg(0.56, -1.22, 0.3, -0.58, 24)),
        FRONT: (Leg(-0.2, -0.55, -0.14, 0), Leg(0.46, -1.2, 0.26, -0.56, 8, 1.1)),
    },
    "kick": {
        SIDE: (Leg(-0.06, -0.54, -0.24, 0, 12), Leg(0.66, -1.08, 1.52, -1.0, -86, 1.35)),
        FRONT: (Leg(-0.24, -0.55, -0.3, -0.06), Leg(0.34, -0.86, 0.3, -0.1, 12, 1.9)),
        BACK: (Leg(-0.18, -0.55, -0.2, 0), Leg(0.74, -1.4, 0.92, -2.3, -166, 1.25)),
    },
}


def arms_of(pose: str, side: str) -> Arms:
    """From behind, a pose is as from the front unless it says otherwise."""
    return ARMS[pose].get(side, ARMS[pose][FRONT])


def legs_of(pose: str, side: str) -> Legs:
    return LEGS[pose].get(side, LEGS[pose][FRONT])
