"""Gathers what the player does between two ticks into one Input."""

import math

from pentacade.shell.controls.bindings import Bindings
from pentacade.shell.controls.devices import STICK_CODES, Devices
from pentacade.shell.draw.geometry import clamp
from pentacade.shell.host.events import HostEvent, Pressed, Released
from pentacade.sim.input import AXIS_FULL, CONTROLS, Input

_STICK_DEAD_ZONE = 0.2
_STICK_CONTROLS = {code: name for name, code in STICK_CODES.items()}


class Controller:
    """The state of a game's controls between ticks: which are held, and which were pressed."""

    def __init__(self, bindings: Bindings, devices: Devices, analog: bool) -> None:
        """With `analog` the left stick gives axes; without, it presses the four directions."""
        self._bindings = bindings
        self._devices = devices
        self._analog = analog
        self._holders: dict[str, list[str]] = {}
        self._pressed = 0
        self.extras = Input()
        """The slot, cell or command for the next tick. The game's screen sets these."""

    def holds(self, name: str) -> bool:
        return any(name in names for names in self._holders.values())

    def handle(self, event: HostEvent) -> list[str]:
        """Note a key or a button, and give the controls that it pressed."""
        if isinstance(event, Pressed):
            return self.hold(f"{event.code} {event.pad}", self._controls_of(event.code, event.pad))
        if isinstance(event, Released):
            self.hold(f"{event.code} {event.pad}", [])
        return []

    def hold(self, holder: str, names: list[str]) -> list[str]:
        """Set all that one key or finger holds, and give the controls that this pressed."""
        before = self._holders.pop(holder, [])
        if names:
            self._holders[holder] = names
        pressed = [name for name in names if name not in before]
        for name in pressed:
            self.tap(name)
        return pressed

    def tap(self, name: str) -> None:
        """Count a control as pressed on the next tick, without holding it."""
        self._pressed |= CONTROLS.get(name, 0)

    def let_go(self) -> None:
        """Release every control."""
        self._holders, self._pressed = {}, 0

    def start_afresh(self) -> None:
        """Reset the controls as play resumes. Of the keys down, only left and right count."""
        self._holders = {
            f"{code} {pad}": [
                name for name in self._controls_of(code, pad) if name in ("left", "right")
            ]
            for code, pad in self._devices.down
        }

    def take_input(self) -> Input:
        """The Input for the next tick. Taking it clears the presses and the extras."""
        held = 0
        for names in self._holders.values():
            for name in names:
                held |= CONTROLS.get(name, 0)
        x, y = stick_axes(*self._stick()) if self._analog else (0, 0)
        given = self.extras._replace(held=held, pressed=self._pressed, axis_x=x, axis_y=y)
        self._pressed, self.extras = 0, Input()
        return given

    def _stick(self) -> tuple[float, float]:
        return self._devices.sticks[0]

    def _controls_of(self, code: str, pad: int) -> list[str]:
        if code in _STICK_CONTROLS:
            name = _STICK_CONTROLS[code]
            return [name] if name in self._bindings.controls and not self._analog else []
        return self._bindings.controls_of(code)


def to_axis(fraction: float) -> int:
    """An Input axis for a fraction from -1 to 1."""
    return round(clamp(fraction, -1, 1) * AXIS_FULL)


def stick_axes(x: float, y: float) -> tuple[int, int]:
    """The two Input axes for a stick's position, with a round dead zone."""
    push = math.hypot(x, y)
    if push <= _STICK_DEAD_ZONE:
        return 0, 0
    gain = (push - _STICK_DEAD_ZONE) / (1 - _STICK_DEAD_ZONE) / push
    return to_axis(x * gain), to_axis(y * gain)
