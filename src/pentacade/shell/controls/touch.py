"""On-screen controls. A game declares them; they show only when touch was used last."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from pentacade.shell.controls.controller import Controller
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.draw.stage import Stage
from pentacade.shell.host.events import Pointer, PointerDown, PointerMoved

_BUTTON_RADIUS, _PAD_RADIUS = 75, 130
_SLACK = 1.3
"""Thumbs are not watched, so a control answers from a little beyond its picture."""
_PAD_DEAD_ZONE = 22


@dataclass(frozen=True, slots=True)
class TouchButton:
    """An on-screen button that holds one control while a finger is on it."""

    control: str
    icon: str
    x: float
    """From the left edge of the fluid stage, or from the right if negative."""
    y: float
    """From the top edge, or from the bottom if negative."""
    scale: float = 1.0


@dataclass(frozen=True, slots=True)
class TouchPad:
    """An on-screen direction pad. Its place is measured as a TouchButton's is."""

    x: float = 170
    y: float = -160
    diagonals: bool = True
    scale: float = 1.0


TouchControl = TouchButton | TouchPad


class TouchControls:
    """A game's on-screen controls in play. It draws them, and feeds a Controller."""

    def __init__(self, layout: Sequence[TouchControl], controller: Controller) -> None:
        self._layout = layout
        self._controller = controller
        self._fingers: dict[int, TouchControl | None] = {}
        self._knob = (0.0, 0.0)

    def handle(self, pointer: Pointer, stage: Stage) -> list[str] | None:
        """The controls that a finger pressed, or None if it is not on these controls."""
        finger = pointer.finger
        if finger is None:
            return None
        under = self._under(pointer, stage)
        if isinstance(pointer, PointerDown) and under:
            self._fingers[finger] = under
        if finger not in self._fingers:
            return None
        names: list[str] = []
        control = self._fingers.pop(finger)
        if isinstance(pointer, PointerDown | PointerMoved):
            # A thumb keeps the pad wherever it strays, but slides from button to button.
            if isinstance(control, TouchPad):
                names = self._steer(control, pointer, stage)
            else:
                control = under if isinstance(under, TouchButton) else None
                names = [control.control] if control else []
            self._fingers[finger] = control
        return self._controller.hold(f"finger {finger}", names)

    def use(self, layout: Sequence[TouchControl]) -> None:
        """Change the controls. A finger that is down keeps its own until it lifts."""
        self._layout = layout

    def let_go(self) -> None:
        self._fingers.clear()

    def draw(self, canvas: Canvas, stage: Stage) -> None:
        for control in self._layout:
            x, y = _centre(control, stage)
            down = control in self._fingers.values()
            if isinstance(control, TouchButton):
                canvas.sprite("touch/button-down" if down else "touch/button", x, y, control.scale)
                canvas.sprite(control.icon, x, y, 1.5 * control.scale, alpha=1 if down else 0.85)
            else:
                knob_x, knob_y = self._knob if down else (0, 0)
                canvas.sprite("touch/stick-base", x, y, control.scale)
                canvas.sprite("touch/stick-knob", x + knob_x, y + knob_y, control.scale)

    def _under(self, pointer: Pointer, stage: Stage) -> TouchControl | None:
        def distance_in_radii(control: TouchControl) -> float:
            distance = math.dist(_centre(control, stage), (pointer.x, pointer.y))
            return distance / _radius(control)

        nearest = min(self._layout, key=distance_in_radii, default=None)
        return nearest if nearest and distance_in_radii(nearest) <= _SLACK else None

    def _steer(self, pad: TouchPad, pointer: Pointer, stage: Stage) -> list[str]:
        centre_x, centre_y = _centre(pad, stage)
        x, y = pointer.x - centre_x, pointer.y - centre_y
        reach = math.hypot(x, y)
        fraction = min(_PAD_RADIUS * pad.scale * 0.55 / max(reach, 1), 1)
        self._knob = x * fraction, y * fraction
        if reach < _PAD_DEAD_ZONE:
            return []
        across, upright = "right" if x > 0 else "left", "down" if y > 0 else "up"
        if pad.diagonals and 0.8 < abs(y) / max(abs(x), 1) < 1.8:
            return [across, upright]
        return [across if abs(x) > abs(y) else upright]


def box_of(control: TouchControl, stage: Stage) -> Rect:
    """What a control covers on the fluid stage, for a game to keep its picture clear of."""
    return Rect.around(*_centre(control, stage), 2 * _radius(control), 2 * _radius(control))


def _radius(control: TouchControl) -> float:
    return (_BUTTON_RADIUS if isinstance(control, TouchButton) else _PAD_RADIUS) * control.scale


def _centre(control: TouchControl, stage: Stage) -> tuple[float, float]:
    return control.x % stage.width, control.y % stage.height
