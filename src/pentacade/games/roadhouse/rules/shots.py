"""A kicked object: the line that it would take, its flight, and what it meets."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from pentacade.games.roadhouse.rules import blows, flight
from pentacade.games.roadhouse.rules.cast import Act, Boss, Bystander, Drunk, Hero, Move, Temper
from pentacade.games.roadhouse.rules.events import EventKind
from pentacade.games.roadhouse.rules.furniture import KINDS, MAX_RELAYS, Missile, Thing
from pentacade.games.roadhouse.rules.grid import COLUMNS, HEADINGS, Heading, Stride, ahead
from pentacade.games.roadhouse.rules.perks import Perk
from pentacade.games.roadhouse.rules.rooms import TRIGGERS
from pentacade.sim.input import Cell
from pentacade.sim.world import Event

if TYPE_CHECKING:
    from pentacade.games.roadhouse.rules.world import BrawlWorld

_DUCK_TICKS, _BATTING_TICKS = 34, 60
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
    """The bouncer to whom it ends as a pass, if any."""


def line_of(world: "BrawlWorld", hero: Hero, thing: Thing, heading: Heading) -> Line:
    """The cells that an object would cross. Drunks do not end the line, since they move."""
    missile, cells = flight.kicked(world, hero, thing, heading), list[Cell]()
    if (lofted := lofted_over(world, hero)) and lofted.id == thing.id:
        missile.has_returned = lofted.has_returned
    peopled = [each.stride.nearest for each in world.bystanders]
    peopled += [each.stride.cell for each in world.heroes]
    while flight.advance(world, missile):
        cells.append(cell := missile.cell)
        if cell in peopled and (bystander := _bystander_in(world, cell)):
            return Line(tuple(cells), bystander)
        if cell in peopled and (receiver := _receiver_in(world, cell, missile.kicker)):
            return Line(tuple(cells), receiver=receiver)
        if world.room.tiles.get(cell) in TRIGGERS:
            break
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
        return Thing(lofted.id, lofted.kind, Stride.at(lofted.cell), False, lofted.is_cracked)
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
    cell, missile = thing.stride.cell, flight.kicked(world, hero, thing, hero.facing)
    world.missiles.append(missile)
    yield Event(EventKind.KICKED, *cell, hero.seat, thing.kind)
    if lofted:
        world.missiles.remove(lofted)
        missile.relays = min(lofted.relays + 1, MAX_RELAYS)
        missile.has_returned = lofted.has_returned
        missile.is_burning |= lofted.is_burning
        yield Event(EventKind.RELAYED, *cell, 1 + missile.relays)
    else:
        world.things.remove(thing)


def fly(world: "BrawlWorld") -> Iterator[Event]:
    for missile in list(world.missiles):
        if missile.lofted_ticks:
            yield from _hang(world, missile)
            continue
        missile.left_ticks -= 1
        if not missile.left_ticks:
            before = replace(missile)
            if not flight.advance(world, missile):
                yield from _miss(world, missile)
                continue
            missile.left_ticks = KINDS[missile.kind].ticks_per_cell
            yield from _note_changes(world, before, missile)
        if missile.flown_cells:
            yield from _meet(world, missile)


def _note_changes(world: "BrawlWorld", before: Missile, missile: Missile) -> Iterator[Event]:
    """Tell what the last cell did to an object, and lift any that it knocked on off the floor."""
    if missile.heading != before.heading:
        yield Event(EventKind.BANKED, *missile.cell)
    if missile.is_burning and not before.is_burning:
        yield Event(EventKind.IGNITED, *missile.cell)
    if missile.id != before.id:
        world.things = [thing for thing in world.things if thing.id != missile.id]
        yield Event(EventKind.BROKE, *before.cell, subject=before.kind)
        yield Event(EventKind.RELAYED, *missile.cell, 1 + missile.relays)


def _hang(world: "BrawlWorld", missile: Missile) -> Iterator[Event]:
    """One tick of a pass in the air. If nobody kicks it, it comes down whole where it can."""
    hero = world.hero_at(missile.cell)
    if missile.lofted_ticks == 1 and hero and hero.move is Move.WINDING:
        return
    missile.lofted_ticks -= 1
    if not missile.lofted_ticks:
        landed = _land(world, missile)
        yield from [landed] if landed else _miss(world, missile)


def _land(world: "BrawlWorld", missile: Missile) -> Event | None:
    """Put an object down whole beside its cell, if there is room."""
    beside = [ahead(missile.cell, way) for way in (missile.heading, *HEADINGS)]
    landings = [cell for cell in beside if world.is_free(cell) and cell in world.room.lanes]
    if not landings:
        return None
    stride = Stride.at(missile.cell)
    stride.start(landings[0], _DROP_TICKS)
    world.missiles.remove(missile)
    world.things.append(Thing(missile.id, missile.kind, stride, is_cracked=missile.is_cracked))
    return Event(EventKind.LANDED, *landings[0], subject=missile.kind)


def _receiver_in(world: "BrawlWorld", cell: Cell, kicker: int) -> Hero | None:
    hero = world.hero_at(cell)
    if hero is None or hero.seat == kicker or hero.move in _CANNOT_RECEIVE:
        return None
    return None if lofted_over(world, hero) else hero


def _bystander_in(world: "BrawlWorld", cell: Cell) -> Bystander | None:
    if Perk.CHARMER in world.perks:
        return None
    return next((each for each in world.bystanders if each.stride.nearest == cell), None)


def _meet(world: "BrawlWorld", missile: Missile) -> Iterator[Event]:
    for drunk in world.drunks:
        if drunk.stride.covers(missile.cell) and drunk.id not in missile.passed:
            missile.passed += (drunk.id,)
            yield from _meet_drunk(world, missile, drunk)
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
    elif world.room.tiles.get(missile.cell) in TRIGGERS:
        world.is_tripped = True
        yield Event(EventKind.TRIPPED, *missile.cell)
        yield _break(world, missile)


def _meet_drunk(world: "BrawlWorld", missile: Missile, drunk: Drunk) -> Iterator[Event]:
    if drunk.temper is Temper.DUCKER and not drunk.has_ducked:
        drunk.has_ducked = True
        drunk.begin(Act.DUCKING, _DUCK_TICKS)
        yield Event(EventKind.DUCKED, *missile.cell)
    elif not blows.is_guarded(drunk, missile):
        yield from blows.hit(world, missile, drunk)
        if not (KINDS[missile.kind].bowls_through or Perk.SKITTLES in world.perks):
            yield _break(world, missile)
    elif drunk.boss is Boss.SLUGGER:
        leg_ticks = (missile.flown_cells + 1) * KINDS[missile.kind].ticks_per_cell
        flight.send_back(missile)
        missile.extra_cells, missile.passed = COLUMNS, (drunk.id,)
        drunk.facing = missile.heading
        drunk.begin(Act.BATTING, _BATTING_TICKS + 2 * leg_ticks)  # he waits for the return
        yield Event(EventKind.BATTED, *missile.cell)
    else:
        yield Event(EventKind.GLANCED, *missile.cell, drunk.id)
        yield _break(world, missile)


def _break(world: "BrawlWorld", missile: Missile) -> Event:
    """End a flight. Sturdy furniture lands whole the first time, if there is room."""
    if Perk.STURDY in world.perks and not missile.is_cracked:
        missile.is_cracked = True
        if landed := _land(world, missile):
            return landed
    world.missiles.remove(missile)
    return Event(EventKind.BROKE, *missile.cell, subject=missile.kind)


def _miss(world: "BrawlWorld", missile: Missile) -> Iterator[Event]:
    yield _break(world, missile)
    if not (missile.passed or missile.keeps_streak):  # a shot that was ducked was aimed well
        world.streak = 0
        yield Event(EventKind.MISSED, *missile.cell)
