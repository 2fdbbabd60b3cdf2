"""Places between ticks, so that a fast display is smooth and no faster."""

from collections.abc import Hashable, Mapping

from pentacade.shell.draw.geometry import Point


class Interpolator:
    """Each entity's place at the last two ticks, for drawing it in between."""

    def __init__(self, teleport_distance: float) -> None:
        """What moves further than this in one tick has teleported, and does not glide there."""
        self._teleport_distance = teleport_distance
        self._before: Mapping[Hashable, Point] = {}
        self._now: Mapping[Hashable, Point] = {}

    def record(self, places: Mapping[Hashable, Point]) -> None:
        """Take every entity's place by its stable id, at the start and after each tick."""
        self._before, self._now = self._now, places

    def at(self, entity: Hashable, blend: float) -> Point:
        """An entity's place: at the tick before for a `blend` of 0, and at the last tick for 1."""
        x, y = now = self._now[entity]
        old_x, old_y = self._before.get(entity, now)
        if abs(x - old_x) > self._teleport_distance or abs(y - old_y) > self._teleport_distance:
            return now
        return old_x + (x - old_x) * blend, old_y + (y - old_y) * blend
