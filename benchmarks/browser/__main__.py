"""`python -m benchmarks.browser [--rounds N] [--only frame|start|games]` prints the figures.

Each round measures our page and then Phaser's in one Chromium, so that a busy machine slows both.
"""

import argparse
import gzip
import os
import shutil
import sys
import threading
from collections.abc import Callable, Mapping
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from benchmarks.browser import scene
from benchmarks.browser.probes import new_profile, run_python, script_ms_per_frame, start_ms
from benchmarks.browser.rival import MOVERS, PHASER, phaser_site
from pentacade.catalogue import GAMES
from pentacade.hosts.web.build.runtime import PYODIDE
from pentacade.hosts.web.build.site import Plan, build_site
from pentacade.hosts.web.serve.server import SiteServer

_QUIET = ("--disable-background-networking", "--disable-component-update", "--disable-quic")
_NOT_WAITED_FOR = ("python_stdlib.zip", ".mp3")
_ASKED_FOR = "performance.getEntriesByType('resource').map((entry) => entry.name)"
_PLAY_BY_BOT = """
from itertools import islice
play = page.app.playing
bot = play.game.bot(play.setup)
ahead = play.game.start(play.setup)
ahead.play(islice(ahead.inputs_of(bot), 600))
page.app.screens.cut(play.game.play_screen(page.app, play.setup).watch(ahead.stretches))
page.app.frame = lambda _elapsed_s, *rest, frame=page.app.frame: frame(1 / 60, *rest)
"""
"""The bot thinks beforehand, and each frame is one tick however slowly pixels are filled."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--only", choices=("frame", "start", "games"))
    options = parser.parse_args()
    path = shutil.which("chromium") or shutil.which("google-chrome")
    if not path:
        sys.exit("Chromium is not on the path; install it.")
    files = build_site(Plan(installable=False))
    ours, theirs = _serve(files), _serve(phaser_site())
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_QUIET)
        print(f"Chromium {browser.version}, {PYODIDE}, {PHASER}, {os.cpu_count()} cores\n")
        if options.only in (None, "frame", "start"):
            print("| Median (range) | Pentacade | Phaser | Ratio | Target |\n|---|---|---|---|---|")
        if options.only in (None, "frame"):
            _compare_frames(browser, ours, theirs, options.rounds)
        if options.only in (None, "start"):
            _compare_starts(browser, ours, theirs, options.rounds)
        if options.only in (None, "games"):
            _measure_games(browser, ours, files)


def _serve(files: Mapping[str, bytes]) -> str:
    server = SiteServer(files)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server.url


def _compare_frames(browser: Browser, ours: str, theirs: str, rounds: int) -> None:
    source = Path(scene.__file__).read_text(encoding="utf-8")

    def measure(url: str) -> float:
        with new_profile(browser) as page:
            start_ms(page, url)
            if url == ours:
                run_python(page, f"{source}\npage.app.screens.cut(Scene(page.app, {MOVERS}))")
            return script_ms_per_frame(page)

    _print_row("Script per frame, ms", measure, (ours, theirs), rounds, "1.0", digits=2)


def _compare_starts(browser: Browser, ours: str, theirs: str, rounds: int) -> None:
    def measure(url: str) -> float:
        with new_profile(browser) as page:
            return start_ms(page, url)

    measure(theirs)  # the first page of a new browser is slower, whichever it is
    _print_row("Start on a first visit, ms", measure, (ours, theirs), rounds, "2.5", digits=0)


def _print_row(
    title: str,
    measure: Callable[[str], float],
    urls: tuple[str, str],
    rounds: int,
    target: str,
    digits: int,
) -> None:
    def spread(values: tuple[float, ...]) -> str:
        return f"{median(values):.{digits}f} ({min(values):.{digits}f} to {max(values):.{digits}f})"

    ours, theirs = zip(*([measure(url) for url in urls] for _ in range(rounds)), strict=True)
    ratio = median(ours) / median(theirs)
    print(f"| {title} | {spread(ours)} | {spread(theirs)} | {ratio:.2f} | {target} |", flush=True)


def _measure_games(browser: Browser, url: str, files: Mapping[str, bytes]) -> None:
    gzipped = {url + name: len(gzip.compress(data, 6)) for name, data in files.items()}
    print(
        "\n| Game | MB gzipped before play (target 15) | With sound and Python's library |", end=""
    )
    print(" Script per frame, ms |\n|---|---|---|---|")
    for game in GAMES:
        with new_profile(browser) as page:
            # Chromium fills pixels inside the script once a frame has used many large pictures.
            page.set_viewport_size({"width": 320, "height": 180})
            start_ms(page, f"{url}?game={game.id}&start=1&seed=0")
            page.wait_for_function("pentacade.status().summary?.ticks")
            run_python(page, _PLAY_BY_BOT)
            frame_ms = script_ms_per_frame(page)
            asked = {url + "index.html", *page.evaluate(_ASKED_FOR)}
        sizes = {each: gzipped[each] / 1e6 for each in asked if each in gzipped}
        needed = sum(size for each, size in sizes.items() if not each.endswith(_NOT_WAITED_FOR))
        print(f"| {game.title} | {needed:.1f} | {sum(sizes.values()):.1f} | {frame_ms:.1f} |")


if __name__ == "__main__":
    main()
