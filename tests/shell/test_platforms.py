"""What the shell makes of a browser's Back, a keyboard's layout, fullscreen and offline play."""

import pytest

from pentacade.catalogue import GAMES
from pentacade.games.imhotep.screens.prompts import _how_to_place
from pentacade.shell.host import events
from pentacade.shell.host.requests import WatchTilt
from tests.support.player import PHONE_UPRIGHT, Player

AZERTY = {"KeyA": "q", "KeyQ": "a", "KeyW": "z", "KeyZ": "w", "KeyD": "d", "Digit1": "&"}


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_back_stops_a_run_and_goes_up_from_the_title(game):
    player = Player(game=game.id, start=True)
    while player.screen != "play":  # a lesson
        player.send(events.WentBack())
    player.send(events.WentBack())
    ticks = player.summary["ticks"]
    player.wait(0.3)
    assert (player.screen, player.summary["ticks"]) == ("pause", ticks)
    player.send(events.WentBack())
    assert player.screen == "play"

    player = Player(game=game.id)
    player.wait(0.5)
    player.send(events.WentBack())
    assert player.screen == "launcher"


def test_imhoteps_lesson_names_the_arrows_until_the_keys_labels_are_known():
    player = Player(game="imhotep")
    assert _how_to_place(player.game).startswith("Left and Right walk, Up jumps")
    player.send(events.LayoutChanged(AZERTY))
    assert _how_to_place(player.game).startswith("Q and D walk, Z jumps")
    assert player.context.devices.label("Digit1") == "1"


def test_a_prompt_keeps_to_the_key_that_the_player_chose():
    player = Player(game="imhotep")
    player.game.bindings.bind("left", 0, "KeyF")
    assert _how_to_place(player.game).startswith("F and Right walk")


def test_the_fullscreen_switch_shows_the_present_and_not_the_last_visit():
    earlier = Player()
    earlier.press("F11")
    earlier.click("Settings")
    assert earlier.widget("Fullscreen").on
    player = Player(stored=earlier.stored)
    player.click("Settings")
    assert not player.widget("Fullscreen").on


def test_settings_tell_how_far_the_offline_copy_is():
    player = Player()
    player.click("Settings")
    player.send(events.KeptOffline(0.4))
    player.click("Saving for offline play: 40%")
    assert player.notices == ["What you have opened so far works offline already."]
    player.send(events.KeptOffline(1))
    assert player.widget("Ready to play offline")


def test_a_player_who_chooses_drag_is_steered_by_it_and_never_asked_for_tilt_again():
    player = Player(PHONE_UPRIGHT, game="monkey")
    player.send(events.Tilted(0.5))
    player.click("Settings", finger=1)
    player.widget("Steering").nudge(1)
    player.frame()
    assert player.requests.count(WatchTilt(False)) == 1

    player = Player(PHONE_UPRIGHT, player.stored, game="monkey", start=True)
    assert WatchTilt(True) not in player.requests
    player.send(events.Tilted(0.5))
    x = player.summary["player"]["x"]
    player.wait(0.3)
    assert (player.summary["player"]["x"], "Drag to steer" in player.texts()) == (x, True)
    player.send(events.PointerDown(300, 900, 1), events.PointerMoved(500, 900, 1))
    player.wait(0.3)
    assert player.summary["player"]["x"] > x
