"""Draws the part of a Tiled map that is in view, with the map's own pictures."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path, PurePosixPath

from pentacade.shell.assets import Assets, Sprite
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.draw.pictures import Picture
from pentacade.tiled.model import GID_MASK, Tile, TiledMap, TileLayer

_FLIP_SHIFT = 29
_PIXEL_ART_PX = 32

PlainShape = Callable[[Canvas, Tile, Rect], None]
"""Draws a tile whose picture is missing."""


class TilePainter:
    """Draws one Tiled map's tiles, cutting each from its tileset when it is first seen."""

    def __init__(
        self,
        assets: Assets,
        tiled_map: TiledMap,
        tile_size: float,
        folders: Sequence[Path],
        plain_shape: PlainShape,
    ) -> None:
        """`folders` starts with the map's own. A picture that has moved is sought in each."""
        self._map = tiled_map
        self._size = tile_size
        self._plain_shape = plain_shape
        self._cut: dict[int, tuple[Sprite, Rect]] = {}
        smooth = min(tiled_map.tile_size_px) > _PIXEL_ART_PX
        self._pictures = {
            image: Picture(assets, _candidates(image, folders), smooth)
            for image in dict.fromkeys(tile.image for tile in tiled_map.tiles.values())
        }
        largest_px = max((max(tile.rect_px[2:]) for tile in tiled_map.tiles.values()), default=0)
        self._overhang = max(largest_px - 1, 0) // min(tiled_map.tile_size_px)

    @property
    def missing_images(self) -> list[str]:
        return [image for image, picture in self._pictures.items() if picture.missing]

    def draw(self, canvas: Canvas, view: Rect, swaps: Mapping[int, int]) -> None:
        """Every visible layer. `swaps` gives the gid to draw in place of another, 0 for none."""
        for layer in self._map.layers:
            if layer.visible:
                self.draw_layer(canvas, layer, view, swaps)

    def draw_layer(
        self, canvas: Canvas, layer: TileLayer, view: Rect, swaps: Mapping[int, int]
    ) -> None:
        size, width = self._size, self._map.columns
        shift_x, shift_y = self._in_units(*layer.offset_px)
        view = view.moved(-shift_x, -shift_y)
        # A tile larger than its cell reaches up and to the right.
        first = max(int(view.left // size) - self._overhang, 0)
        last = max(min(int(view.right // size) + 1, width), 0)
        bottom = min(int(view.bottom // size) + 1 + self._overhang, self._map.rows)
        for row in range(max(int(view.top // size), 0), bottom):
            top, start = row * size + shift_y, row * width
            for column, cell in enumerate(layer.cells[start + first : start + last], first):
                if cell and (gid := swaps.get(cell & GID_MASK, cell & GID_MASK)):
                    left = column * size + shift_x
                    self.draw_tile(canvas, gid, left, top, cell >> _FLIP_SHIFT, layer.opacity)

    def draw_tile(
        self, canvas: Canvas, gid: int, left: float, top: float, flips: int = 0, alpha: float = 1
    ) -> None:
        if cut := self._cut.get(gid) or self._cut_out(gid):
            sprite, (x, y, width, height) = cut
            canvas.box(sprite, (left + x, top + y, width, height), flips=flips, alpha=alpha)
        else:
            self._plain_shape(canvas, self._map.tiles[gid], Rect(left, top, self._size, self._size))

    def _cut_out(self, gid: int) -> tuple[Sprite, Rect] | None:
        tile = self._map.tiles[gid]
        if sprite := self._pictures[tile.image].cut(tile.rect_px):
            width, height = self._in_units(*tile.rect_px[2:])
            x, y = self._in_units(*tile.offset_px)
            self._cut[gid] = sprite, Rect(x, y + self._size - height, width, height)
        return self._cut.get(gid)

    def _in_units(self, x_px: float, y_px: float) -> tuple[float, float]:
        width_px, height_px = self._map.tile_size_px
        return x_px * self._size / width_px, y_px * self._size / height_px


def _candidates(image: str, folders: Sequence[Path]) -> list[Path]:
    if not image:
        return []
    return [folders[0] / image, *(folder / PurePosixPath(image).name for folder in folders)]
