"""What the games of luck and top tens share: how a run begins and resumes."""

from collections.abc import Callable
from typing import TypeVar

from pentacade.shell.arcade.joining import JoinDialog
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import ease_in_out, lerp
from pentacade.shell.game.context import GameContext
from pentacade.shell.play.screen import PlayScreen
from pentacade.shell.texts import _
from pentacade.shell.ui.widgets import Button, Widget
from pentacade.sim.replay import Replay
from pentacade.sim.world import World

W = TypeVar("W", bound=World)

_RESUMING_S, _FIRST_PACE = 1.0, 0.2


def begin_run(context: GameContext, mode: str | None = None, level: str | None = None) -> None:
    context.play(context.game.setup(level, mode, context.starting_seed()))


def two_players_button(context: GameContext, begin: Callable[[], object]) -> Button:
    """A title's way into a mode for two. It frees both seats, for whoever is on the sofa now."""

    def press() -> None:
        context.devices.seats.clear()
        begin()

    return Button(_("Two players"), press, "icon/two-players")


class ArcadePlay(PlayScreen[W]):
    """A run in a game of luck and speed."""

    lesson_for_two = ""
    """What two players are told while they join. Untranslated."""
    _resumed_s = -_RESUMING_S

    def draw_player(self, canvas: Canvas, seat: int, has_joined: bool, time_s: float) -> None:
        """Draw one of two players' heroes, up to 200 units tall, standing on (0, 0)."""
        raise NotImplementedError

    def helps(self) -> list[Widget]:
        players = Button(_("Players"), self._ask_who_plays, "icon/two-players")
        return [players, *super().helps()] if self.is_for_two else super().helps()

    def on_top(self) -> None:
        super().on_top()
        if self.run.ticks:
            self._resumed_s = self.age_s

    def update(self, elapsed_s: float) -> None:
        """Play on. After a pause it gathers speed, while the player finds the danger again."""
        if self._lacks_a_player and not self.context.screens.changing:
            self._ask_who_plays()
            return
        resumed = ease_in_out((self.age_s - self._resumed_s) / _RESUMING_S)
        super().update(elapsed_s if self.watching else elapsed_s * lerp(_FIRST_PACE, 1, resumed))

    def set_ghost(self, best: Replay) -> None:
        """Show the best run only on its own seed. On another its ghost would dodge thin air."""
        its, ours = best.setup, self.setup
        if (its.seed, bool(its.carried)) == (ours.seed, bool(ours.carried)):
            super().set_ghost(best)

    @property
    def _lacks_a_player(self) -> bool:
        is_live = not (self.watching or self.run.over)
        return self.is_for_two and is_live and not self.context.devices.seats.full

    def _ask_who_plays(self) -> None:
        self.context.screens.push(JoinDialog(self))
