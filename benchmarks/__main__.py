"""Prints the tables of docs/benchmarks.md: every figure of speed and size, beside its target."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import cache

from benchmarks import scaling
from benchmarks.browser.pages import open_pages
from benchmarks.desktop import against_arcade, footprint
from benchmarks.report import Row, checked, print_rows, print_table
from benchmarks.scenes import Scene, scenes_of
from pentacade.catalogue import GAMES
from pentacade.hosts.desktop.disk import HOME_VARIABLE
from pentacade.sim.units import TICKS_PER_SECOND

_FRAME_MS = 1000 / TICKS_PER_SECOND
_MIN_TIMES_REAL_TIME = 200
_MAX_DOWNLOAD_MB = 15


@cache
def _scenes() -> list[list[Scene]]:
    """The scenes of each game, measured once."""
    return [scenes_of(game) for game in GAMES]


def _busiest(scenes: list[Scene]) -> Scene:
    return max(scenes, key=lambda scene: scene.p99_ms)


def print_games() -> None:
    def lines() -> Iterator[tuple[str, ...]]:
        for scenes in _scenes():
            scene, speed = _busiest(scenes), min(each.times_real_time for each in scenes)
            yield (
                scene.name,
                str(scene.max_commands),
                checked(f"{scene.p99_ms:.2f} ms", scene.p99_ms < _FRAME_MS / 4),
                checked(f"{speed:,.0f}×", speed >= _MIN_TIMES_REAL_TIME),
            )

    python = f"Python per frame, 99th percentile (under {_FRAME_MS / 4:.2f} ms)"
    rules = f"Rules alone, times real time (at least {_MIN_TIMES_REAL_TIME}×)"
    print_table("Each game", ("Busiest scene", "Most draw commands", python, rules), lines())


def print_scaling() -> None:
    print_rows("Ten times as much", scaling.rows())


def print_desktop() -> None:
    def rows() -> Iterator[Row]:
        fullest = [max(each, key=lambda scene: scene.max_commands) for each in _scenes()]
        yield from against_arcade.rows(fullest)
        yield from footprint.rows()

    print_rows("Desktop", rows())


def print_browser() -> None:
    heading = (
        "Busiest scene",
        f"Python per frame, 99th percentile (under {_FRAME_MS / 2:.2f} ms)",
        "Script per frame, mean",
        f"Download before play (at most {_MAX_DOWNLOAD_MB} MB)",
        "With sound and Python's sources",
    )
    with open_pages() as pages:
        print_rows("Browser", pages.rows())
        lines = (
            (
                scene.name,
                checked(f"{played.p99_ms:.1f} ms", played.p99_ms < _FRAME_MS / 2),
                f"{played.script_ms:.1f} ms",
                checked(f"{played.needed_mb:.1f} MB", played.needed_mb <= _MAX_DOWNLOAD_MB),
                f"{played.whole_mb:.1f} MB",
            )
            for scene in map(_busiest, _scenes())
            for played in [pages.play(scene)]
        )
        print_table("Each game in the browser", heading, lines)


_PARTS = {
    "games": print_games,
    "scaling": print_scaling,
    "desktop": print_desktop,
    "browser": print_browser,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=list(_PARTS), default=list(_PARTS))
    parts = parser.parse_args().only
    has_display = sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys()
    if "desktop" in parts and not has_display:
        sys.exit(_run_again_in_xvfb())
    system = f"{platform.system()} on {os.cpu_count()} {platform.machine()} cores"
    print(f"{system}, Python {platform.python_version()}.", flush=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ[HOME_VARIABLE] = home
        os.environ["SDL_AUDIODRIVER"] = "dummy"
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed copy has its bytecode
        for part in parts:
            _PARTS[part]()


def _run_again_in_xvfb() -> int:
    xvfb = shutil.which("xvfb-run")
    if not xvfb:
        sys.exit(
            "The desktop's figures need a display; install xvfb, or choose others with --only."
        )
    return subprocess.call([xvfb, "-a", "-s", "-screen 0 1920x1080x24", *sys.orig_argv])


if __name__ == "__main__":
    main()
