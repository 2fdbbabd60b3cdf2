"""What the games of luck and top tens share: how a run begins and resumes."""

from typing import TypeVar

from pentacade.shell.draw.geometry import ease_in_out, lerp
from pentacade.shell.game.context import GameContext
from pentacade.shell.play.screen import PlayScreen
from pentacade.sim.replay import Replay
from pentacade.sim.world import World

W = TypeVar("W", bound=World)

_RESUMING_S, _FIRST_PACE = 1.0, 0.2


def begin_run(context: GameContext, mode: str | None = None, level: str | None = None) -> None:
    context.play(context.game.setup(level, mode, context.starting_seed()))


class ArcadePlay(PlayScreen[W]):
    """A run in a game of luck and speed."""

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
        """Show the best run only on its own seed. On another its ghost would dodge thin air."""
        if (best.setup.seed, best.setup.carried) == (self.setup.seed, self.setup.carried):
            super().set_ghost(best)
