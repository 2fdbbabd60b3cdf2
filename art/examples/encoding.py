"""Drawings and sounds as the kinds of file that any editor opens."""

import io
from collections.abc import Callable, Sequence

import soundfile
from PIL import Image

from art.audio.effects import Effect
from art.audio.waves import RATE_HZ, Wave
from art.build.render import render
from art.vector.paint import Svg, clip, stroke
from art.vector.shapes import Box, rectangle


def png(frames: Sequence[Svg], box: Box, density: float = 2) -> bytes:
    """One picture, or the frames of a sheet side by side."""
    images = [render(frame, box, density) for frame in frames]
    width_px, height_px = images[0].size
    sheet = Image.new("RGBA", (width_px * len(images), height_px))
    for place, image in enumerate(images):
        sheet.paste(image, (place * width_px, 0))
    file = io.BytesIO()
    sheet.save(file, "PNG", optimize=True)
    return file.getvalue()


def jpeg(drawing: Svg, box: Box) -> bytes:
    file = io.BytesIO()
    render(drawing, box, 1.25).convert("RGB").save(file, "JPEG", quality=88, subsampling=0)
    return file.getvalue()


def icon(drawing: Svg) -> bytes:
    """A drawing of 128 units round its origin, cut to a rounded square of 512 pixels."""
    tile = rectangle(-61, -61, 122, 122, 28)
    return png([clip(tile, drawing) + stroke(tile, "#fff3d0", 4)], Box.centred(128), 4)


def wav(make: Callable[[], Wave], level_db: float) -> bytes:
    file = io.BytesIO()
    soundfile.write(file, Effect(make, level_db).waves()[0].T, RATE_HZ, "PCM_16", format="WAV")
    return file.getvalue()
