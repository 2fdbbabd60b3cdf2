"""A run in play."""

from typing import TYPE_CHECKING

from pentacade.games.asteroids.rules.world import AlleyWorld
from pentacade.games.asteroids.screens.drag import Drag
from pentacade.games.asteroids.screens.result import Result
from pentacade.games.asteroids.screens.title import Title
from pentacade.games.asteroids.view.cockpit import fit_cockpit
from pentacade.games.asteroids.view.look import sector_of
from pentacade.games.asteroids.view.view import AlleyView
from pentacade.shell.draw.stage import Stage
from pentacade.shell.host.environment import Display
from pentacade.shell.host.events import Pointer
from pentacade.shell.play.arcade import ArcadePlay
from pentacade.sim.input import Input
from pentacade.sim.setup import Setup
from pentacade.sim.world import Outcome

if TYPE_CHECKING:
    from pentacade.shell.app import App

_WON_LINGER_S = 2.0


class AlleyPlay(ArcadePlay[AlleyWorld]):
    view: AlleyView
    linger_s = 1.0

    def __init__(self, app: "App", setup: Setup) -> None:
        super().__init__(app, setup)
        self._drag = Drag(self.run.world.rocket)

    def make_view(self) -> AlleyView:
        return AlleyView(self.app, self.run)

    def fit(self, display: Display) -> Stage:
        return fit_cockpit(display)

    def on_top(self) -> None:
        super().on_top()
        self.app.audio.music(sector_of(self.run.world.level).music)

    def on_covered(self) -> None:
        super().on_covered()
        self._drag.let_go()

    def on_pointer(self, pointer: Pointer) -> None:
        self._drag.handle(pointer)

    def next_input(self) -> Input:
        given, axes = super().next_input(), self._drag.axes()
        return given if axes is None else given._replace(axis_x=axes[0], axis_y=axes[1])

    def leave(self) -> None:
        self.app.screens.go(lambda: Title(self.app, self.setup.mode))

    def record_result(self) -> None:
        world = self.run.world
        if not (world.endless or self.run.assisted):
            self.app.save_of(self.setup.game).keep_best("classic_ticks", world.ticks)
        if world.outcome is Outcome.WON:
            self.linger_s = _WON_LINGER_S

    def show_result(self) -> None:
        self.app.screens.push(Result(self))
