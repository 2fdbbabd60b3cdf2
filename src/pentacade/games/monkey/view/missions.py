"""The list of missions, as it is shown before and after a climb."""

from pentacade.games.monkey.missions import AT_A_TIME, Missions
from pentacade.games.monkey.view.look import LIME, RIPE, THEME
from pentacade.shell.draw.canvas import LEFT, RIGHT, Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.texts import _, number

_LINE = 36
HEIGHT = (AT_A_TIME + 1) * _LINE


def draw_missions(canvas: Canvas, missions: Missions, box: Rect, shows_progress: bool) -> None:
    canvas.text(_("Missions"), box.left, box.top + _LINE / 2, THEME.body(0.87, RIPE), LEFT)
    for line, (mission, best) in enumerate(missions.best.items(), 1):
        y, is_done = box.top + (line + 0.5) * _LINE, best == mission.goal
        style = THEME.body(0.87, LIME if is_done else THEME.text)
        icon, tint = ("icon/tick", LIME) if is_done else ("icon/star", THEME.quiet)
        canvas.sprite(icon, box.left + 14, y, 0.55, tint=tint)
        figure = number(best) if shows_progress and not is_done else ""
        room = box.width - 50 - canvas.text_width(figure, style)
        canvas.text(mission.text, box.left + 38, y, style, LEFT, width=room)
        canvas.text(figure, box.right, y, THEME.body(0.87, THEME.quiet), RIGHT)
