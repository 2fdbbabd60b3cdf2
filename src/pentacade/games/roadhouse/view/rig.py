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

    def part(name: str, at: tuple[float, float], angle: float, give: bool = True) -> None:
        stretch_x, stretch_y = (wide, squash) if give else (flip, 1)
        canvas.sprite(
            name, *at, scale, stretch_x=stretch_x, stretch_y=stretch_y, angle=angle, tint=tint
        )

    feet = x, y - pose.lift
    hip = _up_from(feet, costume.build.hip_height * squash * scale, pose.tumble)
    neck = _up_from(hip, costume.build.spine * squash * scale, lean)
    legs = f"{costume.legs}/{side}/legs-{pose.legs}"
    boot_in_front = side == "front" and pose.legs in ("kick", "chamber")
    if not boot_in_front:
        part(legs, feet, pose.tumble)
    part(f"{costume.top}/{side}/top-{pose.arms}", hip, lean)
    mood = "hair" if side == "back" else pose.mood
    part(f"{costume.head}/{side}/head-{mood}", neck, lean + pose.nod, give=False)
    if costume.hat:
        part(f"{costume.hat}/{side}", neck, lean + pose.nod * 1.3, give=False)
    if boot_in_front:
        part(legs, feet, pose.tumble)


def _up_from(point: tuple[float, float], length: float, degrees: float) -> tuple[float, float]:
    angle = math.radians(degrees)
    return point[0] + length * math.sin(angle), point[1] - length * math.cos(angle)
