"""The stored files of players' levels, under `levels/` in the data folder.

They are read by path, like any other map, and written through the host. Where the host's storage
is not a folder, as in a browser, a temporary one mirrors it.
"""

import shutil
import tempfile
import weakref
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from pentacade.shell.host.environment import Environment
from pentacade.shell.host.events import Conflicted, Written
from pentacade.shell.host.requests import Remove, Request, Write
from pentacade.shell.texts import _

FOLDER = "levels/"


class _Save(NamedTuple):
    unwritten: dict[str, bytes]
    then: Callable[[], object]


class LevelFiles:
    """Writes and removes the files of all games' levels, one write at a time."""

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

    def folder(self, game_id: str) -> Path:
        return self._root / FOLDER / game_id

    def is_taken(self, path: Path) -> bool:
        name = self._name_of(path)
        on_its_way = (each for save in self._saves for each in save.unwritten)
        return path.exists() or any(f"{each}/".startswith(f"{name}/") for each in on_its_way)

    def write(self, files: Mapping[Path, bytes], then: Callable[[], object]) -> None:
        """Store files, and call `then` once they can be read. If they cannot, a notice says why."""
        self._saves.append(_Save({self._name_of(path): files[path] for path in files}, then))
        if len(self._saves) == 1:
            self._write_next()

    def remove(self, path: Path) -> None:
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


def _mirror(path: Path, data: bytes) -> None:
    with suppress(OSError):  # the level is then listed with that file missing
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
