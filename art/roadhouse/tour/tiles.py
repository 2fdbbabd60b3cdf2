"""The cells that have rules of their own, and what flies about on tour.

A tile's origin is the centre of its cell.
"""

from collections.abc import Iterator

from art.build.declare import Picture
from art.roadhouse.fixtures import beast
from art.roadhouse.palette import AMBER, BRASS, CYAN, FOAM, INK, RED, STEEL, WOOD
from art.vector.colour import shade
from art.vector.light import contact_shadow, glow, twinkle
from art.vector.paint import Svg, clip, fill, linear, place, radial, stroke
from art.vector.shapes import Box, ellipse, polygon, rectangle
from art.vector.toon import limb, toon

_CELL, _TALL = Box.centred(100, 80), Box(-70, -130, 140, 190)
_SQUARE = rectangle(-50, -40, 100, 80)


def _water() -> Svg:
    ripples = "M-34 -16q8 -6 16 0t16 0M4 16q8 -6 16 0t16 0"
    return (
        fill(_SQUARE, "#48b8f0", 0.36)
        + fill("M-50 30L20 -40H38L-42 40H-50Z", "#fff", 0.07)
        + stroke(ripples, "#c8f4ff", 2, 0.45)
    )


def _suds() -> Svg:
    """Foam along one edge of a puddle, from left to right."""
    bubbles = (
        (-42, 1, 8),
        (-28, -2, 6),
        (-15, 2, 8),
        (1, -1, 5),
        (13, 1, 7),
        (28, -2, 8),
        (43, 1, 6),
    )
    return "".join(
        fill(ellipse(*each), radial("#f0fcff", "#90c8f0", x=0.35, y=0.3, radius=0.8), 0.75)
        for each in bubbles
    )


def _belt(shift: float) -> Svg:
    """A square of belt that runs to the right. It is stretched to its cell."""
    slats = "".join(f"M{x + shift} -34V34" for x in range(-60, 60, 20))
    arrows = "".join(f"M{x + shift} -14l14 14l-14 14" for x in (-87, -47, -7, 33))
    band = rectangle(-40, -34, 80, 68)
    return (
        fill(rectangle(-40, -40, 80, 80), "#687090")
        + clip(
            band, fill(band, "#282440") + stroke(slats, INK, 2.4) + stroke(arrows, "#c89838", 4.5)
        )
        + stroke("M-40 -37H40M-40 37H40", "#98a4c8", 2, 0.8)
    )


def _pit() -> Svg:
    edge = polygon([(-44, -30), (-18, -35), (-12, -28), (20, -36), (45, -31), (39, -10), (47, -6),
                    (42, 14), (46, 32), (14, 35), (8, 29), (-22, 36), (-46, 31), (-39, 12),
                    (-47, 6), (-40, -12)])  # fmt: skip
    sea = fill(_SQUARE, linear("#08082c", "#1858a0", "#30a0d0"))
    waves = stroke("M-30 6q8 -7 16 0t16 0M0 21q8 -7 16 0t16 0", "#b0f0ff", 2.2, 0.8)
    joist = fill(rectangle(-50, -40, 100, 20), "#281c38")
    return stroke(edge, "#a08898", 6) + clip(edge, sea + joist + waves) + stroke(edge, INK, 2.4)


def _bank() -> Svg:
    """A little pool table, with a cushion that rises from left to right across it."""
    felt = rectangle(-37, -46, 74, 54, 4)
    pockets = fill("".join(ellipse(x, y, 6, 5) for x, y in ((-34, -43), (34, 5))), INK)
    return (
        contact_shadow(0, 26, 54, 16, 0.6)
        + "".join(toon(rectangle(x, 16, 14, 20, 3), "#502c30") for x in (-41, 27))
        + toon(rectangle(-44, 0, 88, 26, 6), "#603434")
        + toon(rectangle(-46, -55, 92, 71, 9), "#985838", 3)
        + fill(felt, radial("#30c090", "#107060", radius=0.7))
        + pockets
        + limb("M-33 6L33 -44", FOAM, 11, 2.2)
        + stroke("M-29 2L29 -42", RED, 4, 1, (7, 7))
    )


def flame(lean: float) -> Svg:
    """It stands on the origin."""
    tongue = (
        f"M0 0C-26 0 -26 -24 -17 -38Q-14 -28 -9 -28Q-12 -48 {lean} -66Q4 -46 13 -38"
        f"Q17 -42 {17 + lean / 2} -50C30 -26 24 0 0 0Z"
    )
    layers = (("#ff5028", 1), ("#ffa030", 0.72), ("#fff0a0", 0.42))
    return "".join(place(fill(tongue, colour), scale=size) for colour, size in layers)


def _grill() -> Svg:
    coals = "".join(ellipse(x, y, 7, 5) for x, y in ((-22, -10), (-4, -17), (18, -12), (4, -3)))
    bars = stroke("".join(f"M{x} -34V14" for x in range(-30, 40, 12)), INK, 2.4, 0.85)
    bed = ellipse(0, -10, 37, 19)
    return (
        glow(0, 4, 68, "#ff6020", 0.7, 52)
        + limb("M-24 10l-9 24M24 10l9 24M0 14v24", STEEL, 4, 1.5)
        + toon("M-44 -10a44 36 0 0 0 88 0Z", "#484060", 4)
        + toon(ellipse(0, -10, 44, 24), "#686080", 2)
        + clip(bed, fill(bed, radial("#ffc040", "#c02820")) + fill(coals, "#702020", 0.7) + bars)
    )


def _winch() -> Svg:
    coils = stroke("".join(f"M{x} -40v44" for x in range(-16, 20, 8)), shade("#d8b878", 1.3), 1.6)
    target = "".join(
        toon(ellipse(0, -16, radius), colour, 1, 1)
        for radius, colour in ((17, FOAM), (11, RED), (4.5, FOAM))
    )
    return (
        contact_shadow(0, 24, 48, 15, 0.6)
        + limb("M6 -36V-128", "#d8b878", 3.5, 1.2)
        + toon(rectangle(-40, 14, 80, 16, 4), "#704848")
        + toon(rectangle(-26, -40, 52, 46, 6), "#d8b878", 3, 2, coils)
        + "".join(toon(f"M{x - 9} 18L{x - 5} -46h10L{x + 9} 18Z", BRASS, 2) for x in (-29, 29))
        + limb("M34 -18h10v-16h9", STEEL, 4, 1.4)
        + target
    )


def _chandelier() -> Svg:
    def candle(x: float, y: float) -> Svg:
        wax = toon(rectangle(-3.5, -20, 7, 20, 2), FOAM, 1, 1.2)
        lit = glow(0, -26, 22, AMBER, 0.8) + place(flame(0), 0, -20, scale=0.2)
        drop = toon("M0 6l4 8l-4 8l-4 -8Z", "#c8f0ff", 1, 1)
        return place(wax + lit + drop + toon(ellipse(0, 1, 8, 3.5), BRASS, 1, 1.2), x, y)

    arms = "M0 4Q-30 26 -54 -4M0 4Q30 26 54 -4M0 6Q-14 28 -24 8M0 6Q14 28 24 8"
    return (
        stroke("M0 -30V-80", BRASS, 3, 0.8, (6, 5))
        + limb(arms, BRASS, 4, 1.5)
        + toon("M0 -36Q12 -20 4 -10Q16 4 0 24Q-16 4 -4 -10Q-12 -20 0 -36Z", BRASS, 2, 1.6)
        + "".join(candle(x, y) for x, y in ((-54, -6), (54, -6), (-24, 6), (24, 6)))
        + twinkle(-34, 20, 9)
    )


def _baseball() -> Svg:
    seams = stroke("M-9 -11Q-1 0 -9 11M9 -11Q1 0 9 11", RED, 2, 1, (2.5, 2.5))
    return toon(ellipse(0, 0, 14), FOAM, 3, 2, seams)


def _bat() -> Svg:
    """Held at the origin, pointing up."""
    shape = "M-4 10V-24Q-11 -60 -10 -92Q0 -102 10 -92Q11 -60 4 -24V10Z"
    return toon(shape, WOOD, 3, 2, stroke("M-6 -2h12M-6 -9h12M-6 -16h12", "#483048", 4))


def _van() -> Svg:
    """The tour's van, driving to the right on the origin."""
    body = "M-46 -10V-44Q-46 -52 -38 -52H18Q26 -52 31 -44L40 -31Q50 -29 50 -20V-10Z"
    stripe = stroke("M-46 -24H4L14 -18H50", "#ff4fa8", 6)
    wheels = "".join(
        toon(ellipse(x, -9, 10), "#383048", 1) + fill(ellipse(x, -9, 4), STEEL) for x in (-26, 28)
    )
    panes = toon("M12 -46H22L32 -32H12Z" + ellipse(-30, -39, 6), "#283868", 1, 1.2)
    return toon(body, "#20d8d8", 3, 2, stripe) + panes + wheels + glow(52, -22, 16, AMBER)


def pictures() -> Iterator[Picture]:
    yield Picture("tile/wet", _water(), _CELL, trim=False)
    yield Picture("tile/suds", _suds(), Box.centred(110, 26))
    for frame in range(4):
        yield Picture(f"tile/belt-{frame}", _belt(10 * frame), Box.centred(80), trim=False)
    pane = rectangle(-45, -35, 90, 70, 6)
    yield Picture("tile/light", fill(pane, radial(("#fff", 0.9), ("#fff", 0.3), radius=0.7)), _CELL)
    prints = "".join(
        place(fill(ellipse(0, -6, 6, 10) + ellipse(0, 11, 5), "#ffd890", 0.2), x, y, degrees=x)
        for x, y in ((-13, 5), (13, -5))
    )
    yield Picture("tile/dance", fill(_SQUARE, "#ffb060", 0.09) + prints, _CELL, trim=False)
    plate = toon("M0 -22L34 0L0 22L-34 0Z", "#c8c0d0", 2, 1.6)
    yield Picture(
        "tile/base", fill(ellipse(0, 6, 49, 33), "#805048", 0.85) + place(plate, 0, 6), _CELL
    )
    rose = stroke(ellipse(0, 0, 43, 33), BRASS, 3, 0.8) + stroke(ellipse(0, 0, 34, 26), BRASS, 1.4)
    rose += fill("M0 -24L7 -5L32 0L7 5L0 24L-7 5L-32 0L-7 -5Z", BRASS, 0.55)
    yield Picture("tile/rose", rose, _CELL)
    yield Picture("tile/pit", _pit(), _CELL.grown(4))
    for name, drawing in {"bank": _bank(), "grill": _grill(), "winch": _winch()}.items():
        yield Picture(f"tile/{name}", drawing, _TALL)
    for frame, lean in enumerate((-7, 2, 9)):
        yield Picture(f"fx/flame-{frame}", flame(lean), Box(-34, -72, 68, 76))
    links = "".join(
        limb(ellipse(x, 0, 11, 6 if x % 32 else 2), STEEL, 3, 1.3) for x in range(0, 200, 16)
    )
    yield Picture("tour/chain", links, Box(-16, -14, 230, 28))
    zigzag = "M-3 -22l7 10l-9 8l9 9l-5 9"
    crack = stroke(zigzag, INK, 6) + stroke(zigzag, FOAM, 2.4)
    yield Picture("tour/crack", crack, Box.centred(30, 56))
    shield = "M0 -22Q10 -15 20 -16Q22 12 0 24Q-22 12 -20 -16Q-10 -15 0 -22Z"
    yield Picture(
        "tour/shield",
        toon(shield, STEEL, 3, 2.4, fill("M0 -30V30H30V-30Z", CYAN, 0.4)),
        Box.centred(56),
    )
    yield Picture("tour/bull", beast(), Box(-80, -110, 180, 140))
    yield Picture("tour/chandelier", _chandelier(), Box(-84, -84, 168, 124))
    yield Picture("tour/baseball", _baseball(), Box.centred(36))
    yield Picture("tour/bat", _bat(), Box(-16, -108, 32, 124))
    yield Picture("tour/van", _van(), Box(-54, -60, 126, 66), density=2)
