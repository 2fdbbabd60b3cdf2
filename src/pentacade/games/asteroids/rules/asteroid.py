"""One asteroid: what it is, and how it flies and bounces."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import NamedTuple

from pentacade.games.asteroids.rules.field import PIXEL, kept_inside, room_to_edge
from pentacade.games.asteroids.rules.levels import Kind, rock_speed
from pentacade.sim.units import approach, clamp, sign
from pentacade.sim.vector import Vector

MAX_BEND_DEGREES = 15
BOUNCES_TO_SPLIT = 3
SLOWEST_PERCENT, FASTEST_PERCENT = 45, 150
"""Of its cruising speed: the limits to what a collision can leave an asteroid with."""

_RECOVERY_TICKS = 150
"""How long it would take to gain or lose a whole cruising speed."""
_STEEPNESS = 6
"""A bend leaves at least one part in this many of the speed leading away from the edge."""
_MIN_ENTRY_SPEED = PIXEL // 2


class Build(NamedTuple):
    """The size range and the speed of one kind of asteroid."""

    radius_px: tuple[int, int]
    speed_percent: int


BUILDS = {
    Kind.ROCK: Build((30, 46), 100),
    Kind.SPLITTER: Build((44, 44), 85),
    Kind.COMET: Build((22, 22), 145),
    Kind.GIANT: Build((80, 80), 50),
    Kind.FRAGMENT: Build((21, 21), 105),
}


class Pass(StrEnum):
    """How far an asteroid has got in going by the rocket."""

    FAR = auto()
    NEAR = auto()
    SPENT = auto()
    """It has been scored or spoilt, and must get well away before it counts again."""


@dataclass(slots=True)
class Asteroid:
    """One asteroid, in flight or announced."""

    id: int
    kind: Kind
    radius: int
    place: Vector
    velocity: Vector
    warning_ticks: int = 0
    """While this runs it is only announced, and waits just outside the field."""
    overhang: int = 0
    """How far it may still stick out of the field as it comes in. This only shrinks."""
    age_ticks: int = 0
    bounces: int = 0
    passing: Pass = Pass.FAR
    nearest_gap: int = 0
    scored_at_bounce: int = -1
    """It pays once between two edges, or flying alongside and weaving would farm it."""

    def clone(self) -> "Asteroid":
        return replace(self)

    @property
    def mass(self) -> int:
        return (self.radius // PIXEL) ** 2

    def cruising_speed(self, level: int) -> int:
        return rock_speed(level) * BUILDS[self.kind].speed_percent // 100

    def fly(self, level: int, slimed: bool) -> None:
        cruise, speed = self.cruising_speed(level), self.velocity.length
        if abs(speed - cruise) > 2:  # nearer than that, rounding would only bend its path
            kept = clamp(speed, cruise * SLOWEST_PERCENT // 100, cruise * FASTEST_PERCENT // 100)
            self.velocity = self.velocity.resized(approach(kept, cruise, cruise // _RECOVERY_TICKS))
        self.place = self.place.plus(self.velocity.scaled(1, 2) if slimed else self.velocity)
        self.age_ticks += 1
        if self.overhang:
            sticks_out = self.radius - room_to_edge(self.place)
            self.overhang = max(min(self.overhang - _MIN_ENTRY_SPEED, sticks_out), 0)

    def bounce(self, rockets: list[Vector]) -> Vector | None:
        """Keep it in the field. If that turned it round, give the place on the edge."""
        inside = kept_inside(self.place, self.radius - self.overhang)
        if inside == self.place:
            return None
        rocket = min(rockets, key=self.place.distance_to)
        push, (x, y) = inside.minus(self.place), self.velocity
        self.place = inside
        # On each axis, the way back into the field if the asteroid is still heading out of it.
        inward = Vector(
            sign(push.x) if push.x * x < 0 else 0, sign(push.y) if push.y * y < 0 else 0
        )
        if inward == (0, 0):
            return None
        mirrored = Vector(-x if inward.x else x, -y if inward.y else y)
        self.velocity = _bent(mirrored, rocket.minus(inside), inward)
        self.bounces += 1
        return inside.minus(inward.scaled(self.radius))


def _bent(velocity: Vector, to_rocket: Vector, inward: Vector) -> Vector:
    """A velocity turned toward the rocket, but not past it and not back into the edge."""
    side, min_inward = sign(velocity.cross(to_rocket)), velocity.length // _STEEPNESS
    bent = velocity
    for degrees in range(1, MAX_BEND_DEGREES + 1):
        further = velocity.turned(side * degrees)
        too_shallow = any(
            way and way * after < min(min_inward, way * before)
            for way, before, after in zip(inward, velocity, further, strict=True)
        )
        if too_shallow or sign(further.cross(to_rocket)) != side:
            break
        bent = further
    return bent


def collide(one: Asteroid, other: Asteroid) -> int:
    """Part two asteroids if they overlap. Gives the speed at which they met, or 0.

    The collision is elastic: it keeps their momentum and their energy.
    """
    if abs(one.place.x - other.place.x) >= one.radius + other.radius:
        return 0
    overlap = one.radius + other.radius - one.place.distance_to(other.place)
    if overlap <= 0:
        return 0
    line = other.place.minus(one.place).resized(one.radius + other.radius)
    both = one.mass + other.mass
    one.place = one.place.minus(line.resized(overlap * other.mass // both + 1))
    other.place = other.place.plus(line.resized(overlap * one.mass // both + 1))
    closing = one.velocity.minus(other.velocity).dot(line)
    if closing <= 0:
        return 0
    over = both * line.dot(line)
    one.velocity = one.velocity.minus(line.scaled(2 * other.mass * closing, over))
    other.velocity = other.velocity.plus(line.scaled(2 * one.mass * closing, over))
    return closing // line.length
