"""The room editor's tools and buttons, and sprites of what is otherwise painted on the wall."""

from collections.abc import Iterator

from PIL import ImageEnhance, ImageOps

from art.build.declare import Pixels
from art.imhotep.interface import ICON_DENSITY, rings
from art.imhotep.pixels import (
    MENU_DENSITY,
    TILE_PX,
    Art,
    Sheet,
    centred,
    cornered,
    grid,
    mirror,
    outline,
)
from art.imhotep.scenery import masonry, ornaments
from art.imhotep.scenery.looks import RAMPS

_HAND = """......ww........ ...ww.wv.ww..... ...wv.wv.wv..... ...wv.wv.wv.ww.. ...wv.wv.wv.wv..
           ...wv.wv.wv.wv.. ...wwwwwwwwwwv.. ww.wwwwwwwwwwv.. wwvwwwwwwwwwwv.. .wwwwwwwwwwwwv..
           ..wwwwwwwwwwv... ...wwwwwwwwwv... ....wwwwwwwv.... ....GGGGGGGg.... ....bBbBbBbn....
           ....gggggggo...."""
_BAT = mirror(
    "........u. .uu.....uu uuuuu...uG uUuuuuuuuu uUuUuuuuuu u.uU.uUuuu ...u..u.uu .........u"
)
_UNDO = """...w......... ..ww......... .wwwwwwwww... wwwwwwwwwwww. .wwwwwwwwwww. ..ww......www
           ...w.......ww ..........www ....wwwwwwww. ....wwwwww..."""
_LENS = """...wwwww..... .www...www... .w.......w... ww...|...ww.. w....|....w.. w..wwwww..w..
           w....|....w.. ww...|...ww.. .w.......w... .www...wwww.. ...wwwww.www. ..........www
           ...........ww"""
_BLOCKS = "...wwwww... ...w...w... ...w.w.w... ...w...w... ...wwwww... ..........."
_BLOCKS += " wwwww.wwwww w...w.w...w w.w.w.w.w.w w...w.w...w wwwww.wwwww"
_PLUS = "....www.... " * 4 + "wwwwwwwwwww " * 3 + "....www.... " * 4


def _brick_tile(look: int) -> Art:
    tile = Sheet(TILE_PX, TILE_PX)
    for variation, corner in enumerate(((0, 0), (-16, 16), (16, 16))):
        tile.put(masonry.core(variation).coloured(RAMPS[look]), *corner)
    return tile.art


def _column() -> Art:
    tile = Sheet(TILE_PX, TILE_PX)
    tile.put(ornaments.column_middle(0).coloured(RAMPS[1]), -12, 0)
    return _lit(tile.art)


def _lit(art: Art) -> Art:
    """On a wall, torches do this."""
    return ImageEnhance.Brightness(art).enhance(1.6)


def _sun() -> Art:
    """The whole ornament would be a thin line in a slot."""
    sun = Sheet(26, 13)
    sun.symmetric = True
    for row, ramp in enumerate(("qrR", "dtT", "nbB")):
        sun.box(ramp, 2 * row, 2 + 3 * row, 12 - 2 * row, 4, 1)
    sun.symmetric = False
    sun.oval("ogG", 7, 0, 12, 12)
    sun.oval("qrR", 9, 2, 8, 8)
    return outline(sun.art)


def _pick() -> Art:
    pick = Sheet(19, 19)
    pick.line("456", 3, (2, 17), (14, 4))
    pick.shape("Uuv", (3, 1), (11, 1), (15, 3), (17, 7), (18, 15), (14, 8), (10, 4))
    return outline(pick.art)


def _turning_arrow() -> Art:
    arrow = Sheet(19, 19)
    arrow.oval("ogG", 0, 1, 17, 17)
    arrow.oval("#00000000", 4, 5, 9, 9)
    arrow.box("#00000000", 9, 7, 10, 5)
    arrow.shape("ogG", (18, 0), (18, 8), (10, 8))
    return outline(arrow.art)


def _marquee() -> Art:
    marquee = Sheet(19, 19)
    for start in 0, 7, 14:
        for edge in 0, 17:
            marquee.box("tTw", start, edge, 5, 2)
            marquee.box("tTw", edge, start, 2, 5)
    return outline(marquee.art)


def _handle() -> Art:
    """In the colour of magic, which no wall has."""
    handle = Sheet(10, 10)
    handle.oval("tTw", 0, 0, 10, 10)
    return outline(handle.art)


def _cursor() -> Art:
    corners = Sheet(TILE_PX + 2, TILE_PX + 2)
    corners.symmetric = True
    for bar_y, post_y in (0, 0), (TILE_PX, TILE_PX - 7):
        corners.box("#ffffff", 0, bar_y, 9, 2)
        corners.box("#ffffff", 0, post_y, 2, 9)
    return outline(corners.art)


def _icons() -> dict[str, Art]:
    """White, for the shell to tint."""
    texts = {
        "undo": _UNDO,
        "zoom-in": _LENS.replace("|", "w"),
        "zoom-out": _LENS.replace("|", "."),
        "stock": _BLOCKS,
        "plus": _PLUS,
        "minus": "wwwwwwwwwww " * 3,
    }
    icons = {name: grid(text, w="#ffffff") for name, text in texts.items()}
    return icons | {"redo": ImageOps.mirror(icons["undo"])}


def pictures() -> Iterator[Pixels]:
    for look in RAMPS:
        yield cornered(f"editor/solid-{look}", _brick_tile(look))
    yield cornered("editor/column", _column())
    stamps = ornaments.ornament_stamps()
    for name in "jar", "sarcophagus", "winged-sun":
        art = _lit(stamps[f"{name}-0"].coloured(RAMPS[1]))
        yield Pixels(f"editor/{name}", art, (art.width // 2, art.height), density=1)
    sprites = {
        "move": outline(grid(_HAND)),
        "select": _marquee(),
        "erase": _pick(),
        "turn": _turning_arrow(),
        "bats": outline(grid(_BAT)),
        "sun": _sun(),
        "cursor": _cursor(),
        "handle": _handle(),
    }
    for name, art in sprites.items():
        yield centred(f"editor/{name}", art)
    for name, art in _icons().items():
        yield centred(f"editor/{name}", art, ICON_DENSITY)
    plates = {"key": "kgokN", "key-focus": "kwGgg", "slot": "kUJK", "slot-chosen": "kTTd"}
    for name, letters in plates.items():
        yield cornered(f"editor/{name}", rings(16, 16, 3, letters).art, 5, MENU_DENSITY)
