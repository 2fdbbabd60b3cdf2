"""The floor, wall and lamps of each bar."""

from random import Random

from art.roadhouse.palette import INK
from art.roadhouse.rooms import Decor, boards, bricks, flagstone, lino
from art.vector.colour import Colour, mix, shade, tint
from art.vector.light import glow
from art.vector.paint import Svg, fill, linear, place, stroke
from art.vector.shapes import ellipse, polygon, rectangle, star
from art.vector.toon import limb, toon

_CELL = rectangle(1.5, 1.5, 97, 77, 2)


def _small_tiles(colour: Colour, _light: bool, chance: Random) -> Svg:
    drawing = fill(_CELL, mix(colour, INK, 0.3))
    for x in 2, 51:
        for y in 2, 41:
            dirty = mix(colour, INK, chance.random() * 0.18)
            drawing += fill(rectangle(x, y, 47, 37, 4), linear(tint(colour, 0.05), dirty))
    return drawing


def _carpet(colour: Colour, light: bool, _chance: Random) -> Svg:
    diamond = polygon([(50, 12), (84, 40), (50, 68), (16, 40)])
    motif = fill(star(9, 4, 4), "#e0b060", 0.2) if light else fill(ellipse(0, 0, 5, 4), INK, 0.3)
    return fill(_CELL, colour) + stroke(diamond, "#e0b060", 1.6, 0.14) + place(motif, 50, 40)


def _planks(colour: Colour, _light: bool, chance: Random) -> Svg:
    drawing = ""
    for y in (2, 27.7, 53.4):
        grain = f"M{chance.randint(12, 40)} {y + chance.randint(7, 18)}q14 -3 40 0"
        nails = "".join(ellipse(x, y + down, 1.3) for x in (7, 93) for down in (7, 17))
        drawing += fill(rectangle(1.5, y, 97, 24.4, 2), mix(colour, INK, chance.random() * 0.2))
        drawing += stroke(grain, INK, 1.2, 0.3) + fill(nails, INK, 0.5)
    return drawing


def _littered(colour: Colour, light: bool, chance: Random) -> Svg:
    straws = "".join(
        f"M{chance.randint(16, 84)} {chance.randint(12, 68)}"
        f"l{chance.randint(-13, 13)} {chance.randint(-7, 7)}"
        for _ in range(4)
    )
    return _planks(colour, light, chance) + stroke(straws, "#e0b860", 1.5, 0.32)


def _dirt(colour: Colour, light: bool, chance: Random) -> Svg:
    grit = "".join(
        ellipse(chance.randint(6, 94), chance.randint(6, 74), chance.uniform(0.8, 2), 1)
        for _ in range(26)
    )
    hoof = stroke("M-6 6C-12 -10 12 -10 6 6", INK, 3, 0.22 if chance.random() < 0.4 else 0.0)
    turn = chance.randint(0, 360)
    return (
        fill(_CELL, colour)
        + fill(grit, "#f0c890", 0.16 if light else 0.1)
        + place(hoof, chance.randint(25, 75), chance.randint(22, 58), degrees=turn)
    )


def _tread_plate(colour: Colour, _light: bool, _chance: Random) -> Svg:
    tread = "".join(
        f"M{x} {y}l7 {5 if (x + y) % 32 < 16 else -5}"
        for x in range(14, 84, 16)
        for y in range(16, 70, 16)
    )
    rivets = "".join(ellipse(x, y, 2) for x in (7, 93) for y in (7, 73))
    return (
        fill(_CELL, linear(tint(colour, 0.04), colour))
        + stroke(tread, tint(colour, 0.3), 2.2, 0.3)
        + fill(rivets, INK, 0.5)
    )


def _turf(colour: Colour, _light: bool, chance: Random) -> Svg:
    tufts = "".join(
        f"M{chance.randint(8, 88)} {chance.randint(14, 74)}l-1 -6m4 6l2 -5" for _ in range(9)
    )
    return fill(_CELL, colour) + stroke(tufts, tint(colour, 0.25), 1.3, 0.4)


def _marble(colour: Colour, _light: bool, chance: Random) -> Svg:
    x = chance.randint(16, 60)
    vein = f"M{x} 3q14 16 4 30t22 24t4 20M{x + 6} 30q-14 6 -16 22"
    return (
        fill(_CELL, linear(tint(colour, 0.07), colour, x=1))
        + stroke(vein, "#f0e0ff", 1.1, 0.13)
        + stroke(_CELL, "#d8a850", 1.4, 0.3)
    )


def _wall_tiles(colour: Colour, chance: Random) -> Svg:
    return "".join(
        fill(
            rectangle(x + 1, y + 1, 38, 28, 3),
            "#a84870" if y == -150 else mix(colour, INK, chance.random() * 0.2),
        )
        for x in range(0, 400, 40)
        for y in range(-300, 0, 30)
    )


def _corrugated(colour: Colour, chance: Random) -> Svg:
    ridge = linear(mix(colour, INK, 0.55), tint(colour, 0.05), mix(colour, INK, 0.3), x=1, y=0)
    rust = "".join(
        ellipse(chance.randint(30, 370), chance.randint(-220, -80), 7, chance.randint(16, 44))
        for _ in range(6)
    )
    sheet = "".join(fill(rectangle(x, -300, 20, 300), ridge) for x in range(0, 400, 20))
    return sheet + fill(rust, "#a04828", 0.25)


def _barn_wall(colour: Colour, chance: Random) -> Svg:
    braces = limb("M0 -70L200 -250L400 -70M0 -250L200 -70L400 -250", "#8c6c70", 11, 1.5)
    return boards(colour, chance) + braces


def _portholes(colour: Colour, _chance: Random) -> Svg:
    river = fill(ellipse(0, 0, 27), linear("#182860", "#3060a0"))
    river += stroke("M-20 8q7 -6 14 0t14 0t12 0", "#a0e0ff", 1.6, 0.6)
    porthole = toon(ellipse(0, 0, 35), "#a87c3c", 2, 1.6) + river
    strakes = "".join(
        fill(rectangle(0, y, 400, 22), linear(colour, mix(colour, INK, 0.3)))
        for y in range(-300, 0, 24)
    )
    return strakes + place(porthole, 100, -132) + place(porthole, 300, -132)


def _pennants(colour: Colour, chance: Random) -> Svg:
    flags = "".join(
        toon(
            f"M{x + 4} -178h42l-21 52Z", ("#a83c50", "#b8a8a8", "#3c60a8")[x // 50 % 4 % 3], 2, 1.2
        )
        for x in range(0, 400, 50)
    )
    return bricks(colour, chance) + stroke("M0 -178H400", "#c8b8b0", 1.6, 0.6) + flags


def _pipes(colour: Colour, chance: Random) -> Svg:
    copper = "#a86040"
    flanges = "".join(toon(rectangle(x, -138, 10, 28, 2), shade(copper), 1, 1.2) for x in (70, 330))
    wheel = limb(ellipse(200, -160, 15) + "M185 -160h30M200 -175v30", "#b83848", 3.5, 1.2)
    pipes = limb("M200 -300V-124", copper, 13) + limb("M-20 -124H420", copper, 18)
    return bricks(colour, chance) + pipes + limb("M-20 -92H420", "#607090", 8) + flanges + wheel


def _sequins(colour: Colour, chance: Random) -> Svg:
    tones = (colour, colour, shade(colour), shade(colour, 1), tint(colour, 0.2), "#305890")
    return "".join(
        fill(rectangle(x + 1, y + 1, 18, 18, 5), chance.choice(tones))
        for x in range(0, 400, 20)
        for y in range(-300, 0, 20)
    )


def _sea(colour: Colour, chance: Random) -> Svg:
    stars = "".join(
        ellipse(chance.randint(4, 396), chance.randint(-280, -125), chance.uniform(0.8, 1.8))
        for _ in range(26)
    )
    ripples = "".join(
        f"M{chance.randint(0, 350)} {chance.randint(-104, -12)}h{chance.randint(14, 46)}"
        for _ in range(22)
    )
    return (
        fill(rectangle(0, -300, 400, 190), linear("#140c38", colour, "#b04878"))
        + fill(stars, "#fff0e0", 0.8)
        + fill(rectangle(0, -112, 400, 112), linear("#30387c", "#101c48"))
        + stroke(ripples, "#f090c0", 1.6, 0.35)
    )


def _damask(colour: Colour, _chance: Random) -> Svg:
    lily = fill("M0 -20Q9 -6 2 2Q16 -8 15 4Q8 2 3 7L0 18L-3 7Q-8 2 -15 4Q-16 -8 -2 2Q-9 -6 0 -20Z",
                "#d8a850", 0.3)  # fmt: skip
    return fill(rectangle(0, -300, 400, 300), colour) + "".join(
        place(lily, x + row % 2 * 40, -280 + 48 * row)
        for row in range(5)
        for x in range(0, 401, 80)
    )


def _railing(colour: Colour) -> Svg:
    posts = "".join(toon(rectangle(x, -74, 16, 74, 3), colour, 2, 1.5) for x in range(42, 400, 100))
    return limb("M-20 -58H420M-20 -30H420", shade(colour, 0.3), 9, 1.5) + posts


def _wainscot(colour: Colour, trim: Colour) -> Svg:
    frames = "".join(rectangle(x + 10, -50, 80, 34, 3) for x in range(0, 400, 100))
    return (
        fill(rectangle(0, -66, 400, 66), linear(colour, mix(colour, INK, 0.4)))
        + stroke(frames, trim, 1.8, 0.6)
        + fill(rectangle(0, -72, 400, 10), linear(INK, trim, shade(trim), INK))
    )


def _footlights() -> Svg:
    lamps = "".join(
        glow(x, -34, 26, colour, 0.8) + toon(ellipse(x, -34, 7), tint(colour), 1, 1)
        for x, colour in zip(range(25, 400, 50), ("#ff4fa8", "#3ee6f0") * 4, strict=True)
    )
    return _wainscot("#241848", "#8878c8") + lamps


# fmt: off
DECOR = {
    "suds": Decor(_small_tiles, "#48587c", "#384468", _wall_tiles, "#34707c",
                  ("#20d0ff", "#ff60b0", "#40ffc0"), _wainscot("#285468", "#88b8c8")),
    "pocket": Decor(_carpet, "#582c50", "#442444", boards, "#285040",
                    ("#ffc040", "#30e090", "#ffc040")),
    "rodeo": Decor(_dirt, "#684450", "#563848", boards, "#6c4038",
                   ("#ff8030", "#ffd050", "#ff4060"), _railing("#946048")),
    "hogs": Decor(flagstone, "#44405c", "#36324c", _corrugated, "#585070",
                  ("#ff5020", "#ff9020", "#4070ff"), _wainscot("#302838", "#c86030")),
    "smokehouse": Decor(_small_tiles, "#583444", "#46283c", bricks, "#78342c",
                        ("#ff6020", "#ff3030", "#ffa030")),
    "barn": Decor(_littered, "#5c4458", "#4c364c", _barn_wall, "#842c38",
                  ("#ffc050", "#ff7090", "#ffc050")),
    "paddle": Decor(_planks, "#4c5070", "#404060", _portholes, "#6c6c90",
                    ("#40a0ff", "#ffd070", "#40e0d0"), _wainscot("#702840", "#d8a850")),
    "dugout": Decor(_turf, "#2c5854", "#22464a", _pennants, "#34406c",
                    ("#c0e0ff", "#ffe0a0", "#c0e0ff"), _wainscot("#1c4448", "#b8c0c8")),
    "brewery": Decor(_tread_plate, "#445070", "#36405c", _pipes, "#483848",
                     ("#ffa030", "#30d0b0", "#ffa030"), _wainscot("#343850", "#c8a040")),
    "disco": Decor(lino, "#3c2c68", "#281c4c", _sequins, "#602c88",
                   ("#ff30c0", "#30c0ff", "#a050ff"), _footlights()),
    "pier": Decor(_planks, "#50486c", "#423a5c", _sea, "#48287c",
                  ("#4080ff", "#ff70a0", "#40c0ff"), _railing("#70607c")),
    "mansion": Decor(_marble, "#5c4c7c", "#2c2448", _damask, "#641c3c",
                     ("#ffc050", "#ffe0a0", "#ffc050"), _wainscot("#584868", "#d8a850")),
}
# fmt: on
