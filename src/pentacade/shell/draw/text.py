"""Measures, wraps and shortens text from a font's exported advances, alike on every host."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import repeat
from operator import add
from typing import NamedTuple

_MIN_SHRINK = 0.72
_FIRST_UNSPACED = "\N{CJK RADICAL REPEAT}"
_NEVER_FIRST = (
    "、。，．・：；？！）」』】〉》”’…—～〜ー々ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮ.,:;?!)%\xa0"  # noqa: RUF001
)
_NEVER_LAST = "（「『【〈《“‘($\xa0"  # noqa: RUF001


class TextStyle(NamedTuple):
    """How text looks. `size` is the em, and `outline` its thickness, both in stage units."""

    size: float = 30
    colour: int = 0xFFFFFF
    font: str = "body"
    outline: float = 0
    outline_colour: int = 0x160C28


@dataclass(frozen=True, eq=False, slots=True)
class Font:
    """A font file's path and metrics. The metrics are in font units, `em` to the em."""

    path: str
    em: int
    cap_height: int
    advances: Mapping[str, int]
    kerning: Mapping[str, int]

    def width(self, text: str, size: float) -> float:
        return _ems(self, text) * size

    def lacks(self, text: str) -> bool:
        """Whether the text has a character that this font cannot draw."""
        return not self.advances.keys() >= set(text)


@lru_cache(maxsize=2048)
def _ems(font: Font, text: str) -> float:
    # A system font draws what ours lacks. A whole em is the widest that is likely.
    units = sum(map(font.advances.get, text, repeat(font.em)))
    units += sum(map(font.kerning.get, map(add, text, text[1:]), repeat(0)))
    return units / font.em


@lru_cache(maxsize=512)
def fit(font: Font, text: str, size: float, width: float) -> tuple[str, float]:
    """The text and size that fit a width: smaller if that is enough, and else cut short."""
    full = font.width(text, size)
    if full <= width:
        return text, size
    if full * _MIN_SHRINK <= width:
        return text, int(size * width / full)
    size = int(size * _MIN_SHRINK)
    return text[: _fitting(font, text, size, width - font.width("…", size))] + "…", size


@lru_cache(maxsize=256)
def wrap(font: Font, text: str, size: float, width: float) -> tuple[str, ...]:
    """Lines that fit a width. A word longer than a line, such as a path, is broken."""
    lines = []
    for paragraph in text.split("\n"):
        rest = paragraph
        while (end := max(_fitting(font, rest, size, width), 1)) < len(rest):
            breaks = (at for at in range(end, 0, -1) if _may_break(rest[at - 1], rest[at]))
            end = next(breaks, end)
            lines.append(rest[:end].rstrip(" "))
            rest = rest[end:].lstrip(" ")
        lines.append(rest)
    return tuple(lines)


def _may_break(before: str, after: str) -> bool:
    """Whether a line may end between two characters. Chinese and Japanese need no space for it."""
    if " " in (before, after):
        return True
    is_unspaced = max(before, after) >= _FIRST_UNSPACED
    return is_unspaced and before not in _NEVER_LAST and after not in _NEVER_FIRST


def _fitting(font: Font, text: str, size: float, width: float) -> int:
    """How many of the first characters fit."""
    room, before = width / size * font.em, ""
    for count, character in enumerate(text):
        room -= font.advances.get(character, font.em) + font.kerning.get(before + character, 0)
        before = character
        if room < 0:
            return count
    return len(text)
