"""Zooming into the whole-map view and moving about it, by fingers or the mouse."""

import math

from pentacade.games.bread.view.lens import Lens
from pentacade.shell.draw.geometry import Point
from pentacade.shell.host.events import Pointer, PointerDown, PointerMoved, PointerUp

_TAP_REACH = 24
_WHEEL_FACTOR = 1.25


class Magnifier:
    """Turns drags, pinches, taps and the wheel into moves of the lens."""

    def __init__(self, lens: Lens) -> None:
        self._lens = lens
        self._fingers: dict[int | None, Point] = {}
        self._strayed = 0.0
        self._mouse: Point = lens.box.x, lens.box.y

    def on_wheel(self, notches: float) -> None:
        self._lens.magnify(_WHEEL_FACTOR**-notches, *self._mouse)

    def on_pointer(self, pointer: Pointer) -> None:
        place, fingers = (pointer.x, pointer.y), self._fingers
        self._mouse = place
        if isinstance(pointer, PointerDown):
            self._strayed = _TAP_REACH if fingers else 0
            fingers[pointer.finger] = place
        elif pointer.finger not in fingers:
            return
        elif isinstance(pointer, PointerMoved):
            self._move(fingers.pop(pointer.finger), place)
            fingers[pointer.finger] = place
        else:
            del fingers[pointer.finger]
            if isinstance(pointer, PointerUp) and self._strayed < _TAP_REACH:
                self._lens.magnify(0 if self._lens.is_magnified else math.inf, *place)

    def _move(self, before: Point, after: Point) -> None:
        """One finger drags the map. With another down, the map is stretched between the two."""
        self._strayed += math.dist(before, after)
        other = next(iter(self._fingers.values()), None)
        fraction = 0.5 if other else 1
        self._lens.pan((after[0] - before[0]) * fraction, (after[1] - before[1]) * fraction)
        if other:
            factor = math.dist(after, other) / max(math.dist(before, other), 1)
            self._lens.magnify(factor, (after[0] + other[0]) / 2, (after[1] + other[1]) / 2)
