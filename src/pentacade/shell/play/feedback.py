"""The ways in which a game on one field answers what happens there."""

from typing import Any, Generic, TypeVar

from pentacade.shell.draw.geometry import Rect, clamp
from pentacade.shell.draw.text import TextStyle
from pentacade.shell.effects.particles import Burst
from pentacade.shell.play.view import View
from pentacade.sim.world import Event

V = TypeVar("V", bound=View[Any])

_WIDEST_PAN = 0.6
_WORD_MARGIN = 14


class Feedback(Generic[V]):
    """The base of a game's responses to events: sounds, particles and floating text."""

    def __init__(self, view: V) -> None:
        self.view = view

    @property
    def field(self) -> Rect:
        """The playing area. Sounds are panned across it, and floating text starts inside it."""
        raise NotImplementedError

    def answer(self, event: Event) -> None:
        """Respond to one event of the rules."""
        raise NotImplementedError

    def play(self, sound: str, x: float, pitch: int = -1) -> None:
        """Play a sound effect, panned to this place in the field."""
        pan = _WIDEST_PAN * clamp((x - self.field.x) / (self.field.width / 2), -1, 1)
        self.view.context.audio.play(sound, pan=pan, pitch=pitch)

    def burst(self, burst: Burst, x: float, y: float, turn: float = 0) -> None:
        self.view.particles.burst(burst, x, y, turn)

    def write(self, text: str, x: float, y: float, style: TextStyle) -> None:
        """Float a text up from this place, moved if need be to lie inside the field."""
        width = self.view.context.assets.bundle.fonts[style.font].width(text, style.size)
        room = self.field.grown(-width / 2 - _WORD_MARGIN, 0)
        x, y = clamp(x, room.left, room.right), clamp(y, room.top, room.bottom)
        self.view.particles.word(text, x, y, style)
