"""What several screens share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from pentacade.games.imhotep.campaign import Entry
from pentacade.games.imhotep.tour import Tour
from pentacade.games.imhotep.view.look import MENU_UNITS_PER_PX
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect

if TYPE_CHECKING:
    from pentacade.shell.app import App

GAME_ID = "imhotep"
TERRACE_PX = 88
"""How far below the middle of a tableau its actors stand."""
_TABLEAU_PX = 800, 360


def tour_of(app: "App") -> Tour:
    return Tour(app.save_of(GAME_ID))


def play_room(app: "App", entry: Entry, mode: str) -> None:
    assert app.game
    app.play(app.game.setup(entry.id, mode))


@contextmanager
def in_art_pixels(canvas: Canvas, box: Rect) -> Iterator[Rect]:
    """Draw inside a menu's box in the art's pixels. Gives the box in those."""
    with canvas.moved(box.left, box.top, MENU_UNITS_PER_PX):
        yield Rect(0, 0, box.width // MENU_UNITS_PER_PX, box.height // MENU_UNITS_PER_PX)


@contextmanager
def covering(canvas: Canvas, size_px: tuple[int, int] = _TABLEAU_PX) -> Iterator[None]:
    """Draw in the pixels of a picture that covers the display, from its middle."""
    window = canvas.stage.window
    zoom = max(window.width / size_px[0], window.height / size_px[1])
    with canvas.moved(window.x, window.y, zoom):
        yield
