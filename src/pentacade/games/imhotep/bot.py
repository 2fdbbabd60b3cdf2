"""A player that follows the room's stored proof."""

from pentacade.games.imhotep.build import level_hash
from pentacade.games.imhotep.campaign import RoomEntry, our_campaign
from pentacade.games.imhotep.proofs.my_levels import PROVER
from pentacade.games.imhotep.proofs.stored import proofs_of
from pentacade.games.imhotep.schema import make_schema
from pentacade.sim.setup import Setup
from pentacade.sim.world import Bot
from pentacade.tools.playback import route_bot


def make_bot(setup: Setup) -> Bot:
    """A bot that follows the room's proof. In a room that has none, it stands still."""
    known = [
        *(entry for entry in our_campaign() if entry.id == setup.level),
        RoomEntry(make_schema().starter),
    ]
    entry = next((each for each in known if each.level.hash == level_hash(setup)), None)
    return route_bot(PROVER.proof_of(setup) or (proofs_of(entry.path).read() if entry else ()))
