"""Finds text that is cut, too small, too faint, off the display or on top of other text."""

from itertools import combinations
from typing import NamedTuple

from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.host.frame import CLIP, TEXT, VIEW, Frame, Line

LEAST_PX_AT_1080P = 18
LEAST_CSS_PX_ON_A_PHONE = 10
LEAST_CONTRAST = 4.5


class Shown(NamedTuple):
    line: Line
    size_px: float
    box_px: Rect
    """Round its capitals."""
    had_width: bool


def top_screens_text(app):
    """Only what is fully shown: text that is fading in or out is let be."""
    screen = app.context.screens.top
    screen.draw(canvas := Canvas(app.context.assets.bundle, screen.stage))
    fonts = {font.path: font for font in canvas.fonts.values()}
    flat = canvas.flattened()
    shown, clip = [], None
    for kind, number, x, y, across, down, _angle, alpha, max_width in flat.commands:
        if kind == VIEW:
            left, top, scale = x, y, across
        elif kind == CLIP:
            clip = number and Rect(left + x * scale, top + y * scale, across * scale, down * scale)
        elif kind == TEXT and alpha > 0.95:
            line = flat.lines[number]
            font, size_px = fonts[line.font], line.size * scale * across
            width, height = font.width(line.text, size_px), size_px * font.cap_height / font.em
            box = Rect(left + x * scale - width * down, top + y * scale - height, width, height)
            if not clip or (clip.holds(box.x, box.top) and clip.holds(box.x, box.bottom)):
                shown.append(Shown(line, size_px, box, bool(max_width)))
    return shown


def layout_faults(app):
    shown, display = top_screens_text(app), app.context.display
    whole = Rect(0, 0, display.width_px, display.height_px).grown(1)
    on_phone = any(display.insets_px)
    least_px = (
        LEAST_CSS_PX_ON_A_PHONE * display.density
        if on_phone
        else LEAST_PX_AT_1080P * display.height_px / 1080
    )
    for each in shown:
        text, box = each.line.text, each.box_px
        if text.endswith("…") and each.had_width:
            yield f"{text!r} is cut short"
        if each.size_px < least_px - 0.01:
            yield f"{text!r} is {each.size_px:.1f} px, under {least_px:.1f}"
        if not (whole.holds(box.left, box.top) and whole.holds(box.right, box.bottom)):
            yield f"{text!r} runs off the display"
    for one, other in combinations(shown, 2):
        if one.line.text != other.line.text and _overlap(one.box_px, other.box_px):
            yield f"{one.line.text!r} overlaps {other.line.text!r}"


def in_pixels(stage, box):
    return Rect(*stage.to_pixels(*box[:2]), box.width * stage.scale, box.height * stage.scale)


def overlap(one, other):
    across = min(one.right, other.right) - max(one.left, other.left)
    return across > 2 and min(one.bottom, other.bottom) - max(one.top, other.top) > 2


def without_text(frame):
    return Frame([command for command in frame.commands if command[0] != TEXT], [], [], [])


def contrast_faults(shown, ground):
    """`ground` is a picture of the same frame with no text. Outlined text stands on its outline."""
    for line, _size_px, box, _had_width in shown:
        behind = ground.crop((box.left, box.top, box.right + 1, box.bottom + 1)).resize((1, 1), 4)
        grounds = [behind.getpixel((0, 0)), *[_channels(line.outline_colour)] * bool(line.outline)]
        ratio = max(_contrast(_channels(line.colour), each) for each in grounds)
        if ratio < LEAST_CONTRAST:
            yield f"{line.text!r} has a contrast of {ratio:.1f}"


def _overlap(one, other):
    across = min(one.right, other.right) - max(one.left, other.left)
    return across > 1 and min(one.bottom, other.bottom) - max(one.top, other.top) > 1


def _channels(colour):
    return tuple(colour.to_bytes(3))


def _contrast(*colours):
    darker, lighter = sorted(map(_luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour):
    shares = (channel / 255 for channel in colour)
    linear = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), linear, strict=True))
