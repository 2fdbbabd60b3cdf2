"""Shake and flashes. All of them pass through here, so that one setting stills them all."""

import math

from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect, damp, wave
from pentacade.shell.store.settings import Settings

_SHAKE_HALF_LIFE_S = 0.07
_FLASH_S = 0.3
# Large flashes more often than three times a second can cause seizures.
_MIN_FLASH_GAP_S = 0.4
_BLINK_PERIOD_S = 0.36


class ScreenEffects:
    """A view's screen shake, flashes and blinking, all of which the `calm` setting stills."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._time_s = 0.0
        self._shake = 0.0
        self._flashed_at_s = -math.inf
        self._flash_colour = 0
        self._flash_alpha = 0.0

    @property
    def offset(self) -> tuple[float, float]:
        """How far the shake moves the view just now."""
        if self._shake < 0.3:
            return 0.0, 0.0
        return self._shake * math.sin(self._time_s * 97), self._shake * math.cos(self._time_s * 71)

    @property
    def blink(self) -> float:
        """An alpha for what is safe for a moment or about to run out: pulsing, or steady."""
        if self._settings.calm:
            return 0.6
        return 0.65 + 0.35 * math.cos(self._time_s * math.tau / _BLINK_PERIOD_S)

    def shake_wave(self, period_s: float) -> float:
        """A wave from -1 to 1 for someone who shakes on the spot, or 0 when calm."""
        return 0 if self._settings.calm else wave(self._time_s, period_s)

    def flash_alpha(self, alpha: float) -> float:
        """The alpha for a small flash that a game draws itself: this one, or 0 when calm."""
        return 0 if self._settings.calm else alpha

    def shake(self, distance: float) -> None:
        """Shake the view by up to this many stage units. The shake dies away by itself."""
        if not self._settings.calm:
            self._shake = max(self._shake, distance)

    def flash(self, colour: int, alpha: float = 0.35) -> None:
        """Flash the whole screen, unless it has flashed too lately for that to be safe."""
        if not self._settings.calm and self._time_s - self._flashed_at_s >= _MIN_FLASH_GAP_S:
            self._flashed_at_s, self._flash_colour, self._flash_alpha = self._time_s, colour, alpha

    def update(self, elapsed_s: float) -> None:
        self._time_s += elapsed_s
        self._shake = damp(self._shake, 0, _SHAKE_HALF_LIFE_S, elapsed_s)

    def draw_flash(self, canvas: Canvas, box: Rect) -> None:
        left = 1 - (self._time_s - self._flashed_at_s) / _FLASH_S
        if left > 0:
            canvas.fill(box, self._flash_colour, self._flash_alpha * left)
