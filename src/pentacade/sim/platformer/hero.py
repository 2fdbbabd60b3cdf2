"""The body that the player steers: running, jumping and climbing."""

from dataclasses import dataclass
from typing import Annotated

from pentacade.sim.input import AXIS_FULL, DOWN, JUMP, UP, Input
from pentacade.sim.platformer.body import Body
from pentacade.sim.platformer.grid import FOOTING, LADDER, SOLID, TILE, Grid
from pentacade.sim.platformer.tuning import Tuning
from pentacade.sim.snapshot import StoredAs
from pentacade.sim.units import approach, divide, sign

JUMPED, LANDED, BUMPED, GRABBED = 1, 2, 4, 8
"""What a tick can bring, as bits. Each game turns them into events of its own."""

_JUMP_KEYS = JUMP | UP


@dataclass(slots=True)
class Hero(Body):
    """A platformer's player character, which a `Tuning` gives its handling."""

    facing: int = 1
    grounded: bool = False
    climbing: bool = False
    jumping: bool = False
    """In the air by a jump, whose height the jump key still decides."""
    coyote_ticks: Annotated[int, StoredAs("late_jump_ticks")] = 0
    """How much longer a jump works, though the hero has left the ground."""
    jump_buffer_ticks: Annotated[int, StoredAs("early_jump_ticks")] = 0
    """How much longer a press of jump waits for the ground."""
    regrab_ticks: int = 0

    @classmethod
    def standing(cls, x: int, y: int, grid: Grid, tuning: Tuning) -> "Hero":
        """A hero who is still, and who will fall if there is nothing underfoot."""
        hero = cls(x, y, tuning.half_width, tuning.height)
        hero.grounded = hero.is_supported(grid)
        return hero

    def clone(self) -> "Hero":
        return Hero(
            self.x, self.y, self.half_width, self.height, self.speed_x, self.speed_y,
            self.facing, self.grounded, self.climbing, self.jumping,
            self.coyote_ticks, self.jump_buffer_ticks, self.regrab_ticks,
        )  # fmt: skip

    @property
    def at_rest(self) -> bool:
        return (self.grounded or self.climbing) and not (self.speed_x or self.speed_y)

    def step(self, given: Input, grid: Grid, tuning: Tuning) -> int:
        """Play one tick, and return which of JUMPED, LANDED, BUMPED and GRABBED happened."""
        movements = 0
        keys = given.held | given.pressed
        if self.regrab_ticks:
            self.regrab_ticks -= 1
        elif keys & (UP | DOWN) and not self.climbing and self._can_grab(keys, grid):
            self.climbing, self.grounded, self.jumping = True, False, False
            self.jump_buffer_ticks = 0
            movements = GRABBED
        if self.climbing:
            if not given.pressed & JUMP:
                self._climb(given, grid, tuning)
                return movements
            self._let_go(tuning)
            self.regrab_ticks = tuning.regrab_ticks
        self._run(given.steer_x, grid, tuning)
        if given.pressed & _JUMP_KEYS:
            self.jump_buffer_ticks = tuning.jump_buffer_ticks + 1
        if self.jump_buffer_ticks:
            self.jump_buffer_ticks -= 1
            if self.grounded or self.coyote_ticks:
                self.launch(tuning.jump_speed)
                self.jumping = True
                return JUMPED | self._fly(grid, tuning)
        return self._fall(given.held, grid, tuning)

    def launch(self, speed: int) -> None:
        """Throw the hero upward, to a height that no key changes."""
        self.speed_y = -speed
        self.grounded = self.climbing = self.jumping = False
        self.coyote_ticks = self.jump_buffer_ticks = 0

    def has_ladder(self, grid: Grid) -> bool:
        """Whether there is a rung to hold or to stand on."""
        return self._reaches_ladder(grid) or bool(grid.at(self.x // TILE, self.y // TILE) & LADDER)

    def _run(self, steer: int, grid: Grid, tuning: Tuning) -> None:
        if steer:
            self.facing = 1 if steer > 0 else -1
        elif not self.speed_x:
            return
        wanted = divide(tuning.run_speed * steer, AXIS_FULL)
        if self.speed_x != wanted:
            gain = tuning.run_speed // tuning.run_up_ticks + 1
            self.speed_x = approach(self.speed_x, wanted, gain)
        if self.slide(grid, self.speed_x):
            self.speed_x = 0

    def _fall(self, held: int, grid: Grid, tuning: Tuning) -> int:
        if self.grounded:
            if self.is_supported(grid):
                return 0
            self.grounded = False
            self.coyote_ticks = tuning.coyote_ticks
        elif self.coyote_ticks:
            self.coyote_ticks -= 1
        gravity = tuning.gravity
        if self.jumping:
            if not held & _JUMP_KEYS:
                if self.speed_y < 0:
                    gravity = min(tuning.released_gravity, gravity - self.speed_y)
            elif abs(self.speed_y) < tuning.float_speed:
                gravity //= 2
        self.speed_y = min(self.speed_y + gravity, tuning.fall_speed)
        return self._fly(grid, tuning)

    def _fly(self, grid: Grid, tuning: Tuning) -> int:
        if self.speed_y < 0:
            if self.rise(grid, -self.speed_y) and not self._slip_past_corner(grid, tuning):
                self.speed_y = 0
                return BUMPED
        elif self.drop(grid, self.speed_y):
            self.speed_y = self.coyote_ticks = 0
            self.grounded, self.jumping = True, False
            return LANDED
        return 0

    def _slip_past_corner(self, grid: Grid, tuning: Tuning) -> bool:
        """Nudge a head that clipped a ceiling's corner aside, and return whether it did."""
        column, ceiling = self.x // TILE, (self.y - self.height) // TILE - 1
        if grid.at(column, ceiling) & SOLID:
            return False
        left, right = column * TILE + self.half_width, (column + 1) * TILE - self.half_width
        nudge = left - self.x if self.x < left else right - self.x
        if abs(nudge) > tuning.corner_nudge:
            return False
        self.x += nudge
        return True

    def _reaches_ladder(self, grid: Grid) -> bool:
        column, hands_y = self.x // TILE, self.y - self.height * 3 // 4
        feet, hands = grid.at(column, (self.y - 1) // TILE), grid.at(column, hands_y // TILE)
        return bool((feet | hands) & LADDER)

    def _can_grab(self, keys: int, grid: Grid) -> bool:
        if keys & UP or not self.grounded:
            return self._reaches_ladder(grid)
        return grid.at(self.x // TILE, self.y // TILE) & (LADDER | SOLID) == LADDER

    def _climb(self, given: Input, grid: Grid, tuning: Tuning) -> None:
        keys = given.held | given.pressed
        way = bool(keys & DOWN) - bool(keys & UP)
        self.speed_y = way * tuning.climb_speed
        if not way:
            self._run(given.steer_x, grid, tuning)
            if not self.has_ladder(grid) or (self.speed_x and self.is_supported(grid)):
                self._let_go(tuning)
            return
        self.speed_x = 0
        off_centre = TILE // 2 - self.x % TILE
        self.x += sign(off_centre) * min(abs(off_centre), tuning.ladder_snap_speed)
        if way < 0:
            self._climb_up(grid, tuning)
        else:
            self._climb_down(grid, tuning)

    def _climb_up(self, grid: Grid, tuning: Tuning) -> None:
        if self.rise(grid, tuning.climb_speed):
            self.speed_y = 0
        if not self._reaches_ladder(grid):
            # Past the last rung: stand on it if it is a top, else hold on there.
            self.drop(grid, tuning.climb_speed, LADDER)
            self.speed_y = 0
            if self.is_supported(grid) or not self.has_ladder(grid):
                self._let_go(tuning)
                self.grounded = self.is_supported(grid)

    def _climb_down(self, grid: Grid, tuning: Tuning) -> None:
        next_cell = grid.at(self.x // TILE, (self.y + tuning.climb_speed) // TILE)
        stopped = self.drop(grid, tuning.climb_speed, SOLID if next_cell & LADDER else FOOTING)
        if stopped and self.x % TILE == TILE // 2:
            self._let_go(tuning)
            self.grounded = True
        elif not self.has_ladder(grid):
            self._let_go(tuning)

    def _let_go(self, tuning: Tuning) -> None:
        self.climbing = False
        self.speed_y = 0
        self.coyote_ticks = tuning.coyote_ticks
