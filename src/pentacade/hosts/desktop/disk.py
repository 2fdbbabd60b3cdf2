"""The data folder. A file is replaced in one step, and its previous content is kept."""

import os
from contextlib import suppress
from pathlib import Path

import platformdirs

from pentacade.shell.host.events import Conflicted, Fetched, Written
from pentacade.shell.host.requests import Write

HOME_VARIABLE = "PENTACADE_HOME"
_LOCK_WAIT_S = 2


def data_folder() -> Path:
    chosen = os.environ.get(HOME_VARIABLE)
    return Path(chosen) if chosen else platformdirs.user_data_path("pentacade", appauthor=False)


def reason_for(error: OSError) -> str:
    """The cause of a file error, as a phrase to put in a sentence for the player."""
    return (error.strerror or str(error)).lower()


class Disk:
    """Serves the requests for stored files. It notices when another program has changed one."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._known: dict[str, bytes | None] = {}

    def read_all(self) -> dict[str, bytes | None]:
        for path in (*self._folder.glob("*.json"), *self._folder.glob("*.json.bak")):
            try:
                self._known[path.name] = path.read_bytes()
            except OSError:
                self._known[path.name] = None
        return dict(self._known)

    def write(self, request: Write) -> Written | Conflicted:
        from filelock import FileLock  # slow to import, and not needed to reach the launcher

        path = self._folder / request.name
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if not request.checks:
                _replace(path, request.data, request.flushes)
                return Written(request.name)
            # Another copy of the app must not write between our look at the file and our write.
            with FileLock(self._folder / ".lock", timeout=_LOCK_WAIT_S):
                return self._write_unless_changed(request, path)
        except OSError as error:
            return Written(request.name, reason_for(error))

    def fetch(self, name: str) -> Fetched:
        try:
            return Fetched(name, (self._folder / name).read_bytes())
        except OSError:
            return Fetched(name, b"")

    def remove(self, name: str) -> None:
        for each in name, f"{name}.bak":
            with suppress(OSError):
                (self._folder / each).unlink()

    def _write_unless_changed(self, request: Write, path: Path) -> Written | Conflicted:
        name = request.name
        if path.exists() and (present := path.read_bytes()) != request.data:
            if present != self._known.get(name):
                self._known[name] = present
                return Conflicted(name, present)
            if request.backs_up:
                _replace(path.with_name(f"{path.name}.bak"), present, request.flushes)
        _replace(path, request.data, request.flushes)
        self._known[name] = request.data
        return Written(name)


def _replace(path: Path, data: bytes, flushes: bool) -> None:
    draft = path.with_name(f"{path.name}.draft")
    try:
        with draft.open("wb") as file:
            file.write(data)
            if flushes:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
