"""Our half of the equal scene. It runs in the page, as a screen of the real app.

phaser.js is the other half: a backdrop, 200 moving sprites of which every fourth also turns and
every fifth is faded, and three lines of text of which one changes ten times a second.
"""

from dataclasses import dataclass
from typing import Any

from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.stage import LONG_SIDE, SHORT_SIDE
from pentacade.shell.draw.text import TextStyle
from pentacade.shell.ui.context import Context
from pentacade.shell.ui.screen import Screen

SPRITES = 200
BACKDROP = "launcher/backdrop"
FRAMES_PER_SCORE = 6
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


class Scene(Screen):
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
        canvas.text("Lives 3", 200, 40, _STYLE)
        canvas.text("Level 1", 800, 40, _STYLE)
        canvas.text(f"Score {self._frames // FRAMES_PER_SCORE}", 1400, 40, _STYLE)
