"""What a host reports: devices, the window, and the answers to requests.

Keys are physical, and named as the web's `KeyboardEvent.code` names them: `KeyW`, `ArrowLeft`.
"""

from dataclasses import dataclass

from pentacade.shell.host.environment import Display

PAD_BUTTONS = (
    *("PadA", "PadB", "PadX", "PadY", "PadLB", "PadRB", "PadLT", "PadRT", "PadBack", "PadStart"),
    *("PadLS", "PadRS", "PadUp", "PadDown", "PadLeft", "PadRight"),
)
"""In the order of the web's standard gamepad."""


@dataclass(frozen=True, slots=True)
class Pressed:
    """A key or a pad button went down. Hosts drop auto-repeats."""

    code: str
    label: str = ""
    """The character on that key in the player's layout, where the press reveals it."""


@dataclass(frozen=True, slots=True)
class Released:
    code: str


@dataclass(frozen=True, slots=True)
class StickMoved:
    stick: int
    """0 for the left stick, 1 for the right."""
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class PadRemoved:
    pass


@dataclass(frozen=True, slots=True)
class Pointer:
    """The mouse or one finger. Hosts give device pixels; screens get their stage's units."""

    x: float
    y: float
    finger: int | None = None
    """None for the mouse."""
    secondary: bool = False
    """The right mouse button."""


class PointerDown(Pointer):
    pass


class PointerMoved(Pointer):
    pass


class PointerUp(Pointer):
    pass


class PointerCancelled(Pointer):
    """The system took the touch away, so it must not count as a tap."""


@dataclass(frozen=True, slots=True)
class WheelTurned:
    notches: float
    """Positive is down the page."""


@dataclass(frozen=True, slots=True)
class Tilted:
    x: float
    """The share of gravity that pulls toward the screen's right edge, from -1 to 1."""


@dataclass(frozen=True, slots=True)
class TextEdited:
    text: str
    """The whole text of the field."""


@dataclass(frozen=True, slots=True)
class Resized:
    display: Display


@dataclass(frozen=True, slots=True)
class FocusChanged:
    focused: bool


@dataclass(frozen=True, slots=True)
class FullscreenChanged:
    on: bool


@dataclass(frozen=True, slots=True)
class DateChanged:
    utc_date: str


@dataclass(frozen=True, slots=True)
class Loaded:
    path: str
    width_px: int = 0
    height_px: int = 0
    error: str = ""


@dataclass(frozen=True, slots=True)
class Written:
    """Sent once a write is safely stored, or has failed."""

    name: str
    error: str = ""


@dataclass(frozen=True, slots=True)
class Conflicted:
    """A write was held back, because another copy of the app changed that file first."""

    name: str
    data: bytes


@dataclass(frozen=True, slots=True)
class Fetched:
    name: str
    data: bytes
    """Empty if there is no such file."""


@dataclass(frozen=True, slots=True)
class Copied:
    error: str = ""


@dataclass(frozen=True, slots=True)
class Exported:
    place: str
    """Where the player finds the file."""
    error: str = ""


MAX_FILE_BYTES = 16 << 20


@dataclass(frozen=True, slots=True)
class FileOffered:
    """A file that the player picked or dropped."""

    name: str
    data: bytes
    """Hosts stop reading one byte past MOST_FILE_BYTES."""


HostEvent = (
    Pressed
    | Released
    | StickMoved
    | PadRemoved
    | Pointer
    | WheelTurned
    | Tilted
    | TextEdited
    | Resized
    | FocusChanged
    | FullscreenChanged
    | DateChanged
    | Loaded
    | Written
    | Conflicted
    | Fetched
    | Copied
    | Exported
    | FileOffered
)
