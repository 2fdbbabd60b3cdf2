"""The player's rocket, and how it answers the controls."""

from dataclasses import dataclass

from pentacade.games.asteroids.rules.field import CENTRE, PIXEL, kept_inside
from pentacade.sim.input import AXIS_FULL, Input
from pentacade.sim.units import divide, sign
from pentacade.sim.vector import Vector

RADIUS = 17 * PIXEL
"""What an asteroid must touch: the hull, without its nose and fins."""
EDGE_MARGIN = 38 * PIXEL
"""Room for the nose."""
TOP_SPEED = 6 * PIXEL
THRUST_LAG_TICKS = 6
"""Each tick closes one part in this many of the gap to the speed that is asked for."""
COAST_LAG_TICKS = 8

_STILL = Vector()


@dataclass(slots=True)
class Rocket:
    """The player's rocket."""

    place: Vector = CENTRE
    velocity: Vector = _STILL
    thrust: Vector = _STILL
    """The velocity that the player is asking for."""

    def clone(self) -> "Rocket":
        return Rocket(self.place, self.velocity, self.thrust)

    def fly(self, given: Input) -> None:
        thrust = Vector(given.steer_x, given.steer_y).scaled(TOP_SPEED, AXIS_FULL)
        self.thrust = thrust.resized(TOP_SPEED) if thrust.length > TOP_SPEED else thrust
        lag = COAST_LAG_TICKS if thrust == _STILL else THRUST_LAG_TICKS
        gap = self.thrust.minus(self.velocity)
        velocity = self.velocity.plus(Vector(_fraction_of(gap.x, lag), _fraction_of(gap.y, lag)))
        place = kept_inside(self.place.plus(velocity), EDGE_MARGIN)
        self.place, self.velocity = place, place.minus(self.place)


def _fraction_of(gap: int, parts: int) -> int:
    """One of so many parts of a gap. It is at least 1, or the rocket would creep for ever."""
    return divide(gap, parts) or sign(gap)
