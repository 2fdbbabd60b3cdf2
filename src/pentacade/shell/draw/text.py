"""Measures, wraps and shortens text from a font's exported advances, alike on every host."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import repeat
from operator import add
from typing import NamedTuple

_MIN_SHRINK = 0.72
_FIRST_GREEK, _LAST_ARABIC, _ALPHABET_EMS = "\u0370", "\u06ff", 0.7
"""Greek, Cyrillic, Armenian, Hebrew and Arabic letters are narrower than an em."""
_FIRST_UNSPACED = "\N{CJK RADICAL REPEAT}"
_NEVER_FIRST = (
    "、。，．・：；？！）」』】〉》”’…—～〜ー々ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮ.,:;?!)%\xa0"  # noqa: RUF001
)
_NEVER_LAST = "（「『【〈《“‘($\xa0"  # noqa: RUF001
_TWO_KATAKANA = re.compile("[ァ-ヺー]{2}")
_LONE_ENDING = re.compile(r"\w\w\W*")
"""The letter before a break, and all that would follow: one letter and its punctuation."""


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

    def advance(self, character: str) -> float:
        """A character's width. A system font draws what ours lacks, so that is an upper guess."""
        if character in self.advances:
            return self.advances[character]
        return self.em * (_ALPHABET_EMS if _FIRST_GREEK <= character <= _LAST_ARABIC else 1)

    def lacks(self, text: str) -> bool:
        """Whether the text has a character that this font cannot draw."""
        return not self.advances.keys() >= set(text)


@lru_cache(maxsize=2048)
def _ems(font: Font, text: str) -> float:
    units = sum(map(font.advance, text))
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
        plain = _lines(font, paragraph, size, width, _may_break)
        if len(plain) > 1 and max(paragraph) >= _FIRST_UNSPACED:
            neat = _lines(font, paragraph, size, width, _breaks_well)
            plain = min(neat, plain, key=len)
        lines += plain
    return tuple(lines)


def first_line(font: Font, text: str, size: float, width: float) -> str:
    """The first of the wrapped lines, with an ellipsis if there are more."""
    first, *more = wrap(font, text, size, width)
    return f"{first}…" if more else first


def _lines(
    font: Font, rest: str, size: float, width: float, is_a_break: Callable[[str, int], bool]
) -> list[str]:
    lines = []
    while (end := max(_fitting(font, rest, size, width), 1)) < len(rest):
        places = range(end, 0, -1)
        breaks = (at for rule in (is_a_break, _may_break) for at in places if rule(rest, at))
        end = next(breaks, end)
        lines.append(rest[:end].rstrip(" "))
        rest = rest[end:].lstrip(" ")
    return [*lines, rest]


def _breaks_well(text: str, at: int) -> bool:
    """Whether a break is allowed, splits no word in katakana, and leaves no letter alone."""
    is_ugly = _TWO_KATAKANA.match(text, at - 1) or _LONE_ENDING.fullmatch(text, at - 1)
    return _may_break(text, at) and not is_ugly


def _may_break(text: str, at: int) -> bool:
    """Whether a line may end before this character. Chinese and Japanese need no space for it."""
    before, after = text[at - 1], text[at]
    if " " in (before, after):
        return True
    is_unspaced = max(before, after) >= _FIRST_UNSPACED
    return is_unspaced and before not in _NEVER_LAST and after not in _NEVER_FIRST


def _fitting(font: Font, text: str, size: float, width: float) -> int:
    """How many of the first characters fit."""
    room, before = width / size * font.em, ""
    for count, character in enumerate(text):
        room -= font.advance(character) + font.kerning.get(before + character, 0)
        before = character
        if room < 0:
            return count
    return len(text)
