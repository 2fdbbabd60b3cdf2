"""What part of the level is seen: the hero's surroundings, or the whole map."""

from pentacade.games.bread.rules.world import BreadWorld
from pentacade.games.bread.view.look import TILE_SIZE, on_stage
from pentacade.shell.draw.camera import Camera
from pentacade.shell.draw.geometry import Point, Rect, clamp, ease_in_out, lerp

_ZOOM_S = 0.22
_MIN_ZOOM = 0.12
"""Beyond this a tile is a speck, and there are too many to draw."""
_OVERVIEW_MARGIN, _UNDER_THE_HUD = 34, 90
_CLOSEST_ZOOM = 0.9
_EYE_LEVEL = 1.6 * TILE_SIZE
"""The camera looks this far above the feet, since the way on is more often up than down."""
_JUMP_ROOM = 2.6 * TILE_SIZE
_FALL_LEAD = 3.5 * TILE_SIZE
_PEEK, _PEEK_AFTER_S = 4.2 * TILE_SIZE, 0.25
_GLIDE_REACH = 24 * TILE_SIZE


class Lens:
    """Breadwinner's camera. It follows the hero, and zooms out to show the whole map."""

    def __init__(
        self, world: BreadWorld, box: Rect, sides: tuple[float, float], reach: float = 1
    ) -> None:
        """`sides` is how much of the box's left and right is under thumbs.

        `reach` is how many times as far as usual the view extends.
        """
        self._world, self._reach = world, reach
        self.box, self._sides = box, sides
        self._map = Rect(0, 0, world.grid.columns * TILE_SIZE, world.grid.rows * TILE_SIZE)
        size = box.width * reach, box.height * reach
        self.camera = Camera(*size, self._bounds(), dead_zone=(50, 24))
        self.wants_overview = False
        self.wants_peek = False
        self.hint_height = 0.0
        """How much of the box's foot the whole map must leave free."""
        self._zoomed = self._peeked_s = 0.0
        self._magnified = 1.0
        self._panned: Point = 0, 0
        x, self._footing_y = on_stage(world.hero.x, world.hero.y)
        self.camera.jump_to(x, self._footing_y - _EYE_LEVEL, world.hero.facing)

    @property
    def overview(self) -> float:
        """From 0 close by to 1 with the whole map in view."""
        return self._zoomed and ease_in_out(self._zoomed)

    @property
    def view(self) -> Rect:
        if not self._zoomed:
            return self.camera.view
        near, far = self.camera.view, self._whole_map()
        return Rect(*(lerp(a, b, self.overview) for a, b in zip(near, far, strict=True)))

    @property
    def zoom(self) -> float:
        return self.box.width / self.view.width

    @property
    def is_magnified(self) -> bool:
        return self._magnified > 1

    @property
    def map_in_box(self) -> Rect:
        return Rect(*self.in_box(0, 0), self._map.width * self.zoom, self._map.height * self.zoom)

    @property
    def curtains(self) -> list[Rect]:
        """What the view shows beyond the map's sides, on the stage, to keep the hero in sight."""
        if not any(self._sides):
            return []
        view, (left, right) = self.camera.view.grown(TILE_SIZE), self._sides
        ends = (
            (left, view._replace(width=-view.left)),
            (right, view._replace(left=self._map.right, width=view.right - self._map.right)),
        )
        return [curtain for side, curtain in ends if side and curtain.width > 0]

    def in_box(self, x: float, y: float) -> tuple[float, float]:
        """Where a place in the level is drawn on the stage."""
        view = self.view
        zoom = self.box.width / view.width
        return self.box.left + (x - view.left) * zoom, self.box.top + (y - view.top) * zoom

    def magnify(self, factor: float, x: float, y: float) -> None:
        """Zoom the whole-map view, as far as it goes, about a place on the stage."""
        if self.wants_overview:
            closest = max(_CLOSEST_ZOOM * self._fitted().width / self.box.width, 1)
            before, self._magnified = self._magnified, clamp(self._magnified * factor, 1, closest)
            grown = self._magnified / before - 1
            self.pan((self.box.x - x) * grown, (self.box.y - y) * grown)

    def pan(self, across: float, down: float) -> None:
        """Drag the whole-map view by a distance on the stage, never leaving the map."""
        if self.wants_overview:
            fitted, (x, y) = self._fitted(), self._panned
            units = fitted.width / self.box.width / self._magnified
            free = 1 - 1 / self._magnified
            spare_x, spare_y = fitted.width * free / 2, fitted.height * free / 2
            x = clamp(fitted.x + x - across * units, 0, self._map.width) - fitted.x
            y = clamp(fitted.y + y - down * units, 0, self._map.height) - fitted.y
            is_whole = fitted.width >= self._map.width and fitted.height >= self._map.height
            self._panned = (
                (clamp(x, -spare_x, spare_x), clamp(y, -spare_y, spare_y)) if is_whole else (x, y)
            )

    def shaken(self, x: float, y: float) -> tuple[float, float]:
        """As much of a shake as shows nothing beyond the map."""
        if not (x or y):
            return 0, 0
        view, bounds = self.camera.view, self.camera.bounds
        return (
            clamp(x, min(view.right - bounds.right, 0), max(view.left - bounds.left, 0)),
            clamp(y, min(view.bottom - bounds.bottom, 0), max(view.top - bounds.top, 0)),
        )

    def resize(self, box: Rect, sides: tuple[float, float]) -> None:
        if sides != self._sides:
            self._sides = sides
            self.camera.bounds = self._bounds()
        if box != self.box:
            self.box, camera, hero = box, self.camera, self._world.hero
            camera.width, camera.height = box.width * self._reach, box.height * self._reach
            camera.bounds = self._bounds()
            camera.jump_to(on_stage(hero.x, hero.y)[0], self._footing_y - _EYE_LEVEL, hero.facing)

    def follow(self, x: float, y: float, elapsed_s: float) -> None:
        """Follow the hero.

        A jump on the level leaves the view still. A long fall shows what is coming.
        """
        hero = self._world.hero
        if hero.grounded or hero.climbing:
            self._footing_y = y
        self._footing_y = min(self._footing_y, y + _JUMP_ROOM)
        fallen = max(y - self._footing_y, 0)
        aim_y = self._footing_y + fallen + min(fallen * 0.8, _FALL_LEAD) - _EYE_LEVEL
        self._peeked_s = self._peeked_s + elapsed_s if self.wants_peek else 0
        if self._peeked_s > _PEEK_AFTER_S:
            aim_y += _PEEK
        self.camera.follow(x, aim_y, 0 if hero.climbing else hero.facing, elapsed_s)
        step = elapsed_s / _ZOOM_S
        self._zoomed = clamp(self._zoomed + (step if self.wants_overview else -step))
        if not self._zoomed:
            self._magnified, self._panned = 1, (0, 0)

    def return_to_hero(self) -> None:
        """After a lost life the view glides back, unless the way is too long for that."""
        x, self._footing_y = on_stage(self._world.hero.x, self._world.hero.y)
        if abs(x - self.camera.x) + abs(self._footing_y - self.camera.y) > _GLIDE_REACH:
            self.camera.jump_to(x, self._footing_y - _EYE_LEVEL, self._world.hero.facing)

    def _bounds(self) -> Rect:
        """A map lower than the view stands on the bottom of it, and its ends clear the thumbs."""
        height = max(self._map.height, self.box.height * self._reach)
        left, right = (side * self._reach for side in self._sides)
        return Rect(-left, self._map.bottom - height, left + self._map.width + right, height)

    def _whole_map(self) -> Rect:
        fitted, size = self._fitted().moved(*self._panned), 1 / self._magnified
        return Rect.around(fitted.x, fitted.y, fitted.width * size, fitted.height * size)

    def _fitted(self) -> Rect:
        box, camera, bounds = self.box, self.camera, self._map
        foot = max(self.hint_height - _OVERVIEW_MARGIN / 2, 0)
        room = box.grown(-_OVERVIEW_MARGIN).grown(-max(self._sides), -(_UNDER_THE_HUD + foot) / 2)
        fitting = min(room.width / bounds.width, room.height / bounds.height)
        zoom = clamp(fitting, _MIN_ZOOM, 1)
        centre = bounds if fitting >= _MIN_ZOOM else camera.view
        y = centre.y - (_UNDER_THE_HUD - foot) / 2 / zoom
        return Rect.around(centre.x, y, box.width / zoom, box.height / zoom)
