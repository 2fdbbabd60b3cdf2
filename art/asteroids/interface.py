"""The shell's panels and buttons, rebuilt from the cockpit's metal."""

from collections.abc import Iterator

from art.asteroids.metal import chamfered, plate, screw
from art.asteroids.palette import CYAN, INK, STEEL, STEEL_LIGHT, WHITE
from art.build.declare import Picture
from art.vector.colour import Colour
from art.vector.paint import Svg, clip, fill, linear, place, stroke
from art.vector.shapes import Box, ellipse, rectangle

_BUTTON, _KEY, _SWITCH = Box.centred(120, 76), Box.centred(45, 36), Box.centred(84, 44)
_BAR = Box.centred(45, 22.5)


def pictures() -> Iterator[Picture]:
    panel, strip = Box.centred(160, 240), Box.centred(80)
    yield Picture("ui/panel", _panel(panel), panel, border=50)
    yield Picture("ui/strip", _well(strip, 14, 0.8), strip, border=25)
    yield Picture("ui/button", _button("#4450a4", "#2c3478", "#1a1e50"), _BUTTON, border=30)
    yield Picture("ui/button-focus", _button("#b4f8ff", "#3cccf4", "#1878b8"), _BUTTON, border=30)
    yield Picture("ui/button-down", _button("#30b0e0", "#58dcfc", "#58dcfc"), _BUTTON, border=30)
    yield Picture("ui/field", _well(_BUTTON, 14), _BUTTON, border=22.5)
    yield Picture(
        "ui/key", plate(chamfered(_KEY.grown(-2.5), 5), "#5864b4", STEEL), _KEY, border=12.5
    )
    yield Picture("ui/track", _well(_BAR, 6), _BAR, border=10)
    yield Picture("ui/knob", _slider(), Box.centred(56))
    yield Picture("ui/switch-on", _switch(is_on=True), _SWITCH.grown(6))
    yield Picture("ui/switch-off", _switch(is_on=False), _SWITCH.grown(6))


def _panel(box: Box) -> Svg:
    pane = chamfered(box.grown(-14), 24)
    face = fill(pane, linear("#182058", ("#10163f", 1, 0.2), "#0b0f30"))
    drawing = plate(chamfered(box.grown(-2.5), 14), "#5460ac", "#2c3470")
    drawing += (
        stroke(pane, INK, 4) + face + stroke(chamfered(box.grown(-17), 22.5), CYAN, 1.5, 0.45)
    )
    x, y = box.width / 2 - 17, box.height / 2 - 17
    return drawing + "".join(screw(across, down, 4) for across in (-x, x) for down in (-y, y))


def _button(top: Colour, bottom: Colour, lip: Colour) -> Svg:
    body = chamfered(_BUTTON.grown(-2.5), 14)
    face = chamfered(_BUTTON.grown(-2.5)._replace(height=65), 14)
    gloss = fill(rectangle(-60, -38, 120, 30), linear((WHITE, 0.2), (WHITE, 0.03)))
    edge = stroke(face, linear((WHITE, 0.6), (WHITE, 0.08)), 3)
    cap = clip(face, fill(face, linear(top, bottom)) + gloss + edge)
    return stroke(body, INK, 5) + fill(body, lip) + cap


def _well(box: Box, cut: float, opacity: float = 1) -> Svg:
    shape = chamfered(box.grown(-1.5), cut)
    return fill(shape, "#060920", opacity) + stroke(shape, linear(STEEL, STEEL_LIGHT), 2)


def _slider() -> Svg:
    grip = stroke("M-4 -8V8M4 -8V8", INK, 2.5, 0.6)
    return plate(chamfered(Box.centred(26, 36), 6), "#f0f4ff", STEEL_LIGHT) + grip


def _switch(*, is_on: bool) -> Svg:
    """The slider's side and a mark say which way it is, as well as the colour."""
    if not is_on:
        return (
            _well(_SWITCH, 9) + stroke(ellipse(18, 0, 7), STEEL_LIGHT, 3.5) + place(_slider(), -23)
        )
    lit = fill(chamfered(_SWITCH.grown(-5), 7), linear("#38b848", "#8cf060"))
    return _well(_SWITCH, 9) + lit + stroke("M-25 1l6 6L-8 -6", INK, 4.5) + place(_slider(), 23)
