"""`pentacade check`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from pentacade.catalogue import GAMES
from pentacade.cli.options import AsJson, GameId, write_file
from pentacade.cli.progress import progress_bar
from pentacade.shell.game import find_game
from pentacade.tools.check import MapReport, Search


def check(
    game_id: GameId,
    maps: Annotated[list[Path], typer.Argument(metavar="MAP...", help="Tiled maps.")],
    solve: Annotated[bool, typer.Option("--solve", help="Look for a fair route too.")] = False,
    budget: Annotated[
        int | None, typer.Option(metavar="TICKS", min=1, help="How long --solve may look.")
    ] = None,
    picture: Annotated[
        Path | None,
        typer.Option(metavar="PNG", help="Solve, and draw the route and what is out of reach."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Find what is wrong with maps. Exits with 1 if any has an error."""
    support = find_game(GAMES, game_id).map_support()
    failed, charts = False, []
    for path in maps:
        if solve or picture:
            with progress_bar(f"Searching {path.name}") as show:
                report = support.check(path, Search(budget, show, charted=bool(picture)))
        else:
            report = support.check(path, None)
        charts += report.charts
        failed = failed or bool(report.errors)
        if as_json:
            _print_json(path, report)
        else:
            _print_words(path, report)
    if picture and charts:
        from pentacade.cli.picture import sheet_of  # Pillow is slow to import

        write_file(picture, sheet_of(charts))
    if failed:
        raise typer.Exit(1)


def _print_json(path: Path, report: MapReport) -> None:
    line = {
        "path": str(path),
        "map": report.figures,
        "errors": report.errors,
        "warnings": report.warnings,
        "solvable": report.solvable,
    }
    print(json.dumps(line), flush=True)


def _print_words(path: Path, report: MapReport) -> None:
    for kind, sentences in ("error", report.errors), ("warning", report.warnings):
        for sentence in sentences:
            place = "" if path.name in sentence else f"{path}: "
            typer.echo(f"{kind}: {place}{sentence}", err=True)
    if not report.errors:
        print(f"{path}: no errors" + (", and it can be won" if report.solvable else ""), flush=True)
