"""Sorts the package's files by how a page gets them."""

import json
import re
import zlib
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from importlib import resources
from pathlib import PurePosixPath

from pentacade.edition.files import names_in
from pentacade.hosts.web.build.sheets import lightened
from pentacade.shell.assets import PACKAGE_FOLDER, first_loads, game_loads
from pentacade.shell.game import Game

_MEDIA_SUFFIXES = {".webp", ".png", ".ttf", ".mp3"}
_UNUSED_SUFFIXES = {".pyc", ".po", ".pot", ".typed"}
_NOT_IN_THE_BROWSER = (
    *("cli/", "edition/", "hosts/desktop/", "__main__.py"),
    *("hosts/web/build/", "hosts/web/page/", "hosts/web/serve/"),
)
_READ_BY_THE_LAUNCHER = re.compile(
    r"assets/(card/)?(pictures|fonts|sounds)\.json|assets/\w+/(levels|rooms)\.txt"
)
"""The files of a game that the launcher reads: its manifests and its list of levels."""


ROOT = "/app"
"""Where the page unpacks the archives."""


def pack_archive(files: Mapping[str, bytes]) -> bytes:
    """The files as one compressed archive, which page/js/packing.js unpacks.

    Not a zip file, which only Python could unpack, and at ten times the cost. Not gzip, which
    itch.io recognises by its first bytes and has the browser inflate.
    """
    names = sorted(files)
    sizes = json.dumps({name: len(files[name]) for name in names}).encode()
    return zlib.compress(b"".join([sizes, b"\n", *(files[name] for name in names)]))


def code_files(is_makers: bool = False) -> dict[str, bytes]:
    """The package's Python files that the browser needs."""
    return _for_python(name for name in _names(is_makers) if name.suffix == ".py")


def library_files() -> dict[str, bytes]:
    """The part of segno that encodes a QR code. The rest would need much of Python's library."""
    folder, names = resources.files("segno"), ("encoder.py", "consts.py")
    modules = {f"segno/{name}": (folder / name).read_bytes() for name in names}
    return modules | {"segno/__init__.py": b""}


def data_files(is_makers: bool = False) -> dict[str, bytes]:
    """All else that Python reads, with the pictures that an exported level takes along."""
    names = _names(is_makers)
    pictures = {name.with_suffix(".png") for name in names if name.suffix == ".tsj"}
    others = {".py", *_MEDIA_SUFFIXES, *_UNUSED_SUFFIXES}
    return _for_python(name for name in names if name.suffix not in others or name in pictures)


def sorted_by_game(files: Mapping[str, bytes]) -> dict[str | None, dict[str, bytes]]:
    """Code and data by the id of the game that needs them, or under None if all or any may."""
    parts: dict[str | None, dict[str, bytes]] = defaultdict(dict)
    for name, data in files.items():
        parts[_game_of(name)[0]][name] = data
    return parts


def is_read_by_the_launcher(name: str) -> bool:
    return bool(_READ_BY_THE_LAUNCHER.fullmatch(_game_of(name)[1]))


def _game_of(name: str) -> tuple[str | None, str]:
    """The game whose folder holds a file, if any, and the path from there."""
    match name.split("/", 3):
        case [_, "games", game_id, rest]:
            return game_id, rest
    return None, name


def media_files(games: Sequence[Game]) -> dict[str, bytes]:
    """Pictures, fonts and sounds, by their path in the package."""
    folders = ("shell/", *(f"games/{game.id}/" for game in games))
    return {
        str(name): lightened(name, (PACKAGE_FOLDER / name).read_bytes())
        for name in names_in(PACKAGE_FOLDER)
        if name.suffix in _MEDIA_SUFFIXES and str(name).startswith(folders)
    }


def first_media(games: Sequence[Game]) -> dict[str, str]:
    """The kind of each file that the page fetches while Python starts."""
    return {load.path: load.kind for load in first_loads(game.id for game in games)}


def game_media(game: Game) -> dict[str, str]:
    """The kind of each file that a game waits for before its title."""
    return {load.path: load.kind for load in game_loads(game.id)}


def _names(is_makers: bool) -> list[PurePosixPath]:
    """The package's files. A maker's site has none of our games, and ours cannot run a maker's."""
    left_out = ("games/", "catalogue.py") if is_makers else ("maker/", "api.py")
    return [name for name in names_in(PACKAGE_FOLDER) if not str(name).startswith(left_out)]


def _for_python(names: Iterable[PurePosixPath]) -> dict[str, bytes]:
    """The bytes of those files that a browser needs, by their path from the package's parent."""
    return {
        f"{PACKAGE_FOLDER.name}/{name}": (PACKAGE_FOLDER / name).read_bytes()
        for name in names
        if not str(name).startswith(_NOT_IN_THE_BROWSER)
    }
