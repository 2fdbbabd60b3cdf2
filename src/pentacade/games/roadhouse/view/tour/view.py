"""A whole tour: the view of each bar in its turn, and the road between them."""

from pentacade.games.roadhouse.rules.events import EventKind
from pentacade.games.roadhouse.rules.tour.bars import BARS
from pentacade.games.roadhouse.rules.tour.world import BOW_TICKS, TourWorld
from pentacade.games.roadhouse.view import look
from pentacade.games.roadhouse.view.floor import room_stage
from pentacade.games.roadhouse.view.tour import road, words
from pentacade.games.roadhouse.view.tour.bar import BarView
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import clamp
from pentacade.shell.game.context import GameContext
from pentacade.shell.play.clock import Clock
from pentacade.shell.play.view import View
from pentacade.shell.texts import _
from pentacade.sim.run import Run
from pentacade.sim.units import TICKS_PER_SECOND
from pentacade.sim.world import Event

_FADE_S = 0.3
_SOUNDS: dict[str, str] = {
    EventKind.OFFERED: "door",
    EventKind.BROWSED: "ui/move",
    EventKind.CHOSE: "ui/confirm",
}
_TUNES = ("boogie", "last-call")


class TourView(View[TourWorld]):
    """The view of one tour. It lends its clock and its shakes to the view of each bar."""

    def __init__(self, context: GameContext, run: Run[TourWorld]) -> None:
        super().__init__(context, run)
        self._bar = self._open_bar()

    @property
    def bar(self) -> BarView:
        if self._bar.world is not self.world.fight:
            self._bar = self._open_bar()
        return self._bar

    @property
    def tune(self) -> str:
        return "showdown" if self.world.fight.night.boss else _TUNES[self.world.stop % 2]

    def on_tick(self, events: list[Event]) -> None:
        if self.world.fight.ticks and not self.world.road_ticks:
            self.bar.on_tick(events)
        elif self.bar.clock is self.clock and self.world.road_ticks:
            self.bar.clock = Clock()  # the fight has stopped, and must not be drawn between ticks
            self.bar.clock.rest()
        for event in events:
            if event.kind in _SOUNDS:
                self.context.audio.play(_SOUNDS[event.kind])

    def update(self, elapsed_s: float) -> None:
        self.time_s += elapsed_s
        self.bar.update(elapsed_s)

    def draw(self, canvas: Canvas) -> None:
        world, bar = self.world, self.bar
        road_s = (world.road_ticks - BOW_TICKS + self.clock.blend) / TICKS_PER_SECOND
        if not world.offer:
            bar.draw(canvas)
            is_arriving = world.stop and bar.time_s < _FADE_S
            shown = bar.time_s if is_arriving else -road_s if world.road_ticks else _FADE_S
            if shown < _FADE_S:
                canvas.fill(canvas.stage.window, look.NIGHT, clamp(1 - shown / _FADE_S))
            return
        canvas.use(room_stage(self.context.display))
        # Drawing the next bar's wall here also fetches its pictures in good time.
        canvas.layer(road.draw_backdrop, BARS[world.stop + 1].id)
        road.draw_road(canvas, world, road_s)
        if road_s < _FADE_S:
            canvas.fill(canvas.stage.window, look.NIGHT, clamp(1 - road_s / _FADE_S))

    def _open_bar(self) -> BarView:
        stop = self.world.stop
        bar_id = BARS[stop].id
        day = _("Bar {number} of {bars}").format(number=stop + 1, bars=len(BARS))
        bill = look.Bill(day, words.BAR_NAMES[bar_id], words.BAR_HINTS[bar_id], f"sign/{bar_id}")
        view = BarView(self.context, Run(self.run.setup, self.world.fight), bill)
        view.clock, view.screen_effects = self.clock, self.screen_effects
        return view
