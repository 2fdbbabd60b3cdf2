"""A link as a QR code, as large as the screen allows."""

from itertools import groupby

from pentacade.shell.draw.canvas import WHITE, Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.draw.stage import TOUCH_SIZE, Stage
from pentacade.shell.ui.context import Context
from pentacade.shell.ui.menu import Menu
from pentacade.shell.ui.screen import SHORT_IDLE_TIMEOUT_S
from pentacade.shell.ui.widgets import Widget

MAX_QR_CHARACTERS = 2_953
_QUIET_MODULES, _MAX_MODULES = 4, 177
_MIN_MODULE_CSS_PX = 2
_MARGIN, _MAX_SIDE = 12, 840
_MASK = 2
"""Deflated data is noise already, and trying all eight masks would take a phone seconds."""


def fits_a_qr_code(text: str, stage: Stage) -> bool:
    """Whether a camera could read the text's code from this screen."""
    if len(text) > MAX_QR_CHARACTERS:
        return False
    modules = min(_MAX_MODULES, 16 + 3.3 * len(text) ** 0.5) + 2 * _QUIET_MODULES  # at most
    module_px = _side(stage) * stage.scale // modules
    return module_px >= max(int(_MIN_MODULE_CSS_PX * stage.display.density), _MIN_MODULE_CSS_PX)


def dark_runs(text: str) -> tuple[int, list[Rect]]:
    """The side of the text's QR code in modules, quiet zone included, and its dark boxes."""
    from segno.encoder import encode  # a site has only this part of the library

    matrix = encode(text, error="L", mask=_MASK, micro=False, boost_error=False).matrix
    runs = []
    for row, modules in enumerate(matrix, _QUIET_MODULES):
        column = _QUIET_MODULES
        for is_dark, run in groupby(modules):
            length = len(list(run))
            if is_dark:
                runs.append(Rect(column, row, length, 1))
            column += length
    return len(matrix) + 2 * _QUIET_MODULES, runs


class QrScreen(Menu):
    """Shows a QR code, with every module a whole number of pixels."""

    name = "qr code"
    idle_timeout_s = SHORT_IDLE_TIMEOUT_S

    def __init__(self, context: Context, text: str) -> None:
        super().__init__(context)
        self._modules, self._runs = dark_runs(text)

    def widgets(self) -> list[Widget]:
        corner = Rect(_MARGIN, _MARGIN, TOUCH_SIZE, TOUCH_SIZE)
        return [self.corner_button(corner)]

    def draw_back(self, canvas: Canvas) -> None:
        stage = self.stage
        canvas.fill(stage.window, self.context.theme.ground)
        module = max(_side(stage) * stage.scale // self._modules, 1) / stage.scale
        half = module * self._modules / 2
        with canvas.moved(stage.box.x - half, stage.box.y - half, module):
            canvas.fill(Rect(0, 0, self._modules, self._modules), WHITE)
            for run in self._runs:
                canvas.fill(run, 0)


def _side(stage: Stage) -> float:
    """The largest side of a code that keeps clear of the button in the corner."""
    short, long = sorted((stage.width, stage.height))
    return min(short - 2 * _MARGIN, long - 2 * (TOUCH_SIZE + 2 * _MARGIN), _MAX_SIDE)
