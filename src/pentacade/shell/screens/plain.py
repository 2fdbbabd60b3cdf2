"""A title and a result for a game that has not made its own yet."""

from typing import TYPE_CHECKING, Any

from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.runs.dialogs import run_button
from pentacade.shell.screens.settings import settings_button
from pentacade.shell.texts import _, number
from pentacade.shell.ui.dialog import Dialog
from pentacade.shell.ui.widgets import Button, Widget

if TYPE_CHECKING:
    from pentacade.shell.app import App
    from pentacade.shell.play.screen import PlayScreen


class PlainTitle(Dialog):
    name = "title"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        assert app.game
        self._game = app.game
        self.closable = app.can_leave_game

    def heading(self) -> str:
        return _(self._game.title)

    def message(self) -> str:
        return _(self._game.blurb)

    def rows(self) -> list[Widget]:
        app, game = self.app, self._game
        return [
            Button(_("Play"), lambda: app.play(game.setup(seed=app.fresh_seed())), "icon/play"),
            settings_button(app),
        ]

    def back(self) -> None:
        self.app.leave_game()

    def draw(self, canvas: Canvas) -> None:
        canvas.cover("launcher/backdrop", self.stage.window)
        super().draw(canvas)


class PlainResult(Dialog):
    name = "result"
    closable = False
    input_delay_s = 0.25

    def __init__(self, play: "PlayScreen[Any]") -> None:
        super().__init__(play.app)
        self._play = play

    def heading(self) -> str:
        return _("Score: {score}").format(score=number(self._play.run.world.score))

    def rows(self) -> list[Widget]:
        play = self._play
        again = Button(_("Play again"), play.restart, "icon/restart")
        return [again, run_button(play), *play.exits()]

    def back(self) -> None:
        self._play.leave()
