"""How a window presents itself, and the note that tells a download's program what to open."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from pentacade.shell.assets import PACKAGE_FOLDER, SHELL_BUNDLE

LABEL = "pentacade-download.json"
ICON = "icon.png"
"""Both files lie beside the package."""


class Nameplate(NamedTuple):
    """A window's title and icon."""

    title: str
    icon: Path


PENTACADE = Nameplate("Pentacade", PACKAGE_FOLDER / SHELL_BUNDLE / "icon-64.png")


@dataclass(frozen=True, slots=True)
class Label:
    """What a download holds."""

    title: str
    game: str | None = None
    """The id of its only game, or None for every game, behind the launcher."""
    pack: str | None = None
    """A pack's folder, from the label's own."""
    folder: str | None = None
    """The folder of a maker's game, likewise."""
