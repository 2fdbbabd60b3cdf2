"""Measures a maker's font. It needs Pillow, so a site carries the measures ready made."""

from pathlib import Path
from typing import Any

from PIL import ImageFont

from pentacade.maker.errors import GameError

_EM = 1000
_LAYOUT = ImageFont.Layout.BASIC
_CHARACTERS = [
    chr(code)
    for first, last in ((0x20, 0x7E), (0xA0, 0x24F), (0x370, 0x4FF), (0x2010, 0x2027))
    for code in range(first, last + 1)
] + ["€"]
"""Latin, Greek, Cyrillic and punctuation. A system font draws any line with something else."""


def measure(path: Path) -> list[Any]:
    """The em, the height of capitals, the advances and the kerning, as `Font` takes them."""
    try:
        font, small = (ImageFont.truetype(path, px, layout_engine=_LAYOUT) for px in (_EM, 24))
    except OSError:
        raise GameError(f"{path.name} is not a font that can be read; replace it.") from None
    missing = bytes(small.getmask("\uffff"))
    advances = {
        each: round(font.getlength(each))
        for each in _CHARACTERS
        if each.isspace() or bytes(small.getmask(each)) != missing
    }
    return [_EM, round(-font.getbbox("H", anchor="ls")[1]), advances, {}]
