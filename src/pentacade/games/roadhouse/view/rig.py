"""A person is legs, a top and a head, joined here so that each can lean and wobble by itself.

The pictures are drawn to these builds, and named `<look>/<side>/<part>-<pose>`.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

from pentacade.games.roadhouse.rules.grid import SOUTH, Heading
from pentacade.shell.draw.canvas import WHITE, Canvas


class Build(NamedTuple):
    """A body's proportions: the height of its hips, and the length from there to its neck."""

    hip_height: float
    spine: float


BOUNCER, HEAVY, REGULAR = Build(56, 45), Build(50, 90), Build(42, 41)


class Costume(NamedTuple):
    """The look that each part comes from."""

    build: Build
    legs: str
    top: str
    head: str
    hat: str = ""


@dataclass(slots=True)
class Pose:
    """How a person stands in one frame: the pictures of his parts, and how they are bent."""

    legs: str
    arms: str
    mood: str
    facing: Heading = SOUTH
    lean: float = 0
    """Degrees clockwise, about the hips."""
    nod: float = 0
    """Degrees that the head adds."""
    squash: float = 1
    lift: float = 0
    tumble: float = 0
    """Degrees that the whole figure turns, about the feet."""


def draw_person(
    canvas: Canvas,
    costume: Costume,
    pose: Pose,
    x: float,
    y: float,
    scale: float = 1,
    tint: int = WHITE,
) -> None:
    """Someone standing at (x, y)."""
    across, down = pose.facing
    side = "side" if across else "front" if down > 0 else "back"
    flip, squash = across or 1, pose.squash
    wide, lean = flip / math.sqrt(squash), pose.tumble + pose.lean
    wide, tall, turned = scale * wide, scale * squash, scale * flip
    y -= pose.lift
    hip_x, hip_y = _up_from(x, y, costume.build.hip_height * tall, pose.tumble)
    neck_x, neck_y = _up_from(hip_x, hip_y, costume.build.spine * tall, lean)
    legs, top = f"{costume.legs}/{side}/legs-{pose.legs}", f"{costume.top}/{side}/top-{pose.arms}"
    head = f"{costume.head}/{side}/head-{'hair' if side == 'back' else pose.mood}"
    boot_in_front = side == "front" and pose.legs in ("kick", "chamber")
    if not boot_in_front:
        canvas.sprite(legs, x, y, 1, wide, tall, pose.tumble, 1, tint)
    canvas.sprite(top, hip_x, hip_y, 1, wide, tall, lean, 1, tint)
    canvas.sprite(head, neck_x, neck_y, 1, turned, scale, lean + pose.nod, 1, tint)
    if costume.hat:
        hat = f"{costume.hat}/{side}"
        canvas.sprite(hat, neck_x, neck_y, 1, turned, scale, lean + pose.nod * 1.3, 1, tint)
    if boot_in_front:
        canvas.sprite(legs, x, y, 1, wide, tall, pose.tumble, 1, tint)


def _up_from(x: float, y: float, length: float, degrees: float) -> tuple[float, float]:
    angle = math.radians(degrees)
    return x + length * math.sin(angle), y - length * math.cos(angle)
