"""A tutor comes in, talks, and hands over a new block."""

from pentacade.games.imhotep.dialogs import IMHOTEP, LESSONS, SPEAKERS
from pentacade.games.imhotep.names import BLOCKS
from pentacade.games.imhotep.screens.common import in_art_pixels
from pentacade.games.imhotep.screens.telling import Telling
from pentacade.games.imhotep.view.blocks import GLOWS
from pentacade.games.imhotep.view.look import HEADING, MENU_UNITS_PER_PX, VIEW, cell_box, frame
from pentacade.games.imhotep.view.tutor import ENTRANCE_S, TutorFigure
from pentacade.games.imhotep.view.view import ImhotepView
from pentacade.shell.draw.canvas import LEFT, Canvas
from pentacade.shell.draw.geometry import Rect, clamp, ease_out
from pentacade.shell.draw.stage import SHORT_SIDE, TOUCH_SIZE
from pentacade.shell.game.context import GameContext
from pentacade.shell.texts import _

_WIDEST, _HEIGHT, _UPRIGHT_HEIGHT, _MARGIN = 1100, 235, 340, 80
_LOW_MARGIN = 8
"""On a phone, where the panel is over a third of the display's height."""
_PORTRAIT_PX = 78
_BANNER_S = 2.4


class Lesson(Telling):
    """A tutor's lines, shown over the room before play."""

    name = "lesson"
    hides_below = False

    def __init__(
        self, context: GameContext, view: ImhotepView, figure: TutorFigure, banner: str = ""
    ) -> None:
        """`banner` names a level that begins here. It shows while the tutor comes in."""
        self._view, self._figure, self._banner = view, figure, banner
        self._lines = LESSONS[figure.tutor.dialog]
        self._gift = figure.tutor.dialog
        super().__init__(context, len(self._lines) + 1)
        self._entrance_s = _BANNER_S if banner else ENTRANCE_S
        view.is_in_lesson = True
        figure.enter()
        context.audio.play("entrance")

    def text(self) -> str:
        if self.page < len(self._lines):
            return _(self._lines[self.page].text)
        return _(BLOCKS[self._gift].tooltip)

    def turn(self) -> None:
        if self._entrance_s > 0:
            self._entrance_s = 0
            return
        page = self.page
        super().turn()
        if page < self.page >= len(self._lines):
            self.context.audio.play("gift")
            self._view.hero.strike("cheer")

    def finish(self) -> None:
        self._figure.dismiss()
        self._view.title_age_s, self._view.is_in_lesson = 0, False
        super().finish()

    def update(self, elapsed_s: float) -> None:
        """Moves the torches and the tutor, while the rules wait."""
        super().update(elapsed_s)
        self._view.skip_title()
        self._view.update(elapsed_s)
        self._entrance_s -= elapsed_s
        if self._entrance_s <= 0:
            self.write(elapsed_s)

    def skip_top(self) -> float:
        return self.stage.height - TOUCH_SIZE - 12 if self._is_above() else _MARGIN

    def draw_back(self, canvas: Canvas) -> None:
        if (opened := ease_out(-self._entrance_s / 0.15)) <= 0:
            self._draw_banner(canvas)
            return
        stage = self.stage
        width = min(_WIDEST, (stage.width - 30) // MENU_UNITS_PER_PX * MENU_UNITS_PER_PX)
        height = _UPRIGHT_HEIGHT if stage.portrait else _HEIGHT
        margin = _LOW_MARGIN if stage.height < SHORT_SIDE else _MARGIN
        top = margin if self._is_above() else stage.height - height - margin
        panel = Rect((stage.width - width) / 2, top, width, height)
        with canvas.faded(opened), in_art_pixels(canvas, panel) as box:
            canvas.panel("hud/panel", box)
            on_right = self.page < len(self._lines) and self._lines[self.page].speaker == IMHOTEP
            left = 16 if on_right else _PORTRAIT_PX + 16
            x = box.right - 46 if on_right else 46
            words = Rect(left, 36, box.width - _PORTRAIT_PX - 32, box.height - 50)
            name = self._draw_speaker(canvas, x, 47)
            canvas.text(name, left, 21, HEADING, LEFT, width=words.width)
            self.draw_text(canvas, words)

    def _draw_banner(self, canvas: Canvas) -> None:
        if not self._banner:
            return
        stage, shown = self.stage, clamp(min(self.age_s, self._entrance_s) * 4)
        width = round(canvas.text_width(self._banner, HEADING) / 2) * 2 + 64
        size = width * MENU_UNITS_PER_PX, 44 * MENU_UNITS_PER_PX
        panel = Rect.around(stage.width / 2, stage.height / 4, *size)
        with canvas.faded(shown), in_art_pixels(canvas, panel) as box:
            canvas.panel("hud/panel", box)
            canvas.text(self._banner, box.x, box.y, HEADING)

    def _draw_speaker(self, canvas: Canvas, x: float, y: float) -> str:
        """Draws whoever talks, or the gift, and gives the name."""
        if self.page >= len(self._lines):
            kind = self._gift
            canvas.sprite("halo/large", x, y, tint=GLOWS[kind])
            canvas.sprite(f"block/{kind}", x, y)
            return _(BLOCKS[kind].name)
        is_imhotep = self._lines[self.page].speaker == IMHOTEP
        who = IMHOTEP if is_imhotep else self._figure.tutor.kind
        canvas.sprite(frame(f"portrait/{who}", self.page_age_s * self.is_writing, 2, 8), x, y)
        return _(SPEAKERS[who])

    def _is_above(self) -> bool:
        """Whether the panel is at the top. It keeps to the half that the tutor is not in."""
        return cell_box(self._figure.tutor.cell).y - self._view.seen.top > VIEW.y
