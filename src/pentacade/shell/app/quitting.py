"""The question before a game that has no launcher closes its window."""

from pentacade.shell.host.requests import Quit
from pentacade.shell.texts import _
from pentacade.shell.ui.dialog import Dialog
from pentacade.shell.ui.widgets import Button, Widget


class QuitDialog(Dialog):
    """Asks whether to quit. Esc opens it and closes it, so one press too many does no harm."""

    name = "quit"
    columns = 2
    closable = False

    def heading(self) -> str:
        return _("Quit the game?")

    def rows(self) -> list[Widget]:
        leave = Button(_("Quit"), lambda: self.context.ask(Quit()), "icon/quit")
        return [leave, self.cancel_button()]
