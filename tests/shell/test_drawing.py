import pytest
from hypothesis import given
from hypothesis import strategies as st

from pentacade.shell.draw.camera import Camera
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.draw.interpolation import Interpolator
from pentacade.shell.draw.stage import Stage
from pentacade.shell.draw.text import Font, fit, wrap
from pentacade.shell.host.environment import Display
from pentacade.shell.texts import clock_time

FONT = Font("f", 10, 7, dict.fromkeys("abcAV …", 10), {"AV": -4})


def test_text_is_measured_with_its_kerning():
    assert FONT.width("AVa", 20) == 52


def test_text_wraps_at_spaces_and_breaks_only_a_word_that_cannot_fit():
    assert wrap(FONT, "aa bb cc\nabcabcabc", 10, 50) == ("aa bb", "cc", "abcab", "cabc")


def test_text_that_is_too_wide_shrinks_a_little_and_is_then_cut():
    assert fit(FONT, "aaaaa", 100, 400) == ("aaaaa", 80)
    assert fit(FONT, "a" * 20, 100, 400) == ("aaaa…", 72)


def test_times_read_as_minutes_seconds_and_hundredths():
    assert (clock_time(3690), clock_time(59, hundredths=False)) == ("1:01.50", "0:00")


def test_a_fixed_stage_is_letterboxed_clear_of_notches():
    stage = Stage.fixed(Display(2000, 490, 1, (300, 0, 100, 40)), 1600, 900)
    assert (stage.to_pixels(0, 0), stage.to_pixels(1600, 900)) == ((700, 0), (1500, 450))
    assert stage.window == Rect(-1400, 0, 4000, 980)


@given(st.lists(st.tuples(st.floats(-9e3, 9e3), st.floats(-9e3, 9e3)), min_size=1))
def test_the_camera_never_shows_outside_the_map(places):
    camera = Camera(1600, 880, Rect(0, 0, 4000, 880))
    camera.jump_to(*places[0])
    for x, y in places:
        camera.follow(x, y, 1, 0.1)
        assert -1e-6 <= camera.view.left <= 2400 + 1e-6
        assert camera.view.top == pytest.approx(0)


def test_motion_glides_between_ticks_but_not_across_a_teleport():
    interpolator = Interpolator(teleport_distance=100)
    interpolator.record({"walker": (0, 0), "ghost": (0, 0)})
    interpolator.record({"walker": (10, 20), "ghost": (500, 0), "new": (7, 7)})
    places = [interpolator.at(name, 0.5) for name in ("walker", "ghost", "new")]
    assert places == [(5, 10), (500, 0), (7, 7)]
