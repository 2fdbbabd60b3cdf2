"""What the games of luck and top tens share: how a run begins, resumes and is summed up."""

from typing import TYPE_CHECKING, TypeVar

from pentacade.shell.draw.geometry import Rect, ease_in_out, lerp
from pentacade.shell.play.results import Results
from pentacade.shell.play.screen import PlayScreen
from pentacade.sim.replay import Replay
from pentacade.sim.world import World

if TYPE_CHECKING:
    from pentacade.shell.app import App

W = TypeVar("W", bound=World)

_RESUMING_S, _FIRST_PACE = 1.0, 0.2


def begin_run(app: "App", mode: str | None = None, level: str | None = None) -> None:
    assert app.game
    app.play(app.game.setup(level, mode, app.starting_seed()))


class ArcadePlay(PlayScreen[W]):
    _resumed_s = -_RESUMING_S

    def on_top(self) -> None:
        super().on_top()
        if self.run.ticks:
            self._resumed_s = self.age_s

    def update(self, elapsed_s: float) -> None:
        """After a pause it gathers speed, while the player finds the danger and the controls."""
        resumed = ease_in_out((self.age_s - self._resumed_s) / _RESUMING_S)
        super().update(elapsed_s if self.watching else elapsed_s * lerp(_FIRST_PACE, 1, resumed))

    def set_ghost(self, best: Replay) -> None:
        """From another seed its ghost would dodge, climb and kick what is not there."""
        if (best.setup.seed, best.setup.carried) == (self.setup.seed, self.setup.carried):
            super().set_ghost(best)


class ArcadeResults(Results[W]):
    width, columns = 800, 2
    low_shape = 1080, 3
    figures_width = 644

    @property
    def figures(self) -> Rect:
        """The middle of the body."""
        return self.body.grown(min(self.figures_width - self.body.width, 0) / 2, 0)
