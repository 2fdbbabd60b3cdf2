"""Where the levels being played come from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.ui.screen import Screen
from pentacade.shell.ui.stack import Scene
from pentacade.sim.setup import Setup


class Watcher(Protocol):
    """Follows a source's files while its game is open. It is drawn over every screen."""

    @property
    def error(self) -> str:
        """What is wrong with the files as they are now, or an empty string."""

    @property
    def warnings(self) -> Sequence[str]:
        """What is doubtful about the map in play."""

    def update(self, elapsed_s: float) -> None: ...

    def draw(self, canvas: Canvas) -> None: ...


class Linked(Protocol):
    """A level that came in a link, and that the player may keep."""

    is_kept: bool

    def is_level_of(self, setup: Setup) -> bool: ...

    def keep(self) -> None: ...


@dataclass(frozen=True, slots=True)
class BackToEditor:
    """The way back from a level that is being tested."""

    editor: Screen

    def __call__(self) -> Screen:
        return self.editor


@dataclass(frozen=True, slots=True)
class LevelSource:
    """A user's pack, a lone map or a link's level. With none, the game's own levels."""

    pack: Path | None = None
    map: Path | None = None
    is_mine: bool = False
    """The map is one of My levels."""
    way_back: Callable[[], Scene] | None = None
    """Where leaving the map leads, if not to the title."""
    watcher: Watcher | None = None
    replay_folder: Path | None = None
    """Where to look for the pictures and sounds of a replay's map."""
    linked: Linked | None = None

    def is_map_of(self, setup: Setup) -> bool:
        """Whether a run is on this source's lone map."""
        if self.linked:
            return self.linked.is_level_of(setup)
        return bool(self.map and setup.map and setup.level == self.map.stem)
