"""Puts the commands together, and turns bad input into one sentence and an exit code."""

import sys
from typing import Annotated

import typer

from pentacade import __version__
from pentacade.cli.check import check
from pentacade.cli.levels import levels
from pentacade.cli.new import new
from pentacade.cli.play import open_window, play
from pentacade.cli.replay import replay
from pentacade.cli.simulate import simulate
from pentacade.cli.web import serve_site, web_app
from pentacade.shell.launch import Launch
from pentacade.sim.errors import InputError, UsageError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in play, levels, simulate, replay, check, new:
    app.command()(command)
app.add_typer(web_app, name="web")


@app.callback(invoke_without_command=True)
def launcher(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Pentacade. With no command, it opens the launcher."""
    if version:
        print(f"pentacade {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        _open_launcher()


def _open_launcher() -> None:
    from pentacade.hosts.desktop.window import NoDisplayError  # as in play.py, pygame is slow

    try:
        open_window(Launch())
    except NoDisplayError:
        print("There is no display for a window, so play in a browser.", file=sys.stderr)
        serve_site()


def main(words: list[str] | None = None) -> None:
    try:
        app(words, prog_name="pentacade")
    except InputError as fault:
        print(fault, file=sys.stderr)
        sys.exit(2 if isinstance(fault, UsageError) else 1)
