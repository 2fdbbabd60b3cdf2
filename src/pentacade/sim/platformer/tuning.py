"""How a hero handles. Lengths are in world units, speeds in units a tick."""

from dataclasses import dataclass, field
from math import isqrt
from typing import Annotated

from pentacade.sim.platformer.grid import TILE
from pentacade.sim.snapshot import StoredAs
from pentacade.sim.units import TICKS_PER_SECOND


@dataclass(frozen=True, slots=True)
class Tuning:
    """The size, speeds and timings of a hero. The defaults are Breadwinner's."""

    half_width: int = TILE * 3 // 10
    height: int = TILE * 3 // 2

    run_speed: int = TILE * 48 // 10 // TICKS_PER_SECOND
    run_up_ticks: int = 6
    """The time from standing to full speed, and from full speed to standing."""
    climb_speed: int = TILE * 4 // TICKS_PER_SECOND
    ladder_snap_speed: int = TILE // 6
    regrab_ticks: int = 14
    """How long no ladder is grabbed after a jump from one, so that a held Up does not undo it."""

    jump_height: int = TILE * 24 // 10
    gravity: int = 44
    released_gravity: int = 220
    """The gravity on the way up once the jump key is let go, which makes a tap a small jump."""
    float_speed: int = 110
    """The speed below which a held jump feels half the gravity, to give time to aim."""
    fall_speed: int = TILE * 16 // TICKS_PER_SECOND
    coyote_ticks: Annotated[int, StoredAs("late_jump_ticks")] = 6
    """How long a jump still works after leaving a ledge."""
    jump_buffer_ticks: Annotated[int, StoredAs("early_jump_ticks")] = 7
    """How long before landing a press of jump is kept."""
    corner_nudge: int = TILE // 4
    """How far a head may clip a corner and still slip past it."""

    jump_speed: int = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "jump_speed", self.speed_to_rise(self.jump_height))

    @property
    def rise_ticks(self) -> int:
        """About how long a held jump takes to reach its top."""
        return (self.jump_speed + self.float_speed) // self.gravity

    def speed_to_rise(self, height: int) -> int:
        """The least upward speed that lifts a hero this far with the jump key held."""
        speed = max(0, isqrt(2 * self.gravity * height) - self.float_speed)
        while self._rise_from(speed) < height:
            speed += 1
        return speed

    def _rise_from(self, speed: int) -> int:
        risen = 0
        while speed > 0:
            risen += speed
            speed -= self.gravity // 2 if speed < self.float_speed else self.gravity
        return risen
