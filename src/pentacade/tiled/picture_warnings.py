"""Says which of a map's pictures cannot be drawn, and why, without decoding any."""

from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path

from pentacade.sim.words import _, with_thousands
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


def picture_warnings(
    tiled: TiledMap, places: Callable[[str], Sequence[Path]], supplied: Collection[str] = ()
) -> Iterator[str]:
    """A warning for each unusable picture, and one for all that are missing and not `supplied`."""
    missing = []
    for image, needed_px in _needed_sizes(tiled).items():
        if image in supplied:
            continue
        if not (found := first_file(places(image))):
            missing.append(shown_path(image))
        elif error := picture_error(found, needed_px):
            yield _("The picture {image} {fault}.").format(image=shown_path(image), fault=error)
    for path in past_the_limit(tiled, places):
        yield (
            _(
                "The picture {name} is not loaded, since the map's pictures have over "
                "{count} pixels in all; scale some down."
            ).format(name=quoted(path.name), count=with_thousands(MAX_PIXELS_A_MAP))
        )
    if len(missing) == 1:
        yield (
            _(
                "The picture {missing} is missing, so it is drawn as plain shapes; put it "
                "there, or in a sprites folder beside the map's folder."
            ).format(missing=missing[0])
        )
    elif missing:
        more = (
            _(" and {count} more").format(count=with_thousands(len(missing) - _MAX_NAMED))
            if len(missing) > _MAX_NAMED
            else ""
        )
        yield (
            _(
                "The pictures {names}{more} are missing, so they are drawn as plain "
                "shapes; put them there, or in a sprites folder beside the map's folder."
            ).format(names=", ".join(missing[:_MAX_NAMED]), more=more)
        )


def past_the_limit(tiled: TiledMap, places: Callable[[str], Sequence[Path]]) -> Iterator[Path]:
    """The pictures that are not to be loaded, since the map's others have all its pixels."""
    pixels = 0
    for found in filter(None, (first_file(places(image)) for image in _needed_sizes(tiled))):
        if (size := size_of_file(found)) and not is_too_large(size):
            pixels += size[0] * size[1]
            if pixels > MAX_PIXELS_A_MAP:
                yield found


def picture_error(path: Path, needed_px: Size = (0, 0)) -> str:
    """What is wrong with a picture's file and the fix, to follow its name; else an empty string."""
    size = size_of_file(path)
    if not size or suffix_of(path.name) not in PICTURE_SUFFIXES:
        return _("is not a PNG, WebP, JPEG, GIF or BMP file that can be read; save it again as PNG")
    if is_too_large(size):
        return _(
            "is {width} x {height} pixels, so it is not loaded; scale it down to "
            "{side} a side and {count} in all"
        ).format(
            width=with_thousands(size[0]),
            height=with_thousands(size[1]),
            side=with_thousands(MAX_SIDE_PX),
            count=with_thousands(MAX_PIXELS),
        )
    if path.stat().st_size > FILE_BYTES:
        return _("is over {size} MB, so it is not loaded; save it smaller").format(
            size=FILE_BYTES // MEGABYTE
        )
    if size[0] < needed_px[0] or size[1] < needed_px[1]:
        return _(
            "is {width} x {height} pixels, smaller than its tileset says, so some tiles "
            "are plain shapes; put the right picture there, or save the tileset again in "
            "Tiled"
        ).format(width=size[0], height=size[1])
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
