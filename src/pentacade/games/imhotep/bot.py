"""A player that follows the room's stored proof."""

from pentacade.games.imhotep.build import level_hash
from pentacade.games.imhotep.campaign import Entry, our_campaign
from pentacade.games.imhotep.proofs.my_levels import proof_of
from pentacade.games.imhotep.proofs.stored import proofs_of
from pentacade.games.imhotep.rules.world import ImhotepWorld
from pentacade.games.imhotep.schema import make_schema
from pentacade.sim.input import IDLE, Input
from pentacade.sim.script import expand
from pentacade.sim.setup import Setup
from pentacade.sim.world import Bot


def make_bot(setup: Setup) -> Bot:
    """It cannot think up a plan, so in a room that has no proof it stands still."""
    known = [
        *(entry for entry in our_campaign() if entry.id == setup.level),
        Entry(make_schema().starter),
    ]
    entry = next((each for each in known if each.level.hash == level_hash(setup)), None)
    inputs = list(expand(proof_of(setup) or (proofs_of(entry.path).read() if entry else ())))

    def play(world: ImhotepWorld) -> Input:
        return inputs[world.ticks] if world.ticks < len(inputs) else IDLE

    return play
