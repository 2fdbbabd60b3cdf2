"""How the tree gets harder with height. `benchmarks/monkey.py` measures the result."""

from typing import NamedTuple

from pentacade.games.monkey.rules.field import PIXEL
from pentacade.sim.units import clamp, divide


class Ramp(NamedTuple):
    """A figure that goes from `first` to `last` between two heights, and then stays there."""

    first: int
    last: int
    from_px: int
    to_px: int

    def at(self, y: int) -> int:
        span = self.to_px - self.from_px
        climbed = clamp(y // PIXEL - self.from_px, 0, span)
        return self.first + divide((self.last - self.first) * climbed, span)


MIN_GAP_PX = Ramp(90, 200, 0, 32_000)
MAX_GAP_PX = Ramp(135, 232, 0, 22_000)
SIDESTEP_PERCENT = Ramp(35, 85, 5_000, 40_000)
"""How far aside the next link is at least, out of the most that can be reached."""
SPARE_BRANCH_PERCENT = Ramp(85, 8, 2_000, 28_000)
NARROWING_PERCENT = Ramp(0, 190, 3_000, 36_000)
"""Up to 100, the chance of a middling branch; beyond, of a narrow one."""
MOVING_PERCENT = Ramp(0, 60, 2_000, 28_000)
MOVING_PERIOD_TICKS = Ramp(300, 120, 3_000, 45_000)
SNAPPING_PERCENT = Ramp(0, 65, 5_000, 42_000)

VIRUS_PERCENT = Ramp(3, 36, 600, 22_000)
SUPER_VIRUS_PERCENT = Ramp(0, 45, 5_000, 30_000)
"""Of the viruses."""
VIRUS_REACH_PX = Ramp(0, 90, 2_500, 25_000)
BEER_WEIGHT = Ramp(0, 36, 2_000, 7_000)
"""Against 70 for coffee and bananas together."""
FIRST_HORSE_PX = 5_200
HORSE_SPACING_PX = Ramp(3_200, 900, FIRST_HORSE_PX, 40_000)

RISE_FROM_PX = 9_000
RISE_SPEED = Ramp(100, 900, RISE_FROM_PX, 56_000)
"""Of the view, in units a tick."""
BEER_RISE_SPEED = 300

PATIENCE_TICKS = 240
"""So long without a new height is dawdling."""
DAWDLE_PX = 20
"""Each tick of dawdling brings the rise this much nearer."""
DAWDLE_RISE_SPEED = 120
"""Added to the rise for as long as the dawdling goes on."""
