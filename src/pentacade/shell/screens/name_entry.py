"""Putting a name to a score."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from pentacade.shell.screens.text_entry import TextEntry
from pentacade.shell.store.scores import MAX_NAME_CHARACTERS, Entry, Scores
from pentacade.shell.texts import _

if TYPE_CHECKING:
    from pentacade.shell.app import App


class NameEntry(TextEntry):
    """The score is stored already, so leaving at any point loses nothing."""

    name = "name"

    def __init__(
        self,
        app: "App",
        scores: Scores,
        entry: Entry,
        on_named: Callable[[Entry], object],
        ours: bool = True,
    ) -> None:
        text = entry.name or (app.settings.player_name if ours else "")
        super().__init__(app, _("Name"), text, MAX_NAME_CHARACTERS)
        self._scores = scores
        self._entry = entry
        self._on_named = on_named
        self._ours = ours

    def heading(self) -> str:
        return _("Your name") if self._ours else _("Whose run is it?")

    def finish(self) -> None:
        name = self.text.strip()
        if self._ours:
            self.app.settings.player_name = name
        super().finish()
        self._on_named(self._scores.rename(self._entry, name))
