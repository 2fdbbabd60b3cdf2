"""Breadwinner's own panels and buttons, its HUD and its recipe book, in stage units."""

from collections.abc import Iterator

from art.bread import baker, oven
from art.bread.palette import BISCUIT, COCOA, CREAM, LINEN, TEAL
from art.build.declare import Picture
from art.vector.colour import Colour, shade, tint
from art.vector.light import blur
from art.vector.paint import Svg, clip, fill, linear, place, radial, stroke
from art.vector.shapes import Box, Shape, ellipse, polar, polygon, rectangle, star
from art.vector.toon import toon

BUTTON = Box.centred(120, 76)
BOOK = Box.centred(1440, 760)
HONEY = "#ffbe3c"
INK = "#2e1018"


def pictures() -> Iterator[Picture]:
    panel, strip, label = Box.centred(160, 240), Box.centred(80), Box.centred(120, 76)
    yield Picture("ui/panel", _panel(panel), panel, border=50)
    yield Picture("ui/strip", fill(_inset(strip, 24, 1), INK, 0.78), strip, border=25)
    yield Picture("ui/button", _sweet(BUTTON, 26, "#96543c"), BUTTON, border=30)
    yield Picture("ui/button-focus", _sweet(BUTTON, 26, HONEY), BUTTON, border=30)
    sunk = BUTTON._replace(top=BUTTON.top + 4, height=BUTTON.height - 4)
    yield Picture("ui/button-down", _sweet(sunk, 26, shade(HONEY, 0.3), lip=1), BUTTON, border=30)
    key, bar = Box.centred(45, 36), Box.centred(45, 22.5)
    yield Picture("ui/key", _sweet(key, 10, "#96543c", lip=4), key, border=12.5)
    yield Picture("ui/field", _well(BUTTON, 18), BUTTON, border=22.5)
    yield Picture("ui/track", _well(bar, 10), bar, border=10)

    yield Picture("hud/label", _label(label, LINEN), label, border=35)
    yield Picture("hud/label-focus", _label(label, "#ffd868"), label, border=35)
    yield Picture("hud/label-locked", _label(label, "#bc988a"), label, border=35)
    yield Picture("hud/portrait", _portrait(), Box.centred(100))
    yield Picture("hud/socket", fill(ellipse(0, 0, 26), "#b88c6c"), Box.centred(56))
    frill = fill(star(30, 24, 12, 0.5), "#e8a4bc")
    yield Picture("hud/socket-optional", frill, Box.centred(60))
    tick = stroke("M-5 0l4 4l6 -8", "#fff", 3)
    yield Picture("hud/tick", toon(ellipse(0, 0, 11), "#3fb463", 2, 1.8, tick), Box.centred(30))
    padlock = fill(rectangle(-5, -2, 10, 8, 1.5), CREAM) + stroke(
        "M-3 -2v-1.5a3 3 0 0 1 6 0V-2", CREAM, 1.8
    )
    yield Picture("hud/shut", toon(ellipse(0, 0, 12), "#6a3834", 2, 1.8, padlock), Box.centred(30))
    small_oven = place(oven.oven(lit=True) + oven.fire(0), 0, 25, scale=0.3)
    yield Picture("hud/oven", small_oven, Box.centred(70))
    yield Picture("hud/bubble", _bubble(), Box(-50, -50, 100, 116))
    yield Picture("menu/book", _book(), BOOK.grown(4), density=1.1)
    yield Picture("menu/doily", _doily(), Box.centred(150))
    yield Picture("menu/bowl", _bowl(), Box(-110, -120, 220, 126))
    yield Picture("menu/dough", _dough(), Box(-76, -84, 152, 92), density=2)
    yield Picture("menu/rays", _rays(), Box.centred(800), density=0.6)
    yield Picture("menu/rosette", _rosette(), Box(-50, -50, 100, 130))


def _inset(box: Box, radius: float, by: float) -> Shape:
    return rectangle(*box.grown(-by), max(radius - by, 0))


def _panel(box: Box) -> Svg:
    """Dark chocolate in a biscuit rim."""
    return (
        fill(_inset(box, 38, 0), INK)
        + fill(_inset(box, 38, 3), linear(tint(BISCUIT), (BISCUIT, 1, 0.1), "#c87c40"))
        + fill(_inset(box, 38, 12), INK)
        + fill(_inset(box, 38, 14), linear("#5c2c30", "#44202a"))
        + stroke(_inset(box, 38, 22), BISCUIT, 1.5, 0.25)
    )


def _sweet(box: Box, radius: float, colour: Colour, lip: float = 6.5) -> Svg:
    top = box._replace(height=box.height - lip)
    face = _inset(top, radius, 2.5)
    rim = stroke(face, linear((tint(colour, 0.8), 0.8), (tint(colour), 0, 0.4)), 5)
    return (
        fill(_inset(box, radius, 0), INK)
        + fill(_inset(box, radius, 2.5), shade(colour, 1))
        + fill(face, linear(tint(colour, 0.16), colour, shade(colour, 0.25)))
        + clip(face, rim)
    )


def _well(box: Box, radius: float) -> Svg:
    return fill(_inset(box, radius, 0), linear("#6a3834", "#a86848")) + fill(
        _inset(box, radius, 2), INK
    )


def _label(box: Box, cloth: Colour) -> Svg:
    """Stitches would stretch with the label, so only its corners have them."""
    face = box._replace(height=box.height - 5)
    thread = shade(cloth, 0.45)
    corner = stroke("M-50 -5V-9A19 19 0 0 1 -31 -28H-27", shade(cloth, 1), 2, 0.6, (5, 5.5))
    corners = "".join(
        place(place(corner, 0, 2.5), 0, -2.5, scale_x=x, scale_y=y)
        for x in (-1, 1)
        for y in (-1, 1)
    )
    return (
        fill(_inset(box, 30, 0), COCOA)
        + fill(_inset(box, 30, 3), shade(cloth))
        + fill(_inset(face, 30, 3), cloth)
        + stroke(_inset(face, 29, 10), thread, 1.4, 0.55)
        + corners
    )


def _portrait() -> Svg:
    disc = ellipse(0, 0, 42)
    sitter = fill(disc, "#7fd0c8") + place(baker.baker(), -2, 84, scale=1.04)
    return clip(disc, sitter) + stroke(disc, COCOA, 9) + stroke(disc, "#f2b860", 4)


def _bubble() -> Svg:
    return toon("M-12 40A42 42 0 1 1 12 40L0 58Z", CREAM, 4, 2.6, outline_colour=COCOA)


def _book() -> Svg:
    half = BOOK.width / 2
    leaf = f"M0 -340Q{half / 2} -376 {half - 34} -352V344Q{half / 2} 322 0 356Z"
    gutter = linear("#d8b088", ("#fbeacb", 1, 0.1), "#fff4dc", x=1, y=0)
    page = "".join(
        place(stroke(leaf, "#a87858", 2) + fill(leaf, "#ecd4ac"), shift, shift * 0.8)
        for shift in (12, 6)
    )
    page += stroke(leaf, "#a87858", 2) + fill(leaf, gutter)
    cover = toon(rectangle(-half + 3, -362, BOOK.width - 6, 738, 26), "#b03c48", 8, 3)
    ribbon = toon("M-8 -342H14V376L3 364L-8 376Z", TEAL, 3, 1.4)
    return cover + page + place(page, scale_x=-1) + ribbon


def _doily() -> Svg:
    rim = [polar(60, turn) for turn in range(0, 360, 20)]
    lace = fill(ellipse(0, 0, 60) + "".join(ellipse(x, y, 11.5) for x, y in rim), "#fff")
    eyelets = "".join(ellipse(x * 1.04, y * 1.04, 2.6) for x, y in rim)
    return lace + fill(eyelets, "#c8b0a8") + stroke(ellipse(0, 0, 52), "#c8b0a8", 1.6, dash=(4, 5))


def _bowl() -> Svg:
    bands = stroke("M-104 -72Q0 -58 104 -72M-104 -36Q0 -20 104 -36", CREAM, 5)
    bands += fill("".join(ellipse(x, -46 - x * x / 1400, 5) for x in range(-75, 76, 25)), CREAM)
    body = toon("M-96 -96H96Q92 -26 42 -8V-2H-42V-8Q-92 -26 -96 -96Z", "#58a8d0", 9, 3, bands)
    return body + toon(rectangle(-103, -106, 206, 17, 8), "#88c8e4", 4, 3)


def _dough() -> Svg:
    folds = stroke("M-26 -50q14 -10 30 -6M18 -36q12 0 20 10", "#e0b888", 3)
    folds += fill(ellipse(-30, -30, 3) + ellipse(-18, -22, 2) + ellipse(4, -62, 2.4), "#fff")
    return toon("M-58 -4C-84 -30 -44 -76 0 -74S84 -30 58 -4Q0 6 -58 -4Z", "#fbe4bc", 8, 3, folds)


def _rays() -> Svg:
    wedges = "".join(
        polygon([(0, 0), polar(400, turn - 7), polar(400, turn + 7)]) for turn in range(0, 360, 30)
    )
    return blur(fill(wedges, radial(("#fff2c0", 0.9), ("#fff2c0", 0))), 2, 2)


def _rosette() -> Svg:
    tail = toon("M-12 0H12V66L0 56L-12 66Z", TEAL, 3, 2.2)
    slashes = stroke("M-10 2l4 -7M-2 2l4 -7M6 2l4 -7", CREAM, 2.4)
    loaf = toon("M-18 11C-26 -16 26 -16 18 11Z", BISCUIT, 2, 1.6, slashes)
    centre = toon(ellipse(0, 0, 27), CREAM, 3, 1.6, loaf)
    frill = toon(star(45, 34, 14, 0.4), "#f2485c", 4, 2.2)
    return place(tail, degrees=18) + place(tail, degrees=-18) + frill + centre
