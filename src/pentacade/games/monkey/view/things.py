"""Bits, viruses, treats and the horse, each alive and in its own light."""

import math

from pentacade.games.monkey.rules.field import PIXEL
from pentacade.games.monkey.rules.things import Kind, Thing
from pentacade.games.monkey.view.look import MIDDLE_X, x_between_ticks
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import wave

_FRAMES, _FRAMES_PER_S = 6, 9
_BOB_S, _ROCK_S = 1.7, 2.9
_HEAD_START_S = 0.37
"""For each id, so that no two things bob together."""
_WARM = 0xFFE9A0
_HALOS = {
    Kind.VIRUS: (0xB060F8, 1.0),
    Kind.SUPER_VIRUS: (0xFF2040, 1.25),
    Kind.HORSE: (0xFF2040, 2.0),
    Kind.COFFEE: (_WARM, 1.0),
    Kind.BEER: (_WARM, 1.0),
    Kind.BANANA: (_WARM, 1.1),
}


class Things:
    """Draws the things in the tree. They are sorted only when one has come or gone."""

    def __init__(self) -> None:
        self.horses: list[Thing] = []
        self._sorted_for: list[Thing] = []
        self._bits: list[tuple[str, float, float, float]] = []
        """The picture, place and head start of each bit that keeps its place, as most things do."""
        self._others: list[Thing] = []

    def show(self, things: list[Thing]) -> None:
        if things == self._sorted_for:
            return
        self._sorted_for, self._bits, self._others = things.copy(), [], []
        for thing in things:
            if thing.kind is Kind.BIT and not thing.swing.reach:
                x, y = thing.x / PIXEL, -thing.y / PIXEL
                self._bits.append((f"bit/{thing.value:b}", x, y, thing.id * _HEAD_START_S))
            else:
                self._others.append(thing)
        self.horses = [thing for thing in self._others if thing.kind is Kind.HORSE]

    def draw(self, canvas: Canvas, top_px: float, ticks: int, blend: float, time_s: float) -> None:
        for name, x, y, head_start_s in self._bits:
            if -y < top_px:
                turn = (time_s + head_start_s) * math.tau
                y += 4 * math.sin(turn / _BOB_S)
                canvas.sprite(name, x, y, angle=6 * math.sin(turn / _ROCK_S))
        for thing in self._others:
            if thing.y < top_px * PIXEL:
                x, own_s = x_between_ticks(thing, ticks, blend), time_s + thing.id * _HEAD_START_S
                what = f"bit/{thing.digits}" if thing.kind is Kind.BIT else thing.kind
                turned = thing.kind is Kind.HORSE and x < MIDDLE_X
                draw_thing(canvas, what, x, -thing.y / PIXEL, own_s, -1 if turned else 1)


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
