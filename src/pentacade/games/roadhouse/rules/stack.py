"""The chair stack: a finite supply that is tossed on to the floor at random times and cells."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from pentacade.games.roadhouse.rules.cast import Drunk, Temper
from pentacade.games.roadhouse.rules.events import EventKind
from pentacade.games.roadhouse.rules.furniture import KINDS, Thing
from pentacade.games.roadhouse.rules.grid import HEADINGS, Stride, ahead, apart
from pentacade.sim.input import Cell
from pentacade.sim.world import Event

if TYPE_CHECKING:
    from pentacade.games.roadhouse.rules.world import BrawlWorld

RESTOCK_TICKS = (110, 280)
_TOSS_TICKS = 36
_FEW_LEFT, _HURRY = 2, 3


def restock(world: "BrawlWorld") -> Iterator[Event]:
    for thing in world.things:
        thing.stride.advance()
        if thing.tossed and not thing.stride.left_ticks:
            thing.tossed = False
            yield Event(EventKind.LANDED, *thing.stride.cell, subject=thing.kind)
    if not world.stack or len(world.things) > len(world.night.stock):
        return
    world.restock_ticks -= _HURRY if len(world.things) <= _FEW_LEFT else 1
    if world.restock_ticks <= 0 and (cell := open_spot(world)):
        stride = Stride.at(world.room.stack)
        stride.start(cell, _TOSS_TICKS)
        world.things.append(Thing(world.new_id(), world.stack.pop(), stride, tossed=True))
        world.restock_ticks = world.dice.between(*RESTOCK_TICKS)
        yield Event(EventKind.TOSSED, *world.room.stack)


def open_spot(world: "BrawlWorld") -> Cell | None:
    """A random cell with room all round it, so that what is put there can be kicked every way."""
    others = [thing.stride.cell for thing in world.things]
    for cell in world.dice.shuffled(world.room.lanes):
        clear = world.is_free(cell) and all(world.is_free(ahead(cell, way)) for way in HEADINGS)
        if clear and all(apart(cell, other) > 2 for other in others):
            return cell
    return None


def damage_needed(world: "BrawlWorld", drunks: list[Drunk]) -> int:
    """The damage that floors these drunks: their health, and a shot more for each ducker."""
    hardest = max(KINDS[kind].damage for kind in world.night.stock)
    duckers = [drunk for drunk in drunks if drunk.temper is Temper.DUCKER]
    return sum(drunk.health for drunk in drunks) + hardest * len(duckers)


def add_supply(world: "BrawlWorld", damage: int) -> None:
    """Put objects worth at least this much at the bottom of the stack."""
    while damage > 0:
        world.stack.insert(0, world.dice.pick(world.night.stock))
        damage -= KINDS[world.stack[0]].damage
