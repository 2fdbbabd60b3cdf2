"""Runs in the page: plays a replay from one of its frames on, and times Python in each."""

from time import perf_counter
from typing import Any

from pentacade.shell.host.frame import Frame
from pentacade.sim.replay import read_replay
from pentacade.sim.units import TICKS_PER_SECOND

_TICK_S = 1 / TICKS_PER_SECOND


def time_frames(page: Any, replay: bytes, first_frame: int) -> list[float]:
    """The list fills with milliseconds as the page runs, from `App.frame` to the packed bytes."""
    app, frames_ms = page.app, list[float]()
    advance, pack, start_s = app.frame, page._writer.write, 0.0
    play = app.playing.game.play_screen(app.playing.context, app.playing.setup)
    app.context.screens.cut(play.watch(read_replay(replay, "replay").spans))
    for _ in range(first_frame):
        app.context.screens.update(_TICK_S)

    def advance_a_tick(_elapsed_s: float, *rest: object) -> Any:
        """One tick, however slowly pixels are filled."""
        nonlocal start_s
        start_s = perf_counter()
        return advance(_TICK_S, *rest)

    def pack_and_stop(frame: Frame) -> Any:
        packet = pack(frame)
        frames_ms.append((perf_counter() - start_s) * 1000)
        return packet

    app.frame, page._writer.write = advance_a_tick, pack_and_stop
    return frames_ms
