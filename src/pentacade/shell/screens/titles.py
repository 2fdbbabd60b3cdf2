"""What every game's title ends with."""

from typing import TYPE_CHECKING

from pentacade.shell.screens.settings import settings_button
from pentacade.shell.texts import _
from pentacade.shell.ui.widgets import Button, Widget

if TYPE_CHECKING:
    from pentacade.shell.app import App


def closing_buttons(app: "App") -> list[Widget]:
    """Settings, and the way out if there is one."""
    buttons: list[Widget] = [settings_button(app)]
    if app.can_leave_game:
        label = _("Quit") if app.launch.alone else _("All games")
        buttons.append(Button(label, app.leave_game, "icon/quit", "ui/back"))
    return buttons
