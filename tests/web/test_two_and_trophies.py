"""Modes for two and the trophy shelf in Chromium, where games and their pictures come late."""

import pytest

from tests.support.browser import IN_BROWSER, SMALL_WINDOW, open_tab

pytestmark = [IN_BROWSER, pytest.mark.sweep]


@pytest.mark.parametrize(
    ("game", "mode"), [("roadhouse", "tour-duo"), ("asteroids", "duo"), ("monkey", "race")]
)
def test_two_halves_of_a_keyboard_join_and_the_second_player_moves_alone(game, mode):
    with open_tab(SMALL_WINDOW, game=game, mode=mode, start=1, seed=1) as tab:
        tab.wait_for_screen("join")
        tab.press("Space", "Enter", "Enter")
        tab.wait_for_screen("play")
        before = tab.summary
        with tab.holding("ArrowLeft"):
            tab.wait_until(f"summary.state.p2.x < {before['state']['p2']['x']}")
        assert tab.summary["player"]["x"] == before["player"]["x"]
        assert not tab.errors


def test_the_shelf_opens_before_any_game_has_been_fetched():
    with open_tab(SMALL_WINDOW) as tab:
        tab.click("Trophies")
        tab.wait_for_screen("trophies")
        tab.press("ArrowDown", "ArrowRight")
        assert tab.python("app.context.screens.top.heading()") == "Trophies: 0 of 43"
        assert not tab.errors
