"""Lists the files that an edition takes along, and writes files out."""

from collections.abc import Collection, Iterator, Mapping
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from pentacade.shell.game import Game
from pentacade.shell.store.level_parts import LEVEL_SUFFIXES
from pentacade.sim.errors import InputError

_MAX_USERS_BYTES = 64 << 20


def pack_folder(pack: Path) -> str:
    """Where a pack lies in a site or a download. Its progress is kept under the last part."""
    return f"packs/{pack.resolve().name}"


def pack_files(game: Game, pack: Path) -> dict[str, bytes]:
    """A pack's maps, pictures and sounds, by their path in a site or a download."""
    game.levels_of(pack=pack)  # which refuses a pack that cannot be played
    names = [str(name) for name in names_in(pack) if name.suffix.lower() in LEVEL_SUFFIXES]
    files = read_users_files(pack, names)
    _check_alone(game, pack, files)
    return {f"{pack_folder(pack)}/{name}": data for name, data in files.items()}


def read_users_files(folder: Path, names: Collection[str]) -> dict[str, bytes]:
    """The bytes of these files of a pack or a maker's game. Raises `InputError` past the limit."""
    try:
        if sum((folder / name).stat().st_size for name in names) > _MAX_USERS_BYTES:
            raise InputError(
                f"{folder} has over {_MAX_USERS_BYTES >> 20} MB of pictures, sounds and data, "
                "which every player would wait for; move out those that the game does not use."
            )
        return {name: (folder / name).read_bytes() for name in names}
    except OSError as error:
        sentence = f"{error.filename} cannot be read ({error.strerror}); check its permissions."
        raise InputError(sentence) from None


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


def _check_alone(game: Game, pack: Path, files: dict[str, bytes]) -> None:
    """Refuses a pack that needs a file from outside its folder, which a site would lack."""
    with TemporaryDirectory() as folder:
        copy = Path(folder).resolve() / "pack"
        write_files(copy, files)
        try:
            game.levels_of(pack=copy)
        except InputError as error:
            reason = str(error).replace(str(copy), str(pack))
            sentence = f"A site or a download holds only the files inside {pack}: {reason}"
            raise InputError(sentence) from None
