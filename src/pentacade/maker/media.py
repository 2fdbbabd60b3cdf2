"""Loads the pictures, sounds and fonts of a game's folder, with no manifest."""

import math
import os
import struct
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

from pentacade.maker.errors import GameError, unknown
from pentacade.maker.files import GameFiles, density_of, read_listing, short_name
from pentacade.maker.look import Sheet
from pentacade.maker.tile_map import TileMap
from pentacade.shell.assets import Assets, Sprite
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.draw.map_layers import MapPainter
from pentacade.shell.draw.pictures import Picture
from pentacade.shell.draw.text import Font
from pentacade.shell.draw.tiles import TilePainter
from pentacade.shell.host.frame import PlayMusic
from pentacade.shell.host.requests import Load, SpriteSource

_DISC, _DISC_PX = "maker/disc.png", 192
_MAX_EARLY_SOUND_BYTES = 1 << 20
"""The largest sound that is decoded before it is wanted. A larger one is most likely music."""


class Media:
    """One state of a game's folder, as sprites, sounds and fonts that the shell can use."""

    def __init__(self, assets: Assets, files: GameFiles, smooth: bool) -> None:
        self.assets = assets
        self.files = files
        self._smooth = smooth
        self._pictures = {
            file: Picture(assets, [files.folder / file], smooth)
            for file in files.of_kind("picture")
        }
        self._sprites: dict[tuple[str | Sheet, int], Sprite] = {}
        self._painters: dict[tuple[TileMap, str | None], tuple[TilePainter, MapPainter]] = {}
        self._add_shapes()
        for file in files.of_kind("font"):
            with suppress(GameError):  # it is reported where it is used
                self._add_font(file)
        for file in files.of_kind("sound"):
            path = self._path(file)
            assets.bundle.effects[path], assets.bundle.music[path] = [path], PlayMusic(path)
            is_short = files.stamps[file].size_bytes <= _MAX_EARLY_SOUND_BYTES
            if is_short and short_name(file) != "music":
                self.effect(file)

    def sprite(self, picture: str | Sheet, frame: int = 0) -> Sprite | None:
        """A picture, or a frame of a sheet, with its origin in the middle. None while it loads."""
        if (picture, frame) not in self._sprites and (sprite := self._cut(picture, frame)):
            self._sprites[picture, frame] = sprite
        return self._sprites.get((picture, frame))

    def optional_sprite(self, name: str) -> Sprite | None:
        """A picture that a game need not have, such as its icon."""
        files = self.files.matches("picture", name)
        return self.sprite(files[0]) if files and not self._pictures[files[0]].missing else None

    def effect(self, file: str) -> str:
        """The name by which the shell plays a sound file as an effect."""
        self.assets.load_for_game(Load(self._path(file), "sound"))
        return self._path(file)

    def tune(self, file: str | None) -> str | None:
        """The name by which the shell loops a sound file."""
        return file and self._path(file)

    def font(self, name: str) -> str:
        """The name by which the shell knows a built-in font, or one of the folder's."""
        if name in self.assets.bundle.fonts:
            return name
        if not (files := self.files.matches("font", name)):
            raise unknown("font", name, self.assets.bundle.fonts)
        self._add_font(files[0])
        return short_name(files[0])

    def draw_map(
        self, canvas: Canvas, tile_map: TileMap, layer: str | None, view: Rect, time_s: float
    ) -> None:
        """A map's visible layers, or only the one of this name."""
        if (tile_map, layer) not in self._painters:
            self._painters[tile_map, layer] = self._painters_of(tile_map, layer)
        tiles, layers = self._painters[tile_map, layer]
        tiles.animate(time_s)
        layers.draw_backdrop(canvas, view)
        layers.draw(canvas, view, {})

    def _painters_of(self, tile_map: TileMap, layer: str | None) -> tuple[TilePainter, MapPainter]:
        folder, tiled = self.files.folder, tile_map._only(layer)

        def places(image: str) -> list[Path]:
            path = Path(os.path.normpath((folder / tile_map.name).parent / image))
            same_name = self.files.matches("picture", path.name)
            named = [path] if path.is_relative_to(folder) else []  # a site has only the folder
            return [*named, *(folder / file for file in same_name)]

        tiles = TilePainter(self.assets, tiled, tile_map.tile_size, places, lambda *_tile: None)
        scenery = [each for each in tiled.objects if each.gid and not (each.kind or each.name)]
        layers = MapPainter(tiles, tiled, scenery)
        if image := next(iter(tiles.missing_images), None):
            raise GameError(f"{tile_map.name} needs {image}; put it in the game's folder.")
        return tiles, layers

    def forget_changed(self, files: GameFiles, smooth: bool) -> None:
        """Free each sound and picture that is no longer the same, for the next Media to load."""
        changed = {file for file, was in self.files.stamps.items() if files.stamps.get(file) != was}
        for file in changed.intersection(self.files.of_kind("sound")):
            self.assets.unload(self.effect(file))
        stale = (
            each
            for file, each in self._pictures.items()
            if file in changed or smooth != self._smooth
        )
        for path in {each.path for each in stale} & self.assets.loaded.keys():
            self.assets.unload(path)

    def _path(self, file: str) -> str:
        return (self.files.folder / file).as_posix()

    def _cut(self, picture: str | Sheet, frame: int) -> Sprite | None:
        sheet = picture if isinstance(picture, Sheet) else Sheet(picture, 1)
        file = self.files.find("picture", sheet.picture)
        whole, count = self._pictures[file], sheet.columns * sheet.rows
        if whole.missing:
            raise GameError(f"{file} is damaged or too large; save it again as a smaller PNG.")
        if frame not in range(count):
            fix = f"use 0 to {count - 1}" if count > 1 else "make a Sheet of it"
            raise GameError(f"{file} has no frame {frame!r}; {fix}.")
        if not whole.size_px:
            return None
        width_px, height_px = whole.size_px
        if width_px % sheet.columns or height_px % sheet.rows:
            grid, size = f"{sheet.columns} by {sheet.rows}", f"{width_px}×{height_px} pixels"
            raise GameError(f"{file} ({size}) is not {grid} equal frames; correct its Sheet.")
        width, height = width_px // sheet.columns, height_px // sheet.rows
        row, column = divmod(int(frame), sheet.columns)
        rect = column * width, row * height, width, height
        return whole.cut(rect, (width / 2, height / 2), density_of(file))

    def _add_font(self, file: str) -> None:
        if listing := read_listing(self.files.folder):
            if not (measures := listing["fonts"].get(file)):
                raise GameError(listing["error"])
        else:
            from pentacade.maker.fonts import measure  # a browser has no Pillow

            measures = measure(self.files.folder / file)
        self.assets.bundle.fonts[short_name(file)] = Font(self._path(file), *measures)
        self.assets.load_for_game(Load(self._path(file), "font"))

    def _add_shapes(self) -> None:
        """A white disc, its quarters and a square, each one unit wide, to tint and to stretch."""
        self.assets.load_for_game(Load(_DISC, "image", True, _disc_png()))
        half = _DISC_PX // 2

        def part(left: int, top: int, side: int) -> SpriteSource:
            return SpriteSource(_DISC, left, top, side, side, side / 2, side / 2, side, True)

        quarters = [part(left, top, half) for top in (0, half) for left in (0, half)]
        self.disc, self.square, *self.corners = self.assets.define(
            part(0, 0, _DISC_PX), part(half - 8, half - 8, 16), *quarters
        )


@cache
def _disc_png() -> bytes:
    """A white disc as a PNG, written here since a browser's Python has no library for it."""
    radius = _DISC_PX / 2
    offsets = [place + 0.5 - radius for place in range(_DISC_PX)]
    rows = bytearray()
    for y in offsets:
        rows.append(0)  # no filter
        for x in offsets:
            cover = min(max(radius + 0.5 - math.hypot(x, y), 0), 1)
            rows += bytes((255, 255, 255, round(255 * cover)))
    header = struct.pack(">IIBBBBB", _DISC_PX, _DISC_PX, 8, 6, 0, 0, 0)
    chunks = b"IHDR" + header, b"IDAT" + zlib.compress(rows), b"IEND"
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each))
        for each in chunks
    )
