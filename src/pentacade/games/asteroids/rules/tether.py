"""The beam between two rockets, which cuts an asteroid that passes between them."""

from pentacade.games.asteroids.rules.asteroid import Asteroid
from pentacade.games.asteroids.rules.field import PIXEL
from pentacade.sim.units import TICKS_PER_SECOND
from pentacade.sim.vector import Vector

REACH = 270 * PIXEL
"""Rockets further apart than this have no beam."""
RECHARGE_TICKS = 3 * TICKS_PER_SECOND
CUT_POINTS = 60
CUTS_PER_REPAIR = 4
"""Two rockets are hit twice as often as one, so cutting wins lives back."""

_BITE_PERCENT = 60
"""How far into an asteroid's radius the beam must be, so that a cut is seen to go through."""


def crosses(one: Vector, other: Vector, asteroid: Asteroid) -> bool:
    """Whether the line between two rockets runs through an asteroid."""
    beam, to_asteroid = other.minus(one), asteroid.place.minus(one)
    if not 0 < beam.dot(to_asteroid) < beam.dot(beam):
        return False
    return abs(beam.cross(to_asteroid)) * 100 < asteroid.radius * _BITE_PERCENT * beam.length
