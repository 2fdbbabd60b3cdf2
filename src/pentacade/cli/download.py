"""Starts the program of a download, which `pentacade bundle` makes."""

import json
import sys

from pentacade.cli.main import main as run_command
from pentacade.cli.window import open_window
from pentacade.hosts.desktop import NoDisplayError, file_dialog
from pentacade.hosts.desktop.label import ICON, LABEL, Label, Nameplate
from pentacade.maker.naming import game_named
from pentacade.shell.app.launch import Launch
from pentacade.shell.assets import PACKAGE_FOLDER
from pentacade.sim.errors import InputError


def main() -> None:
    """Open what the download holds. Any words are a command, as for an installed Pentacade."""
    match sys.argv[1:]:
        case []:
            _play()
        case [file_dialog.FLAG, folder]:
            file_dialog.main(folder)
        case ["web" | "init" | "bundle" | "store-pictures" as command, *_]:
            sys.exit(f"A download cannot run `{command}`; install Pentacade with Python for that.")
        case words:
            run_command(words)


def _play() -> None:
    folder = PACKAGE_FOLDER.parent
    label = Label(**json.loads((folder / LABEL).read_bytes()))
    pack = folder / label.pack if label.pack else None
    try:
        launch = Launch(label.game, pack=pack, alone=label.game is not None)
        games = [game_named((), str(folder / label.folder))] if label.folder else []
        open_window(launch, Nameplate(label.title, folder / ICON), games)
    except NoDisplayError:
        sys.exit("There is no display for a window; start this from a desktop.")
    except InputError as error:
        sys.exit(str(error))
