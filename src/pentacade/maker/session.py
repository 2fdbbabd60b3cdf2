"""A maker's game while it is open: its media, its errors, and reloading it when it is saved."""

import sys
from dataclasses import replace
from typing import TYPE_CHECKING

from pentacade.maker.errors import GameError
from pentacade.maker.files import GameFiles, Stamp, list_files
from pentacade.maker.media import Media
from pentacade.maker.play import FolderPlay, FolderTitle
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.game.context import GameContext
from pentacade.shell.game.source import LevelSource
from pentacade.shell.play.pause import PauseMenu
from pentacade.shell.screens.error_panel import draw_error, tell_of_reload
from pentacade.shell.ui.dialog import Dialog
from pentacade.shell.workshop.watch import POLL_S
from pentacade.sim.errors import InputError, printable
from pentacade.sim.setup import Setup

if TYPE_CHECKING:
    from pentacade.maker.project import Project


class Session:
    """Makes the game's screens, and follows its folder. It is its context's `Watcher`."""

    warnings: tuple[str, ...] = ()

    def __init__(self, project: "Project", context: GameContext) -> None:
        self.context = context
        self.is_watched = project.is_watched
        self._project = project
        self._error = project.error
        self._read, self._seen = project.files.stamps, dict[str, Stamp]()
        self._waited_s = 0.0
        self._printed = ""
        self.media = Media(context.assets, project.files, not project.game.pixel_art)

    @classmethod
    def of(cls, project: "Project", context: GameContext) -> "Session":
        """The open game's session, which the first of its screens begins."""
        if isinstance(context.source.watcher, cls):
            return context.source.watcher
        session = cls(project, context)
        context.source = LevelSource(watcher=session)
        return session

    @property
    def error(self) -> str:
        play = self.context.playing
        return self._error or (play.error if isinstance(play, FolderPlay) else "")

    def play_screen(self, setup: Setup) -> FolderPlay:
        """A new run. If `start` fails, an empty one stands in for it under the error."""
        try:
            return FolderPlay(self, setup)
        except GameError as error:
            with self._project.emptied():
                return FolderPlay(self, setup, str(error))

    def update(self, elapsed_s: float) -> None:
        # Only the first line: the source that it quotes changes a moment before the reload.
        headline = self.error.partition("\n")[0]
        if headline not in ("", self._printed):
            print(printable(self.error), file=sys.stderr)  # where it can be copied
        self._printed = headline
        self._waited_s += elapsed_s
        if not self.is_watched or self._waited_s < POLL_S or self.context.screens.changing:
            return
        self._waited_s = 0
        before, self._seen = self._seen, list_files(self._project.files.folder)
        # An editor may take a moment to write, so wait until the files have stood still.
        if self._seen != self._read and self._seen == before:
            self._read = self._seen
            self._reload()

    def draw(self, canvas: Canvas) -> None:
        if self.error and not isinstance(self.context.screens.top, Dialog):
            draw_error(canvas, self.context, self.error, self.is_watched)

    def _reload(self) -> None:
        context, project = self.context, self._project
        tell_of_reload(context)
        try:
            files = GameFiles(project.files.folder)
            project.load(files)
            self.media.forget_changed(files, not project.game.pixel_art)
            self.media = Media(context.assets, files, not project.game.pixel_art)
        except InputError as error:
            self._error = str(error)
            while isinstance(context.screens.top, Dialog):
                context.screens.pop()
            return
        self._error, context.game = "", project.record()
        context.state.theme = context.game.theme
        old = context.playing
        if isinstance(old, FolderPlay) and not old.watching:
            self._take_up(old)
        else:
            context.screens.cut(FolderTitle(self))

    def _take_up(self, old: FolderPlay) -> None:
        """Put a run of the new code, played to the same tick, in the place of the old one."""
        context, spans = self.context, old.owed or old.run.spans
        was_paused = context.screens.find(PauseMenu)
        play = self.play_screen(
            replace(context.game.up_to_date(old.run.setup), game=context.game.id)
        )
        play.catch_up(spans)
        # Its player has had time to think, and perhaps other rules.
        play.run.assisted = play.run.assisted or bool(spans)
        old.is_superseded = True
        context.screens.cut(play)
        if was_paused and not (play.run.over or self.error or context.interrupted):
            play.pause()
