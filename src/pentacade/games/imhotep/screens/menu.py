"""What may open over a room in play: the menu that does not pause, and a word to phones."""

from typing import TYPE_CHECKING

from pentacade.games.imhotep.proofs.my_levels import proof_of
from pentacade.games.imhotep.screens.lesson import Lesson
from pentacade.games.imhotep.view.tutor import TutorFigure
from pentacade.games.imhotep.view.view import needs_turning
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.game.menus import GameDialog
from pentacade.shell.play.pause import PauseMenu
from pentacade.shell.texts import _
from pentacade.shell.ui.widgets import Button, Widget

if TYPE_CHECKING:
    from pentacade.games.imhotep.screens.play import ImhotepPlay


class RoomMenu(PauseMenu):
    """The room runs on behind it, unless the player has asked in Settings that it should not."""

    width = 860

    def __init__(self, play: "ImhotepPlay") -> None:
        super().__init__(play)
        self._room = play
        self.stops_below = play.context.settings.menus_pause

    def heading(self) -> str:
        return super().heading() if self.stops_below else _("Not paused!")

    def message(self) -> str:
        warning = "" if self.stops_below else _("The traps do not stop for menus.")
        return "\n".join(filter(None, (warning, self._room.hint)))

    def rows(self) -> list[Widget]:
        self.columns = 1 if self.stage.portrait else 2
        rows, figure = super().rows(), self._room.view.tutor
        if proof_of(self._room.setup):
            rows.insert(-1, Button(_("Watch a solution"), self._room.watch_solution, "icon/replay"))
        if figure and not self._room.run.world.against_the_clock:
            rows.insert(-1, Button(_("Ask the tutor"), lambda: self._ask(figure), "icon/star"))
        return rows

    def _ask(self, figure: TutorFigure) -> None:
        self.back()
        self.context.screens.push(Lesson(self.context, self._room.view, figure))


class TurnThePhone(GameDialog):
    """The request to hold a phone sideways. It stops the room, and closes by itself."""

    name = "turn"
    closable = False

    def __init__(self, play: "ImhotepPlay") -> None:
        super().__init__(play.context)
        self._play = play

    def heading(self) -> str:
        return _("Turn your phone")

    def message(self) -> str:
        return _("Egyptians are best seen sideways.")

    def body_height(self) -> float:
        return 150

    def rows(self) -> list[Widget]:
        return self._play.exits()

    def update(self, elapsed_s: float) -> None:
        super().update(elapsed_s)
        if not needs_turning(self.context):
            self.back()

    def draw_back(self, canvas: Canvas) -> None:
        super().draw_back(canvas)
        canvas.sprite(
            "icon/rotate-phone", self.body.x, self.body.y - 8, 2.55, tint=self.context.theme.accent
        )
