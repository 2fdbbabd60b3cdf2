"""Paints each scene on plaster, in its level's colours and border.

Paintings keep to the middle of the wall's ramps, so that floors and dangers outshine them.
"""

from collections.abc import Iterator

from PIL import ImageDraw, ImageOps

from art.build.declare import Pixels
from art.imhotep.paintings.motifs import MOTIFS
from art.imhotep.paintings.scenes import SCENES
from art.imhotep.pixels import Art, blank, centred
from art.imhotep.scenery.looks import RAMPS
from art.imhotep.scenery.relief import GOLD, LAPIS, RED, STONE, TEAL, WALL, Relief

WIDTH_PX, HEIGHT_PX = 124, 80
_BORDER_PX = 8
_GROUND_PX = HEIGHT_PX - _BORDER_PX - 4
_REACH_PX = 64
"""No motif strays further than this from its foot."""
_PAINTS = {
    "k": (WALL, 1),
    "r": (RED, 3),
    "b": (LAPIS, 3),
    "t": (TEAL, 3),
    "w": (STONE, 6),
    "g": (GOLD, 5),
}
_PLASTERS = {7: (WALL, 6), 8: (WALL, 6), 9: (TEAL, 5)}
"""For the levels on whose stone the paints would not show."""
_BORDER_PAINTS = {"r": (RED, 3), "b": (LAPIS, 4), "t": (TEAL, 3), "g": (GOLD, 3), "k": (WALL, 1)}
_BORDERS = {
    1: "bbbkrrrk bbbkrrrk bbbkrrrk bbbkrrrk",
    2: "grrrgrrr grrrgrrr grrrgrrr gggggggg",
    3: "tbbbtbbb btbtbtbt bbtbbbtb bbbbbbbb",
    4: "ggkkggkk ggkkggkk kkggkkgg kkggkkgg",
    5: "kttkkrkk ttttrrrk kttkkrkk kkkkkkkk",
    6: "bbbbbgbb bbbbgggb bbbbbgbb bbbbbbbb",
    7: "ggkgggkg gkgggkgg kgggkggg gggkgggk",
    8: "ttttkkkk tggtkkkk tggttttt tttttttt",
    9: "rrgrrrgr rgggrggg rrgrrrgr rrrrrrrr",
}
"""Each level's border: a pattern that repeats along every side."""


def painting(look: int, scene: str) -> Art:
    art = _plaster(look).coloured(RAMPS[look])
    paints = {letter: RAMPS[look][ramp].split()[step] for letter, (ramp, step) in _PAINTS.items()}
    field = blank(WIDTH_PX - 2 * _BORDER_PX, HEIGHT_PX - 2 * _BORDER_PX)
    for name, place in map(str.split, scene.split(";")):
        x, _, up = place.partition(",")
        motif = _motif(MOTIFS[name.removeprefix("<")], paints)
        motif = ImageOps.mirror(motif) if name.startswith("<") else motif
        top = _GROUND_PX - _BORDER_PX - int(up or 0) - _REACH_PX
        field.paste(motif, (int(x) - _REACH_PX, top), motif)
    art.alpha_composite(field, (_BORDER_PX, _BORDER_PX))
    return art


def _plaster(look: int) -> Relief:
    panel, pattern = Relief(WIDTH_PX, HEIGHT_PX), _BORDERS[look].split()
    panel.box(0, 0, WIDTH_PX, HEIGHT_PX, WALL, 1)
    for inward, row in enumerate(pattern, 2):
        for x in range(inward, WIDTH_PX - inward):
            for y in inward, HEIGHT_PX - 1 - inward:
                panel.dot(x, y, *_BORDER_PAINTS[row[x % len(row)]])
        for y in range(inward, HEIGHT_PX - inward):
            for x in inward, WIDTH_PX - 1 - inward:
                panel.dot(x, y, *_BORDER_PAINTS[row[y % len(row)]])
    ramp, step = _PLASTERS.get(look, (STONE, 4))
    for inset, darker in (_BORDER_PX - 1, 1), (_BORDER_PX + 1, 0):
        panel.box(inset, inset, WIDTH_PX - 2 * inset, HEIGHT_PX - 2 * inset, ramp, step - darker)
    panel.box(_BORDER_PX, _GROUND_PX + 1, WIDTH_PX - 2 * _BORDER_PX, 1, WALL, 1)
    return panel


def _motif(strokes: str, paints: dict[str, str]) -> Art:
    """A motif with its foot in the middle of a square."""
    art = blank(2 * _REACH_PX + 1, 2 * _REACH_PX + 1)
    pen = ImageDraw.Draw(art)
    for paint, shape, *places in map(str.split, strokes.removesuffix(";").split(";")):
        pairs = (place.split(",") for place in places)
        points = [(_REACH_PX + int(x), _REACH_PX - int(y)) for x, y in pairs]
        if shape == "fill":
            pen.polygon(points, paints[paint])
        elif shape.startswith("line"):
            pen.line(points, paints[paint], int(shape.removeprefix("line")), joint="curve")
        else:
            (left, bottom), (right, top) = points
            draw = pen.ellipse if shape == "oval" else pen.rectangle
            draw((left, top, right, bottom), paints[paint])
    return art


def paintings_of(look: int) -> Iterator[Pixels]:
    for number, scene in enumerate(SCENES[look], 1):
        yield centred(f"painting/{look}-{number}", painting(look, scene))
