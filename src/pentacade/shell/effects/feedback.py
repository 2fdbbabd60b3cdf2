"""The ways in which a game on one field answers what happens there."""

import math
from typing import Any, Generic, TypeVar

from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect, clamp, damp
from pentacade.shell.draw.text import TextStyle
from pentacade.shell.effects.particles import Burst
from pentacade.shell.play.view import View
from pentacade.sim.world import Event

V = TypeVar("V", bound=View[Any])

_WIDEST_PAN = 0.6
_WORD_MARGIN = 14
_FADE_IN_S, _FADE_OUT_S = 0.15, 0.4


class Feedback(Generic[V]):
    def __init__(self, view: V) -> None:
        self.view = view

    @property
    def field(self) -> Rect:
        """Sounds are panned across it, and words start inside it."""
        raise NotImplementedError

    def answer(self, event: Event) -> None:
        raise NotImplementedError

    def play(self, sound: str, x: float, pitch: int = -1) -> None:
        pan = _WIDEST_PAN * clamp((x - self.field.x) / (self.field.width / 2), -1, 1)
        self.view.app.audio.play(sound, pan=pan, pitch=pitch)

    def burst(self, burst: Burst, x: float, y: float, turn: float = 0) -> None:
        self.view.particles.burst(burst, x, y, turn)

    def write(self, text: str, x: float, y: float, style: TextStyle) -> None:
        width = self.view.app.assets.bundle.fonts[style.font].width(text, style.size)
        room = self.field.grown(-width / 2 - _WORD_MARGIN, 0)
        x, y = clamp(x, room.left, room.right), clamp(y, room.top, room.bottom)
        self.view.particles.word(text, x, y, style)


class Tally:
    """A score that rolls up to its value."""

    def __init__(self, score: int = 0) -> None:
        self._rolled = float(score)

    @property
    def shown(self) -> int:
        return round(self._rolled)

    def update(self, score: int, elapsed_s: float) -> None:
        self._rolled = damp(self._rolled, score, 0.05, elapsed_s)


def presence(age_s: float, lasts_s: float) -> float:
    """The alpha of an announcement that fades in, stays, and is gone after so long."""
    return clamp(age_s / _FADE_IN_S) * clamp((lasts_s - age_s) / _FADE_OUT_S)


def draw_seeing_stars(canvas: Canvas, x: float, y: float, time_s: float, size: float = 1) -> None:
    for star in range(3):
        turn = time_s * 6 + star * math.tau / 3
        across, near = 40 * size * math.cos(turn), math.sin(turn)
        scale = size * (0.62 + 0.14 * near)
        canvas.sprite("fx/star", x + across, y + 11 * size * near, scale, tint=0xFFE070)
