"""What each night brings: its room, its troublemakers, its furniture and its crowd."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto

from pentacade.games.roadhouse.rules.cast import Boss, Temper
from pentacade.games.roadhouse.rules.rooms import PLANS
from pentacade.sim.setup import Setup

MODES = ("classic", "shift", "overtime", "duo", "tour", "tour-duo")
CLASSIC, SHIFT, OVERTIME, DUO, TOUR, TOUR_DUO = MODES
MAX_COMPLAINTS = 3
FASTEST_PACE_TICKS, SHORTEST_WIND_UP_TICKS = 24, 21
"""The shortest wind-up still leaves time to see it and step aside."""

Range = tuple[int, int]
Tempers = tuple[Temper, ...]

ANY: Tempers = tuple(Temper)
SURLY, CHARGER = (Temper.SURLY,), (Temper.CHARGER,)
DUCKER, SHOVER = (Temper.DUCKER,), (Temper.SHOVER,)
TRICKY = CHARGER + DUCKER + SHOVER


class House(StrEnum):
    """What a bar of the tour does by itself."""

    BULL = auto()
    GRILLS = auto()
    DANCE = auto()
    SWELL = auto()
    BELTS = auto()
    LIGHTS = auto()
    CHANDELIERS = auto()


@dataclass(frozen=True, slots=True)
class Night:
    """The settings of one night in the bar."""

    room: str
    drunks: tuple[Tempers, ...]
    """For each drunk in turn, the tempers that he may have."""
    health: Range
    pace_ticks: Range
    wind_up_ticks: int
    stock: tuple[str, ...]
    """The kinds of object. The floor starts with these, and the stack draws from them."""
    bystanders: int = 0
    at_once: int = 1
    hearts: int = 4
    supply_percent: int = 250
    """The damage in all the furniture, against the health of all the drunks."""
    converge_s: int = 60
    """How long until nearly every step is towards the bouncer. 0 is never."""
    endless: bool = False
    on_tour: bool = False
    house: House | None = None
    boss: Boss | None = None
    """He comes in first, and the night ends with him."""
    boss_health: int = 0


WEEK = {
    "monday": Night(
        "saloon", (SURLY,), (6, 8), (66, 78), 38,
        ("chair", "chair", "chair", "stool", "stool"), bystanders=1, supply_percent=400,
    ),
    "tuesday": Night(
        "cellar", (CHARGER,), (13, 16), (56, 66), 32,
        ("chair", "chair", "stool", "keg", "keg"), bystanders=2, supply_percent=300,
    ),
    "wednesday": Night(
        "dancehall", (DUCKER,), (10, 13), (46, 56), 28,
        ("chair", "chair", "stool", "stool", "crate"), bystanders=6,
    ),
    "thursday": Night(
        "poolroom", (SHOVER, SHOVER + CHARGER), (9, 12), (38, 46), 25,
        ("chair", "stool", "ball", "ball", "crate"), bystanders=3,
    ),
    "friday": Night(
        "saloon", (SURLY, TRICKY), (9, 12), (38, 46), 23,
        ("chair", "chair", "stool", "ball", "crate", "keg"), bystanders=3, at_once=2,
        converge_s=50,
    ),
    "saturday": Night(
        "stage", (CHARGER, DUCKER + SHOVER), (13, 16), (32, 40), 22,
        ("chair", "chair", "stool", "ball", "keg", "amp"), bystanders=4, at_once=2,
        converge_s=45,
    ),
    "sunday": Night(
        "dancehall", (DUCKER, SHOVER, CHARGER, TRICKY, TRICKY), (14, 17), (28, 34), 21,
        ("chair", "chair", "stool", "ball", "crate", "keg"), bystanders=4, at_once=2,
        hearts=3, supply_percent=200, converge_s=40,
    ),
}  # fmt: skip

_ALL_STOCK = ("chair", "chair", "stool", "ball", "crate", "keg", "amp")
_OVERTIME = Night(
    "", (ANY, ANY), (7, 12), (48, 56), 27, _ALL_STOCK, 3, 2, converge_s=150, endless=True
)
_CLASSIC_CHAIRS = 4
_MAX_EXTRA_DRUNKS, _HEALTH_FOR_TWO_PERCENT, _BOSS_HEALTH_FOR_TWO_PERCENT = 3, 120, 150


def is_for_two(setup: Setup) -> bool:
    return setup.mode in (DUO, TOUR_DUO)


def is_tour(setup: Setup) -> bool:
    return setup.mode in (TOUR, TOUR_DUO)


def night_of(setup: Setup) -> Night:
    if setup.mode == CLASSIC:
        return _classic(max(setup.carried.get("streak", 0), 0))
    if OVERTIME in (setup.mode, setup.level):
        night = replace(_OVERTIME, room=list(PLANS)[setup.seed % len(PLANS)])
    else:
        night = WEEK[setup.level]
    return for_two(night) if is_for_two(setup) else night


def for_two(night: Night) -> Night:
    """Any night as two bouncers work it: more and tougher drunks, and one more in at a time."""
    low, high = (health * _HEALTH_FOR_TWO_PERCENT // 100 for health in night.health)
    return replace(
        night,
        drunks=night.drunks + night.drunks[:_MAX_EXTRA_DRUNKS],
        health=(low, high),
        boss_health=night.boss_health * _BOSS_HEALTH_FOR_TWO_PERCENT // 100,
        stock=(*night.stock, "chair"),
        at_once=night.at_once + 1,
    )


def _classic(wins: int) -> Night:
    """Classic's night after so many wins: a faster drunk each time, a new room every second."""
    pace_ticks = max(62 - 5 * wins, FASTEST_PACE_TICKS)
    return Night(
        list(PLANS)[wins // 2 % len(PLANS)],
        (SURLY,),
        (1, 1),
        (pace_ticks, pace_ticks),
        max(36 - 2 * wins, SHORTEST_WIND_UP_TICKS),
        ("chair",) * _CLASSIC_CHAIRS,
        hearts=3,
        supply_percent=0,
        converge_s=0,
    )
