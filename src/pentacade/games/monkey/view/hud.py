"""The signs over a climb: bytes, height, the time left of each effect, and announcements."""

import math
from functools import lru_cache

from pentacade.games.monkey.rules.field import PIXEL
from pentacade.games.monkey.rules.things import EFFECT_TICKS, Kind
from pentacade.games.monkey.rules.world import MonkeyWorld
from pentacade.games.monkey.view.hero import ENDING_TICKS
from pentacade.games.monkey.view.look import (
    COLOURS,
    CREAM,
    CYAN,
    RED,
    THEME,
    clear_of_notches,
    metres,
    outlined,
)
from pentacade.games.monkey.view.things import draw_thing
from pentacade.shell.draw.canvas import LEFT, RIGHT, Canvas
from pentacade.shell.draw.geometry import Rect, clamp, damp, ease_out_back
from pentacade.shell.draw.layers import looped
from pentacade.shell.draw.stage import Stage
from pentacade.shell.draw.text import TextStyle, wrap
from pentacade.shell.effects.feedback import RollingScore, fade_in_and_out
from pentacade.shell.texts import _, number
from pentacade.shell.ui.widgets import draw_bar
from pentacade.sim.units import TICKS_PER_SECOND

_MARGIN = 12
_SIGN_HEIGHT = 64
_BANNER_S = 2.6
_LABEL = TextStyle(25, THEME.quiet)
_HEIGHT, _GAINING, _LOSING = TextStyle(30, CREAM), TextStyle(38, CYAN), TextStyle(38, RED)
_PIXEL_SIZE, _CRUMBLING_S = 20, 1.25
_SINKING = 230 * PIXEL


class Hud:
    """The signs and announcements over the field."""

    def __init__(self, world: MonkeyWorld) -> None:
        self._world = world
        self._time_s = 0.0
        self._bytes = RollingScore(world.score)
        self._undertow = 0.0
        self._sign_alpha = 1.0
        self._banner = ("", CREAM)
        self._banner_s = -math.inf

    def announce(self, text: str, colour: int = CREAM) -> None:
        self._banner, self._banner_s = (text, colour), self._time_s

    def update(self, elapsed_s: float) -> None:
        self._time_s += elapsed_s
        self._bytes.update(self._world.score, elapsed_s)
        world = self._world
        is_rising = world.rising or Kind.BEER in world.effects
        self._undertow = damp(self._undertow, is_rising, 0.2, elapsed_s)
        # The lower signs may hide the one branch that could still save the monkey.
        sinking = world.view_y > 0 and world.monkey.y - world.view_y < _SINKING and not world.cause
        self._sign_alpha = damp(self._sign_alpha, 0.35 if sinking else 1, 0.06, elapsed_s)

    def draw(self, canvas: Canvas, blink: float) -> None:
        room = _room_on(canvas.stage)
        self._draw_undertow(canvas)
        with canvas.faded(self._sign_alpha):
            self._draw_score(canvas, room)
            self._draw_effects(canvas, room, blink)
        self._draw_height(canvas, room)
        self._draw_banner(canvas, room)

    def _draw_height(self, canvas: Canvas, room: Rect) -> None:
        """On a sign, or the bits that pass behind it would read as more digits."""
        height = metres(self._world.height_px)
        width = len(height) * 17 + 40
        canvas.layer(_draw_height_sign, room, width)
        canvas.text(height, room.left + width / 2, room.top + 28, _HEIGHT)

    def _draw_score(self, canvas: Canvas, room: Rect) -> None:
        score, shown = self._world.score, self._bytes.shown
        if shown == score:
            canvas.layer(_draw_bytes, room, score, score)
        else:
            _draw_bytes(canvas, room, score, shown)

    def _draw_effects(self, canvas: Canvas, room: Rect, blink: float) -> None:
        for row, (kind, ticks) in enumerate(self._world.effects.items()):
            y = room.bottom - 32 - 58 * row
            with canvas.faded(blink if ticks < ENDING_TICKS else 1):
                bar = Rect(room.left + 40, y - 10, 116, 22)
                draw_bar(canvas, bar, ticks / EFFECT_TICKS[kind], COLOURS[kind])
                draw_thing(canvas, kind, room.left + 26, y, self._time_s, 0.8)
                seconds = str(math.ceil(ticks / TICKS_PER_SECOND))
                canvas.text(seconds, bar.right + 8, bar.y, outlined(26, COLOURS[kind]), LEFT)

    def _draw_banner(self, canvas: Canvas, room: Rect) -> None:
        age_s = self._time_s - self._banner_s
        if age_s < _BANNER_S:
            text, colour = self._banner
            scale, alpha = ease_out_back(age_s / 0.3), fade_in_and_out(age_s, _BANNER_S)
            y, style = room.top + 96, outlined(48, colour)
            for line in wrap(canvas.fonts[style.font], text, style.size, room.width - 100):
                canvas.text(line, room.x, y, style, scale=scale, alpha=alpha)
                y += style.size

    def _draw_undertow(self, canvas: Canvas) -> None:
        """While the view rises on its own, its foot crumbles into red pixels."""
        if self._undertow < 0.02:
            return
        canvas.layer(_draw_crumbling, looped(self._time_s, _CRUMBLING_S), alpha=self._undertow)


@lru_cache(maxsize=1)
def _room_on(stage: Stage) -> Rect:
    return clear_of_notches(stage).grown(-_MARGIN)


def _draw_height_sign(canvas: Canvas, room: Rect, width: float) -> None:
    canvas.panel("hud/sign", Rect(room.left, room.top, width, 56), alpha=0.85)


def _draw_bytes(canvas: Canvas, room: Rect, score: int, shown: int) -> None:
    canvas.layer(_draw_bytes_sign, room, len(number(score)))
    pop = 1 + clamp(abs(score - shown) / 600, 0, 0.14)
    x, y = room.right - 20, room.bottom - _SIGN_HEIGHT / 2
    canvas.text(number(shown), x, y, _LOSING if shown > score else _GAINING, RIGHT, scale=pop)


def _draw_bytes_sign(canvas: Canvas, room: Rect, digits: int) -> None:
    label = _("BYTES")
    width = canvas.text_width(label, _LABEL) + max(digits, 4) * 21 + 54
    sign = Rect(room.right - width, room.bottom - _SIGN_HEIGHT, width, _SIGN_HEIGHT)
    canvas.panel("hud/sign", sign)
    canvas.sprite("hud/sprig", sign.left + 8, sign.top + 8, 0.85)
    canvas.text(label, sign.left + 20, sign.y, _LABEL, LEFT)


def _draw_crumbling(canvas: Canvas, time_s: float) -> None:
    field = canvas.stage.box
    canvas.box("fx/fade", Rect(0, field.bottom - 110, field.width, 110), tint=RED, alpha=0.5)
    for column in range(0, int(field.width), _PIXEL_SIZE):
        risen = (time_s / _CRUMBLING_S + column * column * 0.00113) % 1
        y = field.bottom + 6 - 84 * risen
        canvas.sprite("fx/pixel", column + 10, y, 1.5 - risen, tint=RED, alpha=1 - risen)
