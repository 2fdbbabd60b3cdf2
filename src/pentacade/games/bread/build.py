"""From a `Setup` to its level and its world."""

from pentacade.games.bread.campaign import our_entry
from pentacade.games.bread.level import BreadLevel, open_level
from pentacade.games.bread.rules.world import MOST_LIVES, STARTING_LIVES, BreadWorld
from pentacade.sim.setup import INVINCIBLE, Setup
from pentacade.sim.units import clamp


def level_of(setup: Setup) -> BreadLevel:
    """Cached, so it may be asked for freely."""
    return open_level(setup.map) if setup.map else our_entry(setup.level).level


def level_hash(setup: Setup) -> str:
    return level_of(setup).hash


def build_world(setup: Setup) -> BreadWorld:
    """Spare lives may be carried over from the last level, as `carried["lives"]`."""
    lives = clamp(setup.carried.get("lives", STARTING_LIVES), STARTING_LIVES, MOST_LIVES)
    world = BreadWorld.starting(level_of(setup).layout, lives)
    world.invincible = INVINCIBLE in setup.assists
    return world
