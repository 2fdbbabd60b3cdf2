"""Two scenes and a start, each beside Phaser's. The two sides take turns."""

import inspect
from collections.abc import Iterator
from functools import partial

from playwright.sync_api import Browser

from benchmarks.browser import probes, scene
from benchmarks.browser.hosting import Hosting
from benchmarks.browser.rival import MOVERS, PHASER_3, PHASER_4, phaser_site
from benchmarks.desktop.footprint import LEFT_ALONE, MAX_RESTING_PERCENT
from benchmarks.report import Pair, Row, in_turns, in_turns_with_each, under
from pentacade.hosts.web.build.runtime import PYODIDE
from pentacade.hosts.web.build.site import Plan, build_site
from pentacade.shell.ui.screen import SHORT_IDLE_TIMEOUT_S

_FRAME_ROUNDS, _START_ROUNDS = 3, 7
_WARM_UP_FRAMES, _TIMED_FRAMES = 120, 120
_REST_ARRIVES_S = 8
"""The rest of the site is fetched and unpacked by then."""
_SCREENS = {"sprites": f"Sprites(context, {MOVERS})", "tiles": "TileMap(context)"}


def rows(browser: Browser) -> Iterator[Row]:
    ours = Hosting(build_site(Plan(installable=False))).url
    three, four = (Hosting(phaser_site(package)).url for package in (PHASER_3, PHASER_4))
    yield Row("Versions", f"Chromium {browser.version}, {PYODIDE}, {PHASER_3}, {PHASER_4}")

    def frames(name: str, renderer: str, *theirs: str) -> list[Pair]:
        sides = [partial(_script_ms, browser, f"{ours}?renderer={renderer}", _SCREENS[name])]
        sides += (partial(_script_ms, browser, f"{url}&scene={name}") for url in theirs)
        return in_turns_with_each(*sides, rounds=_FRAME_ROUNDS)

    canvas, webgl = f"{three}?renderer=canvas", f"{four}?renderer=webgl"
    what = "Script per frame, 200 sprites:"
    against_canvas, against_webgl = frames("sprites", "webgl", canvas, webgl)
    yield against_canvas.row(f"{what} WebGL against Phaser 3's Canvas", "ms", 1.0)
    yield frames("sprites", "canvas", canvas)[0].row(f"{what} Canvas 2D against the same", "ms")
    yield against_webgl.row(f"{what} WebGL against Phaser 4's", "ms")
    what = "Script per frame, tile map with a HUD:"
    plain, on_gpu = frames("tiles", "webgl", webgl, f"{webgl}&gpu")
    yield plain.row(f"{what} WebGL against Phaser 4's", "ms", 1.0)
    yield on_gpu.row(f"{what} the same against its `TilemapGPULayer`", "ms")
    starts = (partial(_start_s, browser, url) for url in (ours, f"{canvas}&scene=sprites"))
    what = "Start on loopback, against Phaser 3"
    yield in_turns(*starts, rounds=_START_ROUNDS).row(what, "s", 2.5)
    yield under(LEFT_ALONE, _dozing_percent(browser, ours), MAX_RESTING_PERCENT, "% of a core")


def _script_ms(browser: Browser, url: str, screen: str = "") -> float:
    with probes.new_profile(browser) as page:
        probes.start_ms(page, url)
        if screen:
            showing = f"context = page.app.context\ncontext.screens.cut({screen})"
            probes.run_python(page, f"{inspect.getsource(scene)}\n{showing}")
        probes.wait_frames(page, _WARM_UP_FRAMES)
        return probes.script_ms_per_frame(page, _TIMED_FRAMES)


def _start_s(browser: Browser, url: str) -> float:
    with probes.new_profile(browser) as page:
        return probes.start_ms(page, url) / 1000


def _dozing_percent(browser: Browser, url: str) -> float:
    with probes.new_profile(browser) as page:
        probes.start_ms(page, url)
        page.wait_for_timeout(1000 * (SHORT_IDLE_TIMEOUT_S + _REST_ARRIVES_S))
        return probes.percent_of_a_core(page)
