"""Small notices of something won. They keep to an edge, so that play goes on in full view."""

from collections import deque
from typing import NamedTuple

from pentacade.shell.audio import Audio
from pentacade.shell.draw.canvas import LEFT, Canvas
from pentacade.shell.draw.geometry import Point, Rect, ease_out, ease_out_back, lerp
from pentacade.shell.draw.stage import LONG_SIDE, SHORT_SIDE, Stage
from pentacade.shell.host.environment import Display
from pentacade.shell.ui.theme import Theme

_TOP_CENTRE = (0.5, 0.0)
_WIDTH, _HEIGHT, _MARGIN = 340, 78, 6
_SHOWN_S, _SLIDE_S = 3.4, 0.25
_UPRIGHT_WIDTH = 760


class ChipSpot(NamedTuple):
    """Where chips are shown, in fractions of the display's width and height."""

    wide: Point = _TOP_CENTRE
    upright: Point = _TOP_CENTRE


AT_THE_TOP = ChipSpot()


class Chip(NamedTuple):
    """Two short lines and an icon."""

    heading: str
    text: str
    icon: str
    spot: ChipSpot = AT_THE_TOP


class Chips:
    """The queue of chips, which are shown one at a time."""

    def __init__(self) -> None:
        self.waiting: deque[Chip] = deque()
        self._age_s = 0.0

    def update(self, elapsed_s: float, audio: Audio) -> None:
        if not self.waiting or not elapsed_s:
            return
        if self._age_s == 0:
            audio.play("ui/record", 0.7)
        self._age_s += elapsed_s
        if self._age_s > _SHOWN_S:
            self.waiting.popleft()
            self._age_s = 0

    def draw(self, canvas: Canvas, display: Display, theme: Theme) -> None:
        if not self.waiting:
            return
        chip, (stage, box) = self.waiting[0], place_of(self.waiting[0], display)
        canvas.use(stage)
        with canvas.faded(ease_out(min(self._age_s, _SHOWN_S - self._age_s) / _SLIDE_S)):
            canvas.panel("ui/fill", box, tint=theme.heading)
            canvas.panel("ui/fill", box.grown(-3), tint=theme.ground)
            pop = ease_out_back(self._age_s / 0.4)
            canvas.sprite(chip.icon, box.left + 36, box.y, pop, tint=0xFFD04A)
            left, width = box.left + 68, box.width - 80
            heading, text = theme.body(0.8, theme.heading), theme.body(0.9)
            canvas.text(chip.heading, left, box.top + 23, heading, LEFT, width=width)
            canvas.text(chip.text, left, box.top + 53, text, LEFT, width=width)


def place_of(chip: Chip, display: Display) -> tuple[Stage, Rect]:
    fluid = Stage.fluid(display)
    if fluid.portrait:
        size = _UPRIGHT_WIDTH, _UPRIGHT_WIDTH * fluid.height / fluid.width
        across, down = chip.spot.upright
    else:
        size, (across, down) = (LONG_SIDE, SHORT_SIDE), chip.spot.wide
    left = lerp(_MARGIN, size[0] - _WIDTH - _MARGIN, across)
    top = lerp(_MARGIN, size[1] - _HEIGHT - _MARGIN, down)
    return Stage.fixed(display, *size), Rect(left, top, _WIDTH, _HEIGHT)
