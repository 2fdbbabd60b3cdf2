"""What the `pictures()` of a bundle's `pictures.py` or `card.py` may yield."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass, replace

from PIL import Image

from art.vector.paint import Svg
from art.vector.shapes import Box, Point

SHARP_AT_1440P = 1.6


@dataclass(frozen=True)
class Picture:
    """A vector sprite, drawn in stage units. Its origin is (0, 0); `box` is all that is kept."""

    name: str
    drawing: Svg
    box: Box
    _: KW_ONLY
    density: float = SHARP_AT_1440P  # image pixels per stage unit
    border: float = 0  # of a nine-slice, in stage units
    trim: bool = True  # False keeps clear margins, for a picture that is stretched or tiled
    busy: bool = False  # bold lines and no dark gradients, so it bears harder compression
    group: str = ""  # a group has files of its own, which are loaded when it is first drawn


@dataclass(frozen=True)
class Pixels:
    """A sprite made with Pillow: pixel art, unless `smooth`."""

    name: str
    image: Image.Image
    origin_px: Point
    _: KW_ONLY
    density: float
    border_px: int = 0
    trim: bool = True
    smooth: bool = False
    group: str = ""


@dataclass(frozen=True)
class GridSheet:
    """A plain PNG of equal cells, numbered in rows from 0, for Tiled and other programs to read.

    Each cell shows `box` of its drawing, at `density` pixels a unit. Missing cells stay clear.
    """

    path: str
    cells: Mapping[int, Svg]
    box: Box
    _: KW_ONLY
    columns: int = 1
    density: float = 1


@dataclass(frozen=True)
class TextFile:
    """Generated text, such as a tileset, at a path within the assets."""

    path: str
    text: str


Sprite = Picture | Pixels
Declaration = Sprite | GridSheet | TextFile


def grouped(group: str, sprites: Iterable[Sprite]) -> Iterator[Sprite]:
    """The sprites, all in one group, such as the scenery of one world."""
    return (replace(sprite, group=group) for sprite in sprites)
