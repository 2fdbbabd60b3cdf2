"""The files of a maker's game, as a site or a download takes them along."""

from pentacade.maker.files import GameFiles
from pentacade.maker.imports import missing_imports
from pentacade.sim.errors import InputError

FOLDER = "game"
"""Where they lie, beside the package."""
_MAX_BYTES = 64 << 20


def contents_of(files: GameFiles) -> dict[str, bytes]:
    """Each file's bytes, by its path in the game's folder."""
    if sum(stamp.size_bytes for stamp in files.stamps.values()) > _MAX_BYTES:
        raise InputError(
            f"{files.folder} has over {_MAX_BYTES >> 20} MB of pictures, sounds and data, which "
            "every player would wait for; move out those that the game does not use."
        )
    try:
        return {name: (files.folder / name).read_bytes() for name in files.stamps}
    except OSError as error:
        sentence = f"{error.filename} cannot be read ({error.strerror}); check its permissions."
        raise InputError(sentence) from None


def check_imports(files: GameFiles, python: str) -> None:
    """Raises InputError, with a line for each import that `python` would lack."""
    if sentences := list(missing_imports(files, python)):
        raise InputError("\n".join(sentences))
