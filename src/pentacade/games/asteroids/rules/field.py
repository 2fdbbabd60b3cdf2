"""The square that everything flies in, and the units that it is measured in."""

from pentacade.sim.units import clamp
from pentacade.sim.vector import Vector

PIXEL = 256
FIELD_PX = 700
FIELD = FIELD_PX * PIXEL
CENTRE = Vector(FIELD // 2, FIELD // 2)


def kept_inside(place: Vector, margin: int) -> Vector:
    """The nearest place that is at least `margin` from every edge."""
    far = FIELD - margin
    if margin <= place.x <= far and margin <= place.y <= far:
        return place
    return Vector(clamp(place.x, margin, far), clamp(place.y, margin, far))


def room_to_edge(place: Vector) -> int:
    """The distance to the nearest edge; negative outside the field."""
    return min(place.x, place.y, FIELD - place.x, FIELD - place.y)
