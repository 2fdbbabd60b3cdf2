import pytest

from pentacade.shell.host import events
from pentacade.shell.host.events import Pressed, Released
from pentacade.shell.host.requests import EditText, StayAwake
from pentacade.shell.play.clock import Clock
from pentacade.sim.script import read_script
from tests.support.player import PHONE_SIDEWAYS
from tests.support.toy import TOY


def x_of(player):
    return player.summary["player"]["x"]


@pytest.mark.parametrize("rate", [30, 60, 75, 144, 240])
def test_a_second_is_sixty_ticks_at_any_frame_rate(playing, rate):
    playing.frame([Pressed("ArrowRight")], elapsed_s=0)
    for _ in range(rate):
        playing.frame(elapsed_s=1 / rate, draw=False)
    assert (playing.summary["ticks"], x_of(playing)) == (60, 60)


def test_the_game_does_not_leap_after_a_stall(playing):
    playing.frame(elapsed_s=5)
    assert playing.summary["ticks"] == 6


def test_a_freeze_withholds_ticks_and_holds_the_picture_still():
    clock = Clock()
    clock.hit_stop(4)
    clock.advance(4.5 / 60)
    assert (clock.take_tick(), clock.blend) == (False, 1)
    clock.advance(1 / 60)
    assert clock.take_tick()
    assert clock.blend == pytest.approx(0.5)


def test_a_tap_shorter_than_a_tick_survives(playing):
    playing.frame([Pressed("Space"), Released("Space")], elapsed_s=0.001)
    playing.wait(0.1)
    assert playing.summary["score"] == 1


def test_two_keys_for_one_control_hold_it_until_both_are_up(playing):
    playing.frame([Pressed("KeyD"), Pressed("ArrowRight"), Released("KeyD")])
    assert x_of(playing) == 1


def test_pausing_stops_the_run_and_the_key_that_resumes_does_not_jump(playing):
    playing.press("Escape")
    playing.wait(1)
    assert (playing.screen, playing.summary["ticks"]) == ("pause", 0)
    playing.hold("Space", 0.5)
    assert (playing.screen, playing.summary["score"]) == ("play", 0)


def test_restart_begins_a_new_run(playing):
    playing.hold("ArrowRight", 0.5)
    playing.press("Escape")
    playing.click("Restart")
    assert (playing.screen, playing.summary["ticks"]) == ("play", 0)


def test_losing_focus_lets_go_of_every_key_and_stops_the_game(playing):
    playing.send(Pressed("ArrowRight"))
    playing.send(events.FocusChanged(False))
    assert playing.screen == "pause"
    playing.send(events.FocusChanged(True))
    playing.press("Enter")
    playing.wait(0.5)
    assert (playing.screen, x_of(playing)) == ("play", 1)


def test_a_setting_keeps_the_game_running_without_focus(playing):
    playing.app.context.settings.pause_unfocused = False
    playing.send(events.FocusChanged(False))
    assert (playing.screen, playing.summary["ticks"]) == ("play", 1)


def test_unplugging_the_pad_in_use_stops_the_game(playing):
    playing.send(events.StickMoved(0, 1, 0))
    playing.send(events.PadRemoved())
    assert playing.screen == "pause"
    playing.press("PadStart")
    playing.wait(0.2)
    assert (playing.screen, x_of(playing)) == ("play", 1)


def test_two_fingers_steer_and_jump_at_once(toy):
    phone = toy(PHONE_SIDEWAYS, game=TOY.id, start=True)
    right_of_pad, jump = (94 + 300, 738 - 185), (1594 - 162, 738 - 162)
    phone.send(events.PointerDown(*right_of_pad, 1), events.PointerDown(*jump, 2))
    phone.send(events.PointerUp(*jump, 2))
    phone.send(events.PointerCancelled(*right_of_pad, 1))
    assert (x_of(phone), phone.summary["score"]) == (2, 1)


def test_touch_controls_show_only_while_touch_was_used_last(playing):
    def sprites():
        return len(playing.frame().commands)

    bare = sprites()
    playing.click_at(800, 300, finger=1)
    assert sprites() > bare
    playing.press("ArrowUp")
    assert sprites() == bare


def test_the_screen_stays_awake_only_in_play_and_text_input_stays_off(playing):
    playing.press("Escape")
    awake = [request.on for request in playing.requests if isinstance(request, StayAwake)]
    assert awake == [True, False]
    assert not any(isinstance(request, EditText) for request in playing.requests)


def test_watching_a_run_ignores_the_player_and_saves_nothing(playing):
    playing.app.playing.watch(read_script("1 jump\n200 right"))
    playing.hold("ArrowLeft", 2.1)
    assert playing.summary["outcome"] == "won"
    playing.wait(2)
    assert playing.screen == "play"
    assert "save-toy.json" not in playing.stored


def test_the_screen_flashes_three_times_a_second_at_most_however_often_it_is_asked(playing):
    screen_effects, flashes, before = playing.app.playing.view.screen_effects, 0, 0
    for _ in range(120):
        screen_effects.flash(0x123456)
        alpha = sum(each[7] for each in playing.frame().commands if each[8] == 0x123456)
        flashes, before = flashes + (alpha > before), alpha
    assert 2 <= flashes <= 6


def test_one_switch_stills_shake_and_flashes(playing):
    screen_effects = playing.app.playing.view.screen_effects

    def after_a_hit():
        playing.wait(1)
        before = len(playing.frame().commands)
        screen_effects.shake(20)
        screen_effects.flash(0xFFFFFF)
        return len(playing.frame().commands) > before, screen_effects.offset != (0, 0)

    assert after_a_hit() == (True, True)
    playing.app.context.settings.calm = True
    assert after_a_hit() == (False, False)
