"""The sparks, words, shake and sound that answer each thing that happens."""

import math
from dataclasses import replace

from pentacade.games.monkey.rules.events import EventKind
from pentacade.games.monkey.rules.field import WIDTH_PX
from pentacade.games.monkey.rules.things import Kind, Wood
from pentacade.games.monkey.rules.world import Cause, MonkeyWorld
from pentacade.games.monkey.view import bursts
from pentacade.games.monkey.view.look import (
    COLOURS,
    CREAM,
    CYAN,
    MIDDLE_X,
    RED,
    RIPE,
    on_canvas,
    outlined,
)
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect, clamp, ease_out
from pentacade.shell.play.feedback import Feedback
from pentacade.shell.play.view import View
from pentacade.shell.texts import N_, _, number
from pentacade.sim.world import Event

_CRIES = {Kind.COFFEE: N_("Overclocked!"), Kind.BEER: N_("Hic!"), Kind.BANANA: N_("Invincible!")}

_TRAIL_EVERY_TICKS = 3

_STREAK_S = 0.9
_LARGE_BIT_BYTES = 400
_HAUL_MARGIN = 70
_TREE = Rect(0, -1e9, WIDTH_PX, 2e9)


class ClimbFeedback(Feedback[View[MonkeyWorld]]):
    """The sounds, particles, shake and hit stops that answer a run's events."""

    def __init__(self, view: View[MonkeyWorld]) -> None:
        super().__init__(view)
        self._streak = self._haul = 0
        self._last_bit_s = -math.inf

    @property
    def field(self) -> Rect:
        return _TREE

    def draw_haul(self, canvas: Canvas, x: float, y: float) -> None:
        """Draws the total of a streak of bits. A figure for each would bury the monkey."""
        age_s = self.view.time_s - self._last_bit_s
        if age_s < _STREAK_S:
            large = self._haul >= _LARGE_BIT_BYTES
            style = outlined(40, RIPE) if large else outlined(30)
            scale, alpha = 1.4 - 0.4 * ease_out(age_s / 0.2), clamp((_STREAK_S - age_s) * 4)
            x = clamp(x, _HAUL_MARGIN, WIDTH_PX - _HAUL_MARGIN)
            canvas.text(f"+{number(self._haul)}", x, y, style, scale=scale, alpha=alpha)

    def leave_trails(self) -> None:
        world = self.view.world
        if world.dart:
            self.burst(bursts.DART_TRAIL, *on_canvas(world.dart.x, world.dart.y))
        if world.ticks % _TRAIL_EVERY_TICKS == 0:
            for kind in world.effects:
                self.burst(bursts.TRAILS[kind], *on_canvas(world.monkey.x, world.monkey.middle_y))

    def answer(self, event: Event) -> None:
        x, y = on_canvas(event.x, event.y)
        answers = {
            EventKind.BOUNCED: self._bounce,
            EventKind.BRANCH_SNAPPED: self._snap,
            EventKind.BIT_TAKEN: self._take_bit,
            EventKind.BIT_KNOCKED: self._knock_bit,
            EventKind.INFECTED: self._infect,
            EventKind.EFFECT_BEGAN: self._begin_effect,
            EventKind.EFFECT_ENDED: self._end_effect,
            EventKind.DART_THROWN: lambda *_all: self.play("throw", x),
            EventKind.DART_HIT: self._hit,
            EventKind.DART_SPENT: lambda *_all: self.burst(replace(bursts.STARS, count=2), x, y),
            EventKind.VIEW_BEGAN_RISING: lambda *_all: self.play("rising", MIDDLE_X),
            EventKind.LOST: self._lose,
        }
        if respond := answers.get(EventKind(event.kind)):
            respond(event, x, y)

    def _bounce(self, event: Event, x: float, y: float) -> None:
        wired = Kind.COFFEE in self.view.world.effects
        self.play("big-bounce" if wired else "bounce", x)
        for turn in 0, 180:
            self.burst(bursts.PUFFS, x, y - 4, turn)
        if event.subject != Wood.SNAPPING:
            self.burst(bursts.LEAVES, x, y)
        if wired:
            self.view.screen_effects.shake(4)

    def _snap(self, _event: Event, x: float, y: float) -> None:
        self.play("snap", x)
        self.burst(bursts.SPLINTERS, x, y)

    def _take_bit(self, event: Event, x: float, y: float) -> None:
        """Bits taken in quick succession climb a scale."""
        if self.view.time_s - self._last_bit_s < _STREAK_S:
            self._streak, self._haul = self._streak + 1, self._haul + event.amount
        else:
            self._streak, self._haul = 0, event.amount
        self._last_bit_s = self.view.time_s
        self.play("bit", x, self._streak)
        self.burst(bursts.PIXELS, x, y)
        if event.amount >= _LARGE_BIT_BYTES:
            self.play("large-bit", x)
            self.burst(replace(bursts.RING, tints=(CYAN,)), x, y)

    def _knock_bit(self, event: Event, x: float, y: float) -> None:
        self.play("knock", x)
        away = 310 if event.x > self.view.world.monkey.x else 230
        self.burst(replace(bursts.KNOCKED, sprite=f"bit/{event.subject}"), x, y, away)

    def _infect(self, event: Event, x: float, y: float) -> None:
        kind, view = Kind(event.subject), self.view
        self.play(kind, x)
        self._pop(COLOURS[kind], x, y)
        if event.amount:
            self.write(f"-{number(event.amount)}", x, y, outlined(46, RED))
            self.burst(
                replace(bursts.KNOCKED, sprite="bit/1", count=3, scale=(0.4, 0.6)), x, y, 270
            )
        view.clock.hit_stop(4)
        view.screen_effects.shake(14 if kind is Kind.SUPER_VIRUS else 8)
        view.screen_effects.flash(COLOURS[kind], 0.2)

    def _begin_effect(self, event: Event, x: float, y: float) -> None:
        kind = Kind(event.subject)
        self.play(kind, x)
        self._pop(COLOURS[kind], x, y)
        self.write(_(_CRIES[kind]), x, y + 130, outlined(36, COLOURS[kind]))

    def _end_effect(self, event: Event, x: float, y: float) -> None:
        self.play("worn-off", x)
        self.burst(replace(bursts.RING, tints=(COLOURS[Kind(event.subject)],)), x, y)

    def _hit(self, event: Event, x: float, y: float) -> None:
        kind = Kind(event.subject)
        self._pop(COLOURS[kind], x, y)
        self.play("smash" if kind is Kind.HORSE else "pop", x)
        if kind is Kind.HORSE:
            self.burst(bursts.PLANKS, x, y)
            self.view.screen_effects.shake(9)

    def _lose(self, event: Event, x: float, y: float) -> None:
        view = self.view
        view.context.audio.music(None)
        self.play(event.subject, x)
        view.screen_effects.shake(16)
        if event.subject == Cause.TROJAN:
            self.burst(bursts.STARS, x, y)
            view.screen_effects.flash(RED)
        else:
            self.burst(bursts.THICKET, x, y - 50)

    def _pop(self, colour: int, x: float, y: float) -> None:
        self.burst(replace(bursts.RING, tints=(colour,)), x, y)
        self.burst(replace(bursts.PIXELS, count=16, tints=(colour, CREAM), speed=(160, 480)), x, y)
