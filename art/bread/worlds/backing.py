"""Tiles for what stands behind the play: rooms, arcades and roofs, too dim to seem solid."""

from art.bread.foods import dots
from art.bread.palette import TILE
from art.vector.colour import mix
from art.vector.light import glow
from art.vector.paint import Svg, clip, erase, fill, place, stroke
from art.vector.shapes import ellipse, rectangle, star

CELL = rectangle(-1, -1, TILE + 2, TILE + 2)
PAPER, GROOVE = "#2f3454", "#231c38"
STONE, SLATE = "#54427c", "#37406e"
LAMPLIGHT = "#e8a860"


def wallpaper() -> Svg:
    stripes = fill(rectangle(6, -1, 20, 66) + rectangle(38, -1, 20, 66), "#343a5c")
    sprig = fill(star(5, 2, 4, 0.3), "#454c72")
    return fill(CELL, PAPER) + stripes + place(sprig, 16, 16) + place(sprig, 48, 48)


def wainscot() -> Svg:
    panels = rectangle(5, 30, 22, 26, 3) + rectangle(37, 30, 22, 26, 3)
    boards = fill(rectangle(-1, 18, 66, 47), "#3e2c48") + fill(panels, "#352640")
    rail = stroke("M-1 22H65", GROOVE, 3) + stroke("M-1 18H65", "#544060", 5)
    return wallpaper() + boards + stroke(panels, GROOVE, 1.4, 0.7) + rail


def window() -> Svg:
    """The left half of one, two tiles high. The sky shows through it."""
    opening = "M24 108V56A40 40 0 0 1 104 56V108Z"
    wall = erase(wallpaper() + place(wallpaper(), 0, TILE), fill(opening, "#000"))
    frame = stroke(opening, GROOVE, 10) + stroke(opening + "M64 16V108M24 62H104", "#64486c", 6)
    curtain = fill("M10 10H44Q42 52 20 74Q27 90 25 108H10Z", "#6c3858")
    curtain += stroke("M20 12Q21 50 15 72M32 12Q31 46 18 70M17 80V106", "#54294a", 2)
    fittings = stroke("M10 75H21", "#96704c", 4) + stroke("M5 9H70M10 112H70", "#64486c", 6)
    return wall + fill(opening, PAPER, 0.3) + frame + curtain + fittings


def portrait() -> Svg:
    """Of a loaf."""
    picture, cord = rectangle(9, 20, 46, 34, 2), stroke("M18 20L32 6L46 20", GROOVE, 1.6)
    view = fill(picture, "#46587c") + fill("M9 54V42Q24 33 36 42T55 40V54Z", "#40646c")
    loaf = fill("M20 47C18 29 46 29 44 47Z", "#94705c")
    loaf += stroke("M27 36l2 5M34 35l2 5", "#604850", 1.6)
    return cord + view + loaf + stroke(picture, GROOVE, 7) + stroke(picture, "#80644c", 4)


def masonry() -> Svg:
    blocks = "".join(
        fill(
            rectangle(left + 1, row * 16 + 1, 30, 14, 3),
            mix(STONE, "#66528c", 0.4 if (left, row) in ((0, 0), (16, 1), (32, 2)) else 0.1),
        )
        for row in range(4)
        for left in range(-16 * (row % 2), TILE, 32)
    )
    return fill(CELL, "#4a3870") + blocks


def arch() -> Svg:
    """Its upper left corner, two tiles each way."""
    wall = "".join(place(masonry(), x, y) for x in (0, TILE) for y in (0, TILE))
    stones = stroke(ellipse(128, 128, 121), "#40306a", 17)
    stones += stroke(ellipse(128, 128, 121), "#68548e", 13)
    joints = (place(stroke("M114 0H128", "#40306a", 2), degrees=-n * 15) for n in range(6, 13))
    return erase(
        wall + stones + place("".join(joints), 128, 128), fill(ellipse(128, 128, 113), "#000")
    )


def lit_window() -> Svg:
    opening = "M19 54V26A13 13 0 0 1 45 26V54Z"
    panes = fill(opening, "#b07c58") + stroke(opening + "M32 13V54M19 33H45", GROOVE, 3)
    return masonry() + glow(32, 34, 31, LAMPLIGHT, 0.5) + panes + stroke("M15 57H49", "#7864a0", 4)


def slates() -> Svg:
    scales = "".join(
        f"M{left} {row * 16 + 6}a8 9 0 0 0 16 0"
        for row in range(-1, 4)
        for left in range(-8 * (row % 2), TILE, 16)
    )
    return fill(CELL, SLATE) + stroke(scales, "#272c54", 1.8)


def gable() -> Svg:
    """A roof's edge, rising to the right."""
    slope = clip("M-1 65L65 -1V65Z", slates())
    return slope + clip("M-1 65L65 -1V65Z", stroke("M-8 72L72 -8", "#58649c", 11))


def railing() -> Svg:
    bars = "M-1 30H65M-1 58H65" + "".join(f"M{x} 24V64" for x in range(8, TILE, 16))
    rings = "".join(ellipse(x, 38, 5) for x in range(0, TILE + 1, 16))
    knobs = dots([(x, 23) for x in range(8, TILE, 16)], 2.6, "#32274f")
    return stroke(bars, "#32274f", 2.6) + stroke(rings, "#32274f", 1.6) + knobs


def fairy_lights() -> Svg:
    bulbs = "".join(
        glow(x, y, 12, LAMPLIGHT, 0.8) + fill(ellipse(x, y, 2.8, 3.8), "#ffe0a0")
        for x, y in ((12, 15), (32, 19), (52, 15))
    )
    return stroke("M0 3Q32 25 64 3", GROOVE, 1.8) + bulbs


def wafer() -> Svg:
    pits = "".join(
        rectangle(x, y, 12, 12, 2) for x in range(2, TILE, 16) for y in range(2, TILE, 16)
    )
    return fill(CELL, "#62343a") + fill(pits, "#542a36")


def candy_cane() -> Svg:
    pole = rectangle(22, -1, 20, 66)
    twists = stroke("".join(f"M16 {y}l32 -16" for y in range(0, 97, 32)), "#8c4058", 13)
    shading = fill(rectangle(36, -1, 6, 66), "#3a1c38", 0.3)
    return clip(pole, fill(pole, "#a8848c") + twists + shading) + stroke(
        "M22 -1V65M42 -1V65", "#4a2438"
    )


def tiles() -> dict[str, Svg]:
    """By the names in `tileset.BACKING_TILES`."""
    return {
        "wallpaper": wallpaper(),
        "wainscot": wainscot(),
        "window top": window(),
        "window bottom": place(window(), 0, -TILE),
        "portrait": portrait(),
        "masonry": masonry(),
        "arch corner": arch(),
        "arch top": place(arch(), -TILE),
        "arch side": place(arch(), 0, -TILE),
        "lit window": lit_window(),
        "slates": slates(),
        "gable": gable(),
        "railing": railing(),
        "fairy lights": fairy_lights(),
        "wafer": wafer(),
        "candy cane": candy_cane(),
    }
