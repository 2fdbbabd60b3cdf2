"""Anywhere off the touch controls, a swipe is a step."""

from pentacade.shell.controls.controller import Controller
from pentacade.shell.controls.gestures import Contact, Gestures
from pentacade.shell.host.events import Pointer

_FIRST_STEP, _FURTHER_STEP = 44, 90
"""How far a finger goes for a step, and for each further one of a slow drag."""


class Swipes(Gestures):
    """Turns fingers' swipes into held directions, and tells of taps."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._last_way = ""

    def follow(self, contact: Contact, pointer: Pointer) -> None:
        across, down = pointer.x - contact.x, pointer.y - contact.y
        if abs(across) > abs(down):
            way = "right" if across > 0 else "left"
        else:
            way = "down" if down > 0 else "up"
        going_on = contact.dragged and way == self._last_way
        if contact.dragged and contact.brief:  # a flick is one step, however long
            contact.catch_up(pointer)
        elif max(abs(across), abs(down)) >= (_FURTHER_STEP if going_on else _FIRST_STEP):
            self._controller.tap(way)
            self._last_way = way
            contact.catch_up(pointer)
