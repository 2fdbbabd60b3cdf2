"""The launcher's backdrop, Pentacade's emblem and logo, and the app icon."""

import random
from collections.abc import Iterator

from art.build.declare import Declaration, GridSheet, Picture
from art.shell.palette import GAME_COLOURS, GROUND, INK, LILAC, RAISED_GROUND, WHITE
from art.vector.colour import shade, tint
from art.vector.lettering import advances, lettering
from art.vector.light import blur, drop_shadow, glow, twinkle, vignette
from art.vector.paint import Svg, clip, fill, linear, place, radial, stroke
from art.vector.shapes import Box, Shape, corners, ellipse, polygon, rectangle, rounded_polygon
from art.vector.toon import toon
from art.vector.typeface import Typeface

STAGE = Box.centred(1600, 900)
EMBLEM_RADIUS = 52
ICON = Box.centred(128)
ICON_SIZES_PX = (64, 192, 512)
NAME = "PENTACADE"


def pictures() -> Iterator[Declaration]:
    yield Picture("launcher/backdrop", _backdrop(), STAGE, density=1.2)
    yield Picture("launcher/logo", _logo(), Box.centred(680, 160))
    yield Picture("launcher/emblem", _emblem(), ICON, density=2.4)
    for size_px in ICON_SIZES_PX:
        yield GridSheet(f"icon-{size_px}.png", {0: _app_icon()}, ICON, density=size_px / ICON.width)


def _pentagon(radius: float, rounding: float = 0.12) -> Shape:
    return rounded_polygon(corners(radius, 5), rounding)


def _emblem() -> Svg:
    """A gem of five facets, one to a game, round a play button."""
    outer, inner = corners(EMBLEM_RADIUS, 5), corners(EMBLEM_RADIUS * 0.82, 5)
    facets = seams = ""
    for index, colour in enumerate(GAME_COLOURS):
        after = (index + 1) % 5
        wedge = polygon([(0, 0), outer[index], outer[after]])
        bevel = polygon([inner[index], outer[index], outer[after], inner[after]])
        faces_the_light = index in (0, 4)
        facets += fill(wedge, linear(tint(colour, 0.1), colour, x=0.4))
        facets += fill(bevel, tint(colour, 0.45) if faces_the_light else shade(colour, 0.4))
        seams += stroke(wedge, INK, 2.2)
    outline = _pentagon(EMBLEM_RADIUS - 1)
    play = fill(rounded_polygon([(-8, -13), (14, 0), (-8, 13)], 0.18), linear(WHITE, "#ffe8b0"))
    button = toon(ellipse(0, 0, 21), "#35226c", 3, 2.5, play, INK)
    return stroke(outline, INK, 10) + clip(outline, facets + seams) + button


def _logo() -> Svg:
    typeface, size, spacing = Typeface("Lilita One"), 88, 4
    emblem_width, gap = EMBLEM_RADIUS * 2, 18
    left = -(emblem_width + gap + sum(advances(NAME, typeface, size, spacing))) / 2
    word = lettering(NAME, typeface, size, left + emblem_width + gap, 27, spacing=spacing, anchor=0)
    depths = range(8, -1, -1)
    outline = "".join(place(stroke(word, INK, 13), y=depth) for depth in depths)
    sides = "".join(
        place(stroke(word, "#b04a2c", 3) + fill(word, "#b04a2c"), y=depth) for depth in depths
    )
    gold = linear("#fffbe8", ("#ffe48c", 1, 0.48), ("#ffc85c", 1, 0.54), "#ff9a48")
    face = fill(word, WHITE) + clip(word, place(fill(word, gold), 1.2, 1.8))
    emblem = place(_emblem(), left + emblem_width / 2, 4)
    glints = twinkle(-left + 16, -42, 11, "#fff4c8") + twinkle(-left + 28, -24, 5, "#fff4c8")
    return drop_shadow(emblem + outline + sides + face, "#05020f", 0, 5, 5, 0.5) + glints


def _app_icon() -> Svg:
    tile = rectangle(*ICON, 28)
    ground = fill(tile, radial("#6c44d0", RAISED_GROUND, y=0.4, radius=0.75))
    return ground + glow(0, 0, 64, LILAC, 0.9) + place(_emblem(), y=5, scale=0.98)


def _backdrop() -> Svg:
    """Everything spreads from the centre, so that any crop of it is a whole picture."""
    return (
        fill(rectangle(*STAGE), linear(GROUND, (RAISED_GROUND, 1, 0.45), "#140a28"))
        + glow(0, -370, 720, "#7848e0", 0.55, 330)
        + glow(-720, 230, 620, "#d0408c", 0.2)
        + glow(740, 180, 620, "#2c80e0", 0.2)
        + _beams()
        + _ripples()
        + _drifting_pentagons()
        + _stars()
        + vignette(STAGE, "#0a0418", 0.6)
    )


def _beams() -> Svg:
    beam = fill("M0 0L-90 1000H90Z", linear((LILAC, 0.16), (LILAC, 0, 0.9)))
    fan = "".join(place(beam, y=-520, degrees=turn) for turn in range(-66, 67, 22))
    return blur(fan, 8, margin_percent=2)


def _ripples() -> Svg:
    rings = ""
    for index, radius in enumerate(range(250, 1200, 130)):
        ring = _pentagon(radius, 0.08)
        rings += stroke(ring, LILAC, 44, 0.022) + stroke(ring, LILAC, 2.5, 0.11 - index * 0.008)
    return place(rings, y=10)


def _drifting_pentagons() -> Svg:
    # Only in the sky: lower down they would show through the launcher's strip and hints.
    spots = (
        (-700, -335, 26), (-560, -400, 11), (-455, -330, 15), (-775, -420, 9), (-620, -290, 7),
        (445, -395, 14), (690, -345, 28), (550, -315, 10), (770, -280, 8), (600, -425, 8),
    )  # fmt: skip
    drift = ""
    for index, (x, y, radius) in enumerate(spots):
        shape = _pentagon(radius, 0.2)
        glass = fill(shape, linear((LILAC, 0.3), (LILAC, 0.04), x=0.6))
        rim = stroke(shape, linear(("#d8c8ff", 0.55), (LILAC, 0.2), x=0.6), 1 + radius / 16)
        lit = glow(0, 0, radius * 3, "#7848e0", 0.3) + glass + rim
        drift += place(lit, x, y, degrees=index * 29 % 72 - 36)
    return drift


def _stars() -> Svg:
    dice = random.Random(5)
    stars = ""
    for index in range(170):
        x, y = dice.uniform(-800, 800), dice.uniform(-450, 450)
        brightness = dice.uniform(0.25, 0.7) * (1 - (y + 450) / 1100)
        if index % 5:
            stars += fill(ellipse(x, y, dice.uniform(0.9, 1.8)), "#e0d8f8", brightness)
        else:
            stars += twinkle(x, y, dice.uniform(4, 9), "#f0e8ff", brightness)
    return stars
