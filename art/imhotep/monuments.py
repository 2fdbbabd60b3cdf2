"""What stands about in the large pictures: stonework, the building site, and Pharaoh's court."""

from PIL import ImageOps

from art.imhotep.hero import head
from art.imhotep.palette import GOLD, LAPIS, LINEN, RED, SAND, SKIN
from art.imhotep.pixels import Art, Sheet, grid, outline
from art.imhotep.scenery.glyphs import GLYPHS

_SPHINX_FACE = """
    ...88888887.. ..888888877.. ..84448877766 ..88988877766 .884498877756 .888888877756
    8888888777766 8877887777666 .88888777766. .8448877766.. ..888777665.. ..87776655...
    ...665....... ...765....... ...765....... ..765........
"""


def _plinth(sheet: Sheet, left: int, width: int) -> None:
    top = sheet.art.height - 12
    sheet.box("456", left + 2, top + 3, width - 4, 9)
    sheet.box("578", left, top, width, 4)
    for number, x in enumerate(range(left + 5, left + width - 7, 5)):
        sheet.box("brt"[number % 3], x, top + 6, 3, 3)


def obelisk() -> Art:
    needle = Sheet(34, 138)
    needle.shape("7", (10, 14), (23, 14), (27, 126), (6, 126))
    needle.shape("5", (21, 14), (23, 14), (27, 126), (23, 126))
    needle.line("9", 1, (10, 14), (6, 126))
    needle.shape("G", (16, 0), (20, 13), (10, 13))
    needle.shape("o", (17, 1), (23, 13), (21, 13))
    for number, y in enumerate(range(22, 116, 12)):
        needle.put(grid(GLYPHS[number], **{"#": "4"}), 11, y)
    _plinth(needle, 0, 34)
    return outline(needle.art, "2")


def sphinx() -> Art:
    """Facing left."""
    lion = Sheet(116, 76)
    lion.box("456", 2, 55, 40, 7, 3)
    lion.box("567", 36, 39, 66, 25, 11)
    lion.oval(SAND, 76, 37, 32, 28)
    lion.box(SAND, 66, 58, 32, 6, 3)
    lion.line("567", 3, (105, 61), (111, 55), (110, 46), (102, 42))
    lion.oval(SAND, 23, 27, 32, 37)
    lion.box(SAND, 6, 57, 46, 7, 3)
    for toe in 9, 12, 69, 72:
        lion.box("4", toe, 61, 1, 3)
    cloth = Sheet(116, 76)
    cloth.shape("g", (24, 4), (32, 1), (42, 4), (53, 28), (40, 30), (38, 44), (31, 44), (30, 22))
    for y in range(3, 44, 4):
        stripe = cloth.art.crop((0, y, 116, y + 2))
        cloth.art.paste("#2a4cb0", (0, y), stripe)
    lion.put(cloth.art, 0, 0)
    lion.put(_SPHINX_FACE, 20, 10)
    lion.put("Gg......... gr......... .GGGGggggggo .ggggggooooo", 21, 6)
    _plinth(lion, 0, 116)
    return outline(lion.art, "2")


def brazier() -> Art:
    """The game adds its flame."""
    stand = Sheet(20, 30)
    stand.box(GOLD, 8, 6, 4, 22)
    stand.shape(GOLD, (0, 0), (19, 0), (14, 7), (5, 7))
    stand.shape(GOLD, (7, 24), (12, 24), (16, 29), (3, 29))
    stand.box(LAPIS, 7, 13, 6, 4)
    return outline(stand.art)


def gate(is_lit: bool) -> Art:
    """The pyramid's one way in."""
    way = Sheet(34, 36)
    way.shape("567", (4, 8), (29, 8), (32, 35), (1, 35))
    way.box("578", 0, 3, 34, 6, 1)
    way.put("TtbbbggRRggbbbtT ..ttbbgrrgbbtt..", 9, 5)
    way.box("2", 10, 13, 14, 23)
    way.box("dtT" if is_lit else "k", 11, 14, 12, 22)
    return outline(way.art, "2")


def _egyptian(face: str, kilt: str) -> Sheet:
    """Facing right, with no arms yet."""
    figure = Sheet(56, 76)
    for x in 25, 31:
        figure.line(SKIN, 3, (x, 64), (x, 73))
        figure.put("zsSSS. oggggg", x - 2, 74)
    figure.oval(SKIN, 20, 47, 17, 17)
    figure.shape(kilt, (22, 59), (35, 59), (37, 68), (20, 68))
    figure.box(RED, 21, 58, 15, 3)
    figure.put(head(face), 20, 33)
    return figure


def pharaoh(is_glad: bool) -> Art:
    """Facing left. He is pleased with his tomb, and then he has a thought."""
    king = _egyptian("glad" if is_glad else "keen", GOLD)
    king.oval(GOLD, 20, 48, 17, 7)
    king.line("t", 1, (22, 50), (28, 53), (35, 50))
    cloth = Sheet(56, 76)
    outer = (20, 33), (28, 30), (35, 33), (36, 38), (25, 38), (24, 55), (20, 55), (20, 49), (12, 48)
    cloth.shape("g", *outer)
    for y in range(32, 56, 4):
        cloth.art.paste("#2a4cb0", (0, y), cloth.art.crop((0, y, 56, y + 2)))
    king.put(cloth.art, 0, 0)
    king.put("..........RG ..........gG GGGGGGGGGGGg ggggggggggoo", 25, 35)
    king.put("bg gb bg gb .bb", 31, 48)
    hand = (41, 47) if is_glad else (39, 54)
    king.line("g", 2, (hand[0], hand[1] + 8), (hand[0], hand[1] - 14))
    king.put(".gGGg. bg..gb Gg..gg ....b.", hand[0] - 1, hand[1] - 18)
    king.line(SKIN, 3, (34, 53), (37, 55), hand)
    king.line(SKIN, 3, (21, 55), (17, 58), (21, 60))
    return ImageOps.mirror(outline(king.art))


def fan_bearer(sway: int) -> Art:
    """Facing left."""
    bearer = _egyptian("blink", LINEN)
    bearer.put(grid("..kkkkkkkkkkk.. .kKKJJKKKKKKKk. " + "kKKKKKKKKKKKKKk " * 4), 21, 33)
    bearer.box("kKK", 20, 38, 6, 10)
    x, y = 43 + sway, 18 + sway // 2
    bearer.line("5", 2, (35, 66), (x, y))
    for across, up in (-8, 6), (8, 5), (-5, 11), (5, 11), (0, 13):
        bearer.oval("uww", x + across - 3, y - up - 3, 7, 11)
        bearer.box("t", x + across - 1, y - up - 2, 3, 2)
    bearer.oval(GOLD, x - 4, y - 3, 9, 7)
    bearer.line(SKIN, 3, (24, 52), (28, 57), (37, 55))
    return ImageOps.mirror(outline(bearer.art))


def drawing_board() -> Art:
    """The plan, on an easel."""
    easel = Sheet(36, 42)
    for top, foot in (14, 5), (21, 30):
        easel.line("345", 3, (top, 2), (foot, 41))
    easel.box("899", 2, 4, 32, 24)
    for y in 2, 27:
        easel.box("678", 0, y, 36, 3, 1)
    easel.line("b", 1, (6, 24), (17, 8), (29, 24), (6, 24))
    easel.line("r", 1, (11, 23), (19, 20), (15, 17), (18, 14))
    return outline(easel.art)


def spare_blocks() -> Art:
    pile = Sheet(50, 30)
    for x, y in (0, 15), (25, 15), (11, 0):
        pile.put(outline(_dressed_stone(), "3"), x, y)
    return pile.art


def _dressed_stone() -> Art:
    stone = Sheet(23, 13)
    stone.box(SAND, 0, 0, 23, 13)
    stone.put("66....... ..6....9. ........9", 6, 5)
    return stone.art
