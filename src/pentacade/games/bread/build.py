"""From a `Setup` to its level and its world."""

from pentacade.games.bread.campaign import our_entry
from pentacade.games.bread.folders import ASSETS
from pentacade.games.bread.level import BreadLevel, open_level, open_version_1_level
from pentacade.games.bread.rules.world import MAX_LIVES, STARTING_LIVES, BreadWorld
from pentacade.sim.setup import INVINCIBLE, Setup
from pentacade.sim.units import clamp
from pentacade.tiled.earlier import earlier_map


def level_of(setup: Setup) -> BreadLevel:
    """A user's map, or one of ours as it was when the setup was made. It is cached."""
    open_map = open_version_1_level if setup.rules_version == 1 else open_level
    if setup.map:
        return open_map(setup.map)
    today = our_entry(setup.level).level
    earlier = earlier_map(ASSETS, setup)
    return open_map(earlier) if earlier and setup.level_hash != today.hash else today


def level_hash(setup: Setup) -> str:
    return level_of(setup).hash


def build_world(setup: Setup) -> BreadWorld:
    """A new world, with any spare lives that `carried["lives"]` brings from the last level."""
    lives = clamp(setup.carried.get("lives", STARTING_LIVES), STARTING_LIVES, MAX_LIVES)
    world = BreadWorld.starting(level_of(setup).layout, lives)
    world.rules_version = setup.rules_version
    world.invincible = INVINCIBLE in setup.assists
    return world
