"""Turns a line of text into a picture, with its outline."""

import math
from functools import cache, lru_cache
from typing import NamedTuple

import pygame

from pentacade.hosts.desktop.directions import TextRun, runs_of
from pentacade.shell.assets import PACKAGE_FOLDER
from pentacade.shell.host.frame import Line

_SYSTEM_FONTS = (
    *("segoeui", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "leelawadeeui"),
    *("arialunicodems", "pingfangsc", "hiraginosans", "applesdgothicneo", "geezapro"),
    *("dejavusans", "notosans", "notosanscjkjp", "notosanscjksc", "wenquanyizenhei"),
    *("notosansarabic", "notosanshebrew", "notosansdevanagari", "notosansthai", "unifont"),
)
"""Wide-ranging fonts of Windows, macOS and Linux."""
_NO_SUCH_CHARACTER = "\uffff"
_UNHINTED_PX = 64
"""The least size that text is drawn at before it is shrunk. SDL_ttf rounds each letter's width to
a pixel, so a line drawn small comes out up to 5% wider than the shell measured it."""


class RenderedLine(NamedTuple):
    """A line of text as a picture, with the width of its margin and its baseline's y."""

    surface: pygame.Surface
    margin_px: int
    baseline_px: int


def letter(line: Line, scale: float) -> RenderedLine:
    """Renders a line at this many pixels to the stage unit."""
    text = line.text.replace("\0", "").encode(errors="replace").decode()
    path = _system_font_for(text) if line.foreign else None
    size_px = max(round(line.size * scale), 1)
    times = math.ceil(_UNHINTED_PX / size_px)
    font = _font(path or str(PACKAGE_FOLDER / line.font), size_px * times)
    if not font.size(text)[0]:
        return RenderedLine(pygame.Surface((1, 1), pygame.SRCALPHA), 0, 0)
    baseline = math.ceil(font.get_ascent() / times)
    letters = _shrunk(_rendered(font, text), times, baseline * times - font.get_ascent())
    reach = line.outline * scale
    margin = math.ceil(reach) + 1
    size = letters.width + 2 * margin, letters.height + 2 * margin
    surface = pygame.Surface(size, pygame.SRCALPHA)
    # Clear pixels take the edge's colour, or filtering would darken the edge.
    surface.fill((*colour_of(line.outline_colour if reach else line.colour), 0))
    if reach:
        ink = _coloured(letters, line.outline_colour)
        steps = range(0, 360, 15 if reach > 4 else 30)
        ring = (pygame.Vector2(reach, 0).rotate(degrees) for degrees in steps)
        for offset in {(round(x), round(y)) for x, y in ring}:
            surface.blit(ink, (margin + offset[0], margin + offset[1]))
    surface.blit(_coloured(letters, line.colour), (margin, margin))
    return RenderedLine(surface, margin, margin + baseline)


def _rendered(font: pygame.font.Font, text: str) -> pygame.Surface:
    runs = runs_of(text)
    if not any(run.script for run in runs):
        return font.render(text, True, "white")
    pieces = []
    for run in [*runs, TextRun("")]:  # the last leaves the font as it was
        font.set_script(run.script or "Latn")
        font.set_direction(pygame.DIRECTION_RTL if run.script else pygame.DIRECTION_LTR)
        if font.size(run.text)[0]:
            pieces.append(font.render(run.text, True, "white"))
    size = sum(piece.width for piece in pieces), max(piece.height for piece in pieces)
    line, left = pygame.Surface(size, pygame.SRCALPHA), 0
    line.fill((255, 255, 255, 0))
    for piece in pieces:
        left = line.blit(piece, (left, 0)).right
    return line


def _shrunk(letters: pygame.Surface, times: int, drop_px: int) -> pygame.Surface:
    """The letters scaled down by a whole factor.

    `drop_px` lowers the letters first, to land their baseline on a whole pixel.
    """
    width, height = math.ceil(letters.width / times), math.ceil((letters.height + drop_px) / times)
    padded = pygame.Surface((width * times, height * times), pygame.SRCALPHA)
    padded.fill((255, 255, 255, 0))
    padded.blit(letters, (0, drop_px))
    return pygame.transform.smoothscale(padded, (width, height))


def _coloured(letters: pygame.Surface, colour: int) -> pygame.Surface:
    copy = letters.copy()
    copy.fill((*colour_of(colour), 255), special_flags=pygame.BLEND_RGBA_MULT)
    return copy


def colour_of(packed: int) -> tuple[int, int, int]:
    return packed >> 16, packed >> 8 & 255, packed & 255


@lru_cache(maxsize=64)
def _font(path: str, size_px: int) -> pygame.font.Font:
    return pygame.font.Font(path, size_px)


def _system_font_for(text: str) -> str | None:
    """The installed font that has the most of these characters."""
    paths = [path for name in _SYSTEM_FONTS if (path := pygame.font.match_font(name))]
    return max(paths, key=lambda path: sum(_has(path, each) for each in text), default=None)


@cache
def _has(path: str, character: str) -> bool:
    """Whether a font has a character. SDL_ttf does not say, so compare with its missing glyph."""
    try:
        drawn, missing = (
            pygame.image.tobytes(_font(path, 16).render(each, False, "white"), "RGBA")
            for each in (character, _NO_SUCH_CHARACTER)
        )
    except pygame.error:
        return False
    return drawn != missing
