"""Files that the player brings in or takes away."""

import os
import subprocess
from importlib.util import find_spec
from itertools import count
from pathlib import Path

import platformdirs

from pentacade.hosts.desktop import file_dialog
from pentacade.hosts.desktop.disk import HOME_VARIABLE, data_folder, reason_for
from pentacade.shell.host.events import MAX_OFFERED_BYTES, Exported, FileOffered
from pentacade.shell.host.requests import Export


def export_folder() -> Path:
    downloads = platformdirs.user_downloads_path()
    own_home = os.environ.get(HOME_VARIABLE)
    return downloads if downloads.is_dir() and not own_home else data_folder() / "exports"


def export(request: Export) -> Exported:
    """Write the file under a name that is not taken."""
    path = wanted = export_folder() / request.name
    try:
        wanted.parent.mkdir(parents=True, exist_ok=True)
        numbered = (wanted.with_stem(f"{wanted.stem}-{number}") for number in count(2))
        while path.exists():
            path = next(numbered)
        path.write_bytes(request.data)
    except OSError as error:
        return Exported(str(path), reason_for(error))
    return Exported(str(path))


def offer(path: Path) -> FileOffered:
    """The event for a file that the player chose.

    What cannot be read is offered empty, and the app says that it is no use.
    """
    try:
        if path.is_file():
            with path.open("rb") as file:
                return FileOffered(path.name, file.read(MAX_OFFERED_BYTES + 1))
    except OSError:
        pass
    return FileOffered(path.name, b"")


class FilePicker:
    """Tk's file dialog, since SDL has none. It runs in its own process so that nothing blocks."""

    available = bool(find_spec("_tkinter") and find_spec("tkinter"))

    def __init__(self) -> None:
        self._dialog: subprocess.Popen[bytes] | None = None

    def open(self) -> None:
        command = file_dialog.command(export_folder())
        self._dialog = self._dialog or subprocess.Popen(command, stdout=subprocess.PIPE)

    def poll(self) -> FileOffered | None:
        if self._dialog is None or self._dialog.poll() is None:
            return None
        chosen, self._dialog = self._dialog.communicate()[0], None
        return offer(Path(os.fsdecode(chosen))) if chosen else None

    def close(self) -> None:
        if self._dialog:
            self._dialog.kill()
            self._dialog.communicate()
