"""`pentacade levels`."""

import json

from pentacade.catalogue import GAMES
from pentacade.cli.options import AsJson, GameId, Mode, PackPath
from pentacade.maker.naming import game_named
from pentacade.sim.errors import one_line


def levels(
    game_id: GameId, mode: Mode = None, pack: PackPath = None, as_json: AsJson = False
) -> None:
    """List a game's levels in order, with the modes that each belongs to."""
    game = game_named(GAMES, game_id)
    modes_of: dict[tuple[str, str], list[str]] = {}
    for each_mode in [mode] if mode else game.modes:
        for level in game.levels_of(each_mode, pack):
            modes_of.setdefault((level.id, level.title), []).append(each_mode)
    if as_json:
        rows = [
            {"id": level_id, "title": title, "modes": modes}
            for (level_id, title), modes in modes_of.items()
        ]
        print(json.dumps(rows))
        return

    from rich.console import Console
    from rich.table import Table

    table = Table("Level", "Title", "Modes", box=None)
    for (level_id, title), modes in modes_of.items():
        table.add_row(one_line(level_id), one_line(title), ", ".join(modes))
    Console(markup=False, emoji=False).print(table)
