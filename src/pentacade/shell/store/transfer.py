"""Settings and saves as one file, to carry progress between devices."""

import re

from pentacade.shell.host.events import MAX_FILE_BYTES, FileOffered
from pentacade.shell.store.storage import (
    VERSION,
    Content,
    NewerFormatError,
    Storage,
    checked,
    encode,
    parse,
)
from pentacade.shell.texts import _
from pentacade.sim.errors import InputError

FORMAT = "pentacade-progress"
_STORED_NAME = re.compile(r"(settings|save-[a-z0-9_-]{1,40})\.json")


def export_progress(storage: Storage) -> bytes:
    """The bytes of one file that holds the settings and every save."""
    names = filter(_STORED_NAME.fullmatch, storage.known_names())
    files = {name: storage.content(name) for name in names}
    return encode({"format": FORMAT, "version": VERSION, "files": files})


def import_progress(storage: Storage, file: FileOffered) -> None:
    """Add an exported file's progress to ours. Nothing changes unless all of it is sound."""
    try:
        files = _read(file.data)
    except NewerFormatError:
        sentence = _("{file} is from a newer Pentacade. Update this one to import it.")
    except ValueError:
        sentence = _("{file} is not a whole progress file. Make one with Export in Settings.")
    else:
        for name, content in files.items():
            storage.take_in(name, content)
        return
    raise InputError(sentence.format(file=file.name))


def _read(data: bytes) -> dict[str, Content]:
    if len(data) > MAX_FILE_BYTES:
        raise ValueError("too large")
    content = parse(data)
    files = content.get("files")
    if content.get("format") != FORMAT or not isinstance(files, dict):
        raise ValueError("another kind of file")
    if not all(map(_STORED_NAME.fullmatch, files)):
        raise ValueError("an unknown file inside")
    return {name: checked(inner) for name, inner in files.items()}
