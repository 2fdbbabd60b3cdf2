"""Roadhouse's colours, lettering, and the words for its nights and people."""

from functools import cache
from typing import NamedTuple

from pentacade.games.roadhouse.rules.cast import Temper
from pentacade.games.roadhouse.rules.nights import CLASSIC, DUO, OVERTIME, SHIFT, TOUR, TOUR_DUO
from pentacade.shell.draw.text import TextStyle
from pentacade.shell.texts import N_, _, ngettext, number
from pentacade.shell.ui.theme import Theme

PINK, CYAN, AMBER, GOLD, RED = 0xFF6FB8, 0x5FF0F8, 0xFFB43C, 0xFFE070, 0xFF7080
WHITE, QUIET, INK, NIGHT = 0xFFF6FA, 0xC0A8E0, 0x1A0C2A, 0x140C26
IN_SHADOW, UNLIT = 0xB49CCC, 0x70588C

THEME = Theme(PINK, 0xFF98D0, WHITE, QUIET, WHITE, 0xFFFFFF, INK, NIGHT)

BOUNCERS = {"patrick": N_("Patrick"), "dee": N_("Dee")}
MODE_NAMES = {
    CLASSIC: N_("Classic"),
    SHIFT: N_("The week"),
    OVERTIME: N_("Overtime"),
    DUO: N_("Two players"),
    TOUR: N_("The tour"),
    TOUR_DUO: N_("The tour, for two"),
}
TEMPER_NAMES = {
    Temper.SURLY: N_("Surly"),
    Temper.CHARGER: N_("Charges"),
    Temper.DUCKER: N_("Ducks"),
    Temper.SHOVER: N_("Shoves"),
}


class Bill(NamedTuple):
    """A night as it is advertised."""

    day: str
    title: str
    hint: str
    emblem: str


BILLS = {
    "monday": Bill(
        N_("Monday"),
        N_("Happy Hour"),
        N_("He leans before he steps: aim ahead. Three complaints from customers get you fired."),
        "thing/chair",
    ),
    "tuesday": Bill(
        N_("Tuesday"),
        N_("Keg Night"),
        N_("Horns charge down a line. Step aside, then roll a keg at him."),
        "thing/keg",
    ),
    "wednesday": Bill(
        N_("Wednesday"),
        N_("Line Dancing"),
        N_("The lampshade ducks your first shot. Mind the dancers."),
        "thing/crate",
    ),
    "thursday": Bill(
        N_("Thursday"),
        N_("League Night"),
        N_("The hard hat shoves the furniture, and his friend is outside."),
        "thing/ball",
    ),
    "friday": Bill(
        N_("Friday"),
        N_("Payday"),
        N_("Two at once. One bowling ball can hit them both."),
        "thing/stool",
    ),
    "saturday": Bill(
        N_("Saturday"),
        N_("Live and Loud"),
        N_("An amp hits hardest of all, but flies only two cells."),
        "thing/amp",
    ),
    "sunday": Bill(
        N_("Sunday"),
        N_("Last Call"),
        N_("The whole gang is back. You have three hearts."),
        "sign/mirror-ball",
    ),
    OVERTIME: Bill(
        N_("Overtime"),
        N_("No Closing Time"),
        N_("They keep coming, each faster than the last."),
        "sign/mug",
    ),
    CLASSIC: Bill(
        N_("Classic"),
        N_("One Good Kick"),
        N_("Walk into a chair to push it into line, then kick it at him. Long shots pay more."),
        "thing/chair",
    ),
}


def dollars(amount: int) -> str:
    return _("${amount}").format(amount=number(amount))


def drunks_floored(count: int) -> str:
    return ngettext("{count} drunk", "{count} drunks", count).format(count=count)


@cache
def shout(size: float, colour: int) -> TextStyle:
    return TextStyle(size, colour, "title", size / 7, INK)


def script(size: float) -> TextStyle:
    """Like a neon tube."""
    return TextStyle(size, 0xFFE8F4, "sign", size / 18, 0xF02C90)
