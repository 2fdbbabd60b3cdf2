"""What is shown when the last life is gone."""

from typing import TYPE_CHECKING

from pentacade.games.bread.view.things import draw_smoke
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import wave
from pentacade.shell.game.menus import GameDialog
from pentacade.shell.texts import _
from pentacade.shell.ui.widgets import Button, Widget

if TYPE_CHECKING:
    from pentacade.games.bread.screens.play import BreadPlay


class LevelLost(GameDialog):
    """The dialog that offers another try."""

    name = "lost"
    width = 560
    closable = False
    input_delay_s = 0.25

    def __init__(self, play: "BreadPlay") -> None:
        super().__init__(play.context)
        self._play = play
        play.context.audio.play("lost")

    def heading(self) -> str:
        return _("You’re toast!")

    def body_height(self) -> float:
        return 170

    def rows(self) -> list[Widget]:
        play = self._play
        again = Button(_("Try again"), play.restart, "icon/restart")
        return [again, *play.helps(), play.exits()[0]]

    def back(self) -> None:
        self._play.leave()

    def draw_back(self, canvas: Canvas) -> None:
        super().draw_back(canvas)
        x, floor, time_s = self.body.x, self.body.bottom - 20, self.age_s
        canvas.sprite("baker/hurt", x - 80, floor, 0.95, angle=3 * wave(time_s, 1.6))
        canvas.sprite("bread/plain-loaf", x + 66, floor - 34, 1.05, tint=0x705058)
        draw_smoke(canvas, x + 60, floor - 66, time_s)
