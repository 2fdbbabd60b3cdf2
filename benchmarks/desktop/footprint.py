"""Memory and idle CPU of the real window, and the size of the wheel."""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pygame

from pentacade.catalogue import GAMES
from pentacade.hosts.desktop.window import DesktopHost
from pentacade.shell.app import DOZE_AFTER_S, LONGEST_FRAME_S
from pentacade.shell.launch import Launch

_IDLE_S = 4


def window_figures() -> dict[str, float]:
    """Measured in a process of its own, so that the other benchmarks' memory does not count."""
    output = subprocess.check_output([sys.executable, "-m", __name__], stderr=subprocess.DEVNULL)
    return dict(json.loads(output))


def wheel_mb() -> float:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", folder, "."]
        subprocess.run(command, check=True, capture_output=True)
        return next(Path(folder).glob("*.whl")).stat().st_size / 1e6


def _visit_every_game_then_idle() -> dict[str, float]:
    import resource  # not on Windows

    pygame.display.init()
    pygame.font.init()
    host = DesktopHost(GAMES, Launch())

    def run_for(seconds: float) -> None:
        until = time.perf_counter() + seconds
        while time.perf_counter() < until or host.app.library.busy:
            host.frame(1 / 30)

    run_for(1)
    for game in GAMES:
        host.app.play(game.setup(game.levels_of()[-1].id))
        run_for(5)
    host.app.leave_game()
    run_for(2)
    for _ in range(int(DOZE_AFTER_S / LONGEST_FRAME_S)):
        host.app.frame(LONGEST_FRAME_S, [], draw=False)
    pygame.time.set_timer(pygame.QUIT, _IDLE_S * 1000)
    start_s = time.process_time()
    host.run()
    peak_kb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return {
        "peak_mb": peak_kb / (1e6 if sys.platform == "darwin" else 1e3),
        "idle_share": (time.process_time() - start_s) / _IDLE_S,
    }


if __name__ == "__main__":
    print(json.dumps(_visit_every_game_then_idle()))
