"""The files of a game's folder, and how they are found by name."""

import json
import os
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from pentacade.maker.errors import GameError, unknown

MAIN = "game.py"
LISTING = ".listing.json"
"""The file that lists the folder in a browser, where sounds and fonts stay outside Python.

It also has the fonts' measures, and any error that was found in the folder on the server.
"""

SUFFIXES = {
    "picture": (".png", ".jpg", ".jpeg", ".webp"),
    "sound": (".wav", ".mp3", ".ogg"),
    "font": (".ttf", ".otf"),
    "map": (".tmx", ".tmj", ".json"),
    "source file": (".py",),
    "data file": (".tsx", ".tsj", ".tx", ".tj", ".txt", ".csv", ".toml"),
}
_KINDS = {suffix: kind for kind, suffixes in SUFFIXES.items() for suffix in suffixes}
_SKIPPED_FOLDERS = ("__pycache__", "node_modules", "build", "dist", "tests")
_MARKS_OF_OTHER_FOLDERS = ("pyvenv.cfg", "service-worker.js", "_internal")
"""What shows that a folder is a virtual environment, a built site or a download."""
_MAX_FILES = 5000
_DENSITY = re.compile(r"@([1-9])x$")


class Stamp(NamedTuple):
    """A file's size, and a number that changes whenever the file does."""

    size_bytes: int
    version: int


def kind_of(name: str) -> str | None:
    return _KINDS.get(PurePosixPath(name).suffix.lower())


def density_of(name: str) -> int:
    """A picture's pixels to the unit: 2 for `ball@2x.png`."""
    found = _DENSITY.search(PurePosixPath(name).stem)
    return int(found[1]) if found else 1


def read_listing(folder: Path) -> dict[str, Any] | None:
    path = folder / LISTING
    return dict(json.loads(path.read_bytes())) if path.exists() else None


def list_files(folder: Path) -> dict[str, Stamp]:
    """Every file that belongs to the game, by its path within the folder."""
    if listing := read_listing(folder):
        return {name: Stamp(*stamp) for name, stamp in listing["files"].items()}
    stamps = {}
    for path in _walk(folder):
        try:
            status = path.stat()
        except OSError:  # an editor is replacing it
            continue
        stamps[path.relative_to(folder).as_posix()] = Stamp(status.st_size, status.st_mtime_ns)
        if len(stamps) > _MAX_FILES:
            raise GameError(f"{folder} has over {_MAX_FILES} files; give the game its own folder.")
    return dict(sorted(stamps.items()))


def _walk(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if _is_own_folder(Path(parent, name))]
        for name in names:
            is_test = name.endswith(".py") and name.startswith(("test_", "conftest."))
            if kind_of(name) and not name.startswith(".") and not is_test:
                yield Path(parent, name)


def _is_own_folder(path: Path) -> bool:
    if path.name.startswith(".") or path.name in _SKIPPED_FOLDERS:
        return False
    return not any((path / mark).exists() for mark in _MARKS_OF_OTHER_FOLDERS)


class GameFiles:
    """A game's folder as it stood at one moment."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.stamps = list_files(folder)
        self.find = cache(self._find)

    def of_kind(self, kind: str) -> list[str]:
        return [name for name in self.stamps if kind_of(name) == kind]

    def matches(self, kind: str, name: str) -> list[str]:
        """The files that answer to a name, which may leave out the folders and the ending."""
        return [
            file
            for file in self.of_kind(kind)
            if any(f"/{form}".endswith(f"/{name}") for form in (file, short_name(file, True)))
        ]

    def _find(self, kind: str, name: str) -> str:
        found = self.matches(kind, name)
        exact = [file for file in found if name in (file, short_name(file, True))]
        if len(exact or found) == 1:
            return (exact or found)[0]
        if found:
            raise GameError(f"{name!r} could be {' or '.join(found)}; name one of them in full.")
        names = {short_name(file) for file in self.of_kind(kind)}
        fix = f"put {name}{SUFFIXES[kind][0]} in the game's folder"
        raise unknown(kind, name, names, fix)


def short_name(file: str, with_folders: bool = False) -> str:
    """`ball`, or `art/ball`, for `art/ball@2x.png`."""
    path = PurePosixPath(file)
    stem = _DENSITY.sub("", path.stem)
    return str(path.parent / stem) if with_folders else stem
