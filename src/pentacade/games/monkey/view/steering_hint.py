"""How to steer and throw with whatever the player is holding, and how to hold a phone."""

from pentacade.games.monkey.view.look import THEME, outlined
from pentacade.shell.controls.devices import Device
from pentacade.shell.draw.canvas import CENTRE, LEFT, Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.game.context import GameContext
from pentacade.shell.texts import _
from pentacade.shell.ui.prompts import control_hint, draw_hints

_ICON_ROOM, _GAP, _MAX_TEXT_WIDTH = 64, 18, 208
_TALLEST_PHONE_CSS_PX = 500
"""Held sideways."""


def draw_steering_hint(canvas: Canvas, context: GameContext, x: float, y: float) -> None:
    if context.devices.last is not Device.TOUCH:
        steer = control_hint(context.bindings, _("Steer"), "left", "right")
        draw_hints(
            canvas,
            context,
            (steer, control_hint(context.bindings, _("Throw a dart"), "action")),
            x,
            y,
            CENTRE,
        )
        return
    tilting, style = context.tilt is not None, THEME.over_picture(0.86)
    hints = (
        ("hud/tilt", _("Tilt to steer")) if tilting else ("hud/drag", _("Drag to steer")),
        ("hud/tap", _("Tap to throw")),
    )
    widths = [min(canvas.text_width(text, style), _MAX_TEXT_WIDTH) for _icon, text in hints]
    x -= (sum(widths) + 2 * _ICON_ROOM + _GAP) / 2
    for (icon, text), width in zip(hints, widths, strict=True):
        canvas.sprite(icon, x + 28, y, 0.72)
        canvas.text(text, x + _ICON_ROOM, y, style, LEFT, width=_MAX_TEXT_WIDTH)
        x += _ICON_ROOM + width + _GAP


def draw_upright_hint(canvas: Canvas, context: GameContext) -> None:
    """In the scenery left of the field, which is small on a phone held sideways."""
    display, window = context.display, canvas.stage.window
    is_phone = display.height_px < _TALLEST_PHONE_CSS_PX * display.density
    if is_phone and context.devices.last is Device.TOUCH and window.width > 1.6 * window.height:
        box = Rect.around(window.left * 0.45, 560, -window.left * 0.7, 200)
        canvas.sprite("hud/tilt", box.x, box.top - 90, 1.8)
        canvas.paragraph(_("Hold your phone upright for a bigger tree"), box, outlined(40))
