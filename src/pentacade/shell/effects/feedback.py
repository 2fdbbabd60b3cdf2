"""Small animations that several games share: a rolling score, a fade, circling stars."""

import math

from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import clamp, damp

_FADE_IN_S, _FADE_OUT_S = 0.15, 0.4


class RollingScore:
    """A score that rolls up to its value. Give it the first, since a run may be under way."""

    def __init__(self, score: int) -> None:
        self._rolled = float(score)

    @property
    def shown(self) -> int:
        return round(self._rolled)

    def update(self, score: int, elapsed_s: float) -> None:
        self._rolled = damp(self._rolled, score, 0.05, elapsed_s)


def fade_in_and_out(age_s: float, lasts_s: float) -> float:
    """The alpha of an announcement that fades in, stays, and is gone after so long."""
    return clamp(age_s / _FADE_IN_S) * clamp((lasts_s - age_s) / _FADE_OUT_S)


def draw_seeing_stars(canvas: Canvas, x: float, y: float, time_s: float, size: float = 1) -> None:
    """Draws three stars that circle a dazed head."""
    for star in range(3):
        turn = time_s * 6 + star * math.tau / 3
        across, near = 40 * size * math.cos(turn), math.sin(turn)
        scale = size * (0.62 + 0.14 * near)
        canvas.sprite("fx/star", x + across, y + 11 * size * near, scale, tint=0xFFE070)
