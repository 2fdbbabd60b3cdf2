"""Levels and runs passed between browsers as links."""

import pytest

from pentacade.catalogue import GAMES
from pentacade.shell.game import find_game
from pentacade.shell.links.making import level_link
from tests.support.browser import (
    IN_BROWSER,
    PHONE_SIDEWAYS,
    SMALL_WINDOW,
    blank_tab,
    open_tab,
    serving,
    site,
    site_url,
)

pytestmark = [IN_BROWSER, pytest.mark.sweep]
PHONE = PHONE_SIDEWAYS.coarse
TOP = "app.context.screens.top"
SHARE_SHEET = "window.shared = []; navigator.share = async (data) => void shared.push(data);"
WAYS_IN = {"bread": ("Levels", "My levels"), "imhotep": ("My levels",)}
STROKES = {"bread": ("barrier red", (5, 7), (7, 7)), "imhotep": ("ward", (5, 5), (7, 5))}


def open_on_a_phone(tab, url, **query):
    tab.page.add_init_script(SHARE_SHEET)
    tab.open(url, **query)
    assert "share" in tab.python("list(app.context.environment.capabilities)")


def last_shared(tab):
    tab.wait_for_screen("share")
    return tab.page.wait_for_function("shared.pop()?.url").json_value()


def win_by_touch(tab, game_id):
    """Keeps a thumb on the control that walks right."""
    tab.wait_for_screen("play")
    controls = find_game(GAMES, game_id).touch
    x, y = tab.place_of_control(controls[0] if game_id == "bread" else controls[1])
    tab.finger_down(x + 40 * (game_id == "bread"), y)
    summary = tab.wait_until("summary.outcome == 'won'")["summary"]
    tab.finger_up()
    tab.wait_until("screen != 'play'")
    tab.settle()
    if game_id == "bread":  # a tap hurries the baking
        tab.tap(200, 200)
        tab.wait_for_python(f"{TOP}._slid == 1")
    return summary


@pytest.mark.parametrize("game_id", WAYS_IN)
def test_by_touch_a_level_is_made_and_shared_and_the_friends_run_is_raced(game_id):
    with blank_tab(PHONE) as maker, blank_tab(PHONE) as friend:
        open_on_a_phone(maker, site_url(), game=game_id)
        tool, *cells = STROKES[game_id]
        for label in *WAYS_IN[game_id], "New level", tool:
            maker.tap_widget(label)
        ends = (maker.place_of(*maker.python(f"{TOP}.viewport.place_of({at})")) for at in cells)
        maker.drag(*ends)
        maker.wait_for_python(f"{TOP}.file.stored")
        maker.tap_widget("Test")
        made = win_by_touch(maker, game_id)
        level = maker.python("app.navigator.open_game.source.map.stem")
        maker.tap_widget("Back to the editor")
        maker.tap_widget("Share")
        link = last_shared(maker)
        assert link.startswith(f"{site_url()}#pc1-")
        assert len(link) < 2000
        maker.tap_widget("QR code")
        assert maker.screen == "qr code"
        maker.doze()

        open_on_a_phone(friend, link)
        assert (friend.screen, friend.summary["level"]) == ("play", level)
        assert friend.python("app.playing.rival.replay.result['ticks']") == made["ticks"]
        assert "#" not in friend.page.url
        won = win_by_touch(friend, game_id)
        for label in "Keep the level", "Watch or share", "Share the run":
            friend.tap_widget(label)
        answer = last_shared(friend)
        assert friend.python(f"len(list(app.context.level_files.folder({game_id!r}).iterdir()))")
        friend.doze()

        maker.page.goto(answer)
        maker.wait_for_screen("play")
        assert maker.python("app.playing.rival.replay.result['digest']") == won["digest"]
        win_by_touch(maker, game_id)
        assert any("the race" in each.lower() for each in maker.python("list(app.context.log)"))


def starter_link(url):
    game = find_game(GAMES, "bread")
    path = next(iter(game.schema().shipped()))
    return level_link(game, game.setup(map_path=path), url, None, 600).text


def test_a_link_opens_offline():
    with blank_tab(SMALL_WINDOW) as tab:
        with serving(site()) as server:
            tab.open(server.url)
            tab.wait_for_python("app.context.state.offline_fraction == 1")
        tab.page.goto("about:blank")
        tab.open(starter_link(server.url))
        assert (tab.screen, tab.summary["level"]) == ("play", "levels-a")


def test_a_pasted_link_opens_and_one_cut_short_says_so():
    link = starter_link(site_url())
    with open_tab(SMALL_WINDOW) as tab:
        tab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        tab.page.evaluate("text => navigator.clipboard.writeText(text)", link[:500])
        tab.page.keyboard.press("Control+V")
        tab.wait_for_python("any('cut short' in each for each in app.context.log)")
        tab.page.evaluate("text => navigator.clipboard.writeText(text)", link)
        tab.click("Settings")
        tab.click("Paste a link or a seed")
        tab.wait_for_screen("play")


@pytest.mark.parametrize("share_url", ["", "https://example.org/play/"])
def test_inside_a_frame_links_begin_with_the_builds_address_or_with_none(share_url):
    framing = b'<link rel="icon" href="data:,"><iframe src="index.html"></iframe>'
    files = site(installable=False, share_url=share_url) | {"framing.html": framing}
    with serving(files) as server, blank_tab(SMALL_WINDOW) as tab:
        tab.visit(f"{server.url}framing.html")
        tab.game = tab.page.wait_for_selector("iframe").content_frame()
        tab.wait_until_loaded()
        assert tab.python("app.context.environment.share_url") == share_url
