"""What each minute brings."""

from enum import StrEnum, auto

from pentacade.games.asteroids.rules.field import PIXEL
from pentacade.sim.units import TICKS_PER_SECOND

CLASSIC, ENDLESS, DUO = MODES = ("classic", "endless", "duo")
LEVEL_TICKS = 60 * TICKS_PER_SECOND
CLASSIC_LEVELS = 3
CLASSIC_TICKS = CLASSIC_LEVELS * LEVEL_TICKS

DUO_EXTRA_ROCKS = 1

_SPEEDS_PX_PER_S = (200, 222, 250)
_ENDLESS_GAIN_PX_PER_S = 8
_TOP_SPEED_PX_PER_S = 400
_MAX_DOUBLINGS = 10
_POWER_UP_LEAD_TICKS = 5 * TICKS_PER_SECOND


class Kind(StrEnum):
    """The kinds of asteroid."""

    ROCK = auto()
    SPLITTER = auto()
    COMET = auto()
    GIANT = auto()
    FRAGMENT = auto()
    """Half of a splitter. It soon burns up."""


_ENDLESS_ROSTER = (
    *(Kind.ROCK, Kind.SPLITTER),
    *(Kind.COMET, Kind.ROCK),
    *(Kind.GIANT, Kind.ROCK),
    *(Kind.ROCK, Kind.SPLITTER, Kind.COMET, Kind.ROCK, Kind.GIANT, Kind.ROCK),
)
"""In order of arrival. Every kind comes within the three minutes that a good run lasts."""


def roster(level: int, endless: bool, extra: int = 0) -> list[Kind]:
    """The asteroids that a level keeps in play: two more in each of the first three, then one."""
    count = level + min(level, CLASSIC_LEVELS) + extra
    return list(_ENDLESS_ROSTER[:count]) if endless else [Kind.ROCK] * count


def rock_speed(level: int) -> int:
    gained = _ENDLESS_GAIN_PX_PER_S * max(level - CLASSIC_LEVELS, 0)
    px_per_s = min(_SPEEDS_PX_PER_S[min(level, CLASSIC_LEVELS) - 1] + gained, _TOP_SPEED_PX_PER_S)
    return px_per_s * PIXEL // TICKS_PER_SECOND


def points_per_second(level: int) -> int:
    return 10 << min(level - 1, _MAX_DOUBLINGS)


def power_up_ticks(level: int) -> range:
    """The ticks of a level on which power-ups appear: evenly spread, and a little early."""
    period_ticks = LEVEL_TICKS // min(level, CLASSIC_LEVELS)
    return range(period_ticks // 2 - _POWER_UP_LEAD_TICKS, LEVEL_TICKS, period_ticks)
