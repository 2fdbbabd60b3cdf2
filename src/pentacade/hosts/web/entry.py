"""What the page calls in Pyodide.

Only strings, numbers and bytes cross, and nothing here imports `js`: a memory snapshot cannot hold
a JavaScript object. Where a call returns a string in place of its result, that is a sentence for
the player, and the page stops.
"""

import json
import random
import sys
from collections.abc import Sequence
from dataclasses import replace
from importlib import import_module
from importlib.machinery import FileFinder
from pathlib import Path
from typing import Any
from zipimport import zipimporter

from pentacade.hosts.web.address import read_address
from pentacade.hosts.web.wire import FrameWriter, read_environment, read_events
from pentacade.shell.app.launch import Launch
from pentacade.shell.app.root import App
from pentacade.shell.game import Game
from pentacade.shell.store.waiting_runs import game_of_run
from pentacade.sim.errors import InputError


class Page:
    """The running app, behind the few calls that the page's script makes."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.outbox = bytearray()
        """Starts with the last frame. The page reads it in place, so it is replaced, not grown."""
        self._writer = FrameWriter()

    def frame(self, elapsed_s: float, events: str, draw: bool) -> int | str:
        """Put the next frame in `outbox`, and return its size in bytes."""
        try:
            packet = self._writer.write(self.app.frame(elapsed_s, read_events(events), draw))
        except InputError as error:
            return str(error)
        if len(packet) > len(self.outbox):
            self.outbox = bytearray(2 * len(packet))
        self.outbox[: len(packet)] = packet
        return len(packet)

    def is_ready(self) -> bool:
        return self.app.ready

    def status(self) -> str:
        return json.dumps(self.app.status())


def open_page(opening: str) -> Page | str:
    """Start the app, or give a sentence that says why it cannot start.

    `opening` is JSON: the environment, the address's query, the site's `offer`, the game that
    was `chosen` while the page loaded, and the `run` that was in play before a reload.
    """
    given = json.loads(opening)
    only_game, pack = given["game"], given["pack"]
    sys.meta_path.append(_LateGames())
    try:
        if folder := given.get("folder"):
            games = _makers_games(folder, given)
            only_game = games[0].id  # a save since the build may have changed it
        else:
            games = _games(only_game)
        launch = read_address(given["query"], only_game, Path(pack) if pack else None)
        if launch.game is None and given["chosen"]:
            launch = replace(launch, game=given["chosen"])
        if (run := given.get("run")) and only_game in (None, game_of_run(run)):
            if game_of_run(run) != launch.game:  # the player has since gone on to another game
                launch = Launch(game_of_run(run), alone=launch.alone)
            launch = replace(launch, waiting_run=run)
        launch = replace(launch, link=given.get("fragment", ""))
        return Page(App(games, read_environment(given), launch))
    except InputError as error:
        return str(error)


def notice_new_files() -> None:
    """Forget what each folder held. `importlib.invalidate_caches` needs the late library."""
    for finder in sys.path_importer_cache.values():
        if isinstance(finder, FileFinder | zipimporter):
            finder.invalidate_caches()


def _makers_games(folder: str, given: dict[str, Any]) -> Sequence[Game]:
    """The game of a maker's site. The builder names its folder, and an address never can."""
    from pentacade.maker.project import Project  # other sites lack it

    random.seed(str(given["entropy"]))  # or the snapshot would repeat it on every visit
    return [Project(Path(folder), given["is_watched"]).record()]


def _games(only_game: str | None) -> Sequence[Game]:
    """The site's games. A site of one lacks the others, so it cannot import the catalogue."""
    if only_game:
        return [import_module(f"pentacade.games.{only_game}.game").GAME]
    from pentacade.catalogue import GAMES

    return GAMES


class _LateGames:
    """The last finder of modules. It explains the lack of a game that has not been fetched."""

    def find_spec(self, name: str, *_where: object) -> None:
        if name.startswith("pentacade.games."):
            raise InputError("That game has not arrived yet; open it from the launcher first.")
