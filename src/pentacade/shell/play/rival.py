"""The run that is being raced: its result on a badge during play, and who won."""

from dataclasses import dataclass
from typing import Any

from pentacade.shell.draw.canvas import LEFT, Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.game import Game
from pentacade.shell.texts import _, clock_time
from pentacade.shell.ui.theme import Theme
from pentacade.sim.replay import Replay
from pentacade.sim.run import Run
from pentacade.sim.world import Outcome

BADGE_HEIGHT, _WIDEST_NAME = 46, 190


@dataclass(frozen=True, slots=True)
class Rival:
    """A replay to beat, and whose it is. The name is empty for the player's own."""

    replay: Replay
    name: str = ""

    @property
    def label(self) -> str:
        return self.name or _("Your earlier run")

    def result_text(self, game: Game) -> str:
        result = self.replay.result
        if not game.timed:
            return game.score_text(int(result["score"]))
        is_won = result["outcome"] == Outcome.WON
        return clock_time(int(result["ticks"])) if is_won else _("did not finish")

    def verdict(self, run: Run[Any], game: Game) -> str:
        """Who won, once the race is over."""
        result = self.replay.result
        if not game.timed:
            lead = run.world.score - int(result["score"])
            return self._by_a_margin(lead, game.score_text(abs(lead)))
        has_won, rival_won = run.world.outcome is Outcome.WON, result["outcome"] == Outcome.WON
        if has_won == rival_won:
            lead = int(result["ticks"]) - run.ticks if has_won else 0
            return self._by_a_margin(lead, clock_time(abs(lead)))
        return (
            _("You win the race") if has_won else _("{name} wins the race").format(name=self.label)
        )

    def _by_a_margin(self, lead: int, margin: str) -> str:
        if lead > 0:
            return _("You win the race by {margin}").format(margin=margin)
        if lead < 0:
            return _("{name} wins the race by {margin}").format(name=self.label, margin=margin)
        return _("The race is a draw")


def draw_rival_badge(canvas: Canvas, theme: Theme, name: str, figure: str) -> None:
    """Draw a rival's name and result, on a plate whose top left corner is the origin."""
    style, figure_style = theme.body(0.72), theme.body(0.8, theme.heading)
    name_width = min(canvas.text_width(name, style), _WIDEST_NAME)
    box = Rect(0, 0, name_width + canvas.text_width(figure, figure_style) + 96, BADGE_HEIGHT)
    y = box.centre_y
    canvas.panel("ui/fill", box, tint=theme.ground, alpha=0.8)
    canvas.sprite("icon/trophy", box.left + 32, y, 0.55, tint=theme.heading)
    canvas.text(name, box.left + 58, y, style, LEFT, width=name_width + 1)
    canvas.text(figure, box.left + 74 + name_width, y, figure_style, LEFT)
