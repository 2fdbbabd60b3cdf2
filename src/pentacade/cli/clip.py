"""Films a part of a replay, for `pentacade replay --gif`."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pentacade.cli.gif import encode_gif
from pentacade.cli.options import write_file
from pentacade.cli.progress import progress_bar
from pentacade.hosts.desktop.offscreen import Offscreen
from pentacade.shell.app.launch import Launch
from pentacade.shell.game import Game
from pentacade.shell.host.environment import Display, Environment
from pentacade.shell.host.frame import Frame
from pentacade.sim.errors import InputError, UsageError
from pentacade.sim.replay import Replay
from pentacade.sim.units import TICKS_PER_SECOND

_TICKS_PER_PICTURE = 3
"""The time between pictures. A GIF counts in hundredths of a second, and this is exactly five."""
_SIDES_PX = range(64, 1921)
_MAX_PIXELS = 400_000_000
"""The limit on all pictures together, since they are held in memory until the palette is known."""
_MIN_DRAWN_PX = 900
"""The least size that a clip is drawn at before it is shrunk, or fine lines would flicker."""
_AFTERMATH_TICKS = 45
"""How long the view runs on after the last tick, so that a win is seen."""


@dataclass(frozen=True, slots=True)
class Clip:
    """The part of a run to film, and the size of the pictures."""

    ticks: range
    """The ticks after which a picture is taken."""
    width_px: int
    height_px: int

    @classmethod
    def of(cls, replay: Replay, start_s: float, length_s: float, size: str) -> "Clip":
        """The clip that the flags ask for. Raises `UsageError` if they make no sense."""
        sides = re.fullmatch(r"(\d{1,4})[xX×](\d{1,4})", size)
        if not sides or not all(int(side) in _SIDES_PX for side in sides.groups()):
            limits = f"{_SIDES_PX[0]} to {_SIDES_PX[-1]}"
            raise UsageError(f"--size takes two sides of {limits} pixels, such as 640x360.")
        if not 0 < length_s < math.inf:
            raise UsageError("--seconds takes a number above 0.")
        run_ticks = sum(span.ticks for span in replay.spans)
        run_s = run_ticks / TICKS_PER_SECOND
        if not -math.inf < start_s <= run_s:
            raise UsageError(f"The run lasts {run_s:.1f} seconds; give --from a time within it.")
        if start_s < 0:
            start_s = max(run_s + start_s, 0)
        first = round(start_s * TICKS_PER_SECOND)
        end = min(first + length_s * TICKS_PER_SECOND, run_ticks + _AFTERMATH_TICKS)
        clip = cls(range(first, math.ceil(end), _TICKS_PER_PICTURE), int(sides[1]), int(sides[2]))
        if len(clip.ticks) * clip.width_px * clip.height_px > _MAX_PIXELS:
            raise UsageError("That is too much for one GIF; lower --seconds or --size.")
        return clip


def write_clip(game: Game, launch: Launch, clip: Clip, path: Path) -> None:
    if not path.parent.is_dir():  # said now, and not after the wait
        raise InputError(f"{path} cannot be written (no such folder); choose another path.")
    times = math.ceil(_MIN_DRAWN_PX / max(clip.width_px, clip.height_px))
    display = Display(clip.width_px * times, clip.height_px * times)
    host = Offscreen([game], Environment(display), launch)
    host.settle()
    pictures = []
    with progress_bar(f"Filming {path.name}") as show:
        for picture in host.paint_each(_frames(host, clip.ticks)):
            pictures.append(picture.reduce(times))
            show(len(pictures), len(clip.ticks))
    with progress_bar(f"Packing {path.name}") as show:
        data = encode_gif(pictures, _TICKS_PER_PICTURE * 1000 // TICKS_PER_SECOND, show)
    write_file(path, data)
    start_s, end_s = clip.ticks.start / TICKS_PER_SECOND, clip.ticks.stop / TICKS_PER_SECOND
    print(
        f"Wrote {path}: seconds {start_s:.1f} to {end_s:.1f} of the run, {len(data) / 1e6:.1f} MB."
    )


def _frames(host: Offscreen, ticks: range) -> Iterator[Frame]:
    host.app.context.screens.pop()  # the viewer's bar
    play = host.app.playing
    assert play
    for tick in range(ticks.stop):
        if tick in ticks:
            yield host.look()
        play.skip_tick()
