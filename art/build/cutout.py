"""A sprite as pixels, trimmed and made safe for a host to filter."""

from dataclasses import dataclass, replace

import numpy as np
from PIL import Image

from art.build.declare import Picture, Sprite
from art.build.render import render
from art.vector.shapes import Point
from pentacade.sim.errors import InputError

BLEED_PX = 3


@dataclass(frozen=True)
class Cutout:
    """A sprite's pixels, with what its entry in the manifest needs."""

    name: str
    image: Image.Image
    origin_px: Point
    density: float
    border_px: int
    smooth: bool
    busy: bool = False
    group: str = ""


def cut_out(sprite: Sprite) -> Cutout:
    if isinstance(sprite, Picture):
        cutout = replace(_rendered(sprite), busy=sprite.busy)
    else:
        cutout = Cutout(
            sprite.name,
            sprite.image.convert("RGBA"),
            sprite.origin_px,
            sprite.density,
            sprite.border_px,
            sprite.smooth,
        )
    cutout = replace(cutout, group=sprite.group)
    if cutout.image.getbbox() is None:
        raise InputError(f"Picture {sprite.name!r} is blank; draw something inside its box.")
    if 2 * cutout.border_px >= min(cutout.image.size):
        raise InputError(
            f"The border of {sprite.name!r} leaves no middle to stretch; "
            "make it less than half the picture's width and height."
        )
    return _trimmed(cutout) if sprite.trim and not cutout.border_px else cutout


def bleed(image: Image.Image) -> Image.Image:
    """Spreads colour into the clear pixels round a shape, or filtering would edge it in black."""
    pixels = np.array(image)
    is_known = pixels[..., 3] > 0
    if is_known.all():
        return image
    colours = pixels[..., :3].astype(np.uint16) * is_known[..., None]
    for _ in range(BLEED_PX):
        neighbours = _sum_of_nine(is_known[..., None].astype(np.uint16))
        is_reached = ~is_known & (neighbours[..., 0] > 0)
        colours[is_reached] = _sum_of_nine(colours)[is_reached] // neighbours[is_reached]
        is_known |= is_reached
    pixels[..., :3] = colours
    return Image.fromarray(pixels)


def extrude(image: Image.Image, margin_px: int) -> Image.Image:
    """Repeats the outermost pixels, so that a tile's edge is never blended with its neighbour."""
    margins = ((margin_px, margin_px), (margin_px, margin_px), (0, 0))
    return Image.fromarray(np.pad(np.asarray(image), margins, mode="edge"))


def _rendered(picture: Picture) -> Cutout:
    box, density = picture.box, picture.density
    image = render(picture.drawing, box, density, picture.name)
    origin_px = (-box.left * image.width / box.width, -box.top * image.height / box.height)
    return Cutout(picture.name, image, origin_px, density, round(picture.border * density), True)


def _trimmed(cutout: Cutout) -> Cutout:
    image = cutout.image
    left, top, right, bottom = image.getbbox() or (0, 0, *image.size)
    if cutout.smooth:  # one clear pixel stays, so that a turned sprite has soft edges
        left, top = max(left - 1, 0), max(top - 1, 0)
        right, bottom = min(right + 1, image.width), min(bottom + 1, image.height)
    x, y = cutout.origin_px
    return replace(
        cutout, image=image.crop((left, top, right, bottom)), origin_px=(x - left, y - top)
    )


def _sum_of_nine(values: np.ndarray) -> np.ndarray:
    padded = np.pad(values, ((1, 1), (1, 1), (0, 0)))
    rows = padded[:-2] + padded[1:-1] + padded[2:]
    total: np.ndarray = rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:]
    return total
