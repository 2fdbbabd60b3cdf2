"""Finds the Pyodide that a site runs on: from npm, from a folder, or at an address."""

from collections.abc import Callable
from pathlib import Path

from pentacade.hosts.web.build.npm import NoNpmError, Package
from pentacade.sim.errors import InputError

# Before moving to 314, which is 1.5 MB larger: it cannot restore a snapshot whose heap has grown.
PYODIDE = Package(
    "pyodide",
    "0.29.5",
    "sha512-TkYrUv9m8QmfImADKRmpwZulL48E0uUaBSO+dvRQKyAJc0qh9gu7jn8btyHPh3NZm1r2IH2YrJhIr7Q2B9urAw==",
)
CDN = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE.version}/full/"

FILE_BYTES = {
    "pyodide.js": 18_597,  # not the .mjs, which many servers do not know for a script
    "pyodide.asm.js": 1_074_322,
    "pyodide.asm.wasm": 8_647_684,
    "pyodide-lock.json": 122_027,
    "python_stdlib.zip": 2_424_003,
}
"""The files of Pyodide that a site needs, with their sizes for the loading bar."""

Runtime = dict[str, bytes] | str
"""Pyodide's files, or the address of a folder that has them."""


def find_runtime(given: str | None, tell: Callable[[str], None]) -> Runtime:
    if given is None:
        try:
            return PYODIDE.files(FILE_BYTES)
        except NoNpmError:
            tell(
                f"npm was not found, so the site loads Pyodide from {CDN} and starts more slowly; "
                "install Node.js for a site that stands alone."
            )
            return CDN
    if given.lower().startswith(("http://", "https://")):
        return given.rstrip("/") + "/"
    return _read_folder(Path(given))


def _read_folder(folder: Path) -> dict[str, bytes]:
    try:
        return {name: (folder / name).read_bytes() for name in FILE_BYTES}
    except OSError as error:
        raise InputError(
            f"{error.filename} cannot be read ({error.strerror}); give --runtime the folder or "
            f"the address of Pyodide {PYODIDE.version}."
        ) from None
