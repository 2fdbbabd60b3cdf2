"""What the player reads about blocks, refusals, levels and medals."""

from collections.abc import Mapping
from typing import NamedTuple

from pentacade.games.imhotep.rules.layout import Kind
from pentacade.games.imhotep.rules.placing import Refusal
from pentacade.shell.campaign.medals import Medal
from pentacade.shell.texts import N_, _, clock_time


class Label(NamedTuple):
    """A block's name, and the line that explains it."""

    name: str
    tooltip: str


BLOCKS = {
    Kind.SIMPLE: Label(N_("Simple block"), N_("Stays put. Stops saws and darts.")),
    Kind.TIMED: Label(N_("Timed block"), N_("Gone in four seconds.")),
    Kind.ONCE: Label(N_("1X block"), N_("Gone as soon as you leave it.")),
    Kind.BOUNCY: Label(N_("Bouncy block"), N_("Throws you twice as high as a jump.")),
    Kind.HORIZONTAL: Label(N_("Horizontal block"), N_("Ferries you across, even over wards.")),
    Kind.VERTICAL: Label(N_("Vertical block"), N_("Lifts you up, even through wards.")),
    Kind.EXPLODING: Label(N_("Exploding block"), N_("Breaks cracked walls, blocks and snakes.")),
    Kind.CELL: Label(N_("Living cell"), N_("Grows every way, even into wards.")),
    Kind.PORTAL: Label(N_("Portal"), N_("Place the way in, then the way out.")),
}

REFUSALS = {
    Refusal.OCCUPIED: N_("Occupied"),
    Refusal.OUT_OF_STOCK: N_("None left"),
    Refusal.WARDED: N_("Warded"),
    Refusal.TOO_FAR: N_("Too far"),
    Refusal.NO_EXIT: N_("No headroom"),
}

LEVELS = {
    1: N_("The Burial Chamber"),
    2: N_("The Grand Gallery"),
    3: N_("The Cistern"),
    4: N_("Ptah’s Workshop"),
    5: N_("Hathor’s Garden"),
    6: N_("The Star Shaft"),
    7: N_("The Quarry"),
    8: N_("The Water Clock"),
    9: N_("The Treasury"),
}

MEDALS = {Medal.GOLD: N_("Gold"), Medal.SILVER: N_("Silver"), Medal.BRONZE: N_("Bronze")}


def targets(medals: Mapping[Medal, int]) -> str:
    """A line with the time for each medal, or an empty string for a room without medals."""
    times = {medal.value: clock_time(max_ticks) for medal, max_ticks in medals.items()}
    return _("Gold {gold}, silver {silver}, bronze {bronze}").format(**times) if times else ""
