"""A player that follows the room's stored proof."""

from pentacade.games.imhotep.build import level_hash
from pentacade.games.imhotep.campaign import our_campaign
from pentacade.games.imhotep.proofs import our_proofs
from pentacade.games.imhotep.rules.world import ImhotepWorld
from pentacade.sim.input import IDLE, Input
from pentacade.sim.script import expand
from pentacade.sim.setup import Setup
from pentacade.sim.world import Bot


def make_bot(setup: Setup) -> Bot:
    """It cannot think up a plan, so in a room that is not one of ours it stands still."""
    is_ours = any(
        entry.id == setup.level and entry.level.hash == level_hash(setup)
        for entry in our_campaign()
    )
    inputs = list(expand(our_proofs(setup.level).read())) if is_ours else []

    def play(world: ImhotepWorld) -> Input:
        return inputs[world.ticks] if world.ticks < len(inputs) else IDLE

    return play
