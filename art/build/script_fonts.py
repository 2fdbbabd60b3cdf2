"""Builds the fonts of languages that need another script: a Latin font, with the letters used."""

import inspect
import io
from collections.abc import Iterable, Mapping
from pathlib import Path

import fontTools
from babel.messages.pofile import read_po
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from art.build.cache import cached
from art.build.donors import Donor, Donors
from art.build.fonts import FOLDER, MANIFEST, height_of, metrics_of
from art.build.output import manifest_bytes, publish
from art.build.pixel_font import pixel_font
from art.build.static_font import cut_down, font_bytes
from art.vector.typeface import Typeface
from pentacade.shell.texts import LANGUAGES

_IDEOGRAPH_EM = 0.94
"""The size of Chinese and Japanese letters. At a whole em they look larger than the Latin ones."""


def build_script_fonts(
    typefaces: Mapping[str, Typeface],
    donors: Mapping[str, Donors],
    folder: Path,
    packages: Iterable[Path],
) -> list[Path]:
    """Write `fonts/LANGUAGE/`. `packages` are those whose texts may be shown in these fonts."""
    changed, packages = [], list(packages)
    latin = {typefaces[name].slug: donors[name] for name in donors}
    for language in sorted({code for each in latin.values() for code in each}):
        if not (letters := _letters_of(language, packages)):
            continue
        files: dict[str, bytes] = {}
        manifest: dict[str, object] = {}
        for slug, choices in latin.items():
            donor = choices[language]
            font = _with_letters((folder / FOLDER / f"{slug}.ttf").read_bytes(), donor, letters)
            files |= {f"{slug}.ttf": font, f"{donor.slug}.licence.txt": donor.licence.encode()}
            manifest[f"{slug}.ttf"] = metrics_of(TTFont(io.BytesIO(font)))
        own = folder / FOLDER / language
        made_before = [path.name for path in own.glob("*")]
        changed += publish(own, files | {MANIFEST: manifest_bytes(manifest)}, made_before)
    return changed


def _letters_of(language: str, packages: list[Path]) -> str:
    """Every letter of a language's translations and of its own name, in both cases."""
    texts = []
    for path in filter(Path.exists, (each / "locale" / f"{language}.po" for each in packages)):
        with path.open("rb") as file:
            texts += ["".join(message.string or "") for message in read_po(file) if message.id]
    if not any(texts):
        return ""
    whole = "".join([*texts, LANGUAGES[language]])
    return "".join(sorted({*whole, *whole.upper(), *whole.lower()} - {"\n"}))


def _with_letters(latin: bytes, donor: Donor, letters: str) -> bytes:
    recipe = repr((donor, letters, _IDEOGRAPH_EM, fontTools.version))
    recipe += inspect.getsource(pixel_font) if donor.em_px else ""
    return cached(lambda: _merged(latin, donor, letters), recipe, latin)


def _merged(latin: bytes, donor: Donor, letters: str) -> bytes:
    font = TTFont(io.BytesIO(latin), recalcTimestamp=False)
    lacking = [code for code in map(ord, letters) if code not in font.getBestCmap()]
    source = donor.path.read_bytes() if isinstance(donor, Typeface) else donor.data
    outlines = cut_down(source, [*lacking, *b"Hx"], donor.weight)
    lender = TTFont(io.BytesIO(pixel_font(outlines, donor.em_px) if donor.em_px else outlines))
    if donor.em_px:
        scale = 1.0  # a pixel is as many units in both
    elif isinstance(donor, Typeface):
        scale = height_of(font, "H") / height_of(lender, "H")
    else:
        scale = _IDEOGRAPH_EM * font["head"].unitsPerEm / lender["head"].unitsPerEm
    font.ensureDecompiled()
    glyphs, names = lender.getGlyphSet(), lender.getBestCmap()
    for code in filter(names.__contains__, lacking):
        name, glyph = f"lent{code:04X}", glyphs[names[code]]
        recording, pen = DecomposingRecordingPen(glyphs), TTGlyphPen(None)
        glyph.draw(recording)
        recording.replay(TransformPen(pen, (scale, 0, 0, scale, 0, 0)))
        font["glyf"][name] = drawn = pen.glyph()
        drawn.recalcBounds(font["glyf"])
        font["hmtx"][name] = round(glyph.width * scale), drawn.xMin
        for table in font["cmap"].tables:
            if table.isUnicode():
                table.cmap[code] = name
    font.setGlyphOrder(font["glyf"].glyphOrder)
    font["post"].formatType = 3  # no names for glyphs
    return font_bytes(font)
