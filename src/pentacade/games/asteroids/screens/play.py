"""A run in play."""

from pentacade.games.asteroids.rules.levels import CLASSIC
from pentacade.games.asteroids.rules.world import AlleyWorld
from pentacade.games.asteroids.screens.drag import Drag
from pentacade.games.asteroids.screens.result import Result
from pentacade.games.asteroids.screens.title import Title
from pentacade.games.asteroids.view.cockpit import fit_cockpit, pane_of
from pentacade.games.asteroids.view.look import WHITE, sector_of
from pentacade.games.asteroids.view.rocket import UPWARD, draw_flame, model_of
from pentacade.games.asteroids.view.view import AlleyView
from pentacade.shell.arcade.play import ArcadePlay
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import wave
from pentacade.shell.draw.stage import Stage
from pentacade.shell.game.context import GameContext
from pentacade.shell.host.environment import Display
from pentacade.shell.host.events import Pointer
from pentacade.shell.texts import N_
from pentacade.sim.input import Input
from pentacade.sim.setup import Setup
from pentacade.sim.world import Outcome

_WON_LINGER_S = 2.0
_UNLIT = 0x5860A0


class AlleyPlay(ArcadePlay[AlleyWorld]):
    """The play screen of Asteroid Alley, which adds steering by drag."""

    view: AlleyView
    linger_s = 1.0
    lesson_for_two = N_(
        "Fly close, and your tether cuts what passes between. Every fourth cut wins back a life."
    )

    def __init__(self, context: GameContext, setup: Setup) -> None:
        super().__init__(context, setup)
        self._drag = Drag(self.run.world.rocket)

    def make_view(self) -> AlleyView:
        return AlleyView(self.context, self.run)

    def fit(self, display: Display) -> Stage:
        return fit_cockpit(display)

    def rival_spot(self) -> tuple[float, float, float]:
        pane = pane_of(self.stage)
        return pane.left + 28, pane.top + 28, 1.2

    def draw_player(self, canvas: Canvas, seat: int, has_joined: bool, time_s: float) -> None:
        y = -116 + 5 * wave(time_s + seat, 2.1) * has_joined
        if has_joined:
            draw_flame(canvas, 0, y, 1.4, UPWARD, 0.3, time_s)
        canvas.sprite(
            f"{model_of(seat, self.context)}/plain", 0, y, 1.4, tint=WHITE if has_joined else _UNLIT
        )

    def on_top(self) -> None:
        super().on_top()
        self.context.audio.music(sector_of(self.run.world.level).music)

    def on_covered(self) -> None:
        super().on_covered()
        self._drag.let_go()

    def on_pointer(self, pointer: Pointer) -> None:
        if not self.is_for_two:
            self._drag.handle(pointer)

    def next_input(self) -> Input:
        given, axes = super().next_input(), self._drag.axes()
        return given if axes is None else given._replace(axis_x=axes[0], axis_y=axes[1])

    def leave(self) -> None:
        self.context.screens.go(lambda: Title(self.context, self.setup.mode))

    def record_result(self) -> None:
        world = self.run.world
        if self.earnings.sets_records and self.setup.mode == CLASSIC:
            self.context.save.keep_best("classic_ticks", world.ticks)
        if world.outcome is Outcome.WON:
            self.linger_s = _WON_LINGER_S

    def show_result(self) -> None:
        self.context.screens.push(Result(self))
