"""`pentacade init`."""

import json
import re
import shlex
from pathlib import Path
from typing import Annotated

import typer

from pentacade.catalogue import GAMES
from pentacade.shell.assets import PACKAGE_FOLDER
from pentacade.sim.errors import InputError, writing

STARTER = PACKAGE_FOLDER / "cli" / "starter"
_STARTER_TITLE = b'"Pearl Diver"'


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Its name becomes the title.")],
) -> None:
    """Start a game of your own: a small one, with its pictures, its sounds and a test."""
    files = {path.name: path.read_bytes() for path in sorted(STARTER.iterdir()) if path.is_file()}
    title = json.dumps(_title_of(folder), ensure_ascii=False).encode(errors="replace")
    files["game.py"] = files["game.py"].replace(_STARTER_TITLE, title)
    with writing(folder):
        for path in (folder / name for name in files):
            if path.exists() or path.is_symlink():
                raise InputError(f"{path} exists, so nothing was written; name a new folder.")
        folder.mkdir(parents=True, exist_ok=True)
        for name, data in files.items():
            (folder / name).write_bytes(data)
    name = f"./{folder}" if any(game.id == str(folder) for game in GAMES) else str(folder)
    print(f"Wrote a game to {folder}. Play it, and edit its game.py while it runs:")
    print(f"    pentacade play {shlex.quote(name)}")


def _title_of(folder: Path) -> str:
    """`Pearl Diver` for `pearl-diver`."""
    words = re.split(r"[-_\s]+", folder.resolve().name)
    return " ".join(word[0].upper() + word[1:] for word in words if word) or "My Game"
