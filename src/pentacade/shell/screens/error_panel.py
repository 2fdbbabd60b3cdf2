"""A maker's error, shown over their game or their map."""

from pentacade.shell.draw.canvas import LEFT, Canvas, paragraph_height
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.draw.stage import Stage
from pentacade.shell.texts import _
from pentacade.shell.ui.context import Context

_WIDEST, _TOP = 1200, 108
_MAX_CHARACTERS = 600


def draw_error(canvas: Canvas, context: Context, error: str, is_watched: bool) -> None:
    """Draw the error of a maker's game. `is_watched` says that saving a file will be noticed."""
    heading = _("Mend this and save, to carry on") if is_watched else _("The game has an error")
    draw_error_panel(canvas, context, heading, error)


def draw_error_panel(canvas: Canvas, context: Context, heading: str, error: str) -> None:
    stage, theme, error = Stage.fluid(context.display), context.theme, error[:_MAX_CHARACTERS]
    canvas.use(stage)
    width, style = min(_WIDEST, stage.width - 32), theme.body(0.9)
    height = paragraph_height(context.assets.bundle, error, style, width - 140) + 118
    box = Rect((stage.width - width) / 2, _TOP, width, height)
    canvas.panel("ui/panel", box)
    canvas.sprite("icon/warning", box.left + 58, box.top + 52, tint=theme.heading)
    words = Rect(box.left + 98, box.top + 80, width - 140)
    bold = theme.body(1, theme.heading)
    canvas.text(heading, words.left, box.top + 52, bold, LEFT, width=words.width)
    canvas.paragraph(error, words, style, LEFT)


def tell_of_reload(context: Context) -> None:
    """Say that a save was noticed. It also wakes a screen that has come to rest."""
    if not context.notices.waiting:
        context.notices.tell(_("Reloaded"))
