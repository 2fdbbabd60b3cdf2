"""Packs pictures into a small, steady GIF."""

import io
import math
from collections.abc import Callable, Sequence

from PIL import Image, ImageChops

_UNCHANGED = 255
"""The palette's transparent entry."""
_PALETTE_PICTURES = 12
_COLOURS_BY_AREA = 150
_UNNOTICED = 4
"""The largest change in a channel for which a pixel is left as it is."""


def encode_gif(
    pictures: Sequence[Image.Image], duration_ms: int, progress: Callable[[int, int], None]
) -> bytes:
    """The pictures as a looping GIF.

    It has one palette and no dithering, so nothing shimmers and a frame holds only what changed.
    """
    palette = _palette_of(pictures)
    frames: list[Image.Image] = []
    shown = pictures[0].copy()
    for picture in pictures:
        frame = picture.quantize(palette=palette, dither=Image.Dither.NONE)
        if frames:
            changed = _changes(shown, picture)
            shown.paste(picture, mask=changed)
            frame.paste(_UNCHANGED, mask=ImageChops.invert(changed))
        frames.append(frame)
        progress(len(frames), len(pictures))
    colours = bytes(palette.getpalette() or ()).ljust(3 * 256, b"\0")
    for frame in frames:
        frame.putpalette(colours)
    file = io.BytesIO()
    frames[0].save(
        file,
        "GIF",
        save_all=True,
        append_images=frames[1:],
        duration=duration_ms,
        loop=0,
        transparency=_UNCHANGED,
        disposal=1,
        optimize=False,
    )
    return file.getvalue()


def _palette_of(pictures: Sequence[Image.Image]) -> Image.Image:
    stride = math.ceil(len(pictures) / _PALETTE_PICTURES)
    samples = pictures[::stride]
    width, height = samples[0].size
    sheet = Image.new("RGB", (width, height * len(samples)))
    for number, sample in enumerate(samples):
        sheet.paste(sample, (0, height * number))
    # Median cut alone spends the palette on backdrops, and loses the small bright things.
    by_area = sheet.quantize(_COLOURS_BY_AREA, Image.Quantize.MEDIANCUT).getpalette() or []
    by_hue = (
        sheet.quantize(_UNCHANGED - _COLOURS_BY_AREA, Image.Quantize.MAXCOVERAGE).getpalette() or []
    )
    palette = Image.new("P", (1, 1))
    palette.putpalette([*by_area, *by_hue][: 3 * _UNCHANGED])
    return palette


def _changes(before: Image.Image, after: Image.Image) -> Image.Image:
    """A mask of the pixels that differ noticeably."""
    red, green, blue = ImageChops.difference(before, after).split()
    largest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    return largest.point(lambda change: 255 if change > _UNNOTICED else 0)
