"""Waiting for pictures and fonts: at the start, and when a game is chosen."""

from collections.abc import Callable
from importlib import import_module

from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect, damp, wave
from pentacade.shell.game.context import GameContext
from pentacade.shell.game.pack import Branding, PackTable
from pentacade.shell.screens.card import draw_icon, draw_logo
from pentacade.shell.texts import _
from pentacade.shell.ui.context import Context
from pentacade.shell.ui.screen import Screen
from pentacade.shell.ui.stack import Scene
from pentacade.shell.ui.theme import SHELL_THEME
from pentacade.shell.ui.widgets import draw_bar
from pentacade.sim.errors import InputError

_RUNNER_FRAMES_PER_S = 12


class Booting(Screen):
    """Waits for the shell's own files. There is nothing to draw with yet, so frames are empty."""

    name = "boot"
    is_loading = True

    def __init__(self, context: Context, then: Callable[[], Scene]) -> None:
        super().__init__(context)
        self._then = then

    def update(self, elapsed_s: float) -> None:
        assets = self.context.assets
        if assets.busy:
            return
        for answer in assets.failures:
            raise InputError(f"{answer.path} did not load ({answer.error}); reload or reinstall.")
        self.context.screens.cut(self._then())


class Loading(Screen):
    """Waits for a game's files. If its card has `runner-N` frames, they run along the bar."""

    name = "loading"
    is_loading = True
    context: GameContext

    def __init__(self, context: GameContext, then: Callable[[], Scene]) -> None:
        super().__init__(context)
        self._game = game = context.game
        self._then = then
        self._runner = context.assets.frames(f"{game.id}/runner")
        self._shown = 0.0
        self._to_import = list(game.heavy_modules)
        pack = context.source.pack
        self._own_title = Branding.of(PackTable.of(pack)).title if pack else ""

    def update(self, elapsed_s: float) -> None:
        context, assets = self.context, self.context.assets
        self._shown = damp(self._shown, assets.progress, 0.03, elapsed_s)
        if assets.busy and self._to_import and assets.has_code(self._game.id):
            import_module(self._to_import.pop(0))
        if assets.busy or context.screens.changing:
            return
        if not assets.failures:
            context.screens.go(self._then)
            return
        sentence = _("{game} did not load ({error}). Check your connection and try again.")
        sentence = sentence.format(
            game=self._own_title or _(self._game.title), error=assets.failures[0].error
        )
        if not context.switcher.has_launcher:
            raise InputError(sentence)
        context.notices.warn(sentence)
        context.leave()

    def go_back(self) -> None:
        self.context.leave()

    def draw(self, canvas: Canvas) -> None:
        game, box = self._game, self.stage.box
        canvas.cover("launcher/backdrop", self.stage.window)
        bar = Rect.around(box.x, box.y + 60, min(560, box.width - 120), 26)
        draw_bar(canvas, bar, self._shown, game.theme.accent)
        if self._own_title:
            style = SHELL_THEME.title(2.4)
            canvas.text(self._own_title, box.x, bar.top - 110, style, width=box.width - 80)
        else:
            self._draw_card(canvas, bar)
        percent = _("{percent}%").format(percent=round(self._shown * 100))
        canvas.text(percent, box.x, bar.bottom + 44, SHELL_THEME.body())

    def _draw_card(self, canvas: Canvas, bar: Rect) -> None:
        game, box = self._game, self.stage.box
        draw_logo(canvas, game, box.x, box.y - 170, 1.5)
        if self._runner:
            frame = self._runner[int(self.age_s * _RUNNER_FRAMES_PER_S) % len(self._runner)]
            canvas.sprite(frame, bar.left + bar.width * self._shown, bar.top)
        else:
            draw_icon(canvas, game, box.x, bar.top - 70, angle=6 * wave(self.age_s, 0.8))
