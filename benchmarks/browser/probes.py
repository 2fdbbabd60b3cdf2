"""Takes one measurement of one page in Chromium."""

import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.browser import chromium
from pentacade.shell.draw.stage import LONG_SIDE, SHORT_SIDE

_PATIENCE_MS = 180_000
_SETTLING_MS = 500
"""Opening a window is the browser's work, and no part of a page's start."""
_RESTING_MS = 4000

# Both pages set the same attribute in the frame that first draws their first screen.
_INSTRUMENTS = """
    new MutationObserver(() => {
        if (document.body.dataset.state == "playing") console.debug(performance.now());
    }).observe(document, {subtree: true, attributeFilter: ["data-state"]});
    performance.setResourceTimingBufferSize(5000);
    const onNextFrame = requestAnimationFrame.bind(window);
    window.afterFrames = (count) => new Promise((resolve) => {
        const step = () => (count-- ? onNextFrame(step) : resolve());
        step();
    });
    window.frames_ms = [];
    window.requestAnimationFrame = (work) => onNextFrame((now_ms) => {
        const start_ms = performance.now();
        work(now_ms);
        frames_ms.push(performance.now() - start_ms);
    });
    // Play has begun once the level's own pictures are in, which is when the iris opens.
    window.watchForPlay = async () => {
        const {pyodide, page} = await (await import(main.src)).started;
        pyodide.globals.set("page", page);
        const plays = pyodide.runPython(`
            lambda app=page.app: bool(app.playing) and not (
                app.context.assets if hasattr(app, "context") else app.library
            ).busy`);
        while (!plays()) await afterFrames(1);
        return (window.playedAt_ms = performance.now());
    };
"""
_RUN_PYTHON = """async (code) => {
    const {pyodide, page} = await (await import(main.src)).started;
    pyodide.globals.set("page", page);
    return [pyodide.runPython(code), [...frames_ms]];
}"""


@contextmanager
def open_chromium() -> Iterator[Browser]:
    path = next(filter(None, map(shutil.which, chromium.NAMES)), None)
    if not path:
        sys.exit("Chromium is not on the path; install it.")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path, args=chromium.FLAGS) as browser,
    ):
        yield browser


@contextmanager
def new_profile(
    browser: Browser, size: tuple[int, int] = (LONG_SIDE, SHORT_SIDE)
) -> Iterator[Page]:
    with browser.new_context(viewport={"width": size[0], "height": size[1]}) as context:
        context.set_default_timeout(_PATIENCE_MS)
        context.add_init_script(_INSTRUMENTS)
        page = context.new_page()
        page.wait_for_timeout(_SETTLING_MS)
        yield page


def start_ms(page: Page, url: str) -> float:
    """Opens a page, and returns the time from navigation until its first screen is drawn."""
    # Not by polling, for which Playwright would first run a large script of its own in the page.
    with page.expect_console_message(lambda message: message.type == "debug") as started:
        page.goto(url, wait_until="commit")
    return float(started.value.text)


def run_python(page: Page, code: str) -> str:
    """Runs Python in the page, and returns the value of its last line."""
    return run_python_between_frames(page, code)[0]


def run_python_between_frames(page: Page, code: str) -> tuple[str, list[float]]:
    """The same, and the script time in milliseconds of every frame so far."""
    value, frames_ms = page.evaluate(_RUN_PYTHON, code)
    return str(value), frames_ms


def wait_for_screen(page: Page, name: str) -> None:
    page.wait_for_function(f"pentacade.status().screen == {name!r}", polling=100)


def wait_frames(page: Page, count: int) -> None:
    page.evaluate(f"afterFrames({count})")


def script_ms_per_frame(page: Page, frames: int) -> float:
    return _thread_ms(page, "ScriptDuration", lambda: wait_frames(page, frames)) / frames


def percent_of_a_core(page: Page) -> float:
    """How busy the page's own thread is, over a few seconds."""
    busy_ms = _thread_ms(page, "TaskDuration", lambda: page.wait_for_timeout(_RESTING_MS))
    return 100 * busy_ms / _RESTING_MS


def _thread_ms(page: Page, metric: str, wait: Callable[[], None]) -> float:
    """One of Chromium's own counts, on the thread's clock: waiting for a core is left out."""
    cdp = page.context.new_cdp_session(page)
    cdp.send("Performance.enable", {"timeDomain": "threadTicks"})
    wait()
    metrics = cdp.send("Performance.getMetrics")["metrics"]
    return 1000 * next(float(each["value"]) for each in metrics if each["name"] == metric)
