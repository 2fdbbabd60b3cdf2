"""Waiting for pictures and fonts: at the start, and when a game is chosen."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect, damp, wave
from pentacade.shell.game import Game
from pentacade.shell.screen import Screen
from pentacade.shell.screens.card import draw_icon, draw_logo
from pentacade.shell.stack import Scene
from pentacade.shell.texts import _
from pentacade.shell.ui.theme import SHELL_THEME
from pentacade.shell.ui.widgets import draw_bar
from pentacade.sim.errors import InputError

if TYPE_CHECKING:
    from pentacade.shell.app import App

_RUNNER_FRAMES_PER_S = 12


class Booting(Screen):
    """There is nothing to draw with yet, so frames are empty until it is over."""

    name = "boot"

    def __init__(self, app: "App", then: Callable[[], Scene]) -> None:
        super().__init__(app)
        self._then = then

    def update(self, elapsed_s: float) -> None:
        assets = self.app.assets
        if assets.busy:
            return
        for answer in assets.failures:
            raise InputError(f"{answer.path} did not load ({answer.error}); reload or reinstall.")
        self.app.screens.cut(self._then())


class Loading(Screen):
    """Drawn from the game's card. If that has `runner-N` frames, they run along the bar."""

    name = "loading"

    def __init__(self, app: "App", game: Game, then: Callable[[], Scene]) -> None:
        super().__init__(app)
        self._game = game
        self._then = then
        self._runner = app.assets.frames(f"{game.id}/runner")
        self._shown = 0.0

    def update(self, elapsed_s: float) -> None:
        app, assets = self.app, self.app.assets
        self._shown = damp(self._shown, assets.progress, 0.03, elapsed_s)
        if assets.busy or app.screens.changing:
            return
        if not assets.failures:
            app.screens.go(self._then)
            return
        sentence = _("{game} did not load ({error}). Check your connection and try again.")
        sentence = sentence.format(game=_(self._game.title), error=assets.failures[0].error)
        if app.launch.alone:
            raise InputError(sentence)
        app.notices.warn(sentence)
        app.leave_game()

    def draw(self, canvas: Canvas) -> None:
        game, box = self._game, self.stage.box
        canvas.cover("launcher/backdrop", self.stage.window)
        draw_logo(canvas, game, box.x, box.y - 170, 1.5)
        bar = Rect.around(box.x, box.y + 60, min(560, box.width - 120), 26)
        draw_bar(canvas, bar, self._shown, game.theme.accent)
        if self._runner:
            frame = self._runner[int(self.age_s * _RUNNER_FRAMES_PER_S) % len(self._runner)]
            canvas.sprite(frame, bar.left + bar.width * self._shown, bar.top)
        else:
            draw_icon(canvas, game, box.x, bar.top - 70, angle=6 * wave(self.age_s, 0.8))
        percent = _("{percent}%").format(percent=round(self._shown * 100))
        canvas.text(percent, box.x, bar.bottom + 44, SHELL_THEME.body())
