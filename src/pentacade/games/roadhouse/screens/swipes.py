"""Anywhere off the touch controls, a swipe is a step and a tap is a kick."""

from dataclasses import dataclass

from pentacade.shell.controls.controller import Controller
from pentacade.shell.host.events import Pointer, PointerDown, PointerMoved, PointerUp

_FIRST_STEP, _FURTHER_STEP = 44, 90
"""How far a finger goes for a step, and for each further one of a slow drag."""
_FLICK_S = 0.35
"""A touch shorter than this is one step at most, or a tap."""


@dataclass(slots=True)
class _Finger:
    x: float
    y: float
    down_at_s: float
    way: str = ""


class Swipes:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._fingers: dict[int, _Finger] = {}

    def handle(self, pointer: Pointer, now_s: float) -> None:
        if pointer.finger is None:
            return
        if isinstance(pointer, PointerDown):
            self._fingers[pointer.finger] = _Finger(pointer.x, pointer.y, now_s)
        elif finger := self._fingers.get(pointer.finger):
            brief = now_s - finger.down_at_s < _FLICK_S
            if isinstance(pointer, PointerMoved | PointerUp):
                self._follow(finger, pointer, brief)
            if not isinstance(pointer, PointerMoved):
                del self._fingers[pointer.finger]
            if isinstance(pointer, PointerUp) and brief and not finger.way:
                self._controller.tap("action")

    def _follow(self, finger: _Finger, pointer: Pointer, brief: bool) -> None:
        across, down = pointer.x - finger.x, pointer.y - finger.y
        if abs(across) > abs(down):
            way = "right" if across > 0 else "left"
        else:
            way = "down" if down > 0 else "up"
        if finger.way and brief:
            finger.x, finger.y = pointer.x, pointer.y
        elif max(abs(across), abs(down)) >= (_FURTHER_STEP if way == finger.way else _FIRST_STEP):
            self._controller.tap(way)
            finger.x, finger.y, finger.way = pointer.x, pointer.y, way
