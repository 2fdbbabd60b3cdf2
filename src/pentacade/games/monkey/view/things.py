"""Bits, viruses, treats and the horse, each alive and in its own light."""

import math

from pentacade.games.monkey.rules.field import PIXEL
from pentacade.games.monkey.rules.things import Kind, Thing
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import wave

_FRAMES, _FRAMES_PER_S = 6, 9
_BOB_S, _ROCK_S = 1.7, 2.9
_WARM = 0xFFE9A0
_HALOS = {
    Kind.VIRUS: (0xB060F8, 1.0),
    Kind.SUPER_VIRUS: (0xFF2040, 1.25),
    Kind.HORSE: (0xFF2040, 2.0),
    Kind.COFFEE: (_WARM, 1.0),
    Kind.BEER: (_WARM, 1.0),
    Kind.BANANA: (_WARM, 1.1),
}


def draw_bits(canvas: Canvas, things: list[Thing], time_s: float) -> list[Thing]:
    """Draws the bits that keep their place, which most things are. Gives the other things."""
    others, bit = [], Kind.BIT
    for thing in things:
        if thing.kind is bit and not thing.swing.reach:
            turn = (time_s + thing.id * 0.37) * math.tau
            y, angle = 4 * math.sin(turn / _BOB_S) - thing.y / PIXEL, 6 * math.sin(turn / _ROCK_S)
            canvas.sprite(f"bit/{thing.value:b}", thing.x / PIXEL, y, angle=angle)
        else:
            others.append(thing)
    return others


def draw_thing(
    canvas: Canvas, what: Kind | str, x: float, y: float, time_s: float, scale: float = 1.0
) -> None:
    """`what` is a kind of thing, or the name of a still picture such as `bit/101`.

    A negative scale turns the horse round.
    """
    bob = wave(time_s, _BOB_S)
    if not isinstance(what, Kind):
        canvas.sprite(what, x, y + 4 * bob, scale, angle=6 * wave(time_s, _ROCK_S))
        return
    colour, reach = _HALOS[what]
    canvas.sprite("halo", x, y, abs(scale) * reach * (1 + 0.08 * bob), tint=colour)
    frame = f"{what}-{int(time_s * _FRAMES_PER_S) % _FRAMES}"
    if what is Kind.HORSE:
        canvas.sprite(frame, x, y, stretch_x=scale, stretch_y=abs(scale))
    else:
        canvas.sprite(frame, x, y - 2 + 3 * bob, scale, angle=5 * bob)
