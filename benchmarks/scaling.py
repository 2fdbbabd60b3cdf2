"""A map ten times the size, and a run ten times as long, each beside the small one."""

import json
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.report import Row, in_turns
from benchmarks.scenes import cpu_ms, watching
from pentacade.games.bread.campaign import LevelEntry, our_campaign
from pentacade.games.bread.game import GAME
from pentacade.hosts.desktop.offscreen import Offscreen
from pentacade.shell.app.launch import Launch
from pentacade.sim.replay import Replay, read_replay, write_replay
from pentacade.sim.run import Run
from pentacade.sim.script import expand, read_script
from pentacade.sim.setup import INVINCIBLE, Setup

_PACING = "20 right\n20 left jump\n"
"""Forty ticks that stay near the start."""
_PACES_A_MINUTE = 90
_FRAMES, _ROUNDS = 600, 5
_UNCHANGED, _LINEAR = 1.1, 11
"""The ratios allowed for a cost that should stay the same, or grow tenfold, plus 10% for noise."""


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        yield from _map_rows(Path(folder))
    yield from _run_rows()


def _map_rows(folder: Path) -> Iterator[Row]:
    entries = our_campaign()
    calm, infested = entries[0], max(entries, key=lambda entry: len(entry.level.layout.lairs))

    def host(entry: LevelEntry, times: int) -> Offscreen:
        path = _widened(entry.path, folder, times)
        run = _paced(replace(GAME.setup(map_path=path), assists=(INVINCIBLE,)), minutes=1)
        return watching(GAME, run, Launch(GAME.id, True, map=path))

    def load_ms(times: int) -> float:
        return cpu_ms(partial(GAME.setup, map_path=_widened(infested.path, folder, times)))

    for entry in calm, infested:
        enemies = len(entry.level.layout.lairs)
        company = f"{10 * enemies} enemies for {enemies}" if enemies else "no enemies"
        what = f"A map ten times the size, with {company}: frame"
        yield _frame_row(what, host(entry, 10), host(entry, 1))
    loads = in_turns(partial(load_ms, 10), partial(load_ms, 1), rounds=_ROUNDS)
    yield loads.row("A map ten times the size: load", "ms", _LINEAR)


def _run_rows() -> Iterator[Row]:
    runs = [_paced(GAME.setup(), minutes) for minutes in (10, 1)]
    yield _frame_row("A run ten times as long: frame", *map(_near_its_end, runs))
    long, short = (write_replay(Replay.of(run)) for run in runs)
    verifying = in_turns(partial(_verify_ms, long), partial(_verify_ms, short), rounds=_ROUNDS)
    yield verifying.row("A run ten times as long: verify", "ms", _LINEAR)


def _frame_row(what: str, large: Offscreen, small: Offscreen) -> Row:
    frames = in_turns(partial(cpu_ms, large.frame), partial(cpu_ms, small.frame), rounds=_FRAMES)
    return frames.row(what, "ms", _UNCHANGED)


def _paced(setup: Setup, minutes: int) -> Run[Any]:
    run = GAME.start(setup)
    run.play(expand(read_script(_PACING * _PACES_A_MINUTE * minutes)))
    return run


def _near_its_end(run: Run[Any]) -> Offscreen:
    host = watching(GAME, run)
    for _ in range(run.ticks - _FRAMES):
        host.frame(draw=False)
    return host


def _verify_ms(data: bytes) -> float:
    def verify() -> None:
        replay = read_replay(data, "replay")
        again = GAME.start(replay.setup)
        again.play(expand(replay.spans))
        assert not replay.false_claims(again.summary())

    return cpu_ms(verify)


def _widened(source: Path, folder: Path, times: int) -> Path:
    """A level of Breadwinner, with its tiles and all but its start repeated side by side."""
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
    path = Path(tempfile.mkdtemp(dir=folder), source.name)  # a new one, which no cache has seen
    path.write_text(json.dumps(content))
    return path
