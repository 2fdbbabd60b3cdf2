"""Pictures that are not in an atlas: a map's tileset, or a sheet from a user's folder."""

import zlib
from collections.abc import Iterable
from pathlib import Path

from pentacade.shell.assets import PACKAGE_FOLDER, Assets, Sprite
from pentacade.shell.host.events import MAX_FILE_BYTES
from pentacade.shell.host.requests import Load, SpriteSource
from pentacade.tiled.kinds import PICTURE_SUFFIXES


class Picture:
    """An image loaded from the first of some files that exists, to cut sprites from.

    It loads while the screens change.
    """

    def __init__(self, assets: Assets, candidates: Iterable[Path], smooth: bool = True) -> None:
        self._assets = assets
        paths = [path for path in candidates if path.suffix.lower() in PICTURE_SUFFIXES]
        assets.sought_pictures.update(paths)
        load = next(filter(None, (_load_of(path, smooth) for path in paths)), None)
        self._path = load.path if load else ""
        if load:
            assets.load_for_game(load)

    @property
    def size_px(self) -> tuple[int, int] | None:
        """Its width and height, or None while it loads or if it is missing."""
        answer = self._assets.loaded.get(self._path)
        return (answer.width_px, answer.height_px) if answer and not answer.error else None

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
        source = SpriteSource(self._path, *rect_px, *origin_px, density, unpadded=True)
        return self._assets.define(source)[0]


def _load_of(path: Path, smooth: bool) -> Load | None:
    try:
        path = path.resolve()
        if path.is_relative_to(PACKAGE_FOLDER):  # in a browser only the host can reach these
            return Load(path.relative_to(PACKAGE_FOLDER).as_posix(), "image", smooth)
        if not path.is_file() or path.stat().st_size > MAX_FILE_BYTES:
            return None
        data = path.read_bytes()
    except (OSError, ValueError):
        return None
    # Named by its content, so that a picture saved again is loaded again.
    return Load(f"user/{zlib.crc32(data):08x}/{path.name}", "image", smooth, data)
