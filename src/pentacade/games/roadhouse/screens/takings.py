"""The takings at the end of a run, and where to go from there."""

from typing import TYPE_CHECKING

from pentacade.games.roadhouse.progress import night_after
from pentacade.games.roadhouse.rules.events import Defeat
from pentacade.games.roadhouse.rules.nights import CLASSIC
from pentacade.games.roadhouse.rules.world import BrawlWorld
from pentacade.games.roadhouse.view import look
from pentacade.shell.arcade.results import ArcadeResults
from pentacade.shell.draw.canvas import LEFT, RIGHT, Canvas
from pentacade.shell.draw.geometry import Rect, clamp
from pentacade.shell.texts import N_, _
from pentacade.shell.ui.widgets import Button, Widget

if TYPE_CHECKING:
    from pentacade.games.roadhouse.screens.play import BrawlPlay

_DEFEATS = {
    Defeat.BEATEN: N_("Not the face!"),
    Defeat.EMPTY_HANDED: N_("Nothing left to kick!"),
    Defeat.FIRED: N_("Three complaints. Fired!"),
}
_LINE_HEIGHT, _PORTRAIT_WIDTH = 35, 190
_NOTHING_EARNED = 0xA088C0


class Takings(ArcadeResults[BrawlWorld]):
    """The dialog after a fight, with the tips line by line."""

    name = "result"
    figures_width = 744
    play: "BrawlPlay"

    def heading(self) -> str:
        setup = self.play.setup
        if self.world.defeat:
            return _(_DEFEATS[self.world.defeat])
        if setup.mode == CLASSIC:
            return _("Lights out!")
        return _("You survived the week!") if self.play.ends_the_week else _("Closing time!")

    def body_height(self) -> float:
        return 7 * _LINE_HEIGHT + 24

    def rows(self) -> list[Widget]:
        return [self._way_on(), *self.score_buttons(), self.play.exits()[0]]

    def draw_back(self, canvas: Canvas) -> None:
        super().draw_back(canvas)
        body, time_s = self.figures, self.age_s
        x, y = body.left + _PORTRAIT_WIDTH / 2, body.bottom - 54
        is_defeat = self.world.defeat is not None
        self.play.view.bouncers.draw_curtain_call(canvas, (x, y), 1.25, is_defeat, time_s)
        self._draw_bill(
            canvas,
            Rect(body.left + _PORTRAIT_WIDTH + 10, body.top, body.width - _PORTRAIT_WIDTH - 24),
        )

    def _way_on(self) -> Button:
        play = self.play
        if self.world.defeat:
            return Button(_("Try again"), play.restart, "icon/restart")
        if play.setup.mode == CLASSIC:
            return Button(_("A faster drunk"), play.carry_on, "icon/play")
        return Button(_(look.BILLS[night_after(play.setup.level)].day), play.carry_on, "icon/play")

    def _draw_bill(self, canvas: Canvas, box: Rect) -> None:
        tips, theme = self.world.tips, self.context.theme
        lines = {
            _("Brought forward"): tips.carried,
            _("Shots, by length"): tips.shots,
            _("Streak"): tips.streak,
            _("Speed"): tips.speed,
            _("Unused furniture"): tips.furniture,
        }
        for place, (label, amount) in enumerate(lines.items()):
            y = box.top + (place + 0.4) * _LINE_HEIGHT
            style = theme.body(0.88, look.WHITE if amount else _NOTHING_EARNED)
            with canvas.faded(clamp(self.age_s * 9 - place)):
                canvas.text(label, box.left, y, style, LEFT, width=box.width - 120)
                canvas.text(look.dollars(amount), box.right, y, style, RIGHT)
        y = box.top + 5.7 * _LINE_HEIGHT
        canvas.fill(Rect(box.left, y - 25, box.width, 2), look.PINK, 0.7)
        total = look.dollars(self.counted_score)
        canvas.text(_("Tips"), box.left, y, theme.body(1.25, look.GOLD), LEFT)
        standing, room = theme.body(0.8, look.CYAN), box.width
        canvas.text(self.standing(), box.right, y + _LINE_HEIGHT, standing, RIGHT, width=room)
        canvas.text(total, box.right, y, theme.body(1.4, look.GOLD), RIGHT)
