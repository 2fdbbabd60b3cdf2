"""Cuts a typeface down to one weight and the Latin alphabet.

SDL_ttf opens a variable font at its default weight, so hosts are only ever given static ones.
"""

import io
from collections.abc import Iterable

import fontTools
from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib import instancer

from art.build.cache import cached
from art.vector.typeface import Typeface

ASCII = range(0x20, 0x7F)
LATIN_1_AND_EXTENDED_A = range(0xA0, 0x180)
PUNCTUATION = range(0x2010, 0x203B)
ARROWS = range(0x2190, 0x2196)
EURO_TRADE_MARK_MINUS = (0x20AC, 0x2122, 0x2212)
CHARACTERS = (*ASCII, *LATIN_1_AND_EXTENDED_A, *PUNCTUATION, *ARROWS, *EURO_TRADE_MARK_MINUS)
STAND_INS = {"\N{NO-BREAK SPACE}": " ", "«": "“", "»": "”"}
# No ligatures: the shell measures text from advances and kerning alone.
FEATURES = ["kern"]


def static_font(typeface: Typeface) -> bytes:
    recipe = repr((typeface, CHARACTERS, FEATURES, STAND_INS, fontTools.version))
    source = typeface.path.read_bytes()
    return cached(lambda: cut_down(source, CHARACTERS, typeface.weight), recipe, source)


def cut_down(source: bytes, characters: Iterable[int], weight: int) -> bytes:
    font = TTFont(io.BytesIO(source), recalcTimestamp=False)
    font.flavor = None
    _add_stand_ins(font)
    options = subset.Options(layout_features=FEATURES, hinting=False, notdef_outline=True)
    options.name_IDs = ["*"]  # keeps the copyright and licence notices
    options.drop_tables += ["STAT", "FFTM", "meta"]
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=characters)
    cutter.subset(font)
    if "fvar" in font:
        location = {axis.axisTag: axis.defaultValue for axis in font["fvar"].axes}
        instancer.instantiateVariableFont(font, location | {"wght": weight}, inplace=True)
    return font_bytes(font)


def font_bytes(font: TTFont) -> bytes:
    file = io.BytesIO()
    font.save(file)
    return file.getvalue()


def _add_stand_ins(font: TTFont) -> None:
    """Map missing marks to like ones, since a line that lacks one is set in a system font."""
    for table in font["cmap"].tables:
        if table.isUnicode():
            for wanted, stand_in in STAND_INS.items():
                if ord(stand_in) in table.cmap:
                    table.cmap.setdefault(ord(wanted), table.cmap[ord(stand_in)])
