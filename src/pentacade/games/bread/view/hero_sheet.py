"""Cuts the hero's frames out of `player.png`, or out of a picture that a pack names."""

from pentacade.games.bread.folders import ASSETS
from pentacade.games.bread.home import HERO_SHEET, Home
from pentacade.games.bread.view.look import TILE_SIZE
from pentacade.shell.assets import Assets, Sprite
from pentacade.shell.draw.pictures import Picture
from pentacade.tiled.finding import first_file
from pentacade.tiled.picture_size import size_of_file

_FRAME_WIDTH_PX, _FRAME_HEIGHT_PX = 128, 256
_FULL_SHEET_PX = (1280, 512)
_PIXEL_ART_PX = 64
_OWN_HEIGHT = 1.6 * TILE_SIZE
"""Of a frame of any shape, which is taken to have little room over the head."""


class HeroSheet:
    """The maker's picture of the hero if there is a usable one, or else ours."""

    def __init__(self, assets: Assets, home: Home, is_foreign: bool = False) -> None:
        """Another game's `player.png` is used only if it is laid out like ours."""
        places = home.hero_places()
        found = first_file(places)
        width_px, height_px = (found and size_of_file(found)) or (0, 0)
        is_like_ours = not (width_px % _FRAME_WIDTH_PX or height_px % _FRAME_HEIGHT_PX)
        if is_foreign and not (is_like_ours or home.pack.hero):
            places = []
        self._theirs = Picture(assets, places, smooth=height_px > _PIXEL_ART_PX)
        self._ours = Picture(assets, [ASSETS / "sprites" / HERO_SHEET])
        self._count = home.pack.hero_frames
        self._sprites: dict[int, Sprite | None] = {}

    @property
    def is_theirs(self) -> bool:
        return bool(self._theirs.size_px)

    @property
    def has_every_pose(self) -> bool:
        return self._picture.size_px == _FULL_SHEET_PX and not (self.is_theirs and self._count)

    def sprite(self, number: int) -> Sprite | None:
        """A frame with its origin at the feet, or the first if there are not that many."""
        if number not in self._sprites and self._picture.size_px and self._picture.has_settled:
            self._sprites[number] = self.cut(number) or self.cut(0)
        return self._sprites.get(number)

    def cut(self, number: int) -> Sprite | None:
        """Unless the pack says how many there are, a frame is one tile wide and two high."""
        sheet_width, sheet_height = self._picture.size_px or (1, 1)
        if self.is_theirs and self._count:
            width, height, shown = max(sheet_width // self._count, 1), sheet_height, _OWN_HEIGHT
        else:
            height, shown = min(sheet_height, _FRAME_HEIGHT_PX), 2 * TILE_SIZE
            width = min(sheet_width, max(height // 2, 1))
        row, column = divmod(number, sheet_width // width)
        rect_px = column * width, row * height, width, height
        return self._picture.cut(rect_px, (width / 2, height), height / shown)

    @property
    def _picture(self) -> Picture:
        return self._theirs if self.is_theirs else self._ours
