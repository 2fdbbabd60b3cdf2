"""Takes one measurement of one page in Chromium."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page

from pentacade.shell.draw.stage import LONG_SIDE, SHORT_SIDE

_PATIENCE_MS = 180_000
_WARM_UP_FRAMES = 120
_MEASURED_FRAMES = 180

# Both pages set the same attribute in the frame that first draws their first screen.
_INSTRUMENTS = """
    new MutationObserver(() => {
        if (document.body.dataset.state == "playing") window.started_ms ??= performance.now();
    }).observe(document, {subtree: true, attributeFilter: ["data-state"]});
    performance.setResourceTimingBufferSize(5000);
    window.afterFrames = (count) => new Promise((resolve) => {
        const step = () => (count-- ? requestAnimationFrame(step) : resolve());
        step();
    });
"""
_RUN_PYTHON = """async (code) => {
    const {pyodide, page} = await (await import(main.src)).started;
    pyodide.globals.set("page", page);
    pyodide.runPython(code);
}"""


@contextmanager
def new_profile(browser: Browser) -> Iterator[Page]:
    with browser.new_context(viewport={"width": LONG_SIDE, "height": SHORT_SIDE}) as context:
        context.set_default_timeout(_PATIENCE_MS)
        context.add_init_script(_INSTRUMENTS)
        yield context.new_page()


def start_ms(page: Page, url: str) -> float:
    """From the start of navigation until the first screen is drawn."""
    page.goto(url, wait_until="commit")
    return float(page.wait_for_function("window.started_ms", polling=100).json_value())


def run_python(page: Page, code: str) -> None:
    page.evaluate(_RUN_PYTHON, code)


def script_ms_per_frame(page: Page) -> float:
    """Chromium's own count of the time in scripts, on the thread's clock: waiting is left out."""
    cdp = page.context.new_cdp_session(page)
    page.evaluate(f"afterFrames({_WARM_UP_FRAMES})")
    cdp.send("Performance.enable", {"timeDomain": "threadTicks"})
    page.evaluate(f"afterFrames({_MEASURED_FRAMES})")
    metrics = {
        each["name"]: each["value"] for each in cdp.send("Performance.getMetrics")["metrics"]
    }
    return 1000 * float(metrics["ScriptDuration"]) / _MEASURED_FRAMES
