"""Asteroid Alley through its screens."""

from itertools import pairwise

import pytest

from pentacade.shell.host import events
from pentacade.shell.store.scores import Scores
from pentacade.sim.input import Input
from tests.support.player import PHONE_UPRIGHT, Player


def flying(*display, **launch):
    return Player(*display, game="asteroids", start=True, seed=3, **launch)


def test_the_welcome_screen_explains_the_game_and_starts_either_mode():
    player = Player(game="asteroids")
    assert {"HOW TO PLAY", "BEST PILOTS: CLASSIC"} <= set(player.texts())
    player.click("Endless")
    assert player.summary["mode"] == "endless"


def test_a_hit_neither_shakes_nor_glares_for_a_player_who_asked_for_calm():
    player = flying()
    player.context.settings.calm = True
    play = player.app.playing
    while play.run.world.lives == 3:
        play.step(Input())
    assert play.view.figures[0].flash_alpha > 0
    assert (
        play.view.screen_effects.offset,
        play.view.screen_effects.flash_alpha(play.view.figures[0].flash_alpha),
    ) == ((0, 0), 0)


@pytest.mark.parametrize(("key", "heading"), [("ArrowRight", 0), ("ArrowDown", 90)])
def test_the_rocket_turns_to_face_its_motion(key, heading):
    player = flying()
    player.hold(key, 0.4)
    assert player.app.playing.view.figures[0].heading % 360 == pytest.approx(heading or 360, abs=2)


def test_a_drag_moves_the_rocket_by_the_fingers_travel_and_not_to_the_finger():
    player = flying(PHONE_UPRIGHT)
    at = player.app.playing.stage.to_pixels
    player.send(events.PointerDown(*at(200, 1600), 1), events.PointerMoved(*at(320, 1540), 1))
    player.wait(1)
    assert player.summary["player"] == pytest.approx({"x": 490, "y": 280}, abs=4)


def test_a_lost_run_is_stored_at_once_can_be_named_and_starts_afresh():
    player = flying()
    play, scores = player.app.playing, Scores(player.context.save_of("asteroids"), "classic")
    while not play.run.over:
        play.step(Input())
    assert scores.best == play.run.world.score > 0
    player.wait(1.6)
    assert player.screen == "lost"
    player.click("Add your name")
    player.send(events.TextEdited("<b>星</b>"))
    player.press("Enter", "Escape")
    assert scores.entries()[0].name == "<b>星</b>"
    player.press("Enter")
    assert (player.summary["score"], player.summary["state"]["lives"]) == (0, 3)


def test_each_level_has_its_own_music_and_three_minutes_win():
    player, tunes = flying(), set()
    for _ in range(3):
        player.wait(0.1)
        tunes |= {sound.path for sound in player.sounds if "music/" in getattr(sound, "path", "")}
        player.app.playing.step(Input(command="skip"))
    player.wait(2.2)
    assert (len(tunes), player.screen) == (3, "won")
    assert player.heard("won")


def test_leaving_endless_comes_back_to_its_table_and_its_button():
    player = Player(game="asteroids")
    player.click("Endless")
    player.press("Escape")
    player.click("Quit to title")
    assert "BEST PILOTS: ENDLESS" in player.texts()
    player.press("Enter")
    assert player.summary["mode"] == "endless"


def test_passing_the_best_score_is_cheered():
    player = flying()
    while not player.app.playing.run.over:
        player.app.playing.step(Input())
    player.wait(0.1)
    again = flying(stored=player.stored)
    again.app.playing.run.world.bonus_score = player.summary["score"]
    again.wait(0.5)
    assert not again.heard("ui/record")
    again.wait(0.7)
    assert again.heard("ui/record")


def test_a_run_gathers_speed_after_a_pause():
    player, ticks = flying(), []
    player.wait(0.2)
    player.press("Escape", "Escape")
    for _ in range(4):
        ticks.append(player.summary["ticks"])
        player.wait(0.5)
    first, second, third = (after - before for before, after in pairwise(ticks))
    assert 0 < first < 15 < second < third == 30
