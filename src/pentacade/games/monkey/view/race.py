"""A race on screen: a climb in each half of the display, and the way to the finish between them."""

from dataclasses import replace
from functools import lru_cache

from pentacade.games.monkey.rules import race
from pentacade.games.monkey.rules.events import EventKind
from pentacade.games.monkey.rules.field import HEIGHT_PX, PIXEL, WIDTH_PX
from pentacade.games.monkey.rules.race import Racer, RaceWorld
from pentacade.games.monkey.rules.things import Kind
from pentacade.games.monkey.view import bursts
from pentacade.games.monkey.view.climb import ClimbView
from pentacade.games.monkey.view.hero import MonkeyFigure
from pentacade.games.monkey.view.look import (
    AMBER,
    LIME,
    MIDDLE_X,
    NIGHT,
    RED,
    RIPE,
    clear_of_notches,
    field_stage,
    on_canvas,
    outlined,
)
from pentacade.games.monkey.view.things import draw_thing
from pentacade.games.monkey.view.zones import zone_at
from pentacade.shell.arcade.players import PLAYER_COLOURS, codes_of, draw_badge
from pentacade.shell.draw.canvas import CENTRE, Canvas
from pentacade.shell.draw.geometry import Rect, clamp, lerp, wave
from pentacade.shell.draw.stage import Stage
from pentacade.shell.effects.feedback import draw_seeing_stars
from pentacade.shell.game.context import GameContext
from pentacade.shell.host.environment import Display
from pentacade.shell.host.frame import FLIP_Y
from pentacade.shell.play.view import View
from pentacade.shell.texts import _
from pentacade.shell.ui.prompts import Hint, draw_hints
from pentacade.shell.ui.widgets import draw_bar
from pentacade.sim.run import Run
from pentacade.sim.world import Event

SECOND_PLAYERS_HAT = "cap"


@lru_cache(maxsize=1)
def lane_stage(display: Display) -> Stage:
    """The stage of the left half. The right half is the same, moved across."""
    _left, top, _right, bottom = display.insets_px
    half = replace(display, width_px=display.width_px // 2, insets_px=(0, top, 0, bottom))
    return field_stage(half)


class RaceView(View[RaceWorld]):
    """The view of one race."""

    def __init__(self, context: GameContext, run: Run[RaceWorld]) -> None:
        super().__init__(context, run)
        self.lanes = [
            Lane(context, Run(run.setup, racer), seat)
            for seat, racer in enumerate(self.world.racers)
        ]
        for lane in self.lanes:
            lane.clock = self.clock

    def on_tick(self, events: list[Event]) -> None:
        own: list[list[Event]] = []
        for event in events:
            if event.kind is EventKind.TURN:
                own.append([])
            else:
                own[-1].append(event)
        for lane, its_events in zip(self.lanes, own, strict=False):
            lane.on_tick(its_events)
        for seat in self.world.winners:
            self.lanes[seat].celebrate()
        self.context.audio.music(None if self.run.over else zone_at(self.world.height_px).music)

    def update(self, elapsed_s: float) -> None:
        super().update(elapsed_s)
        for lane in self.lanes:
            lane.update(elapsed_s)

    def draw(self, canvas: Canvas) -> None:
        stage = lane_stage(self.context.display)
        canvas.use(stage)
        for seat, lane in enumerate(self.lanes):
            with canvas.moved(seat * stage.window.width, 0), canvas.clipped(stage.window):
                lane.draw(canvas)
        self._draw_progress(canvas, stage.window)

    def _draw_progress(self, canvas: Canvas, window: Rect) -> None:
        track = Rect.around(window.right, window.y + 20, 22, window.height - 300)
        canvas.layer(_draw_track, window, track)
        for seat, racer in enumerate(self.world.racers):
            y = lerp(track.bottom - 14, track.top + 14, clamp(racer.height_px / race.FINISH_PX))
            draw_badge(canvas, seat, track.x + (20 if seat else -20), y, 0.8)


def _draw_track(canvas: Canvas, window: Rect, track: Rect) -> None:
    canvas.fill(Rect(window.right - 5, window.top, 10, window.height), NIGHT)
    canvas.panel("ui/fill", track, tint=NIGHT)
    canvas.panel("ui/fill", track.grown(-6), tint=LIME)
    canvas.sprite("race/flag", track.x - 2, track.top + 4)


class Lane(ClimbView):
    """One player's climb, with the finish line, what is falling on them and what they can send."""

    world: Racer

    def __init__(self, context: GameContext, run: Run[Racer], seat: int) -> None:
        super().__init__(context, run, best_height_px=0)
        self._seat = seat
        self._told_of_sides = True
        self._has_been_told = False
        if seat:
            self._hero.hat = SECOND_PLAYERS_HAT
        self._hud.announce(_("First to the flag!"), PLAYER_COLOURS[seat])

    @property
    def stage(self) -> Stage:
        return lane_stage(self.context.display)

    def celebrate(self) -> None:
        self._hud.announce(_("Winner!"), RIPE)
        self.particles.burst(bursts.CONFETTI, MIDDLE_X, -self.world.monkey.y / PIXEL - 200)
        self.context.audio.play("ui/record")

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._draw_parcels(canvas)
        self._draw_kit(canvas)

    def _animate(self, event: Event) -> None:
        super()._animate(event)
        x, y = on_canvas(event.x, event.y)
        feedback = self._feedback
        match event.kind:
            case EventKind.SHOT_EARNED:
                feedback.play("large-bit", x)
                if not self._has_been_told:
                    self._has_been_told = True
                    self._hud.announce(_("Throw at the sky to send it across"))
            case EventKind.SENT:
                feedback.play("zone", x)
                what = "beer-0" if event.amount else "dart"
                y = max(y, -self.world.view_y / PIXEL - HEIGHT_PX + 200)
                feedback.burst(replace(bursts.SENT, sprite=what), x, y, 180 if self._seat else 0)
                feedback.write(_("Sent!"), x, y + 60, outlined(36, PLAYER_COLOURS[self._seat]))
            case EventKind.PARRIED:
                feedback.play("pop", x)
                feedback.burst(bursts.STARS, x, y)
            case EventKind.STUNG:
                feedback.play("virus", x)
                feedback.burst(bursts.STARS, x, y)
                self.screen_effects.shake(9)
                self._hero.hurt()
            case EventKind.CAME_BACK:
                feedback.play("banana", x)
                self._hero = MonkeyFigure(self.world, self._hero.hat)

    def _draw_controls(self, canvas: Canvas) -> None:
        hints = [
            Hint(text, *[codes_of(self.context, self._seat, *names)] * 2)
            for text, names in ((_("Steer"), ("left", "right")), (_("Throw a dart"), ("action",)))
        ]
        draw_hints(canvas, self.context, hints, MIDDLE_X, 52, CENTRE)

    def _draw_marks(self, canvas: Canvas, view_px: float, top_px: float) -> None:
        if top_px > race.FINISH_PX:
            canvas.sprite("race/finish", MIDDLE_X, -race.FINISH_PX)

    def _draw_actors(self, canvas: Canvas, top_px: float) -> None:
        super()._draw_actors(canvas, top_px)
        if not self.world.cause:
            x, y = self._interpolator.at("monkey", self.clock.blend)
            if self.world.stunned_ticks:
                draw_seeing_stars(canvas, x, y - 110, self.time_s)
            draw_badge(canvas, self._seat, x + (58 if self._seat else -58), y - 100, 0.6)

    def _draw_parcels(self, canvas: Canvas) -> None:
        top = canvas.stage.window.top
        for parcel in self.world.parcels:
            x, y = parcel.x / PIXEL, HEIGHT_PX - parcel.above / PIXEL
            beam = Rect(x - 40, top, 80, HEIGHT_PX - top)
            colour = AMBER if parcel.is_beer else RED
            alpha = 0.5 if parcel.warning_ticks else 0.25
            canvas.box("fx/fade", beam, flips=FLIP_Y, alpha=alpha, tint=colour)
            if parcel.warning_ticks:
                y = 60 + 8 * wave(self.time_s, 0.2)
            if parcel.is_beer:
                draw_thing(canvas, Kind.BEER, x, y, self.time_s, 1.15)
            else:
                canvas.sprite("halo", x, y, 1.1, tint=RED)
                canvas.sprite("dart", x, y, 1.3, angle=180)

    def _draw_kit(self, canvas: Canvas) -> None:
        """Lives, and beside them the shots in hand and how near the next is."""
        world = self.world
        beers = tuple(map(world.shot_is_beer, range(race.MAX_SHOTS)))
        earned = (world.score - world.charged_at) / race.BYTES_PER_SHOT
        canvas.layer(_draw_kit_sign, world.lives, world.shots, beers, earned)


def _draw_kit_sign(
    canvas: Canvas, lives: int, shots: int, beers: tuple[bool, ...], earned: float
) -> None:
    sign = Rect(WIDTH_PX - 362, clear_of_notches(canvas.stage).top + 12, 340, 62)
    canvas.panel("hud/sign", sign, alpha=0.85)
    for place in range(race.LIVES):
        head, alpha = ("head/happy", 1) if place < lives else ("head/out", 0.35)
        canvas.sprite(head, sign.left + 40 + 50 * place, sign.top + 46, 0.66, alpha=alpha)
    for place, is_beer in enumerate(beers):
        x, alpha = sign.right - 130 + 46 * place, 1 if place < shots else 0.25
        canvas.sprite("beer-0" if is_beer else "dart", x, sign.top + 28, 0.62, alpha=alpha)
    draw_bar(canvas, Rect(sign.right - 148, sign.bottom - 15, 128, 9), earned, RIPE)
