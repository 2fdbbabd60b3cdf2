"""`pentacade bundle`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from pentacade.cli.options import OnlyGame, PackPath


def bundle(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to put the download.")],
    game: OnlyGame = None,
    pack: PackPath = None,
) -> None:
    """Write a folder and an archive that play on this kind of system without Python."""
    from pentacade.edition.record import choose_edition
    from pentacade.hosts.desktop.bundle.build import build_download

    edition = choose_edition(game, pack)
    if sys.stderr.isatty():
        print("Building the download, which takes about a minute...", file=sys.stderr)
    made = build_download(edition, folder)
    print(f"Wrote {made.folder} and {made.archive} ({made.archive.stat().st_size / 1e6:.1f} MB).")
