"""A climb on screen, layer by layer."""

import math
from collections.abc import Iterator
from typing import Any

from pentacade.games.monkey.missions import Missions
from pentacade.games.monkey.rules.events import EventKind
from pentacade.games.monkey.rules.field import HEIGHT_PX, PIXEL, WIDTH, WIDTH_PX
from pentacade.games.monkey.rules.things import RADII, Thing
from pentacade.games.monkey.rules.world import MonkeyWorld
from pentacade.games.monkey.view import missions, scenery
from pentacade.games.monkey.view.branches import Branches
from pentacade.games.monkey.view.bursts import CONFETTI
from pentacade.games.monkey.view.feedback import ClimbFeedback
from pentacade.games.monkey.view.hero import MonkeyFigure, draw_ghost
from pentacade.games.monkey.view.hud import Hud
from pentacade.games.monkey.view.look import (
    CREAM,
    MIDDLE_X,
    RED,
    RIPE,
    clear_of_notches,
    column_of,
    field_stage,
    metres,
    on_canvas,
    outlined,
)
from pentacade.games.monkey.view.steering_hint import draw_steering_hint, draw_upright_hint
from pentacade.games.monkey.view.things import Things
from pentacade.games.monkey.view.zones import ZONES, zone_at
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Point, Rect, clamp, lerp, wave
from pentacade.shell.draw.interpolation import Interpolator
from pentacade.shell.draw.stage import Stage
from pentacade.shell.game.context import GameContext
from pentacade.shell.host.frame import FLIP_Y
from pentacade.shell.play.ghost import Ghost
from pentacade.shell.play.view import View
from pentacade.shell.texts import _
from pentacade.sim.run import Run
from pentacade.sim.world import Event

HORSE_WARNING_PX = 680
"""A horse is heard and flagged when it is this far above the top of the display."""
_HORSE_SHOWS_PX = 30
_OVERHANG_PX = 130
_MIN_BEST_PX = 400
_SIDES_LESSON_PX = 1_200
_HINTS_S = 4.5
_HINT_GONE_PX = -140
"""The controls lie on the soil, which from this height of the view is under the bytes' sign."""
_MISSIONS_WIDTH = 470


class ClimbView(View[MonkeyWorld]):
    """The view of one run of Coding Monkey."""

    def __init__(self, context: GameContext, run: Run[Any], best_height_px: int) -> None:
        super().__init__(context, run)
        self._best_px = best_height_px if best_height_px >= _MIN_BEST_PX else 0
        self._passed_best = not self._best_px
        self.pacer: Ghost | None = None
        """The best run, if it was on another tree. Only its height means anything here."""
        self.missions: Missions | None = None
        """They are shown for the first moments, if this climb counts for them."""
        self._paced_px = 0.0
        self._heard_horse_y = 0
        self._scenery = scenery.JungleBackdrop()
        self._branches = Branches()
        self._things = Things()
        self._hero = MonkeyFigure(self.world, context.cabinet.worn)
        self._hud = Hud(self.world)
        self._feedback = ClimbFeedback(self)
        self._interpolator = Interpolator(teleport_distance=100)
        self._record_places()
        self._told_of_sides = self._best_px >= ZONES[1].from_px

    @property
    def stage(self) -> Stage:
        return field_stage(self.context.display)

    def on_tick(self, events: list[Event]) -> None:
        self._record_places()
        for event in events:
            self._feedback.answer(event)
            self._animate(event)
        self._feedback.leave_trails()
        self._notice_milestones()

    def update(self, elapsed_s: float) -> None:
        super().update(elapsed_s)
        for part in self._scenery, self._branches, self._hero, self._hud:
            part.update(elapsed_s)

    def draw(self, canvas: Canvas) -> None:
        view_px = -self._interpolator.at("view", self.clock.blend)[1]
        shake_x, shake_y = self.screen_effects.offset
        self._scenery.draw_distance(canvas, view_px)
        scenery.draw_haze(canvas)
        ground = shake_x, HEIGHT_PX + view_px + shake_y
        top_px = view_px + canvas.stage.window.height + _OVERHANG_PX
        top = top_px * PIXEL
        self._branches.show([branch for branch in self.world.tree.branches if branch.y < top])
        with canvas.moved(*ground):
            self._branches.draw_boughs(canvas)
            scenery.draw_trunk(canvas, view_px)
            scenery.draw_ground(canvas, view_px)
            if view_px < _HINT_GONE_PX and not self.world.cause:
                with canvas.faded(clamp((_HINT_GONE_PX - view_px) / 20)):
                    self._draw_controls(canvas)
        with canvas.clipped(column_of(canvas.stage)):
            with canvas.moved(*ground):
                self._draw_marks(canvas, view_px, top_px)
                self._branches.draw(canvas, self.world.ticks, self.clock.blend)
                self._draw_actors(canvas, top_px)
            self._draw_horse_flags(canvas)
            self._hud.draw(canvas, self.screen_effects.blink)
        scenery.draw_frame(canvas, view_px)
        self._draw_pacer(canvas, view_px)
        if self.time_s < _HINTS_S and not self.world.cause:
            with canvas.faded(clamp(_HINTS_S - self.time_s)):
                draw_upright_hint(canvas, self.context)
                self._draw_missions(canvas)

    def _draw_missions(self, canvas: Canvas) -> None:
        """Beside the field if there is room, and else at its top, which takes a while to reach."""
        if not self.missions:
            return
        window, top = canvas.stage.window, clear_of_notches(canvas.stage).top + 84
        is_beside = window.right - WIDTH_PX > _MISSIONS_WIDTH + 40
        left = WIDTH_PX + 32 if is_beside else MIDDLE_X - _MISSIONS_WIDTH / 2
        sign = Rect(left, top + 110 * is_beside, _MISSIONS_WIDTH, missions.HEIGHT + 32)
        canvas.panel("hud/sign", sign, alpha=0.9)
        missions.draw_missions(canvas, self.missions, sign.grown(-22, -16), shows_progress=False)

    def _draw_controls(self, canvas: Canvas) -> None:
        draw_steering_hint(canvas, self.context, MIDDLE_X, 52)

    def _record_places(self) -> None:
        world = self.world
        places: dict[object, Point] = {
            "view": on_canvas(0, world.view_y),
            "monkey": on_canvas(world.monkey.x, world.monkey.y),
        }
        if world.dart:
            places["dart"] = on_canvas(world.dart.x, world.dart.y)
        self._interpolator.record(places)
        self._things.show(world.tree.things)

    def _animate(self, event: Event) -> None:
        match event.kind:
            case EventKind.BOUNCED:
                self._hero.bounce(-event.y / PIXEL)
                self._branches.bounce(event.amount)
            case EventKind.BRANCH_SNAPPED:
                self._branches.snap(*on_canvas(event.x, event.y), 2 * event.amount // PIXEL)
            case EventKind.DART_THROWN:
                self._hero.throw()
            case EventKind.INFECTED:
                self._hero.hurt()
            case EventKind.VIEW_BEGAN_RISING:
                self._hud.announce(_("Keep climbing!"), RED)

    def _notice_milestones(self) -> None:
        if self.world.cause:
            return
        height_px, audio = self.world.height_px, self.context.audio
        if (zone := zone_at(height_px)) is not self._scenery.zone:
            self._scenery.enter(zone)
            self._hud.announce(_(zone.title))
            audio.play("zone")
            audio.music(zone.music)
        if not self._told_of_sides and height_px > _SIDES_LESSON_PX:
            self._told_of_sides = True
            self._hud.announce(_("Leave by one side, come in by the other"))
        if not self._passed_best and height_px > self._best_px:
            self._passed_best = True
            self._hud.announce(_("Higher than ever!"), RIPE)
            self.particles.burst(CONFETTI, MIDDLE_X, -self._best_px)
            audio.play("ui/record")
        for horse, _away_px in self._horses_ahead():
            if horse.y > self._heard_horse_y:
                self._heard_horse_y = horse.y
                self._feedback.play("neigh", horse.x / PIXEL)

    def _horses_ahead(self) -> list[tuple[Thing, float]]:
        """Those that are nearly in sight, each with how far above the display it is."""
        if not self._things.horses:
            return []
        top_px = self.world.view_y / PIXEL + self.stage.window.height
        away = [(horse, horse.y / PIXEL - top_px) for horse in self._things.horses]
        return [(horse, px) for horse, px in away if -_HORSE_SHOWS_PX < px < HORSE_WARNING_PX]

    def _draw_horse_flags(self, canvas: Canvas) -> None:
        for horse, away_px in self._horses_ahead():
            top, y = canvas.stage.window.top, clear_of_notches(canvas.stage).top + 196
            scale = lerp(1.45, 1.1, away_px / HORSE_WARNING_PX) + 0.05 * wave(self.time_s, 0.4)
            alpha = clamp((away_px + _HORSE_SHOWS_PX) / 70)
            x = clamp(horse.x / PIXEL, 60, WIDTH_PX - 60)
            beam = Rect(x - 56, top, 112, y - top + 120)
            canvas.box("fx/fade", beam, flips=FLIP_Y, alpha=0.55 * alpha, tint=RED)
            canvas.sprite("hud/warning", x, y, scale, alpha=alpha)

    def _draw_pacer(self, canvas: Canvas, view_px: float) -> None:
        """It climbs the field's edge, level with the highest that the best run had come."""
        pacer = self.pacer and self.pacer.at(
            self.run.ticks - 1 + self.clock.blend, teleport_distance=math.inf
        )
        if not pacer or self.ghost or self.world.cause:
            return
        self._paced_px = max(self._paced_px, pacer.y / PIXEL)
        room = clear_of_notches(canvas.stage).grown(0, -130)
        y = clamp(HEIGHT_PX + view_px - self._paced_px, room.top, room.bottom)
        x = max(canvas.stage.window.left + 34, -8)
        with canvas.faded(min(2 * pacer.alpha, 0.8) * clamp(self._paced_px / _MIN_BEST_PX - 1)):
            canvas.sprite("head/watchful", x, y + 14, 0.62)
            canvas.text(_("Best"), x, y + 34, outlined(25), width=66)

    def _draw_marks(self, canvas: Canvas, view_px: float, top_px: float) -> None:
        if self._best_px and view_px - _OVERHANG_PX < self._best_px < top_px:
            canvas.sprite("hud/dashes", MIDDLE_X, -self._best_px, alpha=0.7)
            canvas.sprite("hud/ribbon", MIDDLE_X, -self._best_px)
            label = _("Best {height}").format(height=metres(self._best_px))
            canvas.text(label, MIDDLE_X, 1 - self._best_px, outlined(25, CREAM), width=190)

    def _draw_actors(self, canvas: Canvas, top_px: float) -> None:
        blend = self.clock.blend
        self._things.draw(canvas, top_px, self.world.ticks, blend, self.time_s)
        if self.world.dart and not self.world.cause:
            spin = 1 if self.world.ticks // 3 % 2 else -1
            canvas.sprite("dart", *self._interpolator.at("dart", blend), stretch_x=spin)
        if ghost := self.ghost_pose(teleport_distance=WIDTH // 2):
            draw_ghost(canvas, ghost)
        x, y = self._interpolator.at("monkey", blend)
        self.particles.draw(canvas)
        self._hero.draw(canvas, x, y, self.screen_effects)
        if not self.world.cause:
            self._feedback.draw_haul(canvas, x, y - 1.4 * self.world.monkey.size_percent)
        self.draw_hit_boxes(canvas, self._hit_boxes())

    def _hit_boxes(self) -> Iterator[Rect]:
        world, monkey = self.world, self.world.monkey
        side = 2 * monkey.body / PIXEL
        yield Rect.around(*on_canvas(monkey.x, monkey.middle_y), side, side)
        for thing in world.tree.things:
            side = 2 * RADII[thing.kind] / PIXEL
            yield Rect.around(*on_canvas(thing.x_at(world.ticks), thing.y), side, side)
        for branch in world.tree.branches:
            width = 2 * branch.half_width / PIXEL
            yield Rect.around(*on_canvas(branch.x_at(world.ticks), branch.y), width, 4)
