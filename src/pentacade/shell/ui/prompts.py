"""Key caps, and the line of hints that names them for the device used last."""

from collections.abc import Sequence
from typing import NamedTuple

from pentacade.shell.controls.bindings import Bindings
from pentacade.shell.controls.devices import Device, Devices
from pentacade.shell.draw.canvas import LEFT, Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.draw.text import TextStyle
from pentacade.shell.ui.context import Context

_CAP_HEIGHT = 36
_CAP_STYLE = TextStyle(20, 0xF4F0FF, outline=1.2)
_CAP_GAP, _HINT_GAP = 6, 34
_ARROWS = {
    device + direction: f"icon/{direction.lower()}"
    for device in ("Arrow", "Pad")
    for direction in ("Left", "Right", "Up", "Down")
}


class Hint(NamedTuple):
    """A few words, with the keys and the pad buttons that they are about."""

    text: str
    keys: Sequence[str]
    pad: Sequence[str]


def control_hint(bindings: Bindings, text: str, *names: str) -> Hint:
    """A hint for controls of a game, as the player has bound them."""
    keys, pad = (
        [code for name in names for code in bindings.prompted(name, on_pad)]
        for on_pad in (False, True)
    )
    return Hint(text, keys, pad)


def cap_width(canvas: Canvas, devices: Devices, code: str) -> float:
    text_width = 0 if code in _ARROWS else canvas.text_width(devices.label(code), _CAP_STYLE)
    return max(text_width + 22, _CAP_HEIGHT)


def draw_cap(canvas: Canvas, devices: Devices, code: str, left: float, y: float) -> float:
    """Draw one key or pad button, and give its width."""
    box = Rect(left, y - _CAP_HEIGHT / 2, cap_width(canvas, devices, code), _CAP_HEIGHT)
    canvas.panel("ui/key", box)
    draw_legend(canvas, devices, code, box.moved(0, -2), _CAP_STYLE)
    return box.width


def draw_legend(canvas: Canvas, devices: Devices, code: str, box: Rect, style: TextStyle) -> None:
    """What is printed on a key. Our fonts have no arrows, so those are pictures."""
    if code in _ARROWS:
        canvas.sprite(_ARROWS[code], box.x, box.y, style.size / 40, tint=style.colour)
    else:
        canvas.text(devices.label(code), box.x, box.y, style, width=box.width)


def draw_hints(
    canvas: Canvas, context: Context, hints: Sequence[Hint], x: float, y: float, align: float = LEFT
) -> None:
    """A line of hints. Someone who plays by touch sees none."""
    devices, style = context.devices, context.theme.over_picture(0.75)
    if devices.last is Device.TOUCH:
        return
    shown = [(hint.text, hint.pad if devices.last is Device.PAD else hint.keys) for hint in hints]
    shown = [(text, codes) for text, codes in shown if codes]
    caps = sum(cap_width(canvas, devices, code) + _CAP_GAP for _, codes in shown for code in codes)
    words = sum(canvas.text_width(text, style) + _CAP_GAP + _HINT_GAP for text, _ in shown)
    x -= (caps + words - _HINT_GAP) * align
    for text, codes in shown:
        for code in codes:
            x += draw_cap(canvas, devices, code, x, y) + _CAP_GAP
        canvas.text(text, x + _CAP_GAP, y, style, LEFT)
        x += canvas.text_width(text, style) + _CAP_GAP + _HINT_GAP
