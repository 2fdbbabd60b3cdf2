"""The hero of our own platformers, in a game's own units."""

from pentacade.maker.errors import GameError
from pentacade.maker.geometry import Rect
from pentacade.maker.run import Run
from pentacade.maker.tile_map import TileMap
from pentacade.sim.platformer.grid import TILE
from pentacade.sim.platformer.hero import BUMPED, JUMPED, LANDED, Hero
from pentacade.sim.platformer.tuning import Tuning
from pentacade.sim.units import TICKS_PER_SECOND


class PlatformerBody:
    """A box that the player runs, jumps and climbs with, and that a map's tiles stop."""

    _digested = ("centre_x", "bottom", "speed_x", "speed_y")

    def __init__(
        self,
        tile_map: TileMap,
        centre_x: float,
        bottom: float,
        *,
        width_tiles: float = 0.6,
        height_tiles: float = 0.9,
        run_tiles_per_s: float = 6,
        jump_tiles: float = 2.4,
    ) -> None:
        if not (0.1 <= width_tiles <= 1 and height_tiles >= 0.1):
            raise GameError("A body is 0.1 to 1 tile wide, and at least 0.1 high; resize it.")
        self._map = tile_map
        self._unit = tile_map.tile_size / TILE
        self._tuning = Tuning(
            half_width=round(width_tiles * TILE / 2),
            height=round(height_tiles * TILE),
            run_speed=round(run_tiles_per_s * TILE / TICKS_PER_SECOND),
            jump_height=round(jump_tiles * TILE),
        )
        self.move_to(centre_x, bottom)

    def step(self, run: Run) -> None:
        """Move by one tick, as the player's controls say."""
        self._movements = self._hero.step(run._given, self._map._grid, self._tuning)

    def move_to(self, centre_x: float, bottom: float) -> None:
        """Put its feet at a place, at rest."""
        x, y = round(centre_x / self._unit), round(bottom / self._unit)
        self._hero = Hero.standing(x, y, self._map._grid, self._tuning)
        self._movements = 0

    def bounce(self, height_tiles: float) -> None:
        """Throw it upward by about this much, as a spring does."""
        self._hero.launch(self._tuning.speed_to_rise(round(height_tiles * TILE)))

    @property
    def centre_x(self) -> float:
        return self._hero.x * self._unit

    @property
    def bottom(self) -> float:
        return self._hero.y * self._unit

    @property
    def box(self) -> Rect:
        """Where it is now. Changing this box does not move it."""
        width, height = 2 * self._hero.half_width * self._unit, self._hero.height * self._unit
        return Rect(self.centre_x - width / 2, self.bottom - height, width, height)

    @property
    def speed_x(self) -> float:
        """Units a tick."""
        return self._hero.speed_x * self._unit

    @property
    def speed_y(self) -> float:
        """Units a tick. Above 0 is downward."""
        return self._hero.speed_y * self._unit

    @property
    def facing(self) -> int:
        """-1 for left, 1 for right."""
        return self._hero.facing

    @property
    def on_ground(self) -> bool:
        return self._hero.grounded

    @property
    def climbing(self) -> bool:
        return self._hero.climbing

    @property
    def jumped(self) -> bool:
        """Whether the last step began a jump."""
        return bool(self._movements & JUMPED)

    @property
    def landed(self) -> bool:
        """Whether the last step ended a fall."""
        return bool(self._movements & LANDED)

    @property
    def bumped(self) -> bool:
        """Whether its head met a ceiling in the last step."""
        return bool(self._movements & BUMPED)
