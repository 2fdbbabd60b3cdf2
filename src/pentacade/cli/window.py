"""Opens the window. pygame is slow to import, and most commands have no use for it."""

import sys

from pentacade.catalogue import GAMES
from pentacade.shell.launch import Launch


def open_window(launch: Launch) -> None:
    from pentacade.hosts.desktop.window import play_in_window

    play_in_window(GAMES, launch)


def open_launcher() -> None:
    from pentacade.hosts.desktop.window import NoDisplayError

    try:
        open_window(Launch())
    except NoDisplayError:
        from pentacade.cli.web import serve_site

        print("There is no display for a window, so play in a browser.", file=sys.stderr)
        serve_site()
