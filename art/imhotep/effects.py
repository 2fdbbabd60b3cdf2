"""Sparks, dust, halos and the explosion. What the game tints is white."""

import math
from collections.abc import Iterator
from random import Random

import numpy as np
from PIL import Image

from art.build.declare import Pixels
from art.imhotep.pixels import Art, Sheet, blank, centred, colour, frames, grid, outline

_BLAST_PX = 112
_BLAST_FRAMES = 9
_HEAT = "KJqrROgGw"


def halo(radius: int) -> Art:
    """Light in three steps, dithered only where they meet."""
    glow = blank(2 * radius, 2 * radius)
    for y in range(2 * radius):
        for x in range(2 * radius):
            reach = math.hypot(x + 0.5 - radius, y + 0.5 - radius) + (x + y) % 2 * 1.5
            step = max(math.ceil(3 * (1 - reach / radius) * 1.6), 0)
            glow.putpixel((x, y), (255, 255, 255, min(step, 3) * 26))
    return glow


def blast(frame: int) -> Art:
    """Billows that fly apart and cool from white through fire to smoke, each at its own pace."""
    chance, age = Random(3), (frame + 1) / _BLAST_FRAMES
    down, across = np.mgrid[:_BLAST_PX, :_BLAST_PX] - _BLAST_PX / 2
    heat = np.zeros((_BLAST_PX, _BLAST_PX))
    for _ in range(46):
        turn, pace = chance.uniform(0, math.tau), chance.random() ** 0.6
        away = 40 * pace * age**0.4
        girth = (19 - 10 * pace) * (1.05 - age**3) * chance.uniform(0.8, 1.2)
        x, y = away * math.cos(turn), away * math.sin(turn) - 8 * age * age
        inside = 1 - np.hypot(across - x, down - y) / girth
        lit = 1 - np.hypot(across - x + girth / 4, down - y + girth / 4) / girth
        warmth = 1.25 - 1.35 * age - 0.3 * pace + 0.45 * lit + chance.uniform(-0.08, 0.08)
        heat = np.where(inside > 0, np.maximum(heat, np.maximum(warmth, 0.01 + lit / 5)), heat)
    tones = np.array([(0, 0, 0, 0), *((*colour(letter), 255) for letter in _HEAT)], np.uint8)
    return Image.fromarray(tones[np.ceil(heat.clip(0, 1) * len(_HEAT)).astype(int)])


def _puff(size: int) -> Art:
    puff = Sheet(size, size)
    puff.oval("vww", 0, 0, size, size)
    return puff.art


def pictures() -> Iterator[Pixels]:
    yield centred("halo/small", halo(20))
    yield centred("halo/large", halo(36))
    yield from frames("blast", map(blast, range(_BLAST_FRAMES)), stands=False)
    yield centred("bit/speck", grid("w"))
    yield centred("bit/dot", grid("ww ww"))
    yield centred("bit/twinkle", grid("..w.. ..w.. wwwww ..w.. ..w.."))
    yield centred("bit/chip", grid(".www. wwwwv wwvvu .vuu."))
    yield centred("bit/puff", _puff(6))
    yield centred("bit/alarm", outline(grid("RR RR RR rr .. RR")))
    cross = "RR.....RR RRR...RRR .RRR.RRR. ..RRRRR.. ...RRR... ..RRRRR.. .rrr.rrr. rrr...rrr"
    yield centred("bit/refused", outline(grid(cross + " rr.....rr")))
