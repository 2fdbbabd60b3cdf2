"""Words as shapes, for logos and signs. Whatever is translated is drawn by the shell instead."""

import functools
import io
from itertools import pairwise

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

from art.build.static_font import static_font
from art.vector.shapes import Shape, number
from art.vector.typeface import Kerning, Typeface


def lettering(
    text: str,
    typeface: Typeface,
    size: float,
    x: float = 0,
    y: float = 0,
    *,
    spacing: float = 0,
    anchor: float = 0.5,
) -> Shape:
    """One line with its baseline at y. `anchor` is 0 to start at x, 0.5 to centre, 1 to end."""
    font = _open(typeface)
    scale = size / font["head"].unitsPerEm
    outlines = font.getGlyphSet()
    pen = SVGPathPen(outlines, ntos=number)
    steps = advances(text, typeface, size, spacing)
    x -= sum(steps) * anchor
    for letter, step in zip(text, steps, strict=True):
        glyph = outlines[font.getBestCmap()[ord(letter)]]
        glyph.draw(TransformPen(pen, (scale, 0, 0, -scale, x, y)))
        x += step
    return str(pen.getCommands())


def advances(text: str, typeface: Typeface, size: float, spacing: float = 0) -> list[float]:
    """How far the pen moves after each letter. Their sum is the width of the line."""
    font = _open(typeface)
    scale = size / font["head"].unitsPerEm
    glyphs = [font.getBestCmap()[ord(letter)] for letter in text]
    kerning = Kerning(font)
    steps = [font["hmtx"][glyph][0] * scale for glyph in glyphs]
    for index, pair in enumerate(pairwise(glyphs)):
        steps[index] += kerning.between(*pair) * scale + spacing
    return steps


@functools.cache
def _open(typeface: Typeface) -> TTFont:
    return TTFont(io.BytesIO(static_font(typeface)))
