"""The lunge and the charge. Each marks its cells during a wind-up, and keeps to them."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from pentacade.games.roadhouse.rules import blows, bouncer, perks
from pentacade.games.roadhouse.rules.cast import Act, Drunk, Hero, Move, Temper
from pentacade.games.roadhouse.rules.events import EventKind
from pentacade.games.roadhouse.rules.furniture import KINDS, Thing
from pentacade.games.roadhouse.rules.grid import HEADINGS, Heading, ahead, apart, sideways, towards
from pentacade.games.roadhouse.rules.perks import Perk
from pentacade.sim.input import Cell
from pentacade.sim.world import Event

if TYPE_CHECKING:
    from pentacade.games.roadhouse.rules.world import BrawlWorld

LUNGE_CELLS = 2
_RUSH_TICKS_PER_CELL = 4
_LONGER_FOR_A_CHARGE_TICKS = 8
_WIND_UP_SPREAD_TICKS = 4
_DAZED_TICKS, _GLOAT_TICKS = 70, 60
_SCATTER_TICKS = 8


def threaten(world: "BrawlWorld", drunk: Drunk) -> Event | None:
    """Start a wind-up at the nearest bouncer who is within reach, if any."""
    for hero in world.heroes_by_distance(drunk.stride.cell):
        if not hero.safe_ticks and (threat := _wind_up(world, drunk, hero)):
            return threat
    return None


def _wind_up(world: "BrawlWorld", drunk: Drunk, hero: Hero) -> Event | None:
    here, target = drunk.stride.cell, hero.stride.cell
    lunge = _lunge_path(world, here, target)
    path = lunge or (_charge_path(world, here, target) if drunk.temper is Temper.CHARGER else ())
    if not path:
        return None
    drunk.path, drunk.charging = path, not lunge
    drunk.facing = towards(drunk.stride.cell, path[0])
    ticks = drunk.wind_up_ticks + world.dice.between(0, _WIND_UP_SPREAD_TICKS)
    drunk.begin(Act.WINDING, ticks + _LONGER_FOR_A_CHARGE_TICKS * drunk.charging)
    return Event(EventKind.SNORTED if drunk.charging else EventKind.ROARED, *drunk.stride.cell)


def rush(world: "BrawlWorld", drunk: Drunk) -> Iterator[Event]:
    """Cross the next cell of the path, or come to a stop."""
    here = drunk.stride.cell
    if drunk.act is Act.WINDING:
        yield Event(EventKind.RUSHED, *here)
    if drunk.path:
        cell, drunk.path = drunk.path[0], drunk.path[1:]
        drunk.facing = towards(here, cell)
        if (hero := world.hero_at(cell)) and hero.move is not Move.DOWN:
            yield from bouncer.hurt(world, hero, drunk.facing)
            if world.is_free(cell):
                drunk.stride.start(cell, 2 * _RUSH_TICKS_PER_CELL)
            drunk.begin(Act.GLOATING, _GLOAT_TICKS)
            return
        if drunk.boss and (thing := world.thing_at(cell)):
            yield from _trip(world, drunk, thing)
            return
        yield from _scatter(world, cell, drunk.facing)
        if world.is_free(cell):
            drunk.stride.start(cell, _RUSH_TICKS_PER_CELL)
            drunk.begin(Act.RUSHING, _RUSH_TICKS_PER_CELL)
            return
    if drunk.charging:
        yield Event(EventKind.CRASHED, *here)
    ticks = _DAZED_TICKS if drunk.charging else drunk.pace_ticks * 3 // 4
    is_fooled = Perk.MATADOR in world.perks and not drunk.boss
    drunk.begin(Act.WINDED, 2 * ticks if is_fooled else ticks)
    if is_fooled:
        yield from blows.wound(world, drunk, perks.MATADOR_DAMAGE)


def _trip(world: "BrawlWorld", boss: Drunk, thing: Thing) -> Iterator[Event]:
    """A boss is too fast to knock furniture aside, and goes over it."""
    world.things.remove(thing)
    boss.stride.start(thing.stride.cell, _SCATTER_TICKS)
    boss.begin(Act.SPRAWLED, blows.SPRAWL_TICKS)
    yield Event(EventKind.BROKE, *thing.stride.cell, subject=thing.kind)
    yield Event(EventKind.TOPPLED, *thing.stride.cell, boss.id)
    yield from blows.wound(world, boss, KINDS[thing.kind].damage)


def _lunge_path(world: "BrawlWorld", here: Cell, target: Cell) -> tuple[Cell, ...]:
    if apart(here, target) > LUNGE_CELLS:
        return ()
    if apart(here, target) == 1:  # he overshoots, so one step back is no escape
        beyond = ahead(target, towards(here, target))
        return (target, beyond) if beyond in world.room.steps else (target,)
    between = [ahead(here, way) for way in HEADINGS if apart(ahead(here, way), target) == 1]
    between = [cell for cell in between if _can_barge(world, cell, towards(here, cell))]
    return (max(between, key=world.is_free), target) if between else ()


def _charge_path(world: "BrawlWorld", here: Cell, target: Cell) -> tuple[Cell, ...]:
    """The cells of a charge: down the bouncer's row or column, as far as the floor goes."""
    if here[0] != target[0] and here[1] != target[1]:
        return ()
    heading, path = towards(here, target), [here]
    while _can_barge(world, cell := ahead(path[-1], heading), heading):
        path.append(cell)
    return tuple(path[1:]) if target in path else ()


def _can_barge(world: "BrawlWorld", cell: Cell, heading: Heading) -> bool:
    """Whether a drunk can lunge through a cell. He would try a wedged object for ever."""
    if world.thing_at(cell):
        return bool(_free_sides(world, cell, heading))
    if (hero := world.hero_at(cell)) and hero.move is Move.DOWN:
        return False
    return cell in world.room.steps and not world.bystander_at(cell) and not world.drunk_at(cell)


def _free_sides(world: "BrawlWorld", cell: Cell, heading: Heading) -> list[Cell]:
    return [ahead(cell, way) for way in sideways(heading) if world.is_free(ahead(cell, way))]


def _scatter(world: "BrawlWorld", cell: Cell, heading: Heading) -> Iterator[Event]:
    """Knock the object in a drunk's way aside, whole, so that furniture is no shelter."""
    if (thing := world.thing_at(cell)) and (sides := _free_sides(world, cell, heading)):
        thing.stride.start(max(sides, key=world.room.lanes.__contains__), _SCATTER_TICKS)
        yield Event(EventKind.SHOVED, *cell, subject=thing.kind)
