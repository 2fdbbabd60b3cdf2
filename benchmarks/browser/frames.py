"""Each game's busiest scene in the page: Python's time beside the release's, and its worst."""

import inspect
from ast import literal_eval
from collections.abc import Iterable, Iterator
from statistics import fmean
from typing import NamedTuple

from playwright.sync_api import Browser

from benchmarks import release
from benchmarks.browser import probes, stopwatch
from benchmarks.browser.hosting import Hosting
from benchmarks.report import Pair, Row, under
from benchmarks.scenes import FRAME_MS, Excerpt, Scene, p99
from pentacade.hosts.web.build.site import Plan, build_site

_ROUNDS = 2
_OPENING_FRAMES = 150
_WINDOW = 640, 360
"""Small, since without a GPU the filling of pixels takes both cores."""


class _Timing(NamedTuple):
    python_ms: float
    script_ms: float


def rows(browser: Browser, scenes: Iterable[Scene]) -> Iterator[Row]:
    ours = Hosting(build_site(Plan(installable=False))).url
    theirs = Hosting({**release.site(), "service-worker.js": b""}).url
    for scene in scenes:
        busy, old = scene.busiest_excerpt(), release.busiest(scene.game.id)
        canvas_url, webgl_url = f"{ours}?renderer=canvas", f"{ours}?renderer=webgl"
        runs = (f"{theirs}?", old), (canvas_url, old), (canvas_url, busy), (webgl_url, busy)
        rounds = [[_play(browser, *run) for run in runs] for _ in range(_ROUNDS)]
        released, same, canvas, webgl = map(_quickest, zip(*rounds, strict=True))
        then_ms, same_ms = ([it[at].python_ms for at in old.frames] for it in (released, same))
        now_ms = [canvas[at].python_ms for at in busy.frames]
        what = f"**{scene.game.title}**: Python per frame in the release's busiest scene"
        yield Pair(fmean(same_ms), fmean(then_ms)).row(what, "ms", 0.5)
        yield Pair(p99(same_ms), p99(then_ms)).row("Its 99th percentile", "ms")
        what = f"Today's busiest ({scene.name.partition(', ')[2]}), against the release's"
        yield Pair(fmean(now_ms), fmean(then_ms)).row(what, "ms", 0.5)
        for name, timings in ("WebGL", webgl), ("Canvas 2D", canvas):
            longest_ms = max(each.script_ms for each in timings.values())
            yield under(f"Script in its longest frame, with {name}", longest_ms, FRAME_MS, " ms")


def _play(browser: Browser, url: str, excerpt: Excerpt) -> dict[int, _Timing]:
    """The times of a run's first frames and of the excerpt's, by their number in the run."""
    parts = [range(min(_OPENING_FRAMES, excerpt.frames.start)), excerpt.frames]
    with probes.new_profile(browser, _WINDOW) as page:
        probes.start_ms(page, f"{url}&game={excerpt.game_id}")
        probes.wait_for_screen(page, "title")
        timing = f"timings = time_frames(page, {excerpt.replay!r}, {parts})"
        probes.run_python(page, f"{inspect.getsource(stopwatch)}\n{timing}")
        probes.wait_frames(page, sum(map(len, parts)))
        while probes.run_python(page, f"max(timings)[0] < {excerpt.frames[-1]} or ''"):
            probes.wait_frames(page, 30)
        text, scripts_ms = probes.run_python_between_frames(page, "str(timings)")
    timings = literal_eval(text)
    both = zip(timings, scripts_ms[-len(timings) :], strict=True)
    return {number: _Timing(ms, script_ms) for (number, ms), script_ms in both if number >= 0}


def _quickest(rounds: tuple[dict[int, _Timing], ...]) -> dict[int, _Timing]:
    """Each frame's best times. The page has only a wall clock, which other programs disturb."""
    return {
        number: _Timing(*map(min, zip(*(each[number] for each in rounds), strict=True)))
        for number in rounds[0]
    }
