"""Where drunks come from: each is made up at random, and let in when there is room for him."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from pentacade.games.roadhouse.rules import stack
from pentacade.games.roadhouse.rules.cast import Act, Drunk
from pentacade.games.roadhouse.rules.events import EventKind
from pentacade.games.roadhouse.rules.grid import Stride, apart
from pentacade.games.roadhouse.rules.nights import (
    ANY,
    FASTEST_PACE_TICKS,
    SHORTEST_WIND_UP_TICKS,
    Tempers,
)
from pentacade.sim.world import Event

if TYPE_CHECKING:
    from pentacade.games.roadhouse.rules.world import BrawlWorld

BODIES, FACES, TROUSERS = 6, 3, 3
MIN_START_CELLS = 6
_DOOR_TICKS, _ARRIVAL_TICKS = 100, 70
_OVERTIME_SUPPLY_PERCENT = 200

_TITLES = ("Big", "Two-Ton", "Sloppy", "Mad", "Uncle", "Tiny", "Rowdy", "Dizzy", "Ol’", "Sweaty")
_NAMES = (
    *("Merle", "Earl", "Dwayne", "Buck", "Clem", "Otis", "Vern", "Hoyt", "Gus", "Lonnie"),
    *("Burl", "Floyd", "Virgil", "Roscoe", "Norm", "Chet"),
)


def make_drunk(world: "BrawlWorld", tempers: Tempers) -> Drunk:
    """Make up a drunk who is still outside. In overtime each is faster than the last."""
    night, dice = world.night, world.dice
    company = world.drunks + world.outside
    names = [name for name in _NAMES if not any(each.name.endswith(name) for each in company)]
    bodies = [
        body for body in range(BODIES) if all(each.looks % BODIES != body for each in company)
    ]
    health = dice.between(*night.health)
    return Drunk(
        world.new_id(),
        f"{dice.pick(_TITLES)} {dice.pick(names)}",
        dice.pick(bodies or range(BODIES)) + BODIES * dice.below(FACES * TROUSERS),
        dice.pick(tempers),
        health,
        health,
        max(dice.between(*night.pace_ticks) - 2 * world.floored, FASTEST_PACE_TICKS),
        max(night.wind_up_ticks - world.floored, SHORTEST_WIND_UP_TICKS),
        Stride.at((0, 0)),
    )


def admit(world: "BrawlWorld") -> Drunk:
    """Bring in the next one, well away from the bouncers and out of any ready shot."""
    others = [each.stride.cell for each in world.drunks]
    free = [cell for cell in world.room.steps if world.is_free(cell)]
    spots = [cell for cell in free if world.cells_from_heroes(cell) >= MIN_START_CELLS]
    spots = spots or [max(free, key=world.cells_from_heroes)]  # two bouncers can cover the room
    roomy = [cell for cell in spots if all(apart(cell, other) > 2 for other in others)]
    columns, rows = ([thing.stride.cell[axis] for thing in world.things] for axis in (0, 1))
    out_of_line = [cell for cell in roomy if cell[0] not in columns and cell[1] not in rows]
    drunk = world.outside.pop(0)
    drunk.stride = Stride.at(world.dice.pick(out_of_line or roomy or spots))
    drunk.begin(Act.ARRIVING, _ARRIVAL_TICKS)
    world.drunks.append(drunk)
    return drunk


def let_in(world: "BrawlWorld") -> Iterator[Event]:
    night = world.night
    if night.endless and len(world.drunks) + len(world.outside) < night.at_once:
        world.outside.append(drunk := make_drunk(world, ANY))
        needed = stack.damage_needed(world, [drunk])
        stack.add_supply(world, needed * _OVERTIME_SUPPLY_PERCENT // 100)
    if world.outside and len(world.drunks) < night.at_once:
        world.door_ticks += 1
        if world.door_ticks >= _DOOR_TICKS:
            world.door_ticks = 0
            drunk = admit(world)
            yield Event(EventKind.ARRIVED, *drunk.stride.cell, drunk.id)
