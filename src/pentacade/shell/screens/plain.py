"""A title and a result for a game that has not made its own yet."""

from typing import TYPE_CHECKING, Any

from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.game.menus import GameDialog
from pentacade.shell.play.run_dialog import run_button
from pentacade.shell.screens.settings import settings_button
from pentacade.shell.texts import _, number
from pentacade.shell.ui.widgets import Button, Widget

if TYPE_CHECKING:
    from pentacade.shell.game.context import GameContext
    from pentacade.shell.play.screen import PlayScreen


class PlainTitle(GameDialog):
    """A title of the game's name, its blurb and Play."""

    name = "title"

    def __init__(self, context: "GameContext") -> None:
        super().__init__(context)
        self._game = context.game
        self.closable = context.can_leave

    def heading(self) -> str:
        return _(self._game.title)

    def message(self) -> str:
        return _(self._game.blurb)

    def rows(self) -> list[Widget]:
        context, game = self.context, self._game
        return [
            Button(
                _("Play"), lambda: context.play(game.setup(seed=context.fresh_seed())), "icon/play"
            ),
            settings_button(context),
        ]

    def back(self) -> None:
        self.context.leave()

    def draw(self, canvas: Canvas) -> None:
        canvas.cover("launcher/backdrop", self.stage.window)
        super().draw(canvas)


class PlainResult(GameDialog):
    """A result of the score and Play again."""

    name = "result"
    closable = False
    input_delay_s = 0.25

    def __init__(self, play: "PlayScreen[Any]") -> None:
        super().__init__(play.context)
        self._play = play

    def heading(self) -> str:
        return _("Score: {score}").format(score=number(self._play.run.world.score))

    def rows(self) -> list[Widget]:
        play = self._play
        again = Button(_("Play again"), play.restart, "icon/restart")
        return [again, run_button(play), *play.exits()]

    def back(self) -> None:
        self._play.leave()
