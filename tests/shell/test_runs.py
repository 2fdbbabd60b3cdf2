"""Best runs, ghosts, replays and the daily challenge."""

import json
from dataclasses import replace

import pytest

from pentacade.catalogue import GAMES
from pentacade.shell.game import MapSupport
from pentacade.shell.game.daily import Daily
from pentacade.shell.host.events import DateChanged, FileOffered, TextEdited
from pentacade.shell.host.requests import CopyText, Export
from pentacade.shell.play.ghost import Ghost
from pentacade.shell.play.run_dialog import run_button
from pentacade.shell.store.record import Record
from pentacade.shell.store.scores import Scores
from pentacade.sim.replay import Replay, Track, write_replay
from pentacade.sim.script import expand, read_script
from tests.support.places import short_replay
from tests.support.player import Player
from tests.support.toy import TOY


def script(jumps):
    return "1 jump\n1\n" * jumps + "120 right"


def finish(player, jumps, setup=None):
    player.game_of(TOY.id).play(setup or TOY.setup())
    player.settle()
    for given in expand(read_script(script(jumps))):
        player.app.playing.step(given)
    player.wait(0.1)


def friends_file(jumps=3, edit=lambda content: None, **setup):
    run = TOY.start(replace(TOY.setup("two", seed=77), **setup))
    run.play(expand(read_script(script(jumps))))
    content = json.loads(write_replay(Replay.of(run)))
    edit(content)
    return FileOffered("friend.json", json.dumps(content).encode())


def stored_scores(player):
    replays = (data for name, data in player.stored.items() if name.startswith("replays/"))
    return sorted(json.loads(data)["result"]["score"] for data in replays)


def test_only_replays_on_the_top_ten_or_best_for_a_level_are_kept(playing):
    finish(playing, 1, TOY.setup("two"))
    for jumps in range(2, 15):
        finish(playing, jumps)
    assert stored_scores(playing) == [1, *range(5, 15)]


def test_the_best_run_comes_back_as_a_ghost_unless_that_is_switched_off(toy, playing):
    finish(playing, 6)
    finish(playing, 1)
    again = toy(stored=playing.stored, game=TOY.id, start=True)
    again.wait(0.5)
    assert again.app.playing.view.ghost_pose(teleport_distance=999).x == pytest.approx(16 * 17)
    again.app.context.settings.ghost = False
    again.app.playing.restart()
    again.wait(1)
    again.wait(0.1)
    assert again.app.playing.view.ghost_pose(teleport_distance=999) is None


@pytest.mark.parametrize(("level_hash", "has_ghost"), [("first", True), ("redrawn", False)])
def test_a_best_run_is_a_ghost_under_new_rules_but_not_on_a_new_map(toy, level_hash, has_ghost):
    first = replace(TOY, maps=MapSupport(None, None, lambda _setup: "first"))
    player = toy(games=[first])
    finish(player, 6, first.setup())
    later = replace(TOY, rules_version=2, maps=MapSupport(None, None, lambda _setup: level_hash))
    again = toy(games=[later], stored=player.stored, game=TOY.id, start=True)
    again.wait(0.5)
    assert (again.app.playing.view.ghost is not None) == has_ghost
    assert stored_scores(again) == [6]


@pytest.mark.parametrize(("oldest", "playable"), [(None, [3]), (2, [2, 3])])
def test_a_game_replays_only_the_rules_versions_that_it_has_kept(oldest, playable):
    game = replace(TOY, rules_version=3, oldest_rules_version=oldest)
    runs = {n: game.start(replace(game.setup(), rules_version=n)) for n in range(5)}
    assert [n for n, run in runs.items() if game.can_replay(Replay.of(run))] == playable


def test_against_the_clock_the_quickest_win_is_best(toy):
    player = toy(games=[replace(TOY, timed=True)])
    for jumps in 5, 2, 9:
        finish(player, jumps)
    (best,) = player.context.save_of(TOY.id).part("best_runs").rows("walk one")
    assert best.get("merit", 0) == -124


def test_a_ghost_does_not_glide_across_a_teleport_and_ends_with_its_run():
    ghost = Ghost(Track(6, 1, [0, 60, 9000, 9000], [0] * 4))
    assert (ghost.at(3, 100).x, ghost.at(9, 100).x, ghost.at(18, 100)) == (30, 60, None)


def test_a_line_of_the_top_ten_opens_its_replay_and_returns_there(playing):
    finish(playing, 2)
    playing.wait(1.5)
    playing.send(TextEdited("Jo"))
    playing.press("Enter", "Enter")
    playing.wait(0.1)
    playing.click("Watch")
    playing.wait(3)
    assert (playing.screen, playing.summary["outcome"]) == ("replay", "won")
    playing.press("Escape", "Escape")
    assert playing.screen == "leaderboard"


@pytest.mark.parametrize("game_id", [game.id for game in GAMES])
def test_the_viewer_seeks_both_ways_and_still_ends_as_the_run_did(game_id):
    replay = short_replay(game_id)
    player = Player(game=game_id, replay=replay)
    player.click("Pause")
    timeline = player.widget("").box
    player.click_at(timeline.x, timeline.y)
    player.wait(0.5)
    assert player.summary["ticks"] == pytest.approx(replay.ticks / 2, abs=1)
    player.press("ArrowLeft")
    player.wait(0.1)
    assert player.summary["ticks"] == 0
    player.click_at(timeline.right - 5, timeline.y)
    player.wait(0.5)
    player.click("Play")
    player.wait(0.5)
    assert player.summary["digest"] == replay.result["digest"]
    assert not any(name.startswith(("replays/", "run.")) for name in player.stored)


def test_the_viewer_pauses_steps_and_changes_speed(toy):
    player = toy()
    player.send(friends_file())
    player.click("Watch")
    player.click("Pause")
    player.click("Step")
    player.wait(0.5)
    assert player.summary["ticks"] == 1
    player.click("×1")
    player.click("Play")
    player.wait(0.5)
    assert player.summary["ticks"] == 1 + 2 * 31


def test_racing_a_friend_plays_their_level_and_seed_even_after_a_restart(toy):
    player = toy()
    player.send(friends_file())
    player.click("Race it")
    player.press("Escape")
    player.click("Restart")
    assert (player.summary["level"], player.summary["seed"]) == ("two", 77)
    assert player.app.playing.view.ghost


def test_a_friends_score_counts_once_after_it_is_confirmed(toy):
    player = toy()
    player.send(friends_file())
    player.click("Add to the top ten")
    player.send(TextEdited("Sam"))
    player.press("Enter")
    (entry,) = Scores(player.context.save_of(TOY.id), "walk").entries()
    assert (entry.name, entry.score, player.context.settings.player_name) == ("Sam", 3, "")
    assert "Add to the top ten" not in player.texts()


def test_a_run_that_was_handed_its_score_cannot_be_added(toy):
    player = toy()
    player.send(friends_file(carried={"score": 9999}))
    assert {"Watch", "Add to the top ten"} & set(player.texts()) == {"Watch"}


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        (friends_file(edit=lambda c: c["result"].update(score=50)), "do not give the result"),
        (friends_file(edit=lambda c: c.update(inputs="2000000")), "do not give the result"),
        (friends_file(edit=lambda c: c.update(game="pong")), "no game 'pong'"),
        (friends_file(edit=lambda c: c["track"].update(every_ticks=0)), "damaged"),
        (FileOffered("friend.json", friends_file().data[:-40]), "cut short"),
        (FileOffered("friend.json", friends_file().data + b" " * (16 << 20)), "too large"),
    ],
)
def test_an_unsound_replay_is_refused_with_the_reason(toy, file, reason):
    player = toy()
    player.send(file)
    assert player.screen == "launcher"
    assert reason in player.notices[0]


def test_a_replay_from_other_rules_can_only_be_raced(toy):
    player = toy()
    player.send(friends_file(edit=lambda content: content.update(rules_version=0)))
    assert {"Watch", "Race it", "Add to the top ten"} & set(player.texts()) == {"Race it"}


def test_racing_a_replay_of_a_level_that_is_gone_says_so(toy):
    player = toy()
    player.send(friends_file(level="three", edit=lambda content: content.update(rules_version=0)))
    player.click("Race it")
    assert player.screen == "received"
    assert "no level 'three'" in player.notices[0]


def test_a_finished_run_shows_its_seed_to_copy_and_can_be_exported(playing):
    finish(playing, 1, TOY.setup(seed=4242))
    button = run_button(playing.app.playing)
    assert button.label == "Seed 4242"
    button.press()
    playing.click("Copy seed")
    playing.click("Export replay")
    assert CopyText("4242") in playing.requests
    (export,) = (request for request in playing.requests if isinstance(request, Export))
    assert json.loads(export.data)["setup"]["seed"] == 4242


def test_the_daily_is_seeded_by_the_date_and_gives_a_line_to_paste(toy):
    player = toy()
    for label in "Daily", "Toy", "Play":
        player.click(label)
    assert player.summary["seed"] == player.app.playing.retry_setup().seed == 20300102
    finish(player, 4, player.app.playing.setup)
    run_button(player.app.playing).press()
    player.click("Copy result")
    [copied] = (each.text for each in player.requests if isinstance(each, CopyText))
    assert copied.startswith("Pentacade · Toy daily 2 January 2030: 4 · 1 day in a row\npc1-")


def test_midnight_brings_the_next_daily_but_not_to_a_run_that_has_begun(toy):
    player = toy()
    for label in "Daily", "Toy", "Play":
        player.click(label)
    player.send(DateChanged("2030-01-03"))
    finish(player, 4, player.app.playing.setup)
    player.app.navigator.leave()
    player.wait(1)
    daily = player.game_of(TOY.id).daily
    assert (daily.seed, [*daily.week().values()][-3:]) == (20300103, [False, True, False])


@pytest.mark.parametrize(
    ("today", "days"), [("2030-01-01", 3), ("2030-01-02", 3), ("2030-01-03", 0)]
)
def test_a_streak_lasts_until_a_whole_day_is_missed(today, days):
    played = dict.fromkeys(["2029-12-28", "2029-12-30", "2029-12-31", "2030-01-01"], 0)
    assert Daily(TOY, Record({"daily": played}, lambda: None), today).streak_days == days
