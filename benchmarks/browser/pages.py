"""Our site and Phaser's page, in one Chromium."""

import gzip
import inspect
import json
import re
import shutil
import sys
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple
from urllib.parse import urlencode

from playwright.sync_api import Browser, sync_playwright

from benchmarks.browser import chromium, probes, scene, stopwatch
from benchmarks.browser.rival import MOVERS, PHASER, phaser_site
from benchmarks.desktop.footprint import LEFT_ALONE, MAX_RESTING_PERCENT
from benchmarks.report import Row, in_turns, under
from benchmarks.scenes import Scene, p99
from pentacade.hosts.web.build.runtime import PYODIDE
from pentacade.hosts.web.build.site import Plan, build_site
from pentacade.hosts.web.serve.server import SiteServer
from pentacade.shell.ui.screen import SHORT_IDLE_TIMEOUT_S
from pentacade.sim.replay import Replay, write_replay

_NOT_WAITED_FOR = re.compile(r"python_stdlib|python/code\.|\.mp3$")
_ASKED_FOR = "performance.getEntriesByType('resource').map((entry) => entry.name)"
_FRAME_ROUNDS, _START_ROUNDS = 3, 7
_WARM_UP_FRAMES, _EQUAL_FRAMES, _GAME_FRAMES = 120, 180, 600


class Played(NamedTuple):
    """What one game costs in the browser: time per frame, and size to download."""

    p99_ms: float
    script_ms: float
    needed_mb: float
    whole_mb: float


@contextmanager
def open_pages() -> Iterator["Pages"]:
    path = next(filter(None, map(shutil.which, chromium.NAMES)), None)
    if not path:
        sys.exit("Chromium is not on the path; install it.")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path, args=chromium.FLAGS) as browser,
    ):
        yield Pages(browser)


class Pages:
    """Serves our site and Phaser's page, and measures each."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._files = build_site(Plan(installable=False))
        self._ours, self._theirs = _serve(self._files), _serve(phaser_site())

    def rows(self) -> Iterator[Row]:
        urls = self._ours, self._theirs
        yield Row("Versions", f"Chromium {self._browser.version}, {PYODIDE}, {PHASER}")
        ours, theirs = (partial(self._script_ms, url) for url in urls)
        frames = in_turns(ours, theirs, _FRAME_ROUNDS)
        yield frames.row("Script per frame, against Phaser's Canvas renderer", "ms", 1.0)
        ours, theirs = (partial(self._start_s, url) for url in urls)
        starts = in_turns(ours, theirs, _START_ROUNDS)
        yield starts.row("Start on a first visit, against Phaser", "s", 2.5)
        yield under(LEFT_ALONE, self._dozing_percent(), MAX_RESTING_PERCENT, "% of a core")

    def play(self, busiest: Scene) -> Played:
        setup, frames = busiest.run.setup, busiest.busiest_frames(_GAME_FRAMES)
        replay = write_replay(Replay.of(busiest.run))
        launch = {key: getattr(setup, key) for key in ("game", "level", "mode", "seed")}
        with probes.new_profile(self._browser) as page:
            # Chromium fills pixels inside the script once a frame has used many large pictures.
            page.set_viewport_size({"width": 320, "height": 180})
            probes.start_ms(page, f"{self._ours}?start=1&{urlencode(launch)}")
            page.wait_for_function("pentacade.status().summary?.ticks")
            probes.wait_frames(page, _WARM_UP_FRAMES)
            timing = f"frames_ms = time_frames(page, {replay!r}, {frames.start})"
            probes.run_python(page, f"{inspect.getsource(stopwatch)}\n{timing}")
            script_ms = probes.script_ms_per_frame(page, len(frames))
            frames_ms = json.loads(probes.run_python(page, "str(frames_ms)"))
            asked = {url.removeprefix(self._ours) for url in page.evaluate(_ASKED_FOR)}
        sizes_mb = {
            name: len(gzip.compress(self._files[name], 6)) / 1e6
            for name in {"index.html", *asked} & self._files.keys()
        }
        needed_mb = sum(sizes_mb[name] for name in sizes_mb if not _NOT_WAITED_FOR.search(name))
        return Played(p99(frames_ms[: len(frames)]), script_ms, needed_mb, sum(sizes_mb.values()))

    def _script_ms(self, url: str) -> float:
        with probes.new_profile(self._browser) as page:
            probes.start_ms(page, url)
            if url == self._ours:
                showing = f"page.app.context.screens.cut(Scene(page.app.context, {MOVERS}))"
                probes.run_python(page, f"{inspect.getsource(scene)}\n{showing}")
            probes.wait_frames(page, _WARM_UP_FRAMES)
            return probes.script_ms_per_frame(page, _EQUAL_FRAMES)

    def _start_s(self, url: str) -> float:
        with probes.new_profile(self._browser) as page:
            return probes.start_ms(page, url) / 1000

    def _dozing_percent(self) -> float:
        with probes.new_profile(self._browser) as page:
            probes.start_ms(page, self._ours)
            page.wait_for_timeout(1000 * (SHORT_IDLE_TIMEOUT_S + 1))
            return probes.percent_of_a_core(page)


def _serve(files: Mapping[str, bytes]) -> str:
    server = SiteServer(files)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server.url
