"""`pentacade new`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from pentacade.catalogue import GAMES
from pentacade.cli.tiled_files import as_tmx, project_files
from pentacade.shell.game import Game, find_game
from pentacade.sim.errors import InputError, UsageError, writing
from pentacade.tiled.kinds import MAP_SUFFIXES

_NAME_IN_A_FOLDER = "my-level.json"
_IDS = ", ".join(game.id for game in GAMES if game.maps)


def new(
    game_id: Annotated[str, typer.Argument(metavar="GAME", help=f"One of {_IDS}.")],
    path: Annotated[
        Path, typer.Argument(metavar="PATH", help="A .json, .tmj or .tmx file, or a folder.")
    ],
) -> None:
    """Write a starter map, with its tileset and a Tiled project. Nothing is overwritten."""
    game = find_game(GAMES, game_id)
    with writing(path):
        path = _map_path(path)
        own = _own_files(game, path)
        shared = project_files(game)
        for tileset in game.schema().tilesets:
            shared |= game.schema().tileset_files(tileset)
        for file in own:
            if file.exists() or file.is_symlink():
                raise InputError(f"{file} is there already; choose another name for the map.")
        # The map goes last, so that a failure leaves nothing in the way of another try.
        files = {path.parent / name: data for name, data in shared.items()} | own
        for file, data in files.items():
            print("Wrote" if _create(file, data) else "Kept ", file)
    shown = f'"{path}"' if " " in str(path) else path
    print(f"Edit it in Tiled, and play it with: pentacade play {game.id} --map {shown}")


def _map_path(path: Path) -> Path:
    if path.is_dir() or not path.suffix:
        return path / _NAME_IN_A_FOLDER
    if path.suffix.lower() not in MAP_SUFFIXES:
        endings = ", ".join(MAP_SUFFIXES)
        raise UsageError(f"{path} is not a map's name; end it with one of {endings}.")
    return path


def _own_files(game: Game, path: Path) -> dict[Path, bytes]:
    """The map, and what else belongs to it alone, each renamed after it."""
    starter, files = game.schema().starter, {}
    for source in sorted(starter.parent.rglob(f"{starter.stem}.*")):
        if source != starter:
            folder = path.parent / source.parent.relative_to(starter.parent)
            files[folder / source.name.replace(starter.stem, path.stem, 1)] = source.read_bytes()
    data = starter.read_bytes()
    for tileset in json.loads(data)["tilesets"]:  # it is to lie beside the map
        data = data.replace(tileset["source"].encode(), Path(tileset["source"]).name.encode())
    return files | {path: as_tmx(json.loads(data)) if path.suffix.lower() == ".tmx" else data}


def _create(path: Path, data: bytes) -> bool:
    """Writes a new file. Returns False, and writes nothing, if it is there already."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("xb") as file:
            file.write(data)
    except FileExistsError:
        return False
    return True
