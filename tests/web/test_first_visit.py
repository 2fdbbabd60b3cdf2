"""What a first visit downloads, and in which order."""

import re

import pytest

from tests.support.browser import IN_BROWSER, SMALL_WINDOW, blank_tab, open_tab, site_url

pytestmark = [IN_BROWSER, pytest.mark.sweep]

PYTHON = re.compile(r"/snapshot\.")
NOT_AWAITED = re.compile(r"\.mp3|python_stdlib")


def asked_for(tab, pattern):
    return [url for url in tab.requested if re.search(pattern, url)]


def test_the_launchers_picture_comes_before_python():
    with blank_tab(SMALL_WINDOW) as tab:
        held = []
        tab.page.route(re.compile(r"cover/roadhouse"), lambda route: held.append(route))
        tab.visit(site_url())
        tab.page.wait_for_function("window.pentacade")
        tab.frames(10)
        assert tab.page.locator("#shelf button").count() == 5
        assert not asked_for(tab, r"pyodide|python/")
        held.pop().continue_()
        tab.wait_until_loaded()
        assert tab.screen == "launcher"


def test_a_poster_tapped_early_starts_its_download_and_then_opens():
    with blank_tab(SMALL_WINDOW) as tab:
        held = []
        tab.page.route(PYTHON, lambda route: held.append(route))
        with tab.page.expect_request(PYTHON):
            tab.visit(site_url())
        with tab.page.expect_request(re.compile(r"games/imhotep/assets/pixels")):
            tab.page.click("[data-game=imhotep]")
        assert tab.page.locator(".chosen").get_attribute("data-game") == "imhotep"
        assert asked_for(tab, r"python/imhotep\.")
        assert not asked_for(tab, r"python/bread\.|games/bread/assets/atlas")
        held.pop().continue_()
        tab.wait_until_loaded()
        assert tab.screen == "title"
        assert tab.python("app.navigator.open_game.game.id") == "imhotep"
        tab.press("Escape")
        assert tab.screen == "launcher"


def test_the_pictures_of_the_game_in_the_address_come_while_python_starts():
    with blank_tab(SMALL_WINDOW) as tab:
        held = []
        tab.page.route(PYTHON, lambda route: held.append(route))
        with tab.page.expect_request(PYTHON):
            tab.visit(site_url(), game="monkey")
        tab.frames(10)
        assert asked_for(tab, r"python/monkey\.")
        assert not asked_for(tab, r"games/monkey/assets/atlas")
        with tab.page.expect_request(re.compile(r"games/monkey/assets/atlas")):
            held.pop().continue_()
        tab.wait_until_loaded()
        assert tab.screen == "title"


def test_sounds_give_way_to_a_game_that_is_loading_and_come_once_it_plays():
    with blank_tab(SMALL_WINDOW) as tab:
        held = []
        tab.page.route(re.compile(r"games/asteroids/assets/atlas-0"), lambda r: held.append(r))
        tab.visit(site_url(), game="asteroids", start=1)
        assert tab.trouble() == ""
        tab.page.wait_for_timeout(2500)  # longer than the line waits for a gap
        assert tab.screen == "loading"
        assert not asked_for(tab, NOT_AWAITED)
        with tab.page.expect_request(re.compile(r"games/asteroids/.*\.mp3")):
            held.pop().continue_()
        assert tab.screen == "play"


def test_the_launcher_and_its_dialogs_need_no_games_archive():
    with blank_tab(SMALL_WINDOW) as tab:
        tab.page.route(re.compile(r"python/(bread|imhotep|ast|monkey|road)"), lambda _route: None)
        tab.open(site_url())
        for dialog, rows in ("Daily", ["Roadhouse"]), ("Settings", ["Controls", "Breadwinner"]):
            for label in dialog, *rows:
                tab.click(label)
            while tab.screen != "launcher":
                tab.press("Escape")
        assert tab.notices == []


def test_a_game_chosen_in_the_launcher_arrives_and_plays():
    with open_tab(SMALL_WINDOW) as tab:
        assert not tab.python("'pentacade.games.bread.rules.world' in sys.modules", "import sys")
        tab.click("Breadwinner")
        tab.wait_for_screen("title")
        tab.click("Play")
        tab.wait_for_screen("play")


def test_music_and_the_rest_of_the_site_wait_for_play():
    with open_tab(SMALL_WINDOW, game="monkey") as tab:
        tab.page.wait_for_timeout(2500)  # longer than the line waits for a gap
        assert asked_for(tab, r"sounds/ui-")
        assert not asked_for(tab, r"/music/|sounds/(?!ui-)|python_stdlib|python/bread")
        with tab.page.expect_request(re.compile(r"python_stdlib")):
            tab.python("app.navigator.open_game.play(app.navigator.open_game.game.setup())")
        assert asked_for(tab, r"monkey/assets/music/")
        tab.frames(30)
        assert not asked_for(tab, r"python/bread")  # unpacking it would cost play a frame


def test_a_player_busy_in_the_menus_gets_music_but_not_the_rest_of_the_site():
    with open_tab(SMALL_WINDOW, game="monkey") as tab:
        while not asked_for(tab, r"/music/"):
            tab.press("ArrowDown")
            tab.page.wait_for_timeout(500)
        tab.page.wait_for_timeout(2500)
        assert not asked_for(tab, r"python_stdlib|python/bread")


def test_a_renderer_can_be_chosen_and_a_wrong_renderer_is_explained():
    with open_tab(SMALL_WINDOW, renderer="webgl") as tab:
        assert (tab.screen, tab.page.evaluate("game.dataset.renderer")) == ("launcher", "webgl")
        tab.visit(site_url(), renderer="vulkan")
        assert "renderer=webgl or renderer=canvas" in tab.trouble()
