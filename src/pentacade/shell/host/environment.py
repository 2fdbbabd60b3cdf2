"""What a host tells the app at the start."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path


class Capability(StrEnum):
    """What a host can do. This decides which settings and buttons are shown."""

    QUIT = "quit"
    FULLSCREEN = "fullscreen"
    TOUCH = "touch"
    """Touch is the main pointer, so start with the touch controls showing."""
    TILT = "tilt"
    PICK_FILE = "pick-file"
    HISTORY = "history"
    """It has an address and a Back button."""
    SHARE = "share"
    """It has a share sheet, and serves ShareText."""


@dataclass(frozen=True, slots=True)
class Display:
    """The size and shape of the window or the page, in device pixels."""

    width_px: int
    height_px: int
    density: float = 1.0
    """Device pixels per CSS pixel."""
    insets_px: tuple[int, int, int, int] = (0, 0, 0, 0)
    """What notches and rounded corners take: left, top, right and bottom."""


@dataclass(frozen=True, slots=True)
class Environment:
    """All that the app learns from its host at the start."""

    display: Display
    entropy: int = 0
    utc_date: str = "2000-01-01"
    locale: str = "en"
    capabilities: frozenset[Capability] = frozenset()
    stored: Mapping[str, bytes | None] = field(default_factory=dict)
    """Every stored file by name, `NAME.bak` copies too. None if it exists but cannot be read."""
    storage_error: str = ""
    """Why nothing can be stored, if that is known already."""
    data_folder: Path | None = None
    """Where stored files are, if in a folder. Those under `levels/` are then read from there."""
    share_url: str = ""
    """The address of the site that links should open, if it is known."""
