"""Compiles the package for Pyodide, and makes the snapshot with which a page skips its start."""

import ast
import hashlib
import io
import json
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZipFile, ZipInfo

from pentacade.edition.files import write_files
from pentacade.hosts.web.build.cache import cached
from pentacade.hosts.web.build.contents import pack_archive
from pentacade.hosts.web.build.npm import failure_of

Files = dict[str, bytes]

_HERE = Path(__file__).parent
_MAX_WAIT_S = 600
_ENCODINGS = "utf_8_sig utf_16 utf_16_le utf_16_be latin_1 cp1252 cp437 ascii"
_IMPORTED_ON_FIRST_USE = ("copy", "locale", "traceback", "unicodedata")
_STAND_INS = {
    "asyncio/__init__.py": b"ensure_future = get_event_loop = None",
    # A snapshot must hold the same JavaScript objects as the real module does.
    "pyodide/webloop.py": b"from pyodide_js._api import scheduleCallback\n"
    b"def _initialize_event_loop(): pass",
}


class Snapshot(NamedTuple):
    """Python's memory, without its blank pages."""

    data: bytes
    """In zlib's format."""
    layout: dict[str, object]
    """The memory's `size`, and the `spans` of it that the data fill."""


class Prepared(NamedTuple):
    """Python for a page. Without a snapshot, the modules are sources and all count as `later`."""

    snapshot: Snapshot | None
    imported: Files
    """The modules that the snapshot holds, for a page that cannot restore it."""
    later: Files
    """All other modules."""


class _NoSnapshotError(Exception):
    """Node.js is missing, or it failed."""


def prepare_python(
    runtime: Files, code: Files, data: Files, modules: Iterable[str], tell: Callable[[str], None]
) -> Prepared:
    """Bytecode, and a snapshot that has imported `modules`. Without Node.js, the sources.

    It also imports what any of `code` needs of Python's library, which a page fetches last.
    """
    wanted = [
        *sorted({name for source in code.values() for name in _library_imports(source)}),
        *(f"encodings.{name}" for name in _ENCODINGS.split()),
        *_IMPORTED_ON_FIRST_USE,
        *modules,
    ]
    common = {
        **runtime,
        "packing.mjs": (_HERE.parent / "page/js/packing.js").read_bytes(),
        "imports.py": "".join(f"import {name}\n" for name in wanted).encode(),
    }
    try:
        # Data files go along, because a module may read one as it is imported.
        compiled = _run_node("bytecode", "zip", common | {"archive.bin": pack_archive(code | data)})
        imported, later = _part(compiled, "imported/"), _part(compiled, "later/")
        given = {
            "archive.bin": pack_archive(imported | data),
            "library.zip": _zipped(_without_asyncio(_part(compiled, "library/"))),
        }
        layout, memory = _run_node("snapshot", "bin", common | given).split(b"\n", 1)
        return Prepared(Snapshot(memory, json.loads(layout)), imported, later)
    except _NoSnapshotError as error:
        tell(f"The site will start more slowly, with no memory snapshot ({error}).")
        return Prepared(None, {}, code)


def _library_imports(source: bytes) -> Iterator[str]:
    """The modules of Python's library that a module imports at its top."""
    for node in ast.parse(source).body:
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            names = [node.module]
        else:
            continue
        yield from (name for name in names if name.partition(".")[0] in sys.stdlib_module_names)


def _run_node(step: str, suffix: str, inputs: Mapping[str, bytes]) -> bytes:
    """What `STEP.mjs` writes to `STEP.SUFFIX`, given these files. It is cached."""
    script = f"{step}.mjs"
    files = {**inputs, script: (_HERE / script).read_bytes()}

    def run() -> bytes:
        node = shutil.which("node")
        if not node:
            raise _NoSnapshotError("making one needs Node.js 18 or newer")
        with TemporaryDirectory() as name:
            folder = Path(name)
            # Without a package.json of its own, one further up would decide what a .js file is.
            write_files(folder, {**files, "package.json": b"{}"})
            if error := failure_of([node, script], folder, _MAX_WAIT_S):
                raise _NoSnapshotError(f"Node.js failed: {error}")
            return (folder / f"{step}.{suffix}").read_bytes()

    return cached(step, hashlib.sha256(b"".join(files.values())).hexdigest(), run)


def _part(archive: bytes, folder: str) -> Files:
    with ZipFile(io.BytesIO(archive)) as files:
        names = (name for name in files.namelist() if name.startswith(folder))
        return {name.removeprefix(folder): files.read(name) for name in names}


def _without_asyncio(library: Files) -> Files:
    """The library with stand-ins for asyncio, which Pyodide imports. It would add 0.4 MB."""
    compiled = {f"{source}c" for source in _STAND_INS}
    kept = {name: data for name, data in library.items() if name not in compiled}
    return kept | _STAND_INS


def _zipped(files: Files) -> bytes:
    data = io.BytesIO()
    with ZipFile(data, "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content)
    return data.getvalue()
