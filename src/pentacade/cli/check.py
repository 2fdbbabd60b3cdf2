"""`pentacade check`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from pentacade.catalogue import GAMES
from pentacade.cli.options import AsJson, GameId, write_file
from pentacade.cli.progress import progress_bar
from pentacade.maker.naming import folder_named
from pentacade.shell.game import find_game
from pentacade.sim.errors import UsageError, one_line, printable
from pentacade.tools.check import MapReport, Search


def check(
    game_id: GameId,
    maps: Annotated[
        list[Path] | None, typer.Argument(metavar="MAP...", help="Tiled maps. A folder takes none.")
    ] = None,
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
    """Find what is wrong with maps, or with a game of your own. Exits with 1 on an error."""
    if folder := folder_named(GAMES, game_id):
        if maps or solve or budget or picture:
            raise UsageError("A game's folder is checked whole; give nothing else but --json.")
        _check_folder(folder, game_id, as_json)
        return
    support = find_game(GAMES, game_id).map_support()
    if not maps:
        raise UsageError("There is nothing to check; name one or more maps after the game.")
    failed = False
    charts = []
    for path in maps:
        if solve or picture:
            with progress_bar(f"Searching {one_line(path.name)}") as show:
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


def _check_folder(folder: Path, name: str, as_json: bool) -> None:
    from pentacade.maker.check import check_game  # the five games have no use for it

    findings = check_game(folder)
    if as_json:
        print(json.dumps({"path": name, **findings._asdict()}))
    else:
        for kind, sentences in ("error", findings.errors), ("warning", findings.warnings):
            for sentence in sentences:
                typer.echo(printable(f"{kind}: {sentence}"), err=True)
        if not findings.errors:
            print(f"{name}: no errors in {findings.ticks} ticks, and its replays verify")
    if findings.errors:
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
            typer.echo(one_line(f"{kind}: {place}{sentence}"), err=True)
    if not report.errors:
        verdict = "no errors, and it can be won" if report.solvable else "no errors"
        print(one_line(f"{path}: {verdict}"), flush=True)
