"""The files of a maker's game, as a site or a download takes them along."""

from pentacade.edition.files import read_users_files
from pentacade.maker.files import GameFiles
from pentacade.maker.imports import missing_imports
from pentacade.sim.errors import InputError

FOLDER = "game"
"""Where they lie, beside the package."""


def contents_of(files: GameFiles) -> dict[str, bytes]:
    """Each file's bytes, by its path in the game's folder."""
    return read_users_files(files.folder, files.stamps)


def check_imports(files: GameFiles, python: str) -> None:
    """Raises InputError, with a line for each import that `python` would lack."""
    if sentences := list(missing_imports(files, python)):
        raise InputError("\n".join(sentences))
