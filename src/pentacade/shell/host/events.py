"""What a host reports: devices, the window, and the answers to requests.

Keys are physical, and named as the web's `KeyboardEvent.code` names them: `KeyW`, `ArrowLeft`.
"""

from collections.abc import Mapping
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
    pad: int = 0
    """For a pad's button, which pad, from 0. A pad keeps its number while it is plugged in."""


@dataclass(frozen=True, slots=True)
class Released:
    """A key or a pad button came up."""

    code: str
    pad: int = 0


@dataclass(frozen=True, slots=True)
class LayoutChanged:
    """What is printed on each key, by its code. A host that cannot tell never sends it."""

    labels: Mapping[str, str]


@dataclass(frozen=True, slots=True)
class StickMoved:
    """A pad's stick has a new position. Each axis runs from -1 to 1, with y downward."""

    stick: int
    """0 for the left stick, 1 for the right."""
    x: float
    y: float
    pad: int = 0


@dataclass(frozen=True, slots=True)
class PadRemoved:
    """A gamepad was unplugged. The next one to be plugged in may take its number."""

    pad: int = 0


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
    """A mouse button went down, or a finger touched."""


class PointerMoved(Pointer):
    """The mouse or a finger moved."""


class PointerUp(Pointer):
    """A mouse button came up, or a finger lifted."""


class PointerCancelled(Pointer):
    """The system took the touch away, so it must not count as a tap."""


@dataclass(frozen=True, slots=True)
class WheelTurned:
    """The mouse's wheel turned."""

    notches: float
    """Positive is down the page."""


@dataclass(frozen=True, slots=True)
class Tilted:
    """A reading of the phone's tilt. They come only after WatchTilt."""

    x: float
    """The fraction of gravity that pulls toward the screen's right edge, from -1 to 1."""


@dataclass(frozen=True, slots=True)
class TextEdited:
    """The text in the field that EditText opened has changed."""

    text: str
    """The whole text of the field."""


@dataclass(frozen=True, slots=True)
class Resized:
    """The display changed its size or shape, or must be drawn again."""

    display: Display


@dataclass(frozen=True, slots=True)
class FocusChanged:
    """The window or the page gained or lost the focus."""

    focused: bool


@dataclass(frozen=True, slots=True)
class FullscreenChanged:
    """Fullscreen began or ended, at the app's request or the player's."""

    on: bool


@dataclass(frozen=True, slots=True)
class WentBack:
    """The browser's Back, by its button or a swipe. The app answers with ShowLocation."""


@dataclass(frozen=True, slots=True)
class WentForward:
    """The browser's Forward, from the launcher to a game. The app answers with ShowLocation."""

    game: str


@dataclass(frozen=True, slots=True)
class KeptOffline:
    """How much of the site is kept for offline play. Only a host that keeps one sends it."""

    fraction: float
    is_news: bool = False
    """It has just become whole."""


@dataclass(frozen=True, slots=True)
class DateChanged:
    """The date in UTC has changed since the host last gave it."""

    utc_date: str


@dataclass(frozen=True, slots=True)
class Loaded:
    """The answer to Load: an image's size, or why the file could not be loaded."""

    path: str
    width_px: int = 0
    height_px: int = 0
    error: str = ""


@dataclass(frozen=True, slots=True)
class Written:
    """The answer to Write, sent once the file is safely stored or the write has failed."""

    name: str
    error: str = ""


@dataclass(frozen=True, slots=True)
class Conflicted:
    """A write was held back, because another copy of the app changed that file first."""

    name: str
    data: bytes


@dataclass(frozen=True, slots=True)
class Fetched:
    """The answer to Fetch."""

    name: str
    data: bytes
    """Empty if there is no such file."""


@dataclass(frozen=True, slots=True)
class Copied:
    """The answer to CopyText. `error` is empty if the text reached the clipboard."""

    error: str = ""


@dataclass(frozen=True, slots=True)
class ClipboardRead:
    """The answer to ReadClipboard. The text is empty if the host may not read it."""

    text: str


@dataclass(frozen=True, slots=True)
class Pasted:
    """The player pasted text, outside any text field."""

    text: str


@dataclass(frozen=True, slots=True)
class LinkOpened:
    """The page's address has a new part from `#` on."""

    text: str


@dataclass(frozen=True, slots=True)
class Exported:
    """The answer to Export. `error` is empty if the file was handed over."""

    place: str
    """Where the player finds the file."""
    error: str = ""


MAX_FILE_BYTES = 16 << 20
MAX_OFFERED_BYTES = 48 << 20
"""Exported progress holds many files, so it may be larger than one."""


@dataclass(frozen=True, slots=True)
class FileOffered:
    """A file that the player picked or dropped. Those brought together come in one frame."""

    name: str
    data: bytes
    """Hosts stop reading one byte past MAX_OFFERED_BYTES."""


HostEvent = (
    Pressed
    | Released
    | LayoutChanged
    | StickMoved
    | PadRemoved
    | Pointer
    | WheelTurned
    | Tilted
    | TextEdited
    | Resized
    | FocusChanged
    | FullscreenChanged
    | WentBack
    | WentForward
    | KeptOffline
    | DateChanged
    | Loaded
    | Written
    | Conflicted
    | Fetched
    | Copied
    | ClipboardRead
    | Pasted
    | LinkOpened
    | Exported
    | FileOffered
)
