"""What is behind the field: nebula, planet and passing stars, and the jump between levels."""

from pentacade.games.asteroids.rules.field import FIELD_PX
from pentacade.games.asteroids.view.look import sector_of
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect, clamp, ease_in_out, ease_out
from pentacade.shell.effects.motes import Motes

WARP_S = 1.5
_STARS = {
    near: Motes("star", range(11 * sheet, 11 * sheet + 11), near * 0.8)
    for sheet, near in enumerate((0.33, 0.6, 0.9))
}
"""Sheets of stars, by how near each is."""
_STREAK_REACH = 80
_CRUISE_SPEED, _WARP_SPEED = 26, 1900
_HAZE = 0xA8A8C4
"""Dims a planet, lest it be taken for something in the way."""
_MIDDLE = FIELD_PX / 2
_FIELD = Rect(0, 0, FIELD_PX, FIELD_PX)
_PLANETS = ((110, 600, 1.25), (590, 610, 1.1), (560, 150, 1.5))
"""The place and size of each level's planet, in turn."""


class Stars:
    """The background's stars. They stream down the screen, the larger the faster."""

    def __init__(self) -> None:
        self._flown = 0.0

    def update(self, elapsed_s: float, warp: float = 0) -> None:
        self._flown += (_CRUISE_SPEED + _WARP_SPEED * warp) * elapsed_s

    def draw(self, canvas: Canvas, box: Rect, warp: float = 0) -> None:
        for near, stars in _STARS.items():
            y = box.top + self._flown * near % box.height
            if warp > 0.03:
                _draw_streaks(canvas, box, stars, y, near, warp)
            stars.draw(canvas, box, 0, y - box.top, 0.35 + near / 2)


def _draw_streaks(
    canvas: Canvas, box: Rect, stars: Motes, top: float, near: float, warp: float
) -> None:
    for x, y in stars.places(box.width, box.height):
        if x >= 0 and -_STREAK_REACH < top + y - box.top < box.height + _STREAK_REACH:
            x, y = box.left + x, top + y
            canvas.sprite("streak", x, y, near, stretch_y=3.5 * warp, alpha=clamp(warp * 2))


class Sky:
    """The background of the level being played, and the warp from the one before."""

    def __init__(self) -> None:
        self._stars = Stars()
        self._level = 1
        self._since_jump_s = WARP_S
        self.escape = 0.0
        """From 0 to 1 as a winning rocket leaves."""

    @property
    def _warp(self) -> float:
        fraction = self._since_jump_s / WARP_S
        if fraction >= 1:
            return self.escape
        return max(min(fraction * 8, 1) * (1 - ease_in_out(fraction)), self.escape)

    def jump_to(self, level: int) -> None:
        self._level, self._since_jump_s = level, 0.0

    def update(self, elapsed_s: float) -> None:
        self._since_jump_s += elapsed_s
        self._stars.update(elapsed_s, self._warp)

    def draw(self, canvas: Canvas, rocket: tuple[float, float]) -> None:
        """Far things shift a little against the rocket, which gives the sky depth."""
        fraction = self._since_jump_s / WARP_S if self._level > 1 else 1
        x, y = (_MIDDLE - rocket[0]) * 0.03, (_MIDDLE - rocket[1]) * 0.03
        box = Rect.around(_MIDDLE + x, _MIDDLE + y, 750, 750)
        if fraction < 1:
            canvas.box(f"sky-{sector_of(self._level - 1).number}", box)
        canvas.box(f"sky-{sector_of(self._level).number}", box, alpha=clamp(fraction * 2))
        self._stars.draw(canvas, _FIELD, self._warp)
        if fraction < 1:
            _draw_planet(canvas, self._level - 1, 2 * x, 2 * y + 3000 * fraction**2)
        _draw_planet(canvas, self._level, 2 * x, 2 * y - 900 * (1 - ease_out(fraction)))


def _draw_planet(canvas: Canvas, level: int, across: float, down: float) -> None:
    x, y, size = _PLANETS[(level - 1) % len(_PLANETS)]
    canvas.sprite(f"planet-{sector_of(level).number}", x + across, y + down, size, tint=_HAZE)
