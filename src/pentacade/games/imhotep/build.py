"""From a `Setup` to its room and its world."""

from pentacade.games.imhotep.campaign import our_entry
from pentacade.games.imhotep.level import ImhotepLevel, open_level
from pentacade.games.imhotep.rules import TIME_ATTACK
from pentacade.games.imhotep.rules.world import ImhotepWorld
from pentacade.sim.setup import INVINCIBLE, Setup


def level_of(setup: Setup) -> ImhotepLevel:
    """Cached, so it may be asked for freely."""
    return open_level(setup.map) if setup.map else our_entry(setup.level).level


def level_hash(setup: Setup) -> str:
    return level_of(setup).hash


def build_world(setup: Setup) -> ImhotepWorld:
    layout = level_of(setup).layout
    world = ImhotepWorld.starting(layout, against_the_clock=setup.mode == TIME_ATTACK)
    world.invincible = INVINCIBLE in setup.assists
    return world
