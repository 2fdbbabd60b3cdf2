"""Puts the commands together."""

from typing import Annotated

import typer

from pentacade import __version__
from pentacade.cli.bundle import bundle
from pentacade.cli.check import check
from pentacade.cli.init import init
from pentacade.cli.levels import levels
from pentacade.cli.link import link
from pentacade.cli.new import new
from pentacade.cli.play import play
from pentacade.cli.replay import replay
from pentacade.cli.simulate import simulate
from pentacade.cli.store_pictures import store_pictures
from pentacade.cli.web import web_app
from pentacade.cli.window import open_launcher

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in play, levels, simulate, replay, check, new, init, link, bundle, store_pictures:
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
        open_launcher()
