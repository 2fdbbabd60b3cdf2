"""What the command line or the page's address asks the app to open."""

from dataclasses import dataclass
from pathlib import Path

from pentacade.sim.replay import Replay


@dataclass(frozen=True, slots=True)
class Launch:
    """The first scene, and whether there is a launcher. It never changes."""

    game: str | None = None
    """None opens the launcher."""
    start: bool = False
    """Go straight to play, past the game's title."""
    level: str | None = None
    mode: str | None = None
    seed: int | None = None
    map: Path | None = None
    pack: Path | None = None
    """With a replay, it is only where that finds its map's pictures and sounds."""
    replay: Replay | None = None
    """A run to watch."""
    waiting_run: str = ""
    """The stored run to return to, if it is still there."""
    link: str = ""
    """The part of the page's address from `#` on. A link in it comes before all else."""
    alone: bool = False
    """There is no launcher to go back to, as on a single-game site."""
