"""The pests: mould and weevils crawl, a wasp flies its beat, toast hops and an icicle drops."""

from dataclasses import dataclass

from pentacade.games.bread.rules.events import EventKind
from pentacade.games.bread.rules.layout import Lair, Species
from pentacade.sim.platformer.body import Body
from pentacade.sim.platformer.grid import FOOTING, TILE, Grid, feet_in
from pentacade.sim.units import TICKS_PER_SECOND, sign
from pentacade.sim.world import Event

GRAVITY = 36
FALL_SPEED = TILE * 12 // TICKS_PER_SECOND

WASP_HOVER = TILE // 4
"""Lifts a wasp to the middle of its cell."""

TOAST_SIGHT = TILE * 6
TOAST_REST_TICKS = 50
TOAST_CROUCH_TICKS = 32
TOAST_HOP_SPEED = 680
TOAST_HOP_TILES = 2
_TOAST_DRIFT = TOAST_HOP_TILES * TILE * GRAVITY // (2 * TOAST_HOP_SPEED)

ICICLE_SIGHT, ICICLE_DROP = TILE * 3 // 2, TILE * 6
"""It notices a hero who is this near across, and no further than this below."""
ICICLE_SHIVER_TICKS = 30

CRAWLERS = Species.MOULD, Species.WEEVIL

_HALF_WIDTH_AND_HEIGHT = {
    Species.MOULD: (TILE * 4 // 10, TILE * 6 // 10),
    Species.WASP: (TILE * 3 // 10, TILE // 2),
    Species.TOAST: (TILE * 3 // 10, TILE * 8 // 10),
    Species.WEEVIL: (TILE * 4 // 10, TILE // 2),
    Species.ICICLE: (TILE * 2 // 10, TILE * 9 // 10),
}


@dataclass(slots=True, kw_only=True)
class Enemy(Body):
    """One pest."""

    id: int
    """Its lair's place in `Layout.lairs`."""
    lair: Lair
    facing: int
    """1 for right, -1 for left. A wasp on an upright beat flies down at 1 and up at -1."""
    grounded: bool = True
    rest_ticks: int = 0
    crouch_ticks: int = 0
    """Counts down to a toast's hop, or an icicle's drop."""

    @classmethod
    def leaving(cls, lair: Lair, enemy_id: int) -> "Enemy":
        """An enemy as it sets out from its lair."""
        x, y = feet_in(lair.cell)
        if lair.species is Species.WASP:
            y -= WASP_HOVER
        size = _HALF_WIDTH_AND_HEIGHT[lair.species]
        return cls(x, y, *size, id=enemy_id, lair=lair, facing=sum(lair.heading))

    def clone(self) -> "Enemy":
        return Enemy(
            self.x, self.y, self.half_width, self.height, self.speed_x, self.speed_y,
            id=self.id, lair=self.lair, facing=self.facing, grounded=self.grounded,
            rest_ticks=self.rest_ticks, crouch_ticks=self.crouch_ticks,
        )  # fmt: skip

    @property
    def species(self) -> Species:
        return self.lair.species

    @property
    def can_be_stomped(self) -> bool:
        return self.species in (Species.MOULD, Species.TOAST)

    @property
    def flies_upright(self) -> bool:
        return self.lair.species is Species.WASP and not self.lair.heading[0]

    def sees(self, hero: Body) -> bool:
        """Whether it has the hero in sight. Only toast and icicles look out for him."""
        if self.lair.species is Species.ICICLE:
            return abs(hero.x - self.x) < ICICLE_SIGHT and 0 < hero.y - self.y < ICICLE_DROP
        return (
            self.lair.species is Species.TOAST
            and abs(hero.x - self.x) < TOAST_SIGHT
            and abs(hero.y - self.y) < TOAST_SIGHT // 2
        )

    def is_calm(self, grid: Grid, hero: Body) -> bool:
        """Whether it can be left to a `Patrol`."""
        if self.species is Species.WASP:
            return True
        if self.species is Species.ICICLE:
            return self.grounded and not self.crouch_ticks and not self.sees(hero)
        is_busy = not self.grounded or self.speed_y or self.rest_ticks or self.crouch_ticks
        return not is_busy and not self.sees(hero) and self.is_supported(grid)

    def step(self, grid: Grid, hero: Body, events: list[Event]) -> None:
        """One tick of an enemy that is not calm."""
        if self.species in CRAWLERS:
            self._fall(grid)
        elif self.species is Species.ICICLE:
            self._drop_from_ceiling(grid, events)
        elif event_kind := self._hop(grid, hero):
            events.append(Event(event_kind, self.x, self.y))

    def _drop_from_ceiling(self, grid: Grid, events: list[Event]) -> None:
        """An icicle counts as grounded while it hangs. Once it has shattered it is off the map."""
        if not self.grounded:
            self._fall(grid)
            if self.grounded:
                events.append(Event(EventKind.ICICLE_SHATTERED, self.x, self.y))
                self.y = (grid.rows + 1) * TILE
        elif self.crouch_ticks:
            self.crouch_ticks -= 1
            self.grounded = bool(self.crouch_ticks)
        else:
            self.crouch_ticks = ICICLE_SHIVER_TICKS
            events.append(Event(EventKind.ICICLE_SHIVERED, self.x, self.y))

    def _hop(self, grid: Grid, hero: Body) -> EventKind | None:
        was_grounded = self.grounded
        self.slide(grid, self.speed_x)
        self._fall(grid)
        if not self.grounded:
            self.crouch_ticks = 0
        elif not was_grounded:
            self.speed_x, self.rest_ticks = 0, TOAST_REST_TICKS
            return EventKind.TOAST_LANDED
        elif self.rest_ticks:
            self.rest_ticks -= 1
        elif self.crouch_ticks:
            self.crouch_ticks -= 1
            if not self.crouch_ticks:
                self.speed_y = -TOAST_HOP_SPEED
                self.speed_x = self.facing * _TOAST_DRIFT if self._has_ground_ahead(grid) else 0
                return EventKind.TOAST_HOPPED
        elif self.sees(hero):
            self.facing = sign(hero.x - self.x) or self.facing
            self.crouch_ticks = TOAST_CROUCH_TICKS
            return EventKind.TOAST_CROUCHED
        return None

    def _has_ground_ahead(self, grid: Grid) -> bool:
        """Whether a hop would land on its platform. If not, toast hops on the spot."""
        column, row = self.x // TILE, self.y // TILE
        ahead = range(1, TOAST_HOP_TILES + 1)
        return all(grid.at(column + self.facing * tiles, row) & FOOTING for tiles in ahead)

    def _fall(self, grid: Grid) -> None:
        self.speed_y = min(self.speed_y + GRAVITY, FALL_SPEED)
        if self.speed_y < 0:
            self.grounded = False
            stopped = self.rise(grid, -self.speed_y)
        else:
            stopped = self.grounded = self.drop(grid, self.speed_y)
        if stopped:
            self.speed_y = 0
