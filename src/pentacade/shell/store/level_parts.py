"""Which files belong to a level: those that its map really refers to, and its proofs."""

import os
from collections.abc import Callable, Container, Iterable
from functools import cached_property
from pathlib import Path

from pentacade.tiled.document import decode
from pentacade.tiled.finding import folded, folders_around, places_for
from pentacade.tiled.kinds import (
    MAP_SUFFIXES,
    PICTURE_SUFFIXES,
    SOUND_SUFFIXES,
    TILED_SUFFIXES,
    suffix_of,
)
from pentacade.tiled.paths import paths_named_in

LEVEL_SUFFIXES = (*TILED_SUFFIXES, *PICTURE_SUFFIXES, *SOUND_SUFFIXES, ".txt", ".toml")
"""Of the files that belong to a level. Proofs are text."""
_MAX_FILES = 20_000


def level_files_in(folder: Path) -> list[Path]:
    """The files at any depth in a folder that may belong to a level. Hidden ones do not."""
    found: list[Path] = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        wanted = (name for name in names if suffix_of(name) in LEVEL_SUFFIXES and name[0] != ".")
        found += [Path(parent, name) for name in wanted]
        if len(found) > _MAX_FILES:
            break
    return sorted(found, key=str)


def level_proved_by(proof: Path, level_ids: Container[str]) -> str:
    """Whose proof a file is: `a.5.txt` is that of `a.5` if there is one, and else of `a`."""
    level_id = proof.stem
    while level_id and level_id not in level_ids:
        level_id = level_id.rpartition(".")[0]
    return level_id


class LevelParts:
    """Sorts some files into levels. They need not be on a disk."""

    def __init__(self, files: Iterable[Path], read: Callable[[Path], bytes]) -> None:
        self._files = list(files)
        self._by_name = {folded(str(path)): path for path in self._files}
        self._read = read
        self._references: dict[tuple[Path, Path], list[Path]] = {}

    def of(self, map_path: Path) -> list[Path]:
        """A map, then its proofs, and the tilesets, templates, pictures and sounds that it uses."""
        parts = [map_path, *self.proofs_of(map_path)]
        for part in parts:
            parts += [each for each in self._named_by(part, map_path.parent) if each not in parts]
        return parts

    def proofs_of(self, map_path: Path) -> list[Path]:
        return self._proofs.get(map_path.with_suffix(""), [])

    def levels(self) -> list[list[Path]]:
        """The parts of each level. A file that no level uses comes by itself."""
        levels = [self.of(path) for path in self._files if suffix_of(path.name) in MAP_SUFFIXES]
        used = {part for level in levels for part in level[1:]}
        levels = [level for level in levels if level[0] not in used]
        placed = {part for level in levels for part in level}
        return levels + [[path] for path in self._files if path not in placed]

    @cached_property
    def _proofs(self) -> dict[Path, list[Path]]:
        """The proofs of each map, under the map's path without its suffix."""
        stems: dict[Path, set[str]] = {}
        for path in self._files:
            if suffix_of(path.name) in MAP_SUFFIXES:
                stems.setdefault(path.parent, set()).add(path.stem)
        proofs: dict[Path, list[Path]] = {}
        for path in self._files:
            folder = path.parent.parent
            if path.parent.name == "proofs" and (
                stem := level_proved_by(path, stems.get(folder, ()))
            ):
                proofs.setdefault(folder / stem, []).append(path)
        return proofs

    def _named_by(self, file: Path, map_folder: Path) -> list[Path]:
        if suffix_of(file.name) not in TILED_SUFFIXES:
            return []
        if (file, map_folder) not in self._references:
            folders = file.parent, *folders_around(map_folder)
            names = paths_named_in(decode(self._read(file)))
            found = (
                self._find(name, folders) for name in names if suffix_of(name) in LEVEL_SUFFIXES
            )
            self._references[file, map_folder] = list(dict.fromkeys(filter(None, found)))
        return self._references[file, map_folder]

    def _find(self, name: str, folders: tuple[Path, ...]) -> Path | None:
        places = (folded(os.path.normpath(place)) for place in places_for(name, folders))
        return next((self._by_name[place] for place in places if place in self._by_name), None)
