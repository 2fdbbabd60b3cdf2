"""The site as a web page: Back, Forward, the address, the title and the language."""

from urllib.parse import urlsplit

import pytest

from tests.support.browser import IN_BROWSER, LAPTOP, SMALL_WINDOW, blank_tab, site_url

pytestmark = [IN_BROWSER, pytest.mark.sweep]

COUNT_LATE_ENTRIES = """
    window.late = 0;
    let wentBack = false;
    addEventListener("popstate", () => (wentBack = true));
    for (const gesture of ["keydown", "pointerdown"])
        addEventListener(gesture, () => (wentBack = false), true);
    const push = history.pushState.bind(history);
    history.pushState = (...given) => ((late += wentBack), push(...given));
"""
"""Chromium's own Back button would skip the whole page after one of these."""


def back_to(tab, screen):
    tab.page.evaluate("history.back()")
    tab.wait_for_screen(screen)


def query(tab):
    tab.frames()
    return urlsplit(tab.page.evaluate("location.href")).query


def test_back_climbs_screen_by_screen_and_leaves_only_from_the_top():
    with blank_tab(LAPTOP.coarse) as tab:
        tab.page.add_init_script(COUNT_LATE_ENTRIES)
        tab.visit(site_url() + "licences.txt")
        tab.open(site_url(), v=7)
        tab.click("Breadwinner")
        tab.wait_for_screen("title")
        assert (query(tab), tab.page.title()) == ("v=7&game=bread", "Breadwinner · Pentacade")
        tab.click("Play")
        tab.wait_for_screen("play")
        back_to(tab, "pause")
        back_to(tab, "play")
        back_to(tab, "pause")
        tab.click("Quit to title")
        tab.click("Settings")
        tab.click("Assists")
        for screen in "settings", "title", "launcher":
            back_to(tab, screen)
        tab.page.wait_for_function("history.state.depth == 0")
        assert (query(tab), tab.page.title()) == ("v=7", "Pentacade")
        assert tab.page.evaluate("late") == 0

        tab.page.evaluate("history.forward()")
        tab.wait_for_screen("title")
        tab.reload()
        assert (tab.screen, query(tab)) == ("title", "v=7&game=bread")
        tab.click("All games")
        tab.page.wait_for_function("history.state.depth == 0")
        # A moment later, since a call that is under way as the page goes may never return.
        tab.page.evaluate("void setTimeout(() => history.back(), 500)")
        tab.page.wait_for_url("**/licences.txt")
        tab.errors = [error for error in tab.errors if "favicon" not in error]


def test_a_link_into_play_keeps_its_address_until_the_run_is_left_and_lang_follows():
    with blank_tab(SMALL_WINDOW, locale="fr-FR") as tab:
        tab.open(site_url(), game="monkey", start=1, seed=3)
        tab.wait_for_screen("play")
        assert query(tab) == "game=monkey&start=1&seed=3"
        assert tab.page.get_attribute("html", "lang") == "fr"
        back_to(tab, "pause")
        tab.python("0", before="app.context.settings.language = 'en'; app.context.apply_language()")
        tab.page.wait_for_selector("html[lang=en]", state="attached")
        tab.click("Quit to title")
        tab.wait_for_screen("title")
        assert query(tab) == "game=monkey&seed=3"
        back_to(tab, "launcher")
        tab.page.wait_for_function("!location.search")
