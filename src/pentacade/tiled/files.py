"""Takes a user's map from the disk into `MapFiles`, which a replay can carry, and opens those."""

import errno
import json
import os
import posixpath
import stat
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import TypeVar

from pentacade.sim.errors import InputError
from pentacade.sim.setup import MapFiles
from pentacade.sim.words import _
from pentacade.tiled.document import decode, parse, role_of
from pentacade.tiled.finding import first_file, folders_around, in_any_case, is_file, places_for
from pentacade.tiled.limits import Quota, check_file_size
from pentacade.tiled.model import TiledMap
from pentacade.tiled.node import Location
from pentacade.tiled.paths import endings, is_absolute, without_absolute_paths
from pentacade.tiled.picture_size import Size, is_too_large, size_of_file
from pentacade.tiled.reader import read_map

T = TypeVar("T")

PICTURE_SIZES = "picture-sizes"
"""The key in `MapFiles.texts` of the real size of each picture whose tileset states another."""
_MAX_MEASURED = 2_000


def read_disk(path: str | Path) -> bytes:
    """A file's bytes. Raises `OSError`, or `InputError` for a file past the size limit."""
    file = Path(path)
    try:
        status = file.stat()
    except ValueError:
        raise OSError(errno.EINVAL, _("not a usable file name")) from None
    # A pipe would never answer, and a device would never end.
    if not stat.S_ISREG(status.st_mode):
        raise OSError(errno.EINVAL, _("not a regular file"))
    check_file_size(status.st_size, Location(file.name))
    with file.open("rb") as stream:
        return stream.read(status.st_size)  # a browser never gets back the memory for more


def gather(path: Path) -> MapFiles:
    """The map at `path` and the files that it reads, keyed relative to its folder.

    Absolute paths in them are cut down to relative ones. Raises `InputError` for a map that
    cannot be used.
    """
    gatherer = _Gatherer(path)
    read_map(path.name or path.as_posix(), gatherer.read, gatherer.measure)
    return MapFiles(path.name, gatherer.shareable_texts())


def open_map(files: MapFiles) -> TiledMap:
    """Reads a map from `files` alone. The paths of pictures are relative to the map's folder."""

    def read(path: str) -> bytes:
        if path not in files.texts:
            raise FileNotFoundError(path)
        return files.texts[path].encode(errors="replace")

    sizes = _read_sizes(files.texts.get(PICTURE_SIZES, "{}"))
    return read_map(files.path, read, lambda image, stated: sizes.get(_size_key(image, stated)))


def _size_key(image: str, stated: Size) -> str:
    """A picture's key among the sizes. It has no folders, since `gather` may shorten those."""
    return f"{posixpath.basename(image)} {stated[0]}x{stated[1]}"


def _read_sizes(text: str) -> dict[str, Size]:
    with suppress(ValueError, TypeError, AttributeError, OverflowError, RecursionError):
        return {key: (int(width), int(height)) for key, (width, height) in json.loads(text).items()}
    return {}


def read_tiled(path: Path) -> TiledMap:
    return open_map(gather(path))


def cached_opener(make: Callable[[TiledMap], T]) -> Callable[[MapFiles], T]:
    """A function that opens maps with `make`.

    It keeps the last few, since every restart asks again.
    """

    @lru_cache(maxsize=4)
    def made(path: str, texts: tuple[tuple[str, str], ...]) -> T:
        return make(open_map(MapFiles(path, dict(texts))))

    return lambda files: made(files.path, tuple(files.texts.items()))


def is_tileset_or_template(path: Path) -> bool:
    """Whether a folder of levels should pass this file over.

    A damaged file is not passed over, so that opening it tells the user what is wrong.
    """
    try:
        document = parse(path.name, read_disk(path), Quota())
    except (OSError, InputError):
        return False
    return role_of(document) in ("tileset", "template")


class _Gatherer:
    """Reads from the disk, and keeps each text under a key by which `open_map` will find it."""

    def __init__(self, map_path: Path) -> None:
        self._folder = Path(os.path.normpath(map_path.absolute())).parent
        self._texts: dict[str, str] = {}
        self._keys: dict[str, str] = {}
        self._measured = 0
        self._sizes: dict[str, Size] = {}

    def measure(self, image: str, stated: Size) -> Size | None:
        self._measured += 1
        if self._measured > _MAX_MEASURED:
            return None
        found = first_file(places_for(image, folders_around(self._folder)))
        real = size_of_file(found) if found else None
        if not real or real == stated or (is_too_large(real) and all(stated)):
            return None
        return self._sizes.setdefault(_size_key(image, stated), real)

    def read(self, path: str) -> bytes:
        # Merely looking at a network share would make Windows log in to it.
        if path.startswith("//") or (is_absolute(path) and not Path(path).is_absolute()):
            raise FileNotFoundError(errno.ENOENT, _("a path on another computer"))
        file = Path(os.path.normpath(self._folder / path))
        content = read_disk(in_any_case(file))
        key = self._keys[path] = self._key_for(file) if is_absolute(path) else path
        text = decode(content)
        if self._texts.setdefault(key, text) != text:
            raise Location(key).refuse(
                _("the map uses two different files of this name"),
                _(
                    "save one of them beside the map under another name with File > Save As in "
                    "Tiled"
                ),
            )
        return content

    def shareable_texts(self) -> dict[str, str]:
        """The gathered texts, with their absolute paths made relative.

        An absolute path often holds its owner's name, and means nothing to anybody else.
        """
        sizes = {PICTURE_SIZES: json.dumps(self._sizes)} if self._sizes else {}
        return sizes | {
            key: without_absolute_paths(text, partial(self._shorten, (self._folder / key).parent))
            for key, text in self._texts.items()
        }

    def _key_for(self, file: Path) -> str:
        inside = (end for end in endings(file.as_posix()) if self._folder / end == file)
        return next(inside, file.name)

    def _shorten(self, folder: Path, path: str) -> str:
        if path in self._keys:
            return self._keys[path]
        found = (end for end in endings(path) if end in self._texts or is_file(folder / end))
        return next(found, posixpath.basename(path))
