"""Opens the window.

Imports wait until they are needed: most commands have no use for pygame, and the launcher's
pictures are decoded while the games are being imported.
"""

import gc
import sys
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from pentacade.hosts.desktop import NoDisplayError
from pentacade.hosts.desktop.label import PENTACADE, Nameplate
from pentacade.shell.app.launch import Launch

if TYPE_CHECKING:
    from pentacade.shell.game import Game


def open_game(game: "Game", launch: Launch) -> None:
    """Open a window on a game. Ours have the launcher behind them, and a maker's is alone."""
    if game.folder:
        nameplate = Nameplate(game.title, game.icon or PENTACADE.icon)
        open_window(replace(launch, alone=True), nameplate, [game])
    elif launch.pack and not launch.replay:
        from pentacade.shell.game.pack import Branding, PackTable

        own = Branding.of(PackTable.of(launch.pack))
        open_window(launch, Nameplate(own.title or PENTACADE.title, own.icon or PENTACADE.icon))
    else:
        open_window(launch)


def open_window(
    launch: Launch, nameplate: Nameplate = PENTACADE, games: Sequence["Game"] = ()
) -> None:
    gc.disable()  # importing makes many objects and no garbage
    from pentacade.hosts.desktop.decoder import Decoder

    decoder = Decoder()
    from pentacade.catalogue import GAMES
    from pentacade.hosts.desktop.window import play_in_window

    gc.freeze()  # so that no collection in play walks through the modules
    gc.enable()
    play_in_window(games or GAMES, launch, decoder, nameplate)


def open_launcher() -> None:
    try:
        open_window(Launch())
    except NoDisplayError:
        from pentacade.cli.web import serve_site

        print("There is no display for a window, so play in a browser.", file=sys.stderr)
        serve_site()
