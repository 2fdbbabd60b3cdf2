"""Puts a built site on disk, as a folder or as a zip file, and harms nothing else there."""

import json
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from pentacade.edition.files import write_files
from pentacade.sim.errors import InputError, writing

RECEIPT = ".pentacade-site.json"
"""The file that lists what a build wrote, which is all that the next one may remove."""
MAX_ZIP_FILES = 1000


def check_folder(folder: Path) -> None:
    """Refuses a folder that holds files which no build wrote.

    Hidden files do not count, so that a fresh checkout of a pages branch can take a site.
    """
    with writing(folder):
        names = [path.name for path in folder.iterdir()] if folder.exists() else []
    if RECEIPT not in names and any(not name.startswith(".") for name in names):
        raise InputError(
            f"{folder} has files that Pentacade did not write; name a new or empty folder."
        )


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    check_folder(folder)
    with writing(folder):
        stale = _read_receipt(folder) - files.keys()
        # The receipt comes first, so that a build which is cut short can be run again.
        _write_receipt(folder, stale | files.keys())
        write_files(folder, files)
        for name in stale:
            _remove(folder.resolve(), name)
        _write_receipt(folder, set(files))


def write_zip(path: Path, files: Mapping[str, bytes]) -> None:
    if len(files) >= MAX_ZIP_FILES:
        raise InputError(
            f"The site has {len(files)} files and itch.io takes under {MAX_ZIP_FILES}; "
            "build one game with --game."
        )
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, data in files.items():
                entry = zipfile.ZipInfo(name)
                entry.external_attr = 0o644 << 16
                archive.writestr(entry, data, zipfile.ZIP_DEFLATED)


def _read_receipt(folder: Path) -> set[str]:
    try:
        return set(map(str, json.loads((folder / RECEIPT).read_bytes())["files"]))
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        return set()


def _write_receipt(folder: Path, names: set[str]) -> None:
    write_files(folder, {RECEIPT: json.dumps({"files": sorted(names)}, indent=1).encode()})


def _remove(folder: Path, name: str) -> None:
    path = (folder / name).resolve()
    if path.is_relative_to(folder) and path.is_file():
        path.unlink()
        with suppress(OSError):  # the first folder that is not empty ends it
            for parent in path.relative_to(folder).parents[:-1]:
                (folder / parent).rmdir()
