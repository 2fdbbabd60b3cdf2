"""Breadwinner under two thumbs, in a real browser."""

from pentacade.games.bread.game import GAME
from tests.support.browser import IN_BROWSER, PHONE_SIDEWAYS, open_tab

pytestmark = IN_BROWSER


def test_one_thumb_walks_while_the_other_jumps():
    pad, jump, _map = GAME.touch
    with open_tab(PHONE_SIDEWAYS.coarse, game="bread") as tab:
        tab.tap_widget("Play")
        start = tab.wait_until("screen == 'play'")["summary"]["player"]
        (x, y), button = tab.place_of_control(pad), tab.place_of_control(jump)
        tab.finger_down(x + 40, y)
        tab.finger_down(*button, finger=1)
        airborne = tab.wait_until(f"summary.player.y < {start['y'] - 1}")["summary"]["player"]
        assert airborne["x"] > start["x"]
