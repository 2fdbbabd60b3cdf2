"""Puts a run on screen: the camera, and the order in which everything is drawn."""

import math
from collections.abc import Hashable, Iterator
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

from pentacade.games.bread.rules.events import Happened
from pentacade.games.bread.rules.layout import Sort
from pentacade.games.bread.rules.world import BreadWorld
from pentacade.games.bread.tour import Stop
from pentacade.games.bread.view import banner, bursts, hud, things
from pentacade.games.bread.view.backdrop import OPEN_AIR, Vantage, draw_backdrop
from pentacade.games.bread.view.dressing import Shadows
from pentacade.games.bread.view.feedback import Feedback
from pentacade.games.bread.view.hero import HeroView
from pentacade.games.bread.view.lens import Lens
from pentacade.games.bread.view.look import THEME, TILE_SIZE, centre_of, foot_of, on_stage
from pentacade.games.bread.view.markers import EdgeMarkers, draw_pointer
from pentacade.games.bread.view.terrain import TerrainView
from pentacade.shell.controls.devices import Device
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect, lerp, limit, settle, wave
from pentacade.shell.draw.motion import Motion, Point
from pentacade.shell.draw.stage import Stage
from pentacade.shell.play.view import View
from pentacade.shell.texts import _
from pentacade.sim.platformer.grid import TILE
from pentacade.sim.run import Run
from pentacade.sim.world import Event

if TYPE_CHECKING:
    from pentacade.shell.app import App

_HERO = "hero"
_WISH_REACH = 5 * TILE_SIZE
_MOST_EMPHASIS = 1.6
_PAUSE_BUTTON_ROOM = 96
_COLLECTED = (Happened.INGREDIENT_TAKEN, Happened.FLAVOURING_TAKEN, Happened.KEY_TAKEN)
_PULSES: dict[str, str] = {
    Happened.COLOUR_CHANGED: "colour",
    Happened.LIFE_TAKEN: "life",
    Happened.HURT: "life",
    Happened.FELL: "life",
}


class BreadView(View[BreadWorld]):
    def __init__(self, app: "App", run: Run[BreadWorld], stop: Stop, box: Rect) -> None:
        super().__init__(app, run)
        world = self.world
        self._stop = stop
        self._motion = Motion(leap=2 * TILE_SIZE)
        self._motion.record(self._places())
        self._terrain = TerrainView(app.library, stop.level, stop.picture_folders, world.gates)
        self._shadows = Shadows(stop.level)
        self._things = things.Things(world)
        self._hero = HeroView(app.library, world, stop.picture_folders)
        self._feedback = Feedback(self, self._hero)
        self.hud = hud.Hud(world)
        self.lens = Lens(world, box)
        self.markers = EdgeMarkers(world.layout.barriers)
        self._rattled_tick = -1000
        self._wishing = 0.0
        self._checked_pictures = False

    def on_tick(self, events: list[Event]) -> None:
        self._motion.record(self._places())
        self._feedback.on_tick(events)
        changes = self._terrain.follow(self.world.gates, self.time_s)
        for cell, opened in changes:
            colour = self.world.layout.barriers.get(cell)
            if opened and colour and self.lens.view.holds(*centre_of(cell)):
                self.particles.burst(bursts.SUGAR[colour], *centre_of(cell))
        for event in events:
            if event.kind in _PULSES:
                self.hud.pulse(_PULSES[event.kind])
            if event.kind in _COLLECTED:
                x, y = on_stage(event.x, event.y)
                self.hud.collect(event.subject, *self.lens.in_box(x, y - TILE_SIZE / 2))
            elif event.kind is Happened.COLOUR_CHANGED:
                self.markers.announce(changes, self.lens.view, self.time_s)
            elif event.kind is Happened.LOCK_RATTLED:
                self._rattled_tick = self.world.ticks
            elif event.kind is Happened.RESPAWNED:
                self.lens.return_to_hero()

    def update(self, elapsed_s: float) -> None:
        super().update(elapsed_s)
        x, y = self._motion.at(_HERO, self.clock.blend)
        self.lens.follow(x, y, elapsed_s)
        self._hero.update(elapsed_s)
        self.hud.update(elapsed_s, [self.lens.in_box(*place) for place in self._sights(x, y)])
        ovens = self._things.ovens.within(Rect(x, y).grown(_WISH_REACH))
        near = any(math.dist((x, y), foot) < _WISH_REACH for _cell, *foot in ovens)
        self._wishing = settle(self._wishing, near, 0.09, elapsed_s)
        if not self._checked_pictures and not self.app.library.busy:
            self._checked_pictures = True
            self._warn_of_missing_pictures()

    def draw(self, canvas: Canvas) -> None:
        lens, box = self.lens, canvas.stage.box
        lens.resize(box)
        canvas.fill(canvas.stage.window, THEME.ground)
        if self.app.devices.last is Device.TOUCH:  # a phone has wide margins round the stage
            canvas.cover(f"backdrop/{self._stop.level.world}-0", canvas.stage.window, alpha=0.3)
        with canvas.clipped(box):
            draw_backdrop(canvas, self._stop.level.world, box, self._vantage(), self.time_s)
            if lens.overview > 0:
                self._draw_map_frame(canvas, box)
            left, top = lens.in_box(0, 0)
            shake_x, shake_y = lens.shaken(*self.jolts.offset)
            with canvas.moved(left + shake_x, top + shake_y, lens.zoom):
                self._draw_level(canvas, lens.view.grown(TILE_SIZE / 4))
            self._draw_overlay(canvas, box)

    def _draw_map_frame(self, canvas: Canvas, box: Rect) -> None:
        lens = self.lens
        canvas.fill(box, THEME.ground, 0.7 * lens.overview)
        canvas.panel("ui/panel", lens.map_in_box.grown(24), alpha=lens.overview)
        canvas.fill(lens.map_in_box, THEME.ground, 0.75 * lens.overview)

    def _draw_level(self, canvas: Canvas, view: Rect) -> None:
        world, time_s, blend = self.world, self.time_s, self.clock.blend
        # From afar, what matters is drawn larger than life.
        emphasis = lerp(1, limit(0.58 / self.lens.zoom, 1, _MOST_EMPHASIS), self.lens.overview)
        if self._stop.level.world != OPEN_AIR:
            self._shadows.draw(canvas, view, world.gates, 1 - self.lens.overview)
        self._terrain.draw_tiles(canvas, view, time_s)
        self._things.draw_fixtures(canvas, view, time_s)
        self._terrain.draw_switches(canvas, view, emphasis, time_s)
        self._things.draw_locks(canvas, view, self._rattled_tick)
        self._things.draw_items(canvas, view, emphasis, time_s)
        reach = view.grown(TILE_SIZE)
        for enemy in world.enemies:
            x, y = self._motion.at(enemy.id, blend)
            if reach.holds(x, y):
                things.draw_enemy(canvas, enemy, x, y, time_s)
        if self._wishing > 0.02:
            things.draw_wishes(canvas, world, self._wishing, time_s)
        if ghost := self.apparition(leap=3 * TILE):
            self._hero.draw_ghost(canvas, ghost)
        x, y = self._motion.at(_HERO, blend)
        if self.lens.overview > 0:
            ring = (1.6 + 0.12 * wave(time_s, 0.8)) * emphasis
            canvas.sprite("fx/ring", x, y - 60, ring, alpha=self.lens.overview)
        self._hero.draw(canvas, x, y, self.jolts.blink if world.safe_ticks else 1, time_s)
        self.particles.draw(canvas)
        self.draw_hit_boxes(canvas, self._hit_boxes())

    def _draw_overlay(self, canvas: Canvas, box: Rect) -> None:
        world, stop, view, time_s = self.world, self._stop, self.lens.view, self.time_s
        if world.oven_lit and world.layout.ovens:
            nearest = min(
                world.layout.ovens, key=lambda oven: math.dist(foot_of(oven), (view.x, view.y))
            )
            draw_pointer(canvas, "hud/oven", nearest, view, box, time_s)
        elif self._wishing > 0.5:
            for item in world.layout.items_of(Sort.INGREDIENT):
                if not world.has(item):
                    draw_pointer(canvas, things.sprite_of(item), item.cell, view, box, time_s)
        self.markers.draw(canvas, view, box, time_s)
        self.hud.draw(canvas, _clear_of_pause_button(self.app, canvas.stage))
        if self.lens.overview < 0.5:
            banner.draw_title(canvas, box, stop, time_s)
        if not (self.app.playing and self.app.playing.watching):  # the viewer's bar goes there
            banner.draw_hint(canvas, self.app, box, stop, time_s, self.lens.overview)

    def _vantage(self) -> Vantage:
        view, bounds = self.lens.camera.view, self.lens.camera.bounds
        return Vantage(view.left, max(view.top, 0), max(bounds.bottom - view.bottom, 0))

    def _sights(self, hero_x: float, hero_y: float) -> Iterator[Point]:
        """What the HUD must not hide."""
        world = self.world
        yield from ((hero_x, hero_y - tiles * TILE_SIZE) for tiles in (0.4, 1.4))
        yield from (on_stage(each.x, each.y - each.height // 2) for each in world.enemies)
        yield from self._things.prizes_within(self.lens.view.grown(TILE_SIZE))

    def _places(self) -> dict[Hashable, Point]:
        places: dict[Hashable, Point] = {e.id: on_stage(e.x, e.y) for e in self.world.enemies}
        places[_HERO] = on_stage(self.world.hero.x, self.world.hero.y)
        return places

    def _hit_boxes(self) -> Iterator[Rect]:
        for body in self.world.hero, *self.world.enemies:
            corner = on_stage(body.x - body.half_width, body.y - body.height)
            yield Rect(*corner, *on_stage(2 * body.half_width, body.height))

    def _warn_of_missing_pictures(self) -> None:
        sentence = _(
            "{picture} is missing or unreadable, so its tiles are plain shapes. Put it in sprites/."
        )
        for image in filter(None, self._terrain.missing_images[:3]):
            self.app.notices.warn(sentence.format(picture=PurePosixPath(image).name))


def _clear_of_pause_button(app: "App", stage: Stage) -> Rect:
    """The stage, less whatever a touch screen's pause button covers of its top right corner."""
    if app.devices.last is not Device.TOUCH:
        return stage.box
    fluid = Stage.fluid(stage.display)
    corner_px = fluid.to_pixels(fluid.width - _PAUSE_BUTTON_ROOM, _PAUSE_BUTTON_ROOM)
    left, bottom = stage.from_pixels(*corner_px)
    return stage.box._replace(width=min(left, stage.width)) if bottom > 0 else stage.box
