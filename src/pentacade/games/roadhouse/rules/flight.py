"""How a kicked object crosses the room. A preview and the real flight both go by this."""

from typing import TYPE_CHECKING

from pentacade.games.roadhouse.rules import perks
from pentacade.games.roadhouse.rules.cast import Hero
from pentacade.games.roadhouse.rules.furniture import KINDS, MAX_RELAYS, NOBODY, Missile, Thing
from pentacade.games.roadhouse.rules.grid import Heading, ahead
from pentacade.games.roadhouse.rules.perks import Perk
from pentacade.games.roadhouse.rules.rooms import Tile

if TYPE_CHECKING:
    from pentacade.games.roadhouse.rules.world import BrawlWorld

_MAX_BANKS = 3


def kicked(world: "BrawlWorld", hero: Hero, thing: Thing, heading: Heading) -> Missile:
    """An object as it would leave a bouncer's boot."""
    to_edge_ticks = KINDS[thing.kind].ticks_per_cell // 2 + 1
    missile = Missile(thing.id, thing.kind, thing.stride.cell, heading, to_edge_ticks, hero.warned)
    missile.kicker, missile.is_cracked = hero.seat, thing.is_cracked
    if Perk.TAILWIND in world.perks:
        missile.extra_cells = perks.TAILWIND_CELLS
    if Perk.HOT_STREAK in world.perks:
        missile.is_burning = world.streak >= perks.HOT_STREAK_HITS
    return missile


def advance(world: "BrawlWorld", missile: Missile) -> bool:
    """Move an object on by one cell, if it can go further. Nothing but the object changes."""
    reach_cells = KINDS[missile.kind].reach_cells + missile.extra_cells
    if missile.flown_cells - missile.renewed_at >= reach_cells:
        return False
    cell = ahead(missile.cell, missile.heading)
    if cell not in world.room.airspace and Perk.REBOUND in world.perks and not missile.has_returned:
        send_back(missile)
        cell = ahead(missile.cell, missile.heading)
    if cell not in world.room.airspace:
        return False
    thing = world.thing_at(cell)
    if thing and thing.id != missile.id and thing.id not in missile.spent:
        if Perk.DOMINO not in world.perks:
            return False
        _knock_on(missile, thing)
    missile.cell = cell
    missile.flown_cells += 1
    if Perk.CHARMER in world.perks and world.bystander_at(cell):
        missile.cheers += 1
    if tile := world.room.tiles.get(cell):
        _cross(missile, tile)
    return True


def send_back(missile: Missile) -> None:
    """Turn an object round, with the range to reach its kicker, who may then kick it again."""
    missile.heading = (-missile.heading[0], -missile.heading[1])
    missile.renewed_at = missile.flown_cells
    missile.extra_cells += 1
    missile.kicker, missile.has_returned = NOBODY, True
    missile.keeps_streak = missile.keeps_streak or bool(missile.passed)
    missile.passed = ()


def _knock_on(missile: Missile, thing: Thing) -> None:
    """The object in its way flies on in its place."""
    missile.spent += (missile.id,)
    missile.id, missile.kind, missile.is_cracked = thing.id, thing.kind, thing.is_cracked
    missile.relays = min(missile.relays + 1, MAX_RELAYS)
    missile.renewed_at = missile.flown_cells + 1


def _cross(missile: Missile, tile: Tile) -> None:
    across, down = missile.heading
    match tile:
        case Tile.WET:
            missile.extra_cells += 1
        case Tile.GRILL:
            missile.is_burning = True
        case Tile.RISING_BANK | Tile.FALLING_BANK:
            missile.heading = (-down, -across) if tile is Tile.RISING_BANK else (down, across)
            if missile.banks < _MAX_BANKS:
                missile.banks += 1
                missile.renewed_at = missile.flown_cells
