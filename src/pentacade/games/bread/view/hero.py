"""The hero, drawn from `player.png`: ours, or a user's that may have only two frames."""

from collections.abc import Sequence
from typing import NamedTuple

from pentacade.games.bread.rules.world import BreadWorld
from pentacade.games.bread.view.hero_sheet import HeroSheet
from pentacade.games.bread.view.look import on_stage
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import damp, wave
from pentacade.shell.play.ghost import GhostPose
from pentacade.sim.platformer.grid import TILE
from pentacade.sim.platformer.tuning import Tuning
from pentacade.sim.world import Outcome

_OUR_HEIGHT = Tuning().height
_STRIDE, _CLIMBING_REACH = TILE * 2, TILE * 3 // 2
"""How far the hero goes in one cycle of frames, which is two footfalls."""
_BLINK_EVERY_S, _BLINK_S = 3.4, 0.13
_GHOST_TINT, _GHOST_GLOW = 0xE0F4FF, 0xB0E8FF
_TUMBLE_SPEED, _TUMBLE_GRAVITY = 760, 3200


class _Frames(NamedTuple):
    walk: Sequence[int]
    climb: Sequence[int]
    cheer: Sequence[int]
    jump: int
    fall: int
    hurt: int
    blink: int


_FULL_SHEET = _Frames(range(2, 10), range(12, 16), (17, 18), jump=10, fall=11, hurt=16, blink=19)
_TWO_FRAMES = _Frames((1, 0, 1, 0), (0, 1), (0, 1), jump=1, fall=1, hurt=0, blink=0)


class HeroView:
    """The baker's animation: his frame, his squash and his tumble, and his ghost."""

    def __init__(self, sheet: HeroSheet, world: BreadWorld) -> None:
        self._world = world
        self._sheet = sheet
        self._cycles = 0.0
        self._last_y = world.hero.y
        self._squash = 0.0
        self._down_s = 0.0

    def squash(self, amount: float) -> None:
        """Shorter and wider for a moment; below 0, taller and thinner."""
        self._squash = amount

    def stride(self) -> bool:
        """Moves the legs on by one tick, and says whether a foot came down."""
        hero, before = self._world.hero, self._cycles
        if hero.climbing:
            self._cycles += abs(hero.y - self._last_y) / _CLIMBING_REACH
        elif hero.grounded and hero.speed_x:
            self._cycles += abs(hero.speed_x) / _STRIDE
        else:
            self._cycles = before = 0.125
        self._last_y = hero.y
        return int(before * 2) != int(self._cycles * 2)

    def update(self, elapsed_s: float) -> None:
        self._squash = damp(self._squash, 0, 0.055, elapsed_s)
        self._down_s = self._down_s + elapsed_s if self._world.down_ticks else 0

    def draw(self, canvas: Canvas, x: float, y: float, alpha: float, time_s: float) -> None:
        hero = self._world.hero
        if not (sprite := self._sheet.sprite(self._frame(self._frames, time_s))):
            return
        if hero.grounded and not self._down_s:
            canvas.sprite("shadow", x, y + 1, 0.8)
        down_s = self._down_s
        if hero.y < self._floor:
            y += down_s * (_TUMBLE_GRAVITY * down_s / 2 - _TUMBLE_SPEED)
        squash = self._squash + (0.014 * wave(time_s, 1.9) if hero.at_rest else 0)
        canvas.sprite(
            sprite,
            x,
            y,
            self._scale,
            stretch_x=hero.facing * (1 + squash),
            stretch_y=1 - squash,
            angle=-hero.facing * down_s * 110,
            alpha=alpha,
        )

    def draw_ghost(self, canvas: Canvas, ghost: GhostPose) -> None:
        frames = self._frames
        if ghost.speed_y:
            number = frames.jump if ghost.speed_y < 0 else frames.fall
        else:
            number = _cycle(frames.walk, ghost.x * ghost.facing % _STRIDE / _STRIDE)
        if sprite := self._sheet.sprite(number if ghost.speed_x or ghost.speed_y else 0):
            x, y = on_stage(round(ghost.x), round(ghost.y))
            canvas.sprite("fx/glow", x, y - 60, 1.7, alpha=ghost.alpha, tint=_GHOST_GLOW)
            canvas.sprite(
                sprite,
                x,
                y,
                self._scale,
                stretch_x=ghost.facing,
                alpha=ghost.alpha,
                tint=_GHOST_TINT,
            )

    @property
    def _frames(self) -> _Frames:
        return _FULL_SHEET if self._sheet.has_every_pose else _TWO_FRAMES

    @property
    def _scale(self) -> float:
        return self._world.hero.height / _OUR_HEIGHT if self._frames is _FULL_SHEET else 1

    @property
    def _floor(self) -> int:
        """Below this the hero has fallen off the map, and is not thrown back up into view."""
        return self._world.grid.rows * TILE

    def _frame(self, frames: _Frames, time_s: float) -> int:
        world, hero = self._world, self._world.hero
        if world.outcome is Outcome.WON:
            return _cycle(frames.cheer, time_s * 3)
        if world.down_ticks:
            return frames.hurt
        if hero.climbing:
            return _cycle(frames.climb, self._cycles)
        if not hero.grounded:
            return frames.jump if hero.speed_y < world.tuning.fall_speed // 4 else frames.fall
        if hero.speed_x:
            return _cycle(frames.walk, self._cycles)
        return frames.blink if time_s % _BLINK_EVERY_S > _BLINK_EVERY_S - _BLINK_S else 0


def _cycle(frames: Sequence[int], cycles: float) -> int:
    return frames[int(cycles * len(frames)) % len(frames)]
