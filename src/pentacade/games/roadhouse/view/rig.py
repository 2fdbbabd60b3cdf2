"""A person is legs, a top and a head, joined here so that each can lean and wobble by itself.

The pictures are drawn to these builds, and named `<look>/<side>/<part>-<pose>`.
"""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from pentacade.games.roadhouse.rules.grid import SOUTH, Heading
from pentacade.shell.draw.canvas import WHITE, Canvas

_DEGREE = math.radians(1)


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
    legs, top, head, hat, boot_in_front = _parts(
        costume, pose.facing, pose.legs, pose.arms, pose.mood
    )
    turned, tumble = scale * (pose.facing[0] or 1), pose.tumble
    wide, tall, lean = turned / math.sqrt(pose.squash), scale * pose.squash, tumble + pose.lean
    hip_height, spine = costume.build
    y -= pose.lift
    hip_x = x + hip_height * tall * math.sin(tumble * _DEGREE)
    hip_y = y - hip_height * tall * math.cos(tumble * _DEGREE)
    neck_x = hip_x + spine * tall * math.sin(lean * _DEGREE)
    neck_y = hip_y - spine * tall * math.cos(lean * _DEGREE)
    if not boot_in_front:
        canvas.sprite(legs, x, y, 1, wide, tall, tumble, 1, tint)
    canvas.sprite(top, hip_x, hip_y, 1, wide, tall, lean, 1, tint)
    canvas.sprite(head, neck_x, neck_y, 1, turned, scale, lean + pose.nod, 1, tint)
    if hat:
        canvas.sprite(hat, neck_x, neck_y, 1, turned, scale, lean + pose.nod * 1.3, 1, tint)
    if boot_in_front:
        canvas.sprite(legs, x, y, 1, wide, tall, tumble, 1, tint)


@lru_cache(maxsize=1024)
def _parts(
    costume: Costume, facing: Heading, legs: str, arms: str, mood: str
) -> tuple[str, str, str, str, bool]:
    """The pictures of the legs, top, head and hat, and whether the legs go in front."""
    across, down = facing
    side = "side" if across else "front" if down > 0 else "back"
    return (
        f"{costume.legs}/{side}/legs-{legs}",
        f"{costume.top}/{side}/top-{arms}",
        f"{costume.head}/{side}/head-{'hair' if side == 'back' else mood}",
        costume.hat and f"{costume.hat}/{side}",
        side == "front" and legs in ("kick", "chamber"),
    )
