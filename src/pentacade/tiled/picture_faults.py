"""Says which of a map's pictures cannot be drawn, and why, without decoding any."""

from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path

from pentacade.tiled.finding import first_file
from pentacade.tiled.kinds import PICTURE_SUFFIXES, suffix_of
from pentacade.tiled.limits import FILE_BYTES, MEGABYTE
from pentacade.tiled.model import TiledMap
from pentacade.tiled.node import quoted, shown_path
from pentacade.tiled.picture_size import (
    MAX_PIXELS,
    MAX_PIXELS_A_MAP,
    MAX_SIDE_PX,
    Size,
    is_too_large,
    size_of_file,
)

_MAX_NAMED = 5


def picture_faults(
    tiled: TiledMap, places: Callable[[str], Sequence[Path]], supplied: Collection[str] = ()
) -> Iterator[str]:
    """A warning for each unusable picture, and one for all that are missing and not `supplied`."""
    missing = []
    for image, needed_px in _needed_sizes(tiled).items():
        if image in supplied:
            continue
        if not (found := first_file(places(image))):
            missing.append(shown_path(image))
        elif fault := fault_of(found, needed_px):
            yield f"The picture {shown_path(image)} {fault}."
    for path in past_the_limit(tiled, places):
        yield (
            f"The picture {quoted(path.name)} is not loaded, since the map's pictures have over "
            f"{MAX_PIXELS_A_MAP:,} pixels in all; scale some down."
        )
    if len(missing) == 1:
        yield (
            f"The picture {missing[0]} is missing, so it is drawn as plain shapes; put it there, "
            "or in a sprites folder beside the map's folder."
        )
    elif missing:
        more = f" and {len(missing) - _MAX_NAMED:,} more" if len(missing) > _MAX_NAMED else ""
        yield (
            f"The pictures {', '.join(missing[:_MAX_NAMED])}{more} are missing, so they are drawn "
            "as plain shapes; put them there, or in a sprites folder beside the map's folder."
        )


def past_the_limit(tiled: TiledMap, places: Callable[[str], Sequence[Path]]) -> Iterator[Path]:
    """The pictures that are not to be loaded, since the map's others have all its pixels."""
    pixels = 0
    for found in filter(None, (first_file(places(image)) for image in _needed_sizes(tiled))):
        if (size := size_of_file(found)) and not is_too_large(size):
            pixels += size[0] * size[1]
            if pixels > MAX_PIXELS_A_MAP:
                yield found


def fault_of(path: Path, needed_px: Size = (0, 0)) -> str:
    """What is wrong with a picture's file and the fix, to follow its name; else an empty string."""
    size = size_of_file(path)
    if not size or suffix_of(path.name) not in PICTURE_SUFFIXES:
        return "is not a PNG, WebP, JPEG, GIF or BMP file that can be read; save it again as PNG"
    if is_too_large(size):
        return (
            f"is {size[0]:,} x {size[1]:,} pixels, so it is not loaded; scale it down to "
            f"{MAX_SIDE_PX:,} a side and {MAX_PIXELS:,} in all"
        )
    if path.stat().st_size > FILE_BYTES:
        return f"is over {FILE_BYTES // MEGABYTE} MB, so it is not loaded; save it smaller"
    if size[0] < needed_px[0] or size[1] < needed_px[1]:
        return (
            f"is {size[0]} x {size[1]} pixels, smaller than its tileset says, so some tiles are "
            "plain shapes; put the right picture there, or save the tileset again in Tiled"
        )
    return ""


def _needed_sizes(tiled: TiledMap) -> dict[str, Size]:
    """For each picture, how large it must be to hold the map's tiles."""
    needed = {layer.image: (0, 0) for layer in tiled.image_layers if layer.visible}
    for tile in tiled.tiles.values():
        if tile.image:
            left, top, width, height = tile.rect_px
            right, bottom = needed.get(tile.image, (0, 0))
            needed[tile.image] = max(right, left + width), max(bottom, top + height)
    return needed
