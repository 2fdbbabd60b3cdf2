"""Follows the files of a map in play, and starts it again whenever one is saved."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from pentacade.shell.draw.canvas import LEFT, Canvas, paragraph_height
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.draw.stage import Stage
from pentacade.shell.game import Game
from pentacade.shell.stack import Scene
from pentacade.shell.texts import _
from pentacade.sim.errors import InputError
from pentacade.sim.setup import Setup

if TYPE_CHECKING:
    from pentacade.shell.app import App

POLL_S = 0.25
_MAX_NEIGHBOURS = 500
_WIDEST, _UNDER_THE_HUD = 1100, 108

Stamps = dict[Path, tuple[int, int] | None]


def stamps_of(paths: Iterable[Path]) -> Stamps:
    """When each file was written, and its size. None for one that is not there."""
    stamps: Stamps = dict.fromkeys(paths)
    for path in stamps:
        with suppress(OSError, ValueError):
            status = path.stat()
            stamps[path] = status.st_mtime_ns, status.st_size
    return stamps


class MapWatch:
    def __init__(
        self, app: "App", game: Game, path: Path, setup: Setup, way_back: Callable[[], Scene] | None
    ) -> None:
        self._app = app
        self._game = game
        self._path = path
        self._setup = setup
        self.way_back = way_back
        """Where leaving the level leads, if not to the title."""
        self.error = ""
        """What is wrong with the latest save."""
        self._read, self._seen = stamps_of(self._named_files()), Stamps()
        self._waited_s = 0.0

    def covers(self, setup: Setup) -> bool:
        return bool(setup.map) and setup.level == self._setup.level

    @property
    def _is_in_play(self) -> bool:
        play = self._app.playing
        return play is not None and not play.watching and self.covers(play.setup)

    def update(self, elapsed_s: float) -> None:
        self._waited_s += elapsed_s
        if self._waited_s < POLL_S or not self._is_in_play or self._app.screens.changing:
            return
        self._waited_s = 0
        self._read |= stamps_of(self._app.assets.sought_pictures - self._read.keys())
        before, self._seen = self._seen, stamps_of(self._read)
        # An editor may take a moment to write, so wait until the files have stood still.
        if self._seen != self._read and self._seen == before:
            self._reload()

    def draw(self, canvas: Canvas) -> None:
        app = self._app
        if not (self.error and self._is_in_play):
            return
        stage, theme = Stage.fluid(app.display), app.theme
        canvas.use(stage)
        width, style = min(_WIDEST, stage.width - 32), theme.body(0.8)
        height = paragraph_height(app.assets.bundle, self.error, style, width - 140) + 112
        box = Rect((stage.width - width) / 2, _UNDER_THE_HUD, width, height)
        canvas.panel("ui/panel", box)
        canvas.sprite("icon/warning", box.left + 58, box.top + 50, tint=theme.heading)
        words = Rect(box.left + 98, box.top + 74, width - 140)
        heading = _("That save is broken, so this is the one before")
        bold = theme.body(0.9, theme.heading)
        canvas.text(heading, words.left, box.top + 50, bold, LEFT, width=words.width)
        canvas.paragraph(self.error, words, style, LEFT)

    def _reload(self) -> None:
        app, old = self._app, self._setup
        try:
            self._setup = self._game.setup(None, old.mode, old.seed, map_path=self._path)
        except InputError as error:
            # The cure may lie in a file that the last good version did not name.
            self.error, self._read = str(error), stamps_of(self._neighbours()) | self._seen
            app.audio.play("ui/refuse")
            return
        self.error, self._read = "", stamps_of(self._named_files())
        app.play(self._setup)

    def _named_files(self) -> list[Path]:
        assert self._setup.map
        return [self._path.parent / name for name in self._setup.map.texts]

    def _neighbours(self) -> list[Path]:
        folder = self._path.parent
        return [folder, *islice(folder.glob("*"), _MAX_NEIGHBOURS)]
