"""What the app asks of a host. Where there is an answer, it is a later event.

A `path` is relative to the `pentacade` package: `games/bread/assets/atlas-0.webp`.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple


@dataclass(frozen=True, slots=True)
class Load:
    """Loads an image, a font or a sound.

    Answered by Loaded, even where there is no audio device or audio is still locked.
    """

    path: str
    kind: Literal["image", "font", "sound", "code"]
    """`code` is a game's folder, or `locale/LANGUAGE`, for a host that has still to fetch it."""
    smooth: bool = True
    """False scales an image by nearest neighbour."""
    data: bytes | None = None
    """A user's own file. The path is then only a name for it."""
    colour_key: int | None = None
    """Pixels of exactly this colour, as 0xRRGGBB, are made transparent."""


@dataclass(frozen=True, slots=True)
class Unload:
    """Frees files, and all that is cached from them. Their sprites stay defined."""

    paths: tuple[str, ...]


class SpriteSource(NamedTuple):
    """Where a sprite lies in an image, and where its origin lies in the sprite."""

    image: str
    left_px: int
    top_px: int
    width_px: int
    height_px: int
    origin_x_px: float
    origin_y_px: float
    density: float
    """Image pixels per stage unit."""
    unpadded: bool
    """It touches its neighbours, so cut it out first, or filtering draws lines between tiles."""


@dataclass(frozen=True, slots=True)
class DefineSprites:
    """Adds to the host's list of sprites. A draw command names one by its place in that list."""

    sprites: tuple[SpriteSource, ...]


@dataclass(frozen=True, slots=True)
class Write:
    """Stores a file atomically. Answered by Written or Conflicted."""

    name: str
    data: bytes
    backs_up: bool = True
    """What it replaces is kept as `NAME.bak`."""
    checks: bool = True
    """It is held back if the stored file is not the one this host last read, wrote or reported."""
    flushes: bool = True
    """It waits for the disk, so as to outlast a power cut. That may hold up a frame."""


@dataclass(frozen=True, slots=True)
class Fetch:
    """Reads a stored file as it is now. Hosts supply none under `replays/` at the start.

    Answered by Fetched.
    """

    name: str


@dataclass(frozen=True, slots=True)
class KeepPlace:
    """Names the stored run that is on the screen, or none, so that a reload can return to it."""

    run: str


@dataclass(frozen=True, slots=True)
class Remove:
    """Deletes a stored file, and its previous copy if it has one."""

    name: str


@dataclass(frozen=True, slots=True)
class CopyText:
    """Puts text on the clipboard. Answered by Copied."""

    text: str


@dataclass(frozen=True, slots=True)
class ShareText:
    """Opens the share sheet. If that is refused, the text is copied, and Copied answers."""

    text: str


@dataclass(frozen=True, slots=True)
class ReadClipboard:
    """Answered by ClipboardRead."""


@dataclass(frozen=True, slots=True)
class ReportError:
    """A traceback, for wherever the host's programmer would look."""

    text: str


@dataclass(frozen=True, slots=True)
class Export:
    """Hands the player a file. Answered by Exported."""

    name: str
    data: bytes


@dataclass(frozen=True, slots=True)
class PickFile:
    """Opens a file picker. Answered by FileOffered, unless the player cancels."""


@dataclass(frozen=True, slots=True)
class EditText:
    """Turns text input on, or replaces its text. Every change is reported by TextEdited."""

    text: str
    max_characters: int


@dataclass(frozen=True, slots=True)
class StopEditing:
    """Turns text input off."""


@dataclass(frozen=True, slots=True)
class SetFullscreen:
    """Enters or leaves fullscreen. Answered by FullscreenChanged, if it works."""

    on: bool


@dataclass(frozen=True, slots=True)
class ShowLocation:
    """Where the player is. It is asked only of a host with `Capability.HISTORY`."""

    language: str
    depth: int
    """About how many times Back may be used from here. At 0, it leaves the page."""
    in_play: bool = False
    game: str = ""
    """The open game's id, where there is a launcher to tell it from."""
    title: str = ""


@dataclass(frozen=True, slots=True)
class WatchTilt:
    """Starts or stops Tilted events. Where permission is denied, none come."""

    on: bool


@dataclass(frozen=True, slots=True)
class StayAwake:
    """Keeps the display from dimming and the screen saver off, or allows them again."""

    on: bool


@dataclass(frozen=True, slots=True)
class Quit:
    """Ends the program. It is asked only of a host with `Capability.QUIT`."""


Request = (
    Load
    | Unload
    | DefineSprites
    | Write
    | Fetch
    | KeepPlace
    | Remove
    | CopyText
    | ShareText
    | ReadClipboard
    | ReportError
    | Export
    | PickFile
    | EditText
    | StopEditing
    | SetFullscreen
    | ShowLocation
    | WatchTilt
    | StayAwake
    | Quit
)
