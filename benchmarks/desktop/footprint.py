"""Memory and resting CPU of the real window, and the size of the wheel."""

import json
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import pygame

from benchmarks.report import Row, under
from pentacade.catalogue import GAMES
from pentacade.hosts.desktop.decoder import Decoder
from pentacade.hosts.desktop.window import DesktopHost
from pentacade.shell.app.launch import Launch
from pentacade.shell.ui.screen import SHORT_IDLE_TIMEOUT_S

MAX_RESTING_PERCENT = 3
LEFT_ALONE = f"The launcher, left alone for {SHORT_IDLE_TIMEOUT_S:.0f} s"
_RESTING_S = 4


def rows() -> Iterator[Row]:
    # In a process of its own, so that the other benchmarks' memory does not count.
    window = json.loads(subprocess.check_output([sys.executable, "-m", __name__]))
    yield under("Memory at its peak, over a visit to every game", window["peak_mb"], 300, " MB")
    yield under("A hidden window", window["hidden"], MAX_RESTING_PERCENT, "% of a core")
    yield under(LEFT_ALONE, window["dozing"], MAX_RESTING_PERCENT, "% of a core")
    yield Row("The launcher before that, still moving", f"{window['awake']:.0f}% of a core")
    yield under("Wheel", _wheel_mb(), 40, " MB")


def _wheel_mb() -> float:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", folder, "."]
        subprocess.run(command, check=True, capture_output=True)
        return next(Path(folder).glob("*.whl")).stat().st_size / 1e6


def _visit_every_game_then_rest() -> dict[str, float]:
    pygame.display.init()
    pygame.font.init()
    host = DesktopHost(GAMES, Launch(), Decoder())
    _run_for(host, 1)
    for game in GAMES:
        host.app.navigator.find(game.id).play(game.setup(game.levels_of()[-1].id))
        _run_for(host, 4)
    pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
    _run_for(host, 1)
    hidden = _percent_of_a_core(host)
    pygame.event.post(pygame.Event(pygame.WINDOWRESTORED))
    host.app.navigator.leave()
    _run_for(host, 1)
    awake = _percent_of_a_core(host)
    _run_for(host, SHORT_IDLE_TIMEOUT_S - _RESTING_S)
    dozing = _percent_of_a_core(host)
    return {"peak_mb": _peak_mb(), "hidden": hidden, "awake": awake, "dozing": dozing}


def _run_for(host: DesktopHost, seconds: float) -> None:
    until_s = time.perf_counter() + seconds
    while time.perf_counter() < until_s or host.app.context.assets.busy:
        host.paced_frame()


def _percent_of_a_core(host: DesktopHost) -> float:
    start_s = time.process_time()
    _run_for(host, _RESTING_S)
    return 100 * (time.process_time() - start_s) / _RESTING_S


def _peak_mb() -> float:
    if sys.platform == "linux":  # where `getrusage` would count the parent's peak too
        status = Path("/proc/self/status").read_text(encoding="utf-8")
        return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024 / 1e6
    import resource  # not on Windows

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6


if __name__ == "__main__":
    print(json.dumps(_visit_every_game_then_rest()))
