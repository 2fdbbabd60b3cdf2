"""The offline copy: what works before it is whole, when it is, and when a new build comes."""

import re
from contextlib import contextmanager

import pytest

from pentacade.catalogue import GAMES
from tests.support.browser import (
    IN_BROWSER,
    SMALL_WINDOW,
    SUB_PATH,
    blank_tab,
    serving,
    site,
    under_sub_path,
)

pytestmark = [IN_BROWSER, pytest.mark.sweep]

IS_WHOLE = "app.context.state.offline_fraction == 1"


@contextmanager
def visiting(files):
    with serving(under_sub_path(files)) as server, blank_tab(SMALL_WINDOW) as tab:
        yield tab, server, server.url + SUB_PATH


def go_offline(tab, server):
    server.files = {}  # so that nothing can slip past the emulation
    tab.cdp.send("Network.clearBrowserCache")
    tab.page.context.set_offline(True)


def wait_for_promise(tab, script):
    tab.page.wait_for_function(
        f"(({script}).then((it) => (window.it = it)), window.it)", polling=100
    )


def test_one_visit_is_enough_for_offline_play_and_a_new_build_replaces_the_old():
    second = site()
    with visiting(site(game="bread")) as (tab, server, url):
        tab.open(url)
        tab.doze()
        tab.wait_for_python(IS_WHOLE)
        tab.wait_for_python("app.context.notices.waiting")
        assert tab.notices == ["Ready to play offline"]
        assert tab.python("colorsys.ONE_THIRD", before="import colorsys") == 1 / 3  # a late import
        problems = tab.cdp.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {problem["errorId"] for problem in problems} <= {"in-incognito"}

        server.files = under_sub_path(second)
        tab.reload()
        assert tab.screen == "launcher"
        tab.doze()
        tab.wait_for_python(IS_WHOLE)
        build = re.search(rb'"build":"(\w+)', second["index.html"])[1].decode()
        assert tab.page.evaluate("caches.keys()") == [f"pentacade {url} {build}"]

        go_offline(tab, server)
        tab.open(url, game=GAMES[-1].id, start=1)  # one that was never opened online
        assert tab.wait_ticks(2)["game"] == GAMES[-1].id


def test_a_game_that_has_arrived_works_offline_though_the_rest_never_came():
    arrived = {
        name: data for name, data in site().items() if not re.search(r"\.mp3|python/imhotep", name)
    }
    with visiting(arrived) as (tab, server, url):
        tab.open(url, game="asteroids", start=1)
        wait_for_promise(tab, "caches.match('index.html').then(Boolean)")
        tab.page.wait_for_function("navigator.serviceWorker.controller", polling=100)
        assert not tab.python(IS_WHOLE)

        go_offline(tab, server)
        tab.open(url, game="asteroids", start=1)
        assert tab.wait_ticks(2)["game"] == "asteroids"
        tab.open(url)
        tab.click("Imhotep’s Revenge")
        tab.wait_for_python("app.context.notices.waiting")
        assert "Check your connection" in tab.notices[0]
        tab.expect_errors()
