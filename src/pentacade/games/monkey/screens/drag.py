"""Steering by finger or mouse, for where there is no tilt: a drag steers and a short tap throws."""

import math

from pentacade.games.monkey.rules.field import PIXEL
from pentacade.games.monkey.rules.monkey import Monkey
from pentacade.shell.controls.controller import to_axis
from pentacade.shell.controls.gestures import Contact, Gestures
from pentacade.shell.draw.geometry import clamp
from pentacade.shell.host.events import Pointer

_TAP_SLIP_PX = 18
_GAIN = 1.5
"""The monkey moves this much further than the finger, so that a thumb can cross the field."""
_MAX_OWED_PX = 300
_FULL_SPEED_BEYOND_PX = 50


class Drag(Gestures):
    """The monkey follows the finger's movement, so it stops when the finger does."""

    def __init__(self) -> None:
        super().__init__()
        self._owed_px = 0.0
        self._sober = Monkey()
        """Measures how far the steering has gone. The real one would cancel the sway of beer."""

    def follow(self, contact: Contact, pointer: Pointer) -> None:
        across, down = pointer.x - contact.x, pointer.y - contact.y
        if contact.dragged or math.hypot(across, down) > _TAP_SLIP_PX:
            self._owed_px = clamp(self._owed_px + across * _GAIN, -_MAX_OWED_PX, _MAX_OWED_PX)
            contact.catch_up(pointer)

    def take_axis(self) -> int:
        """The steering for one tick, which pays off some of the distance dragged."""
        axis = to_axis(self._owed_px / _FULL_SPEED_BEYOND_PX)
        self._sober.run(axis)
        self._owed_px -= self._sober.speed_x / PIXEL
        return axis
