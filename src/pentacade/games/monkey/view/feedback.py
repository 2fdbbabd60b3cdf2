"""The sparks, words, shake and sound that answer each thing that happens."""

from dataclasses import replace
from typing import Any

from pentacade.games.monkey.rules.events import Happened
from pentacade.games.monkey.rules.field import WIDTH_PX
from pentacade.games.monkey.rules.things import Kind, Wood
from pentacade.games.monkey.rules.world import Cause
from pentacade.games.monkey.view.look import (
    CREAM,
    CYAN,
    MIDDLE_X,
    PURPLE,
    RED,
    RIPE,
    on_canvas,
    outlined,
)
from pentacade.shell.draw.geometry import limit
from pentacade.shell.effects.particles import Burst
from pentacade.shell.play.view import View
from pentacade.shell.texts import N_, _, number
from pentacade.sim.world import Event

_AMBER, _DUST = 0xFFB424, 0xD0B494
COLOURS = {
    Kind.VIRUS: PURPLE,
    Kind.SUPER_VIRUS: RED,
    Kind.HORSE: RED,
    Kind.COFFEE: 0xE8A870,
    Kind.BEER: _AMBER,
    Kind.BANANA: RIPE,
}
_CRIES = {Kind.COFFEE: N_("Overclocked!"), Kind.BEER: N_("Hic!"), Kind.BANANA: N_("Invincible!")}

_LEAVES = Burst(
    "fx/leaf", 4, speed=(90, 240), direction=(190, 350), life_s=(0.5, 0.9), scale=(0.7, 1.1),
    end_scale=0.8, gravity=620, spin=300, scatter=(18, 0),
)  # fmt: skip
_PUFFS = Burst("fx/puff", 2, (0xE8FFC0,), (140, 260), (-8, 8), (0.15, 0.28), end_scale=1.3)
_SPLINTERS = replace(_LEAVES, sprite="fx/shard", count=8, tints=(_DUST,), scale=(0.3, 0.7))
_PLANKS = replace(_LEAVES, sprite="fx/plank", count=12, speed=(200, 520), gravity=1400, spin=500)
_PIXELS = Burst("fx/pixel", 8, (CYAN, 0xFFFFFF), (120, 330), life_s=(0.25, 0.5), drag=4)
_RING = Burst("fx/ring", 1, speed=(0, 0), life_s=(0.28, 0.28), scale=(0.3, 0.3), end_scale=3.6)
_STARS = Burst("fx/star", 9, (RIPE, CREAM), (200, 460), life_s=(0.4, 0.8), gravity=500, spin=400)
_KNOCKED = Burst(
    count=1, speed=(700, 900), direction=(-25, 25), life_s=(0.9, 0.9), scale=(1, 1),
    end_scale=0.7, gravity=1700, drag=0.4, spin=800,
)  # fmt: skip
_THICKET = replace(_LEAVES, sprite="fx/dark-leaf", count=18, speed=(300, 760), direction=(235, 305))
CONFETTI = Burst(
    "fx/confetti", 40, (RIPE, CYAN, RED, CREAM), (200, 620), (200, 340), (0.9, 1.6),
    end_scale=0.8, gravity=600, spin=420, scatter=(120, 0),
)  # fmt: skip

_TRAILS = {
    Kind.COFFEE: Burst("fx/bolt", 1, speed=(20, 90), scatter=(44, 40), spin=25),
    Kind.BEER: Burst("fx/ring", 1, (_AMBER,), (30, 90), scale=(0.08, 0.18), end_scale=1.4),
    Kind.BANANA: Burst("fx/spark", 1, (RIPE,), (10, 60), scatter=(52, 52), spin=120),
}
_DART_TRAIL = Burst("fx/spark", 1, (RIPE,), (0, 30), life_s=(0.15, 0.25), scale=(0.4, 0.7))
_TRAIL_EVERY_TICKS = 3

_STREAK_TICKS = 70
_LARGE_BIT_BYTES = 400
_WORD_MARGIN = 90


class Feedback:
    def __init__(self, view: View[Any]) -> None:
        self._view = view
        self._burst = view.particles.burst
        self._streak = 0
        self._last_bit_tick = 0

    def leave_trails(self) -> None:
        world = self._view.world
        if world.dart:
            self._burst(_DART_TRAIL, *on_canvas(world.dart.x, world.dart.y))
        if world.ticks % _TRAIL_EVERY_TICKS == 0:
            for kind in world.effects:
                self._burst(_TRAILS[kind], *on_canvas(world.monkey.x, world.monkey.middle_y))

    def answer(self, event: Event) -> None:
        x, y = on_canvas(event.x, event.y)
        answers = {
            Happened.BOUNCED: self._bounce,
            Happened.BRANCH_SNAPPED: self._snap,
            Happened.BIT_TAKEN: self._take_bit,
            Happened.BIT_KNOCKED: self._knock_bit,
            Happened.INFECTED: self._infect,
            Happened.EFFECT_BEGAN: self._begin_effect,
            Happened.EFFECT_ENDED: self._end_effect,
            Happened.DART_THROWN: lambda *_all: self._play("throw", x),
            Happened.DART_HIT: self._hit,
            Happened.DART_SPENT: lambda *_all: self._burst(replace(_STARS, count=2), x, y),
            Happened.VIEW_BEGAN_RISING: lambda *_all: self._play("rising", MIDDLE_X),
            Happened.LOST: self._lose,
        }
        answers[Happened(event.kind)](event, x, y)

    def _bounce(self, event: Event, x: float, y: float) -> None:
        wired = Kind.COFFEE in self._view.world.effects
        self._play("big-bounce" if wired else "bounce", x)
        for turn in 0, 180:
            self._burst(_PUFFS, x, y - 4, turn)
        if event.subject != Wood.SNAPPING:
            self._burst(_LEAVES, x, y)
        if wired:
            self._view.jolts.shake(4)

    def _snap(self, _event: Event, x: float, y: float) -> None:
        self._play("snap", x)
        self._burst(_SPLINTERS, x, y)

    def _take_bit(self, event: Event, x: float, y: float) -> None:
        """Bits taken in quick succession climb a scale."""
        ticks, large = self._view.world.ticks, event.amount >= _LARGE_BIT_BYTES
        self._streak = self._streak + 1 if ticks - self._last_bit_tick < _STREAK_TICKS else 0
        self._last_bit_tick = ticks
        self._play("bit", x, self._streak)
        self._burst(_PIXELS, x, y)
        if large:
            self._play("large-bit", x)
            self._burst(replace(_RING, tints=(CYAN,)), x, y)
        self._say(f"+{event.amount}", x, y - 30, 42 if large else 26, RIPE if large else CREAM)

    def _knock_bit(self, event: Event, x: float, y: float) -> None:
        self._play("knock", x)
        away = 310 if event.x > self._view.world.monkey.x else 230
        self._burst(replace(_KNOCKED, sprite=f"bit/{event.subject}"), x, y, away)

    def _infect(self, event: Event, x: float, y: float) -> None:
        kind, view = Kind(event.subject), self._view
        self._play(kind, x)
        self._pop(COLOURS[kind], x, y)
        if event.amount:
            self._say(f"-{number(event.amount)}", x, y, 46, RED)
            self._burst(replace(_KNOCKED, sprite="bit/1", count=3, scale=(0.4, 0.6)), x, y, 270)
        view.clock.freeze(4)
        view.jolts.shake(14 if kind is Kind.SUPER_VIRUS else 8)
        view.jolts.flash(COLOURS[kind], 0.2)

    def _begin_effect(self, event: Event, x: float, y: float) -> None:
        kind = Kind(event.subject)
        self._play(kind, x)
        self._pop(COLOURS[kind], x, y)
        self._say(_(_CRIES[kind]), x, y - 60, 36, COLOURS[kind])

    def _end_effect(self, event: Event, x: float, y: float) -> None:
        self._play("worn-off", x)
        self._burst(replace(_RING, tints=(COLOURS[Kind(event.subject)],)), x, y)

    def _hit(self, event: Event, x: float, y: float) -> None:
        kind = Kind(event.subject)
        self._pop(COLOURS[kind], x, y)
        self._play("smash" if kind is Kind.HORSE else "pop", x)
        if kind is Kind.HORSE:
            self._burst(_PLANKS, x, y)
            self._view.jolts.shake(9)

    def _lose(self, event: Event, x: float, y: float) -> None:
        view = self._view
        view.app.audio.music(None)
        self._play(event.subject, x)
        view.jolts.shake(16)
        if event.subject == Cause.TROJAN:
            self._burst(_STARS, x, y)
            view.jolts.flash(RED)
        else:
            self._burst(_THICKET, x, y - 50)

    def _pop(self, colour: int, x: float, y: float) -> None:
        self._burst(replace(_RING, tints=(colour,)), x, y)
        self._burst(replace(_PIXELS, count=16, tints=(colour, CREAM), speed=(160, 480)), x, y)

    def _say(self, text: str, x: float, y: float, size: float, colour: int) -> None:
        x = limit(x, _WORD_MARGIN, WIDTH_PX - _WORD_MARGIN)
        self._view.particles.word(text, x, y, outlined(size, colour))

    def _play(self, name: str, x: float, pitch: int = -1) -> None:
        self._view.app.audio.play(name, pan=(x - MIDDLE_X) / WIDTH_PX, pitch=pitch)
