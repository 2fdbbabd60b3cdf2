"""The proof of a user's level: any run that wins it, even at the cost of a life."""

from collections.abc import Mapping
from pathlib import Path

from pentacade.games.bread.level import open_level
from pentacade.games.bread.rules.world import BreadWorld
from pentacade.shell.campaign.medals import Medal, medal_times_by
from pentacade.shell.workshop.proving import Prover, proof_path, with_proof_from
from pentacade.sim.setup import MapFiles, Setup
from pentacade.tiled.files import gather

PROVER = Prover(
    start=lambda files: BreadWorld.starting(open_level(files).layout),
    is_flawless=lambda _world: True,
)


def gather_level(path: Path) -> MapFiles:
    """A level's files from the disk, with its proof among them if it has one."""
    return with_proof_from(gather(path), proof_path(path))


def medal_times_in(setup: Setup) -> Mapping[Medal, int]:
    """The medal times of a user's level. It has none until it is proved."""
    return medal_times_by(PROVER.ticks_of(setup))
