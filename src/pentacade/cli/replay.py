"""`pentacade replay`."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from pentacade.catalogue import GAMES
from pentacade.cli.options import only_one, read_file
from pentacade.cli.window import open_game
from pentacade.maker.naming import MAKERS_PREFIX, game_named
from pentacade.shell.app.launch import Launch
from pentacade.shell.game import Game, find_game
from pentacade.shell.game.playthrough import Playthrough
from pentacade.sim.errors import InputError, UsageError, one_line
from pentacade.sim.replay import MAX_REPLAY_BYTES, Replay, read_replay

_OTHER_RULES_EXIT = 3
_CLIP_S, _CLIP_SIZE = 6, "480x270"


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="From `simulate --record`.")],
    verify: Annotated[
        bool, typer.Option("--verify", help="Play it without a window, and check its result.")
    ] = False,
    gif: Annotated[Path | None, typer.Option(metavar="OUT", help="Write a clip of it.")] = None,
    start_s: Annotated[
        float | None,
        typer.Option(
            "--from", metavar="SECONDS", help="Where the clip starts; below 0, from the end."
        ),
    ] = None,
    seconds: Annotated[
        float | None, typer.Option(metavar="N", help=f"Its length; {_CLIP_S} by default.")
    ] = None,
    size: Annotated[
        str | None,
        typer.Option(metavar="WxH", help=f"Its size in pixels; {_CLIP_SIZE} by default."),
    ] = None,
    game_name: Annotated[
        str | None, typer.Option("--game", metavar="DIR", help="The folder of a game of your own.")
    ] = None,
    pack: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where its map's pictures are, if not beside the file."),
    ] = None,
) -> None:
    """Watch a recorded run, check that it gives the result it claims, or make a GIF of it."""
    only_one(verify=verify, gif=gif)
    if not gif and (start_s, seconds, size) != (None, None, None):
        raise UsageError("--from, --seconds and --size describe a clip; give --gif OUT too.")
    if pack and not pack.is_dir():
        raise InputError(f"{pack} is not a folder; name the one that holds the map's pictures.")
    recorded = read_replay(read_file(file, MAX_REPLAY_BYTES), str(file))
    games = _games_for(recorded, file, game_name)
    try:
        game = find_game(games, recorded.setup.game)
        current = game.can_replay(recorded)
    except UsageError as error:
        raise InputError(f"{file} is not a replay that this Pentacade can play: {error}") from None
    if not current:
        claim = "{outcome} with a score of {score} after {ticks} ticks".format_map(recorded.result)
        sentence = f"{file} ({claim}) was made under other rules; play it with that release."
        typer.echo(one_line(sentence), err=True)
        raise typer.Exit(_OTHER_RULES_EXIT)
    launch = Launch(game.id, replay=recorded, pack=pack or file.absolute().parent)
    if gif:
        from pentacade.cli.clip import Clip, write_clip  # pygame is slow to import

        length_s = _CLIP_S if seconds is None else seconds
        write_clip(game, launch, Clip.of(recorded, start_s or 0, length_s, size or _CLIP_SIZE), gif)
    elif verify:
        _verify(game, recorded, file)
    else:
        open_game(game, launch)


def _games_for(recorded: Replay, file: Path, game_name: str | None) -> Sequence[Game]:
    """The games to look among. A replay holds only an id, and never leads to a folder."""
    game_id = recorded.setup.game
    if game_name is None:
        if game_id.startswith(MAKERS_PREFIX):
            raise InputError(f"{file} is of a game in a folder ({game_id}); add --game DIR.")
        return GAMES
    game = game_named(GAMES, game_name)
    if game.id != game_id:
        raise InputError(f"{file} is of {game_id}, not {game.id}; give that game to --game.")
    return [game]


def _verify(game: Game, recorded: Replay, file: Path) -> None:
    playthrough = Playthrough(game, recorded)
    playthrough.finish()
    print(json.dumps(playthrough.run.summary()))
    if false := playthrough.false_claims():
        claims = ", ".join(false)
        fix = (
            "if the rules have changed, raise the game's `version`"
            if game.folder
            else "record it again"
        )
        raise InputError(f"{file} claims what its inputs do not give ({claims}); {fix}.")
    typer.echo(one_line(f"{file} verifies: its inputs give the result that it claims."), err=True)
