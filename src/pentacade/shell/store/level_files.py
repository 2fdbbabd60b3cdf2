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
from pentacade.shell.host.events import MAX_FILE_BYTES, Conflicted, Written
from pentacade.shell.host.requests import Remove, Request, Write
from pentacade.shell.texts import _

FOLDER = "levels/"


class Guard(NamedTuple):
    """Keeps a save from replacing what another tab or program has stored meanwhile."""

    expected: Mapping[Path, bytes]
    """What each file is believed to hold. One that should not exist yet holds no bytes."""
    otherwise: Callable[[], object]
    """Called in place of the save's `then`, if one of them holds something else."""


class _Save(NamedTuple):
    unwritten: dict[Path, bytes]
    then: Callable[[], object]
    guard: Guard | None


def content_of(path: Path) -> bytes:
    """A file's bytes: none if it cannot be read, and cut off just past the limit."""
    try:
        with path.open("rb") as file:
            return file.read(min(path.stat().st_size, MAX_FILE_BYTES + 1))
    except OSError:
        return b""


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
        self._failed: dict[Path, _Save] = {}
        """The saves to try again, each under its first unwritten file."""
        self.error = ""
        """Why the latest file could not be stored."""
        self.changes = 0
        """How many files this copy of the app has written or removed."""

    @property
    def settled(self) -> bool:
        return not self._saves

    @property
    def root(self) -> Path:
        """The folder that holds each game's folder."""
        return self._root / FOLDER

    def folder(self, game_id: str) -> Path:
        return self.root / game_id

    def is_taken(self, path: Path) -> bool:
        return path.exists() or any(each.is_relative_to(path) for each in self._unwritten())

    def will_hold(self, path: Path) -> bytes:
        """A file's bytes once every save has been made."""
        return self._unwritten().get(path) or content_of(path)

    def write(
        self, files: Mapping[Path, bytes], then: Callable[[], object], guard: Guard | None = None
    ) -> None:
        """Store files, and call `then` once they can be read. If they cannot, a notice says why."""
        for path in files:
            self._failed.pop(path, None)
        self._saves.append(_Save(dict(files), then, guard))
        if len(self._saves) == 1:
            self._write_next()

    def remove(self, path: Path) -> None:
        self._failed.pop(path, None)
        self._ask(Remove(self._name_of(path)))
        self.changes += 1
        if self._is_mirror:
            path.unlink(missing_ok=True)

    def retry(self) -> None:
        if self.settled:
            for save in list(self._failed.values()):
                self.write(*save)

    def on_answer(self, answer: Written | Conflicted) -> None:
        path, save = self._root / answer.name, self._saves[0]
        self.changes += 1
        if isinstance(answer, Conflicted):
            # Unless a guard objects, it is sent again, and the host keeps theirs as a copy.
            if self._is_mirror:
                _mirror(path, answer.data)
        elif not answer.error:
            del save.unwritten[path]
            self.error = ""
        else:
            self._put_off(path, answer.error)
        self._write_next()

    def _unwritten(self) -> dict[Path, bytes]:
        """The files that are on their way, or that wait for another try."""
        saves = *self._failed.values(), *self._saves
        return {path: data for save in saves for path, data in save.unwritten.items()}

    def _put_off(self, path: Path, error: str) -> None:
        """Keep a failed save for `retry`. In a mirror its files serve for this visit meanwhile."""
        if error != self.error:
            self._warn(_("The level could not be kept ({error}).").format(error=error))
        self.error, save = error, self._saves[0]
        if self._is_mirror:
            self._failed[path] = _Save({path: save.unwritten.pop(path)}, lambda: None, save.guard)
        else:
            self._failed[path] = self._saves.popleft()

    def _write_next(self) -> None:
        calls = []
        while self._saves and (call := _outcome(self._saves[0])):
            calls.append(call)
            self._saves.popleft()
        if self._saves:
            path, data = next(iter(self._saves[0].unwritten.items()))
            self._ask(Write(self._name_of(path), data))
            if self._is_mirror:
                _mirror(path, data)
        for call in calls:
            call()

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


def _outcome(save: _Save) -> Callable[[], object] | None:
    """What to call now that a save is done or is called off. None while it must go on."""
    if not save.unwritten:
        return save.then
    path, data = next(iter(save.unwritten.items()))
    if save.guard and path in save.guard.expected:
        is_foreign = content_of(path) not in (b"", data, save.guard.expected[path])
        return save.guard.otherwise if is_foreign else None
    return None


def _mirror(path: Path, data: bytes) -> None:
    with suppress(OSError):  # the level is then listed with that file missing
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
