"""What the bars of the tour do by themselves, and what they charge for trouble."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from pentacade.games.roadhouse.rules import bouncer, stack, strikes
from pentacade.games.roadhouse.rules.cast import Act, Move
from pentacade.games.roadhouse.rules.events import Defeat, EventKind
from pentacade.games.roadhouse.rules.grid import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    Heading,
    Stride,
    ahead,
    towards,
)
from pentacade.games.roadhouse.rules.nights import MAX_COMPLAINTS, House
from pentacade.games.roadhouse.rules.rooms import BELTS, Tile
from pentacade.games.roadhouse.rules.strikes import Hazard
from pentacade.sim.input import Cell
from pentacade.sim.world import Event

if TYPE_CHECKING:
    from pentacade.games.roadhouse.rules.world import BrawlWorld

BELT_TICKS, RIDE_TICKS = 60, 12
SWELL_TICKS, SWELL_WARNING_TICKS = 400, 100
HOIST_TICKS = 330
_BULL_TICKS, _FLARE_TICKS, _LIGHTS_TICKS = 330, 260, 240
_DANCE_TICKS, _DANCE_STEP_TICKS = 47, 22
_CHANDELIER_FALL_TICKS = 30
_SWELLS = (EAST, SOUTH, WEST, NORTH)
_SWELL_CELLS, _SWELL_TICKS_PER_CELL = 3, 9
_REFILL_PERCENT = 150
_PLANTED = (Act.LEANING, Act.WINDING, Act.RUSHING)
"""A drunk who has shown his next move is not moved off it."""

_ROUTINE = ((0, 0), (0, 1), (0, 2), (0, 3), (1, 3), (1, 2), (1, 1), (1, 0))
_DANCERS_IN_LINE = 3
_LIGHT_SHOWS: tuple[Callable[[int, int], bool], ...] = (
    lambda column, _row: column % 4 < 2,
    lambda _column, row: row % 2 == 1,
    lambda column, _row: column % 4 >= 2,
    lambda column, row: (column // 2 + row // 2) % 2 == 0,
)


def run(world: "BrawlWorld") -> Iterator[Event]:
    """One tick of the bar's own machinery."""
    if world.night.house:
        world.house_ticks += 1
        yield from _WORKS[world.night.house](world)


def coming_swell(world: "BrawlWorld") -> Heading | None:
    """Which way the deck is about to tip, if it is."""
    swells, ticks = divmod(world.house_ticks, SWELL_TICKS)
    is_due = world.night.house is House.SWELL and ticks >= SWELL_TICKS - SWELL_WARNING_TICKS
    return _SWELLS[(swells + 1) % len(_SWELLS)] if is_due else None


def dancer_place(world: "BrawlWorld", number: int) -> Cell:
    """Where a line dancer should be on this beat. The second line is half the routine ahead."""
    line, place = divmod(number, _DANCERS_IN_LINE)
    columns = sorted({column for column, _row in world.room.cells_of(Tile.DANCE)})
    beat = world.house_ticks // _DANCE_TICKS + line * len(_ROUTINE) // 2
    across, down = _ROUTINE[beat % len(_ROUTINE)]
    return columns[2 * line] + across, 1 + place + down


def dock(world: "BrawlWorld") -> Iterator[Event]:
    """On tour, what would end a night costs a heart instead."""
    if not (world.night.on_tour and (world.drunks or world.outside)):
        return
    if world.complaints >= MAX_COMPLAINTS:
        world.complaints, reason = 0, Defeat.FIRED
    elif not world.objects_left:
        needed = stack.damage_needed(world, world.drunks + world.outside)
        stack.add_supply(world, needed * _REFILL_PERCENT // 100)
        reason = Defeat.EMPTY_HANDED
    else:
        return
    hero = max(world.heroes, key=lambda each: each.health)
    yield Event(EventKind.DOCKED, *hero.stride.cell, subject=reason)
    yield from bouncer.lose_heart(world, hero)


def _buck(world: "BrawlWorld") -> Iterator[Event]:
    """The bull spins every few seconds, and at once when it is hit."""
    if world.house_ticks >= _BULL_TICKS or (world.is_tripped and not world.strikes):
        world.house_ticks = 0
        bull = world.room.cells_of(Tile.BULL)
        yield strikes.warn(world, Hazard.BULL, bull[0], strikes.around(world, bull, 1, 2))
    world.is_tripped = False


def _flare(world: "BrawlWorld") -> Iterator[Event]:
    """The grills flare up in turn."""
    flares, ticks = divmod(world.house_ticks, _FLARE_TICKS)
    if not ticks:
        for grill in world.room.cells_of(Tile.GRILL)[flares % 2 :: 2]:
            yield strikes.warn(world, Hazard.FLARE, grill, strikes.around(world, [grill], 1, 1))


def _light_up(world: "BrawlWorld") -> Iterator[Event]:
    shows, ticks = divmod(world.house_ticks, _LIGHTS_TICKS)
    if not ticks:
        floor, is_lit = world.room.cells_of(Tile.LIGHT), _LIGHT_SHOWS[shows % len(_LIGHT_SHOWS)]
        lit = [cell for cell in floor if is_lit(*cell)]
        yield strikes.warn(world, Hazard.LIGHTS, floor[len(floor) // 2], lit)


def _drop_chandeliers(world: "BrawlWorld") -> Iterator[Event]:
    if world.is_tripped and world.house_ticks >= HOIST_TICKS:
        world.house_ticks = 0
        for cell in world.room.cells_of(Tile.CHANDELIER):
            yield strikes.warn(world, Hazard.CHANDELIER, cell, [cell])
            world.strikes[-1].left_ticks = _CHANDELIER_FALL_TICKS
    world.is_tripped = False


def _dance(world: "BrawlWorld") -> Iterator[Event]:
    if world.house_ticks % _DANCE_TICKS:
        return
    marked = [cell for drunk in world.drunks for cell in drunk.path]
    dancers = list(enumerate(world.bystanders))
    for number, dancer in dancers + dancers[::-1]:  # whichever end leads makes room for the rest
        here, place = dancer.stride.cell, dancer_place(world, number)
        cell = ahead(here, towards(here, place))
        can_step = world.is_free(cell) and cell not in marked and not dancer.stride.left_ticks
        if here != place and can_step:
            dancer.facing = towards(here, place)
            dancer.stride.start(cell, _DANCE_STEP_TICKS)
    yield Event(EventKind.DANCED)


def _convey(world: "BrawlWorld") -> Iterator[Event]:
    if world.house_ticks % BELT_TICKS:
        return
    riders = _loose(world) + [hero.stride for hero in world.heroes if hero.move is Move.READY]
    for stride in riders * 3:  # one that was blocked goes when the one ahead has
        heading = BELTS.get(world.room.tiles.get(stride.cell))
        if heading and not stride.left_ticks and world.is_free(ahead(stride.cell, heading)):
            stride.start(ahead(stride.cell, heading), RIDE_TICKS)
    yield Event(EventKind.CONVEYED)


def _heave(world: "BrawlWorld") -> Iterator[Event]:
    swells, ticks = divmod(world.house_ticks, SWELL_TICKS)
    if ticks == SWELL_TICKS - SWELL_WARNING_TICKS:
        yield Event(EventKind.LISTED)
    if ticks:
        return
    across, down = heading = _SWELLS[swells % len(_SWELLS)]
    for stride in sorted(_loose(world), key=lambda s: -s.cell[0] * across - s.cell[1] * down):
        cells = 0
        while cells < _SWELL_CELLS and _is_clear_lane(
            world, ahead(stride.cell, heading, cells + 1)
        ):
            cells += 1
        if cells:
            stride.start(ahead(stride.cell, heading, cells), cells * _SWELL_TICKS_PER_CELL)
    yield Event(EventKind.HEAVED)


def _is_clear_lane(world: "BrawlWorld", cell: Cell) -> bool:
    return cell in world.room.lanes and world.is_free(cell)


def _loose(world: "BrawlWorld") -> list[Stride]:
    """The furniture and the drunks that a moving floor takes along."""
    strides = [thing.stride for thing in world.things]
    strides += [drunk.stride for drunk in world.drunks if drunk.act not in _PLANTED]
    return [stride for stride in strides if not stride.left_ticks]


_WORKS = {
    House.BULL: _buck,
    House.GRILLS: _flare,
    House.DANCE: _dance,
    House.SWELL: _heave,
    House.BELTS: _convey,
    House.LIGHTS: _light_up,
    House.CHANDELIERS: _drop_chandeliers,
}
