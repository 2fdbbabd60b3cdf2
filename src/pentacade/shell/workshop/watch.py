"""Follows the files of a map in play, and starts it again whenever one is saved."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.game.context import GameContext
from pentacade.shell.game.source import LevelSource
from pentacade.shell.screens.error_panel import draw_error_panel
from pentacade.shell.screens.map_warnings import announce
from pentacade.shell.texts import _
from pentacade.shell.ui.stack import Scene
from pentacade.sim.errors import InputError
from pentacade.sim.setup import Setup

POLL_S = 0.25
_MAX_NEIGHBOURS = 500

Stamps = dict[Path, tuple[int, int] | None]


def stamps_of(paths: Iterable[Path]) -> Stamps:
    """When each file was written, and its size. None for one that is not there."""
    stamps: Stamps = dict.fromkeys(paths)
    for path in stamps:
        with suppress(OSError, ValueError):
            status = path.stat()
            stamps[path] = status.st_mtime_ns, status.st_size
    return stamps


def play_map(context: GameContext, path: Path, way_back: Callable[[], Scene]) -> None:
    """Play one of My levels, and follow its files. Leaving it leads to `way_back`."""
    try:
        setup = context.game.setup(seed=context.fresh_seed(), map_path=path)
    except InputError as error:
        context.notices.warn(str(error))
        return

    def begin() -> Scene:
        watcher = MapWatch(context, path, setup)
        context.source = LevelSource(map=path, is_mine=True, way_back=way_back, watcher=watcher)
        return context.play_screen(setup)

    context.open(begin)


class MapWatch:
    """Reloads a map when its files change, or shows what is wrong with them."""

    def __init__(self, context: GameContext, path: Path, setup: Setup) -> None:
        self._context = context
        self._path = path
        self._setup = setup
        self.error = ""
        """What is wrong with the latest save."""
        self._read, self._seen = stamps_of(self._named_files()), Stamps()
        self._waited_s = 0.0
        self._warnings = context.game.map_support().warnings(path)
        self._announced: Sequence[str] = ()

    @property
    def warnings(self) -> Sequence[str]:
        return self._warnings if self._is_in_play else ()

    @property
    def _is_in_play(self) -> bool:
        play = self._context.playing
        return play is not None and not play.watching and self._context.source.is_map_of(play.setup)

    def update(self, elapsed_s: float) -> None:
        self._waited_s += elapsed_s
        if self._waited_s < POLL_S or not self._is_in_play or self._context.screens.changing:
            return
        self._waited_s = 0
        if self._announced != self._warnings:
            announce(
                self._context, [each for each in self._warnings if each not in self._announced]
            )
            self._announced = self._warnings
        self._read |= stamps_of(self._context.assets.sought_pictures - self._read.keys())
        before, self._seen = self._seen, stamps_of(self._read)
        # An editor may take a moment to write, so wait until the files have stood still.
        if self._seen != self._read and self._seen == before:
            self._reload()

    def draw(self, canvas: Canvas) -> None:
        if self.error and self._is_in_play:
            heading = _("That save is broken, so this is the one before")
            draw_error_panel(canvas, self._context, heading, self.error)

    def _reload(self) -> None:
        context, old = self._context, self._setup
        try:
            self._setup = context.game.setup(None, old.mode, old.seed, map_path=self._path)
        except InputError as error:
            # The cure may lie in a file that the last good version did not name.
            self.error, self._read = str(error), stamps_of(self._neighbours()) | self._seen
            context.audio.play("ui/refuse")
            return
        self.error, self._read = "", stamps_of(self._named_files())
        self._warnings = context.game.map_support().warnings(self._path)
        context.play(self._setup)

    def _named_files(self) -> list[Path]:
        assert self._setup.map
        return [self._path.parent / name for name in self._setup.map.texts]

    def _neighbours(self) -> list[Path]:
        folder = self._path.parent
        return [folder, *islice(folder.glob("*"), _MAX_NEIGHBOURS)]
