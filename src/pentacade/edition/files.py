"""Lists the files that an edition takes along, and writes files out."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from pentacade.shell.game import Game
from pentacade.shell.store.level_parts import LEVEL_SUFFIXES
from pentacade.sim.errors import InputError

_MAX_PACK_BYTES = 64 << 20


def pack_files(game: Game, pack: Path) -> dict[str, bytes]:
    """A pack's maps and pictures. Whatever else is in its folder is not published."""
    game.levels_of(pack=pack)
    names = [name for name in names_in(pack) if name.suffix.lower() in LEVEL_SUFFIXES]
    try:
        if sum((pack / name).stat().st_size for name in names) > _MAX_PACK_BYTES:
            raise InputError(
                f"{pack} has over {_MAX_PACK_BYTES >> 20} MB of maps and pictures, which every "
                "player would wait for; move out those that its levels do not use."
            )
        files = {str(name): (pack / name).read_bytes() for name in names}
    except OSError as error:
        sentence = f"{error.filename} cannot be read ({error.strerror}); check its permissions."
        raise InputError(sentence) from None
    _check_alone(game, pack, files)
    return files


def names_in(folder: Path) -> Iterator[PurePosixPath]:
    """The path from a folder to each file under it, hidden ones aside."""
    for path in sorted(folder.rglob("*")):
        name = PurePosixPath(path.relative_to(folder).as_posix())
        if path.is_file() and not any(part.startswith(".") for part in name.parts):
            yield name


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns a failure to write at a path into a sentence."""
    try:
        yield
    except OSError as error:
        sentence = f"{path} cannot be written ({error.strerror}); choose another path."
        raise InputError(sentence) from None


def _check_alone(game: Game, pack: Path, files: dict[str, bytes]) -> None:
    """A pack that works here may lean on a file outside its folder, which a site would lack."""
    with TemporaryDirectory() as folder:
        copy = Path(folder).resolve() / "pack"
        write_files(copy, files)
        try:
            game.levels_of(pack=copy)
        except InputError as error:
            reason = str(error).replace(str(copy), str(pack))
            sentence = f"A site or a download holds only the files inside {pack}: {reason}"
            raise InputError(sentence) from None
