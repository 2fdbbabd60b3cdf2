"""A first visit on a slow line with a slow CPU: its bytes, and its time beside the release's."""

import time
from collections.abc import Iterable, Iterator
from functools import partial

from playwright.sync_api import Browser, Page

from benchmarks import release
from benchmarks.browser import probes
from benchmarks.browser.hosting import Hosting
from benchmarks.report import Row, in_turns, under
from pentacade.hosts.web.build.site import Plan, build_site
from pentacade.shell.game import Game

_LINE = {
    "offline": False,
    "latency": 60,
    "downloadThroughput": 9e6 / 8,
    "uploadThroughput": 1.5e6 / 8,
}
_CPU_SLOWDOWN = 4
_ROUNDS = 1
"""Most of the time is the line's, which does not vary."""
_WINDOW = 844, 390
_BETWEEN_PRESSES_MS = 1000

# Of every file that had begun to arrive when the last of the page's own pictures had.
_MB_BEFORE_PICTURE = """() => {
    const files = [...performance.getEntriesByType("navigation"),
                   ...performance.getEntriesByType("resource")];
    const pictures = files.filter((it) => ["img", "css", "link"].includes(it.initiatorType)
                                          && it.name.endsWith(".webp"));
    const whole_ms = Math.max(...pictures.map((it) => it.responseEnd));
    const begun = files.filter((it) => it.responseStart <= whole_ms);
    return begun.reduce((bytes, it) => bytes + it.transferSize, 0) / 1e6;
}"""


def rows(browser: Browser, games: Iterable[Game]) -> Iterator[Row]:
    ours = Hosting(build_site(Plan()), compressed=True)
    theirs = Hosting(release.site(), compressed=True)
    with probes.new_profile(browser, _WINDOW) as page:
        _slow_down(page, cpu=False)
        since_s = time.time()
        probes.start_ms(page, ours.url)
        launcher_mb = ours.sent_mb(since_s, time.time())
        picture_mb = page.evaluate(_MB_BEFORE_PICTURE)
    yield under("Bytes until the launcher's picture is whole", picture_mb, 0.5, " MB")
    yield under("Bytes before the launcher", launcher_mb, 8, " MB")
    for game in games:
        yield under(f"Bytes before play: {game.title}", _mb(browser, ours, game), 9.5, " MB")
        sides = (partial(_seconds, browser, site, game) for site in (ours, theirs))
        yield in_turns(*sides, rounds=_ROUNDS).row("Its time, against the release", "s", 0.65)


def _mb(browser: Browser, site: Hosting, game: Game) -> float:
    """By way of the title and whatever follows it, with a press of Enter each second."""
    with probes.new_profile(browser, _WINDOW) as page:
        _slow_down(page, cpu=False)
        since_s = time.time()
        probes.start_ms(page, f"{site.url}?game={game.id}")
        page.evaluate("void watchForPlay()")
        probes.wait_for_screen(page, "title")
        while not page.evaluate("window.playedAt_ms"):
            page.wait_for_timeout(_BETWEEN_PRESSES_MS)
            page.keyboard.press("Enter")
        return site.sent_mb(since_s, page.evaluate("performance.timeOrigin + playedAt_ms") / 1000)


def _seconds(browser: Browser, site: Hosting, game: Game) -> float:
    with probes.new_profile(browser, _WINDOW) as page:
        _slow_down(page, cpu=True)
        probes.start_ms(page, f"{site.url}?game={game.id}&start=1")
        return float(page.evaluate("watchForPlay()")) / 1000


def _slow_down(page: Page, *, cpu: bool) -> None:
    cdp = page.context.new_cdp_session(page)
    cdp.send("Network.enable")
    cdp.send("Network.emulateNetworkConditions", _LINE)
    if cpu:
        cdp.send("Emulation.setCPUThrottlingRate", {"rate": _CPU_SLOWDOWN})
