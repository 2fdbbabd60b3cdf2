"""A run as it is seen: the field through the cockpit's window."""

from collections import deque
from collections.abc import Hashable, Iterator

from pentacade.games.asteroids.rules import levels
from pentacade.games.asteroids.rules.asteroid import Pass
from pentacade.games.asteroids.rules.field import FIELD, FIELD_PX, PIXEL
from pentacade.games.asteroids.rules.rocket import RADIUS
from pentacade.games.asteroids.rules.world import AlleyWorld
from pentacade.games.asteroids.view import banner, bursts, look, things
from pentacade.games.asteroids.view.cockpit import PANE, Cockpit, pane_of
from pentacade.games.asteroids.view.feedback import AlleyFeedback
from pentacade.games.asteroids.view.rocket import SIZE, RocketFigure, behind, model_of
from pentacade.games.asteroids.view.sky import Sky
from pentacade.games.asteroids.view.tether import draw_tether
from pentacade.shell.arcade.players import draw_badge
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Point, Rect, clamp, damp, degrees_of, ease_out
from pentacade.shell.draw.interpolation import Interpolator
from pentacade.shell.game.context import GameContext
from pentacade.shell.play.view import View
from pentacade.shell.store.scores import Scores
from pentacade.sim.run import Run
from pentacade.sim.units import TICKS_PER_SECOND
from pentacade.sim.vector import Vector
from pentacade.sim.world import Event, Outcome

_ROCKETS = ("rocket", "wingman")
_RIPPLE_S, _TAIL_GROWTH_S = 0.4, 0.45
_EMBER_EVERY_TICKS, _THRUST_SOUND_EVERY_TICKS = 8, 12


class AlleyView(View[AlleyWorld]):
    """The view of one run of Asteroid Alley."""

    def __init__(self, context: GameContext, run: Run[AlleyWorld]) -> None:
        super().__init__(context, run)
        rivals = Scores(context.save, run.setup.mode).entries()
        self.cockpit = Cockpit(self.world, rivals)
        seats = range(len(self.world.rockets))
        self.figures = [RocketFigure(self.world, seat, model_of(seat, context)) for seat in seats]
        self.sky = Sky()
        self.ripples: deque[tuple[float, float, float]] = deque(maxlen=6)
        """Where and when the edge was last struck."""
        self.level_began_s = self.ended_s = 0.0
        self._feedback = AlleyFeedback(self)
        self._record = rivals[0].score if rivals else 0
        """The score to beat, until it is beaten."""
        self._goo = self._ghost_angle = 0.0
        self._tails: dict[int, tuple[int, float]] = {}
        """For each asteroid, its count of bounces and the time of the last."""
        self._interpolator = Interpolator(teleport_distance=60)
        self._record_places()

    def on_tick(self, events: list[Event]) -> None:
        self._record_places()
        for event in events:
            self._feedback.answer(event)
        if 0 < self._record < self.world.score:
            self._record = 0
            self._feedback.cheer_record()
        self._leave_trails()
        left_ticks = levels.CLASSIC_TICKS - self.world.ticks
        counting = not self.world.endless and 0 < left_ticks <= banner.COUNTDOWN_TICKS
        if counting and left_ticks % TICKS_PER_SECOND == 0:
            self.context.audio.play("countdown")

    def update(self, elapsed_s: float) -> None:
        super().update(elapsed_s)
        won = self.world.outcome is Outcome.WON
        self.sky.escape = clamp(self.time_s - self.ended_s) if won else 0
        self.sky.update(elapsed_s)
        for figure in self.figures:
            figure.update(elapsed_s, escaping=won)
        self.cockpit.update(elapsed_s)
        while self.ripples and self.time_s - self.ripples[0][2] >= _RIPPLE_S:
            self.ripples.popleft()
        self._goo = damp(self._goo, self.world.slimed, 0.06, elapsed_s)

    def draw(self, canvas: Canvas) -> None:
        pane, (shake_x, shake_y) = pane_of(canvas.stage), self.screen_effects.offset
        self.cockpit.draw_walls(canvas)
        with (
            canvas.clipped(pane),
            canvas.moved(pane.left + shake_x, pane.top + shake_y, PANE / FIELD_PX),
        ):
            self._draw_field(canvas)
        self.cockpit.draw(canvas, self.time_s, self.screen_effects.blink, self.whose)

    def figure_near(self, place: Vector) -> RocketFigure:
        return min(self.figures, key=lambda figure: figure.rocket.place.distance_to(place))

    def _record_places(self) -> None:
        asteroids = self.world.swarm.asteroids
        places: dict[Hashable, Point] = {each.id: look.in_pixels(*each.place) for each in asteroids}
        for name, place in zip(_ROCKETS, self.world.places, strict=False):
            places[name] = look.in_pixels(*place)
        self._interpolator.record(places)
        for each in asteroids:
            if each.id not in self._tails or self._tails[each.id][0] != each.bounces:
                self._tails[each.id] = each.bounces, self.time_s

    def _leave_trails(self) -> None:
        world = self.world
        for figure in self.figures:
            (x, y), heading = look.in_pixels(*figure.rocket.place), figure.heading
            if figure.burn > 0.3:
                self.particles.burst(bursts.EXHAUST, *behind(x, y, heading, 52), heading)
                if world.ticks % _THRUST_SOUND_EVERY_TICKS == 0:
                    self.context.audio.play("thrust", figure.burn)
            if world.safe_ticks and world.ticks % 4 == 0:
                self.particles.burst(bursts.SMOKE, x, y)
        for asteroid in world.swarm.flying:
            if (world.ticks + asteroid.id) % _EMBER_EVERY_TICKS == 0:
                trail = asteroid.place.minus(asteroid.velocity.resized(2 * asteroid.radius))
                self.particles.burst(bursts.EMBER, *look.in_pixels(*trail))

    def _draw_field(self, canvas: Canvas) -> None:
        world, time_s, blink = self.world, self.time_s, self.screen_effects.blink
        places = [
            self._interpolator.at(name, self.clock.blend) for name in _ROCKETS[: len(self.figures)]
        ]
        self.sky.draw(canvas, places[0])
        self._draw_ripples(canvas)
        self._draw_ghost(canvas)
        if world.outcome is Outcome.WON:
            escaped = 900 * max(time_s - self.ended_s - 0.4, 0) ** 2
            places = [(x, y - escaped) for x, y in places]
        else:
            self._draw_asteroids(canvas)
            for power_up in world.powers.waiting:
                things.draw_power_up(canvas, power_up, time_s, blink)
        self.particles.draw(canvas)  # under the rocket, which must be seen even in a fireball
        if world.outcome is not Outcome.LOST and places[0][1] > -2 * FIELD_PX:
            self._draw_rockets(canvas, places)
        self.draw_hit_boxes(canvas, self._hit_boxes())

    def _draw_rockets(self, canvas: Canvas, places: list[Point]) -> None:
        if self.world.wingman:
            draw_tether(canvas, self.world, places[0], places[1], self.time_s)
        grazing = [each.place for each in self.world.swarm.asteroids if each.passing is Pass.NEAR]
        for seat, (figure, (x, y)) in enumerate(zip(self.figures, places, strict=True)):
            for place in grazing:
                if self.figure_near(place) is figure:
                    angle = degrees_of(*place.minus(figure.rocket.place))
                    canvas.sprite("graze", x, y, 1.15, angle=angle, tint=look.GOLD)
            figure.draw(canvas, x, y, self.time_s, self.screen_effects)
            if self.world.wingman:
                draw_badge(canvas, seat, x + (46 if seat else -46), y - 40, 0.5)

    def _draw_asteroids(self, canvas: Canvas) -> None:
        world, sector = self.world, look.sector_of(self.world.level)
        blend, full_vigour = self.clock.blend, 1 - self._goo / 2
        flying = [(each, self._interpolator.at(each.id, blend)) for each in world.swarm.flying]
        for asteroid, place in flying:
            fire = "frost" if asteroid.kind is levels.Kind.COMET else sector.fire
            grown = (self.time_s - self._tails[asteroid.id][1]) / _TAIL_GROWTH_S
            vigour = full_vigour * (0.6 + 0.4 * ease_out(grown) if grown < 1 else 1)
            things.draw_tail(canvas, asteroid, place, fire, vigour, self.time_s)
        # Words go over the fire and under the rocks, where they can be read and hide no danger.
        banner.draw_banner(canvas, self.context, world, self.time_s - self.level_began_s)
        if not world.endless:
            banner.draw_countdown(canvas, world.ticks)
        for asteroid, place in flying:
            things.draw_rock(canvas, asteroid, place, sector, self._goo)
        for asteroid in world.swarm.asteroids:
            if asteroid.warning_ticks:
                things.draw_warning(canvas, asteroid, self.time_s, self.screen_effects.blink)

    def _draw_ghost(self, canvas: Canvas) -> None:
        if ghost := self.ghost_pose(teleport_distance=FIELD):
            if ghost.speed_x or ghost.speed_y:
                self._ghost_angle = degrees_of(ghost.speed_x, ghost.speed_y) + 90
            x, y, angle = ghost.x / PIXEL, ghost.y / PIXEL, self._ghost_angle
            canvas.sprite("rocket/blank", x, y, SIZE, angle=angle, alpha=ghost.alpha * 0.7)

    def _draw_ripples(self, canvas: Canvas) -> None:
        for x, y, struck_s in self.ripples:
            spent = (self.time_s - struck_s) / _RIPPLE_S
            wide, angle = 0.6 + spent, 90 if min(x, FIELD_PX - x) < min(y, FIELD_PX - y) else 0
            canvas.sprite(
                "ripple", x, y, stretch_x=wide, angle=angle, alpha=1 - spent, tint=look.CYAN
            )

    def _hit_boxes(self) -> Iterator[Rect]:
        circles = [(each.place, each.radius) for each in self.world.swarm.flying]
        for place, radius in [*circles, *((place, RADIUS) for place in self.world.places)]:
            yield Rect.around(*look.in_pixels(*place), 2 * radius / PIXEL, 2 * radius / PIXEL)
