"""The end of a run in a game with a top ten. The score is stored already; a name can follow."""

from dataclasses import replace
from functools import partial
from typing import Generic, TypeVar

from pentacade.shell.arcade.leaderboard import Leaderboard, top_ten_button
from pentacade.shell.arcade.name_entry import NameEntry
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect, ease_out
from pentacade.shell.draw.stage import TOUCH_SIZE
from pentacade.shell.effects.particles import Burst, Particles
from pentacade.shell.game.menus import GameDialog
from pentacade.shell.play.run_dialog import run_button
from pentacade.shell.play.screen import PlayScreen
from pentacade.shell.store.scores import Entry
from pentacade.shell.texts import _
from pentacade.shell.ui.layout import row_with_wide_ends
from pentacade.shell.ui.widgets import Button, Widget
from pentacade.sim.world import World

W = TypeVar("W", bound=World)

_COUNT_UP_S = 0.8
_CONFETTI = Burst(
    "fx/confetti", 60, speed=(200, 760), direction=(200, 340), life_s=(1.0, 1.9),
    end_scale=0.8, gravity=600, spin=420, scatter=(160, 0),
)  # fmt: skip


class Results(GameDialog, Generic[W]):
    """The dialog after a run. A game gives it a heading, and draws its figures in the body."""

    closable = False
    input_delay_s = 0.3

    def __init__(self, play: PlayScreen[W]) -> None:
        super().__init__(play.context)
        self.play = play
        self.world = play.run.world
        self._confetti = Particles(play.context.chance)
        if self.is_a_triumph():
            theme = play.context.theme
            tints = theme.accent, theme.heading, theme.text
            self._confetti.burst(replace(_CONFETTI, tints=tints), 0, 0)

    @property
    def place(self) -> int | None:
        """The run's place in the top ten, from 0."""
        entries, line = self.play.scores.entries(), self.play.line
        return entries.index(line) if line and line in entries else None

    @property
    def counted_score(self) -> int:
        """The score as shown, which runs up from nothing as the dialog opens."""
        return round(self.world.score * ease_out(self.age_s / _COUNT_UP_S))

    def is_a_triumph(self) -> bool:
        """Whether the run took first place from another. A first score has beaten nobody."""
        return self.place == 0 and len(self.play.scores.entries()) > 1

    def standing(self) -> str:
        if (place := self.place) is None:
            best = self.play.scores.best
            return (
                _("Best: {score}").format(score=self.context.game.score_text(best)) if best else ""
            )
        if place == 0:
            return _("New high score!")
        return _("Number {place} in the top ten").format(place=place + 1)

    def score_buttons(self) -> list[Widget]:
        """The buttons between the way on and the way out."""
        play = self.play
        buttons: list[Widget] = [
            top_ten_button(self.context, play.setup.mode, play.line),
            run_button(play),
        ]
        if play.line and self.place is not None:
            label = _("Change name") if play.line.name else _("Add your name")
            buttons.insert(0, Button(label, partial(self._ask_name, play.line), "icon/keyboard"))
        return buttons

    def back(self) -> None:
        self.play.leave()

    def update(self, elapsed_s: float) -> None:
        super().update(elapsed_s)
        self._confetti.update(elapsed_s)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.context.screens.top is self:
            with canvas.moved(self.body.x, self.body.top):
                self._confetti.draw(canvas)

    def _ask_name(self, line: Entry) -> None:
        self.context.screens.push(NameEntry(self.context, self.play.scores, line, self._on_named))

    def _on_named(self, entry: Entry) -> None:
        self.play.earnings = self.play.earnings._replace(line=entry)
        self.focus = 0
        self.context.screens.push(Leaderboard(self.context, self.play.setup.mode, entry))


class ArcadeResults(Results[W]):
    """Results with two columns of buttons, or three where the stage is low."""

    width, columns = 800, 2
    low_shape = 1080, 3
    figures_width = 644

    def widgets(self) -> list[Widget]:
        """Where only one row has room, the buttons between the way on and the way out are icons."""
        buttons, area = super().widgets(), self.scroll_area
        if area and self.stage.is_low and buttons[-1].box.bottom > area.bottom + 1:
            row_with_wide_ends(buttons, area._replace(height=TOUCH_SIZE))
        return buttons

    @property
    def figures(self) -> Rect:
        """The middle of the body."""
        return self.body.grown(min(self.figures_width - self.body.width, 0) / 2, 0)
