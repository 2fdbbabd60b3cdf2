"""The room's stock, and its title, hint, look and size."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from pentacade.games.imhotep.editor.draft import MAX_SIZE
from pentacade.games.imhotep.names import BLOCKS, LEVELS
from pentacade.games.imhotep.rules.layout import KINDS, Kind
from pentacade.games.imhotep.rules.stock import MAX_OF_A_KIND
from pentacade.games.imhotep.view.look import MENU_UNITS_PER_PX
from pentacade.shell.draw.canvas import LEFT, RIGHT, Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.draw.stage import TOUCH_SIZE
from pentacade.shell.draw.text import wrap
from pentacade.shell.game.menus import GameDialog
from pentacade.shell.texts import _
from pentacade.shell.ui.text_entry import TextEntry
from pentacade.shell.ui.widgets import Card, Choice, Look, Widget

if TYPE_CHECKING:
    from pentacade.games.imhotep.editor.screen import Editor

_MAX_TITLE_CHARACTERS, _MAX_HINT_CHARACTERS = 34, 120
_COUNTER_WIDTH = 2 * TOUCH_SIZE + 50
_LONGEST_OPTION_WIDTH = 400


@dataclass
class Counter(Widget):
    """A number between a minus and a plus, each large enough for a finger."""

    value: int
    limits: tuple[int, int]
    on_change: Callable[[int], bool]
    """Says whether the change was made."""
    sprite: str = ""

    def press(self) -> str | None:
        return self.nudge(1)

    def click(self, x: float) -> str | None:
        box = self.value_box(_COUNTER_WIDTH)
        return self.nudge(-1 if x < box.x else 1) if x > box.left - 20 else None

    def nudge(self, step: int) -> str | None:
        is_allowed = self.value < self.limits[1] if step > 0 else self.value > self.limits[0]
        return "ui/slide" if is_allowed and self.on_change(self.value + step) else "ui/refuse"

    def draw(self, canvas: Canvas, look: Look) -> None:
        self.draw_plate(canvas, look)
        box, style = self.value_box(_COUNTER_WIDTH), look.theme.body(colour=look.ink)
        left = self.box.left + (88 if self.sprite else 28)
        if self.sprite:
            canvas.sprite(self.sprite, self.box.left + 52, self.box.y, 0.8 * MENU_UNITS_PER_PX)
        canvas.text(self.label, left, box.y, style, LEFT, width=box.left - left + 8)
        canvas.text(str(self.value), box.x, box.y, style)
        signs = ("minus", box.left + 36), ("plus", box.right - 36)
        for (sign, x), end in zip(signs, self.limits, strict=True):
            alpha = 0.3 if self.value == end else 1
            canvas.sprite(f"editor/{sign}", x, box.y, 0.85, tint=look.ink, alpha=alpha)


class _WideChoice(Choice):
    """A choice whose options are much longer than its label."""

    def value_box(self, width: float) -> Rect:
        return super().value_box(max(width, _LONGEST_OPTION_WIDTH))


class _OverTheEditor(GameDialog):
    """A dialog under which the editor runs on, to repaint and to save."""

    stops_below = False

    def __init__(self, editor: "Editor") -> None:
        super().__init__(editor.context)
        self._editor = editor
        self._history = editor.state.history


class StockDialog(_OverTheEditor):
    """Sets how many blocks of each kind the room gives."""

    name = "stock"
    width = 760

    def heading(self) -> str:
        return _("Stock")

    def rows(self) -> list[Widget]:
        return [self._counter(kind) for kind in KINDS]

    def _counter(self, kind: Kind) -> Counter:
        count = self._history.draft.stock.get(kind, 0)
        sprite, change = f"thumbnail/{kind}", partial(self._set, kind)
        return Counter(_(BLOCKS[kind].name), count, (0, MAX_OF_A_KIND), change, sprite)

    def _set(self, kind: Kind, count: int) -> bool:
        self._history.record(self._history.draft.with_stock(kind, count))
        return True


class RoomDialog(_OverTheEditor):
    """Sets the room's title, hint, look and size."""

    name = "room"
    width = 900

    def heading(self) -> str:
        return _("Room")

    def rows(self) -> list[Widget]:
        history, least = self._history, self._editor.file.document.min_size
        draft, looks = history.draft, [_(name) for name in LEVELS.values()]
        widths, heights = zip(least, MAX_SIZE, strict=True)

        def set_title(text: str) -> None:
            history.record(replace(history.draft, title=text))

        def set_hint(text: str) -> None:
            history.record(replace(history.draft, hint=text))

        return [
            self._words(_("Title"), draft.title, _MAX_TITLE_CHARACTERS, set_title),
            self._words(_("Hint"), draft.hint, _MAX_HINT_CHARACTERS, set_hint),
            _WideChoice(_("Look"), looks, draft.look - 1, self._set_look),
            Counter(_("Width"), draft.columns, widths, lambda n: self._resize(n, draft.rows)),
            Counter(_("Height"), draft.rows, heights, lambda n: self._resize(draft.columns, n)),
        ]

    def _words(self, label: str, text: str, limit: int, keep: Callable[[str], None]) -> Card:
        def ask() -> None:
            self.context.screens.push(_TextDialog(self._editor, label, text, limit, keep))

        return Card(label, ask, paint=partial(_paint_words, label, text))

    def _set_look(self, chosen: int) -> None:
        self._history.record(replace(self._history.draft, look=chosen + 1))

    def _resize(self, columns: int, rows: int) -> bool:
        if resized := self._history.draft.resized(columns, rows):
            self._history.record(resized)
        elif columns < self._history.draft.columns:
            self.context.notices.warn(_("Something stands by the right wall. Move it first."))
        else:
            self.context.notices.warn(_("Something hangs under the ceiling. Move it first."))
        return resized is not None


class _TextDialog(TextEntry):
    """Edits the title or the hint. What was typed is kept, however it is closed."""

    name = "words"
    marks = "-’,.!?"

    def __init__(
        self, editor: "Editor", label: str, text: str, limit: int, keep: Callable[[str], None]
    ) -> None:
        super().__init__(editor.context, label, text, max(limit, len(text)))
        self._keep = keep

    def heading(self) -> str:
        return self.label

    def add(self, letter: str) -> None:
        """The keys on the screen have no shift, so they write as a sentence does."""
        opens_a_sentence = self.text.rstrip()[-1:] in ("", ".", "!", "?")
        super().add(letter if opens_a_sentence else letter.lower())

    def on_covered(self) -> None:
        super().on_covered()
        self._keep(" ".join(self.text.split()))


def _paint_words(label: str, text: str, canvas: Canvas, box: Rect, look: Look) -> None:
    value = Widget(label, box=box).draw_row(canvas, look, box.width - 200)
    style = look.theme.body(colour=look.ink)
    lines = wrap(canvas.fonts[style.font], text, style.size, value.width - 80)
    shown = f"{lines[0]}…" if len(lines) > 1 else lines[0]
    canvas.text(shown, value.right - 52, value.y, style, RIGHT)
    canvas.sprite("icon/pencil", value.right - 18, value.y, 0.85, tint=look.ink)
