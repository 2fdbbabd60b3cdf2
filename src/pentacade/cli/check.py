"""`pentacade check`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from pentacade.catalogue import GAMES
from pentacade.cli.options import AsJson, GameId
from pentacade.cli.progress import progress_bar
from pentacade.shell.game import MapSupport, find_game
from pentacade.sim.check import MapReport, Search


def check(
    game_id: GameId,
    maps: Annotated[list[Path], typer.Argument(metavar="MAP...", help="Tiled maps.")],
    solve: Annotated[bool, typer.Option("--solve", help="Look for a fair route too.")] = False,
    budget: Annotated[
        int | None, typer.Option(metavar="TICKS", min=1, help="How long --solve may look.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Find what is wrong with maps. Exits with 1 if any has an error."""
    support = find_game(GAMES, game_id).map_support()
    failed = False
    for path in maps:
        report = _solve(support, path, budget) if solve else support.check(path, None)
        failed = failed or bool(report.errors)
        if as_json:
            _print_json(path, report)
        else:
            _print_words(path, report)
    if failed:
        raise typer.Exit(1)


def _solve(support: MapSupport, path: Path, budget_ticks: int | None) -> MapReport:
    with progress_bar(f"Searching {path.name}") as show:
        return support.check(path, Search(budget_ticks, show))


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
