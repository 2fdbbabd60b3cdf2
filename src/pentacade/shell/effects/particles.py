"""Short-lived sprites and words that fly, spin and fade."""

import math
from dataclasses import dataclass
from random import Random

from pentacade.shell.draw.canvas import WHITE, Canvas
from pentacade.shell.draw.geometry import clamp, ease_out, ease_out_back
from pentacade.shell.draw.text import TextStyle

MAX_PARTICLES = 300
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
class _Particle:
    burst: Burst
    x: float
    y: float
    speed_x: float
    speed_y: float
    life_s: float
    scale: float
    spin: float
    tint: int
    age_s: float = 0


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
        self._particles: list[_Particle] = []
        self._words: list[_Word] = []

    def burst(self, burst: Burst, x: float, y: float, turn: float = 0) -> None:
        """Emit a burst at a place. `turn` adds degrees to its direction."""
        pick = self._chance.uniform
        for _ in range(burst.count):
            heading, speed = math.radians(pick(*burst.direction) + turn), pick(*burst.speed)
            particle = _Particle(
                burst,
                x + pick(-1, 1) * burst.scatter[0],
                y + pick(-1, 1) * burst.scatter[1],
                math.cos(heading) * speed,
                math.sin(heading) * speed,
                pick(*burst.life_s),
                pick(*burst.scale),
                pick(-burst.spin, burst.spin),
                self._chance.choice(burst.tints),
            )
            self._particles.append(particle)
        del self._particles[:-MAX_PARTICLES]

    def word(self, text: str, x: float, y: float, style: TextStyle) -> None:
        """Text that pops up, rises and fades, such as the points for a pickup."""
        self._words.append(_Word(text, x, y, style))

    def update(self, elapsed_s: float) -> None:
        for particle in self._particles:
            burst = particle.burst
            kept = max(1 - burst.drag * elapsed_s, 0)
            particle.speed_x *= kept
            particle.speed_y = particle.speed_y * kept + burst.gravity * elapsed_s
            particle.x += particle.speed_x * elapsed_s
            particle.y += particle.speed_y * elapsed_s
            particle.age_s += elapsed_s
        for word in self._words:
            word.age_s += elapsed_s
        self._particles = [each for each in self._particles if each.age_s < each.life_s]
        self._words = [word for word in self._words if word.age_s < _WORD_LIFE_S]

    def draw(self, canvas: Canvas) -> None:
        for each in self._particles:
            burst, spent = each.burst, each.age_s / each.life_s
            canvas.sprite(
                burst.sprite,
                each.x,
                each.y,
                each.scale * (1 + (burst.end_scale - 1) * spent),
                angle=each.spin * (each.age_s + 1),
                alpha=burst.alpha * (1 - spent * spent),
                tint=each.tint,
            )
        for word in self._words:
            spent = word.age_s / _WORD_LIFE_S
            y = word.y - _WORD_RISE * ease_out(spent)
            scale, alpha = ease_out_back(spent * 5), clamp((1 - spent) * 4)
            canvas.text(word.text, word.x, y, word.style, scale=scale, alpha=alpha)
