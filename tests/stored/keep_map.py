"""Keeps a shipped level's map for its replays: `python -m tests.stored.keep_map GAME MAP...`."""

import sys
from pathlib import Path

import pentacade
from pentacade.catalogue import GAMES
from pentacade.shell.game import find_game
from pentacade.tiled.earlier import keep_map
from pentacade.tiled.files import gather

if __name__ == "__main__":
    game = find_game(GAMES, sys.argv[1])
    assets = Path(pentacade.__file__).parent / "games" / game.id / "assets"
    for path in map(Path, sys.argv[2:]):
        print(keep_map(assets, game.setup(map_path=path), gather(path)))
