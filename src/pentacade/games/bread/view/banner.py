"""A level's title and hint as it starts, and the keys to press."""

from typing import TYPE_CHECKING

from pentacade.games.bread.tour import Stop
from pentacade.games.bread.view.look import GOLD, THEME
from pentacade.shell.controls.devices import Device
from pentacade.shell.draw.canvas import CENTRE, Canvas, paragraph_height
from pentacade.shell.draw.geometry import Rect, ease_out, limit, overshoot
from pentacade.shell.texts import _
from pentacade.shell.ui.prompts import control_hint, draw_hints

if TYPE_CHECKING:
    from pentacade.shell.app import App

_TITLE_S, _HINT_S, _FADE_S = 2.4, 9.0, 0.4
_HINT_WIDTH = 1060


def draw_title(canvas: Canvas, box: Rect, stop: Stop, time_s: float) -> None:
    if time_s >= _TITLE_S:
        return
    y, width = box.top + box.height * 0.31, box.width - 80
    with canvas.faded(limit((_TITLE_S - time_s) / _FADE_S)):
        style = THEME.over_picture(2.6, "title")._replace(colour=GOLD)
        canvas.text(stop.title, box.x, y, style, width=width, scale=overshoot(time_s / _FADE_S))
        canvas.text(stop.caption, box.x, y - 68, THEME.over_picture(1.1), width=width)
        canvas.text(stop.aim, box.x, y + 70, THEME.over_picture(1.1), width=width)


def draw_hint(
    canvas: Canvas, app: "App", box: Rect, stop: Stop, time_s: float, overview: float
) -> None:
    """For a while at the start, and again with the whole map, where one stops to think."""
    if time_s >= _HINT_S and not overview:
        return
    hint, shown = stop.hint, max(ease_out(min(time_s, _HINT_S - time_s) / _FADE_S), overview)
    bottom = box.bottom - 16 + 30 * (1 - shown)
    keys = (
        control_hint(app, _("Walk"), "left", "right"),
        control_hint(app, _("Jump"), "up", "jump"),
        control_hint(app, _("Climb"), "up", "down"),
        control_hint(app, _("Whole map"), "map"),
    )
    by_touch = app.devices.last is Device.TOUCH
    with_keys = stop.teaches_keys and time_s < _HINT_S and not (by_touch or overview)
    style = THEME.body(1.2 if by_touch else 0.95)
    width = min(canvas.text_width(hint, style) + 2, _HINT_WIDTH, box.width - 100)
    height = paragraph_height(app.library.names, hint, style, width)
    words = Rect(box.x - width / 2, bottom - (54 if with_keys else 10) - height, width, height)
    with canvas.faded(shown):
        if hint:
            canvas.panel("ui/strip", words.grown(28, 10))
            canvas.paragraph(hint, words, style)
        if with_keys:
            draw_hints(canvas, app, keys, box.x, bottom - 18, CENTRE)
