"""The list of a game's own levels, any of which opens in the editor as a copy."""

from functools import partial

from pentacade.shell.game.context import GameContext
from pentacade.shell.game.menus import GameDialog
from pentacade.shell.texts import _
from pentacade.shell.ui.widgets import Button, Widget


def copy_ours_button(context: GameContext) -> Button:
    def show() -> None:
        context.screens.push(_ShippedList(context))

    return Button(_("Copy one of ours"), show, "icon/copy")


class _ShippedList(GameDialog):
    name = "our levels"
    width = 940
    low_shape = 1180, 2

    def __init__(self, context: GameContext) -> None:
        super().__init__(context)
        self._schema = context.game.schema()
        self._titles = self._schema.shipped()

    def heading(self) -> str:
        return _("Copy one of ours")

    def rows(self) -> list[Widget]:
        context, editor = self.context, self._schema.editor
        assert editor
        self.columns = 1 if self.stage.portrait else 2
        return [
            Button(f"{number}. {_(title)}", partial(context.open, partial(editor, context, path)))
            for number, (path, title) in enumerate(self._titles.items(), 1)
        ]
