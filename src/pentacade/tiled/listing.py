"""A text file that puts maps in order: one name a line, and `#` for comments."""

from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from pentacade.sim.errors import InputError
from pentacade.tiled.document import decode
from pentacade.tiled.finding import is_file
from pentacade.tiled.kinds import MAP_SUFFIXES


def listed_maps(listing: Path, folder: Path) -> list[Path]:
    """The maps that a list names, in its order.

    A name may leave out its suffix, and may begin with the folder's own name.
    """
    paths = []
    for number, name in _lines(listing):
        name = name.removeprefix(f"{folder.name}/")
        candidates = (folder / f"{name}{suffix}" for suffix in ("", *MAP_SUFFIXES))
        if (path := next(filter(is_file, candidates), None)) is None:
            raise InputError(
                f"{listing}, line {number}: there is no map {name[:60]!r} in {folder}; "
                "correct the name or remove the line."
            )
        paths.append(path)
    return paths


def listed_ids(listing: Path) -> list[str]:
    """The ids of the levels in one of our own lists. No map need be there, as in a new page."""
    return [PurePosixPath(name).stem for _number, name in _lines(listing)]


def _lines(listing: Path) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(decode(listing.read_bytes()).splitlines(), 1):
        if name := line.partition("#")[0].strip().replace("\\", "/"):
            yield number, name
