"""Saws, shooters, darts and snakes."""

from pentacade.games.imhotep.rules.darts import PRIMING_TICKS, ticks_to_fire
from pentacade.games.imhotep.rules.layout import CONJURED, WAYS, Shooter, Track
from pentacade.games.imhotep.rules.snakes import (
    BITE_TICKS,
    REAR_TICKS,
    SNAKE_HEALTH,
    Mood,
    Snake,
)
from pentacade.games.imhotep.rules.world import ImhotepWorld
from pentacade.games.imhotep.view.look import INK, RED, TILE_PX, cell_box, frame, in_pixels
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.draw.interpolation import Interpolator
from pentacade.sim.input import Cell
from pentacade.sim.platformer.grid import SOLID, TILE

_DART_HALF_PX, MUZZLE_PX = 10, 11
_DARTS = {heading: f"dart/{way}" for heading, way in WAYS.items()}


def draw_tracks(canvas: Canvas, world: ImhotepWorld) -> None:
    """A saw's rail, and the trail that a snake has worn along its territory."""
    for left, right, row in world.layout.territories:
        for column in range(left, right + 1):
            if world.grid.at(column, row + 1) & (SOLID | CONJURED) == SOLID:
                canvas.sprite("snake/trail", column * TILE_PX, (row + 1) * TILE_PX)
    canvas.layer(_draw_rails, world.layout.tracks)


def _draw_rails(canvas: Canvas, tracks: tuple[Track, ...]) -> None:
    for track in tracks:
        draw_rail(canvas, track.first, track.last)


def draw_rail(canvas: Canvas, one: Cell, other: Cell) -> None:
    """Draws the rail of a saw between these cells."""
    first, last = map(cell_box, sorted((one, other)))
    if first.y == last.y:
        canvas.box("track/across", (first.x, first.y - 3, last.x - first.x, 6))
    else:
        canvas.box("track/down", (first.x - 3, first.y, 6, last.y - first.y))
    for end in first, last:
        canvas.sprite("track/end", end.x, end.y)


def draw_darts_and_shooters(
    canvas: Canvas, world: ImhotepWorld, interpolator: Interpolator, blend: float, seen: Rect
) -> None:
    """Draws darts and shooters. Blocks go over them, so that a plugged shooter looks it."""
    left, right = (seen.left / TILE_PX - 1) * TILE, (seen.right / TILE_PX + 1) * TILE
    for dart in [each for each in world.darts if left < each.x < right]:
        x, y = in_pixels(*interpolator.at(dart.id, blend))
        across, down = heading = dart.heading
        canvas.sprite(_DARTS[heading], x - across * _DART_HALF_PX, y - down * _DART_HALF_PX)
    if shooters := world.layout.shooters:
        primed = [ticks_to_fire(each, world.ticks) <= PRIMING_TICKS for each in shooters]
        canvas.layer(_draw_shooters, shooters, tuple(primed))


def _draw_shooters(canvas: Canvas, shooters: tuple[Shooter, ...], primed: tuple[bool, ...]) -> None:
    for shooter, is_primed in zip(shooters, primed, strict=True):
        box, (across, down) = cell_box(shooter.cell), shooter.heading
        name = f"{'shooter-firing' if is_primed else 'shooter'}/{WAYS[shooter.heading]}"
        muzzle = box.moved(across * MUZZLE_PX, down * MUZZLE_PX)
        if is_primed:
            canvas.sprite("halo/small", muzzle.x, muzzle.y, tint=RED)
        canvas.sprite(name, muzzle.x, muzzle.y)


def draw_saws_and_snakes(
    canvas: Canvas, world: ImhotepWorld, interpolator: Interpolator, blend: float, time_s: float
) -> None:
    for saw in world.saws:
        canvas.sprite(frame("saw", time_s, 4, 30), *in_pixels(*interpolator.at(saw.id, blend)))
    for snake in world.snakes:
        _draw_snake(canvas, snake, *in_pixels(*interpolator.at(snake.id, blend)), time_s)


def _draw_snake(canvas: Canvas, snake: Snake, x: int, y: int, time_s: float) -> None:
    canvas.sprite(_snake_frame(snake, time_s), x, y, stretch_x=snake.facing)
    if snake.mood in (Mood.CHASING, Mood.REARING):
        canvas.sprite("bit/alarm", x + 3 * snake.facing, y - 34)
    if snake.health < SNAKE_HEALTH:
        canvas.fill(Rect(x - 10, y + 2, 6 * SNAKE_HEALTH + 1, 5), INK)
        for pip in range(snake.health):
            canvas.fill(Rect(x - 9 + 6 * pip, y + 3, 5, 3), RED)


def _snake_frame(snake: Snake, time_s: float) -> str:
    match snake.mood:
        case Mood.REARING:
            return "snake/bite-1" if snake.mood_ticks < REAR_TICKS / 2 else "snake/bite-0"
        case Mood.BITING:
            return "snake/bite-3" if snake.mood_ticks < BITE_TICKS / 2 else "snake/bite-2"
        case Mood.RESTING:
            return frame("snake/idle", time_s, 4, 5)
    return frame("snake/slide", time_s, 4, 16 if snake.mood is Mood.CHASING else 8)
