"""Roadhouse in Chromium, on a phone that is turned in the middle of a fight."""

from pentacade.games.roadhouse.game import GAME
from tests.support.browser import IN_BROWSER, PHONE_SIDEWAYS, PHONE_UPRIGHT, open_tab

pytestmark = IN_BROWSER


def test_swipes_the_pad_and_the_kick_button_play_a_night_upright_and_sideways():
    pad, kick = GAME.touch
    launch = {"game": "roadhouse", "start": 1, "mode": "shift", "level": "monday", "seed": 0}
    with open_tab(PHONE_UPRIGHT.coarse, **launch) as tab:
        tab.drag((150, 400), (190, 400), steps=2)  # upright, the room is seen from its end
        tab.wait_until("summary.player.y == 4")
        tab.become(PHONE_SIDEWAYS.coarse)
        x, y = tab.place_of_control(pad)
        tab.tap(x - 40, y)
        tab.wait_until("summary.player.x < 2")
        tab.tap(*tab.place_of_control(kick))
        tab.wait_for_python("any(each.first.pressed & 32 for each in app.playing.run.spans)")
        assert tab.summary["outcome"] == "playing"
