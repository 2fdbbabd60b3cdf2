"""Pages of text that are written out letter by letter, to the scratch of a reed pen."""

from functools import partial

from pentacade.games.imhotep.view.look import LINE_PX, TEXT
from pentacade.shell.controls.devices import Device
from pentacade.shell.draw.canvas import LEFT, Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.draw.stage import TOUCH_SIZE
from pentacade.shell.draw.text import wrap
from pentacade.shell.game.context import GameContext
from pentacade.shell.game.menus import GameMenu
from pentacade.shell.host.events import HostEvent, PointerUp, Pressed
from pentacade.shell.texts import _
from pentacade.shell.ui.navigation import CONFIRM
from pentacade.shell.ui.prompts import cap_width, draw_cap
from pentacade.shell.ui.widgets import Button, Card, Look, Widget

_LETTERS_PER_SECOND = 48
_LETTERS_PER_SCRATCH = 4
_SKIP_WIDTH = 270
_PAD_SKIP = "PadStart"


class Telling(GameMenu):
    """A screen of pages. A press finishes the page or turns it, and Esc or Start skips all."""

    tells_a_story = True
    input_delay_s = 0.2

    def __init__(self, context: GameContext, pages: int) -> None:
        super().__init__(context)
        self._pages = pages
        self.page = 0
        self.page_age_s = 0.0
        self._letters = 0.0

    def text(self) -> str:
        raise NotImplementedError

    @property
    def is_writing(self) -> bool:
        return self._letters < len(self.text())

    def turn(self) -> None:
        if self.is_writing:
            self._letters = len(self.text())
        elif self.page + 1 < self._pages:
            self.page, self.page_age_s, self._letters = self.page + 1, 0.0, 0.0
            self.context.audio.play("ui/move")
        else:
            self.finish()

    def back(self) -> None:
        self.finish()

    def finish(self) -> None:
        """Close, once the pages are read or skipped."""
        super().back()

    def write(self, elapsed_s: float) -> None:
        self.page_age_s += elapsed_s
        if self.is_writing:
            scratches = self._letters // _LETTERS_PER_SCRATCH
            self._letters += elapsed_s * _LETTERS_PER_SECOND
            if self._letters // _LETTERS_PER_SCRATCH > scratches:
                self.context.audio.play("write")

    def widgets(self) -> list[Widget]:
        box = Rect(self.stage.width - _SKIP_WIDTH - 20, self.skip_top(), _SKIP_WIDTH, TOUCH_SIZE)
        # Never drawn with the focus, since confirming turns the page and does not press it.
        skip = Button(_("Skip"), self.back, box=box)
        return [Card(skip.label, self.back, box=box, paint=partial(self._paint_skip, skip))]

    def _paint_skip(self, button: Button, canvas: Canvas, box: Rect, look: Look) -> None:
        """Draws the button with its key beside it, since the focus never shows how to press it."""
        button.draw(canvas, look._replace(focused=False, lift=0))
        devices = self.context.devices
        if devices.last is not Device.TOUCH:
            code = _PAD_SKIP if devices.last is Device.PAD else "Escape"
            draw_cap(canvas, devices, code, box.left - cap_width(canvas, devices, code) - 10, box.y)

    def skip_top(self) -> float:
        return 16

    def handle(self, event: HostEvent) -> None:
        is_tap = isinstance(event, PointerUp) and not self.widgets()[0].box.holds(event.x, event.y)
        if isinstance(event, Pressed) and event.code == _PAD_SKIP:
            self.go_back()
        elif not (is_tap or (isinstance(event, Pressed) and event.code in CONFIRM)):
            super().handle(event)
        elif self.age_s >= self.input_delay_s:
            self.on_covered()
            self.turn()

    def draw_text(self, canvas: Canvas, box: Rect) -> None:
        """Draw the words, in the art's pixels."""
        left = int(self._letters)
        for number, line in enumerate(
            wrap(canvas.fonts[TEXT.font], self.text(), TEXT.size, box.width)
        ):
            y = box.top + 5 + number * LINE_PX
            canvas.text(line[: max(left, 0)], box.left, y, TEXT, LEFT, width=box.width)
            left -= len(line) + 1
        if not self.is_writing:
            canvas.sprite("hud/next", box.right - 4, box.bottom - int(self.age_s * 3) % 2 * 2)
