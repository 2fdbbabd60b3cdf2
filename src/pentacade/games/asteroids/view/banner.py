"""The words over the field: a level's name, and the last seconds of a run."""

from pentacade.games.asteroids.rules import levels
from pentacade.games.asteroids.rules.field import FIELD_PX
from pentacade.games.asteroids.rules.world import AlleyWorld
from pentacade.games.asteroids.view import look
from pentacade.shell.arcade.players import codes_of, draw_badge
from pentacade.shell.controls.devices import Device
from pentacade.shell.draw.canvas import CENTRE, Canvas
from pentacade.shell.draw.geometry import clamp, ease_out_back
from pentacade.shell.effects.feedback import fade_in_and_out
from pentacade.shell.game.context import GameContext
from pentacade.shell.texts import N_, _
from pentacade.shell.ui.prompts import Hint, control_hint, draw_hints
from pentacade.sim.units import TICKS_PER_SECOND

COUNTDOWN_TICKS = 5 * TICKS_PER_SECOND
_SHOWN_S = 3.6
_MIDDLE = FIELD_PX / 2
_WAYS = "left", "up", "down", "right"
_FASTER = N_("Faster still")
_CLASSIC_NEWS = (
    N_("Fly close for bonus points"),
    N_("Four asteroids, double points"),
    N_("Six asteroids, double points again"),
)
_DUO_NEWS = (
    N_("Catch an asteroid between you to cut it"),
    N_("Five asteroids, double points"),
    N_("Seven asteroids, double points again"),
)
_ENDLESS_NEWS = (
    N_("Splitters break in two on their third bounce"),
    N_("Comets are small and very fast"),
    N_("Giants are slow, and stop for nothing"),
)


def draw_banner(canvas: Canvas, context: GameContext, world: AlleyWorld, age_s: float) -> None:
    if age_s > _SHOWN_S:
        return
    level, sector = world.level, look.sector_of(world.level)
    bulletins = _ENDLESS_NEWS if world.endless else _DUO_NEWS if world.wingman else _CLASSIC_NEWS
    news = bulletins[level - 1] if level <= len(bulletins) else _FASTER
    with canvas.faded(fade_in_and_out(age_s, _SHOWN_S)):
        title = _("Level {number}").format(number=level).upper()
        canvas.text(title, _MIDDLE, 120, look.call_out(22))
        name, size = _(sector.name).upper(), max(ease_out_back(age_s / 0.35), 0.1)
        canvas.text(name, _MIDDLE, 166, look.call_out(46, sector.tint), width=620, scale=size)
        canvas.text(_(news), _MIDDLE, 216, look.THEME.over_picture(0.95), width=660)
        if level > 1 or (context.playing and context.playing.watching):
            return
        if world.wingman:
            _draw_hints_for_two(canvas, context)
        else:
            _draw_steering_hint(canvas, context)


def _draw_steering_hint(canvas: Canvas, context: GameContext) -> None:
    if context.devices.last is Device.TOUCH:
        canvas.text(_("Drag anywhere to steer"), _MIDDLE, 470, look.THEME.over_picture(0.95))
    else:
        steer = control_hint(context.bindings, _("Steer"), *_WAYS)
        draw_hints(canvas, context, [steer], _MIDDLE, 470, CENTRE)


def _draw_hints_for_two(canvas: Canvas, context: GameContext) -> None:
    for seat, x in enumerate((_MIDDLE - 160, _MIDDLE + 160)):
        codes = codes_of(context, seat, *_WAYS)
        draw_badge(canvas, seat, x, 450, 0.7)
        draw_hints(canvas, context, [Hint("", codes, codes)], x, 496, CENTRE)


def draw_countdown(canvas: Canvas, ticks: int) -> None:
    left_ticks = levels.CLASSIC_TICKS - ticks
    if 0 < left_ticks <= COUNTDOWN_TICKS:
        seconds, rest = divmod(left_ticks - 1, TICKS_PER_SECOND)
        fresh, style = rest / TICKS_PER_SECOND, look.call_out(96, look.GOLD)
        scale, alpha = 1.3 - 0.3 * fresh, clamp(fresh * 2.5)
        canvas.text(str(seconds + 1), _MIDDLE, 130, style, scale=scale, alpha=alpha)
