"""A text file that puts maps in order: one name a line, and `#` for comments."""

from pathlib import Path

from pentacade.sim.errors import InputError
from pentacade.tiled.kinds import MAP_SUFFIXES


def listed_maps(listing: Path, folder: Path) -> list[Path]:
    """The maps that a list names, in its order.

    A name may leave out its suffix, and may begin with the folder's own name.
    """
    paths = []
    text = listing.read_text(encoding="utf-8-sig", errors="replace")
    for number, line in enumerate(text.splitlines(), 1):
        if not (name := line.partition("#")[0].strip().replace("\\", "/")):
            continue
        name = name.removeprefix(f"{folder.name}/")
        candidates = (folder / f"{name}{suffix}" for suffix in ("", *MAP_SUFFIXES))
        if (path := next((each for each in candidates if _is_file(each)), None)) is None:
            raise InputError(
                f"{listing}, line {number}: there is no map {name[:60]!r} in {folder}; "
                "correct the name or remove the line."
            )
        paths.append(path)
    return paths


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # such as a name too long to be one
        return False
