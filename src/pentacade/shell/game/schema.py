"""What a game hands to people who make levels for it."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, NamedTuple

from pentacade.sim.setup import Setup

if TYPE_CHECKING:
    from pentacade.shell.game.context import GameContext
    from pentacade.shell.ui.stack import Scene

PROOF_KEY = "proof.txt"
"""The name of a user's proof among a level's `MapFiles`."""


class OneOf(NamedTuple):
    """A property that Tiled offers as a list. Without a default, the game chooses."""

    values: tuple[str, ...]
    default: str = ""


Member = int | float | OneOf
"""A property of an object, as its default."""


@dataclass(frozen=True, slots=True)
class LevelSchema:
    """A game's starter map, tileset, classes of object and editor."""

    starter: Path
    """A small map that can be won. Other files in or below its folder, such as proofs, go too."""
    tileset: Path
    classes: Mapping[str, Mapping[str, Member]]
    """The classes of object that the game knows, with their properties."""
    title_of: Callable[[Setup], str]
    proof_ticks: Callable[[Setup], int] = lambda _setup: 0
    """How long the proof of a user's level takes; 0 if it has none."""
    shows_pictures: bool = True
    """Whether the game draws a map with its tilesets' pictures."""
    editor: "Callable[[GameContext, Path | None], Scene] | None" = None
    """Opens one of My levels, a copy of a shipped one, or with None a new one."""
    shipped: Callable[[], Mapping[Path, str]] = dict
    """The game's own maps, with their untranslated titles, for opening as copies."""
    more_tilesets: tuple[Path, ...] = ()
    """Tilesets that only some maps use, beside the one that all do."""

    @property
    def tilesets(self) -> tuple[Path, ...]:
        return self.tileset, *self.more_tilesets

    def tileset_files(self, path: Path | None = None) -> dict[str, bytes]:
        """A tileset, and its picture to lie beside it. A browser has only one that lay there."""
        path = path or self.tileset
        tileset = json.loads(path.read_bytes())
        picture = path.parent / tileset["image"]
        tileset["image"] = PurePosixPath(tileset["image"]).name
        files = {path.name: json.dumps(tileset, indent=1).encode() + b"\n"}
        if picture.is_file():
            files[picture.name] = picture.read_bytes()
        return files
