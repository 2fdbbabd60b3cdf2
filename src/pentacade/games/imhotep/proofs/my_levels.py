"""The proof of a user's room: a run that wins it unhurt."""

from collections.abc import Mapping
from pathlib import Path

from pentacade.games.imhotep.level import open_level
from pentacade.games.imhotep.proofs.stored import our_proofs, proofs_of
from pentacade.games.imhotep.rules.world import ImhotepWorld
from pentacade.shell.campaign.medals import Medal, medal_times, medal_times_by
from pentacade.shell.workshop.proving import Prover, with_proof_from
from pentacade.sim.setup import MapFiles, Setup
from pentacade.tiled.files import gather

PROVER = Prover(
    start=lambda files: ImhotepWorld.starting(open_level(files).layout),
    is_flawless=lambda world: not world.times_hurt,
)


def gather_room(path: Path) -> MapFiles:
    """A room's files from the disk, with its proof among them if it has one."""
    return with_proof_from(gather(path), proofs_of(path).path())


def medal_times_in(setup: Setup) -> Mapping[Medal, int]:
    """The medal times of a run's room. A user's room has none until it is proved."""
    if setup.map:
        return medal_times_by(PROVER.ticks_of(setup))
    return medal_times(our_proofs(setup.level))
