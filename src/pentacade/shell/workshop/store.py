"""My levels: the files under `levels/GAME/` in the data folder.

They are read by path, like any other map, and written through the host. Where the host's storage
is not a folder, as in a browser, a temporary one mirrors it.
"""

import shutil
import tempfile
import weakref
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

from pentacade.shell.game import Game
from pentacade.shell.host.environment import Environment
from pentacade.shell.host.events import MAX_FILE_BYTES, Conflicted, Written
from pentacade.shell.host.requests import Remove, Request, Write
from pentacade.shell.texts import _
from pentacade.shell.workshop.archive import LEVEL_SUFFIXES, safe_name
from pentacade.tiled.kinds import MAP_SUFFIXES, is_map, suffix_of

FOLDER = "levels/"
_MAX_FILES = 5_000


class _Save(NamedTuple):
    unwritten: dict[str, bytes]
    then: Callable[[], object]


class MyLevels:
    def __init__(
        self, environment: Environment, ask: Callable[[Request], None], warn: Callable[[str], None]
    ) -> None:
        self._environment = environment
        self._is_mirror = environment.data_folder is None
        self._ask = ask
        self._warn = warn
        self._saves: deque[_Save] = deque()
        self.error = ""
        """Why the latest file could not be stored."""

    @property
    def settled(self) -> bool:
        return not self._saves

    def folder(self, game: Game) -> Path:
        return self._root / FOLDER / game.id

    def files(self, game: Game) -> list[Path]:
        folder = self.folder(game)
        found = islice(folder.rglob("*"), _MAX_FILES)
        return sorted(path for path in found if _is_part_of_a_level(path, folder))

    def maps(self, game: Game) -> list[Path]:
        """Broken ones too."""
        named = (path for path in self.files(game) if suffix_of(path.name) in MAP_SUFFIXES)
        return [path for path in named if is_map(path.name, content_of(path))]

    def paths_for(self, game: Game, name: str) -> Iterator[Path]:
        """`name`, then `name-2` and so on, for finding one that is not taken."""
        first = self.folder(game) / safe_name(name)
        yield first
        yield from (first.with_stem(f"{first.stem}-{number}") for number in count(2))

    def free_path(self, game: Game, name: str) -> Path:
        return next(path for path in self.paths_for(game, name) if not self.is_taken(path))

    def is_taken(self, path: Path) -> bool:
        name = self._name_of(path)
        on_its_way = (each for save in self._saves for each in save.unwritten)
        return path.exists() or any(f"{each}/".startswith(f"{name}/") for each in on_its_way)

    def save(
        self, game: Game, files: Mapping[Path, bytes], then: Callable[[], object] = lambda: None
    ) -> None:
        """Store files inside `folder(game)`, with the game's tileset if a map needs it.

        `then` is called once they can be read. If they cannot be stored, a notice says why.
        """
        whole = dict(files)
        if game.schema().tileset.name not in (path.name for path in files):
            for path, data in files.items():
                whole |= self.tileset_lacked_by(game, path, data)
        self._saves.append(_Save({self._name_of(path): whole[path] for path in whole}, then))
        if len(self._saves) == 1:
            self._write_next()

    def tileset_lacked_by(self, game: Game, path: Path, data: bytes) -> dict[Path, bytes]:
        """What to put beside a map that names the game's own tileset and came without it."""
        schema, name = game.schema(), game.schema().tileset.name
        if (
            name.encode() not in data
            or (path.parent / name).exists()
            or not is_map(path.name, data)
        ):
            return {}
        files = {path.parent / each: content for each, content in schema.tileset_files().items()}
        return {each: content for each, content in files.items() if not each.exists()}

    def parts_of(self, game: Game, path: Path) -> list[Path]:
        """A map, its proofs, and the tilesets and pictures that it may need."""
        home, maps = self._home_of(game, path), self.maps(game)
        others = [each for each in self.files(game) if each not in maps]
        if home != path:
            return [path, *(each for each in others if each.is_relative_to(home))]
        parts = [path, *self._proofs_of(game, path)]
        for part in parts:
            text = content_of(part)
            parts += [each for each in others if each not in parts and each.name.encode() in text]
        return parts

    def remove(self, game: Game, path: Path) -> None:
        """With its proofs. What the maps of one folder share goes with the last of them."""
        home = self._home_of(game, path)
        is_last = home != path and sum(each.is_relative_to(home) for each in self.maps(game)) == 1
        for part in self.parts_of(game, path) if is_last else [path, *self._proofs_of(game, path)]:
            self.remove_file(part)

    def remove_file(self, path: Path) -> None:
        self._ask(Remove(self._name_of(path)))
        if self._is_mirror:
            path.unlink(missing_ok=True)

    def on_answer(self, answer: Written | Conflicted) -> None:
        save = self._saves[0]
        if isinstance(answer, Written):
            del save.unwritten[answer.name]
            self.error = answer.error
            if answer.error:
                self._warn(_("The level could not be kept ({error}).").format(error=answer.error))
            if answer.error and not self._is_mirror:
                self._saves[0] = _Save({}, lambda: None)
        # After a conflict the same file is sent again, and the host keeps the other as a copy.
        self._write_next()

    def _write_next(self) -> None:
        finished = []
        while self._saves and not self._saves[0].unwritten:
            finished.append(self._saves.popleft())
        if self._saves:
            name, data = next(iter(self._saves[0].unwritten.items()))
            self._ask(Write(name, data))
            if self._is_mirror:
                _mirror(self._root / name, data)
        for save in finished:
            save.then()

    def _proofs_of(self, game: Game, path: Path) -> list[Path]:
        proofs = (each for each in self.files(game) if each.parent == path.parent / "proofs")
        return [each for each in proofs if each.name.startswith(f"{path.stem}.")]

    def _home_of(self, game: Game, path: Path) -> Path:
        """The folder that a map came in, or the map itself if it lies loose."""
        return self.folder(game) / path.relative_to(self.folder(game)).parts[0]

    def _name_of(self, path: Path) -> str:
        return path.relative_to(self._root).as_posix()

    @cached_property
    def _root(self) -> Path:
        if self._environment.data_folder:
            return self._environment.data_folder.absolute()
        root = Path(tempfile.mkdtemp(prefix="pentacade-"))
        weakref.finalize(self, shutil.rmtree, root, ignore_errors=True)
        for name, data in self._environment.stored.items():
            if name.startswith(FOLDER) and data is not None:
                _mirror(root / name, data)
        return root


def content_of(path: Path) -> bytes:
    """Empty if it cannot be read, and cut off just past the limit."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError:
        return b""


def _is_part_of_a_level(path: Path, folder: Path) -> bool:
    is_hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
    return not is_hidden and suffix_of(path.name) in LEVEL_SUFFIXES and path.is_file()


def _mirror(path: Path, data: bytes) -> None:
    with suppress(OSError):  # the level is then listed with that file missing
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
