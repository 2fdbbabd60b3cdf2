"""The perks that are chosen on tour, and their figures. Each is applied by the rule it bends."""

from enum import StrEnum, auto


class Perk(StrEnum):
    """Something that both bouncers keep for the rest of a tour."""

    REBOUND = auto()
    SKITTLES = auto()
    DOMINO = auto()
    TAILWIND = auto()
    SHARPSHOOTER = auto()
    POINT_BLANK = auto()
    COUNTER = auto()
    MATADOR = auto()
    MULE = auto()
    BELL_RINGER = auto()
    SPLINTERS = auto()
    HOT_STREAK = auto()
    SECOND_WIND = auto()
    STURDY = auto()
    ROADIE = auto()
    CHARMER = auto()
    QUICK_FEET = auto()
    JACKET = auto()


TAILWIND_CELLS = 4
SHARPSHOOTER_CELLS_PER_DAMAGE = 2
POINT_BLANK_CELLS = 2
MATADOR_DAMAGE = 3
MULE_CELLS = 3
BELL_RINGER_STUN_TICKS = 80
SPLINTER_CELLS, SPLINTER_DAMAGE = 3, 3
HOT_STREAK_HITS = 4
SECOND_WIND_HITS = 12
CHARMER_DAMAGE = 3
QUICK_STEP_TICKS = 8
ROADIE_SWAPS = {"chair": "stool", "stool": "crate", "keg": "amp"}
