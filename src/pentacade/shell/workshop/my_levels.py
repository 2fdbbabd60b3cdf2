"""My levels: the maps that a player keeps for one game, and the files that go with them."""

from collections.abc import Callable, Iterator, Mapping
from itertools import count, islice
from pathlib import Path

from pentacade.shell.game.context import GameContext
from pentacade.shell.host.events import MAX_FILE_BYTES
from pentacade.shell.workshop.archive import LEVEL_SUFFIXES, safe_name
from pentacade.tiled.kinds import MAP_SUFFIXES, is_map, suffix_of

_MAX_FILES = 5_000


class MyLevels:
    """One game's folder of levels, as it is now."""

    def __init__(self, context: GameContext) -> None:
        self._game = context.game
        self._store = context.level_files

    @property
    def folder(self) -> Path:
        return self._store.folder(self._game.id)

    def files(self) -> list[Path]:
        folder = self.folder
        found = islice(folder.rglob("*"), _MAX_FILES)
        return sorted(path for path in found if _is_part_of_a_level(path, folder))

    def maps(self) -> list[Path]:
        """Every map, broken ones too."""
        named = (path for path in self.files() if suffix_of(path.name) in MAP_SUFFIXES)
        return [path for path in named if is_map(path.name, content_of(path))]

    def paths_for(self, name: str) -> Iterator[Path]:
        """`name`, then `name-2` and so on, for finding one that is not taken."""
        first = self.folder / safe_name(name)
        yield first
        yield from (first.with_stem(f"{first.stem}-{number}") for number in count(2))

    def free_path(self, name: str) -> Path:
        return next(path for path in self.paths_for(name) if not self._store.is_taken(path))

    def save(self, files: Mapping[Path, bytes], then: Callable[[], object] = lambda: None) -> None:
        """Store files inside `folder`, with the game's tileset if a map needs it.

        `then` is called once they can be read. If they cannot be stored, a notice says why.
        """
        whole = dict(files)
        if self._game.schema().tileset.name not in (path.name for path in files):
            for path, data in files.items():
                whole |= self.tileset_lacked_by(path, data)
        self._store.write(whole, then)

    def tileset_lacked_by(self, path: Path, data: bytes) -> dict[Path, bytes]:
        """What to put beside a map that names the game's own tileset and came without it."""
        schema, name = self._game.schema(), self._game.schema().tileset.name
        if (
            name.encode() not in data
            or (path.parent / name).exists()
            or not is_map(path.name, data)
        ):
            return {}
        files = {path.parent / each: content for each, content in schema.tileset_files().items()}
        return {each: content for each, content in files.items() if not each.exists()}

    def parts_of(self, path: Path) -> list[Path]:
        """A map, its proofs, and the tilesets and pictures that it may need."""
        home, maps = self._home_of(path), self.maps()
        others = [each for each in self.files() if each not in maps]
        if home != path:
            return [path, *(each for each in others if each.is_relative_to(home))]
        parts = [path, *self.proofs_of(path)]
        for part in parts:
            text = content_of(part)
            parts += [each for each in others if each not in parts and each.name.encode() in text]
        return parts

    def remove(self, path: Path) -> None:
        """Remove a map and its proofs. What a folder's maps share goes with the last one."""
        home = self._home_of(path)
        is_last = home != path and sum(each.is_relative_to(home) for each in self.maps()) == 1
        for part in self.parts_of(path) if is_last else [path, *self.proofs_of(path)]:
            self._store.remove(part)

    def proofs_of(self, path: Path) -> list[Path]:
        proofs = (each for each in self.files() if each.parent == path.parent / "proofs")
        return [each for each in proofs if each.name.startswith(f"{path.stem}.")]

    def _home_of(self, path: Path) -> Path:
        """The folder that a map came in, or the map itself if it lies loose."""
        return self.folder / path.relative_to(self.folder).parts[0]


def content_of(path: Path) -> bytes:
    """A file's bytes: none if it cannot be read, and cut off just past the limit."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError:
        return b""


def _is_part_of_a_level(path: Path, folder: Path) -> bool:
    is_hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
    return not is_hidden and suffix_of(path.name) in LEVEL_SUFFIXES and path.is_file()
