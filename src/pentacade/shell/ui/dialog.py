"""A panel over the screen below: a heading, a few words, and rows that scroll if they must."""

from pentacade.shell.draw.canvas import Canvas, paragraph_height
from pentacade.shell.draw.geometry import Rect, ease_out
from pentacade.shell.draw.stage import TOUCH_SIZE
from pentacade.shell.texts import _
from pentacade.shell.ui.layout import column_height, grid
from pentacade.shell.ui.menu import Menu
from pentacade.shell.ui.screen import SHORT_IDLE_TIMEOUT_S
from pentacade.shell.ui.widgets import Button, Widget

_MARGIN, _PADDING, _HEADER = 16, 38, 116
_MAX_SQUEEZE = 16
"""Rows that are only this much too high take some of the padding, and do not scroll."""
_NEAR_MISS = 24
_OPEN_S, _DOUBLE_CLICK_S = 0.16, 0.5


class Dialog(Menu):
    """A menu on a panel. A subclass gives `heading` and `rows`."""

    hides_below = False
    idle_timeout_s = SHORT_IDLE_TIMEOUT_S
    width: float = 620
    columns = 1
    low_shape: tuple[float, int] | None = None
    """The width and columns to have instead where the stage is low, as on a sideways phone."""
    closable = True
    """It has a button in its corner that goes back, as a tap beside its panel does."""

    panel = Rect()
    body = Rect()
    """The room under the message that `body_height` asked for."""

    def heading(self) -> str:
        raise NotImplementedError

    def message(self) -> str:
        return ""

    def body_height(self) -> float:
        """Room for the dialog to draw in, between its message and its rows."""
        return 0

    def rows(self) -> list[Widget]:
        raise NotImplementedError

    def widgets(self) -> list[Widget]:
        rows, stage = self.rows(), self.stage
        low_shape = self.low_shape if stage.is_low else None
        width, columns = low_shape or (self.width, self.columns)
        width = min(width, stage.width - 2 * _MARGIN)
        words = self._message_height(width - 2 * _PADDING)
        above = _HEADER + words + self.body_height()
        wanted = above + column_height(-(-len(rows) // columns)) + _PADDING
        height = min(wanted, stage.height - 2 * _MARGIN)
        self.panel = panel = Rect.around(stage.width / 2, stage.height / 2, width, height)
        inner = panel.grown(-_PADDING, 0)
        self.body = inner._replace(top=panel.top + _HEADER + words, height=self.body_height())
        foot = _PADDING - (wanted - height) * (wanted - height <= _MAX_SQUEEZE)
        self.scroll_area = inner._replace(top=panel.top + above, height=height - above - foot)
        for widget in grid(rows, self.scroll_area, columns):
            widget.scrolls = True
        if not self.closable:
            return rows
        corner = Rect(inner.left, panel.top + 26, TOUCH_SIZE, TOUCH_SIZE)
        return [*rows, self.corner_button(corner)]

    def cancel_button(self) -> Button:
        return Button(_("Cancel"), self.back, sound="ui/back")

    def on_missed(self, x: float, y: float) -> None:
        is_beside = not self.panel.grown(_NEAR_MISS).holds(x, y)
        is_over_another = self.context.screens.screens[0] is not self
        # The second click of a double click must not close what the first one opened.
        if is_beside and is_over_another and self.closable and self.age_s > _DOUBLE_CLICK_S:
            self.go_back()

    def draw(self, canvas: Canvas) -> None:
        if self._is_under_another_dialog():
            return
        opened = ease_out(self.age_s / _OPEN_S)
        over_dialog = sum(isinstance(each, Dialog) for each in self.context.screens.screens) > 1
        shade = 0.7 if self.stops_below else 0.35
        canvas.fill(self.stage.window, self.context.theme.ground, shade * (over_dialog or opened))
        with canvas.moved(0, 30 * (1 - opened)), canvas.faded(opened):
            super().draw(canvas)

    def draw_back(self, canvas: Canvas) -> None:
        panel, theme = self.panel, self.context.theme
        canvas.panel("ui/panel", panel)
        self._draw_heading(canvas)
        words = panel.grown(-_PADDING, 0).moved(0, _HEADER - 4)
        canvas.paragraph(self.message(), words, theme.body(0.9))

    def _draw_heading(self, canvas: Canvas) -> None:
        """Draw it in the middle, or as near as the corner's button lets it be."""
        heading, style = self.heading(), self.context.theme.title()
        inner, corner = self.panel.grown(-_PADDING, 0), (TOUCH_SIZE + 12) * self.closable
        room = inner.width - corner
        x = max(inner.x, inner.left + corner + min(canvas.text_width(heading, style), room) / 2)
        canvas.text(heading, x, inner.top + 64, style, width=room)

    def _message_height(self, width: float) -> float:
        if not (message := self.message()):
            return 0
        style = self.context.theme.body(0.9)
        return paragraph_height(self.context.assets.bundle, message, style, width) + 18

    def _is_under_another_dialog(self) -> bool:
        screens = self.context.screens.screens
        return any(isinstance(each, Dialog) for each in screens[screens.index(self) + 1 :])
