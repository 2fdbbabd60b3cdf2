"""One line of text: typed in any script, or picked letter by letter."""

import unicodedata
from functools import partial
from string import ascii_uppercase, digits

from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.draw.stage import TOUCH_SIZE
from pentacade.shell.host.events import HostEvent, Pressed, TextEdited
from pentacade.shell.host.requests import EditText, StopEditing
from pentacade.shell.texts import _
from pentacade.shell.ui.context import Context
from pentacade.shell.ui.dialog import Dialog
from pentacade.shell.ui.layout import GAP
from pentacade.shell.ui.widgets import Button, Card, Look, Widget

_MAX_SHOWN_CHARACTERS = 200
_DONE_WIDTH = 200


class TextEntry(Dialog):
    """A dialog with a text field, and keys on the screen for a pad."""

    width = 1240
    typing = True
    marks = "-"
    """The keys on the screen besides letters and digits."""
    is_ascii = False
    """It takes an address or a code, so the keys on the screen are Latin in every language."""

    def __init__(self, context: Context, label: str, text: str, max_characters: int) -> None:
        super().__init__(context)
        self.label = label
        self.text = text
        self._max_characters = max_characters
        self._alphabets = [ascii_uppercase] if self.is_ascii else _alphabets()

    def finish(self) -> None:
        self.context.screens.pop()

    def add(self, letter: str) -> None:
        self._edit(self.text + letter)

    def body_height(self) -> float:
        return TOUCH_SIZE + 2 * GAP

    def rows(self) -> list[Widget]:
        room = min(self.width, self.stage.width - 32) - 76
        self.columns = min(int((room + GAP) // (TOUCH_SIZE + GAP)), 13)
        shown, *others = self._alphabets
        letters = shown + digits + self.marks
        swap = self._alphabets.reverse
        return [
            *(Button(f"{other[0]}-{other[-1]}", swap, sound="ui/toggle") for other in others),
            *(Button(each, partial(self.add, each), sound="ui/type") for each in letters),
            Button("_", partial(self.add, " "), sound="ui/type"),
        ]

    def widgets(self) -> list[Widget]:
        keys = super().widgets()
        line = self.body._replace(height=TOUCH_SIZE)
        done_width = TOUCH_SIZE if self.stage.portrait else _DONE_WIDTH
        done_box = line._replace(left=line.right - done_width, width=done_width)
        delete_box = line._replace(left=done_box.left - GAP - TOUCH_SIZE, width=TOUCH_SIZE)
        field_box = line._replace(width=delete_box.left - GAP - line.left)
        done = Button(_("Done"), self.finish, "icon/tick", box=done_box)
        delete = Button(_("Delete"), self._delete, "icon/backspace", "ui/type", box=delete_box)
        delete.repeats = True
        # Tapping the field asks again for the phone's keyboard, in case it was put away.
        field = Card(self.label, self.on_top, box=field_box, paint=self._paint_field)
        return [done, delete, field, *keys]

    def on_top(self) -> None:
        self._edit(self.text)

    def on_covered(self) -> None:
        super().on_covered()
        self.context.ask(StopEditing())

    def handle(self, event: HostEvent) -> None:
        match event:
            case TextEdited(text):
                self.text, self.focus = self._plain(text), 0
                self.context.audio.play("ui/type")
            case Pressed("PadX"):
                self._delete()
                self.context.audio.play("ui/type")
            case Pressed("PadStart"):
                self.focus = 0
                super().handle(event)
            case _:
                super().handle(event)

    def on_missed(self, x: float, y: float) -> None:
        """Stay open: people tap beside a field to put a phone's keyboard away."""

    def _delete(self) -> None:
        self._edit(self.text[:-1])

    def _edit(self, text: str) -> None:
        self.text = self._plain(text)
        self.context.ask(EditText(self.text, self._max_characters))

    def _plain(self, text: str) -> str:
        """The text cut to length, without control codes or broken halves of characters."""
        kept = (each for each in text if unicodedata.category(each) not in ("Cc", "Cs", "Zl", "Zp"))
        return "".join(kept)[: self._max_characters]

    def _paint_field(self, canvas: Canvas, box: Rect, look: Look) -> None:
        canvas.panel("ui/field", box.grown(3 * look.lift))
        style, room = look.theme.body(1.2, look.theme.button_text), box.width - 60
        shown = self.text[-_MAX_SHOWN_CHARACTERS:]
        while canvas.text_width(shown, style) > room:  # the end is where the typing is
            shown = "…" + shown[2:]
        canvas.text(shown, box.x, box.y, style)
        if self.age_s % 1 < 0.6:
            x = box.x + canvas.text_width(shown, style) / 2 + 6
            canvas.fill(Rect.around(x, box.y, 3, 40), look.theme.accent)


def _alphabets() -> list[str]:
    """The language's letters, and then the Latin ones if it has a script of its own."""
    # Translators: the capitals of the keyboard on the screen, in your alphabet's order.
    own = _("ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    return [own] if set(ascii_uppercase) <= set(own) else [own, ascii_uppercase]
