"""What the page calls in Pyodide.

Only strings, numbers and bytes cross, and nothing here imports `js`: a memory snapshot cannot hold
a JavaScript object. Where a call returns a string in place of its result, that is a sentence for
the player, and the page stops.
"""

import json
from pathlib import Path

from pentacade.catalogue import GAMES
from pentacade.hosts.web.address import read_address
from pentacade.hosts.web.wire import FrameWriter, read_environment, read_events
from pentacade.shell.app.root import App
from pentacade.sim.errors import InputError


class Page:
    """The running app, behind the few calls that the page's script makes."""

    def __init__(self, app: App) -> None:
        self.app = app
        self._writer = FrameWriter()

    def frame(self, elapsed_s: float, events: str, draw: bool) -> bytes | str:
        try:
            return self._writer.write(self.app.frame(elapsed_s, read_events(events), draw))
        except InputError as error:
            return str(error)

    def is_ready(self) -> bool:
        return self.app.ready

    def status(self) -> str:
        return json.dumps(self.app.status())


def open_page(opening: str) -> Page | str:
    """Starts the app, or returns the sentence that says why it cannot start.

    `opening` is JSON: the environment, the address's query, and the site's `game` and `pack`.
    """
    given = json.loads(opening)
    only_game, pack = given["game"], given["pack"]
    games = [game for game in GAMES if only_game in (None, game.id)]
    try:
        launch = read_address(given["query"], only_game, Path(pack) if pack else None)
        return Page(App(games, read_environment(given), launch))
    except InputError as error:
        return str(error)
