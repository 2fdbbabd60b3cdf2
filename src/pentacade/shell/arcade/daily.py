"""Today's challenge of one game, and the list of all of them."""

from collections.abc import Sequence
from functools import partial

from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.game.context import GameContext
from pentacade.shell.game.menus import GameDialog
from pentacade.shell.links.sharing import daily_result_button, paste_button
from pentacade.shell.screens.card import game_row
from pentacade.shell.texts import _
from pentacade.shell.ui.context import Context
from pentacade.shell.ui.dialog import Dialog
from pentacade.shell.ui.widgets import Button, Widget

_DAY_SIZE, _DAY_STEP = 58, 70


def daily_button(context: GameContext) -> Button:
    return Button(_("Daily"), lambda: context.screens.push(DailyDialog(context)), "icon/calendar")


class DailyDialog(GameDialog):
    """One game's challenge: today's best, the last seven days, and Play."""

    name = "daily"
    low_shape = 1000, 2

    def heading(self) -> str:
        return _("Daily challenge")

    def message(self) -> str:
        daily = self.context.daily
        best = _("Your best today: {score}").format(score=daily.best_text)
        news = best if daily.played else _("Everyone gets the same run today.")
        return f"{_(self.context.game.title)} · {daily.date_text}\n{news}"

    def body_height(self) -> float:
        return _DAY_SIZE + (66 if self.context.daily.streak_days else 22)

    def rows(self) -> list[Widget]:
        context, daily = self.context, self.context.daily
        rows: list[Widget] = [Button(_("Play"), lambda: context.play(daily.setup()), "icon/play")]
        rows += [daily_result_button(context)] if daily.played else []
        return [*rows, paste_button(context, _("Paste a link or a seed"))]

    def draw_back(self, canvas: Canvas) -> None:
        super().draw_back(canvas)
        daily, theme, body = self.context.daily, self.context.theme, self.body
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
    """The challenges of all games that have one."""

    name = "dailies"

    def __init__(self, context: Context, games: Sequence[GameContext]) -> None:
        super().__init__(context)
        self._games = games

    def heading(self) -> str:
        return _("Daily challenge")

    def message(self) -> str:
        return _("Everyone gets the same run today.")

    def rows(self) -> list[Widget]:
        return [self._row(each) for each in self._games if each.game.daily_mode]

    def _row(self, context: GameContext) -> Widget:
        daily = context.daily
        star = "*" if daily.is_assisted else ""
        note = context.game.score_text(daily.best) + star if daily.played else _("Not played")
        return game_row(context.game, partial(context.screens.push, DailyDialog(context)), note)
