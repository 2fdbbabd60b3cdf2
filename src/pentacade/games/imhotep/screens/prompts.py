"""The one line of advice over a room: how to play, the hint, or how to start again."""

from typing import TYPE_CHECKING

from pentacade.games.imhotep.view import hud
from pentacade.shell.controls.devices import Device
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.texts import _
from pentacade.sim.units import TICKS_PER_SECOND

if TYPE_CHECKING:
    from pentacade.games.imhotep.screens.play import ImhotepPlay
    from pentacade.shell.app import App

_HINT_S = 10
_STUCK_S = 8
_TAKE_BACK_S = 6


def draw_advice(canvas: Canvas, play: "ImhotepPlay", stuck_s: float) -> None:
    """`stuck_s` is how long the stock has been empty."""
    shown_s, placed = play.age_s, play.run.world.stock.placed
    is_newcomer = play.room == play.tour.entries[0] and not play.tour.escaped_count
    if play.hint and shown_s < _HINT_S:
        hud.draw_note(canvas, play.hint, 3 * min(shown_s, _HINT_S - shown_s))
    elif stuck_s > _STUCK_S:
        hud.draw_note(canvas, _how_to_restart(play.app), 3 * (stuck_s - _STUCK_S))
    elif is_newcomer and not placed:
        hud.draw_note(canvas, _how_to_place(play.app), 3 * shown_s)
    elif is_newcomer and (blocks := play.run.world.blocks):
        age_s = (play.run.world.ticks - blocks[0].placed_tick) / TICKS_PER_SECOND
        if age_s < _TAKE_BACK_S:
            hud.draw_note(canvas, _how_to_take_back(play.app), 3 * (_TAKE_BACK_S - age_s))


def _key(app: "App", *controls: str) -> str:
    assert app.game
    bindings, on_pad = app.bindings_of(app.game), app.devices.last is Device.PAD
    codes = (code for name in controls for code in bindings.codes(name, on_pad)[:1])
    return " ".join(map(app.devices.label, codes))


def _how_to_place(app: "App") -> str:
    if app.devices.last is Device.TOUCH:
        return _("Touch the room to aim, and let go to place a block.")
    keys = {name: _key(app, name) for name in ("left", "right", "jump", "place")}
    if app.devices.last is Device.PAD:
        return _("{jump} jumps. The right stick aims, and {place} places a block.").format(**keys)
    moves = _("{left} and {right} walk, {jump} jumps, a click places a block.").format(**keys)
    aim = _key(app, "aim-up", "aim-left", "aim-down", "aim-right")
    return moves + "\n" + _("No mouse? {aim} aim, and {place} places.").format(aim=aim, **keys)


def _how_to_take_back(app: "App") -> str:
    if app.devices.last is Device.TOUCH:
        return _("Wrong place? The curved arrow takes it back, if you are quick.")
    key = _key(app, "action")
    if app.devices.last is not Device.PAD:
        key = _("A right click or {key}").format(key=key)
    return _("Wrong place? {key} takes it back, if you are quick.").format(key=key)


def _how_to_restart(app: "App") -> str:
    if app.devices.last is Device.TOUCH:
        return _("Stuck? Restart from the menu.")
    return _("Stuck? Hold {key} to restart.").format(key=_key(app, "restart"))
