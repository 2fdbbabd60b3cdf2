"""The dialogs that every editor has: the level's words and size, and the kinds of a tool."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any, Generic

from pentacade.shell.draw.canvas import LEFT, RIGHT, Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.draw.stage import TOUCH_SIZE
from pentacade.shell.draw.text import first_line
from pentacade.shell.game.menus import GameDialog
from pentacade.shell.texts import _
from pentacade.shell.ui.layout import GAP
from pentacade.shell.ui.text_entry import TextEntry
from pentacade.shell.ui.widgets import Card, Choice, Look, Widget
from pentacade.shell.workshop.editor import chrome
from pentacade.shell.workshop.editor.tools import D

if TYPE_CHECKING:
    from pentacade.shell.workshop.editor.screen import Editor

_MAX_TITLE_CHARACTERS, _MAX_HINT_CHARACTERS = 34, 120
_COUNTER_WIDTH = 2 * TOUCH_SIZE + 50
_LONGEST_OPTION_WIDTH = 400
_TRAY_MARGINS, _MAX_TRAY_COLUMNS, _MIN_TRAY_COLUMNS = 108, 10, 6


@dataclass
class Counter(Widget):
    """A number between a minus and a plus, each large enough for a finger."""

    value: int
    limits: tuple[int, int]
    on_change: Callable[[int], bool]
    """Says whether the change was made."""
    sprite: str = ""
    sprite_scale: float = 1

    def __post_init__(self) -> None:
        self.repeats = True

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
            canvas.sprite(self.sprite, self.box.left + 52, self.box.y, self.sprite_scale)
        canvas.text(self.label, left, box.y, style, LEFT, width=box.left - left + 8)
        canvas.text(str(self.value), box.x, box.y, style)
        signs = ("minus", box.left + 36), ("plus", box.right - 36)
        for (sign, x), end in zip(signs, self.limits, strict=True):
            alpha = 0.3 if self.value == end else 1
            canvas.sprite(f"editor/{sign}", x, box.y, 0.85, tint=look.ink, alpha=alpha)


class WideChoice(Choice):
    """A choice whose options are much longer than its label."""

    def value_box(self, width: float) -> Rect:
        return super().value_box(max(width, min(_LONGEST_OPTION_WIDTH, self.box.width - 190)))


class OverTheEditor(GameDialog, Generic[D]):
    """A dialog under which the editor runs on, to repaint and to save."""

    stops_below = False

    def __init__(self, editor: "Editor[D]") -> None:
        super().__init__(editor.context)
        self.editor = editor
        self.history = editor.state.history


class PropertiesDialog(OverTheEditor[D]):
    """Sets the level's title, hint and size. A game adds its heading and rows of its own."""

    width = 900

    def own_rows(self) -> list[Widget]:
        raise NotImplementedError

    def rows(self) -> list[Widget]:
        history, document = self.history, self.editor.file.document
        draft = history.draft
        widths, heights = zip(document.min_size, document.max_size, strict=True)

        def set_title(text: str) -> None:
            history.record(replace(history.draft, title=text))

        def set_hint(text: str) -> None:
            history.record(replace(history.draft, hint=text))

        return [
            self._words(_("Title"), draft.title, _MAX_TITLE_CHARACTERS, set_title),
            self._words(_("Hint"), draft.hint, _MAX_HINT_CHARACTERS, set_hint),
            *self.own_rows(),
            Counter(_("Width"), draft.columns, widths, lambda n: self._resize(n, draft.rows)),
            Counter(_("Height"), draft.rows, heights, lambda n: self._resize(draft.columns, n)),
        ]

    def _words(self, label: str, text: str, limit: int, keep: Callable[[str], None]) -> Card:
        def ask() -> None:
            self.context.screens.push(_TextDialog(self.editor, label, text, limit, keep))

        return Card(label, ask, paint=partial(_paint_words, label, text))

    def _resize(self, columns: int, rows: int) -> bool:
        if resized := self.history.draft.resized(columns, rows):
            self.history.record(resized)
        elif columns < self.history.draft.columns:
            self.context.notices.warn(_("Something stands at the right. Move it first."))
        else:
            self.context.notices.warn(_("Something is at the top. Move it first."))
        return resized is not None


class Tray(OverTheEditor[D]):
    """The kinds of the chosen tool, as a grid of their pictures."""

    name = "kinds"

    def __init__(self, editor: "Editor[D]") -> None:
        super().__init__(editor)
        self._state = state = editor.state
        self._kinds = state.slots[state.slot]
        self.focus = self._kinds.index(state.tool)

    def heading(self) -> str:
        return _("Which kind?")

    def body_height(self) -> float:
        return 84

    def rows(self) -> list[Widget]:
        step = TOUCH_SIZE + GAP
        fitting = int((self.stage.width - _TRAY_MARGINS + GAP) // step)
        self.columns = min(max(len(self._kinds), _MIN_TRAY_COLUMNS), fitting, _MAX_TRAY_COLUMNS)
        self.width = self.columns * step - GAP + TOUCH_SIZE
        return [
            Card(tool, partial(self._choose, kind), sound="", paint=partial(self._paint, tool))
            for kind, tool in enumerate(self._kinds)
        ]

    def draw_back(self, canvas: Canvas) -> None:
        super().draw_back(canvas)
        if self.focus < len(self._kinds):
            words = self._state.describe(self._kinds[self.focus])
            canvas.paragraph(words, self.body, self.context.theme.body(0.85))

    def _choose(self, kind: int) -> None:
        self._state.choose(self._state.slot, kind)
        self.context.screens.pop()

    def _paint(self, tool: str, canvas: Canvas, box: Rect, look: Look) -> None:
        chrome.draw_slot(canvas, self.editor.skin, box, look, tool == self._state.tool)
        self.editor.draw_emblem(canvas, tool, box)


class _TextDialog(TextEntry):
    """Edits the title or the hint. What was typed is kept, however it is closed."""

    name = "words"
    marks = "-’,.!?"

    def __init__(
        self, editor: "Editor[Any]", label: str, text: str, limit: int, keep: Callable[[str], None]
    ) -> None:
        super().__init__(editor.context, label, text, max(limit, len(text)))
        self._keep = keep

    def heading(self) -> str:
        return self.label

    def add(self, letter: str) -> None:
        """Add a letter in the case that a sentence needs, since the keys have no shift."""
        opens_a_sentence = self.text.rstrip()[-1:] in ("", ".", "!", "?")
        super().add(letter if opens_a_sentence else letter.lower())

    def on_covered(self) -> None:
        super().on_covered()
        self._keep(" ".join(self.text.split()))


def _paint_words(label: str, text: str, canvas: Canvas, box: Rect, look: Look) -> None:
    value = Widget(label, box=box).draw_row(canvas, look, box.width - 200)
    style = look.theme.body(colour=look.ink)
    shown = first_line(canvas.fonts[style.font], text, style.size, value.width - 80)
    canvas.text(shown, value.right - 52, value.y, style, RIGHT)
    canvas.sprite("icon/pencil", value.right - 18, value.y, 0.85, tint=look.ink)
