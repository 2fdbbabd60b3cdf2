"""Where the levels being played come from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.ui.stack import Scene
from pentacade.sim.setup import Setup


class Watcher(Protocol):
    """Follows a source's files while its game is open. It is drawn over every screen."""

    @property
    def warnings(self) -> Sequence[str]:
        """What is doubtful about the map in play."""

    def update(self, elapsed_s: float) -> None: ...

    def draw(self, canvas: Canvas) -> None: ...


@dataclass(frozen=True, slots=True)
class LevelSource:
    """A user's pack or a lone map. With neither, the levels are those that the game ships."""

    pack: Path | None = None
    map: Path | None = None
    is_mine: bool = False
    """The map is one of My levels."""
    way_back: Callable[[], Scene] | None = None
    """Where leaving the map leads, if not to the title."""
    watcher: Watcher | None = None
    replay_folder: Path | None = None
    """Where to look for the pictures and sounds of a replay's map."""

    def is_map_of(self, setup: Setup) -> bool:
        """Whether a run is on this source's lone map."""
        return bool(self.map and setup.map and setup.level == self.map.stem)
