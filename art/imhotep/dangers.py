"""What hurts: cold steel, and a snake."""

import math
from collections.abc import Iterator

from PIL import Image

from art.build.declare import Pixels
from art.imhotep.palette import GREEN, STEEL
from art.imhotep.pixels import (
    TILE_PX,
    Art,
    Sheet,
    blank,
    centred,
    colour,
    cornered,
    frames,
    grid,
    outline,
    silhouette,
    standing,
)

SAW_RADIUS_PX = 15
_SAW_TEETH = 8
_SAW_FRAMES = 4
_SPIKE = "..R... ..w..." + " ..wu.." * 4 + " .vwuU." * 6 + " vwwuUU" * 3 + " oGggoo"
_DART = """RRR.........w...... .RRRR.......www.... ..RRRGGGGGGGwwwww.. ...RRwwwwwwwwwwwwww
           ..rrrgggggggvvvvv.. .rrrr.......uuu.... rrq.........u......"""
_SNAKE_HEAD = """
..eEEEEe....
.eEEEEEEEe..
eEEEkkEEEEE.
eEEEEGkEEEEE
eEEEEEEEEEkE
.eEEeeeeeee.
"""
_SNAKE_JAWS = """
..eEEEEEEEE.
.eEkkEEEEEkE
eEEEGkEEEEEE
eEEEEqqwqqw.
eEEEqqqw..w.
eEEEqRRR....
.eEEEqqqw...
..eeEEEEEe..
"""
_TURNS = {
    "up": None,
    "left": Image.Transpose.TRANSPOSE,
    "down": Image.Transpose.FLIP_TOP_BOTTOM,
    "right": Image.Transpose.ROTATE_270,
}


def spikes() -> Art:
    tile = Sheet(TILE_PX, TILE_PX)
    for x in range(0, TILE_PX, 8):
        tile.put(outline(grid(_SPIKE)), x, 15)
    return tile.art


def saw(frame: int) -> Art:
    """Each frame is drawn afresh, since turning a sprite would break its pixels."""
    radius = SAW_RADIUS_PX
    blade = blank(2 * radius + 1, 2 * radius + 1)
    for y in range(-radius, radius + 1):
        for x in range(-radius, radius + 1):
            reach, angle = math.hypot(x, y), math.atan2(y, x)
            tooth = (angle * _SAW_TEETH / math.tau - frame / _SAW_FRAMES) % 1
            if reach <= radius + 0.5 - 5 * tooth:
                blade.putpixel((x + radius, y + radius), colour(_steel(reach, angle, x + y)))
    return outline(blade)


def _steel(reach: float, angle: float, from_light: int) -> str:
    shine = abs(math.sin(angle - 0.8))
    if reach < 4.5:
        return "k" if reach < 1.2 else "o" if reach > 3.5 else "G" if from_light < -1 else "g"
    if 8 < reach < 9:
        return "U"
    return "w" if reach > 11.5 or shine < 0.2 else "v" if shine < 0.65 else "u"


def shooter(firing: bool) -> Art:
    """A steel cannon, set in the stone to its left. It draws back and glows before it fires."""
    cannon, muzzle = Sheet(28, 28), 20 if firing else 24
    cannon.box("kKJ", 0, 0, 19, 28, 3)
    for y in range(2, 26, 6):
        cannon.shape("R", (15, y), (18, y + 1), (18, y + 4), (15, y + 3))
    cannon.oval(STEEL, 1, 6, 16, 16)
    cannon.box("uvw", 9, 10, muzzle - 9, 8)
    cannon.box("ogG", muzzle, 8, 4, 12, 1)
    cannon.oval("OGw" if firing else "qrR", 4, 10, 8, 8)
    for y in 2, 24:
        cannon.put("vu uU", 3, y)
    return outline(cannon.art)


def snake(sway: int, ripple: float, lunge: int = 0) -> Art:
    """A cobra facing right. `lunge` is how far its head is thrown forward."""
    cobra = Sheet(56, 26)
    tail = [(14 + n * 2, 22 - round(1.6 + 1.6 * math.sin(n * 1.1 + ripple))) for n in range(8)]
    neck_x, neck_y = 28 + sway + lunge, 7 + max(lunge, 0) // 2
    cobra.line("feE", 2, (11, 17 + round(math.sin(ripple))), *tail[:2])
    cobra.line(GREEN, 5, *tail, (31, 23), (33, 19), (neck_x + 1, neck_y + 4))
    cobra.oval(GREEN, neck_x - 5, neck_y - 2, 10, 13)
    cobra.line("g", 2, (neck_x + 3, neck_y + 3), (neck_x + 3, neck_y + 8), (34, 20), (32, 24))
    cobra.put("kk kk", neck_x - 3, neck_y + 4)
    for x, y in tail[1::2]:
        cobra.put("g", x, y)
    cobra.put(_SNAKE_JAWS if lunge else _SNAKE_HEAD, neck_x - 3, neck_y - 5)
    if sway > 0:
        cobra.put("..R RR. ..R", neck_x + 9, neck_y - 1)
    return outline(cobra.art)


def _four_ways(name: str, upward: Art) -> Iterator[Pixels]:
    for way, turn in _TURNS.items():
        yield centred(f"{name}/{way}", upward if turn is None else upward.transpose(turn))


def pictures() -> Iterator[Pixels]:
    yield from _four_ways("spikes", spikes())
    yield from frames("saw", map(saw, range(_SAW_FRAMES)), stands=False)
    yield cornered("track/across", grid("kkk UUU kkk kkk uuu kkk"))
    yield cornered("track/down", grid("kUkkuk kUkkuk kUkkuk"))
    yield centred("track/end", outline(grid(".vwwvu. vvuuuuU vukkkuU vukkkuU vuuuuuU .UUUUU.")))
    for name, firing in ("shooter", False), ("shooter-firing", True):
        tile = Sheet(TILE_PX, TILE_PX)
        tile.put(shooter(firing), 1, 1)
        yield from _four_ways(name, tile.art.transpose(Image.Transpose.ROTATE_90))
    dart = Sheet(36, 9)
    dart.put(outline(grid(_DART)), 7, 0)
    dart.line("#fff8e890", 1, (0, 4), (8, 4))
    yield from _four_ways("dart", dart.art.transpose(Image.Transpose.ROTATE_90))
    yield from frames("snake/idle", (snake(sway, 0) for sway in (0, 1, 0, -1)))
    yield from frames("snake/slide", (snake(-(n % 2), n * math.tau / 4) for n in range(4)))
    yield from frames("snake/bite", (snake(0, 1, lunge) for lunge in (-3, -5, 11, 7)))
    trail = (
        "..ffff..........",
        ".feEEef.......ff",
        "feffffef.....fee",
        "Ef....fefffffeEf",
        "f......feEEEeff.",
    )
    yield cornered("snake/trail", grid(" ".join(row * 2 for row in trail)))
    yield standing("snake/hurt-0", silhouette(snake(0, 1, -4), "w"))
