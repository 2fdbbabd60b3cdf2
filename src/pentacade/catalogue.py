"""The games, in the launcher's order. A new one needs its folder and a line here. Internal."""

from importlib import import_module

from pentacade.shell.assets import PACKAGE_FOLDER
from pentacade.shell.game import Game

_IDS = ["bread", "imhotep", "asteroids", "monkey", "roadhouse"]

GAMES: tuple[Game, ...] = tuple(
    import_module(f"pentacade.games.{id_}.game").GAME
    for id_ in _IDS
    if (PACKAGE_FOLDER / "games" / id_).is_dir()  # a download of one game lacks the others
)
