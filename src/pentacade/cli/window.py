"""Opens the window.

Imports wait until they are needed: most commands have no use for pygame, and the launcher's
pictures are decoded while the games are being imported.
"""

import gc
import sys

from pentacade.hosts.desktop import NoDisplayError
from pentacade.hosts.desktop.label import PENTACADE, Nameplate
from pentacade.shell.app.launch import Launch


def open_window(launch: Launch, nameplate: Nameplate = PENTACADE) -> None:
    gc.disable()  # importing makes many objects and no garbage
    from pentacade.hosts.desktop.decoder import Decoder

    decoder = Decoder()
    from pentacade.catalogue import GAMES
    from pentacade.hosts.desktop.window import play_in_window

    gc.freeze()  # so that no collection in play walks through the modules
    gc.enable()
    play_in_window(GAMES, launch, decoder, nameplate)


def open_launcher() -> None:
    try:
        open_window(Launch())
    except NoDisplayError:
        from pentacade.cli.web import serve_site

        print("There is no display for a window, so play in a browser.", file=sys.stderr)
        serve_site()
