"""One game as the shell knows it: its record, its context, and what its runs leave behind."""

from pentacade.shell.game.record import Cheat, Game, Level, MapSupport, Progress, TopTen, find_game

__all__ = ["Cheat", "Game", "Level", "MapSupport", "Progress", "TopTen", "find_game"]
