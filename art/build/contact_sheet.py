"""Lays a bundle's pictures out in one labelled image, to be judged by eye."""

import fnmatch
import io
from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from PIL import Image, ImageDraw, ImageFont

from art.build.cutout import Cutout, cut_out
from art.build.declare import SHARP_AT_1440P, Declaration, GridSheet, Sprite
from art.build.pictures import grid_image
from art.build.static_font import static_font
from art.vector.typeface import Typeface
from pentacade.sim.errors import InputError

WIDTH_PX = 1800
GAP_PX = 12
LABEL_PX = 14
LONGEST_PX = 1300
GROUND = "#2b2640"
CELL_GROUND = "#4b4a68"
LABEL_COLOUR = "#e0d8f8"
ORIGIN_COLOUR = "#ff40c0"


def contact_sheet(declarations: Sequence[Declaration], pattern: str = "*") -> Image.Image:
    """Pictures at their size on a 1440p screen. Marks on two edges line up with the origin."""
    font = ImageFont.truetype(io.BytesIO(static_font(Typeface("Fredoka", 500))), LABEL_PX)
    cells = [_cell(cutout, font) for cutout in _matching(declarations, pattern)]
    if not cells:
        raise InputError(f"No picture matches {pattern!r}; try a pattern like 'ui/*'.")
    corners = []
    x = y = bottom = GAP_PX
    for cell in cells:
        if x + cell.width > WIDTH_PX:
            x, y = GAP_PX, bottom
        corners.append((x, y))
        x, bottom = x + cell.width + GAP_PX, max(bottom, y + cell.height + GAP_PX)
    sheet = Image.new("RGB", (WIDTH_PX, bottom), GROUND)
    for cell, corner in zip(cells, corners, strict=True):
        sheet.paste(cell, corner)
    return sheet


def stretched(image: Image.Image, border_px: int, size: tuple[int, int]) -> Image.Image:
    """A nine-slice at another size."""

    def spans(length: int) -> list[tuple[int, int]]:
        return list(pairwise((0, border_px, length - border_px, length)))

    result = Image.new("RGBA", size)
    sources = product(spans(image.width), spans(image.height))
    targets = product(*map(spans, size))
    for (across, down), ((left, right), (top, bottom)) in zip(sources, targets, strict=True):
        piece = image.crop((across[0], down[0], across[1], down[1]))
        result.paste(piece.resize((right - left, bottom - top)), (left, top))
    return result


def _matching(declarations: Sequence[Declaration], pattern: str) -> Iterator[Cutout]:
    for each in declarations:
        if isinstance(each, Sprite) and fnmatch.fnmatchcase(each.name, pattern):
            yield cut_out(each)
        elif isinstance(each, GridSheet) and fnmatch.fnmatchcase(each.path, pattern):
            yield Cutout(each.path, grid_image(each), (0, 0), SHARP_AT_1440P, 0, smooth=True)


def _cell(cutout: Cutout, font: ImageFont.FreeTypeFont) -> Image.Image:
    image, label = cutout.image, cutout.name
    if cutout.border_px:
        size = (image.width * 2, image.height)
        image, label = stretched(image, cutout.border_px, size), f"{label}, stretched"
    zoom = min(SHARP_AT_1440P / cutout.density, LONGEST_PX / max(image.size))
    width, height = (max(1, round(length * zoom)) for length in image.size)
    filtering = Image.Resampling.BILINEAR if cutout.smooth else Image.Resampling.NEAREST
    image = image.resize((width, height), filtering)

    cell = Image.new("RGB", (max(width, int(font.getlength(label))), height + 20), GROUND)
    cell.paste(CELL_GROUND, (0, 0, width, height))
    cell.paste(image, (0, 0), image)
    pen = ImageDraw.Draw(cell)
    if not cutout.border_px:
        x, y = (each * zoom for each in cutout.origin_px)
        pen.line((x, 0, x, 3), ORIGIN_COLOUR)
        pen.line((0, y, 3, y), ORIGIN_COLOUR)
    pen.text((0, height + 2), label, LABEL_COLOUR, font)
    return cell
