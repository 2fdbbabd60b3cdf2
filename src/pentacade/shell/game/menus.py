"""The bases of a game's own menus, whose context is a GameContext."""

from typing import TYPE_CHECKING

from pentacade.shell.ui.dialog import Dialog
from pentacade.shell.ui.menu import Menu

if TYPE_CHECKING:
    from pentacade.shell.game.context import GameContext


class GameMenu(Menu):
    """A whole screen of one game, such as its title or its level select."""

    context: "GameContext"

    def __init__(self, context: "GameContext") -> None:
        super().__init__(context)


class GameDialog(Dialog):
    """A dialog about one game."""

    context: "GameContext"

    def __init__(self, context: "GameContext") -> None:
        super().__init__(context)
