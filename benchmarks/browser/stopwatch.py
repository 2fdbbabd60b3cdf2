"""Runs in the page, ours or the release's: plays parts of a replay, and times Python in each."""

from collections.abc import Iterator
from time import perf_counter
from typing import Any

from pentacade.sim.replay import read_replay
from pentacade.sim.units import TICKS_PER_SECOND

_TICK_S = 1 / TICKS_PER_SECOND


def time_frames(page: Any, data: bytes, parts: list[range]) -> list[tuple[int, float]]:
    """The list gains, for each frame of the page, its number in the run and its milliseconds.

    They run from `App.frame` to the packed bytes. A frame that is not one of the parts is -1.
    """
    app, timings = page.app, list[tuple[int, float]]()
    replay: Any = read_replay(data, "replay")
    if hasattr(app, "context"):
        context = app.navigator.open_game
        screens, assets = context.screens, context.assets
        screens.cut(context.game.play_screen(context, replay.setup).watch(replay.spans))
    else:  # the release's names
        screens, assets = app.screens, app.library
        screens.cut(app.game.play_screen(app, replay.setup).watch(replay.stretches))

    def numbers() -> Iterator[int]:
        yield -1  # in play, the first frame and the loading are hidden by the iris
        while assets.busy:
            yield -1
        reached = 0
        for part in parts:
            if reached < part.start:
                for _ in range(reached, part.start):
                    screens.update(_TICK_S)
                yield -1
            yield from part
            reached = part.stop

    advance, pack, upcoming = app.frame, page._writer.write, numbers()
    number, start_s = -1, 0.0

    def advance_a_tick(_elapsed_s: float, *rest: object) -> Any:
        """One tick, however slowly pixels are filled."""
        nonlocal number, start_s
        number = next(upcoming, -1)
        start_s = perf_counter()
        return advance(_TICK_S if number >= 0 else 0, *rest)

    def pack_and_stop(frame: object) -> Any:
        packet = pack(frame)
        timings.append((number, (perf_counter() - start_s) * 1000))
        return packet

    app.frame, page._writer.write = advance_a_tick, pack_and_stop
    return timings
