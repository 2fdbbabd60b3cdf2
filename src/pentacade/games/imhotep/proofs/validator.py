"""Imhotep's moves, what makes one fair, and when two moments of a search are much the same."""

from collections.abc import Hashable, Iterator

from pentacade.games.imhotep.rules.behaviours import BOUNCE_SPEED
from pentacade.games.imhotep.rules.darts import ticks_to_fire
from pentacade.games.imhotep.rules.layout import HALF_TILE, TUNING
from pentacade.games.imhotep.rules.saws import Saw
from pentacade.games.imhotep.rules.snakes import Snake
from pentacade.games.imhotep.rules.world import ImhotepWorld
from pentacade.sim.input import LEFT, RIGHT
from pentacade.sim.world import Outcome
from pentacade.tools.routes.moves import SLACK_TICKS, WAITS, Move, repertoire
from pentacade.tools.routes.validator import BaseMoveValidator, on_one_platform

PHASE_TICKS = 12

MOVES = (*(move for move in repertoire(TUNING) if not move.climbs), *WAITS)
BOUNCE_MOVES = (
    *(move for move in MOVES if not move.jumps),
    *(
        Move(((rising, 0), (ticks, way)))
        for way in (LEFT, RIGHT)
        for rising in (12, 24)
        for ticks in (16, 28, 42)
    ),
    *(Move(((ticks, way),)) for way in (LEFT, RIGHT) for ticks in (34, 56, 68)),
)


def is_bouncing(world: ImhotepWorld) -> bool:
    """Whether a bouncy block is throwing Imhotep straight up.

    He can bounce on the spot for ever, so that moment counts as rest.
    """
    return world.hero.speed_y == -BOUNCE_SPEED and not world.hero.speed_x


class RoomMoveValidator(BaseMoveValidator[ImhotepWorld]):
    """Plays and judges moves in a room, among blocks and moving dangers."""

    def _is_harmed(self, world: ImhotepWorld) -> bool:
        return world.times_hurt > 0 or world.outcome is Outcome.LOST

    def _has_ended(self, world: ImhotepWorld) -> bool:
        if world.dazed_ticks and not self._is_harmed(world):
            return world.outcome is not Outcome.PLAYING
        return is_bouncing(world) or super()._has_ended(world)

    def _attempts(self, start: ImhotepWorld, move: Move) -> Iterator[tuple[ImhotepWorld, Move]]:
        """The usual imprecise attempts and, where things move, the whole move begun late."""
        yield from super()._attempts(start, move)
        if start.saws or start.snakes or start.layout.shooters or start.hero.solids:
            yield start, Move(((2 * SLACK_TICKS, 0), *move.spans))

    def _is_as_good(self, world: ImhotepWorld, end: ImhotepWorld) -> bool:
        if world.outcome is not end.outcome or world.has_scarab != end.has_scarab:
            return False
        on_one_block = end.standing_on is not None and world.standing_on == end.standing_on
        return end.outcome is Outcome.WON or on_one_block or on_one_platform(world, end)


def saw_phase(saw: Saw) -> Hashable:
    return saw.x // HALF_TILE, saw.y // HALF_TILE, saw.way


def snake_phase(snake: Snake) -> Hashable:
    place = snake.x // HALF_TILE, snake.y // HALF_TILE
    return place, snake.facing, snake.health, snake.mood, snake.mood_ticks // PHASE_TICKS


def room_phase(world: ImhotepWorld) -> Hashable:
    """Roughly what everything but Imhotep is doing, so that a wait counts as getting somewhere."""
    return (
        world.grid.cells,
        tuple(
            (b.x // HALF_TILE, b.y // HALF_TILE, b.way, b.ticks_left // PHASE_TICKS)
            for b in world.blocks
        ),
        tuple(map(saw_phase, world.saws)),
        tuple(map(snake_phase, world.snakes)),
        tuple(ticks_to_fire(each, world.ticks) // PHASE_TICKS for each in world.layout.shooters),
        len(world.darts) // 2,
    )
