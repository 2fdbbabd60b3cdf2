"""What several screens share."""

from collections.abc import Iterator
from contextlib import contextmanager

from pentacade.games.imhotep.campaign import RoomEntry
from pentacade.games.imhotep.progress import ImhotepProgress
from pentacade.games.imhotep.view.look import FLAMES, MENU_UNITS_PER_PX, THEME, frame
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect, wave
from pentacade.shell.game.context import GameContext

TERRACE_PX = 88
"""How far below the middle of a tableau its actors stand."""
_TABLEAU_PX = 800, 360
_NARROWEST_PX = 600
_BRAZIERS_PX = 4, 190


def progress_of(context: GameContext) -> ImhotepProgress:
    return ImhotepProgress(context.save)


def play_room(context: GameContext, entry: RoomEntry, mode: str) -> None:
    context.play(context.game.setup(entry.id, mode))


@contextmanager
def in_art_pixels(canvas: Canvas, box: Rect) -> Iterator[Rect]:
    """Draw inside a menu's box in the art's pixels. Gives the box in those."""
    with canvas.moved(box.left, box.top, MENU_UNITS_PER_PX):
        yield Rect(0, 0, box.width // MENU_UNITS_PER_PX, box.height // MENU_UNITS_PER_PX)


@contextmanager
def tableau(canvas: Canvas, name: str) -> Iterator[None]:
    """Draws a large picture, and lets more be drawn in its pixels, from its middle.

    It covers a wide display. On a narrow one it keeps its middle in view, under more sky.
    """
    window, (width, height) = canvas.stage.window, _TABLEAU_PX
    zoom = max(window.width / width, min(window.height / height, window.width / _NARROWEST_PX))
    canvas.fill(window, THEME.ground)
    canvas.box(f"tableau/{name}-sky", window._replace(height=window.height / 2))
    with canvas.moved(window.x, window.y, zoom):
        canvas.sprite(f"tableau/{name}", 0, 0)
        yield


def draw_braziers(canvas: Canvas, time_s: float) -> None:
    """The flames of the title's tableau."""
    for x in _BRAZIERS_PX:
        y, own_s = TERRACE_PX - 30, time_s + x / 7
        canvas.sprite("halo/large", x, y - 4, alpha=0.8 + 0.2 * wave(own_s, 0.9), tint=FLAMES[1])
        canvas.sprite(frame("torch/1", own_s, 6, 10), x, y - 4)
