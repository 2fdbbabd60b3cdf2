"""Putting a name to a score: typed in any script, or picked letter by letter."""

import unicodedata
from collections.abc import Callable
from functools import partial
from string import ascii_uppercase
from typing import TYPE_CHECKING

from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.draw.stage import TOUCH_SIZE
from pentacade.shell.host.events import HostEvent, TextEdited
from pentacade.shell.host.requests import EditText, StopEditing
from pentacade.shell.store.scores import MOST_NAME_CHARACTERS, Entry, Scores
from pentacade.shell.texts import _
from pentacade.shell.ui.dialog import Dialog
from pentacade.shell.ui.layout import GAP
from pentacade.shell.ui.widgets import Button, Card, Look, Widget

if TYPE_CHECKING:
    from pentacade.shell.app import App

_LETTERS = ascii_uppercase + "0123456789-"


class NameEntry(Dialog):
    """The score is stored already, so leaving at any point loses nothing."""

    name = "name"
    width = 1240
    typing = True

    def __init__(
        self,
        app: "App",
        scores: Scores,
        entry: Entry,
        on_named: Callable[[Entry], object],
        ours: bool = True,
    ) -> None:
        super().__init__(app)
        self._scores = scores
        self._entry = entry
        self._on_named = on_named
        self._ours = ours
        self._text = entry.name or (app.settings.player_name if ours else "")

    def heading(self) -> str:
        return _("Your name") if self._ours else _("Whose run is it?")

    def body_height(self) -> float:
        return TOUCH_SIZE + 2 * GAP

    def rows(self) -> list[Widget]:
        room = min(self.width, self.stage.width - 32) - 76
        self.columns = min(int((room + GAP) // (TOUCH_SIZE + GAP)), 13)
        letters = [Button(each, partial(self._add, each), sound="ui/type") for each in _LETTERS]
        return [
            *letters,
            Button("_", partial(self._add, " "), sound="ui/type"),
            Button(_("Delete"), lambda: self._edit(self._text[:-1]), "icon/backspace", "ui/type"),
        ]

    def widgets(self) -> list[Widget]:
        keys = super().widgets()
        line = self.body._replace(height=TOUCH_SIZE)
        done_box = line._replace(left=line.right - 200, width=200)
        field_box = line._replace(width=line.width - 200 - GAP)
        # Tapping the field asks again for the phone's keyboard, in case it was put away.
        field = Card(_("Name"), self.on_top, box=field_box, paint=self._paint_field)
        return [Button(_("Done"), self._finish, "icon/tick", box=done_box), field, *keys]

    def on_top(self) -> None:
        self._edit(self._text)

    def on_covered(self) -> None:
        super().on_covered()
        self.app.ask(StopEditing())

    def handle(self, event: HostEvent) -> None:
        if isinstance(event, TextEdited):
            self._text, self.focus = _plain(event.text), 0
            self.app.audio.play("ui/type")
        else:
            super().handle(event)

    def _add(self, letter: str) -> None:
        self._edit(self._text + letter)

    def _edit(self, text: str) -> None:
        self._text = _plain(text)
        self.app.ask(EditText(self._text, MOST_NAME_CHARACTERS))

    def _finish(self) -> None:
        name = self._text.strip()
        if self._ours:
            self.app.settings.player_name = name
        self.app.screens.pop()
        self._on_named(self._scores.rename(self._entry, name))

    def _paint_field(self, canvas: Canvas, box: Rect, look: Look) -> None:
        canvas.panel("ui/field", box.grown(3 * look.lift))
        style, room = look.theme.body(1.2, look.theme.button_text), box.width - 60
        canvas.text(self._text, box.x, box.y, style, width=room)
        if self.age_s % 1 < 0.6:
            x = box.x + min(canvas.text_width(self._text, style), room) / 2 + 6
            canvas.fill(Rect.around(x, box.y, 3, 40), look.theme.accent)


def _plain(text: str) -> str:
    """One line of any script: only control codes and broken halves of characters are dropped."""
    kept = (each for each in text if unicodedata.category(each) not in ("Cc", "Cs", "Zl", "Zp"))
    return "".join(kept)[:MOST_NAME_CHARACTERS]
