"""Finds the pictures and sounds that a map names, even after they have moved."""

import os
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path, PurePosixPath

from pentacade.tiled.paths import endings

_USUAL_FOLDERS = ("sprites", "images", "img", "tilesets", "backgrounds", "music", "sounds", "audio")


def folders_around(map_folder: Path) -> tuple[Path, ...]:
    """A map's own folder, then the folders beside it and in it where people keep such files."""
    homes = map_folder.parent, map_folder
    return map_folder, *(home / name for name in _USUAL_FOLDERS for home in homes)


def places_for(name: str, folders: Sequence[Path]) -> list[Path]:
    """Where a file may be, the likeliest first. `folders` starts with the map's own."""
    if not name or not folders:
        return []
    # Merely looking at a network share would make Windows log in to it.
    stated = [] if name.startswith("//") else [folders[0] / name]
    moved = (folders[0] / ending for ending in endings(name))
    by_name = (folder / PurePosixPath(name).name for folder in folders)
    return list(dict.fromkeys([*stated, *by_name, *moved]))


def first_file(places: Iterable[Path]) -> Path | None:
    """The first of these that is a file, in this letter case or in another."""
    found = (in_any_case(Path(os.path.normpath(place))) for place in places)
    return next(filter(is_file, found), None)


def is_file(path: Path) -> bool:
    """Whether a path names a file. Unlike `Path.is_file`, it never raises for a user's odd name."""
    return os.path.isfile(path)  # noqa: PTH113


def in_any_case(path: Path) -> Path:
    """The path as the disk spells it, since a map made on Windows or a Mac may spell it otherwise.

    A path that names nothing comes back as it is.
    """
    if os.path.lexists(path):
        return path
    found = Path(path.anchor)
    for part in path.parts[1:] if path.anchor else path.parts:
        spelling = part if os.path.lexists(found / part) else next(_spellings(found, part), None)
        if spelling is None:
            return path
        found /= spelling
    return found


def folded(name: str) -> str:
    """A name as Windows and macOS compare it: in any case, however its accents are encoded."""
    return unicodedata.normalize("NFC", name).casefold()


def _spellings(folder: Path, name: str) -> Iterator[str]:
    try:
        names = sorted(each.name for each in folder.iterdir())
    except (OSError, ValueError):
        names = []
    return (each for each in names if folded(each) == folded(name))
