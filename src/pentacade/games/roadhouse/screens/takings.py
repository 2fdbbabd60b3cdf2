"""The takings at the end of a run, and where to go from there."""

from typing import TYPE_CHECKING

from pentacade.games.roadhouse.ledger import GAME_ID, night_after
from pentacade.games.roadhouse.rules.events import Defeat
from pentacade.games.roadhouse.rules.nights import CLASSIC, OVERTIME
from pentacade.games.roadhouse.screens.boards import show_top_ten
from pentacade.games.roadhouse.view import look, poses
from pentacade.games.roadhouse.view.actors import sulking
from pentacade.games.roadhouse.view.rig import draw_person
from pentacade.shell.draw.canvas import LEFT, RIGHT, Canvas
from pentacade.shell.draw.geometry import Rect, ease_out, limit
from pentacade.shell.runs.dialogs import run_button
from pentacade.shell.screens.name_entry import NameEntry
from pentacade.shell.store.scores import Entry, Scores
from pentacade.shell.texts import N_, _
from pentacade.shell.ui.dialog import Dialog
from pentacade.shell.ui.widgets import Button, Widget

if TYPE_CHECKING:
    from pentacade.games.roadhouse.screens.play import BrawlPlay

_DEFEATS = {
    Defeat.BEATEN: N_("Not the face!"),
    Defeat.EMPTY_HANDED: N_("Nothing left to kick!"),
    Defeat.FIRED: N_("Three complaints. Fired!"),
}
_LINE_HEIGHT, _PORTRAIT_WIDTH = 38, 190
_NOTHING_EARNED = 0xA088C0


class Takings(Dialog):
    name = "result"
    width = 820
    closable = False
    deaf_s = 0.3

    def __init__(self, play: "BrawlPlay") -> None:
        super().__init__(play.app)
        self._play = play
        self._world = play.run.world
        self._scores = Scores(play.app.save_of(GAME_ID), play.setup.mode)

    def heading(self) -> str:
        setup = self._play.setup
        if self._world.defeat:
            return _(_DEFEATS[self._world.defeat])
        if setup.mode == CLASSIC:
            return _("Lights out!")
        return (
            _("You survived the week!")
            if night_after(setup.level) == OVERTIME
            else _("Closing time!")
        )

    def body_height(self) -> float:
        return 6 * _LINE_HEIGHT + 30

    def rows(self) -> list[Widget]:
        play = self._play
        self.columns = 1 if self.stage.portrait else 2
        board = Button(_("Top ten"), lambda: show_top_ten(self.app, play.setup.mode), "icon/trophy")
        if play.line in (entries := self._scores.entries()):
            label = _("Sign for No. {place}").format(place=entries.index(play.line) + 1)
            board = Button(label, self._sign, "icon/trophy")
        return [self._way_on(), board, run_button(play), play.exits()[0]]

    def back(self) -> None:
        self._play.leave()

    def draw_back(self, canvas: Canvas) -> None:
        super().draw_back(canvas)
        body, time_s = self.body, self.age_s
        pose = sulking(time_s) if self._world.defeat else poses.celebrating(time_s)
        x, y = body.left + _PORTRAIT_WIDTH / 2, body.bottom - 36
        canvas.sprite("mark/bouncer", x, y, 1.2)
        draw_person(canvas, self._play.view.costume, pose, x, y, 1.25)
        self._draw_bill(
            canvas,
            Rect(body.left + _PORTRAIT_WIDTH + 10, body.top, body.width - _PORTRAIT_WIDTH - 24),
        )

    def _way_on(self) -> Button:
        play = self._play
        if self._world.defeat:
            return Button(_("Try again"), play.restart, "icon/restart")
        if play.setup.mode == CLASSIC:
            return Button(_("A faster drunk"), play.carry_on, "icon/play")
        return Button(_(look.BILLS[night_after(play.setup.level)].day), play.carry_on, "icon/play")

    def _sign(self) -> None:
        def signed(entry: Entry) -> None:
            self._play.line = entry
            show_top_ten(self.app, self._play.setup.mode, entry)

        assert self._play.line
        self.app.screens.push(NameEntry(self.app, self._scores, self._play.line, signed))

    def _draw_bill(self, canvas: Canvas, box: Rect) -> None:
        tips, theme = self._world.tips, self.app.theme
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
            with canvas.faded(limit(self.age_s * 9 - place)):
                canvas.text(label, box.left, y, style, LEFT, width=box.width - 120)
                canvas.text(look.dollars(amount), box.right, y, style, RIGHT)
        y = box.top + 5.75 * _LINE_HEIGHT
        canvas.fill(Rect(box.left, y - 28, box.width, 2), look.PINK, 0.7)
        total = look.dollars(round(tips.total * ease_out(self.age_s / 0.8)))
        canvas.text(_("Tips"), box.left, y, theme.body(1.25, look.GOLD), LEFT)
        canvas.text(total, box.right, y, theme.body(1.4, look.GOLD), RIGHT)
