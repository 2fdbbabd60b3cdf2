"""A map ten times the size, and a run ten times as long, each beside the small one."""

import json
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.desktop.scenes import watching
from pentacade.games.bread.campaign import our_campaign
from pentacade.games.bread.game import GAME
from pentacade.shell.launch import Launch
from pentacade.sim.replay import Replay, read_replay, write_replay
from pentacade.sim.script import expand, read_script

_PACING = "20 right\n20 left jump\n"
"""Forty ticks that stay near the start, where nothing can end the run."""


def map_ratios() -> tuple[float, float]:
    """Of frame time and of load time."""
    with tempfile.TemporaryDirectory() as folder:
        small, large = (_measure_map(_widened(Path(folder), times)) for times in (1, 10))
    return large[0] / small[0], large[1] / small[1]


def run_ratios() -> tuple[float, float]:
    """Of frame time at the run's end, and of the time to verify its replay."""
    short, long = (_measure_run(repeats) for repeats in (90, 900))
    return long[0] / short[0], long[1] / short[1]


def _seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def _widened(folder: Path, times: int) -> Path:
    """Breadwinner's first level, with its tiles and all but its start repeated side by side."""
    source = our_campaign().entries[0].path
    content = json.loads(source.read_text(encoding="utf-8"))
    width = content["width"]
    content["width"] *= times
    content["tilesets"][0]["source"] = str(source.with_name(content["tilesets"][0]["source"]))
    for layer in content["layers"]:
        if cells := layer.get("data"):
            rows = (cells[start : start + width] for start in range(0, len(cells), width))
            layer.update(data=[cell for row in rows for cell in row * times], width=width * times)
        else:
            layer["objects"] += [
                each | {"x": each["x"] + copy * width * content["tilewidth"]}
                for copy in range(1, times)
                for each in layer["objects"]
                if "start" not in each.values()
            ]
    path = folder / f"times-{times}.json"
    path.write_text(json.dumps(content))
    return path


def _measure_map(path: Path) -> tuple[float, float]:
    load_s = _seconds(partial(GAME.setup, map_path=path))
    run = GAME.start(GAME.setup(map_path=path))
    run.play(expand(read_script(_PACING * 15)))
    host = watching(GAME, run, Launch(GAME.id, True, map=path))
    return median(_seconds(host.frame) for _ in range(run.ticks)), load_s


def _measure_run(repeats: int) -> tuple[float, float]:
    run = GAME.start(GAME.setup())
    run.play(expand(read_script(_PACING * repeats)))
    data = write_replay(Replay.of(run, GAME.rules_version))

    def verify() -> None:
        replay = read_replay(data, "replay")
        again = GAME.start(replay.setup)
        again.play(expand(replay.stretches))
        assert not replay.false_claims(again.summary())

    host = watching(GAME, run, Launch(GAME.id, True))
    for _ in range(run.ticks - 600):
        host.frame(draw=False)
    return median(_seconds(host.frame) for _ in range(600)), _seconds(verify)
