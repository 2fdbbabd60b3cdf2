"""The title, the results and the buttons of a game that brings none of its own."""

from typing import Any

from pentacade.shell.arcade.daily import daily_button
from pentacade.shell.arcade.leaderboard import top_ten_button
from pentacade.shell.arcade.play import begin_run
from pentacade.shell.arcade.results import ArcadeResults
from pentacade.shell.controls.bindings import Control
from pentacade.shell.draw.canvas import Canvas, paragraph_height
from pentacade.shell.draw.geometry import Rect, wave
from pentacade.shell.draw.stage import TOUCH_SIZE
from pentacade.shell.game.menus import GameMenu
from pentacade.shell.screens.titles import closing_buttons
from pentacade.shell.texts import N_, _, number
from pentacade.shell.ui.layout import GAP, column_height, grid
from pentacade.shell.ui.widgets import Button, Widget
from pentacade.sim.world import Outcome

JUMP = Control("jump", N_("Jump"), ("Space", "KeyZ"), ("PadA",))
ACTION = Control("action", N_("Action"), ("KeyX", "Enter"), ("PadX", "PadB"))

_BUTTONS_WIDTH = 600
_MAX_CREST_HEIGHT = 440
_NAME_HEIGHT = 156


class StandardTitle(GameMenu):
    """A game's icon, name and blurb over its backdrop. A subclass draws the two pictures."""

    name = "title"
    _crest = Rect()

    def draw_backdrop(self, canvas: Canvas, box: Rect) -> None:
        raise NotImplementedError

    def draw_icon(self, canvas: Canvas, box: Rect) -> None:
        raise NotImplementedError

    def widgets(self) -> list[Widget]:
        context, stage = self.context, self.stage
        play = Button(_("Play"), lambda: begin_run(context), "icon/play")
        others = closing_buttons(context)
        if mode := context.game.daily_mode:
            others[:0] = daily_button(context), top_ten_button(context, mode)
        buttons_height = column_height(1 + (len(others) + 1) // 2)
        height = min(_MAX_CREST_HEIGHT, stage.height - buttons_height - 56)
        self._crest = Rect(
            24, (stage.height - height - buttons_height) / 2, stage.width - 48, height
        )
        width = min(_BUTTONS_WIDTH, stage.width - 48)
        area = Rect((stage.width - width) / 2, self._crest.bottom, width)
        return [*grid([play], area, 1), *grid(others, area.moved(0, TOUCH_SIZE + GAP), 2)]

    def back(self) -> None:
        self.context.leave()

    def draw_back(self, canvas: Canvas) -> None:
        game, theme, crest = self.context.game, self.context.theme, self._crest
        self.draw_backdrop(canvas, self.stage.window)
        style = theme.over_picture(0.95)
        blurb_height = paragraph_height(self.context.assets.bundle, game.blurb, style, crest.width)
        side = max(crest.height - _NAME_HEIGHT - blurb_height, 1)
        icon = Rect.around(crest.centre_x, crest.top + side / 2, side, side)
        canvas.box("fx/glow", icon.grown(side / 2), alpha=0.45, tint=theme.accent)
        self.draw_icon(canvas, icon.moved(0, 6 * wave(self.age_s, 2.6)))
        name = theme.over_picture(3.2, "title")._replace(outline=8)
        canvas.text(game.title, crest.centre_x, icon.bottom + 60, name, width=crest.width)
        blurb = Rect(crest.left, icon.bottom + 122, crest.width)
        canvas.paragraph(game.blurb, blurb, style)


class StandardResults(ArcadeResults[Any]):
    """Whether the run was won, and its score if the game has one."""

    name = "result"

    def heading(self) -> str:
        return _("You win!") if self.world.outcome is Outcome.WON else _("Game over")

    def is_a_triumph(self) -> bool:
        return self.world.outcome is Outcome.WON or super().is_a_triumph()

    def body_height(self) -> float:
        return 160 if self.context.game.top_ten else 0

    def rows(self) -> list[Widget]:
        again = Button(_("Play again"), self.play.restart, "icon/restart")
        if self.context.game.top_ten:
            return [again, *self.score_buttons(), *self.play.exits()]
        return [again, self.score_buttons()[-1], *self.play.exits()]

    def draw_back(self, canvas: Canvas) -> None:
        super().draw_back(canvas)
        theme, body = self.context.theme, self.body
        if self.context.game.top_ten:
            score, large = number(self.counted_score), theme.over_picture(2.8, "title")
            canvas.text(score, body.centre_x, body.top + 42, large, width=body.width)
            canvas.text(self.standing(), body.centre_x, body.top + 116, theme.body())
