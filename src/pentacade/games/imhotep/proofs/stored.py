"""Where a room's proofs are kept, and what comes of playing one."""

from functools import cache
from pathlib import Path

from pentacade.games.imhotep.campaign import RoomEntry
from pentacade.games.imhotep.folders import ASSETS, ROOMS
from pentacade.games.imhotep.rules.layout import Layout
from pentacade.games.imhotep.rules.world import ImhotepWorld
from pentacade.shell.campaign.proofs import Proofs
from pentacade.sim.script import InputSpan, expand
from pentacade.sim.world import Event


def our_proofs(room_id: str) -> Proofs:
    return Proofs(ASSETS / "proofs", room_id)


def proofs_of(map_path: Path) -> Proofs:
    """The proofs of the room in this file. A user's are in a `proofs` folder beside the map."""
    if map_path.parent.resolve() == ROOMS.resolve():
        return our_proofs(map_path.stem)
    return Proofs(map_path.parent / "proofs", map_path.stem)


def play_through(layout: Layout, route: list[InputSpan]) -> tuple[ImhotepWorld, list[Event]]:
    """The world at the end of a route, and every event on the way."""
    world = ImhotepWorld.starting(layout)
    return world, [event for given in expand(route) for event in world.step(given)]


@cache
def fewest_blocks(room: RoomEntry) -> int:
    """The fewest blocks that any proof of the room places."""
    proofs = our_proofs(room.id)
    endings = (play_through(room.level.layout, proofs.read(name))[0] for name in proofs.names())
    return min(world.stock.placed for world in endings)
