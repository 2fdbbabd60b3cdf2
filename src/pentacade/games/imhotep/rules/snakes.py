"""Snakes: they patrol a territory, and go for whatever shares their platform, blocks first."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import TYPE_CHECKING

from pentacade.games.imhotep.rules.block import Block
from pentacade.games.imhotep.rules.events import EventKind
from pentacade.games.imhotep.rules.layout import FIXTURE, HALF_TILE, TUNING, Danger, Territory
from pentacade.games.imhotep.rules.portals import send
from pentacade.sim.platformer.body import Body
from pentacade.sim.platformer.grid import SOLID, TILE, Grid
from pentacade.sim.platformer.solids import drop_among, slide_among
from pentacade.sim.units import sign
from pentacade.sim.world import Event

if TYPE_CHECKING:
    from pentacade.games.imhotep.rules.world import ImhotepWorld

SNAKE_HEALTH = 3
SNAKE_HALF_WIDTH, SNAKE_HEIGHT = TILE * 3 // 8, TILE * 13 // 16
"""A snake is too tall to jump over in a passage two cells high."""
PATROL_SPEED, CHASE_SPEED = TILE // 56, TILE // 20
BITE_REACH = TILE // 2
REST_TICKS, REAR_TICKS, BITE_TICKS = 40, 16, 14
_FURTHEST_HARM = SNAKE_HALF_WIDTH + BITE_REACH + TUNING.half_width
_WOUNDS = {Danger.DART: 1, Danger.BLAST: SNAKE_HEALTH}
_NOTHING, _HERO = -2, -1


class Mood(StrEnum):
    """What a snake is doing."""

    RESTING = auto()
    PATROLLING = auto()
    CHASING = auto()
    REARING = auto()
    """The warning before a bite."""
    BITING = auto()


_STRIKING = Mood.REARING, Mood.BITING


@dataclass(slots=True)
class Snake(Body):
    """A snake, and the territory that it guards."""

    id: int = 0
    left_x: int = 0
    """The edges of its territory."""
    right_x: int = 0
    facing: int = -1
    health: int = SNAKE_HEALTH
    mood: Mood = Mood.PATROLLING
    mood_ticks: int = 0
    """How much longer it rests, rears or bites."""
    prey: int = _NOTHING
    """The id of the block that it is after, or `_HERO`, or `_NOTHING`."""
    portals: tuple[int, ...] = ()
    """Those it has been through. None takes it twice, so it cannot loop."""

    @classmethod
    def guarding(cls, territory: Territory, snake_id: int) -> "Snake":
        left_x, right_x = territory.left * TILE, (territory.right + 1) * TILE
        x = (territory.left + territory.right) // 2 * TILE + HALF_TILE
        y = (territory.row + 1) * TILE
        return cls(x, y, SNAKE_HALF_WIDTH, SNAKE_HEIGHT, 0, 0, snake_id, left_x, right_x)

    def clone(self) -> "Snake":
        return Snake(
            self.x, self.y, self.half_width, self.height, self.speed_x, self.speed_y, self.id,
            self.left_x, self.right_x, self.facing, self.health, self.mood, self.mood_ticks,
            self.prey, self.portals,
        )  # fmt: skip

    def harms(self, hero: Body) -> bool:
        if abs(hero.x - self.x) > _FURTHEST_HARM:
            return False
        biting = self.mood is Mood.BITING and self.prey == _HERO and hero.y == self.y
        lunge = BITE_REACH // 2 if biting else 0
        x, half_width = self.x + self.facing * lunge, self.half_width + lunge
        return hero.touches(x, self.y, half_width, self.height)

    def wound(self, world: "ImhotepWorld", cause: Danger, events: list[Event]) -> None:
        self.health = max(self.health - _WOUNDS[cause], 0)
        event_kind = EventKind.SNAKE_HURT if self.health else EventKind.SNAKE_DEFEATED
        events.append(Event(event_kind, self.x, self.y, subject=cause))
        if not self.health:
            world.snakes.remove(self)

    def step(self, world: "ImhotepWorld", events: list[Event]) -> None:
        if self.y % TILE or not world.grid.at(self.x // TILE, self.y // TILE) & SOLID:
            self.speed_y = min(self.speed_y + TUNING.gravity, TUNING.fall_speed)
            if not drop_among(self, world.grid, world.hero.solids, self.speed_y):
                if self.y >= (world.grid.rows + 1) * TILE:
                    world.snakes = [snake for snake in world.snakes if snake is not self]
                return
        self.speed_y = 0
        if self.mood in _STRIKING:
            self._strike(events)
        elif world.blocks and (decoy := self._decoy(world)):
            self._go_for_block(world, decoy, events)
        elif self._sees(world.hero, world.grid):
            if self.prey != _HERO:
                self.prey = _HERO
                events.append(Event(EventKind.SNAKE_ALERTED, self.x, self.y))
            self._chase(world, world.hero.x, world.hero.half_width + BITE_REACH)
        else:
            self._patrol(world)

    def _strike(self, events: list[Event]) -> None:
        self.mood_ticks -= 1
        if self.mood_ticks:
            return
        if self.mood is Mood.REARING:
            self.mood, self.mood_ticks = Mood.BITING, BITE_TICKS
            events.append(Event(EventKind.SNAKE_BIT, self.x, self.y))
        else:
            self.mood, self.mood_ticks = Mood.RESTING, REST_TICKS

    def _decoy(self, world: "ImhotepWorld") -> Block | None:
        """The nearest block on its platform, in its territory or at the edge of it."""
        nearest = None
        for block in world.blocks:
            if block.y != self.y or not self._can_get_at(block.x, TILE, world.grid):
                continue
            if not nearest or abs(block.x - self.x) < abs(nearest.x - self.x):
                nearest = block
        return nearest

    def _sees(self, hero: Body, grid: Grid) -> bool:
        """Whether the hero is on its platform. A hop does not shake it off, but a step up does."""
        return self.y - TILE < hero.y <= self.y and self._can_get_at(hero.x, 0, grid)

    def _can_get_at(self, x: int, margin: int, grid: Grid) -> bool:
        if not self.left_x - margin <= x <= self.right_x + margin:
            return False
        first, last = sorted((self.x // TILE, x // TILE))
        return all(self._can_cross(column, grid) for column in range(first + 1, last))

    def _can_cross(self, column: int, grid: Grid) -> bool:
        row = self.y // TILE
        has_floor = bool(grid.at(column, row) & SOLID)
        return has_floor and not grid.at(column, row - 1) & (SOLID | FIXTURE)

    def _go_for_block(self, world: "ImhotepWorld", decoy: Block, events: list[Event]) -> None:
        if self.prey != decoy.id:
            self.prey, self.mood_ticks = decoy.id, 0
            world.stock.note_use(decoy.family)
            events.append(Event(EventKind.SNAKE_DECOYED, self.x, self.y))
        from_x = self.x
        arrived = abs(decoy.x - self.x) <= HALF_TILE + self.half_width + CHASE_SPEED
        if arrived and decoy.id not in self.portals and send(world, self, decoy, "snake", events):
            self.portals += (decoy.id,)
            self.left_x += self.x - from_x
            self.right_x += self.x - from_x
        else:
            self._chase(world, decoy.x, HALF_TILE + CHASE_SPEED)

    def _chase(self, world: "ImhotepWorld", x: int, reach: int) -> None:
        self.facing = sign(x - self.x) or self.facing
        if abs(x - self.x) > self.half_width + reach:
            self.mood_ticks = 0
            self.mood = Mood.CHASING if self._crawl(world, CHASE_SPEED) else Mood.RESTING
        elif self.mood_ticks and self.prey != _HERO:
            self.mood_ticks -= 1
        else:
            self.mood, self.mood_ticks = Mood.REARING, REAR_TICKS

    def _patrol(self, world: "ImhotepWorld") -> None:
        self.prey = _NOTHING
        if self.mood_ticks:
            self.mood_ticks -= 1
            if not self.mood_ticks:
                self.facing = -self.facing
        elif self._crawl(world, PATROL_SPEED):
            self.mood = Mood.PATROLLING
        else:
            self.mood, self.mood_ticks = Mood.RESTING, REST_TICKS

    def _crawl(self, world: "ImhotepWorld", speed: int) -> bool:
        """Move forward, and return False at the end of its territory or its platform."""
        nose_x = self.x + self.facing * (self.half_width + speed)
        in_territory = nose_x >= self.left_x if self.facing < 0 else nose_x <= self.right_x
        if self.y % TILE or not in_territory or not self._can_cross(nose_x // TILE, world.grid):
            return False
        if not world.hero.solids:  # it is one row tall, and the cell of its nose is clear
            self.x += self.facing * speed
            return True
        return not slide_among(self, world.grid, world.hero.solids, self.facing * speed)
