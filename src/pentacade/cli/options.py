"""The arguments that several commands share, and reading and writing the files that they name."""

from pathlib import Path
from typing import Annotated

import typer

from pentacade.catalogue import GAMES
from pentacade.sim.errors import InputError, UsageError, writing
from pentacade.sim.setup import SEED_LIMIT

_IDS = ", ".join(game.id for game in GAMES)
GameId = Annotated[
    str, typer.Argument(metavar="GAME", help=f"One of {_IDS}, or the folder of your own game.")
]
OnlyGame = Annotated[
    str | None,
    typer.Option("--game", metavar="GAME", help="Only this game, or the one in this folder."),
]
LevelId = Annotated[
    str | None, typer.Option("--level", metavar="ID", help="A level that `levels` lists.")
]
MapPath = Annotated[Path | None, typer.Option("--map", metavar="FILE", help="A Tiled map.")]
PackPath = Annotated[
    Path | None, typer.Option("--pack", metavar="DIR", help="A folder of your own levels.")
]
Mode = Annotated[
    str | None, typer.Option("--mode", metavar="MODE", help="A mode; by default, the first.")
]
Seed = Annotated[
    int | None,
    typer.Option(
        "--seed", metavar="N", min=0, max=SEED_LIMIT - 1, help="The same N, the same luck."
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def only_one(**options: object) -> None:
    """Raises `UsageError` if more than one of these options was given."""
    given = [f"--{name}" for name, value in options.items() if value]
    if len(given) > 1:
        raise UsageError(f"{' and '.join(given)} do not go together; give only one.")


def read_file(path: Path, max_bytes: int) -> bytes:
    """A file's bytes. It reads one over the limit, so the caller can tell that it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(max_bytes + 1)
    except OSError as error:
        raise InputError(f"{path} cannot be read ({error.strerror}); check the path.") from None


def write_file(path: Path, data: bytes) -> None:
    with writing(path):
        path.write_bytes(data)
