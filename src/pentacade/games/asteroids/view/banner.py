"""The words over the field: a level's name, and the last seconds of a run."""

from typing import TYPE_CHECKING

from pentacade.games.asteroids.rules import levels
from pentacade.games.asteroids.rules.field import FIELD_PX
from pentacade.games.asteroids.view import look
from pentacade.shell.controls.devices import Device
from pentacade.shell.draw.canvas import CENTRE, Canvas
from pentacade.shell.draw.geometry import limit, overshoot
from pentacade.shell.texts import N_, _
from pentacade.shell.ui.prompts import control_hint, draw_hints
from pentacade.sim.units import TICKS_PER_SECOND

if TYPE_CHECKING:
    from pentacade.shell.app import App

COUNTDOWN_TICKS = 5 * TICKS_PER_SECOND
_SHOWN_S = 2.6
_MIDDLE = FIELD_PX / 2
_FASTER = N_("Faster still")
_NEWS = {
    2: N_("Four asteroids, double points"),
    3: N_("Six asteroids, double points again"),
    4: N_("Splitters break in two on their third bounce"),
    5: N_("Comets are small and very fast"),
    6: N_("Giants are slow, and stop for nothing"),
}


def draw_banner(canvas: Canvas, app: "App", level: int, age_s: float) -> None:
    if age_s > _SHOWN_S:
        return
    sector, by_touch = look.sector_of(level), app.devices.last is Device.TOUCH
    advice = _("Drag anywhere to steer") if by_touch else _("Fly close for bonus points")
    news = advice if level == 1 else _(_NEWS.get(level, _FASTER))
    with canvas.faded(limit(age_s / 0.15) * limit((_SHOWN_S - age_s) / 0.4)):
        title = _("Level {number}").format(number=level).upper()
        canvas.text(title, _MIDDLE, 150, look.call_out(22))
        name, size = _(sector.name).upper(), max(overshoot(age_s / 0.35), 0.1)
        canvas.text(name, _MIDDLE, 196, look.call_out(46, sector.tint), width=620, scale=size)
        canvas.text(news, _MIDDLE, 244, look.THEME.over_picture(0.8), width=640)
        if level == 1:
            steer = control_hint(app, _("Steer"), "left", "up", "down", "right")
            draw_hints(canvas, app, [steer], _MIDDLE, 470, CENTRE)


def draw_countdown(canvas: Canvas, ticks: int) -> None:
    left_ticks = levels.CLASSIC_TICKS - ticks
    if 0 < left_ticks <= COUNTDOWN_TICKS:
        seconds, rest = divmod(left_ticks - 1, TICKS_PER_SECOND)
        fresh, style = rest / TICKS_PER_SECOND, look.readout(150)
        canvas.text(
            str(seconds + 1), _MIDDLE, _MIDDLE, style, scale=1.5 - fresh / 2, alpha=fresh / 2
        )
