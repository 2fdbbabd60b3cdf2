"""Chooses Imhotep's frame, and plays his comings and goings."""

import math

from pentacade.games.imhotep.rules.world import SAFE_TICKS, ImhotepWorld
from pentacade.games.imhotep.view.look import cell_box, frame, frame_at, in_pixels
from pentacade.shell.draw.canvas import WHITE, Canvas
from pentacade.shell.draw.geometry import clamp, lerp
from pentacade.shell.play.ghost import GhostPose
from pentacade.sim.platformer.grid import TILE
from pentacade.sim.units import TICKS_PER_SECOND
from pentacade.sim.world import Outcome

_POSE_S = {"cast": 0.3, "land": 0.1, "cheer": 0.5}
_FLINCH_TICKS = 22
_ARRIVAL_S, _EXIT_S = 0.5, 0.75
_FLOAT_SPEED = TILE // 22
_PLUNGE_PX_PER_S = 400
_STRIDES_PER_SECOND = 14
_SHADOWED = (0x403048, 0x786078, 0xB8A0B0, WHITE)


class HeroFigure:
    """Imhotep's animation: which frame he shows, from his entrance to his exit."""

    def __init__(self, world: ImhotepWorld) -> None:
        self._world = world
        self._age_s = world.ticks / TICKS_PER_SECOND  # in a continued run he has long arrived
        self._over_s = self._run_s = 0.0
        self._pose, self._posed_s, self._pose_facing = "land", math.inf, 0

    def strike(self, pose: str, facing: int = 0) -> None:
        """Hold `cast`, `land` or `cheer` for a moment. A `facing` of 0 keeps his own."""
        self._pose, self._posed_s, self._pose_facing = pose, 0.0, facing

    def update(self, elapsed_s: float) -> bool:
        """Move the animation on, and say whether a foot came down."""
        hero, is_over = self._world.hero, self._world.outcome is not Outcome.PLAYING
        self._age_s += elapsed_s
        self._posed_s += elapsed_s
        self._over_s = self._over_s + elapsed_s if is_over else 0
        steps = int(self._run_s * _STRIDES_PER_SECOND / 3)
        is_running = hero.grounded and hero.speed_x and not is_over
        self._run_s = self._run_s + elapsed_s if is_running else 0
        return int(self._run_s * _STRIDES_PER_SECOND / 3) > steps

    def draw(self, canvas: Canvas, x: int, y: int, blink: float) -> None:
        world = self._world
        if world.outcome is Outcome.WON:
            self._draw_exit(canvas, x, y)
            return
        name, facing = self.frame()
        shade = _SHADOWED[int(clamp(self._age_s / _ARRIVAL_S) * (len(_SHADOWED) - 1))]
        alpha = blink if world.safe_ticks and world.health else 1
        if world.outcome is Outcome.LOST and world.health:  # a tall window shows more of a pit
            y, alpha = y + round(self._over_s * _PLUNGE_PX_PER_S), clamp(1 - self._over_s / _EXIT_S)
        canvas.sprite(name, x, y, stretch_x=facing, alpha=alpha, tint=shade)

    def frame(self) -> tuple[str, int]:
        """His sprite, and the way that it faces."""
        world, hero = self._world, self._world.hero
        if not world.health:
            return "imhotep/down-0" if self._over_s > 0.2 else "imhotep/hurt-0", hero.facing
        if (hurt_ticks := SAFE_TICKS - world.safe_ticks) < _FLINCH_TICKS:
            return frame_at("imhotep/hurt", hurt_ticks / _FLINCH_TICKS, 2), hero.facing
        if world.dazed_ticks and world.thrown_way:
            return "imhotep/hurt-1", hero.facing
        if not hero.grounded:
            if abs(hero.speed_y) < _FLOAT_SPEED:
                return "imhotep/float-0", hero.facing
            falling = frame("imhotep/fall", self._age_s, 2, 10)
            return "imhotep/rise-0" if hero.speed_y < 0 else falling, hero.facing
        if hero.speed_x:
            return frame("imhotep/run", self._run_s, 6, _STRIDES_PER_SECOND), hero.facing
        if self._posed_s < _POSE_S[self._pose]:
            number = int(self._pose != "land" and self._posed_s > 0.07)
            return f"imhotep/{self._pose}-{number}", self._pose_facing or hero.facing
        if self._age_s < _ARRIVAL_S:
            return frame("imhotep/arrive", self._age_s, 6, 12), hero.facing
        return frame("imhotep/idle", self._age_s, 6, 3), hero.facing

    def _draw_exit(self, canvas: Canvas, x: int, y: int) -> None:
        gone = self._over_s / _EXIT_S
        x = round(lerp(x, cell_box(self._world.layout.door).x, clamp(gone * 4)))
        name = frame("imhotep/leave", self._over_s, 4, 10)
        canvas.sprite(name, x, y - round(6 * clamp(gone)), alpha=clamp((1 - gone) * 3))


def draw_ghost(canvas: Canvas, ghost: GhostPose, time_s: float) -> None:
    """The ghost of an earlier run, of which only the track is known."""
    name = "imhotep/idle-0"
    if ghost.speed_y:
        name = "imhotep/rise-0" if ghost.speed_y < 0 else "imhotep/fall-0"
    elif ghost.speed_x:
        name = frame("imhotep/run", time_s, 6, _STRIDES_PER_SECOND)
    x, y = in_pixels(ghost.x, ghost.y)
    canvas.sprite(name, x, y, stretch_x=ghost.facing, alpha=ghost.alpha, tint=0x90E0FF)
