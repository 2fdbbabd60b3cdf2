"""What every game's title ends with."""

from typing import TYPE_CHECKING

from pentacade.shell.host.requests import Quit
from pentacade.shell.screens.settings import settings_button
from pentacade.shell.texts import _
from pentacade.shell.ui.widgets import Button, Widget

if TYPE_CHECKING:
    from pentacade.shell.game.context import GameContext


def closing_buttons(context: "GameContext") -> list[Widget]:
    """Settings, and the way out if there is one."""
    buttons: list[Widget] = [settings_button(context)]
    if context.switcher.has_launcher:
        buttons.append(Button(_("All games"), context.leave, "icon/quit", "ui/back"))
    elif context.can_leave:
        buttons.append(Button(_("Quit"), lambda: context.ask(Quit()), "icon/quit", "ui/back"))
    return buttons
