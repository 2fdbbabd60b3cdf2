"""`pentacade simulate`."""

import io
import json
import sys
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pentacade.catalogue import GAMES
from pentacade.cli import options
from pentacade.cli.options import only_one, read_file, write_file
from pentacade.maker.naming import game_named
from pentacade.shell.app.launch import Launch
from pentacade.shell.game import Game
from pentacade.shell.host.environment import Display, Environment
from pentacade.sim.errors import InputError, UsageError
from pentacade.sim.input import IDLE
from pentacade.sim.replay import Replay, write_replay
from pentacade.sim.script import MAX_SCRIPT_TICKS, InputSpan, expand, read_script
from pentacade.tiled.document import decode

if TYPE_CHECKING:
    from PIL.Image import Image

_MAX_SCRIPT_BYTES = 16 << 20
_SCREENSHOT_DISPLAY = Display(1600, 900)


def simulate(
    game_id: options.GameId,
    level: options.LevelId = None,
    map_path: options.MapPath = None,
    pack: options.PackPath = None,
    mode: options.Mode = None,
    seed: options.Seed = 0,
    script: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Lines of TICKS and controls: `30 right`.")
    ] = None,
    bot: Annotated[bool, typer.Option("--bot", help="Let the game's bot play.")] = False,
    ticks: Annotated[
        int, typer.Option(metavar="N", min=0, max=MAX_SCRIPT_TICKS, help="Stop after N ticks.")
    ] = 36_000,
    record: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a replay.")] = None,
    screenshot: Annotated[
        Path | None, typer.Option(metavar="PNG", help="Draw the last tick.")
    ] = None,
) -> None:
    """Play without a window, and print a summary as JSON."""
    only_one(level=level, map=map_path)
    only_one(pack=pack, map=map_path)
    only_one(script=script, bot=bot)
    if not script and not bot:
        raise UsageError("Nobody is playing; give --script FILE or --bot.")
    game = game_named(GAMES, game_id)
    setup = game.setup(level, mode, seed or 0, map_path=map_path, pack=pack)
    run = game.start(setup)
    inputs = expand(_read_script(script)) if script else run.inputs_of(game.bot(setup))
    run.play(islice(inputs, ticks))
    if bot and setup.map and run.ticks and all(each.first == IDLE for each in run.spans):
        fix = f"`pentacade check {game.id} MAP --solve` says why"
        print(
            f"The bot has no route through {setup.level}, so it stood still; {fix}.",
            file=sys.stderr,
        )
    if record:
        write_file(record, write_replay(Replay.of(run)))
    if screenshot:
        launch = Launch(game.id, True, level, mode, setup.seed, map_path, pack=pack)
        png = io.BytesIO()
        picture_of(game, run.spans, run.ticks, launch, _SCREENSHOT_DISPLAY).save(png, "PNG")
        write_file(screenshot, png.getvalue())
    print(json.dumps(run.summary()))


def _read_script(path: Path) -> list[InputSpan]:
    data = read_file(path, _MAX_SCRIPT_BYTES)
    if len(data) > _MAX_SCRIPT_BYTES:
        raise InputError(f"{path} is over {_MAX_SCRIPT_BYTES >> 20} MB; shorten the script.")
    return read_script(decode(data), str(path))


def picture_of(
    game: Game, spans: Sequence[InputSpan], ticks: int, launch: Launch, display: Display
) -> "Image":
    """Play a run again before a view, so that camera and sparks are as a player saw them."""
    from pentacade.hosts.desktop.offscreen import Offscreen

    host = Offscreen([game], Environment(display), launch)
    host.settle()
    assert host.app.playing
    host.app.playing.watch(spans)
    for _ in range(ticks):
        host.app.playing.skip_tick()
    picture, watcher = host.screenshot(), host.app.playing.context.source.watcher
    if watcher and watcher.error:  # a maker's `draw`, which nothing has called until now
        raise InputError(watcher.error)
    return picture
