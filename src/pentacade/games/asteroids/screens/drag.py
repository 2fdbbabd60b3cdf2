"""Steering by drag: the rocket copies the finger's movement, wherever the finger is."""

import math

from pentacade.games.asteroids.rules.field import FIELD_PX, PIXEL
from pentacade.games.asteroids.rules.rocket import EDGE_MARGIN, Rocket
from pentacade.games.asteroids.view.cockpit import PANE
from pentacade.games.asteroids.view.look import in_pixels
from pentacade.shell.controls.controller import to_axis
from pentacade.shell.draw.geometry import clamp
from pentacade.shell.host.events import Pointer, PointerDown, PointerMoved

GAIN = 1.4
"""The rocket goes this much further than the finger, so that one thumb can cross the field."""
_LEASH_PX = 220
"""A swipe is never owed more than this, so that turning back answers soon."""
_BRAKING_TICKS = 4
_FULL_THRUST_PX = 22
_NEAR_ENOUGH_PX = 1.5


class Drag:
    """The place that a finger is pulling the rocket to, as steering."""

    def __init__(self, rocket: Rocket) -> None:
        self._rocket = rocket
        self._last: Pointer | None = None
        self._goal = (0.0, 0.0)

    def let_go(self) -> None:
        self._last = None

    def handle(self, pointer: Pointer) -> None:
        """The newest finger steers."""
        last = self._last
        if isinstance(pointer, PointerDown):
            self._last, self._goal = pointer, in_pixels(*self._rocket.place)
        elif last is None or pointer.finger != last.finger:
            return
        elif isinstance(pointer, PointerMoved):
            gain = GAIN * FIELD_PX / PANE
            self._move_goal((pointer.x - last.x) * gain, (pointer.y - last.y) * gain)
            self._last = pointer
        else:
            self.let_go()

    def axes(self) -> tuple[int, int] | None:
        """Thrust toward the goal, eased off early so as to stop on it."""
        if self._last is None:
            return None
        rocket = self._rocket
        x, y = in_pixels(*rocket.place.plus(rocket.velocity.scaled(_BRAKING_TICKS)))
        across, down = self._goal[0] - x, self._goal[1] - y
        distance = math.hypot(across, down)
        if distance < _NEAR_ENOUGH_PX:
            return 0, 0
        full = max(distance, _FULL_THRUST_PX)
        return to_axis(across / full), to_axis(down / full)

    def _move_goal(self, across: float, down: float) -> None:
        x, y = in_pixels(*self._rocket.place)
        low, high = EDGE_MARGIN / PIXEL, FIELD_PX - EDGE_MARGIN / PIXEL
        across = clamp(self._goal[0] + across, low, high) - x
        down = clamp(self._goal[1] + down, low, high) - y
        fraction = _LEASH_PX / max(math.hypot(across, down), _LEASH_PX)
        self._goal = x + across * fraction, y + down * fraction
