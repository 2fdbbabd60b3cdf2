"""Leaving in the middle of a run."""

from dataclasses import replace
from itertools import islice

import pytest

from pentacade.catalogue import GAMES
from pentacade.games.roadhouse.game import GAME as ROADHOUSE
from pentacade.shell.host.events import FocusChanged
from pentacade.shell.host.requests import Write
from tests.shell.test_runs import friends_file
from tests.shell.test_what_a_run_earns import play_out, streak
from tests.support.player import Player, PlayerOnDisk
from tests.support.toy import TOY


def waiting(player):
    return [name for name in player.stored if name.startswith("run.")]


def come_back(player, game):
    again = Player(games=[game], stored=player.stored, game=game.id)
    again.wait(0.1)
    while again.screen == "continue" and again.context.screens.top.is_catching_up:
        again.frame()
    return again


def jump_twice(player):
    player.press("Space", "Space")
    player.wait(0.1)


def continued_after(ticks, player, game):
    """The player who comes back and continues, after the bot has played and the window closed."""
    play = player.app.playing
    for given in islice(play.run.inputs_of(game.bot(play.setup)), ticks):
        play.step(given)
    player.close()
    again = come_back(player, game)
    again.click("Continue")
    return again


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_a_run_is_offered_after_the_window_closes_and_ends_as_if_never_left(game):
    player = Player(games=[game], game=game.id, start=True, seed=5)
    play = player.app.playing
    again = continued_after(150, player, game)
    assert (again.screen, again.summary) == ("pause", player.summary)
    assert again.app.playing.replay() == play.replay()
    again.click("Resume")
    again.wait(0.5)
    assert again.summary["ticks"] > player.summary["ticks"]


@pytest.mark.parametrize("game", [each for each in GAMES if each.top_ten], ids=lambda game: game.id)
def test_a_continued_run_shows_its_score_while_it_is_still_paused(game):
    player = Player(games=[game], game=game.id, start=True, seed=5, mode=game.daily_mode)
    play = player.app.playing
    again = continued_after(600, player, game)
    assert play.run.world.score
    assert f"{play.run.world.score:,}" in [text.removeprefix("$") for text in again.texts()]


@pytest.mark.parametrize(
    "leave",
    [
        lambda player: player.press("Escape"),
        lambda player: player.send(FocusChanged(False)),
        lambda player: player.wait(4.1),
    ],
    ids=["paused", "hidden", "some seconds on"],
)
def test_a_run_is_stored_without_being_asked(playing, leave):
    playing.context.settings.pause_unfocused = False
    jump_twice(playing)
    assert not waiting(playing)
    leave(playing)
    assert "2 in 0:0" in " ".join(come_back(playing, TOY).texts())


def test_storing_a_run_neither_waits_for_the_disk_nor_keeps_copies(playing):
    playing.wait(9)
    writes = [each for each in playing.requests if isinstance(each, Write)]
    assert [(each.flushes, each.backs_up) for each in writes] == [(False, False)] * 2


@pytest.mark.parametrize("way_out", ["Quit to title", "Restart"])
def test_quitting_an_endless_run_records_its_score_and_ends_it(playing, way_out):
    jump_twice(playing)
    playing.press("Escape")
    playing.click(way_out)
    playing.wait(0.1)
    assert (playing.game.scores("walk").best, waiting(playing)) == (2, [])
    chips = playing.context.notices.chips.waiting
    assert [chip[:3] for chip in chips] == [("Top ten", "2", "icon/podium")]


def test_a_run_that_waits_is_offered_when_its_mode_is_chosen_and_scored_if_declined(toy):
    player = toy(games=[replace(TOY, run_waits=lambda _setup: True)], game=TOY.id, start=True)
    jump_twice(player)
    player.press("Escape")
    player.click("Quit to title")
    player.wait(0.1)
    assert player.game.scores("walk").best == 0
    player.click("Play")
    player.wait(0.1)
    player.click("Start again")
    assert (player.summary["score"], player.game.scores("walk").best, waiting(player)) == (0, 2, [])


def test_a_run_that_has_ended_in_another_window_cannot_be_continued(tmp_path):
    first = PlayerOnDisk(tmp_path, games=[TOY], game=TOY.id, start=True)
    first.wait(4.1)
    second = PlayerOnDisk(tmp_path, games=[TOY])
    play_out(first)
    second.game_of(TOY.id).open()
    second.settle()
    second.wait(0.1)
    assert (second.screen, list(tmp_path.glob("run.*"))) == ("title", [])


def test_a_streak_waits_between_two_fights_and_stays_one_line():
    player, replay = streak(2)
    again = come_back(player, ROADHOUSE)
    again.click("Continue")
    assert again.summary["score"] == replay.result["score"]
    assert len(play_out(again).replay().legs) == 3
    assert [line.score for line in again.game.scores("classic").entries()] == [
        again.summary["score"]
    ]


def test_a_race_is_continued_with_its_rival(toy):
    player = toy()
    player.send(friends_file())
    player.click("Race it")
    jump_twice(player)
    player.close()
    again = come_back(player, TOY)
    again.click("Continue")
    again.click("Resume")
    assert "Friend" in again.texts()


@pytest.mark.parametrize(
    "spoil", [lambda data: data[:-9], lambda data: data.replace(b"jump", b"x")]
)
def test_a_damaged_run_is_not_offered(playing, spoil):
    jump_twice(playing)
    playing.close()
    (name,) = waiting(playing)
    playing.stored[name] = spoil(playing.stored[name])
    assert come_back(playing, TOY).screen == "title"
