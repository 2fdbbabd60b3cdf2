"""A level of several files, as a zip."""

import io
import zlib
from collections.abc import Mapping
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from pentacade.shell.host.events import MAX_FILE_BYTES
from pentacade.shell.store.file_names import safe_name
from pentacade.shell.store.level_parts import LEVEL_SUFFIXES
from pentacade.shell.texts import _
from pentacade.sim.errors import InputError
from pentacade.tiled.kinds import suffix_of

MAX_FILES = 2_000
MAX_BYTES = 2 * MAX_FILE_BYTES

_DEEPEST = 8


def zipped(files: Mapping[str, bytes]) -> bytes:
    data = io.BytesIO()
    with ZipFile(data, "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return data.getvalue()


def unzipped(name: str, data: bytes) -> dict[str, bytes]:
    """The files of a level, by paths that stay inside any folder. Other kinds are passed over."""
    try:
        with ZipFile(io.BytesIO(data), metadata_encoding="utf-8") as archive:
            members = {
                path: member for member in archive.infolist() if (path := _path_of(name, member))
            }
            _check_size(name, list(members.values()))
            return {path: _read(archive, member) for path, member in members.items()}
    except UnicodeDecodeError:
        sentence = _("{file} has names in an old Windows code page. Rename them without accents.")
        raise InputError(sentence.format(file=name)) from None
    except (BadZipFile, EOFError, OSError, RuntimeError, ValueError, zlib.error):
        sentence = _("{file} is damaged, locked or unusual. Make a plain zip of the level again.")
        raise InputError(sentence.format(file=name)) from None


def _path_of(zip_name: str, member: ZipInfo) -> str:
    """A member's safe path, or an empty string for what is no part of a level."""
    path = member.filename.replace("\\", "/")
    parts = [part for part in path.split("/") if part != "."]
    if path.startswith("/") or ".." in parts or ":" in path[:2]:
        sentence = _("{file} names a file outside its own folder. Zip the level’s folder again.")
        raise InputError(sentence.format(file=zip_name))
    is_hidden = any(not part or part.startswith((".", "__MACOSX")) for part in parts)
    if is_hidden or len(parts) > _DEEPEST or suffix_of(path) not in LEVEL_SUFFIXES:
        return ""
    return "/".join(map(safe_name, parts))


def _check_size(zip_name: str, members: list[ZipInfo]) -> None:
    if len(members) > MAX_FILES or sum(member.file_size for member in members) > MAX_BYTES:
        sentence = _("{file} holds over {files} files or {size} MB. Zip fewer levels at a time.")
        raise InputError(sentence.format(file=zip_name, files=MAX_FILES, size=MAX_BYTES >> 20))


def _read(archive: ZipFile, member: ZipInfo) -> bytes:
    # The stated size may be a lie, and only these two methods stop at the amount asked for.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadZipFile
    with archive.open(member) as file:
        return file.read(member.file_size + 1)
