"""Menus and the HUD as neon tubes on black glass, and their icons."""

from collections.abc import Iterator

from art.build.declare import Picture
from art.roadhouse.palette import AMBER, CYAN, FOAM, INK, PINK, RED
from art.vector.colour import Colour, mix, tint
from art.vector.paint import Paint, Svg, fill, linear, place, stroke
from art.vector.shapes import HEART, Box, Shape, ellipse, rectangle
from art.vector.toon import toon

_BUTTON, _PANEL, _PLATE = Box.centred(120, 76), Box.centred(160, 240), Box.centred(90, 70)
_GLASS, _UNLIT = "#160824", "#44305c"


def _tube(shape: Shape, colour: Colour, width: float, halo: float) -> Svg:
    """Its halo is built of strokes, since a blur would not stay inside a nine-slice."""
    haze = "".join(stroke(shape, colour, width + halo * step / 3, 0.07) for step in range(1, 7))
    return haze + stroke(shape, colour, width) + stroke(shape, tint(colour, 0.8), width * 0.4)


def _glass(box: Box, radius: float, face: Paint, colour: Colour, width: float, halo: float) -> Svg:
    shape = rectangle(*box.grown(-halo - width / 2), radius)
    return fill(shape, face) + _tube(shape, colour, width, halo)


def _panel() -> Svg:
    face = linear("#2c1244", ("#1e0c34", 1, 0.2), _GLASS)
    inner = stroke(rectangle(*_PANEL.grown(-21), 19), PINK, 1.6, 0.45)
    return _glass(_PANEL, 30, face, CYAN, 4, 8) + inner


def _button(top: Colour, bottom: Colour, tube: Colour, halo: float) -> Svg:
    shape = rectangle(*_BUTTON.grown(-5), 20)
    sheen = fill(rectangle(-48, -28, 96, 20, 10), linear(("#fff", 0.16), ("#fff", 0)))
    edge = _tube(shape, tube, 3.4, halo) if halo else stroke(shape, tube, 2.4)
    return fill(shape, linear(top, bottom)) + sheen + edge


def _plate(colour: Colour) -> Svg:
    return _glass(_PLATE, 14, linear((_GLASS, 0.94), (_GLASS, 0.94)), colour, 2.6, 3)


def _note(paper: Colour, ink: Colour) -> Svg:
    """A complaint slip, with a cross face on it."""
    face = stroke("M-8 -7l5 3M8 -7l-5 3M-6 9q6 -7 12 0", ink, 2.4)
    return place(toon("M-14 -17H8L14 -11V17H-14Z", paper, 2, 1.6, face), degrees=-6)


def _boot() -> Svg:
    return fill(
        "M-20 -22Q-10 -16 2 -22V-2Q8 6 22 8Q27 17 19 18H-2L-8 14V20H-20Q-17 0 -20 -22Z", "#fff"
    )


def pictures() -> Iterator[Picture]:
    yield Picture("ui/panel", _panel(), _PANEL, border=50)
    yield Picture("ui/button", _button("#3a1c58", "#26103e", "#7c54b0", 0), _BUTTON, border=30)
    yield Picture(
        "ui/button-focus", _button("#dc2488", "#a01468", "#ff9cd0", 3), _BUTTON, border=30
    )
    yield Picture("ui/button-down", _button("#88105c", "#bc1c74", PINK, 3), _BUTTON, border=30)
    yield Picture("ui/field", _glass(_BUTTON, 16, "#0c0418", CYAN, 2.4, 2), _BUTTON, border=22.5)
    for name, colour in {
        "cyan": CYAN,
        "pink": PINK,
        "amber": AMBER,
        "red": RED,
        "unlit": "#5c4480",
    }.items():
        yield Picture(f"hud/plate-{name}", _plate(colour), _PLATE, border=22.5)
    for name, colour in {"cyan": CYAN, "amber": AMBER, "red": RED}.items():
        disc = ellipse(0, 0, 42)
        backing = (
            fill(disc, mix(colour, INK, 0.62)) + stroke(disc, INK, 9) + _tube(disc, colour, 3.6, 2)
        )
        yield Picture(f"hud/disc-{name}", backing, Box.centred(100))
    icon = Box.centred(56)
    yield Picture("hud/heart", place(toon(HEART, PINK, 2, 1.5), scale=1.2), icon)
    yield Picture("hud/heart-lost", place(toon(HEART, _UNLIT, 2, 1.5), scale=1.2), icon)
    yield Picture("hud/complaint", _note(FOAM, "#d82040"), icon)
    yield Picture("hud/no-complaint", _note("#5c4880", "#c0a8e0"), icon)
    pip = Box.centred(30, 20)
    yield Picture(
        "hud/pip", fill("M-10 -10H15L10 10H-15Z", linear("#ffc060", "#ff4050")), pip, trim=False
    )
    yield Picture("hud/pip-lost", fill("M-10 -10H15L10 10H-15Z", _UNLIT), pip, trim=False)
    yield Picture(
        "hud/speech",
        toon(rectangle(-42, -26, 84, 52, 20), FOAM, 0, 2.4),
        Box.centred(90, 58),
        border=25,
    )
    yield Picture(
        "hud/speech-tail",
        stroke("M-9 0L0 14L9 0", "#50303c", 4.6) + fill("M-12 -4L0 14L12 -4Z", FOAM),
        icon,
    )
    yield Picture("icon/kick", place(_boot(), degrees=-28), Box.centred(64))
