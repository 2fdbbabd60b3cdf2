"""Gamepads, through SDL's controller mapping. They may come and go at any time."""

from itertools import count

import pygame
from pygame._sdl2 import controller

from pentacade.shell.host.events import HostEvent, PadRemoved, Pressed, Released, StickMoved

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "PadA",
    pygame.CONTROLLER_BUTTON_B: "PadB",
    pygame.CONTROLLER_BUTTON_X: "PadX",
    pygame.CONTROLLER_BUTTON_Y: "PadY",
    pygame.CONTROLLER_BUTTON_BACK: "PadBack",
    pygame.CONTROLLER_BUTTON_START: "PadStart",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "PadLS",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "PadRS",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "PadLB",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "PadRB",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "PadUp",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "PadDown",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "PadLeft",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "PadRight",
}
_TRIGGERS = {
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: "PadLT",
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "PadRT",
}
_FULL_PUSH = 32_767


class Pads:
    """Every connected gamepad, each under the lowest number that was free when it came."""

    def __init__(self) -> None:
        controller.init()
        # By instance id: a pad's device index changes when another is unplugged.
        self._open: dict[int, controller.Controller] = {}
        self._axes: dict[int, list[float]] = {}
        self._numbers: dict[int, int] = {}

    def translate(self, event: pygame.Event) -> HostEvent | None:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                self._add(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._open.pop(event.instance_id, None)
                self._axes.pop(event.instance_id, None)
                number = self._number(event.instance_id)
                del self._numbers[event.instance_id]
                return PadRemoved(number)
            case pygame.CONTROLLERBUTTONDOWN if event.button in _BUTTONS:
                return Pressed(_BUTTONS[event.button], pad=self._number(event.instance_id))
            case pygame.CONTROLLERBUTTONUP if event.button in _BUTTONS:
                return Released(_BUTTONS[event.button], self._number(event.instance_id))
            case pygame.CONTROLLERAXISMOTION:
                return self._move(event.instance_id, event.axis, event.value / _FULL_PUSH)
        return None

    def _add(self, device_index: int) -> None:
        try:
            pad = controller.Controller(device_index)
            self._open[pad.as_joystick().get_instance_id()] = pad
        except (pygame.error, RuntimeError):
            return  # unplugged again already

    def _number(self, instance_id: int) -> int:
        if instance_id not in self._numbers:
            taken = self._numbers.values()
            self._numbers[instance_id] = next(each for each in count() if each not in taken)
        return self._numbers[instance_id]

    def _move(self, instance_id: int, axis: int, push: float) -> HostEvent:
        pad = self._number(instance_id)
        if code := _TRIGGERS.get(axis):
            return Pressed(code, pad=pad) if push > 0.5 else Released(code, pad)
        axes, stick = self._axes.setdefault(instance_id, [0.0] * 4), axis // 2
        axes[axis] = push
        return StickMoved(stick, axes[2 * stick], axes[2 * stick + 1], pad)
