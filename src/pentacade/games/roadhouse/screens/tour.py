"""The tour's route, from which it is begun by one player or two."""

from pentacade.games.roadhouse.progress import TourProgress
from pentacade.games.roadhouse.rules.nights import TOUR, TOUR_DUO
from pentacade.games.roadhouse.rules.tour.bars import BARS
from pentacade.games.roadhouse.view import look
from pentacade.games.roadhouse.view.tour import road, words
from pentacade.shell.arcade.leaderboard import top_ten_button
from pentacade.shell.arcade.play import begin_run, two_players_button
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.draw.stage import TOUCH_SIZE
from pentacade.shell.draw.text import TextStyle
from pentacade.shell.game.menus import GameMenu
from pentacade.shell.texts import _
from pentacade.shell.ui.layout import column_height, grid
from pentacade.shell.ui.screen import SHORT_IDLE_TIMEOUT_S
from pentacade.shell.ui.widgets import Button, Widget

_HEADER, _BLURB = 100, 86


class Route(GameMenu):
    """The screen that shows the twelve bars, lit as far as any tour has come."""

    name = "tour"
    music = "last-call"
    idle_timeout_s = SHORT_IDLE_TIMEOUT_S

    def widgets(self) -> list[Widget]:
        context, area = self.context, self._area
        rows: list[Widget] = [
            Button(_("One player"), lambda: begin_run(context, TOUR), "icon/play"),
            two_players_button(context, lambda: begin_run(context, TOUR_DUO)),
            top_ten_button(context, TOUR),
        ]
        corner = Rect(area.left, area.top, TOUCH_SIZE, TOUCH_SIZE)
        back = self.corner_button(corner)
        return [*grid(rows, self._foot, 1 if self.stage.portrait else len(rows)), back]

    def back(self) -> None:
        self.context.screens.go(self.context.title_screen)

    def draw_back(self, canvas: Canvas) -> None:
        area, foot, is_upright = self._area, self._foot, self.stage.portrait
        road.draw_backdrop(canvas, "pier")
        canvas.text(_("The tour"), area.x, area.top + 40, look.script(76), width=area.width - 200)
        blurb = _BLURB * (1.6 if is_upright else 1)
        route = area._replace(top=area.top + _HEADER, height=foot.top - area.top - _HEADER - blurb)
        known = TourProgress(self.context.save).bars_cleared + 1
        columns = 3 if is_upright else 6
        width, row_height = route.width / columns, route.height * columns / len(BARS)
        places = road.draw_route(canvas, route, columns, known, None, self.age_s)
        for stop, (bar, (x, y)) in enumerate(zip(BARS, places, strict=True)):
            style = TextStyle(24, look.WHITE if stop < known else look.QUIET, outline=4)
            y += 67 * min(width / 118, row_height / 150)
            canvas.text(_(words.BAR_NAMES[bar.id]), x, y, style, width=width - 12)
        pitch = _("Twelve bars, three bosses, a perk at every stop. Leave at will: the van waits.")
        style = self.context.theme.over_picture(0.9)
        canvas.paragraph(pitch, area._replace(top=route.bottom + 8), style)

    @property
    def _area(self) -> Rect:
        box = self.stage.box
        return Rect.around(box.x, box.y, min(box.width - 40, 1300), min(box.height - 40, 1300))

    @property
    def _foot(self) -> Rect:
        area, height = self._area, column_height(3 if self.stage.portrait else 1)
        return area._replace(top=area.bottom - height, height=height)
