"""Tells a maker what is doubtful about a map: briefly in a notice, and in full in a dialog."""

from collections.abc import Sequence
from functools import partial

from pentacade.shell.texts import _, ngettext
from pentacade.shell.ui.context import Context
from pentacade.shell.ui.dialog import Dialog
from pentacade.shell.ui.widgets import Button, Widget


def announce(context: Context, warnings: Sequence[str]) -> None:
    """Shows the gravest warning, and how many more there are."""
    if more := len(warnings[1:]):
        words = ngettext(
            "{warning} ({count} more warning)", "{warning} ({count} more warnings)", more
        )
        context.notices.warn(words.format(warning=warnings[0], count=more))
    elif warnings:
        context.notices.warn(warnings[0])


def count_of(warnings: Sequence[str]) -> str:
    count = len(warnings)
    return ngettext("{count} warning", "{count} warnings", count).format(count=count)


def warnings_buttons(context: Context, warnings: Sequence[str]) -> list[Widget]:
    """A button that opens the warnings, if there are any."""

    def show() -> None:
        context.screens.push(MapWarnings(context, warnings))

    return [Button(count_of(warnings), show, "icon/warning")] if warnings else []


class MapWarnings(Dialog):
    """A map's warnings, one to a page."""

    name = "warnings"
    width = 1000
    columns = 2

    def __init__(self, context: Context, warnings: Sequence[str]) -> None:
        super().__init__(context)
        self._warnings = warnings
        self._page = 0
        self.focus = int(len(warnings) > 1)

    def heading(self) -> str:
        words = _("Warning {number} of {count}")
        return words.format(number=self._page + 1, count=len(self._warnings))

    def message(self) -> str:
        return self._warnings[self._page]

    def rows(self) -> list[Widget]:
        if len(self._warnings) == 1:
            return []
        return [
            Button(_("Previous"), partial(self._turn, -1), "icon/left", "ui/move"),
            Button(_("Next"), partial(self._turn, 1), "icon/right", "ui/move"),
        ]

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % len(self._warnings)
