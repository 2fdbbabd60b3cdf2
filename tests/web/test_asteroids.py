"""Asteroid Alley on a phone."""

from tests.support.browser import IN_BROWSER, PHONE_UPRIGHT, open_tab

pytestmark = IN_BROWSER


def test_a_drag_below_the_field_steers_the_rocket():
    with open_tab(PHONE_UPRIGHT.coarse, game="asteroids", start=1, seed=3) as tab:
        tab.wait_for_screen("play")
        tab.finger_down(*tab.place_of(300, 1560))
        tab.finger_to(*tab.place_of(420, 1500))
        tab.wait_until("summary.player.x > 470 && summary.player.y < 290")
        assert tab.summary["state"]["asteroids"] == 2
