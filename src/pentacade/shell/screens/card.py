"""A game's poster, logo and icon. A game that has not drawn them gets plain ones."""

from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.game import Game
from pentacade.shell.texts import _

POSTER = Rect.around(0, 0, 280, 465)
_LOGO_WIDTH = 250


def draw_poster(canvas: Canvas, game: Game) -> None:
    """Round the origin."""
    if poster := canvas.sprites.get(f"{game.id}/poster"):
        canvas.sprite(poster, 0, 0)
        return
    canvas.fill(POSTER.grown(-8), game.theme.ground)
    canvas.box("fx/glow", POSTER.moved(0, -40), alpha=0.6, tint=game.theme.accent)
    canvas.sprite("launcher/emblem", 0, -50, 1.4)


def draw_logo(canvas: Canvas, game: Game, x: float, y: float, scale: float = 1) -> None:
    if logo := canvas.sprites.get(f"{game.id}/logo"):
        canvas.sprite(logo, x, y, scale)
        return
    style = game.theme.over_picture(1.6 * scale, "title")
    canvas.text(_(game.title), x, y, style, width=_LOGO_WIDTH * scale)


def draw_icon(canvas: Canvas, game: Game, x: float, y: float, angle: float = 0) -> None:
    if icon := canvas.sprites.get(f"{game.id}/icon"):
        canvas.sprite(icon, x, y, angle=angle)
    else:
        canvas.sprite("launcher/emblem", x, y, 0.7, angle=angle)
