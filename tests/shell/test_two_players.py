"""Taking seats, and keeping two players' devices and bindings apart."""

import pytest

from pentacade.shell.host.events import PadRemoved, Pressed, Released, StickMoved
from pentacade.sim.input import LEFT, RIGHT, UP
from tests.support.player import Player


def tap(player, code, pad=0):
    player.send(Pressed(code, pad=pad), Released(code, pad))


def held(player, *events):
    """What each seat holds after these events."""
    player.send(*events)
    return tuple(each.held for each in player.app.playing.controller.take_input().seats)


@pytest.fixture
def player():
    player = Player(game="roadhouse", mode="duo", start=True)
    player.wait(0.2)
    return player


def test_nothing_moves_until_both_have_joined_and_one_starts(player):
    player.press("Space", "Space", "KeyW")
    player.wait(0.3)
    assert (player.screen, player.summary["ticks"]) == ("join", 0)
    player.press("Enter")
    assert player.screen == "join"
    player.press("Enter")
    assert player.screen == "play"


def test_each_half_of_the_keyboard_works_its_own_player(player):
    player.press("ArrowUp", "KeyW", "Enter")
    assert held(player, Pressed("KeyA"), Pressed("ArrowRight")) == (LEFT, RIGHT)
    assert held(player, Pressed("PadUp")) == (LEFT, RIGHT)


def test_two_pads_may_hold_the_same_button_and_let_go_in_turn(player):
    for pad in 3, 3, 1, 1:
        tap(player, "PadA", pad)
    assert held(player, Pressed("PadLeft", pad=1), Pressed("PadLeft", pad=3)) == (LEFT, LEFT)
    assert held(player, Released("PadLeft", 3)) == (0, LEFT)
    assert held(player, StickMoved(0, 1, 0, 3), StickMoved(0, 1, 0, 2)) == (RIGHT, LEFT)


def test_beside_a_pad_the_other_player_has_the_whole_keyboard(player):
    player.press("PadA", "Space", "Enter")
    assert held(player, Pressed("KeyA"), Pressed("ArrowUp")) == (0, LEFT | UP)
    assert held(player, Pressed("PadRight")) == (RIGHT, LEFT | UP)


def test_unplugging_a_pad_stops_the_game_until_its_seat_is_taken_again(player):
    player.press("Space", "PadA", "Enter")
    player.wait(0.3)
    player.send(PadRemoved())
    ticks = player.summary["ticks"]
    player.wait(0.5)
    assert (player.screen, player.summary["ticks"]) == ("join", ticks)
    tap(player, "PadA", 2)
    tap(player, "PadA", 2)
    assert held(player, Pressed("PadUp", pad=2)) == (0, UP)
    assert player.screen == "play"


def test_backing_out_goes_to_the_title_before_a_run_and_to_the_pause_menu_in_one(player):
    player.press("Escape")
    assert player.screen == "title"
    player.click("Two players")
    player.press("Enter")
    player.wait(0.1)
    player.press("Space", "PadA", "Enter")
    player.wait(0.3)
    player.send(PadRemoved())
    player.press("Escape")
    assert player.screen == "pause"


def test_players_never_share_a_key_and_leave_the_keys_for_one_alone(player):
    first, second = player.game.bindings_for_two
    assert second.bind("action", 0, "KeyW").name == "up"
    assert (first.codes("up", False), second.codes("action", False)) == (["Enter"], ["KeyW"])
    second.bind("action", 0, "PadY")
    assert first.codes("action", True)[0] == "PadA"
    assert player.game.bindings.codes("up", False) == ["ArrowUp", "KeyW"]
    first.reset()
    assert (first.codes("up", False), second.codes("action", False)) == (["KeyW"], ["Enter"])


@pytest.mark.parametrize("game", ["roadhouse", "asteroids", "monkey"])
def test_each_player_has_a_key_and_a_button_for_every_control(game):
    context = Player(game=game).game
    for bindings in context.bindings_for_two:
        for control in context.game.controls:
            assert all(bindings.codes(control.name, on_pad) for on_pad in (False, True)), control


def test_players_who_try_out_their_keys_still_start_the_run(player):
    player.press("Space", "Enter", "KeyA", "ArrowUp", "ArrowRight", "KeyS", "Space")
    assert player.screen == "play"


def test_a_pad_that_has_joined_steers_no_menu_and_opens_its_own_controls(player):
    for code, pad in ("PadA", 3), ("PadA", 1), ("PadLeft", 3), ("PadStickDown", 1):
        tap(player, code, pad)
    join = player.context.screens.top
    assert join.placed()[join.focus].label == "Start"
    tap(player, "PadY", 1)
    assert player.screen == "controls"
    by_pad = player.texts()
    player.press("Escape", "Digit2")
    assert (player.screen, player.texts()) == ("controls", by_pad)
