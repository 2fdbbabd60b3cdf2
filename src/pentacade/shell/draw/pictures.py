"""Pictures that are not in an atlas: a map's tileset, or a sheet from a user's folder."""

from collections.abc import Iterable
from pathlib import Path

from pentacade.shell.assets import PACKAGE_FOLDER, Assets, Sprite, user_file
from pentacade.shell.host.requests import Load, SpriteSource
from pentacade.tiled.finding import first_file
from pentacade.tiled.kinds import PICTURE_SUFFIXES
from pentacade.tiled.picture_size import is_too_large, size_of


class Picture:
    """An image loaded from the first of some files that exists, to cut sprites from.

    It loads while the screens change.
    """

    def __init__(
        self,
        assets: Assets,
        candidates: Iterable[Path],
        smooth: bool = True,
        colour_key: int | None = None,
    ) -> None:
        self._assets = assets
        load = None
        for path in (each for each in candidates if each.suffix.lower() in PICTURE_SUFFIXES):
            assets.sought_pictures.add(path)
            if load := _load_of(path, smooth, colour_key):
                break
        self._path = load.path if load else ""
        self._stated_size_px = size_of(load.data) if load and load.data else None
        if load:
            assets.load_for_game(load)

    @property
    def path(self) -> str:
        """The name under which it is loaded, or an empty string if it is missing."""
        return self._path

    @property
    def size_px(self) -> tuple[int, int] | None:
        """Its width and height, or None if it is missing. One of ours has none until it loads."""
        if answer := self._assets.loaded.get(self._path):
            return None if answer.error else (answer.width_px, answer.height_px)
        return self._stated_size_px

    @property
    def has_settled(self) -> bool:
        """Whether it has loaded, or has failed to."""
        return not self._path or self._path in self._assets.loaded

    @property
    def missing(self) -> bool:
        answer = self._assets.loaded.get(self._path)
        return not self._path or bool(answer and answer.error)

    def cut(
        self,
        rect_px: tuple[int, int, int, int],
        origin_px: tuple[float, float] = (0, 0),
        density: float = 1.0,
    ) -> Sprite | None:
        """A part of the picture as a sprite, or None if the picture has no such part."""
        left, top, width, height = rect_px
        whole_width, whole_height = self.size_px or (0, 0)
        if not (
            0 <= left < left + width <= whole_width and 0 <= top < top + height <= whole_height
        ):
            return None
        is_part = (width, height) != self.size_px
        source = SpriteSource(self._path, *rect_px, *origin_px, density, unpadded=is_part)
        return self._assets.define(source)[0]

    def whole(self) -> Sprite | None:
        return self.cut((0, 0, *self.size_px)) if self.size_px else None

    def fitted(
        self, room: tuple[float, float], rect_px: tuple[int, int, int, int] | None = None
    ) -> Sprite | None:
        """The picture or a part of it, as large as fits in this room, with its origin mid-way."""
        rect_px = rect_px or (0, 0, *(self.size_px or (0, 0)))
        width, height = rect_px[2:]
        return self.cut(rect_px, (width / 2, height / 2), max(width / room[0], height / room[1]))


def _load_of(path: Path, smooth: bool, colour_key: int | None) -> Load | None:
    try:
        path = path.resolve()
    except (OSError, ValueError, RuntimeError):
        return None
    if path.is_relative_to(PACKAGE_FOLDER):  # in a browser only the host can reach these
        return Load(path.relative_to(PACKAGE_FOLDER).as_posix(), "image", smooth)
    if not (found := first_file([path])) or not (file := user_file(found)):
        return None
    name, data = file
    if not (size := size_of(data)) or is_too_large(size):
        return None
    if colour_key is not None:
        name = name.replace("/", f"/{colour_key:06x}/", 1)
    return Load(name, "image", smooth, data, colour_key)
