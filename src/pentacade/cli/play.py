"""`pentacade play`."""

import typer

from pentacade.catalogue import GAMES
from pentacade.cli.options import GameId, LevelId, MapPath, Mode, PackPath, Seed, only_one
from pentacade.cli.window import open_game
from pentacade.maker.naming import game_named
from pentacade.shell.app.launch import Launch


def play(
    game_id: GameId,
    level: LevelId = None,
    map_path: MapPath = None,
    pack: PackPath = None,
    mode: Mode = None,
    seed: Seed = None,
) -> None:
    """Open one game: at its title, or straight in play with a level, a map or a mode."""
    only_one(level=level, map=map_path)
    only_one(pack=pack, map=map_path)
    # A wrong name or a bad map is reported first, even where there is no display.
    game = game_named(GAMES, game_id, is_watched=True)
    game.setup(level, mode, map_path=map_path, pack=pack)
    if map_path:
        for warning in game.map_support().warnings(map_path):
            typer.echo(f"warning: {map_path}: {warning}", err=True)
    start = bool(level or map_path or mode)
    open_game(game, Launch(game.id, start, level, mode, seed, map_path, pack=pack))
