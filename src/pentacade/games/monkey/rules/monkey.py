"""How the monkey moves, and how far that can take it."""

from dataclasses import dataclass
from math import isqrt

from pentacade.games.monkey.rules.field import PIXEL, WIDTH
from pentacade.sim.input import AXIS_FULL
from pentacade.sim.units import approach, divide

# Speeds are units a tick. A bounce lasts a second and rises 270 px, or 450 px with coffee.
GRAVITY = 154
BOUNCE_SPEED = 4690
COFFEE_BOUNCE_SPEED = 6030
FASTEST_FALL = 22 * PIXEL

RUN_SPEED = 9 * PIXEL
SPEEDING_UP = 256
SLOWING_DOWN = 400
"""Greater than speeding up, so that a tap is a small step and letting go stops it dead."""
BEER_SWAY_SPEED = 640
BEER_SWAY_TICKS = 80

COFFEE_SIZE_PERCENT = 135
_MIDDLE = 48 * PIXEL
_FOOT = 22 * PIXEL
_BODY = 26 * PIXEL
_GRASP = 42 * PIXEL


@dataclass(slots=True)
class Monkey:
    """The player's monkey."""

    x: int = WIDTH // 2
    y: int = 0
    """The middle of its feet."""
    speed_x: int = 0
    speed_y: int = 0
    size_percent: int = 100

    @property
    def middle_y(self) -> int:
        return self.y + _MIDDLE * self.size_percent // 100

    @property
    def foot(self) -> int:
        """How far past a branch's end it still gets a toe on it."""
        return _FOOT * self.size_percent // 100

    @property
    def body(self) -> int:
        """Its radius for what harms it, which is less than it looks."""
        return _BODY * self.size_percent // 100

    @property
    def grasp(self) -> int:
        """Its radius for what it wants."""
        return _GRASP * self.size_percent // 100

    def run(self, steer: int, drift: int = 0) -> None:
        wanted = divide(steer * RUN_SPEED, AXIS_FULL) + drift
        slowing = (wanted - self.speed_x) * self.speed_x < 0
        self.speed_x = approach(self.speed_x, wanted, SLOWING_DOWN if slowing else SPEEDING_UP)
        self.x = (self.x + self.speed_x) % WIDTH

    def fall(self) -> None:
        self.speed_y = max(self.speed_y - GRAVITY, -FASTEST_FALL)
        self.y += self.speed_y


def rise_of(speed_y: int) -> int:
    """How much higher something with this upward speed gets."""
    return max(speed_y * (speed_y - GRAVITY), 0) // (2 * GRAVITY) if speed_y > 0 else 0


def ticks_to_land(speed_y: int, above: int) -> int | None:
    """The ticks until feet with this speed land on a branch so far above, or None if never."""
    speed = speed_y - GRAVITY // 2
    if above > rise_of(speed_y):
        return None
    return (speed + isqrt(speed * speed - 2 * GRAVITY * above)) // GRAVITY
