"""Short-lived sprites and words that fly, spin and fade."""

import math
from dataclasses import dataclass
from random import Random
from struct import Struct

from pentacade.shell.draw.canvas import WHITE, Canvas
from pentacade.shell.draw.geometry import clamp, ease_out, ease_out_back, lerp
from pentacade.shell.draw.text import TextStyle
from pentacade.shell.host.frame import PACKED_PARTICLE, Particle

MAX_PARTICLES = 300
_MIN_DRAG = 0.001
_SWEEP_EVERY_S = 0.25
"""Hosts skip the dead, so these need not be taken out at once."""
_UP_TO_DEATH = Struct(f"{Particle._fields.index('dies_s') + 1}d")
_WORD_LIFE_S = 0.9
_WORD_RISE = 70

Range = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Burst:
    """A kind of burst. Each particle takes its own figure from each range."""

    sprite: str = "fx/dot"
    count: int = 8
    tints: tuple[int, ...] = (WHITE,)
    speed: Range = (80, 240)
    """Units a second."""
    direction: Range = (0, 360)
    """Degrees clockwise from the right, so 270 is up."""
    life_s: Range = (0.3, 0.6)
    scale: Range = (0.5, 1.0)
    end_scale: float = 0.3
    """The fraction of its first size at which a particle ends."""
    gravity: float = 0
    drag: float = 2
    spin: float = 0
    """The most degrees a second, either way."""
    scatter: Range = (0, 0)
    """How far from the centre particles start, across and down."""
    alpha: float = 1.0


@dataclass(slots=True)
class _Word:
    text: str
    x: float
    y: float
    style: TextStyle
    age_s: float = 0


class Particles:
    """All of a view's live particles and floating texts."""

    def __init__(self, chance: Random) -> None:
        self._chance = chance
        self._time_s = 0.0
        self._swept_s = 0.0
        self._new: list[tuple[str, Particle]] = []
        """Those not yet drawn, each with its sprite's name, whose id only a canvas knows."""
        self._packed: list[bytes] = []
        self._words: list[_Word] = []

    def burst(self, burst: Burst, x: float, y: float, turn: float = 0) -> None:
        """Emit a burst at a place. `turn` adds degrees to its direction."""
        random, now_s, drag = self._chance.random, self._time_s, max(burst.drag, _MIN_DRAG)
        sinking, alpha, tints = burst.gravity / drag, burst.alpha, burst.tints
        for _ in range(burst.count):
            heading = math.radians(lerp(*burst.direction, random()) + turn)
            speed, life_s = lerp(*burst.speed, random()), lerp(*burst.life_s, random())
            scale = lerp(*burst.scale, random())
            reach_x = math.cos(heading) * speed / drag
            reach_y = (math.sin(heading) * speed - sinking) / drag
            particle = Particle(
                0,
                now_s,
                now_s + life_s,
                x + (2 * random() - 1) * burst.scatter[0] + reach_x,
                y + (2 * random() - 1) * burst.scatter[1] + reach_y,
                reach_x,
                reach_y,
                drag,
                sinking,
                scale,
                scale * (burst.end_scale - 1) / life_s,
                (2 * random() - 1) * burst.spin,
                alpha,
                alpha / life_s / life_s,
                tints[int(random() * len(tints))],
            )
            self._new.append((burst.sprite, particle))
        del self._new[:-MAX_PARTICLES]

    def word(self, text: str, x: float, y: float, style: TextStyle) -> None:
        """Text that pops up, rises and fades, such as the points for a pickup."""
        self._words.append(_Word(text, x, y, style))

    def update(self, elapsed_s: float) -> None:
        self._time_s += elapsed_s
        if self._words:
            for word in self._words:
                word.age_s += elapsed_s
            self._words = [word for word in self._words if word.age_s < _WORD_LIFE_S]

    def draw(self, canvas: Canvas) -> None:
        if self._new or self._time_s - self._swept_s > _SWEEP_EVERY_S:
            self._renew(canvas)
        if self._packed:
            canvas.spray(self._packed, self._time_s)
        for word in self._words:
            spent = word.age_s / _WORD_LIFE_S
            y = word.y - _WORD_RISE * ease_out(spent)
            scale, alpha = ease_out_back(spent * 5), clamp((1 - spent) * 4)
            canvas.text(word.text, word.x, y, word.style, scale=scale, alpha=alpha)

    def _renew(self, canvas: Canvas) -> None:
        """Pack the new particles, and now and then drop the dead."""
        packed, now_s = self._packed, self._time_s
        for name, particle in self._new:
            packed.append(PACKED_PARTICLE.pack(canvas.sprites[name].id, *particle[1:]))
        self._new.clear()
        if now_s - self._swept_s > _SWEEP_EVERY_S or len(packed) > MAX_PARTICLES:
            alive = [each for each in packed if now_s < _UP_TO_DEATH.unpack_from(each)[-1]]
            self._packed, self._swept_s = alive[-MAX_PARTICLES:], now_s
