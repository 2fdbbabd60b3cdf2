"""`pentacade link`."""

from pathlib import Path
from typing import Annotated

import typer

from pentacade.catalogue import GAMES
from pentacade.cli.options import read_file
from pentacade.shell.game import Game, find_game
from pentacade.shell.game.playthrough import Playthrough
from pentacade.shell.links.making import Made, Obstacle, level_link, run_link, site_in
from pentacade.shell.workshop.arrivals import likeliest_games
from pentacade.sim.errors import InputError, UsageError
from pentacade.sim.replay import FORMAT, MAX_REPLAY_BYTES, read_replay, stated_format

_OBSTACLES = {
    Obstacle.TOO_LARGE: "{file} is too large for a link; send the file itself.",
    Obstacle.OWN_MEDIA: "{file} has pictures or sounds that a link cannot hold; send its files.",
}


def link(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A map, or a replay.")],
    site: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Where the games are. Without it, the bare code."),
    ] = None,
    game: Annotated[
        str | None, typer.Option(metavar="ID", help="A map's game, if its objects do not tell.")
    ] = None,
) -> None:
    """Print a link that plays a map, or races a replay."""
    address = checked_site(site, "--site")
    data = read_file(file, MAX_REPLAY_BYTES)
    if stated_format(data) == FORMAT:
        made = _run_link(file, data, address)
    else:
        chosen = find_game(GAMES, game) if game else _game_of(file, data)
        made = level_link(chosen, chosen.setup(map_path=file), address, file.parent, best_ticks=0)
    if made.obstacle:
        raise InputError(_OBSTACLES[made.obstacle].format(file=file))
    print(made.text)


def checked_site(url: str | None, option: str) -> str:
    """The site that a flag names, or an empty string for none. Raises `UsageError`."""
    if url is not None and not site_in(url):
        raise UsageError(f"{option} takes an address that begins with https://, not {url[:60]!r}.")
    return site_in(url or "")


def _run_link(file: Path, data: bytes, site: str) -> Made:
    replay = read_replay(data, str(file))
    game = next((each for each in GAMES if each.id == replay.setup.game), None)
    if not (game and game.can_replay(replay)):
        raise InputError(f"{file} was made under other rules; make its link with that release.")
    made = run_link(game, replay, site, None)
    if made.text:
        playthrough = Playthrough(game, replay)
        playthrough.finish()
        if playthrough.false_claims():
            raise InputError(f"{file} claims what its inputs do not give; record it again.")
    return made


def _game_of(file: Path, data: bytes) -> Game:
    first, *others = likeliest_games(GAMES, data)
    if others:
        first.map_support().gather(file)  # a file that is no map at all is told as that
        choices = " or ".join(f"--game {each.id}" for each in (first, *others))
        raise UsageError(f"{file} could be for more than one game; add {choices}.")
    return first
