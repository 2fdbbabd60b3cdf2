"""Coding Monkey on a phone, steered by the browser's own motion sensor."""

from tests.support.browser import IN_BROWSER, PHONE_UPRIGHT, blank_tab, site_url

pytestmark = IN_BROWSER

SPEED = "app.playing.run.world.monkey.speed_x"
THROWN = "any(span.first.pressed for span in app.playing.run.spans)"


def test_tilt_steers_and_a_tap_throws():
    with blank_tab(PHONE_UPRIGHT.coarse) as tab:
        tab.tilt(0)
        tab.open(site_url(), game="monkey", start=1, seed=3)
        tab.wait_for_screen("play")
        tab.wait_for_python("app.context.devices.tilt is not None")
        assert tab.wait_ticks(5)["player"]["x"] == 320

        assert not tab.python(THROWN)
        tab.tap(200, 500)
        tab.wait_for_python(THROWN)

        for share, sign in (0.5, ">"), (-0.5, "<"), (0, "=="):
            tab.tilt(share)
            tab.wait_for_python(f"{SPEED} {sign} 0")
