"""The medals of our rooms."""

from collections.abc import Mapping

from pentacade.games.imhotep.proofs import our_proofs
from pentacade.sim.platformer.medals import Medal, medal_earned, medal_times

__all__ = ["Medal", "medal_for", "medal_ticks"]


def medal_ticks(room_id: str) -> Mapping[Medal, int]:
    return medal_times(our_proofs(room_id))


def medal_for(room_id: str, ticks: int) -> Medal | None:
    return medal_earned(our_proofs(room_id), ticks)
