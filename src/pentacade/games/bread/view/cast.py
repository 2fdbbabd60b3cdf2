"""The hero and the enemies in view, and where they are between ticks."""

from collections.abc import Hashable

from pentacade.games.bread.rules.pests import NEAR
from pentacade.games.bread.rules.world import BreadWorld
from pentacade.games.bread.view.look import TILE_SIZE, on_stage
from pentacade.shell.draw.geometry import Point, Rect
from pentacade.shell.draw.interpolation import Interpolator
from pentacade.sim.platformer.grid import TILE

HERO = "hero"
_SPARE = (NEAR / TILE - 2) * TILE_SIZE
"""How far the view can move before an enemy that was not found could show."""


class Cast:
    """The moving things in and near the view, with their interpolated places."""

    def __init__(self, world: BreadWorld, view: Rect) -> None:
        self._world = world
        self.interpolator = Interpolator(teleport_distance=2 * TILE_SIZE)
        self.find(view)

    def find(self, view: Rect) -> None:
        """Find the enemies near the view and record everyone's place. Call it after each tick."""
        world, self._covered = self._world, view.grown(_SPARE)
        edges = view.left, view.top, view.right, view.bottom
        left, top, right, bottom = (round(edge * TILE / TILE_SIZE) for edge in edges)
        self.enemies = world.pests.within(left, top, right, bottom, world.ticks)
        places: dict[Hashable, Point] = {e.id: on_stage(e.x, e.y) for e in self.enemies}
        places[HERO] = on_stage(world.hero.x, world.hero.y)
        self.interpolator.record(places)

    def keep_up(self, view: Rect) -> None:
        """Find the enemies again if the view has jumped or widened between ticks."""
        holds = self._covered.holds
        if not (holds(view.left, view.top) and holds(view.right, view.bottom)):
            self.find(view)
