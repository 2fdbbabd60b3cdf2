"""Medals, for a time near that of a level's fastest proof."""

from collections.abc import Mapping
from enum import StrEnum, auto
from functools import cache

from pentacade.shell.campaign.proofs import Proofs


class Medal(StrEnum):
    GOLD = auto()
    SILVER = auto()
    BRONZE = auto()


_PERCENT_OF_PROOF = {Medal.GOLD: 120, Medal.SILVER: 160, Medal.BRONZE: 250}


@cache
def medal_times(proofs: Proofs) -> Mapping[Medal, int]:
    """The most ticks that earn each, best first. Empty for a level that has no proof."""
    times = [sum(span.ticks for span in proofs.read(name)) for name in proofs.names()]
    return medal_times_by(min(times, default=0))


def medal_times_by(proof_ticks: int) -> Mapping[Medal, int]:
    """Empty for 0."""
    percents = _PERCENT_OF_PROOF.items() if proof_ticks else ()
    return {medal: proof_ticks * percent // 100 for medal, percent in percents}


def medal_earned(proofs: Proofs, ticks: int) -> Medal | None:
    return next((medal for medal, most in medal_times(proofs).items() if ticks <= most), None)
