"""Puts a run on screen: the camera, and the order in which everything is drawn."""

import math
from collections.abc import Iterator
from itertools import islice
from pathlib import PurePosixPath

from pentacade.games.bread.briefing import Briefing
from pentacade.games.bread.level import VIEW_TILES
from pentacade.games.bread.rules.events import EventKind
from pentacade.games.bread.rules.layout import Sort, Species
from pentacade.games.bread.rules.world import BreadWorld
from pentacade.games.bread.view import bursts, hud, things
from pentacade.games.bread.view.backdrop import OPEN_AIR, Vantage, draw_backdrop
from pentacade.games.bread.view.banner import Banner
from pentacade.games.bread.view.cast import HERO, Cast
from pentacade.games.bread.view.clearance import Clearance
from pentacade.games.bread.view.dressing import Shadows
from pentacade.games.bread.view.feedback import BreadFeedback
from pentacade.games.bread.view.hero import HeroView
from pentacade.games.bread.view.hero_sheet import HeroSheet
from pentacade.games.bread.view.lens import Lens
from pentacade.games.bread.view.look import THEME, TILE_SIZE, centre_of, foot_of, on_stage
from pentacade.games.bread.view.machines import MachinesView, draw_dial
from pentacade.games.bread.view.magnifier import Magnifier
from pentacade.games.bread.view.markers import EdgeMarkers, EdgeSlots, draw_pointer
from pentacade.games.bread.view.own_things import OwnThings
from pentacade.games.bread.view.terrain import TerrainView
from pentacade.shell.controls.devices import Device
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Point, Rect, clamp, damp, lerp, wave
from pentacade.shell.draw.stage import Stage
from pentacade.shell.game.context import GameContext
from pentacade.shell.play.view import View
from pentacade.shell.texts import _
from pentacade.sim.platformer.body import Body
from pentacade.sim.platformer.grid import TILE
from pentacade.sim.run import Run
from pentacade.sim.world import Event

_WISH_REACH = 5 * TILE_SIZE
_MAX_EMPHASIS = 1.6
_SUNK_ALPHA = 0.4
_ADVICE_REACH = 3.5 * TILE_SIZE, 1.5 * TILE_SIZE
_CONCERN = 6 * TILE_SIZE, 4 * TILE_SIZE
"""How near, across and up or down, a thing must be for the words over it to make way."""
_COLLECTED = (EventKind.INGREDIENT_TAKEN, EventKind.FLAVOURING_TAKEN, EventKind.KEY_TAKEN)
_LATER_PESTS = Species.WEEVIL, Species.ICICLE
_PULSES: dict[str, str] = {
    EventKind.COLOUR_CHANGED: "colour",
    EventKind.LIFE_TAKEN: "life",
    EventKind.HURT: "life",
    EventKind.FELL: "life",
}


class BreadView(View[BreadWorld]):
    """The view of one run of Breadwinner."""

    def __init__(
        self, context: GameContext, run: Run[BreadWorld], briefing: Briefing, stage: Stage
    ) -> None:
        super().__init__(context, run)
        world = self.world
        self._briefing = briefing
        level, home = briefing.level, briefing.home
        self._terrain = TerrainView(context.assets, level, home, world.gates)
        self._own = OwnThings(level, world, self._terrain.painter, home.lent)
        self._shadows = Shadows(briefing.level)
        self._machines = world.works and MachinesView(world, world.works)
        _load_pictures(context, world, briefing)
        self._things = things.ThingsView(world, self._own)
        self._hero = HeroView(
            HeroSheet(context.assets, home, level.reading.ground.is_foreign), world
        )
        self._feedback = BreadFeedback(self, self._hero)
        self.hud = hud.Hud(world, briefing.book)
        self.clearance, self._cleared_for = (
            Clearance.of(context, stage),
            (stage, context.devices.last),
        )
        self.lens = Lens(world, stage.box, self.clearance.sides, level.view_tiles / VIEW_TILES)
        self.magnifier = Magnifier(self.lens)
        self.banner = Banner(context, briefing, self.hero_in_box)
        self.markers = EdgeMarkers(world.layout.barriers)
        self._rattled_tick = -1000
        self._wishing = self._advising = 0.0
        self._advised: Point = 0, 0
        self._is_sunk = False
        self._checked_pictures = False
        self.cast = Cast(world, self.lens.view)

    @property
    def hero_in_box(self) -> Rect:
        """Where the hero shows on the stage."""
        box, zoom = _box_of(self.world.hero), self.lens.zoom
        return Rect(*self.lens.in_box(box.left, box.top), box.width * zoom, box.height * zoom)

    def on_tick(self, events: list[Event]) -> None:
        self.cast.find(self.lens.view)
        if self._machines:
            self._machines.record()
        self._feedback.on_tick(events)
        self._splash()
        if not self.world.hero.at_rest:
            self.banner.make_way(self.time_s)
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
            elif event.kind is EventKind.COLOUR_CHANGED:
                self.markers.announce(changes, self.lens.view, self.time_s)
            elif event.kind is EventKind.BELL_RUNG and self._machines:
                self._machines.ring(self.time_s)
            elif event.kind is EventKind.LOCK_RATTLED:
                self._rattled_tick = self.world.ticks
            elif event.kind is EventKind.RESPAWNED:
                self._is_sunk = False
                self.lens.return_to_hero()

    def update(self, elapsed_s: float) -> None:
        super().update(elapsed_s)
        x, y = self.cast.interpolator.at(HERO, self.clock.blend)
        self.lens.follow(x, y, elapsed_s)
        self.cast.keep_up(self.lens.view)
        self._hero.update(elapsed_s)
        sights = [self.lens.in_box(*place) for place in self._sights(x, y)]
        self.hud.update(elapsed_s, sights)
        self.banner.update(elapsed_s, self.hero_in_box, sights)
        if self._briefing.teaches_buttons:
            self._advise(x, y, elapsed_s)
        ovens = self._things.ovens.within(Rect(x, y).grown(_WISH_REACH))
        near = any(math.dist((x, y), foot) < _WISH_REACH for _cell, *foot in ovens)
        self._wishing = damp(self._wishing, near, 0.09, elapsed_s)
        if not self._checked_pictures and not self.context.assets.busy:
            self._checked_pictures = True
            self._warn_of_missing_pictures()

    def draw(self, canvas: Canvas) -> None:
        lens, box = self.lens, canvas.stage.box
        if self._cleared_for != (cleared_for := (canvas.stage, self.context.devices.last)):
            self.clearance, self._cleared_for = (
                Clearance.of(self.context, canvas.stage),
                cleared_for,
            )
        lens.resize(box, self.clearance.sides)
        if lens.overview and (hint := self.banner.hint_box):
            lens.hint_height = box.bottom - hint.top
        canvas.fill(canvas.stage.window, THEME.ground)
        own_backdrop = self._terrain.own_backdrop
        # A phone has wide margins round the stage.
        if self.context.devices.last is Device.TOUCH and own_backdrop is None:
            canvas.cover(f"backdrop/{self._briefing.level.world}-0", canvas.stage.window, alpha=0.3)
        with canvas.clipped(box):
            if own_backdrop is None:
                draw_backdrop(canvas, self._briefing.level.world, box, self._vantage(), self.time_s)
            else:
                canvas.fill(box, own_backdrop)
            if lens.overview > 0:
                self._draw_map_frame(canvas, box)
            left, top = lens.in_box(0, 0)
            shake_x, shake_y = lens.shaken(*self.screen_effects.offset)
            with canvas.moved(left + shake_x, top + shake_y, lens.zoom):
                self._draw_level(canvas, lens.view.grown(TILE_SIZE / 4))
                for curtain in lens.curtains:
                    canvas.fill(curtain, THEME.ground, 0.7 * (1 - lens.overview))
        self._draw_overlay(canvas, box)

    def edges(self) -> EdgeSlots:
        """The places for bubbles that no thumb or label covers."""
        taken = filter(None, (*self.clearance.thumbs, self.banner.hint_box, self.hud.keys_box))
        return EdgeSlots(self.lens.view, self.lens.box, taken)

    def _draw_map_frame(self, canvas: Canvas, box: Rect) -> None:
        lens = self.lens
        canvas.fill(box, THEME.ground, 0.7 * lens.overview)
        canvas.panel("ui/panel", lens.map_in_box.grown(24), alpha=lens.overview)
        canvas.fill(lens.map_in_box, THEME.ground, 0.75 * lens.overview)

    def _draw_level(self, canvas: Canvas, view: Rect) -> None:
        world, time_s, blend = self.world, self.time_s, self.clock.blend
        # From afar, what matters is drawn larger than life.
        emphasis = lerp(1, clamp(0.58 / self.lens.zoom, 1, _MAX_EMPHASIS), self.lens.overview)
        if self._briefing.level.world not in OPEN_AIR and self._terrain.own_backdrop is None:
            self._shadows.draw(canvas, view, world.gates, 1 - self.lens.overview)
        self._terrain.draw_tiles(canvas, view, time_s)
        self._things.draw_fixtures(canvas, view, time_s)
        if self._machines:
            self._machines.draw_behind(canvas, view, time_s)
        self._terrain.draw_switches(canvas, view, emphasis, time_s)
        if self._machines:
            self._machines.draw_moving(canvas, view, blend, time_s)
        self._things.draw_locks(canvas, view, self._rattled_tick)
        self._things.draw_items(canvas, view, emphasis, time_s)
        self._own.draw(canvas, view, time_s)
        reach = view.grown(self._own.reach)
        for enemy in self.cast.enemies:
            x, y = self.cast.interpolator.at(enemy.id, blend)
            if reach.holds(x, y) and not self._own.draw_enemy(canvas, enemy, x, y):
                things.draw_enemy(canvas, enemy, x, y, time_s)
        if self._wishing > 0.02:
            things.draw_wishes(canvas, world, self._wishing, time_s)
        if self._advising > 0.02:
            things.draw_advice(canvas, *self._advised, self._advising, time_s)
        if ghost := self.ghost_pose(teleport_distance=3 * TILE):
            self._hero.draw_ghost(canvas, ghost)
        x, y = self.cast.interpolator.at(HERO, blend)
        if self.lens.overview > 0:
            ring = (1.6 + 0.12 * wave(time_s, 0.8)) * emphasis
            canvas.sprite("fx/ring", x, y - 60, ring, alpha=self.lens.overview)
        alpha = self.screen_effects.blink if world.safe_ticks else 1
        self._hero.draw(canvas, x, y, _SUNK_ALPHA if self._is_sunk else alpha, time_s)
        if world.works and (ticks := world.works.setting.timer_ticks) and not world.down_ticks:
            draw_dial(
                canvas, x, y - TILE_SIZE * (world.hero.height / TILE + 0.7), ticks, True, time_s
            )
        if self._machines:
            self._machines.draw_dough(canvas, view, blend, time_s)
        self.particles.draw(canvas)
        self.draw_hit_boxes(canvas, map(_box_of, (world.hero, *self.cast.enemies)))

    def _draw_overlay(self, canvas: Canvas, box: Rect) -> None:
        world, view, time_s, edges = self.world, self.lens.view, self.time_s, self.edges()
        if world.oven_lit and world.layout.ovens:
            nearest = min(
                world.layout.ovens, key=lambda oven: math.dist(foot_of(oven), (view.x, view.y))
            )
            draw_pointer(canvas, "hud/oven", nearest, edges, time_s)
        elif self._wishing > 0.5:
            missing = (
                each for each in world.layout.items_of(Sort.INGREDIENT) if not world.has(each)
            )
            for item in islice(missing, things.MAX_WISHES):
                draw_pointer(canvas, things.sprite_of(item), item.cell, edges, time_s)
        self.markers.draw(canvas, edges, time_s)
        self.hud.draw(canvas, self.clearance.hud)
        if self.lens.overview < 0.5:
            self.banner.draw_title(canvas, box, time_s)
        is_watched = self.context.playing and self.context.playing.watching
        if not (is_watched or self.lens.is_magnified):  # the viewer's bar, or the map, goes there
            self.banner.draw_hint(canvas, self.clearance.thumbs, time_s, self.lens.overview)

    def _splash(self) -> None:
        hero = self.world.hero
        if hero.grounded or hero.climbing or hero.speed_y < 0:
            self._is_sunk = False
        elif not self._is_sunk and hero.cell in self._terrain.liquid_cells:
            self._is_sunk = True
            x, y = on_stage(hero.x, hero.y)
            self.particles.burst(bursts.SPLASHES[self._briefing.level.world], x, y + TILE_SIZE / 4)
            self.context.audio.play("knead")

    def _advise(self, hero_x: float, hero_y: float, elapsed_s: float) -> None:
        reach = Rect(hero_x, hero_y).grown(*_ADVICE_REACH)
        buttons = [] if self.world.gates.pressed else self._things.buttons_within(reach)
        if buttons and self._advising < 0.1:
            self._advised = min(buttons, key=lambda button: abs(button[0] - hero_x))
        self._advising = damp(self._advising, self._advised in buttons, 0.08, elapsed_s)

    def _vantage(self) -> Vantage:
        view, bounds = self.lens.camera.view, self.lens.camera.bounds
        return Vantage(view.left, max(view.top, 0), max(bounds.bottom - view.bottom, 0))

    def _sights(self, hero_x: float, hero_y: float) -> Iterator[Point]:
        """What the HUD and the hint must not hide."""
        near = Rect(hero_x, hero_y - TILE_SIZE).grown(*_CONCERN)
        yield from ((hero_x, hero_y - tiles * TILE_SIZE) for tiles in (0.4, 1.4))
        enemies = (on_stage(each.x, each.y - each.height // 2) for each in self.cast.enemies)
        yield from (place for place in enemies if near.holds(*place))
        yield from self._things.prizes_within(near)

    def _warn_of_missing_pictures(self) -> None:
        sentence = _(
            "{picture} is missing or unreadable, so its tiles are plain shapes. Put it in sprites/."
        )
        for image in filter(None, self._terrain.missing_images[:3]):
            self.context.notices.warn(sentence.format(picture=PurePosixPath(image).name))


def _box_of(body: Body) -> Rect:
    corner = on_stage(body.x - body.half_width, body.y - body.height)
    return Rect(*corner, *on_stage(2 * body.half_width, body.height))


def _load_pictures(context: GameContext, world: BreadWorld, briefing: Briefing) -> None:
    """Ask for the level's groups of pictures now, so that none arrives after it comes into view."""
    layout = world.layout
    names = [things.sprite_of(item) for item in layout.items]
    if layout.machinery or any(lair.species in _LATER_PESTS for lair in layout.lairs):
        names.append("cog")
    if briefing.order:
        names.append(briefing.order.portrait(False))
    for name in names:
        context.assets.preload(name)
