"""Medals, for a time near that of the room's fastest proof."""

from enum import StrEnum, auto
from functools import cache

from pentacade.games.imhotep.proofs import our_proofs


class Medal(StrEnum):
    GOLD = auto()
    SILVER = auto()
    BRONZE = auto()


_PERCENT_OF_PROOF = {Medal.GOLD: 120, Medal.SILVER: 160, Medal.BRONZE: 250}


@cache
def medal_ticks(room_id: str) -> dict[Medal, int]:
    """The slowest time that earns each, best first. Empty for a room that has no proof of ours."""
    proofs = our_proofs(room_id)
    times = [sum(stretch.ticks for stretch in proofs.read(name)) for name in proofs.names()]
    shares = _PERCENT_OF_PROOF.items() if times else ()
    return {medal: min(times) * percent // 100 for medal, percent in shares}


def medal_for(room_id: str, ticks: int) -> Medal | None:
    return next((medal for medal, most in medal_ticks(room_id).items() if ticks <= most), None)
