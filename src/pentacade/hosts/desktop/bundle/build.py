"""Builds an edition's folder and archive for the system that this runs on."""

import json
import platform
import shutil
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import asdict
from importlib.util import find_spec
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import NamedTuple

from pentacade import __version__
from pentacade.edition import makers
from pentacade.edition.artwork import ICON_PX, encoded
from pentacade.edition.files import names_in, pack_files, pack_folder, write_files
from pentacade.edition.record import Edition
from pentacade.hosts.desktop.bundle import linux
from pentacade.hosts.desktop.bundle.licences import licence_files, unwanted_modules
from pentacade.hosts.desktop.label import ICON, LABEL, Label
from pentacade.maker.files import GameFiles
from pentacade.maker.imports import DOWNLOAD, imports_of
from pentacade.shell.assets import PACKAGE_FOLDER
from pentacade.sim.errors import InputError, writing

_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
_PROGRAM_ICON = {"windows": "ICO", "macos": "ICNS"}.get(_SYSTEM, "PNG")
_LEFT_OUT = ("cli/starter/", "edition/", "hosts/web/", "hosts/desktop/bundle/")
_UNUSED_SUFFIXES = {".pyc", ".po", ".pot", ".typed", ".spec"}
_ENTRY = b"from pentacade.cli.download import main\n\nmain()\n"


class Download(NamedTuple):
    """What was written."""

    folder: Path
    archive: Path


def build_download(edition: Edition, parent: Path) -> Download:
    """Write the folder and its archive into `parent`, in place of those of an earlier build."""
    if not find_spec("PyInstaller"):
        raise InputError(
            "Making a download needs PyInstaller; install Pentacade with its `bundle` extra, "
            'as in: pip install ".[bundle]"'
        )
    folder = folder_of(edition, parent)
    label, content = _content(edition)
    with writing(parent):
        if folder.exists() and not any(folder.rglob(LABEL)):
            raise InputError(f"{folder} is not an earlier download; move it, or choose another.")
        parent.mkdir(parents=True, exist_ok=True)
        # Beside the result, so that the last step is a rename and a failure spoils nothing.
        with TemporaryDirectory(prefix=".building-", dir=parent) as name:
            built = _freeze(edition, content | {LABEL: _as_json(asdict(label))}, Path(name))
            write_files(built, licence_files())
            if _SYSTEM == "linux":
                linux.strip_python(built)
                linux.add_launchers(edition, built)
            if folder.exists():
                shutil.rmtree(folder)
            built.rename(folder)
        return Download(folder, _pack(folder))


def folder_of(edition: Edition, parent: Path) -> Path:
    """The download's folder, such as `pentacade-linux-x86_64`."""
    return parent / f"{edition.slug}-{_SYSTEM}-{platform.machine().lower()}"


def _content(edition: Edition) -> tuple[Label, dict[str, bytes]]:
    """The label, and the files that go beside the package, by their path."""
    game, pack = edition.only_game, edition.pack
    files = {ICON: encoded(edition.artwork.icon_of(256), "PNG")}
    if game and game.folder:
        game.levels_of(pack=pack)  # which refuses a pack
        own = GameFiles(game.folder)
        makers.check_imports(own, DOWNLOAD)
        files |= {f"{makers.FOLDER}/{name}": data for name, data in makers.contents_of(own).items()}
        return Label(edition.title, game.id, folder=makers.FOLDER), files
    if not (game and pack):
        return Label(edition.title, game.id if game else None), files
    return Label(edition.title, game.id, pack_folder(pack)), files | pack_files(game, pack)


def _freeze(edition: Edition, content: dict[str, bytes], work: Path) -> Path:
    """Run PyInstaller on a copy of the package that has only this edition's games."""
    work, names = work.resolve(), list(_package_files(edition))
    package = {f"pentacade/{name}": (PACKAGE_FOLDER / name).read_bytes() for name in names}
    code = {name: data for name, data in package.items() if name.endswith(".py")}
    data = {name: package[name] for name in package.keys() - code} | content
    icon = f"icon.{_PROGRAM_ICON.lower()}"
    modules = [
        name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name in code
    ]
    if edition.folder:  # PyInstaller sees a maker's modules as data, and would miss their imports
        modules += [name for name, _place in imports_of(GameFiles(edition.folder))]
    plan = {
        "title": edition.title,
        "slug": edition.slug,
        "version": __version__,
        "icon": icon,
        "unwanted": unwanted_modules(),
        "modules": modules,
    }
    write_files(work / "data", data)
    write_files(work, code | {"start.py": _ENTRY, "plan.json": _as_json(plan)})
    write_files(work, {icon: encoded(edition.artwork.icon_of(ICON_PX), _PROGRAM_ICON)})
    spec = shutil.copy(Path(__file__).with_name("download.spec"), work)
    # With -m, Python looks in the working folder first, so it is the copy that gets frozen.
    command = [sys.executable, "-m", "PyInstaller", "--log-level", "WARN", str(spec)]
    done = subprocess.run(command, cwd=work, capture_output=True, text=True, errors="replace")
    if done.returncode:
        last_words = "".join(done.stderr.strip().splitlines()[-1:])
        raise InputError(f"PyInstaller failed ({last_words}); mend that, and run this again.")
    if _SYSTEM != "macos":
        return work / "dist/pentacade"
    shutil.rmtree(work / "dist/pentacade")  # the .app has a copy of it
    return work / "dist"


def _package_files(edition: Edition) -> Iterator[PurePosixPath]:
    ids = {game.id for game in edition.games}
    for name in names_in(PACKAGE_FOLDER):
        is_of_a_game = name.parts[0] == "games" and len(name.parts) > 2
        is_another_game = is_of_a_game and name.parts[1] not in ids
        is_unused = name.suffix in _UNUSED_SUFFIXES or str(name).startswith(_LEFT_OUT)
        if not (is_another_game or is_unused or name.name == "__main__.py"):
            yield name


def _pack(folder: Path) -> Path:
    """Archive a folder: as a zip on Windows, else as a tar, which keeps links and modes."""
    kind = "zip" if _SYSTEM == "windows" else "xztar"
    made = shutil.make_archive(str(folder), kind, folder.parent, folder.name)
    return folder.with_name(Path(made).name)


def _as_json(value: object) -> bytes:
    return json.dumps(value).encode()
