"""The medals of a room."""

from collections.abc import Mapping

from pentacade.games.imhotep.proofs.my_levels import proof_ticks_of
from pentacade.games.imhotep.proofs.stored import our_proofs
from pentacade.shell.campaign.medals import Medal, medal_earned, medal_times, medal_times_by
from pentacade.sim.setup import Setup

__all__ = ["Medal", "medal_for", "medal_ticks", "medal_ticks_in"]


def medal_ticks(room_id: str) -> Mapping[Medal, int]:
    return medal_times(our_proofs(room_id))


def medal_ticks_in(setup: Setup) -> Mapping[Medal, int]:
    """Of one of ours, or of a user's room, which has none until it is proved."""
    return medal_times_by(proof_ticks_of(setup)) if setup.map else medal_ticks(setup.level)


def medal_for(room_id: str, ticks: int) -> Medal | None:
    return medal_earned(our_proofs(room_id), ticks)
