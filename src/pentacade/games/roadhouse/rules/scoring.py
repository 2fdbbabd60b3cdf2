"""Tips, which are the score: for long shots, streaks, speed and unused furniture."""

from dataclasses import dataclass

from pentacade.sim.units import TICKS_PER_SECOND

LONG_SHOT_CELLS = 6
MAX_MULTIPLIER = 5
_PER_HIT, _PER_SQUARE_CELL = 40, 10
_PAR_S_PER_DRUNK, _PER_SECOND_SAVED = 45, 10
_PER_SPARE_OBJECT = 25


@dataclass(slots=True)
class Tips:
    """A run's score, by what it was earned for."""

    carried: int = 0
    shots: int = 0
    streak: int = 0
    speed: int = 0
    furniture: int = 0

    @property
    def total(self) -> int:
        return self.carried + self.shots + self.streak + self.speed + self.furniture

    def add_hit(self, flown_cells: int, hits_before: int, relays: int = 0) -> int:
        """Pay for a hit, and say how much."""
        points = (_PER_HIT + _PER_SQUARE_CELL * flown_cells * flown_cells) * (1 + relays)
        self.shots += points
        self.streak += points * (multiplier(hits_before) - 1)
        return points * multiplier(hits_before)

    def close_up(self, ticks: int, drunks: int, spare_objects: int) -> None:
        """Pay the bonuses for a won night: for speed, and for unused furniture."""
        saved_s = max(_PAR_S_PER_DRUNK * drunks - ticks // TICKS_PER_SECOND, 0)
        self.speed = saved_s * _PER_SECOND_SAVED
        self.furniture = spare_objects * _PER_SPARE_OBJECT


def multiplier(streak: int) -> int:
    """What the next hit is multiplied by, after so many without a miss."""
    return min(streak + 1, MAX_MULTIPLIER)
