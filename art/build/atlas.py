"""Gathers cutouts into WebP images."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import PIL
from PIL import Image

from art.build.cache import cached
from art.build.cutout import Cutout, bleed, extrude
from art.build.packing import Corner, pack
from pentacade.sim.errors import InputError

ATLAS_LIMIT_PX = 2048
TEXTURE_LIMIT_PX = 4096  # what every phone can hold
STANDS_ALONE_AREA_PX = 640 * 640
MARGIN_PX = 2
HIGH_QUALITY = 96  # any lower, and a backdrop's dark gradients turn to blocks


class Encoding(NamedTuple):
    """How one kind of atlas is named, filtered and compressed."""

    stem: str
    smooth: bool
    lossless: bool
    quality: int = HIGH_QUALITY


PAINTED = Encoding("atlas", smooth=True, lossless=False, quality=90)
BUSY = Encoding("figures", smooth=True, lossless=False, quality=70)
# Stretching a nine-slice would draw the least speck of compression noise out into a streak.
STRETCHED = Encoding("slices", smooth=True, lossless=True)
PIXEL_ART = Encoding("pixels", smooth=False, lossless=True)


@dataclass(frozen=True)
class Atlas:
    """One image file, with the corner of each sprite in it."""

    file: str
    encoding: Encoding
    image: Image.Image
    corners: dict[str, Corner]
    group: str

    def webp(self) -> bytes:
        # `exact` keeps the colour that was bled into clear pixels.
        options = {
            "lossless": self.encoding.lossless,
            "quality": self.encoding.quality,
            "exact": True,
        }

        def encode() -> bytes:
            file = io.BytesIO()
            self.image.save(file, "WEBP", **options)
            return file.getvalue()

        recipe = repr((options, self.image.size, PIL.__version__))
        return cached(encode, recipe, self.image.tobytes())


def atlases(cutouts: Sequence[Cutout]) -> Iterator[Atlas]:
    shared = [cutout for cutout in cutouts if not _stands_alone(cutout)]
    for group in sorted({cutout.group for cutout in shared}):
        for encoding in (PAINTED, BUSY, STRETCHED, PIXEL_ART):
            alike = [each for each in shared if (each.group, _encoding(each)) == (group, encoding)]
            yield from _packed(alike, encoding, group)
    yield from (_alone(cutout) for cutout in cutouts if _stands_alone(cutout))


def _encoding(cutout: Cutout) -> Encoding:
    if not cutout.smooth:
        return PIXEL_ART
    if cutout.border_px:
        return STRETCHED
    return BUSY if cutout.busy else PAINTED


def _stands_alone(cutout: Cutout) -> bool:
    width, height = cutout.image.size
    is_too_long = max(width, height) + 2 * MARGIN_PX > ATLAS_LIMIT_PX
    return is_too_long or width * height >= STANDS_ALONE_AREA_PX


def _alone(cutout: Cutout) -> Atlas:
    if max(cutout.image.size) > TEXTURE_LIMIT_PX:
        raise InputError(
            f"Picture {cutout.name!r} is over {TEXTURE_LIMIT_PX} pixels long; "
            "lower its density or split it."
        )
    file = f"pictures/{cutout.name}.webp"
    encoding = _encoding(cutout)
    if encoding is PAINTED:
        encoding = encoding._replace(quality=HIGH_QUALITY)
    return Atlas(file, encoding, bleed(cutout.image), {cutout.name: (0, 0)}, cutout.group)


def _packed(cutouts: Sequence[Cutout], encoding: Encoding, group: str) -> Iterator[Atlas]:
    stem = f"{group}-{encoding.stem}" if group else encoding.stem
    images = {cutout.name: extrude(bleed(cutout.image), MARGIN_PX) for cutout in cutouts}
    pages = pack({name: image.size for name, image in images.items()}, ATLAS_LIMIT_PX)
    for index, page in enumerate(pages):
        sheet = Image.new("RGBA", page.size)
        for name, corner in page.corners.items():
            sheet.paste(images[name], corner)
        corners = {name: (x + MARGIN_PX, y + MARGIN_PX) for name, (x, y) in page.corners.items()}
        yield Atlas(f"{stem}-{index}.webp", encoding, sheet, corners, group)
