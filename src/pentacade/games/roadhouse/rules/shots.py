"""A kicked object: the line that it would take, its flight, and what it meets."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from pentacade.games.roadhouse.rules.cast import Act, Bystander, Drunk, Temper
from pentacade.games.roadhouse.rules.events import EventKind
from pentacade.games.roadhouse.rules.furniture import KINDS, Missile, Thing
from pentacade.games.roadhouse.rules.grid import Heading, ahead
from pentacade.games.roadhouse.rules.scoring import LONG_SHOT_CELLS
from pentacade.sim.input import Cell
from pentacade.sim.world import Event

if TYPE_CHECKING:
    from pentacade.games.roadhouse.rules.world import BrawlWorld

_STUN_TICKS, _KNOCK_BACK_TICKS, _DUCK_TICKS = 30, 10, 34


class Line(NamedTuple):
    """The path that a kicked object would take."""

    cells: tuple[Cell, ...] = ()
    bystander: Bystander | None = None
    """Who stands in its last cell."""


def line_of(world: "BrawlWorld", thing: Thing, heading: Heading) -> Line:
    """The cells that an object would cross. Drunks do not end the line, since they move."""
    cells: list[Cell] = []
    for steps in range(1, KINDS[thing.kind].reach_cells + 1):
        cell = ahead(thing.stride.cell, heading, steps)
        if _stops_objects(world, cell):
            break
        cells.append(cell)
        if bystander := _bystander_in(world, cell):
            return Line(tuple(cells), bystander)
    return Line(tuple(cells))


def faced_thing(world: "BrawlWorld") -> Thing | None:
    return world.thing_at(ahead(world.hero.stride.cell, world.hero.facing))


def preview(world: "BrawlWorld") -> Line:
    """The path of the object that the bouncer faces, if he kicked it now."""
    thing = faced_thing(world)
    return line_of(world, thing, world.hero.facing) if thing else Line()


def launch(world: "BrawlWorld") -> Event:
    hero, thing = world.hero, faced_thing(world)
    if thing is None:
        return Event(EventKind.KICKED_AIR, *hero.stride.cell)
    world.things.remove(thing)
    cell, to_edge_ticks = thing.stride.cell, KINDS[thing.kind].ticks_per_cell // 2 + 1
    world.missiles.append(
        Missile(thing.id, thing.kind, cell, hero.facing, to_edge_ticks, hero.warned)
    )
    return Event(EventKind.KICKED, *cell, subject=thing.kind)


def fly(world: "BrawlWorld") -> Iterator[Event]:
    for missile in list(world.missiles):
        kind = KINDS[missile.kind]
        missile.left_ticks -= 1
        if not missile.left_ticks:
            cell = ahead(missile.cell, missile.heading)
            if missile.flown_cells == kind.reach_cells or _stops_objects(world, cell):
                yield from _miss(world, missile)
                continue
            missile.cell, missile.left_ticks = cell, kind.ticks_per_cell
            missile.flown_cells += 1
        if missile.flown_cells:
            yield from _meet(world, missile)


def _stops_objects(world: "BrawlWorld", cell: Cell) -> bool:
    return cell not in world.room.steps or world.thing_at(cell) is not None


def _bystander_in(world: "BrawlWorld", cell: Cell) -> Bystander | None:
    return next((each for each in world.bystanders if each.stride.nearest == cell), None)


def _meet(world: "BrawlWorld", missile: Missile) -> Iterator[Event]:
    for drunk in world.drunks:
        if drunk.stride.covers(missile.cell) and drunk.id not in missile.passed:
            missile.passed += (drunk.id,)
            if drunk.temper is Temper.DUCKER and not drunk.has_ducked:
                drunk.has_ducked = True
                drunk.begin(Act.DUCKING, _DUCK_TICKS)
                yield Event(EventKind.DUCKED, *missile.cell)
            else:
                yield from _hit(world, missile, drunk)
            return
    if bystander := _bystander_in(world, missile.cell):
        yield Event(EventKind.BLOCKED, *missile.cell, bystander.id)
        if bystander.id in missile.warned:
            world.complaints += 1
            yield Event(EventKind.COMPLAINED, *missile.cell, bystander.id)
        yield from _miss(world, missile)


def _hit(world: "BrawlWorld", missile: Missile, drunk: Drunk) -> Iterator[Event]:
    kind, cell = KINDS[missile.kind], missile.cell
    drunk.health = max(drunk.health - kind.damage, 0)
    drunk.facing = (-missile.heading[0], -missile.heading[1])
    drunk.begin(Act.STUNNED, _STUN_TICKS)
    yield Event(EventKind.HIT, *cell, drunk.id, missile.kind)
    yield Event(EventKind.TIPPED, *cell, world.tips.add_hit(missile.flown_cells, world.streak))
    world.streak += 1
    if missile.flown_cells >= LONG_SHOT_CELLS:
        yield Event(EventKind.LONG_SHOT, *cell, missile.flown_cells)
    if not kind.bowls_through:
        world.missiles.remove(missile)
        yield Event(EventKind.BROKE, *cell, subject=missile.kind)
    behind = ahead(drunk.stride.cell, missile.heading)
    if not drunk.health:
        world.drunks.remove(drunk)
        world.floored += 1
        yield Event(EventKind.FLOORED, *cell, drunk.id)
    elif world.is_free(behind) and not drunk.stride.left_ticks:
        drunk.stride.start(behind, _KNOCK_BACK_TICKS)


def _miss(world: "BrawlWorld", missile: Missile) -> Iterator[Event]:
    world.missiles.remove(missile)
    yield Event(EventKind.BROKE, *missile.cell, subject=missile.kind)
    if not missile.passed:  # a shot that was ducked was aimed well, and keeps the streak
        world.streak = 0
        yield Event(EventKind.MISSED, *missile.cell)
