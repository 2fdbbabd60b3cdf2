"""A dialog that plays some inputs again behind a progress bar, while the app goes on drawing."""

from math import inf

from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.game.menus import GameDialog
from pentacade.shell.game.playthrough import Playthrough
from pentacade.shell.ui.screen import SHORT_IDLE_TIMEOUT_S
from pentacade.shell.ui.widgets import draw_bar
from pentacade.sim.errors import InputError


class CatchUpDialog(GameDialog):
    """Works through `playthrough`, once a subclass has set it, and then calls `on_caught_up`."""

    width = 700
    playthrough: Playthrough | None = None

    @property
    def is_catching_up(self) -> bool:
        return self.playthrough is not None and not self.playthrough.done

    def on_caught_up(self, playthrough: Playthrough) -> None:
        raise NotImplementedError

    def on_failed(self) -> None:
        """Called when the game's own code has raised an error, as a maker's may."""
        self.context.screens.pop()

    def body_height(self) -> float:
        return 50 if self.is_catching_up else 0

    def update(self, elapsed_s: float) -> None:
        super().update(elapsed_s)
        if not (playthrough := self.playthrough) or playthrough.done:
            return
        try:
            playthrough.advance_for_a_frame()
        except InputError as error:
            self.context.notices.warn(str(error).partition("\n")[0])
            self.on_failed()
            return
        self.idle_timeout_s = SHORT_IDLE_TIMEOUT_S + self.age_s if playthrough.done else inf
        if playthrough.done:
            self.focus = 0
            self.on_caught_up(playthrough)

    def draw_back(self, canvas: Canvas) -> None:
        super().draw_back(canvas)
        if self.playthrough and self.is_catching_up:
            bar = Rect(self.body.left, self.body.top, self.body.width, 22)
            draw_bar(canvas, bar, self.playthrough.fraction, self.context.theme.accent)
