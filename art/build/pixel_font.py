"""Redraws a typeface as square pixels, for text that stands beside pixel art."""

import io
import re
import unicodedata

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

from art.build.static_font import font_bytes

UNITS_PER_PIXEL = 64
_FIRST_SQUARE = 0x2E80
"""From here on characters are Chinese or Japanese, and each takes a whole em."""
_TAILED = "Qq"
"""Letters whose tail may run on under the next one, and so takes no room."""
# So few pixels turn a face's own accents and commas into dots that all look alike.
ACCENTS = {
    "\N{COMBINING ACUTE ACCENT}": "..## .##.",
    "\N{COMBINING GRAVE ACCENT}": "##.. .##.",
    "\N{COMBINING CIRCUMFLEX ACCENT}": ".##. #..#",
    "\N{COMBINING DIAERESIS}": "#..#",
    "\N{COMBINING TILDE}": ".##.# #.##.",
}
COMMAS = {",": ".## .## ##.", "’": "## ## #.", "“": ".#..# ##.## ##.##", "”": "##.## ##.## #..#."}

Run = tuple[int, int, int]
"""The left, right and top of an unbroken row of ink, in pixels up from the baseline."""


def pixel_font(static: bytes, em_px: int) -> bytes:
    """A font whose pixels are whole when its size is a multiple of `em_px`."""
    source = TTFont(io.BytesIO(static))
    face = ImageFont.truetype(io.BytesIO(static), em_px, layout_engine=ImageFont.Layout.BASIC)
    names = {code: f"uni{code:04X}" for code in sorted(source.getBestCmap())}
    glyphs = {".notdef": TTGlyphPen(None).glyph()}
    metrics = {".notdef": (em_px * UNITS_PER_PIXEL // 2, 0)}
    for code, name in names.items():
        pen, runs = TTGlyphPen(None), _letter(face, chr(code), em_px)
        # Spaced by their ink: the face's own advances, once rounded, leave uneven gaps.
        first = min((left for left, _right, _top in runs), default=0)
        spaced = [run for run in runs if run[2] > 0] if chr(code) in _TAILED else runs
        last = max((right for _left, right, _top in spaced), default=em_px // 4)
        if code >= _FIRST_SQUARE:
            first, last = 0, em_px - 1
        for left, right, top in runs:
            _add_run(pen, left - first, right - first, top)
        glyphs[name] = pen.glyph()
        bearing = min((left for left, _right, _top in runs), default=first) - first
        metrics[name] = (last - first + 1) * UNITS_PER_PIXEL, bearing * UNITS_PER_PIXEL
    em = em_px * UNITS_PER_PIXEL
    builder = FontBuilder(em)
    builder.updateHead(created=source["head"].created, modified=source["head"].modified)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=em, descent=-em // 4)
    builder.font["name"] = source["name"]
    builder.setupOS2(usWinAscent=em, usWinDescent=em // 4)
    builder.setupPost()
    return font_bytes(builder.font)


def _letter(face: ImageFont.FreeTypeFont, character: str, em_px: int) -> list[Run]:
    parts = unicodedata.normalize("NFD", character)
    base, marks = parts[0], parts[1:]
    if character in COMMAS:
        return _drawn(COMMAS[character], 0, 2 if character == "," else em_px * 3 // 4)
    if marks not in ACCENTS:
        return _runs(face, character, em_px)
    runs = _runs(face, base, em_px)
    if base == "i":  # the accent takes the place of its dot
        x_height = max(top for _left, _right, top in _runs(face, "x", em_px))
        runs = [run for run in runs if run[2] <= x_height]
    lefts, rights, tops = zip(*runs, strict=True)
    accent = ACCENTS[marks]
    left = (min(lefts) + max(rights) - len(accent.split()[0])) // 2
    return runs + _drawn(accent, left, max(tops) + 1 + len(accent.split()))


def _drawn(rows: str, left: int, top: int) -> list[Run]:
    return [
        (left + run.start(), left + run.end(), top - down)
        for down, row in enumerate(rows.split())
        for run in re.finditer("#+", row)
    ]


def _runs(face: ImageFont.FreeTypeFont, character: str, em_px: int) -> list[Run]:
    side, baseline = 3 * em_px, 2 * em_px
    image = Image.new("L", (side, side))
    pen = ImageDraw.Draw(image)
    pen.fontmode = "1"
    pen.text((em_px, baseline), character, 255, face, anchor="ls")
    return [
        (run.start() % side - em_px, run.end() % side - em_px, baseline - run.start() // side)
        for run in re.finditer(b"\xff+", image.tobytes())
    ]


def _add_run(pen: TTGlyphPen, left: int, right: int, top: int) -> None:
    corners = (left, top), (right, top), (right, top - 1), (left, top - 1)
    first, *others = ((x * UNITS_PER_PIXEL, y * UNITS_PER_PIXEL) for x, y in corners)
    pen.moveTo(first)
    for corner in others:
        pen.lineTo(corner)
    pen.closePath()
