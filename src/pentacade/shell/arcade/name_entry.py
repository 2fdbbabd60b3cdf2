"""Putting a name to a score."""

from collections.abc import Callable

from pentacade.shell.store.scores import MAX_NAME_CHARACTERS, Entry, Scores
from pentacade.shell.texts import _
from pentacade.shell.ui.context import Context
from pentacade.shell.ui.text_entry import TextEntry


class NameEntry(TextEntry):
    """Asks for the name of a top-ten line. Its score is stored, so leaving loses nothing."""

    name = "name"

    def __init__(
        self,
        context: Context,
        scores: Scores,
        entry: Entry,
        on_named: Callable[[Entry], object],
        ours: bool = True,
    ) -> None:
        text = entry.name or (context.settings.player_name if ours else "")
        super().__init__(context, _("Name"), text, MAX_NAME_CHARACTERS)
        self._scores = scores
        self._entry = entry
        self._on_named = on_named
        self._ours = ours

    def heading(self) -> str:
        return _("Your name") if self._ours else _("Whose run is it?")

    def finish(self) -> None:
        name = self.text.strip()
        if self._ours:
            self.context.settings.player_name = name
        super().finish()
        self._on_named(self._scores.rename(self._entry, name))
