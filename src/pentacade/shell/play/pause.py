"""The menu over a run."""

from typing import TYPE_CHECKING, Any

from pentacade.shell.game.menus import GameDialog
from pentacade.shell.host.events import HostEvent, Pressed
from pentacade.shell.screens.map_warnings import warnings_buttons
from pentacade.shell.screens.settings import settings_button
from pentacade.shell.texts import _
from pentacade.shell.ui.widgets import Button, Widget

if TYPE_CHECKING:
    from pentacade.shell.play.screen import PlayScreen


class PauseMenu(GameDialog):
    """The dialog that stops a run. Its helps and exits come from the play screen."""

    name = "pause"
    width = 520
    low_shape = 860, 2
    closable = False

    def __init__(self, play: "PlayScreen[Any]") -> None:
        super().__init__(play.context)
        self.play = play
        play.context.audio.play("ui/pause")

    def heading(self) -> str:
        return _("Paused")

    def rows(self) -> list[Widget]:
        context, watcher = self.context, self.context.source.watcher
        return [
            Button(_("Resume"), self.back, "icon/play"),
            Button(_("Restart"), self.play.restart, "icon/restart"),
            settings_button(context),
            *warnings_buttons(context, watcher.warnings if watcher else ()),
            *self.play.helps(),
            *self.play.exits(),
        ]

    def handle(self, event: HostEvent) -> None:
        is_start = isinstance(event, Pressed) and event.code == "PadStart"
        super().handle(Pressed("PadB") if is_start else event)
