"""Reloads, and two tabs at once."""

import pytest

from tests.support.browser import IN_BROWSER, LAPTOP, Tab, blank_tab, open_tab, site_url

pytestmark = IN_BROWSER
EDITOR = "app.context.screens.top"


@pytest.mark.sweep
def test_a_reload_returns_to_the_same_run_paused_and_a_new_address_only_offers_it():
    with open_tab(LAPTOP.coarse, game="asteroids", start=1, seed=3) as tab:
        with tab.holding("ArrowLeft"):
            tab.wait_ticks(20)
        tab.press("Escape")
        tab.wait_for_screen("pause")
        tab.wait_for_python("not app.is_writing")
        before = tab.summary
        tab.reload()
        tab.wait_for_screen("pause")
        assert tab.summary == before

        tab.open(site_url(), game="asteroids", mode="classic")
        tab.wait_for_screen("continue")


@pytest.mark.sweep
def test_a_new_level_in_an_older_tab_leaves_the_other_tabs_room_alone():
    with blank_tab(LAPTOP.coarse) as older:
        older.page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
        older.open(site_url(), game="imhotep")
        newer = Tab(older.page.context.new_page(), LAPTOP.coarse)
        newer.open(site_url(), game="imhotep")
        for tab, column in (newer, 5), (older, 8):
            tab.page.bring_to_front()
            for label in "My levels", "New level", "spikes":
                tab.click(label)
            place = tab.python(f"{EDITOR}.viewport.place_of(({column}, 1))")
            tab.page.mouse.click(*tab.place_of(*place))
            tab.wait_for_python(f"{EDITOR}.file.stored and not app.is_writing")
        assert "your work goes on in room-2.json" in " ".join(older.python("list(app.context.log)"))
        assert older.page.evaluate("window.asked"), "the browser is asked to keep the storage"

        for name, column in ("room.json", 5), ("room-2.json", 8):
            older.open(site_url(), game="imhotep")
            for label in "My levels", name, "Edit":
                older.click(label)
            older.wait_for_screen("editor")
            assert older.python(f"list({EDITOR}.state.draft.cells_with('spikes'))") == [[column, 1]]
