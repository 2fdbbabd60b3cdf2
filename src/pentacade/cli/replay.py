"""`pentacade replay`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from pentacade.catalogue import GAMES
from pentacade.cli.options import read_file
from pentacade.cli.play import open_window
from pentacade.shell.game import find_game
from pentacade.shell.launch import Launch
from pentacade.sim.errors import InputError, UsageError
from pentacade.sim.replay import MOST_BYTES, read_replay
from pentacade.sim.script import expand

_OTHER_RULES_EXIT = 3


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="From `simulate --record`.")],
    verify: Annotated[
        bool, typer.Option("--verify", help="Play it without a window, and check its result.")
    ] = False,
) -> None:
    """Watch a recorded run, or check that it gives the result it claims."""
    recorded = read_replay(read_file(file, MOST_BYTES), str(file))
    try:
        game = find_game(GAMES, recorded.setup.game)
        current = game.can_replay(recorded)
    except UsageError as fault:
        raise InputError(f"{file} is not a replay that this Pentacade can play: {fault}") from None
    if not current:
        claim = "{outcome} with a score of {score} after {ticks} ticks".format_map(recorded.result)
        sentence = f"{file} ({claim}) was made under other rules; play it with that release."
        typer.echo(sentence, err=True)
        raise typer.Exit(_OTHER_RULES_EXIT)
    if not verify:
        open_window(Launch(game.id, replay=recorded))
        return
    run = game.start(recorded.setup)
    run.play(expand(recorded.stretches))
    summary = run.summary()
    print(json.dumps(summary))
    if false := recorded.false_claims(summary):
        claims = ", ".join(false)
        raise InputError(f"{file} claims what its inputs do not give ({claims}); record it again.")
