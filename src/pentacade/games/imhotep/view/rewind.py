"""The look and sound of time running backwards: sand that rises, echoes of Imhotep, and a gauge."""

from collections import deque

from pentacade.games.imhotep.view.look import INK, MAGIC, PALE_GOLD, TEXT, VIEW, frame
from pentacade.shell.audio import Audio
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect, clamp
from pentacade.shell.texts import _

_FADE_S = 0.15
_SOUND_EVERY_S = 0.36
_ECHOES, _ECHO_EVERY_S = 4, 0.06
_WASH = 0x1C3C98
_GRAINS = 48
_GAUGE = Rect(VIEW.x - 80, 2, 160, 32)

_Echo = tuple[str, int, int, int]
"""A frame of Imhotep, his place and his facing."""


class RewindEffect:
    """What is drawn over a room, and heard, while it is rewound."""

    def __init__(self, audio: Audio) -> None:
        self._audio = audio
        self._is_on = False
        self._from_ticks = 1
        self._strength = self._flow_s = self._sound_s = self._echo_s = 0.0
        self._echoes = deque[_Echo](maxlen=_ECHOES)

    def start(self, from_ticks: int) -> None:
        self._is_on, self._from_ticks, self._sound_s = True, max(from_ticks, 1), 0.0
        self._echoes.clear()

    def stop(self) -> None:
        if self._is_on:
            self._audio.play("rewind-stop")
        self._is_on = False

    def update(self, elapsed_s: float, ticks: int, hero: _Echo) -> None:
        """Move the sand and the echoes. At the room's start the sand stands still."""
        self._strength = clamp(self._strength + (1 if self._is_on else -1) * elapsed_s / _FADE_S)
        if not self._is_on:
            return
        self._audio.duck(_FADE_S)
        self._echo_s -= elapsed_s
        if self._echo_s <= 0:
            self._echo_s = _ECHO_EVERY_S
            self._echoes.append(hero)
        if ticks:
            self._flow_s += elapsed_s
            self._sound_s -= elapsed_s
        if self._sound_s < 0:
            self._sound_s = _SOUND_EVERY_S
            self._audio.play("rewind")

    def draw_in_room(self, canvas: Canvas, seen: Rect) -> None:
        """Draws what goes over the room and under Imhotep."""
        if not self._strength:
            return
        with canvas.faded(self._strength):
            canvas.fill(seen, _WASH, 0.36)
            for grain in range(_GRAINS):
                speed = 1 + grain % 3
                x = seen.left + grain * 151 % seen.width
                y = seen.top + (grain * grain * 37 - self._flow_s * 130 * speed) % seen.height
                canvas.fill(Rect(round(x), round(y), 1, 5 * speed), PALE_GOLD, 0.16 * speed)
            for number, (name, x, y, facing) in enumerate(self._echoes, 1):
                canvas.sprite(name, x, y, stretch_x=facing, alpha=0.13 * number, tint=MAGIC)

    def draw_gauge(self, canvas: Canvas, ticks: int) -> None:
        """Draws how much of the run is left."""
        if not self._strength:
            return
        with canvas.faded(self._strength):
            canvas.panel("hud/tip", _GAUGE)
            canvas.sprite(frame("hud/hourglass", self._flow_s, 4, 10), _GAUGE.left + 14, _GAUGE.y)
            bar = Rect(_GAUGE.left + 28, _GAUGE.bottom - 12, _GAUGE.width - 36, 6)
            words = _("Rewinding") if ticks else _("Back at the start")
            canvas.text(words, bar.x, _GAUGE.top + 11, TEXT, width=bar.width)
            canvas.fill(bar, INK)
            left_px = round((bar.width - 2) * clamp(ticks / self._from_ticks))
            canvas.fill(bar.grown(-1)._replace(width=left_px), MAGIC)
