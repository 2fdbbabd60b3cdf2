"""Turns the GAME of a command line into a game. Nothing else decides to run a maker's code."""

import os
from collections.abc import Sequence
from pathlib import Path

from pentacade.shell.game import Game
from pentacade.sim.errors import UsageError

MAKERS_PREFIX = "my_"
"""The id of every maker's game begins so, and that of none of ours."""


def game_named(games: Sequence[Game], name: str, is_watched: bool = False) -> Game:
    """One of `games` by its id, or else the game in the folder of that name.

    A watched game is reloaded when its files are saved, and opens even if it has an error.
    """
    for game in games:
        if game.id == name:
            return game
    if not os.path.exists(name):  # noqa: PTH110 (Path's raises for a name that is too long)
        choices = ", ".join(game.id for game in games)
        raise UsageError(f"There is no game {name!r}; choose from {choices}, or name its folder.")

    from pentacade.maker.files import MAIN  # the five games start sooner without these
    from pentacade.maker.project import Project

    path = Path(name)
    if path.is_file() and path.name != MAIN:
        raise UsageError(f"{name} is a file; name a folder that holds a {MAIN}.")
    return Project(path.parent if path.is_file() else path, is_watched).record()
