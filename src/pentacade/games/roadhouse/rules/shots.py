"""A kicked object: the line that it would take, its flight, and what it meets."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from pentacade.games.roadhouse.rules.cast import Act, Bystander, Drunk, Hero, Move, Temper
from pentacade.games.roadhouse.rules.events import EventKind
from pentacade.games.roadhouse.rules.furniture import KINDS, MAX_RELAYS, Missile, Thing
from pentacade.games.roadhouse.rules.grid import HEADINGS, Heading, Stride, ahead
from pentacade.games.roadhouse.rules.scoring import LONG_SHOT_CELLS
from pentacade.sim.input import Cell
from pentacade.sim.world import Event

if TYPE_CHECKING:
    from pentacade.games.roadhouse.rules.world import BrawlWorld

_STUN_TICKS, _KNOCK_BACK_TICKS, _DUCK_TICKS = 30, 10, 34
LOFT_TICKS = 54
"""How long a pass hangs over the other bouncer: time to see it, turn and kick."""
_DROP_TICKS = 12
_CANNOT_RECEIVE = (Move.REELING, Move.DIZZY, Move.DOWN)


class Line(NamedTuple):
    """The path that a kicked object would take."""

    cells: tuple[Cell, ...] = ()
    bystander: Bystander | None = None
    """Who stands in its last cell."""
    receiver: Hero | None = None
    """The other bouncer, if the line ends as a pass to him."""


def line_of(world: "BrawlWorld", hero: Hero, thing: Thing, heading: Heading) -> Line:
    """The cells that an object would cross. Drunks do not end the line, since they move."""
    cells: list[Cell] = []
    for steps in range(1, KINDS[thing.kind].reach_cells + 1):
        cell = ahead(thing.stride.cell, heading, steps)
        if _stops_objects(world, cell):
            break
        cells.append(cell)
        if bystander := _bystander_in(world, cell):
            return Line(tuple(cells), bystander)
        if receiver := _receiver_in(world, cell, hero.seat):
            return Line(tuple(cells), receiver=receiver)
    return Line(tuple(cells))


def lofted_over(world: "BrawlWorld", hero: Hero) -> Missile | None:
    """The pass that hangs over a bouncer, if any."""
    for missile in world.missiles:
        if missile.lofted_ticks and missile.cell == hero.stride.cell:
            return missile
    return None


def kickable(world: "BrawlWorld", hero: Hero) -> Thing | None:
    """What a bouncer would kick: the pass that hangs over him, or else the object he faces."""
    if lofted := lofted_over(world, hero):
        return Thing(lofted.id, lofted.kind, Stride.at(lofted.cell))
    return world.thing_at(ahead(hero.stride.cell, hero.facing))


def preview(world: "BrawlWorld", hero: Hero) -> Line:
    """The path that a bouncer's kick would give an object, if he kicked now."""
    thing = kickable(world, hero)
    return line_of(world, hero, thing, hero.facing) if thing else Line()


def launch(world: "BrawlWorld", hero: Hero) -> Iterator[Event]:
    thing, lofted = kickable(world, hero), lofted_over(world, hero)
    if thing is None:
        yield Event(EventKind.KICKED_AIR, *hero.stride.cell)
        return
    cell, to_edge_ticks = thing.stride.cell, KINDS[thing.kind].ticks_per_cell // 2 + 1
    missile = Missile(thing.id, thing.kind, cell, hero.facing, to_edge_ticks, hero.warned)
    missile.kicker = hero.seat
    world.missiles.append(missile)
    yield Event(EventKind.KICKED, *cell, hero.seat, thing.kind)
    if lofted:
        world.missiles.remove(lofted)
        missile.relays = min(lofted.relays + 1, MAX_RELAYS)
        yield Event(EventKind.RELAYED, *cell, 1 + missile.relays)
    else:
        world.things.remove(thing)


def fly(world: "BrawlWorld") -> Iterator[Event]:
    for missile in list(world.missiles):
        if missile.lofted_ticks:
            yield from _hang(world, missile)
            continue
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


def _hang(world: "BrawlWorld", missile: Missile) -> Iterator[Event]:
    """One tick of a pass in the air. If nobody kicks it, it comes down whole where it can."""
    hero = world.hero_at(missile.cell)
    if missile.lofted_ticks == 1 and hero and hero.move is Move.WINDING:
        return
    missile.lofted_ticks -= 1
    if missile.lofted_ticks:
        return
    beside = [ahead(missile.cell, way) for way in (missile.heading, *HEADINGS)]
    landings = [cell for cell in beside if world.is_free(cell) and cell in world.room.lanes]
    if not landings:
        yield from _miss(world, missile)
        return
    stride = Stride.at(missile.cell)
    stride.start(landings[0], _DROP_TICKS)
    world.missiles.remove(missile)
    world.things.append(Thing(missile.id, missile.kind, stride))
    yield Event(EventKind.LANDED, *landings[0], subject=missile.kind)


def _receiver_in(world: "BrawlWorld", cell: Cell, kicker: int) -> Hero | None:
    hero = world.hero_at(cell)
    if hero is None or hero.seat == kicker or hero.move in _CANNOT_RECEIVE:
        return None
    return None if lofted_over(world, hero) else hero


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
    elif _receiver_in(world, missile.cell, missile.kicker):
        missile.lofted_ticks = LOFT_TICKS
        yield Event(EventKind.LOFTED, *missile.cell)


def _hit(world: "BrawlWorld", missile: Missile, drunk: Drunk) -> Iterator[Event]:
    kind, cell = KINDS[missile.kind], missile.cell
    drunk.health = max(drunk.health - missile.damage, 0)
    drunk.facing = (-missile.heading[0], -missile.heading[1])
    drunk.begin(Act.STUNNED, _STUN_TICKS)
    yield Event(EventKind.HIT, *cell, drunk.id, missile.kind)
    tip = world.tips.add_hit(missile.flown_cells, world.streak, missile.relays)
    yield Event(EventKind.TIPPED, *cell, tip)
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
