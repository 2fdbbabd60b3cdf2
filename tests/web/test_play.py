"""The whole site, played."""

import json

import pytest

from pentacade.catalogue import GAMES
from pentacade.games.bread.screens.play import BreadPlay
from tests.support.browser import (
    IN_BROWSER,
    PHONE_SIDEWAYS,
    PHONE_UPRIGHT,
    SMALL_WINDOW,
    open_tab,
)

pytestmark = IN_BROWSER

BREAD = next(game for game in GAMES if game.id == "bread")

LET_THE_BOT_FINISH = """
play = app.playing.game.play_screen(app.playing.context, app.playing.setup)
for given in play.run.inputs_of(play.game.bot(play.setup)):
    play.step(given)
"""
HIDE_TAB = """() => {
    Object.defineProperty(document, "hidden", {value: true});
    document.dispatchEvent(new Event("visibilitychange"));
    return pentacade.status().screen;
}"""


def test_a_player_starts_by_keyboard_reloads_and_finds_the_save():
    progress = "app.navigator.games[0].game.progress(app.context.save_of('bread')).fraction"
    with open_tab(SMALL_WINDOW) as tab:
        assert tab.status() == {"screen": "launcher", "summary": None}
        assert tab.python(progress) == 0
        assert not any("/games/" in url and "/card/" not in url for url in tab.requested)
        tab.press("Enter")
        tab.wait_for_screen("title")
        tab.press("Enter")
        tab.wait_for_screen("play")
        start = tab.summary["player"]
        with tab.holding("ArrowRight"):
            tab.wait_until(f"summary.player.x > {start['x'] + 1}")
        assert tab.page.evaluate(HIDE_TAB) == "pause"

        earned = tab.python(progress, before=LET_THE_BOT_FINISH)
        tab.wait_for_python("app.context.storage.settled")
        tab.reload()
        assert tab.python(progress) == earned > 0
        saved = tab.python("app.context.environment.stored['save-bread.json'].decode()")
        assert json.loads(saved)["version"] == 1


def test_a_player_runs_and_jumps_with_two_thumbs_and_turns_the_phone():
    sideways, upright = PHONE_SIDEWAYS.coarse, PHONE_UPRIGHT.coarse
    with open_tab(sideways, game="bread", start=1, level="levels-b", seed=7) as tab:
        summary = tab.summary
        assert summary.keys() == BREAD.start(BREAD.setup()).summary().keys()
        assert (summary["level"], summary["seed"]) == ("levels-b", 7)
        pad_x, pad_y = tab.place_of_control(BREAD.touch[0])
        tab.finger_down(pad_x + 40, pad_y)
        tab.finger_down(*tab.place_of_control(BREAD.touch[1]), finger=1)
        x, y = summary["player"].values()
        tab.wait_until(f"summary.player.x > {x} && summary.player.y < {y}")
        tab.finger_up(1)
        tab.finger_up()

        tab.become(upright)
        tab.tap(*tab.place_of_control(BreadPlay.pause_button))
        tab.wait_for_screen("pause")
        tab.tap_widget("Resume")
        assert tab.screen == "play"


@pytest.mark.sweep
def test_frames_go_on_after_pythons_memory_has_grown():
    with open_tab(SMALL_WINDOW) as tab:
        assert tab.python("len(bytearray(200_000_000))") == 200_000_000
        tab.press("Enter")
        tab.wait_for_screen("title")
