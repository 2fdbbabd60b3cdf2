"""Assists, dozing, and what happens when something breaks."""

import json

import pytest

from pentacade.shell.host.events import PointerMoved, Pressed
from pentacade.shell.host.requests import Export, ReportError
from tests.support.toy import TOY, ToyWorld


def test_half_speed_is_half_the_ticks_and_marks_the_score(playing):
    playing.press("Escape")
    playing.click("Settings")
    playing.click("Assists")
    playing.press(*["ArrowLeft"] * 5, "Escape", "Escape", "Escape")
    before = playing.summary["ticks"]
    playing.wait(1)
    assert playing.summary["ticks"] - before == 30
    assert TOY.entry_of(playing.app.playing.run, "2030-01-02").assisted
    assert playing.app.playing.replay().setup.assists == ("slowed",)


def test_invincibility_is_part_of_the_next_setup_for_as_long_as_it_is_on(playing):
    for invincible, assists in (True, ("invincible",)), (False, ()):
        playing.app.context.settings.invincible = invincible
        playing.app.playing.restart()
        playing.settle()
        assert playing.app.playing.setup.assists == assists


def test_skipping_is_offered_only_to_those_who_ask(playing):
    playing.press("Escape")
    assert "Skip this level" not in playing.texts()
    playing.app.context.settings.may_skip = True
    playing.click("Skip this level")
    assert playing.summary["level"] == "two"


@pytest.mark.parametrize(("keys", "dozes"), [(["Escape"], True), ([], False)])
def test_an_untouched_menu_stops_drawing_but_a_run_never_does(playing, keys, dozes):
    playing.press(*keys)
    for _ in range(int(playing.app.context.screens.top.idle_timeout_s * 10) + 1):
        playing.frame(elapsed_s=0.1, draw=False)
    assert (playing.frame().commands == []) == dozes
    assert playing.frame([PointerMoved(1, 1)]).commands


def test_the_launcher_glides_to_a_standstill_unless_a_key_is_held(toy):
    player = toy()
    launcher, steps_s = player.context.screens.top, []
    for _ in range(70):
        before_s = launcher.age_s
        player.frame(elapsed_s=0.1, draw=False)
        steps_s.append(round(launcher.age_s - before_s, 3))
    assert steps_s == sorted(steps_s, reverse=True)
    assert (steps_s[0], steps_s[-1]) == (0.1, 0)
    assert len(set(steps_s)) > 10
    player.frame([Pressed("ArrowRight")])
    player.wait(7)
    assert player.frame().commands


def test_an_exception_hands_over_log_and_replay_and_returns_to_the_launcher(playing, monkeypatch):
    playing.hold("ArrowRight", 0.5)
    monkeypatch.setattr(ToyWorld, "step", lambda *_: 1 // 0)
    requests = playing.app.frame(0.02, []).requests
    log, replay = (request.data for request in requests if isinstance(request, Export))
    assert playing.screen == "launcher"
    assert any(isinstance(request, ReportError) for request in requests)
    assert b"ZeroDivisionError" in log
    assert json.loads(replay)["inputs"] == "30 right\n1\n"
