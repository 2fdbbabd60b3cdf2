"""What is held right now, which device was used last, and what its keys are called."""

from enum import Enum, auto

from pentacade.shell.controls.bindings import is_pad
from pentacade.shell.controls.seats import Seats
from pentacade.shell.host import events
from pentacade.shell.host.events import HostEvent, Pressed, Released
from pentacade.shell.store.record import Record
from pentacade.shell.texts import N_, _

STICK_CODES = {
    "left": "PadStickLeft",
    "right": "PadStickRight",
    "up": "PadStickUp",
    "down": "PadStickDown",
}
"""The left stick also acts as four buttons."""
_STICK_PRESS, _STICK_RELEASE = 0.5, 0.35

_NAMES = {
    "Space": N_("Space"),
    "Enter": N_("Enter"),
    "Escape": N_("Esc"),
    "Backspace": N_("Backspace"),
    "ShiftLeft": N_("Left Shift"),
    "ShiftRight": N_("Right Shift"),
    "ControlLeft": N_("Left Ctrl"),
    "ControlRight": N_("Right Ctrl"),
    "AltLeft": N_("Left Alt"),
    "AltRight": N_("Right Alt"),
    "ArrowLeft": N_("Left"),
    "ArrowRight": N_("Right"),
    "ArrowUp": N_("Up"),
    "ArrowDown": N_("Down"),
}
_US_MARKS = {
    "Minus": "-",
    "Equal": "=",
    "BracketLeft": "[",
    "BracketRight": "]",
    "Backslash": "\\",
    "Semicolon": ";",
    "Quote": "'",
    "Backquote": "`",
    "Comma": ",",
    "Period": ".",
    "Slash": "/",
}


class Device(Enum):
    """A kind of input device. Prompts and touch controls follow the one that was used last."""

    KEYBOARD = auto()
    MOUSE = auto()
    PAD = auto()
    TOUCH = auto()


class Devices:
    """The live state of the keyboard, pads and tilt sensor, whatever screen is on top."""

    def __init__(self, labels: Record, last: Device) -> None:
        self._labels = labels
        self._layout: dict[str, str] = {}
        self.last = last
        self.held: set[str] = set()
        """The keys that are down, and the buttons that are down on any pad."""
        self.down: set[tuple[str, int]] = set()
        """The same, each with the number of its pad."""
        self.sticks = [(0.0, 0.0), (0.0, 0.0)]
        """The left and the right stick, of whichever pad moved them last."""
        self.left_sticks: dict[int, tuple[float, float]] = {}
        """Each pad's left stick, by the pad's number."""
        self.seats = Seats()
        self.tilt: float | None = None
        """None until the device has reported any: it may have no sensor, or no permission."""

    def observe(self, event: HostEvent) -> list[HostEvent]:
        """Note an event. Gives what screens should see: it, and the presses that it implies."""
        implied: list[HostEvent] = []
        match event:
            case Pressed(code, label, pad):
                if (code, pad) in self.down:
                    return []
                self.down.add((code, pad))
                self.held.add(code)
                self.last = Device.PAD if is_pad(code) else Device.KEYBOARD
                self._learn_label(code, label)
            case Released(code, pad):
                self.down.discard((code, pad))
                if all(code != other for other, _pad in self.down):
                    self.held.discard(code)
            case events.StickMoved(stick, x, y, pad):
                self.sticks[stick] = x, y
                if stick == 0:
                    self.left_sticks[pad] = x, y
                    implied = self._stick_buttons(x, y, pad)
            case events.PointerDown(finger=finger):
                self.last = Device.MOUSE if finger is None else Device.TOUCH
            case events.LayoutChanged(labels):
                named = ((code, _printed(code, label)) for code, label in labels.items())
                self._layout = {code: label for code, label in named if label}
            case events.Tilted(x):
                self.tilt = x
            case events.PadRemoved() | events.FocusChanged(focused=False):
                self.sticks = [(0.0, 0.0), (0.0, 0.0)]
                self.left_sticks.clear()
                if isinstance(event, events.PadRemoved):
                    self.seats.unplug(event.pad)
                implied = [Released(code, pad) for code, pad in sorted(self.down)]
        return [event, *(seen for each in implied for seen in self.observe(each))]

    @property
    def knows_layout(self) -> bool:
        """Whether the host has told what is printed on the keys."""
        return bool(self._layout)

    def label(self, code: str) -> str:
        """What is printed on a key: the US label, unless the host or a press has told better."""
        if code in _NAMES:
            return _(_NAMES[code])
        return self._layout.get(code) or self._labels.get(code, _us_label(code))

    def _learn_label(self, code: str, label: str) -> None:
        if (label := _printed(code, label)) and label != self.label(code):
            self._layout.pop(code, None)
            self._labels.set(code, label)

    def _stick_buttons(self, x: float, y: float, pad: int) -> list[HostEvent]:
        changes: list[HostEvent] = []
        # Up and down count only when they are most of the push, or a run would keep jumping.
        down = y if abs(y) > abs(x) * 0.8 else 0
        pushes = {"left": -x, "right": x, "up": -down, "down": down}
        for direction, push in pushes.items():
            code = STICK_CODES[direction]
            if (code, pad) in self.down and push < _STICK_RELEASE:
                changes.append(Released(code, pad))
            elif push > _STICK_PRESS:
                changes.append(Pressed(code, pad=pad))
        return changes


def _printed(code: str, character: str) -> str:
    """The label of a key that types this character, or an empty string if it keeps its own."""
    label = character.upper() if len(character.upper()) == 1 else character
    # Digits keep their number: on AZERTY it is printed on the key too, and slots go by it.
    lettered = code.startswith("Key") or code in _US_MARKS
    return label if lettered and len(label) == 1 and label.isprintable() else ""


def _us_label(code: str) -> str:
    bare = code.removeprefix("Key").removeprefix("Digit").removeprefix("Pad")
    return _US_MARKS.get(code, bare.replace("Numpad", "Num "))
