"""A whole backup, to keep or to carry between devices: settings, saves, replays and My levels."""

import re
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path

from pentacade.shell.host.events import MAX_OFFERED_BYTES, FileOffered
from pentacade.shell.store.file_names import safe_name
from pentacade.shell.store.level_files import Guard, LevelFiles, content_of
from pentacade.shell.store.level_parts import LEVEL_SUFFIXES, LevelParts, level_files_in
from pentacade.shell.store.replays import ReplayStore, replays_named_in
from pentacade.shell.store.storage import (
    SETTINGS,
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
from pentacade.tiled.kinds import suffix_of

FORMAT = "pentacade-progress"
_STORED_NAME = re.compile(r"(settings|save-[a-z0-9_-]{1,40})\.json")
_PART_BYTES = MAX_OFFERED_BYTES * 15 // 16
_DEEPEST = 12


@dataclass(frozen=True, slots=True)
class Backup:
    """What one exported file holds."""

    settings: Content
    saves: Mapping[str, Content]
    replays: Mapping[str, str]
    levels: Mapping[Path, bytes]
    """By their paths in the folder of all games' levels."""


def replays_named(storage: Storage) -> set[str]:
    """The id of every replay that a save names."""
    saves = (name for name in _stored_names(storage) if name != SETTINGS)
    return {each for name in saves for each in replays_named_in(storage.record(name))}


def export_backup(
    storage: Storage,
    replays: ReplayStore,
    levels: LevelFiles,
    then: Callable[[list[bytes]], object],
) -> None:
    """Give `then` one file, or several if one would be too large. Each imports by itself."""

    def pack(fetched: dict[str, bytes]) -> None:
        files = {name: storage.content(name) for name in _stored_names(storage)}
        head: Content = {"format": FORMAT, "version": VERSION, "files": files}
        texts = {key: data.decode(errors="replace") for key, data in fetched.items() if data}
        loads = [("replays", {key: texts[key]}) for key in sorted(texts)]
        loads += [("levels", load) for load in _level_loads(levels.root)]
        then([encode(head | part) for part in _parts(loads, _PART_BYTES - len(encode(head)))])

    replays.fetch_files(replays_named(storage), pack)


def read_backup(file: FileOffered) -> Backup:
    """The backup in a file. Raises InputError unless all of it is sound."""
    try:
        return _read(file.data)
    except NewerFormatError:
        sentence = _("{file} is from a newer Pentacade. Update this one to import it.")
    except ValueError:
        sentence = _("{file} is not a whole progress file. Make one with Export in Settings.")
    raise InputError(sentence.format(file=file.name))


def import_level(levels: LevelFiles, parts: Mapping[Path, bytes]) -> None:
    """Store one level's files. If another level has one of their names, they go in a new folder."""

    def is_free(path: Path, data: bytes) -> bool:
        is_another = levels.is_taken(path) and levels.will_hold(path) != data
        return path.parent.name == "proofs" or not is_another

    for folder in _import_folders():
        files = {
            levels.root.joinpath(path.parts[0], folder, *path.parts[1:]): data
            for path, data in parts.items()
        }
        if all(is_free(path, data) for path, data in files.items()):
            new = {path: data for path, data in files.items() if not path.exists()}
            guard = Guard(dict.fromkeys(new, b""), partial(import_level, levels, parts))
            levels.write(new, lambda: None, guard)
            return


def _import_folders() -> Iterator[str]:
    yield from ("", "imported")
    yield from (f"imported-{number}" for number in count(2))


def _stored_names(storage: Storage) -> list[str]:
    return list(filter(_STORED_NAME.fullmatch, storage.known_names()))


def _level_loads(root: Path) -> Iterator[dict[str, str]]:
    """The files of each level, as they are exported. Those of a huge one come one at a time."""
    files = [
        path for path in level_files_in(root) if 1 < len(path.relative_to(root).parts) <= _DEEPEST
    ]
    encoded = {path: b64encode(content_of(path)).decode() for path in files}
    for level in LevelParts(files, content_of).levels():
        load = {path.relative_to(root).as_posix(): encoded[path] for path in level}
        is_huge = sum(map(len, load.values())) > _PART_BYTES
        yield from ({name: load[name]} for name in load) if is_huge else [load]


def _parts(loads: list[tuple[str, dict[str, str]]], room_bytes: int) -> list[Content]:
    """Share the loads out among as many files as it takes."""
    parts: list[Content] = [{"replays": {}, "levels": {}}]
    used_bytes = 0
    for kind, load in loads:
        size = len(encode({name: load[name] for name in load if name not in parts[-1][kind]}))
        if used_bytes and used_bytes + size > room_bytes:
            parts.append({"replays": {}, "levels": {}})
            used_bytes, size = 0, len(encode(load))
        parts[-1][kind] |= load
        used_bytes += size
    return parts


def _read(data: bytes) -> Backup:
    content = parse(data)
    files = content.get("files")
    if content.get("format") != FORMAT or not isinstance(files, dict):
        raise ValueError("another kind of file")
    if not all(map(_STORED_NAME.fullmatch, files)):
        raise ValueError("an unknown file inside")
    saves = {name: checked(inner) for name, inner in files.items()}
    levels = _texts_under(content, "levels").items()
    return Backup(
        saves.pop(SETTINGS, {}),
        saves,
        _texts_under(content, "replays"),
        {_level_path(name): b64decode(text, validate=True) for name, text in levels},
    )


def _texts_under(content: Content, key: str) -> dict[str, str]:
    texts = content.get(key, {})
    if not isinstance(texts, dict) or not all(isinstance(each, str) for each in texts.values()):
        raise ValueError(f"unusable {key}")
    return texts


def _level_path(name: str) -> Path:
    """A path that stays inside a game's folder, and that every system accepts."""
    parts = name.split("/")
    if not 1 < len(parts) <= _DEEPEST or suffix_of(name) not in LEVEL_SUFFIXES:
        raise ValueError("not a level's file")
    return Path(*map(safe_name, parts))
