"""The three bosses. Each repeats a pattern of moves, and a longer one once he is riled."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pentacade.games.roadhouse.rules import strikes
from pentacade.games.roadhouse.rules.cast import Act, Boss, Drunk
from pentacade.games.roadhouse.rules.events import EventKind
from pentacade.games.roadhouse.rules.grid import HEADINGS, Heading, ahead, towards
from pentacade.games.roadhouse.rules.rooms import Tile
from pentacade.games.roadhouse.rules.strikes import WARNING_TICKS, Hazard
from pentacade.sim.input import Cell
from pentacade.sim.world import Event

if TYPE_CHECKING:
    from pentacade.games.roadhouse.rules.world import BrawlWorld

_CHARGE_WIND_UP_TICKS, _PITCH_TICKS, _REST_TICKS = 42, 36, 170
_LEAN_TICKS = 12
_PATIENCE_STEPS = 14
"""He gives up walking to a move after this many steps, in case his way is blocked."""

BossMove = Callable[["BrawlWorld", Drunk, Cell], Iterator[Event]]
"""Given the nearest bouncer's cell, it begins the move, or else a step towards making it."""


class Pattern(NamedTuple):
    """A boss's moves in order, with more than half his health and with less."""

    calm: tuple[BossMove, ...]
    riled: tuple[BossMove, ...]


def next_move(world: "BrawlWorld", boss: Drunk) -> Iterator[Event]:
    assert boss.boss
    pattern = PATTERNS[boss.boss]
    moves = pattern.riled if boss.is_riled else pattern.calm
    heroes = world.heroes_by_distance(boss.stride.cell) or world.heroes
    yield from moves[boss.beat % len(moves)](world, boss, heroes[0].stride.cell)
    if boss.act is Act.LEANING and boss.walked_steps < _PATIENCE_STEPS:
        boss.walked_steps += 1
    else:
        boss.beat, boss.walked_steps = boss.beat + 1, 0


def _walk(world: "BrawlWorld", boss: Drunk, goal: Cell) -> None:
    here = boss.stride.cell

    def distance(way: Heading) -> int:
        return world.room.steps[goal][ahead(here, way)]

    ways = [way for way in HEADINGS if world.is_free(ahead(here, way))]
    boss.facing = min(world.dice.shuffled(ways), key=distance, default=boss.facing)
    boss.begin(Act.LEANING, _LEAN_TICKS)


def _charge(world: "BrawlWorld", boss: Drunk, target: Cell) -> Iterator[Event]:
    """Down the bouncer's row or column, as far as the first piece of furniture."""
    here = boss.stride.cell
    heading, path = towards(here, target), [here]
    while (cell := ahead(path[-1], heading)) in world.room.steps:
        path.append(cell)
    if target not in path:
        in_line = [(here[0], target[1]), (target[0], here[1])]
        goals = [cell for cell in in_line if cell in world.room.steps and cell != here]
        _walk(world, boss, min(goals, key=world.room.steps[here].__getitem__, default=target))
        return
    end = next((place for place, cell in enumerate(path) if world.thing_at(cell)), len(path))
    boss.begin(Act.WINDING, _CHARGE_WIND_UP_TICKS)
    boss.facing, boss.path, boss.charging = heading, tuple(path[1 : end + 1]), True
    yield Event(EventKind.SNORTED, *here)


def _ring(
    hazard: Hazard, nearest: int, furthest: int, world: "BrawlWorld", boss: Drunk, target: Cell
) -> Iterator[Event]:
    here = boss.stride.cell
    boss.facing = towards(here, target)
    boss.begin(Act.THROWING, WARNING_TICKS)
    yield strikes.warn(world, hazard, here, strikes.around(world, [here], nearest, furthest))


def _pitch(
    ways: tuple[Heading, ...], world: "BrawlWorld", boss: Drunk, target: Cell
) -> Iterator[Event]:
    """Balls at the bouncer's cell, and at those that lie these ways from it."""
    boss.facing = towards(boss.stride.cell, target)
    boss.begin(Act.THROWING, _PITCH_TICKS)
    cells = [target, *(ahead(target, way) for way in ways)]
    yield strikes.warn(world, Hazard.PITCH, boss.stride.cell, cells)


def _go_to(tile: Tile, world: "BrawlWorld", boss: Drunk, _target: Cell) -> Iterator[Event]:
    """To the next of the marked places, which he visits in turn."""
    places = world.room.cells_of(tile)
    goal = places[boss.rounds % len(places)]
    if boss.stride.cell != goal and boss.walked_steps < _PATIENCE_STEPS:
        _walk(world, boss, goal)
        return
    boss.rounds += 1
    boss.begin(Act.SWAYING, _LEAN_TICKS)
    yield Event(EventKind.STOMPED, *boss.stride.cell)


def _rest(_world: "BrawlWorld", boss: Drunk, _target: Cell) -> Iterator[Event]:
    boss.begin(Act.GLOATING, _REST_TICKS)
    yield Event(EventKind.GLOATED, *boss.stride.cell, boss.id)


_WHIRL, _WIDE_WHIRL = partial(_ring, Hazard.CHAIN, 1, 2), partial(_ring, Hazard.CHAIN, 3, 4)
_TO_BASE, _TO_CHANDELIER = partial(_go_to, Tile.BASE), partial(_go_to, Tile.CHANDELIER)
_ACROSS, _DOWN = partial(_pitch, HEADINGS[:2]), partial(_pitch, HEADINGS[2:])
_CROSS = partial(_pitch, HEADINGS)
_NEAR, _MIDDLE, _FAR = (partial(_ring, Hazard.STOMP, out, out + 1) for out in (1, 3, 5))

PATTERNS = {
    Boss.BIKER: Pattern((_charge, _charge, _WHIRL), (_charge, _charge, _WHIRL, _WIDE_WHIRL)),
    Boss.SLUGGER: Pattern(
        (_TO_BASE, _ACROSS, _DOWN, _ACROSS, _rest),
        (_TO_BASE, _ACROSS, _DOWN, _ACROSS, _CROSS, _rest),
    ),
    Boss.OWNER: Pattern(
        (_TO_CHANDELIER, _NEAR, _MIDDLE, _FAR, _rest),
        (_TO_CHANDELIER, _NEAR, _MIDDLE, _FAR, _MIDDLE, _NEAR, _rest),
    ),
}
