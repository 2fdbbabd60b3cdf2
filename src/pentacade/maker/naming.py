"""Turns the GAME of a command line into a game. Nothing else decides to run a maker's code."""

import os
from collections.abc import Sequence
from pathlib import Path

from pentacade.maker.files import MAIN
from pentacade.shell.game import Game, find_game
from pentacade.sim.errors import UsageError

MAKERS_PREFIX = "my_"
"""The start of the id of every maker's game, and of none of ours."""


def folder_named(games: Sequence[Game], name: str) -> Path | None:
    """The folder that a name stands for, or None if it is the id of one of `games`."""
    if any(game.id == name for game in games):
        return None
    if not os.path.exists(name):  # noqa: PTH110 (Path's raises for a name that is too long)
        choices = ", ".join(game.id for game in games)
        raise UsageError(f"There is no game {name!r}; choose from {choices}, or name its folder.")
    path = Path(name)
    if path.is_file() and path.name != MAIN:
        raise UsageError(f"{name} is a file; name a folder that holds a {MAIN}.")
    return (path.parent if path.is_file() else path).resolve()


def game_named(games: Sequence[Game], name: str, is_watched: bool = False) -> Game:
    """One of `games` by its id, or else the game in the folder of that name.

    A watched game is reloaded when its files are saved, and opens even if it has an error.
    """
    if not (folder := folder_named(games, name)):
        return find_game(games, name)
    from pentacade.maker.project import Project  # the five games start sooner without it

    return Project(folder, is_watched).record()
