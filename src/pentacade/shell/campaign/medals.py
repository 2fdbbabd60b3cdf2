"""Medals, for a time near that of a level's fastest proof."""

from collections.abc import Mapping
from enum import StrEnum, auto
from functools import cache

from pentacade.shell.campaign.proofs import Proofs


class Medal(StrEnum):
    """The three medals, best first."""

    GOLD = auto()
    SILVER = auto()
    BRONZE = auto()


_PERCENT_OF_PROOF = {Medal.GOLD: 120, Medal.SILVER: 160, Medal.BRONZE: 250}


@cache
def medal_times(proofs: Proofs) -> Mapping[Medal, int]:
    """The most ticks that earn each medal, best first. Empty for a level that has no proof."""
    times = [sum(span.ticks for span in proofs.read(name)) for name in proofs.names()]
    return medal_times_by(min(times, default=0))


def medal_times_by(proof_ticks: int) -> Mapping[Medal, int]:
    """The medal times for a proof of this length. Empty for 0, which means no proof."""
    percents = _PERCENT_OF_PROOF.items() if proof_ticks else ()
    return {medal: proof_ticks * percent // 100 for medal, percent in percents}


def medal_for(ticks: int, times: Mapping[Medal, int]) -> Medal | None:
    """The best medal that a time earns, if any."""
    return next((medal for medal, max_ticks in times.items() if ticks <= max_ticks), None)
