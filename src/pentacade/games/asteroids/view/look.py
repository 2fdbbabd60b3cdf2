"""The colours, lettering and names that the view and the screens share."""

from functools import cache
from typing import NamedTuple

from pentacade.games.asteroids.rules.field import PIXEL
from pentacade.games.asteroids.rules.levels import CLASSIC, DUO, ENDLESS
from pentacade.games.asteroids.rules.powers import Power
from pentacade.shell.draw.text import TextStyle
from pentacade.shell.texts import N_
from pentacade.shell.ui.theme import Theme
from pentacade.sim.units import TICKS_PER_SECOND

WHITE, CYAN, GOLD, PINK, RED, GREEN = 0xFFFFFF, 0x5FE6FF, 0xFFD866, 0xFF7AC8, 0xFF5860, 0x7DEE4C
PALE, DIM, INK = 0xC8D2FF, 0x323A7C, 0x080A22

THEME = Theme(
    accent=CYAN,
    heading=CYAN,
    text=0xE4EAFF,
    quiet=0x9EB0F0,
    button_text=0xF0F4FF,
    focus_text=0x081C48,
    outline=INK,
    ground=0x05061A,
)

MODE_NAMES = {CLASSIC: N_("Classic"), ENDLESS: N_("Endless"), DUO: N_("Two players")}
POWER_NAMES = {Power.SLIME: N_("Slime"), Power.SHIELD: N_("Shield")}
POWER_TINTS = {Power.SLIME: GREEN, Power.SHIELD: CYAN}


class Sector(NamedTuple):
    """How a level looks and sounds."""

    number: int
    """That of its sky, planet and rocks among the pictures."""
    name: str
    music: str
    fire: str
    tint: int


SECTORS = (
    Sector(0, N_("Azure Belt"), "azure", "orange", CYAN),
    Sector(1, N_("Violet Drift"), "violet", "gold", PINK),
    Sector(2, N_("Ember Reach"), "ember", "plasma", 0xFF9440),
    Sector(3, N_("Jade Shoals"), "azure", "orange", 0x50F0B8),
    Sector(4, N_("Amber Veil"), "violet", "plasma", GOLD),
    Sector(5, N_("The Maw"), "ember", "orange", 0xB890FF),
)


def sector_of(level: int) -> Sector:
    return SECTORS[(level - 1) % len(SECTORS)]


def readout(size: float, colour: int = WHITE) -> TextStyle:
    """Lettering for an instrument."""
    return TextStyle(size, colour, "title")


@cache
def call_out(size: float, colour: int = WHITE) -> TextStyle:
    """Lettering that stands on the sky."""
    return TextStyle(size, colour, "title", max(size / 8, 3), INK)


def clock_text(ticks: int) -> str:
    minutes, seconds = divmod(ticks // TICKS_PER_SECOND, 60)
    return f"{minutes}:{seconds:02}"


def in_pixels(x: int, y: int) -> tuple[float, float]:
    return x / PIXEL, y / PIXEL
