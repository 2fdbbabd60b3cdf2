"""The game's name, cut in gold."""

import io

from PIL import Image, ImageDraw, ImageFont

from art.build.static_font import static_font
from art.imhotep.pixels import Art, Sheet, blank, colour, outline, silhouette
from art.imhotep.scenery.looks import RAMPS
from art.imhotep.scenery.ornaments import winged_sun
from art.vector.typeface import Typeface


def carved(text: str, size_px: int, bands: str, depth_letter: str, depth_px: int) -> Art:
    """Letters banded from top to bottom, standing out from the wall."""
    face = ImageFont.truetype(io.BytesIO(static_font(Typeface("Cinzel", 900))), size_px)
    mask = Image.new("L", (size_px * len(text), size_px * 2))
    ImageDraw.Draw(mask).text((4, 4), text, 255, face)
    mask = mask.point(lambda ink: 255 * (ink > 90))
    mask = mask.crop(mask.getbbox())
    front = blank(*mask.size)
    for y in range(mask.height):
        row = mask.crop((0, y, mask.width, y + 1))
        front.paste(colour(bands[y * len(bands) // mask.height]), (0, y), row)
    letters = Sheet(mask.width, mask.height + depth_px)
    for down in range(depth_px, 0, -1):
        letters.put(silhouette(front, depth_letter), 0, down)
    letters.put(front, 0, 0)
    return outline(letters.art)


def logo() -> Art:
    sheet = Sheet(300, 100)
    sun = winged_sun()
    sun.lift(0, 0, sun.width, sun.height, 1)
    sheet.stand(sun.coloured(RAMPS[1]), 150, 24)
    sheet.stand(carved("IMHOTEP’S", 48, "wGGGggOgg", "z", 3), 150, 66)
    sheet.stand(carved("REVENGE", 32, "wTTTt", "n", 2), 150, 96)
    sheet.symmetric = True
    for number, ramp in enumerate(("ogG", "qrR", "ogG")):
        bar = Sheet(44 - number * 12, 4)
        bar.box(ramp, 0, 0, *bar.art.size)
        sheet.put(outline(bar.art), 20 + number * 12, 72 + number * 6)
    return sheet.art
