"""Today's challenge of one game, and the list of all of them."""

from functools import partial
from typing import TYPE_CHECKING

from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.game import Game
from pentacade.shell.runs.dialogs import copy_button
from pentacade.shell.screens.card import game_row
from pentacade.shell.texts import _, number
from pentacade.shell.ui.dialog import Dialog
from pentacade.shell.ui.widgets import Button, Widget

if TYPE_CHECKING:
    from pentacade.shell.app import App

_DAY_SIZE, _DAY_STEP = 58, 70


def daily_button(app: "App", game: Game) -> Button:
    return Button(_("Daily"), lambda: app.screens.push(DailyDialog(app, game)), "icon/calendar")


class DailyDialog(Dialog):
    name = "daily"

    def __init__(self, app: "App", game: Game) -> None:
        super().__init__(app)
        self._game = game

    def heading(self) -> str:
        return _("Daily challenge")

    def message(self) -> str:
        daily = self.app.daily_of(self._game)
        best = _("Your best today: {score}").format(score=number(daily.best))
        news = best if daily.played else _("Everyone gets the same run today.")
        return f"{_(self._game.title)} · {daily.date}\n{news}"

    def body_height(self) -> float:
        return _DAY_SIZE + (66 if self.app.daily_of(self._game).streak_days else 22)

    def rows(self) -> list[Widget]:
        app, daily = self.app, self.app.daily_of(self._game)
        rows: list[Widget] = [Button(_("Play"), lambda: app.play(daily.setup()), "icon/play")]
        return [*rows, copy_button(app, _("Copy result"), daily.line())] if daily.played else rows

    def draw_back(self, canvas: Canvas) -> None:
        super().draw_back(canvas)
        daily, theme, body = self.app.daily_of(self._game), self.app.theme, self.body
        y = body.top + _DAY_SIZE / 2
        for place, (day, played) in enumerate(daily.week().items(), -3):
            box = Rect.around(body.x + place * _DAY_STEP, y, _DAY_SIZE, _DAY_SIZE)
            canvas.panel("ui/button-focus" if played else "ui/button", box)
            if played:
                canvas.sprite("icon/tick", box.x, y - 3, 0.8, tint=theme.focus_text)
            else:
                canvas.text(str(day.day), box.x, y - 3, theme.body(0.8, theme.button_text))
        if daily.streak_days:
            canvas.text(daily.streak_text(), body.x, y + 58, theme.body(0.9, theme.heading))


class DailyList(Dialog):
    name = "dailies"

    def heading(self) -> str:
        return _("Daily challenge")

    def message(self) -> str:
        return _("Everyone gets the same run today.")

    def rows(self) -> list[Widget]:
        return [self._row(game) for game in self.app.games if game.daily_mode]

    def _row(self, game: Game) -> Widget:
        app, daily = self.app, self.app.daily_of(game)
        note = number(daily.best) if daily.played else _("Not played")
        return game_row(game, partial(app.screens.push, DailyDialog(app, game)), note)
