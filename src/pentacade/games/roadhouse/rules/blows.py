"""What a hit does to a drunk: its damage, and where it sends him."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from pentacade.games.roadhouse.rules import perks
from pentacade.games.roadhouse.rules.cast import Act, Boss, Drunk, Move
from pentacade.games.roadhouse.rules.events import EventKind
from pentacade.games.roadhouse.rules.furniture import KINDS, Missile
from pentacade.games.roadhouse.rules.grid import COLUMNS, Heading, ahead, apart
from pentacade.games.roadhouse.rules.perks import Perk
from pentacade.games.roadhouse.rules.rooms import Tile
from pentacade.games.roadhouse.rules.scoring import LONG_SHOT_CELLS
from pentacade.sim.world import Event

if TYPE_CHECKING:
    from pentacade.games.roadhouse.rules.world import BrawlWorld

STUN_TICKS, SPRAWL_TICKS = 30, 270
SLAM_DAMAGE, SCORCH_DAMAGE = 3, 5
_KNOCK_BACK_TICKS, _SLIDE_TICKS_PER_CELL = 10, 4


def is_guarded(drunk: Drunk, missile: Missile) -> bool:
    """Whether he is a boss whom this shot cannot hurt."""
    if drunk.boss is Boss.SLUGGER:
        return missile.relays < (2 if drunk.is_riled else 1)
    return drunk.boss is not None and drunk.act is not Act.SPRAWLED


def damage_to(world: "BrawlWorld", missile: Missile, drunk: Drunk) -> int:
    """An object's own damage with its bonuses, and as much again for each advantage."""
    damage = KINDS[missile.kind].damage + perks.CHARMER_DAMAGE * missile.cheers
    if Perk.SHARPSHOOTER in world.perks:
        damage += missile.flown_cells // perks.SHARPSHOOTER_CELLS_PER_DAMAGE
    advantages = [
        missile.is_burning,
        Perk.POINT_BLANK in world.perks and missile.flown_cells <= perks.POINT_BLANK_CELLS,
        Perk.COUNTER in world.perks and drunk.act in (Act.WINDING, Act.WINDED, Act.THROWING),
    ]
    return damage * (1 + missile.relays + missile.banks + sum(advantages))


def hit(world: "BrawlWorld", missile: Missile, drunk: Drunk) -> Iterator[Event]:
    cell, damage = missile.cell, damage_to(world, missile, drunk)
    if drunk.act is not Act.SPRAWLED:
        drunk.facing = (-missile.heading[0], -missile.heading[1])
        rings = Perk.BELL_RINGER in world.perks
        drunk.begin(Act.STUNNED, perks.BELL_RINGER_STUN_TICKS if rings else STUN_TICKS)
    yield Event(EventKind.HIT, *cell, drunk.id, missile.kind)
    yield from _tip(world, missile)
    if Perk.SPLINTERS in world.perks:
        for other in list(world.drunks):
            is_near = apart(other.stride.cell, cell) <= perks.SPLINTER_CELLS
            if is_near and other is not drunk and not other.boss:
                yield from wound(world, other, perks.SPLINTER_DAMAGE)
    yield from wound(world, drunk, damage)
    if drunk.health and not drunk.boss:
        yield from _knock_back(world, drunk, missile.heading)


def wound(world: "BrawlWorld", drunk: Drunk, damage: int) -> Iterator[Event]:
    """Take health from a drunk, and floor him if that was the last of it."""
    was_riled = drunk.is_riled
    drunk.health = max(drunk.health - damage, 0)
    yield Event(EventKind.WOUNDED, *drunk.stride.nearest, damage)
    if not drunk.health:
        world.drunks.remove(drunk)
        world.floored += 1
        yield Event(EventKind.FLOORED, *drunk.stride.nearest, drunk.id)
    elif drunk.is_riled and not was_riled:
        yield Event(EventKind.RILED, *drunk.stride.cell, drunk.id)


def _tip(world: "BrawlWorld", missile: Missile) -> Iterator[Event]:
    flown_cells = min(missile.flown_cells, COLUMNS - 1)
    tip = world.tips.add_hit(flown_cells, world.streak, missile.relays + missile.banks)
    yield Event(EventKind.TIPPED, *missile.cell, tip)
    world.streak += 1
    if missile.banks:
        yield Event(EventKind.BANK_SHOT, *missile.cell, missile.banks)
    elif missile.flown_cells >= LONG_SHOT_CELLS:
        yield Event(EventKind.LONG_SHOT, *missile.cell, missile.flown_cells)
    if Perk.SECOND_WIND in world.perks and not world.streak % perks.SECOND_WIND_HITS:
        hurt = [hero for hero in world.heroes if hero.health < world.night.hearts]
        for hero in [each for each in hurt if each.move is not Move.DOWN]:
            hero.health += 1
            yield Event(EventKind.HEALED, *hero.stride.cell)


def _knock_back(world: "BrawlWorld", drunk: Drunk, heading: Heading) -> Iterator[Event]:
    """Send him back a cell, or further by a mule kick or on a wet floor, into whatever is there."""
    if drunk.stride.left_ticks and not world.night.on_tour:
        return
    tiles, start = world.room.tiles, drunk.stride.cell
    is_mule = Perk.MULE in world.perks
    landing, left_cells = start, perks.MULE_CELLS if is_mule else 1
    while left_cells and world.is_free(ahead(landing, heading)):
        landing = ahead(landing, heading)
        if tiles.get(landing) is not Tile.WET:
            left_cells -= 1
    obstacle = tiles.get(ahead(landing, heading)) if left_cells else None
    if obstacle is Tile.PIT:
        drunk.stride.start(ahead(landing, heading), 0)
        yield Event(EventKind.DUNKED, *drunk.stride.cell, drunk.id)
        yield from wound(world, drunk, drunk.health)
        return
    if landing != start:
        slid_cells = apart(start, landing) - 1
        drunk.stride.start(landing, _KNOCK_BACK_TICKS + _SLIDE_TICKS_PER_CELL * slid_cells)
    if left_cells and (is_mule or obstacle is Tile.GRILL or tiles.get(landing) is Tile.WET):
        yield Event(EventKind.CRASHED, *landing)
        yield from wound(world, drunk, SCORCH_DAMAGE if obstacle is Tile.GRILL else SLAM_DAMAGE)
