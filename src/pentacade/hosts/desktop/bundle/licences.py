"""The Python packages that a download may hold, and the licences of all that is in it."""

import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from pentacade.shell.assets import PACKAGE_FOLDER

_NEEDED = ("pygame-ce", "pillow", "filelock", "platformdirs", "rich", "typer")
_NEVER_IMPORTED = {"markdown-it-py", "pygments"}
"""Packages that Rich requires, for features that we do not use."""
_LICENCE_NAME = re.compile(r"licen[cs]e|copying|lgpl", re.IGNORECASE)
_SUMMARY = """\
Pentacade is under the MIT licence. This folder has its text, and those of the fonts, of Python
and of each Python package in the program. PyInstaller's covers the part that starts the program.

pygame-ce is under the GNU LGPL, version 2.1 or later. Its source is at
https://github.com/pygame-community/pygame-ce. Its wheel brings SDL 2 with SDL_image, SDL_mixer
and SDL_ttf (zlib licence) and their codecs, whose licences are in docs/licenses there. Some of
these (mpg123, libsndfile, FluidSynth and ALSA's library) are under the same LGPL. Each is a
separate, unchanged file, which you may replace with a build of your own.

Pillow's licence file includes those of the picture and font libraries, and that of Tcl and Tk.
"""


def unwanted_modules() -> list[str]:
    """Every other installed package. An optional import could bring one in, without its licence."""
    wanted = {"pentacade", *_with_requirements(_NEEDED)}
    return [
        module
        for module, names in metadata.packages_distributions().items()
        if wanted.isdisjoint(map(canonicalize_name, names))
        and module.isidentifier()
        and module not in sys.stdlib_module_names
    ]


def licence_files() -> dict[str, bytes]:
    """The files of the download's `licences` folder, by their path in the download."""
    files = {"README.txt": _SUMMARY.encode()}
    for name in ("pentacade", "pyinstaller", *_with_requirements(_NEEDED)):
        files[f"{name}.txt"] = _licence_of(name)
    for folder in sysconfig.get_path("stdlib"), sys.base_prefix:
        for path in Path(folder).glob("LICENSE*.txt"):
            files["python.txt"] = path.read_bytes()
    fonts = sorted(PACKAGE_FOLDER.rglob("*.licence.*"))
    files["fonts.txt"] = b"\n\n".join(dict.fromkeys(path.read_bytes() for path in fonts))
    return {f"licences/{name}": text for name, text in files.items()}


def _with_requirements(names: Iterable[str]) -> Iterator[str]:
    for name in set(map(canonicalize_name, names)) - _NEVER_IMPORTED:
        yield name
        required = map(Requirement, metadata.requires(name) or [])
        yield from _with_requirements(
            each.name for each in required if not each.marker or each.marker.evaluate({"extra": ""})
        )


def _licence_of(distribution: str) -> bytes:
    paths = metadata.files(distribution) or []
    found = (path for path in paths if _LICENCE_NAME.match(path.name))
    return b"\n\n".join(path.read_binary() for path in found)
