"""The end of a run in a game with a top ten. The score is stored already; a name can follow."""

from dataclasses import replace
from typing import TYPE_CHECKING, Generic, TypeVar

from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import ease_out
from pentacade.shell.effects.particles import Burst, Particles
from pentacade.shell.runs.dialogs import run_button
from pentacade.shell.screens.leaderboard import Leaderboard, top_ten_button
from pentacade.shell.screens.name_entry import NameEntry
from pentacade.shell.store.scores import Entry
from pentacade.shell.texts import _, number
from pentacade.shell.ui.dialog import Dialog
from pentacade.shell.ui.widgets import Button, Widget
from pentacade.sim.world import World

if TYPE_CHECKING:
    from pentacade.shell.play.screen import PlayScreen

W = TypeVar("W", bound=World)

_COUNT_UP_S = 0.8
_CONFETTI = Burst(
    "fx/confetti", 60, speed=(200, 760), direction=(200, 340), life_s=(1.0, 1.9),
    end_scale=0.8, gravity=600, spin=420, scatter=(160, 0),
)  # fmt: skip


class Results(Dialog, Generic[W]):
    """A game gives it a heading, and draws its own figures in the body."""

    closable = False
    input_delay_s = 0.3

    def __init__(self, play: "PlayScreen[W]") -> None:
        super().__init__(play.app)
        self.play = play
        self.world = play.run.world
        self._confetti = Particles(play.app.chance)
        if self.is_a_triumph():
            theme = play.app.theme
            tints = theme.accent, theme.heading, theme.text
            self._confetti.burst(replace(_CONFETTI, tints=tints), 0, 0)

    @property
    def place(self) -> int | None:
        """In the top ten, from 0."""
        entries, line = self.play.scores.entries(), self.play.line
        return entries.index(line) if line and line in entries else None

    @property
    def counted_score(self) -> int:
        """It runs up from nothing as the dialog opens."""
        return round(self.world.score * ease_out(self.age_s / _COUNT_UP_S))

    def is_a_triumph(self) -> bool:
        """A first score has beaten nobody."""
        return self.place == 0 and len(self.play.scores.entries()) > 1

    def standing(self) -> str:
        if (place := self.place) is None:
            best = self.play.scores.best
            return _("Best: {score}").format(score=number(best)) if best else ""
        if place == 0:
            return _("New high score!")
        return _("Number {place} in the top ten").format(place=place + 1)

    def score_buttons(self) -> list[Widget]:
        """Those between the way on and the way out."""
        play = self.play
        buttons: list[Widget] = [
            top_ten_button(self.app, play.setup.mode, play.line),
            run_button(play),
        ]
        if play.line and self.place is not None:
            label = _("Change name") if play.line.name else _("Add your name")
            buttons.insert(0, Button(label, self._ask_name, "icon/keyboard"))
        return buttons

    def back(self) -> None:
        self.play.leave()

    def update(self, elapsed_s: float) -> None:
        super().update(elapsed_s)
        self._confetti.update(elapsed_s)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.app.screens.top is self:
            with canvas.moved(self.body.x, self.body.top):
                self._confetti.draw(canvas)

    def _ask_name(self) -> None:
        assert self.play.line
        self.app.screens.push(NameEntry(self.app, self.play.scores, self.play.line, self._on_named))

    def _on_named(self, entry: Entry) -> None:
        self.play.line, self.focus = entry, 0
        self.app.screens.push(Leaderboard(self.app, self.play.setup.mode, entry))
