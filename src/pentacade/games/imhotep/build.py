"""From a `Setup` to its room and its world."""

from pentacade.games.imhotep.campaign import our_entry
from pentacade.games.imhotep.folders import ASSETS
from pentacade.games.imhotep.level import ImhotepLevel, open_level
from pentacade.games.imhotep.rules import TIME_ATTACK
from pentacade.games.imhotep.rules.world import ImhotepWorld
from pentacade.sim.setup import INVINCIBLE, Setup
from pentacade.tiled.earlier import earlier_map


def level_of(setup: Setup) -> ImhotepLevel:
    """A user's map, or one of ours as it was when the setup was made. It is cached."""
    if setup.map:
        return open_level(setup.map)
    today = our_entry(setup.level).level
    earlier = earlier_map(ASSETS, setup)
    return open_level(earlier) if earlier and setup.level_hash != today.hash else today


def level_hash(setup: Setup) -> str:
    return level_of(setup).hash


def build_world(setup: Setup) -> ImhotepWorld:
    layout = level_of(setup).layout
    world = ImhotepWorld.starting(layout, against_the_clock=setup.mode == TIME_ATTACK)
    world.rules_version = setup.rules_version
    world.invincible = INVINCIBLE in setup.assists
    return world
