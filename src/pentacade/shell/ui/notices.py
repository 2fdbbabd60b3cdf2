"""Short messages that slide in over any screen, one at a time."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from pentacade.shell.audio import Audio
from pentacade.shell.draw.canvas import LEFT, LINE_SPACING, Canvas
from pentacade.shell.draw.geometry import Rect, ease_out
from pentacade.shell.draw.stage import Stage
from pentacade.shell.draw.text import wrap
from pentacade.shell.host.environment import Display
from pentacade.shell.ui.chips import Chips
from pentacade.shell.ui.theme import Theme

_SLIDE_S, _GLANCE_S = 0.25, 0.75
_WIDEST, _MARGIN = 900, 16
_ICON_ROOM, _MIN_PADDING = 58, 28


class Notice(NamedTuple):
    """One message and its icon."""

    text: str
    icon: str

    @property
    def duration_s(self) -> float:
        return 2.5 + min(len(self.text), 200) / 25


class Notices:
    """The queue of messages. Each also goes to the log."""

    def __init__(self, log: Callable[[str], None]) -> None:
        self._log = log
        self.waiting: deque[Notice] = deque()
        self.chips = Chips()
        self._age_s = 0.0

    @property
    def are_showing(self) -> bool:
        return bool(self.waiting or self.chips.waiting)

    def tell(self, text: str, icon: str = "icon/tick") -> None:
        self._add(Notice(text, icon))

    def warn(self, text: str) -> None:
        self._add(Notice(text, "icon/warning"))

    def withdraw(self, text: str) -> bool:
        """Take a message away, and say whether it went before it could be seen."""
        found = next((notice for notice in self.waiting if notice.text == text), None)
        if found is None:
            return False
        shown_s = 0.0
        if found is self.waiting[0]:
            shown_s, self._age_s = self._age_s, 0
        self.waiting.remove(found)
        return shown_s < _GLANCE_S

    def update(self, elapsed_s: float, audio: Audio) -> None:
        self.chips.update(elapsed_s, audio)
        if not self.waiting or not elapsed_s:
            return
        if self._age_s == 0:
            audio.play("ui/notice")
        self._age_s += elapsed_s
        if self._age_s > self.waiting[0].duration_s:
            self.waiting.popleft()
            self._age_s = 0

    def draw(self, canvas: Canvas, display: Display, theme: Theme) -> None:
        self.chips.draw(canvas, display, theme)
        if not self.waiting:
            return
        notice, stage, style = self.waiting[0], Stage.fluid(display), theme.body(0.85)
        canvas.use(stage)
        # Each game has its own frame, and the words stay inside all of its border.
        border = max(canvas.sprites["ui/panel"].border, _MIN_PADDING)
        font, step = canvas.fonts[style.font], style.size * LINE_SPACING
        room = min(_WIDEST, stage.width - 2 * _MARGIN) - 2 * border - _ICON_ROOM
        lines = list(wrap(font, notice.text, style.size, room))
        max_lines = int((stage.height - 2 * (_MARGIN + border)) // step)
        if len(lines) > max_lines:  # the log has all of it
            lines[max_lines - 1 :] = ["…"]
        width = max(canvas.text_width(line, style) for line in lines) + 2 * border + _ICON_ROOM
        height = len(lines) * step + 2 * (border if len(lines) > 1 else _MIN_PADDING)
        shown = ease_out(min(self._age_s, notice.duration_s - self._age_s) / _SLIDE_S)
        box = Rect((stage.width - width) / 2, (height + _MARGIN) * shown - height, width, height)
        with canvas.faded(shown):
            canvas.panel("ui/panel", box)
            canvas.sprite(notice.icon, box.left + border + 18, box.y, tint=theme.heading)
            for number, line in enumerate(lines):
                y = box.y + (number - (len(lines) - 1) / 2) * step
                canvas.text(line, box.left + border + _ICON_ROOM, y, style, LEFT)

    def _add(self, notice: Notice) -> None:
        if notice not in self.waiting:
            self.waiting.append(notice)
            self._log(notice.text)
