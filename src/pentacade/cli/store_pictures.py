"""`pentacade store-pictures`."""

from collections.abc import Iterator
from itertools import islice, product
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pentacade.cli.options import OnlyGame, PackPath
from pentacade.cli.progress import progress_bar
from pentacade.cli.simulate import picture_of
from pentacade.shell.app.launch import Launch
from pentacade.shell.game import Game
from pentacade.shell.host.environment import Display, Environment
from pentacade.sim.errors import writing
from pentacade.sim.units import TICKS_PER_SECOND

if TYPE_CHECKING:
    from PIL.Image import Image

    from pentacade.edition.record import Edition

_COVER_SIZE = 630, 500
_DISPLAY = Display(1920, 1080)
_MAX_TICKS = 60 * TICKS_PER_SECOND
_SEED = 3
_MOMENTS = (0.4, 0.65, 0.9)
"""How far into a game each picture is: through its levels, or else through the bot's run."""
_ONE_MOMENT = (0.65,)
"""The same, where each of several games gets one picture."""
_MID_LEVEL = 0.45


def store_pictures(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to put the pictures.")],
    game: OnlyGame = None,
    pack: PackPath = None,
) -> None:
    """Write a cover, an icon and screenshots for a page on itch.io or another store."""
    from pentacade.edition.artwork import encoded
    from pentacade.edition.files import write_files
    from pentacade.edition.record import choose_edition

    edition = choose_edition(game, pack)
    count = 0
    with progress_bar("Taking pictures"), writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        for name, picture in _pictures(edition):
            write_files(folder, {f"{name}.png": encoded(picture, "PNG")})
            count += 1
    print(f"Wrote {count} pictures to {folder}.")


def _pictures(edition: "Edition") -> Iterator[tuple[str, "Image"]]:
    from pentacade.edition.artwork import ICON_PX
    from pentacade.edition.banner import banner

    yield "cover", banner(edition, _COVER_SIZE)
    yield "icon", edition.artwork.icon_of(ICON_PX)
    yield "screenshot-1", _first_screen(edition)
    moments = _MOMENTS if edition.only_game else _ONE_MOMENT
    for number, (game, moment) in enumerate(product(edition.games, moments), 2):
        yield f"screenshot-{number}", _in_play(game, edition.pack, moment)


def _first_screen(edition: "Edition") -> "Image":
    from pentacade.hosts.desktop.offscreen import Offscreen

    game = edition.only_game
    launch = Launch(game.id, pack=edition.pack, alone=True) if game else Launch()
    host = Offscreen(edition.games, Environment(_DISPLAY), launch)
    host.settle()
    for _ in range(2 * TICKS_PER_SECOND):  # until everything has slid into place
        host.frame(draw=False)
    return host.screenshot()


def _in_play(game: Game, pack: Path | None, moment: float) -> "Image":
    """A frame of the game as its bot plays it."""
    levels = game.levels_of(pack=pack)
    has_levels = game.timed and len(levels) >= len(_MOMENTS)
    level = levels[int(moment * len(levels))].id if has_levels else None
    setup = game.setup(level, seed=_SEED, pack=pack)
    run = game.start(setup)
    run.play(islice(run.inputs_of(game.bot(setup)), _MAX_TICKS))
    ticks = round(run.ticks * (_MID_LEVEL if has_levels else moment))
    launch = Launch(game.id, True, level, seed=_SEED, pack=pack)
    return picture_of(game, run.spans, ticks, launch, _DISPLAY)
