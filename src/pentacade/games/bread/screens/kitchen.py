"""The baking scene: what was gathered goes into the bowl, then the oven, and comes out as bread."""

from collections.abc import Sequence

from pentacade.games.bread.screens.common import draw_baker
from pentacade.games.bread.view import bursts
from pentacade.games.bread.view.things import draw_oven
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import (
    Rect,
    clamp,
    ease_in_out,
    ease_out,
    ease_out_back,
    lerp,
    wave,
)
from pentacade.shell.effects.particles import Particles
from pentacade.shell.game.context import GameContext

WIDTH, HEIGHT = 860, 700
"""It is drawn in this much room, above the middle of its floor."""
_MIXED_S, _IN_THE_OVEN_S, _BAKED_S = 1.3, 1.75, 3.1
_DROP_S = 0.45
_BAKER_X, _BOWL_X, _OVEN_X = -320, -110, 220
_OVEN_SCALE = 1.6
_SHOWN_AT = (-40, -490)
LOAF = Rect.around(*_SHOWN_AT, 425, 345)
"""Where the finished bread is shown."""


class Kitchen:
    """The animation of one bake, from the bowl to the loaf."""

    def __init__(self, context: GameContext, foods: Sequence[str], bread: str, jingle: str) -> None:
        self._audio = context.audio
        self._particles = Particles(context.chance)
        self._bread = context.assets.bundle.sprites[f"bread/{bread}"]  # loads while it bakes
        self._jingle = jingle
        gap_s = (_MIXED_S - _DROP_S - 0.2) / max(len(foods), 1)
        self._landings_s = {food: _DROP_S + 0.1 + n * gap_s for n, food in enumerate(foods)}
        self._time_s = 0.0

    @property
    def done_s(self) -> float:
        """How long the bread has been out. Below 0 until then."""
        return self._time_s - _BAKED_S

    def hurry(self) -> None:
        if self.done_s < 0:
            self._time_s = _BAKED_S
            self._take_out()

    def update(self, elapsed_s: float) -> None:
        before_s, self._time_s = self._time_s, self._time_s + elapsed_s
        self._particles.update(elapsed_s)
        if any(before_s < at_s <= self._time_s for at_s in self._landings_s.values()):
            self._audio.play("knead")
            self._particles.burst(bursts.FLOUR_CLOUD, _BOWL_X, -130)
        if before_s < _IN_THE_OVEN_S <= self._time_s:
            self._audio.play("bake")
            self._particles.burst(bursts.EMBERS, _OVEN_X, -90)
        if before_s < _BAKED_S <= self._time_s:
            self._take_out()

    def draw(self, canvas: Canvas) -> None:
        time_s, done_s = self._time_s, self.done_s
        if done_s >= 0:
            canvas.sprite(
                "menu/rays", *_SHOWN_AT, 1.1 * ease_out(done_s / 0.5), angle=time_s * 14, alpha=0.8
            )
        rumble = 2.5 * wave(time_s, 0.11) if time_s > _IN_THE_OVEN_S and done_s < 0 else 0
        draw_oven(canvas, _OVEN_X + rumble, 0, True, time_s, _OVEN_SCALE)
        draw_baker(canvas, _BAKER_X, 0, 1.7, done_s >= 0, time_s)
        self._draw_mixing(canvas)
        if done_s >= 0:
            self._draw_bread(canvas, done_s)
        self._particles.draw(canvas)

    def _take_out(self) -> None:
        self._audio.play("ding")
        if self._jingle:
            self._audio.play(self._jingle)
        self._particles.burst(bursts.SPRINKLES, _SHOWN_AT[0], _SHOWN_AT[1] + 100)

    def _draw_mixing(self, canvas: Canvas) -> None:
        time_s = self._time_s
        for food, landing_s in self._landings_s.items():
            if 0 < (fallen := 1 - (landing_s - time_s) / _DROP_S) < 1:
                x, y = (
                    lerp(_BAKER_X + 60, _BOWL_X, fallen),
                    lerp(-170, -90, fallen) - 1000 * fallen * (1 - fallen),
                )
                canvas.sprite(f"food/{food}", x, y, 1.5, angle=300 * fallen)
        thrown = clamp((time_s - _MIXED_S) / (_IN_THE_OVEN_S - _MIXED_S))
        risen = clamp((time_s - _IN_THE_OVEN_S) / (_BAKED_S - _IN_THE_OVEN_S))
        kneaded = 0.07 * wave(time_s, 0.26) * (1 - thrown)
        if self.done_s < 0:
            x, y = (
                lerp(_BOWL_X, _OVEN_X, thrown),
                lerp(-88, -46, thrown) - 800 * thrown * (1 - thrown),
            )
            size = lerp(0.4 + 0.7 * clamp(time_s / _MIXED_S), 0.7, thrown) + 0.3 * risen
            canvas.sprite("menu/dough", x, y, size, stretch_y=1 + 2 * kneaded, angle=360 * thrown)
            canvas.sprite("menu/dough", x, y, size, tint=0xE8A050, alpha=0.6 * risen)
        canvas.sprite("shadow", _BOWL_X, 0, 2)
        canvas.sprite("menu/bowl", _BOWL_X, 0, stretch_x=1 + kneaded / 2, stretch_y=1 - kneaded / 2)

    def _draw_bread(self, canvas: Canvas, done_s: float) -> None:
        flown = ease_in_out(done_s / 0.4)
        x, y = lerp(_OVEN_X, _SHOWN_AT[0], flown), lerp(-80, _SHOWN_AT[1], flown)
        size = lerp(0.7, 2.5, ease_out_back(done_s / 0.55))
        canvas.sprite(self._bread, x, y + 7 * wave(done_s, 2.2), size, angle=3 * wave(done_s, 3.1))
