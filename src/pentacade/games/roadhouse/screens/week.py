"""The week's bill: seven nights and overtime, each opened by the one before."""

from functools import partial

from pentacade.games.roadhouse.progress import ROTA, WeekProgress
from pentacade.games.roadhouse.rules.nights import DUO, OVERTIME, SHIFT, WEEK
from pentacade.games.roadhouse.view import look
from pentacade.games.roadhouse.view.scenery import draw_room
from pentacade.shell.arcade.play import begin_run
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect, wave
from pentacade.shell.draw.stage import TOUCH_SIZE
from pentacade.shell.draw.text import TextStyle
from pentacade.shell.game.context import GameContext
from pentacade.shell.game.menus import GameMenu
from pentacade.shell.store.scores import Scores
from pentacade.shell.texts import _
from pentacade.shell.ui.layout import GAP, grid
from pentacade.shell.ui.screen import SHORT_IDLE_TIMEOUT_S
from pentacade.shell.ui.widgets import Card, Look, Widget


def start_night(context: GameContext, night: str, mode: str = SHIFT) -> None:
    """Start a night of the week, or overtime: for two if the mode is `duo`, and else for one."""
    begin_run(context, DUO if mode == DUO else SHIFT if night in WEEK else OVERTIME, night)


class Week(GameMenu):
    """The screen from which a night is chosen."""

    name = "levels"
    music = "last-call"
    idle_timeout_s = SHORT_IDLE_TIMEOUT_S

    def __init__(self, context: GameContext, mode: str = SHIFT) -> None:
        super().__init__(context)
        self._mode = mode
        self._progress = WeekProgress(context.save, mode)
        self.focus = max(place for place, night in enumerate(ROTA) if self._progress.is_open(night))

    def widgets(self) -> list[Widget]:
        stage, area = self.stage, self._area
        columns = 2 if stage.portrait else 4
        rows = len(ROTA) // columns
        cards: list[Widget] = [
            Card(
                _(look.BILLS[night].day),
                partial(start_night, self.context, night, self._mode),
                enabled=self._progress.is_open(night),
                paint=partial(self._paint, night),
            )
            for night in ROTA
        ]
        corner = Rect(area.left, (area.top - TOUCH_SIZE) / 2, TOUCH_SIZE, TOUCH_SIZE)
        back = self.corner_button(corner)
        return [*grid(cards, area, columns, (area.height + GAP) / rows - GAP), back]

    def back(self) -> None:
        self.context.screens.go(self.context.title_screen)

    def draw_back(self, canvas: Canvas) -> None:
        stage, area = self.stage, self._area
        night = ROTA[min(self.focus, len(ROTA) - 1)]
        draw_room(
            canvas,
            WEEK[night].room if night in WEEK else "cellar",
            stage.box.moved(0, area.top + 90),
        )
        canvas.fill(stage.window, look.NIGHT, 0.35)
        canvas.sprite("fx/glow", area.x, area.top / 2, 2, stretch_x=2.6, tint=look.PINK, alpha=0.4)
        title = look.script(min(area.top * 0.62, 84))
        heading = _("The week, for two") if self._mode == DUO else _("The week")
        canvas.text(heading, area.x, area.top / 2, title, width=area.width - 200)
        hint = (
            _(look.BILLS[night].hint)
            if self._progress.is_open(night)
            else _("Work the night before to open this one.")
        )
        canvas.paragraph(
            hint, area.moved(0, area.height + 20), self.context.theme.over_picture(0.95)
        )

    @property
    def _area(self) -> Rect:
        stage = self.stage
        width, height = (
            min(stage.width - 40, 1360),
            min(stage.height - 200, 1000 if stage.portrait else 600),
        )
        return Rect.around(
            stage.width / 2, stage.height / 2 + 10, width, height - 40 * stage.portrait
        )

    def _paint(self, night: str, canvas: Canvas, box: Rect, how: Look) -> None:
        bill, is_open = look.BILLS[night], self._progress.is_open(night)
        best = (
            Scores(self.context.save, night).best
            if night == OVERTIME and self._mode != DUO
            else self._progress.best_tips(night)
        )
        room, size = box.width - 36, box.height / 250
        title = look.script(round(38 * min(size, 1.1)))
        box, y = box.grown(5 * how.lift), box.y - box.height * 0.08
        canvas.panel(
            "hud/plate-" + ("pink" if how.focused else "cyan" if is_open else "unlit"), box
        )
        day = TextStyle(26, look.WHITE if is_open else look.QUIET)
        canvas.text(_(bill.day).upper(), box.x, box.top + box.height * 0.13, day, width=room)
        if not is_open:
            canvas.sprite("icon/lock", box.x, y, 1.5 * size, tint=0x7058A0)
            unlit = title._replace(colour=0x9C84C4, outline=0)
            canvas.text(_(bill.title), box.x, box.top + box.height * 0.74, unlit, width=room)
            return
        canvas.sprite(
            "fx/glow",
            box.x,
            y,
            1.5 * size,
            tint=look.PINK if how.focused else look.CYAN,
            alpha=0.35,
        )
        canvas.sprite(
            bill.emblem,
            box.x,
            y,
            size * (1 + 0.12 * how.lift),
            angle=9 * how.lift * wave(self.age_s, 0.9),
        )
        canvas.text(_(bill.title), box.x, box.top + box.height * 0.7, title, width=room)
        untipped = _("Worked") if self._progress.is_worked(night) else _("Tonight")
        takings = look.dollars(best) if best else untipped
        canvas.text(
            takings,
            box.x,
            box.top + box.height * 0.88,
            TextStyle(22, look.GOLD if best else look.CYAN),
        )
