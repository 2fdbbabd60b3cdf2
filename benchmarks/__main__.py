"""Prints the tables of docs/benchmarks.md: every figure of speed and size, beside its target."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from benchmarks import scaling
from benchmarks.browser import against_phaser, frames, visit
from benchmarks.browser.probes import open_chromium
from benchmarks.desktop import against_arcade, footprint
from benchmarks.report import checked, table, table_of_rows, with_table
from benchmarks.scenes import FRAME_MS, Scene, scenes_of
from pentacade.catalogue import GAMES
from pentacade.hosts.desktop.disk import HOME_VARIABLE
from pentacade.shell.game import Game, find_game

_PAGE = Path(__file__).resolve().parent.parent / "docs" / "benchmarks.md"
_MIN_TIMES_REAL_TIME = 200


@cache
def _scenes(game_id: str) -> list[Scene]:
    return scenes_of(find_game(GAMES, game_id))


def _busiest(game: Game) -> Scene:
    return max(_scenes(game.id), key=lambda scene: scene.busiest_ms)


def _games(games: Sequence[Game]) -> Iterator[str]:
    def line(game: Game) -> tuple[str, ...]:
        scene, speed = _busiest(game), min(each.times_real_time for each in _scenes(game.id))
        return (
            scene.name,
            str(scene.max_commands),
            checked(f"{scene.p99_ms:.2f} ms", scene.p99_ms < FRAME_MS / 4),
            checked(f"{speed:,.0f}×", speed >= _MIN_TIMES_REAL_TIME),
        )

    python = f"Python per frame, 99th percentile (under {FRAME_MS / 4:.2f} ms)"
    rules = f"Rules alone, times real time (at least {_MIN_TIMES_REAL_TIME}×)"
    return table(("Busiest scene", "Most draw commands", python, rules), map(line, games))


def _arcade(games: Sequence[Game]) -> Iterator[str]:
    fullest = (max(_scenes(game.id), key=lambda scene: scene.max_commands) for game in games)
    return table_of_rows(against_arcade.rows(fullest))


def _frames(games: Sequence[Game]) -> Iterator[str]:
    with open_chromium() as browser:
        yield from table_of_rows(frames.rows(browser, map(_busiest, games)))


def _phaser(_games: Sequence[Game]) -> Iterator[str]:
    with open_chromium() as browser:
        yield from table_of_rows(against_phaser.rows(browser))


def _visit(games: Sequence[Game]) -> Iterator[str]:
    with open_chromium() as browser:
        yield from table_of_rows(visit.rows(browser, games))


class _Part(NamedTuple):
    title: str
    lines: Callable[[Sequence[Game]], Iterator[str]]
    needs_display: bool = False


_PARTS = {
    "games": _Part("Each game", _games),
    "scaling": _Part("Ten times as much", lambda _games: table_of_rows(scaling.rows())),
    "arcade": _Part("The desktop, against Arcade", _arcade, needs_display=True),
    "footprint": _Part("Footprint", lambda _games: table_of_rows(footprint.rows()), True),
    "frames": _Part("Each game in the browser", _frames),
    "phaser": _Part("The browser, against Phaser", _phaser),
    "visit": _Part("A first visit", _visit),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=list(_PARTS), default=list(_PARTS))
    extent = parser.add_mutually_exclusive_group()
    extent.add_argument("--games", nargs="+", choices=[game.id for game in GAMES])
    extent.add_argument("--write", action="store_true", help="put the tables in the page too")
    given = parser.parse_args()
    parts = [_PARTS[name] for name in given.only]
    games = [game for game in GAMES if not given.games or game.id in given.games]
    has_display = sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys()
    if any(part.needs_display for part in parts) and not has_display:
        sys.exit(_run_again_in_xvfb())
    system = f"{platform.system()} on {os.cpu_count()} {platform.machine()} cores"
    print(f"{system}, Python {platform.python_version()}.", flush=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ[HOME_VARIABLE] = home
        os.environ["SDL_AUDIODRIVER"] = "dummy"
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed copy has its bytecode
        for part in parts:
            _measure(part, games, given.write)


def _measure(part: _Part, games: Sequence[Game], write: bool) -> None:
    print(f"\n### {part.title}\n", flush=True)
    lines = []
    for line in part.lines(games):
        print(line, flush=True)
        lines.append(line)
    if write:
        _PAGE.write_text(with_table(_PAGE.read_text("utf-8"), part.title, lines), "utf-8")


def _run_again_in_xvfb() -> int:
    xvfb = shutil.which("xvfb-run")
    if not xvfb:
        sys.exit(
            "The desktop's figures need a display; install xvfb, or choose others with --only."
        )
    return subprocess.call([xvfb, "-a", "-s", "-screen 0 1920x1080x24", *sys.orig_argv])


if __name__ == "__main__":
    main()
