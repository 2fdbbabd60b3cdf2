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
from pentacade.shell.ui.theme import Theme

_SLIDE_S = 0.25
_WIDEST = 900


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
        self._age_s = 0.0

    def tell(self, text: str) -> None:
        self._add(Notice(text, "icon/tick"))

    def warn(self, text: str) -> None:
        self._add(Notice(text, "icon/warning"))

    def update(self, elapsed_s: float, audio: Audio) -> None:
        if not self.waiting or not elapsed_s:
            return
        if self._age_s == 0:
            audio.play("ui/notice")
        self._age_s += elapsed_s
        if self._age_s > self.waiting[0].duration_s:
            self.waiting.popleft()
            self._age_s = 0

    def draw(self, canvas: Canvas, display: Display, theme: Theme) -> None:
        if not self.waiting:
            return
        notice, stage, style = self.waiting[0], Stage.fluid(display), theme.body(0.85)
        canvas.use(stage)
        room = min(_WIDEST, stage.width - 32) - 130
        lines = wrap(canvas.fonts[style.font], notice.text, style.size, room)
        width = max(canvas.text_width(line, style) for line in lines) + 130
        height = len(lines) * style.size * LINE_SPACING + 56
        shown = ease_out(min(self._age_s, notice.duration_s - self._age_s) / _SLIDE_S)
        box = Rect((stage.width - width) / 2, (height + 20) * shown - height, width, height)
        with canvas.faded(shown):
            canvas.panel("ui/panel", box)
            canvas.sprite(notice.icon, box.left + 52, box.y, tint=theme.heading)
            words = Rect(box.left + 92, box.top + 28, room, height)
            canvas.paragraph(notice.text, words, style, LEFT)

    def _add(self, notice: Notice) -> None:
        if notice not in self.waiting:
            self.waiting.append(notice)
            self._log(notice.text)
