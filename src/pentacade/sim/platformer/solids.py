"""Moving solids: boxes of one tile that stop, push and carry bodies, and never crush them."""

from collections.abc import Sequence
from dataclasses import dataclass

from pentacade.sim.input import Input
from pentacade.sim.platformer.body import Body
from pentacade.sim.platformer.grid import FOOTING, TILE, Grid
from pentacade.sim.platformer.hero import JUMPED, Hero
from pentacade.sim.platformer.tuning import Tuning
from pentacade.sim.units import sign

Solid = tuple[int, int]
"""The middle of its lower edge."""

_HALF = TILE // 2


def stands_on(body: Body, solid: Solid) -> bool:
    return body.y == solid[1] - TILE and abs(body.x - solid[0]) < body.half_width + _HALF


def slide_among(body: Body, grid: Grid, solids: Sequence[Solid], distance: int) -> bool:
    """`Body.slide`, with solids in the way too."""
    way, room = sign(distance), abs(distance)
    for x, y in solids:
        gap = (x - body.x) * way - _HALF - body.half_width
        if 0 <= gap < room and y - TILE < body.y < y + body.height:
            room = gap
    return Body.slide(body, grid, way * room) or way * room != distance


def rise_among(body: Body, grid: Grid, solids: Sequence[Solid], distance: int) -> bool:
    room = distance
    for x, y in solids:
        gap = body.y - body.height - y
        if 0 <= gap < room and abs(body.x - x) < body.half_width + _HALF:
            room = gap
    return Body.rise(body, grid, room) or room != distance


def drop_among(body: Body, grid: Grid, solids: Sequence[Solid], distance: int) -> bool:
    landed = False
    for x, y in solids:
        gap = y - TILE - body.y
        if 0 <= gap <= distance and abs(body.x - x) < body.half_width + _HALF:
            distance, landed = gap, True
    return Body.drop(body, grid, distance) or landed


def shift(
    solid: Solid, to: Solid, bodies: Sequence[Body], grid: Grid, others: Sequence[Solid]
) -> bool:
    """Make way for a solid to move along one axis: push what is in front, carry what is on top.

    False, with no body moved, if that would crush one.
    """
    across, down = to[0] - solid[0], to[1] - solid[1]
    places = [(body.x, body.y) for body in bodies]
    for body in bodies:
        if not body.touches(*to, _HALF, TILE):
            if stands_on(body, solid) and body.speed_y >= 0:
                slide_among(body, grid, others, across)
                drop_among(body, grid, others, max(down, 0))
        elif across:
            clear_x = to[0] + sign(across) * (_HALF + body.half_width)
            slide_among(body, grid, others, clear_x - body.x)
        elif down < 0:
            rise_among(body, grid, others, body.y - (to[1] - TILE))
        else:
            drop_among(body, grid, others, to[1] + body.height - body.y)
    if any(body.touches(*to, _HALF, TILE) for body in bodies):
        for body, place in zip(bodies, places, strict=True):
            body.x, body.y = place
        return False
    return True


@dataclass(slots=True)
class Rider(Hero):
    """A hero among moving solids."""

    solids: tuple[Solid, ...] = ()
    """Where they are now. The world keeps this up to date."""
    drift_x: int = 0
    """The speed of the last thing stood on, which a jump keeps."""
    drift_y: int = 0

    def clone(self) -> "Rider":
        return Rider(
            self.x, self.y, self.half_width, self.height, self.speed_x, self.speed_y,
            self.facing, self.grounded, self.climbing, self.jumping,
            self.coyote_ticks, self.jump_buffer_ticks, self.regrab_ticks,
            self.solids, self.drift_x, self.drift_y,
        )  # fmt: skip

    def step(self, given: Input, grid: Grid, tuning: Tuning) -> int:
        if self.drift_x and not self.grounded and self.slide(grid, self.drift_x):
            self.drift_x = 0
        movements = Hero.step(self, given, grid, tuning)
        if movements & JUMPED and self.speed_y < 0:
            self.speed_y += min(self.drift_y, 0)
        return movements

    def is_supported(self, grid: Grid) -> bool:
        return Body.is_supported(self, grid) or any(stands_on(self, each) for each in self.solids)

    def slide(self, grid: Grid, distance: int) -> bool:
        if self.solids:
            return slide_among(self, grid, self.solids, distance)
        return Body.slide(self, grid, distance)

    def rise(self, grid: Grid, distance: int) -> bool:
        return rise_among(self, grid, self.solids, distance)

    def drop(self, grid: Grid, distance: int, stopped_by: int = FOOTING) -> bool:
        if self.solids:
            return drop_among(self, grid, self.solids, distance)
        return Body.drop(self, grid, distance, stopped_by)

    def _slip_past_corner(self, grid: Grid, tuning: Tuning) -> bool:
        """Slip past a corner of the grid as any hero does, unless that would end inside a solid."""
        reach = _HALF + tuning.corner_nudge
        if any(self.touches(x, y + 1, reach, TILE + 1) for x, y in self.solids):
            return False
        return Hero._slip_past_corner(self, grid, tuning)
