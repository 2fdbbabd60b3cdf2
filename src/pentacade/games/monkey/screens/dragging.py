"""Steering by finger or mouse, for where there is no tilt: a drag steers and a short tap throws."""

import math
from dataclasses import dataclass

from pentacade.games.monkey.rules.field import PIXEL
from pentacade.games.monkey.rules.monkey import Monkey
from pentacade.shell.controls.controller import to_axis
from pentacade.shell.draw.geometry import limit
from pentacade.shell.host.events import Pointer, PointerDown, PointerMoved, PointerUp

_TAP_S = 0.3
_TAP_SLIP_PX = 18
_GAIN = 1.5
"""The monkey moves this much further than the finger, so that a thumb can cross the field."""
_MOST_OWED_PX = 300
_FULL_SPEED_BEYOND_PX = 50


@dataclass(slots=True)
class _Touch:
    start: Pointer
    began_s: float
    x: float
    dragging: bool = False


class Dragging:
    """The monkey follows the finger's movement, so it stops when the finger does."""

    def __init__(self) -> None:
        self._touches: dict[int | None, _Touch] = {}
        self._owed_px = 0.0
        self._sober = Monkey()
        """Measures how far the steering has gone. The real one would cancel the sway of beer."""

    def handle(self, pointer: Pointer, time_s: float) -> bool:
        """Whether this ended a tap."""
        if isinstance(pointer, PointerDown):
            self._touches[pointer.finger] = _Touch(pointer, time_s, pointer.x)
            return False
        if not (touch := self._touches.get(pointer.finger)):
            return False
        if isinstance(pointer, PointerMoved):
            self._follow(touch, pointer)
            return False
        del self._touches[pointer.finger]
        brief = time_s - touch.began_s < _TAP_S
        return isinstance(pointer, PointerUp) and brief and not touch.dragging

    def take_axis(self) -> int:
        """The steering for one tick, which pays off some of the distance dragged."""
        axis = to_axis(self._owed_px / _FULL_SPEED_BEYOND_PX)
        self._sober.run(axis)
        self._owed_px -= self._sober.speed_x / PIXEL
        return axis

    def _follow(self, touch: _Touch, pointer: Pointer) -> None:
        slip = math.hypot(pointer.x - touch.start.x, pointer.y - touch.start.y)
        touch.dragging = touch.dragging or slip > _TAP_SLIP_PX
        if touch.dragging:
            owed = self._owed_px + (pointer.x - touch.x) * _GAIN
            self._owed_px, touch.x = limit(owed, -_MOST_OWED_PX, _MOST_OWED_PX), pointer.x
