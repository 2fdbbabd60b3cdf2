"""A game's poster, logo and icon. A game that has not drawn them gets plain ones."""

from collections.abc import Callable

from pentacade.shell.draw.canvas import LEFT, RIGHT, Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.game import Game
from pentacade.shell.texts import _
from pentacade.shell.ui.widgets import Card, Look

POSTER = Rect.around(0, 0, 280, 465)
_LOGO_WIDTH = 250


def draw_poster(canvas: Canvas, game: Game) -> None:
    """Draw a game's poster round the origin."""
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


def draw_icon(
    canvas: Canvas, game: Game, x: float, y: float, scale: float = 1, angle: float = 0
) -> None:
    if icon := canvas.sprites.get(f"{game.id}/icon"):
        canvas.sprite(icon, x, y, scale, angle=angle)
    else:
        canvas.sprite("launcher/emblem", x, y, 0.7 * scale, angle=angle)


def game_row(game: Game, on_press: Callable[[], object], note: str = "") -> Card:
    """A button with a game's icon and title, and a note at its right."""

    def paint(canvas: Canvas, box: Rect, look: Look) -> None:
        row.draw_plate(canvas, look)
        y, small = box.y - 3, look.theme.body(0.8, look.ink)
        draw_icon(canvas, game, box.left + 52, y, 0.55)
        room = box.width - 140 - canvas.text_width(note, small)
        canvas.text(row.label, box.left + 100, y, look.theme.body(1.1, look.ink), LEFT, width=room)
        canvas.text(note, box.right - 28, y, small, RIGHT)

    row = Card(_(game.title), on_press, paint=paint)
    return row
