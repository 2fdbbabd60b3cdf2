"""Which files are Tiled's, and which are pictures and sounds."""

from pathlib import PurePosixPath

from pentacade.sim.errors import InputError
from pentacade.tiled.document import parse, role_of
from pentacade.tiled.limits import Quota

MAP_SUFFIXES = (".json", ".tmj", ".tmx")
TILED_SUFFIXES = (*MAP_SUFFIXES, ".tsj", ".tsx", ".tj", ".tx", ".xml")
PICTURE_SUFFIXES = (".png", ".webp", ".jpg", ".jpeg", ".gif", ".bmp")
SOUND_SUFFIXES = (".wav", ".mp3", ".ogg")


def suffix_of(name: str) -> str:
    return PurePosixPath(name).suffix.lower()


def is_map(name: str, content: bytes) -> bool:
    """Whether a file is a map.

    A damaged file counts as one, so that opening it tells the user what is wrong.
    """
    if suffix_of(name) not in MAP_SUFFIXES:
        return False
    try:
        return role_of(parse(name, content, Quota())) == "map"
    except InputError:
        return True
