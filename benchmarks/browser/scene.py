"""Our half of the two equal scenes. They run in the page, as screens of the real app.

phaser.js is the other half. Each has a backdrop, and three lines of text of which one changes ten
times a second. One has 200 moving sprites, of which every fourth also turns and every fifth is
faded. The other has a scrolling map with about 400 tiles in view, a panel and three lives.
"""

from dataclasses import dataclass
from typing import Any

from pentacade.shell.assets import Sprite
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.draw.stage import LONG_SIDE, SHORT_SIDE
from pentacade.shell.draw.text import TextStyle
from pentacade.shell.ui.context import Context
from pentacade.shell.ui.screen import Screen

SPRITES = 200
BACKDROP = "launcher/backdrop"
PANEL, LIFE = "ui/panel", "icon/tick"
FRAMES_PER_SCORE = 6
TILE, SCROLL_A_FRAME = 40, 6
_COLUMNS, _ROWS, _KINDS = 400, 23, 12
_STYLE = TextStyle(32, outline=3)


@dataclass(slots=True)
class Mover:
    """A sprite that drifts across the stage."""

    name: str
    x: float
    y: float
    speed_x: float
    speed_y: float
    spin: float
    alpha: float
    angle: float = 0.0


def cast(names: list[str]) -> list[dict[str, Any]]:
    """Where each sprite starts and how it moves, for both halves."""
    return [
        {
            "name": names[n % len(names)],
            "x": n * 397.0 % LONG_SIDE,
            "y": n * 211.0 % SHORT_SIDE,
            "speed_x": n % 7 * 40.0 - 110,
            "speed_y": n % 5 * 50.0 - 90,
            "spin": 0.0 if n % 4 else 90.0,
            "alpha": 1.0 if n % 5 else 0.5,
        }
        for n in range(SPRITES)
    ]


class Sprites(Screen):
    """The screen that moves and draws the sprites."""

    name = "benchmark"

    def __init__(self, context: Context, movers: list[dict[str, Any]]) -> None:
        super().__init__(context)
        self._movers = [Mover(**each) for each in movers]
        self._frames = 0

    def update(self, elapsed_s: float) -> None:
        self._frames += 1
        for mover in self._movers:
            mover.x = (mover.x + mover.speed_x * elapsed_s) % LONG_SIDE
            mover.y = (mover.y + mover.speed_y * elapsed_s) % SHORT_SIDE
            mover.angle += mover.spin * elapsed_s

    def draw(self, canvas: Canvas) -> None:
        canvas.box(BACKDROP, self.stage.box)
        for mover in self._movers:
            canvas.sprite(mover.name, mover.x, mover.y, angle=mover.angle, alpha=mover.alpha)
        _draw_texts(canvas, self._frames)


def tile_rows() -> list[list[int]]:
    """The map for both halves, with -1 for no tile."""
    return [
        [
            (column + row) % _KINDS if (column * 3 + row * 5) % 7 < 3 else -1
            for column in range(_COLUMNS)
        ]
        for row in range(_ROWS)
    ]


_MAP = tile_rows()


class TileMap(Screen):
    """The screen that scrolls the map, whose tiles are cut from the backdrop's top row."""

    name = "benchmark"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        sheet = context.assets.bundle.sprites[BACKDROP].source
        first = sheet._replace(width_px=TILE, height_px=TILE, unpadded=True)
        sources = (first._replace(left_px=kind * TILE) for kind in range(_KINDS))
        self._tiles = tuple(context.assets.define(*sources))
        self._frames = 0

    def update(self, elapsed_s: float) -> None:
        self._frames += 1

    def draw(self, canvas: Canvas) -> None:
        view = self.stage.box.moved(self._frames * SCROLL_A_FRAME, 0)
        canvas.box(BACKDROP, self.stage.box)
        canvas.layer(_draw_tiles, self._tiles, view.on_grid(8 * TILE), x=-view.left)
        canvas.layer(_draw_lives, 3)
        _draw_texts(canvas, self._frames)


def _draw_tiles(canvas: Canvas, tiles: tuple[Sprite, ...], area: Rect) -> None:
    first, last = int(area.left // TILE), int(area.right // TILE)
    for row, kinds in enumerate(_MAP):
        for column, kind in enumerate(kinds[first:last], first):
            if kind >= 0:
                canvas.box(tiles[kind], (column * TILE, row * TILE, TILE, TILE))


def _draw_lives(canvas: Canvas, lives: int) -> None:
    canvas.panel(PANEL, Rect(20, 80, 300, 120))
    for life in range(lives):
        canvas.sprite(LIFE, 100 + 70 * life, 140)


def _draw_texts(canvas: Canvas, frames: int) -> None:
    canvas.text("Lives 3", 200, 40, _STYLE)
    canvas.text("Level 1", 800, 40, _STYLE)
    canvas.text(f"Score {frames // FRAMES_PER_SCORE}", 1400, 40, _STYLE)
