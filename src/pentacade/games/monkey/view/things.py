"""Bits, viruses, treats and the horse, each alive and in its own light."""

from pentacade.games.monkey.rules.things import Kind
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import wave

_FRAMES, _FRAMES_PER_S = 6, 9
_WARM = 0xFFE9A0
_HALOS = {
    Kind.VIRUS: (0xB060F8, 1.0),
    Kind.SUPER_VIRUS: (0xFF2040, 1.25),
    Kind.HORSE: (0xFF2040, 2.0),
    Kind.COFFEE: (_WARM, 1.0),
    Kind.BEER: (_WARM, 1.0),
    Kind.BANANA: (_WARM, 1.1),
}


def draw_thing(
    canvas: Canvas, what: Kind | str, x: float, y: float, time_s: float, scale: float = 1.0
) -> None:
    """`what` is a kind of thing, or the name of a still picture such as `bit/101`.

    A negative scale turns the horse round.
    """
    bob = wave(time_s, 1.7)
    if not isinstance(what, Kind):
        canvas.sprite(what, x, y + 4 * bob, scale, angle=6 * wave(time_s, 2.9))
        return
    colour, reach = _HALOS[what]
    canvas.sprite("halo", x, y, abs(scale) * reach * (1 + 0.08 * bob), tint=colour)
    frame = f"{what}-{int(time_s * _FRAMES_PER_S) % _FRAMES}"
    if what is Kind.HORSE:
        canvas.sprite(frame, x, y, stretch_x=scale, stretch_y=abs(scale))
    else:
        canvas.sprite(frame, x, y - 2 + 3 * bob, scale, angle=5 * bob)
