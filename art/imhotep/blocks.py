"""The nine kinds of block. Each has a colour and a sign of its own."""

import math
from collections.abc import Iterator
from random import Random

from PIL import Image

from art.build.declare import Pixels
from art.imhotep.pixels import (
    TILE_PX,
    Art,
    Sheet,
    centred,
    cornered,
    frames,
    grid,
    outline,
    silhouette,
)
from art.vector.colour import mix

THUMBNAIL_PX = 22
_COLOURS = {
    "simple": "#28c8c0",
    "timed": "#f0a828",
    "once": "#a870e8",
    "bouncy": "#68c848",
    "horizontal": "#4a86e8",
    "vertical": "#58c0f0",
    "exploding": "#e84848",
    "cell": "#f078b0",
    "portal": "#5048c8",
}
_ACROSS = """...w.....w... ..ww.....ww.. .wwwwwwwwwww. wwwwwwwwwwwww .wwwwwwwwwww. ..ww.....ww..
             ...w.....w..."""
_DOWN = "...wwww... " * 5 + "wwwwwwwwww .wwwwwwww. ..wwwwww.. ...wwww... ....ww...."
_SIGNS = {
    "simple": """......w...... .....wwu..... ....wwwuu.... ...wwwwuuu... .............
                 ..wwwwwuuuu.. .wwwwwwuuuuu. wwwwwwwuuuuuu""",
    "timed": """wwwwwwwww .w.....w. .wuuuuuw. ..wuuuw.. ...wuw... ...w.w... ..w.u.w.. .w..u..w.
                .wuuuuuw. wwwwwwwww""",
    "once": """.ww......... www......... .ww..ww...ww .ww...ww.ww. .ww....www.. .ww...ww.ww.
               wwww.ww...ww""",
    "bouncy": """....w.... ...www... ..wwwww.. .www.www. www...www ....u.... ...uuu... ..uuuuu..
                 .uuu.uuu. uuu...uuu""",
    "horizontal": _ACROSS,
    "vertical": " ".join(map("".join, zip(*_ACROSS.split(), strict=True))),
    "exploding": """.....w..... .w...w...w. ..w.www.w.. ...wwwww... ..wwuuuww.. wwwwuuuwwww
                    ..wwuuuww.. ...wwwww... ..w.www.w.. .w...w...w. .....w.....""",
    "cell": """....www.... ....wuw.... ....www.... .....w..... www.www.www wuwwwuwwwuw www.www.www
               .....w..... ....www.... ....wuw.... ....www....""",
    "portal": """...wwwww... ..w.....ww. .w..uuu...w w..u...u..w w.u..w..u.w w.u.w...u.w
                 w.u..wwu..w w..u.....w. .w..uuuuw.. ..w........ ...www.....""",
}


def _tones(base: str) -> tuple[str, str, str]:
    """Deep, shadow and light."""
    return mix(base, "#1c1040", 0.7), mix(base, "#1c2050", 0.4), mix(base, "#ffffe8", 0.65)


def _casing(base: str, size: int) -> Sheet:
    _, shadow, light = _tones(base)
    block, far, rim = Sheet(size, size), size - 1, 4 if size == TILE_PX else 3
    block.box("k", 0, 0, size, size, 2)
    block.box(base, 1, 1, size - 2, size - 2, 1)
    block.line(light, 1, (1, far - 2), (1, 2), (2, 1), (far - 2, 1))
    block.line(shadow, 1, (2, far - 1), (far - 2, far - 1), (far - 1, far - 2), (far - 1, 2))
    block.oval(mix(base, light, 0.4), rim + 1, rim + 1, size - 2 * rim - 2, size - 2 * rim - 2)
    block.line(shadow, 1, (rim, far - rim), (rim, rim), (far - rim, rim))
    block.line(light, 1, (rim + 1, far - rim), (far - rim, far - rim), (far - rim, rim + 1))
    if size == TILE_PX:
        for x in 1, far - 5:
            for y in 1, far - 5:
                block.put("GGGGg GwGgo GGggo Ggggo goooo", x, y)
    return block


def block(kind: str, size: int = TILE_PX, base: str = "") -> Art:
    base = base or _COLOURS[kind]
    casing = _casing(base, size)
    sign = outline(grid(_SIGNS[kind], u="G" if kind != "simple" else "C"), _tones(base)[0])
    casing.put(sign, (size - sign.width + 1) // 2, (size - sign.height + 1) // 2)
    return casing.art


def living_cell(variation: int) -> Art:
    """Soft, with no casing: it was grown."""
    base, chance = _COLOURS["cell"], Random(variation)
    deep, shadow, light = _tones(base)
    cell = Sheet(TILE_PX, TILE_PX)
    for inset, tone in (0, "k"), (1, shadow):
        cell.box(tone, inset, inset, TILE_PX - 2 * inset, TILE_PX - 2 * inset, 5 - inset)
    cell.box(light, 1, 1, 29, 28, 4)
    cell.box(base, 2, 3, 28, 26, 5)
    for _ in range(6):
        x, y, size = chance.randrange(4, 24), chance.randrange(5, 23), chance.randint(3, 5)
        cell.oval(chance.choice((shadow, light)), x, y, size, size)
    x, y = chance.randrange(7, 14), chance.randrange(7, 14)
    cell.oval(deep, x, y, 12, 12)
    cell.oval("xpP", x + 1, y + 1, 10, 10)
    cell.put("ww. w..", x + 3, y + 3)
    return cell.art


def portal(is_exit: bool, frame: int) -> Art:
    """A whirlpool: the way in is blue and points down, the way out orange and points up."""
    casing = _casing("#e07830" if is_exit else _COLOURS["portal"], TILE_PX)
    ramp, way = ("qrOG", -1) if is_exit else ("NbBC", 1)
    for y in range(5, 27):
        for x in range(5, 27):
            reach, angle = math.hypot(x - 15.5, y - 15.5), math.atan2(y - 15.5, x - 15.5)
            if reach < 11:
                arm = (angle / math.pi + reach / 7 + way * frame / 4) % 1
                casing.put("k" if reach > 10 else ramp[int(arm * 4)], x, y)
    arrow = outline(outline(grid(_DOWN)))
    casing.put(arrow.transpose(Image.Transpose.FLIP_TOP_BOTTOM) if is_exit else arrow, 9, 9)
    return casing.art


def _ghost(frame: int) -> Art:
    """A dashed frame that marches. It is white, for the game to tint."""
    dashes, far = Sheet(TILE_PX, TILE_PX), TILE_PX - 1
    for along in range(TILE_PX):
        if (along + frame * 2) % 8 < 5:
            for x, y in (along, 0), (far, along), (far - along, far), (0, far - along):
                dashes.put("w", x, y)
    return outline(dashes.art)


def pictures() -> Iterator[Pixels]:
    for kind in _COLOURS:
        yield centred(f"block/{kind}", block(kind))
        yield centred(f"thumbnail/{kind}", block(kind, THUMBNAIL_PX))
        yield centred(f"thumbnail/{kind}-spent", block(kind, THUMBNAIL_PX, "#3c3858"))
    yield centred("block/flash", silhouette(block("simple"), "w"))
    yield from frames("block/cell", map(living_cell, range(3)), stands=False)
    yield from frames("block/portal-in", (portal(False, n) for n in range(4)), stands=False)
    yield from frames("block/portal-out", (portal(True, n) for n in range(4)), stands=False)
    yield from frames("ghost", map(_ghost, range(4)), stands=False)
    link = grid("nnnnnn.. nCCBBn.. nBbbbnnn nnnnnn..")
    yield cornered("rail/across", link)
    yield cornered("rail/down", link.transpose(Image.Transpose.TRANSPOSE))
    yield centred("rail/end", outline(grid(".GGg. GwCgo GCBbo ggbbo .ooo.")))
