"""A maker's folder as a page gets it: an archive for Python, and sounds and fonts beside it."""

import json
import zlib
from collections.abc import Callable
from pathlib import Path, PurePosixPath
from typing import Any

from pentacade.edition.makers import FOLDER, check_imports, contents_of
from pentacade.hosts.web.build.contents import ROOT, pack_archive
from pentacade.maker.files import LISTING, GameFiles, kind_of
from pentacade.maker.fonts import measure
from pentacade.maker.imports import BROWSER
from pentacade.sim.errors import InputError

IN_THE_PAGE = f"{ROOT}/{FOLDER}"
MODULES = ("pentacade.api", "pentacade.maker.project")

Publish = Callable[[str, bytes], dict[str, Any]]
"""Adds a file to the site, and gives its address and size."""


def publish_folder(folder: Path, publish: Publish, is_watched: bool) -> dict[str, Any]:
    """The `archive` and the `media` of a game's folder as it stands.

    What is wrong with a watched folder is for the page to show. Otherwise it is raised.
    """
    contents: dict[str, bytes] = {}
    fonts = {}
    error = ""
    try:
        files = GameFiles(folder)
        contents = contents_of(files)
        fonts = {name: measure(folder / name) for name in files.of_kind("font")}
        check_imports(files, BROWSER)
    except InputError as raised:
        if not is_watched:
            raise
        error = str(raised)
    stamps = {name: (len(data), zlib.crc32(data)) for name, data in contents.items()}
    listing = json.dumps({"files": stamps, "fonts": fonts, "error": error}).encode()
    archive, media = {f"{FOLDER}/{LISTING}": listing}, {}
    for name, data in contents.items():
        if (kind := kind_of(name)) in ("sound", "font"):
            # A maker's own name may hold what an address cannot.
            plain_name = f"{FOLDER}/{kind}{PurePosixPath(name).suffix.lower()}"
            media[f"{IN_THE_PAGE}/{name}"] = publish(plain_name, data)
        else:
            archive[f"{FOLDER}/{name}"] = data
    return {"archive": publish("python/game.bin", pack_archive(archive)), "media": media}
