"""Builds one folder's font files, their licences and `fonts.json`."""

import io
import string
from collections.abc import Mapping
from itertools import product
from pathlib import Path

from fontTools.pens.boundsPen import BoundsPen
from fontTools.ttLib import TTFont

from art.build.output import manifest_bytes, publish
from art.build.pixel_font import pixel_font
from art.build.static_font import font_bytes, static_font
from art.vector.typeface import Kerning, Typeface

MANIFEST = "fonts.json"
FOLDER = "fonts"
KERNED_CHARACTERS = string.ascii_letters + string.digits + " .,:!?'’-/éèàÉÀ"
# Anything finer is under half a stage unit in the largest running text.
LEAST_KERNING_EM = 0.012
# Family, unique, full, PostScript, typographic family and variation prefix, in the `name` table.
NAMING_RECORDS = (1, 3, 4, 6, 16, 25)


def build_fonts(typefaces: Mapping[str, Typeface], folder: Path) -> list[Path]:
    files: dict[str, bytes] = {}
    manifest: dict[str, object] = {}
    for name, typeface in sorted(typefaces.items()):
        outlines = static_font(typeface)
        if typeface.em_px:
            outlines = pixel_font(outlines, typeface.em_px)
        font = TTFont(io.BytesIO(outlines), recalcTimestamp=False)
        stem = f"{FOLDER}/{typeface.slug}"
        files[f"{stem}.ttf"] = _renamed(font, typeface)
        files[f"{stem}.licence.txt"] = typeface.licence.encode()
        manifest[name] = {"file": f"{stem}.ttf"} | metrics_of(font)
    made_before = [f"{FOLDER}/{path.name}" for path in folder.glob(f"{FOLDER}/*.*")]
    return publish(folder, files | {MANIFEST: manifest_bytes(manifest)}, made_before)


def _renamed(font: TTFont, typeface: Typeface) -> bytes:
    """The font under a name of ours. Its licence keeps the family's name for unmodified copies."""
    initials = "".join(word[:2] for word in typeface.family.split())
    for record in font["name"].names:
        if record.nameID in NAMING_RECORDS:
            record.string = f"Pentacade-{initials}{typeface.weight}"
    return font_bytes(font)


def metrics_of(font: TTFont) -> dict[str, object]:
    glyphs = {chr(code): glyph for code, glyph in sorted(font.getBestCmap().items())}
    em = font["head"].unitsPerEm
    kerning = Kerning(font)
    kerned = [character for character in KERNED_CHARACTERS if character in glyphs]
    pairs = {a + b: kerning.between(glyphs[a], glyphs[b]) for a, b in product(kerned, kerned)}
    return {
        "em": em,
        "cap_height": height_of(font, "H"),
        "advances": {character: font["hmtx"][glyph][0] for character, glyph in glyphs.items()},
        "kerning": {pair: by for pair, by in pairs.items() if abs(by) >= LEAST_KERNING_EM * em},
    }


def height_of(font: TTFont, letter: str) -> int:
    """A letter's measured height. The figure that a font states is often missing or wrong."""
    outlines = font.getGlyphSet()
    pen = BoundsPen(outlines)
    outlines[font.getBestCmap()[ord(letter)]].draw(pen)
    return int(pen.bounds[3])
