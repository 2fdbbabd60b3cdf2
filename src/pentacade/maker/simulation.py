"""A game played by a script, for its maker's tests."""

import os
from pathlib import Path
from typing import Any, Literal

from pentacade.maker.errors import GameError
from pentacade.maker.files import GameFiles
from pentacade.maker.program import Program
from pentacade.maker.world import FolderWorld
from pentacade.sim.errors import InputError
from pentacade.sim.run import Run
from pentacade.sim.script import expand, read_script
from pentacade.sim.setup import Setup


class Simulation:
    """A new run of the game in a folder, with no window. Nothing is drawn, heard or saved."""

    def __init__(self, folder: str | os.PathLike[str], seed: int = 0) -> None:
        files = GameFiles(Path(folder).resolve())
        world = FolderWorld(Program(files).load(), files, seed)
        self._run = Run(Setup("", "", "", seed), world)

    def play(self, script: str) -> None:
        """Play on by a script, such as "30 right\\n1 jump", until it or the run ends."""
        try:
            spans = read_script(script, "The script")
        except InputError as error:
            raise GameError(str(error)) from None
        self._run.play(expand(spans))

    @property
    def state(self) -> Any:
        """The game's own state, which a test may also change."""
        return self._run.world.state

    @property
    def score(self) -> int:
        return self._run.world.score

    @property
    def ticks(self) -> int:
        return self._run.ticks

    @property
    def outcome(self) -> Literal["playing", "won", "lost"]:
        return self._run.world.outcome.value
