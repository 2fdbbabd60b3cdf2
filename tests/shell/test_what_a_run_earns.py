"""Assists, races and streaks: nothing is credited that was not earned."""

import json
from dataclasses import replace
from itertools import islice, repeat

import pytest

from pentacade.games.asteroids.game import GAME as ASTEROIDS
from pentacade.games.bread.game import GAME as BREAD
from pentacade.games.bread.screens.common import progress_of
from pentacade.games.bread.screens.ending import Ending
from pentacade.games.roadhouse.game import GAME as ROADHOUSE
from pentacade.shell.host.events import FileOffered, TextEdited
from pentacade.shell.play.run_dialog import run_button
from pentacade.shell.store.record import Record, merge
from pentacade.shell.store.scores import Entry, Scores
from pentacade.sim.input import IDLE
from pentacade.sim.replay import Replay, write_replay
from pentacade.sim.script import expand, read_script
from tests.shell.test_runs import finish, friends_file
from tests.support.bread_rooms import save_room
from tests.support.command import pentacade
from tests.support.player import Player
from tests.support.toy import TOY

TODAYS_SEED = 20300102


def play_out(player, inputs=None):
    """Finish the run on the screen, by default with the bot."""
    play = player.app.playing
    for given in islice(inputs or play.run.inputs_of(play.game.bot(play.setup)), 10_000):
        if not play.run.over:
            play.step(given)
    assert play.run.over
    player.wait(0.1)
    return play


def short_walk(tmp_path):
    save_room(tmp_path / "room.json", "S..O\n####")
    return Player(games=[BREAD], game="bread", start=True, map=tmp_path / "room.json")


def walk(after_ticks=0):
    return expand(read_script(f"{after_ticks}\n200 right"))


def stand_still(player):
    play_out(player, repeat(IDLE))


def streak(fights=3):
    """The replay of a daily in which the bot floors some drunks."""
    player = Player(games=[ROADHOUSE], game="roadhouse", start=True, seed=TODAYS_SEED)
    for _ in range(fights - 1):
        play_out(player).carry_on()
        player.settle()
    return player, play_out(player).replay()


def offered(replay):
    return FileOffered("friend.json", write_replay(replay))


def checked(player, replay):
    player.send(offered(replay))
    while player.context.screens.top.is_catching_up:
        player.frame()
    return player


def test_a_quicker_win_with_invincibility_leaves_the_honest_replay_and_ghost(tmp_path):
    player = short_walk(tmp_path)
    honest = play_out(player, walk(60)).replay()
    player.context.settings.invincible = True
    player.app.playing.restart()
    player.settle()
    assert play_out(player, walk()).run.ticks < honest.ticks
    found = []
    player.game.best_runs(honest.setup).fetch(honest.setup, found.append)
    player.wait(0.1)
    assert found[0].result == honest.result
    assert sum(name.startswith("replays/") for name in player.stored) == 1


def test_an_assisted_score_stands_below_every_honest_one_and_pushes_none_off():
    scores = Scores(Record({}, lambda: None), "walk")
    cheat = Entry(999, "", "", 0, 0, True, "toy-c")
    assert scores.add(cheat) == 0
    for score in range(1, 11):
        scores.add(Entry(score, "", "", 0, 0, False, f"toy-{score}"))
    assert (scores.best, scores.add(cheat._replace(replay="toy-d"))) == (10, None)
    assert [line.score for line in scores.entries()] == list(range(10, 0, -1))


def test_an_assisted_daily_is_marked_until_an_honest_one_is_played(toy):
    player = toy()
    daily = player.game_of(TOY.id).daily
    player.context.settings.invincible = True
    finish(player, 9, daily.setup())
    assert "2 January 2030: 9 (with assists) · 1 day" in daily.line()
    player.context.settings.invincible = False
    finish(player, 2, daily.setup())
    assert "2 January 2030: 2 · 1 day" in daily.line()


@pytest.mark.parametrize("has_earlier_fights", [True, False], ids=["whole", "as released"])
def test_racing_a_streak_and_doing_nothing_earns_nothing(has_earlier_fights):
    _, replay = streak()
    player = checked(Player(games=[ROADHOUSE]), replay if has_earlier_fights else replay.legs[-1])
    player.click("Race it")
    assert player.summary["score"] == 0
    assert {"Friend", f"${replay.result['score']:,}"} <= set(player.texts())
    stand_still(player)
    assert (player.game.scores("classic").entries(), player.game.daily.best) == ([], 0)
    assert player.notices == [f"Friend wins the race by ${replay.result['score']:,}"]


def test_racing_ones_own_lost_streak_starts_it_from_nothing():
    player, _ = streak(2)
    player.app.playing.carry_on()
    player.settle()
    stand_still(player)
    run_button(player.app.playing).press()
    player.click("Race it")
    assert (player.summary["score"], player.app.playing.setup.carried) == (0, {})


def test_a_race_against_the_clock_shows_the_time_to_beat_and_the_margin(tmp_path):
    slow = play_out(short_walk(tmp_path), walk(30)).replay()
    player = checked(Player(games=[BREAD]), slow)
    player.click("Race it")
    assert any(text.startswith("0:") for text in player.texts())
    play_out(player, walk())
    assert player.notices[-1] == "You win the race by 0:00.50"


def test_a_streaks_replay_holds_every_fight_and_is_checked_watched_and_listed_whole(tmp_path):
    owner, replay = streak()
    assert [len(replay.legs), len(owner.game.scores("classic").entries())] == [3, 1]
    (tmp_path / "run.json").write_bytes(write_replay(replay))
    assert (
        pentacade("replay", tmp_path / "run.json", "--verify").json["score"]
        == replay.result["score"]
    )

    player = checked(Player(games=[ROADHOUSE]), replay)
    player.click("Watch")
    assert player.summary["score"] == 0
    player.wait(replay.legs[0].ticks / 60 + 3)
    assert player.app.playing.setup == replay.legs[1].setup
    player.click("Back")
    player.click("Add to the top ten")
    assert player.game.scores("classic").best == replay.result["score"]


def test_a_streak_whose_fights_do_not_follow_each_other_is_refused(tmp_path):
    _, replay = streak()
    (tmp_path / "run.json").write_bytes(write_replay(replace(replay, earlier=replay.earlier[:1])))
    done = pentacade("replay", tmp_path / "run.json", "--verify")
    assert (done.code, "(carried)" in done.err) == (1, True)


def test_assists_in_one_fight_mark_the_rest_of_the_streak_and_spare_its_honest_beginning():
    player, first = streak(1)
    for is_invincible in True, False:
        player.context.settings.invincible = is_invincible
        player.app.playing.carry_on()
        player.settle()
        play_out(player)
    lines = [(line.score, line.assisted) for line in player.game.scores("classic").entries()]
    assert lines == [(first.result["score"], False), (player.summary["score"], True)]


def test_a_friends_replay_is_not_labelled_you():
    run = ASTEROIDS.start(ASTEROIDS.setup())
    run.play([IDLE] * 30)
    player = checked(Player(games=[ASTEROIDS]), Replay.of(run))
    player.click("Watch")
    assert {"You", "Friend"} & set(player.texts()) == {"Friend"}


def test_an_imported_replay_is_watched_from_the_launcher_and_then_raced(toy):
    player = toy()
    player.send(friends_file())
    for label in "Watch", "Back", "Race it":
        player.click(label)
    assert (player.screen, player.summary["seed"]) == ("play", 77)


def test_a_named_line_is_listed_once_after_a_merge_with_its_nameless_self():
    ours, theirs = {}, {}
    for save in ours, theirs:
        for score in range(1, 11):
            Scores(Record(save, lambda: None), "walk").add(
                Entry(score, "", "", 0, 0, False, f"toy-{score}")
            )
    scores = Scores(Record(ours, lambda: None), "walk")
    scores.rename(scores.entries()[0], "Jo")
    merge(theirs, json.loads(json.dumps(ours)))
    merged = Scores(Record(theirs, lambda: None), "walk").entries()
    assert [(line.score, line.name) for line in merged] == [
        (10, "Jo"),
        *((n, "") for n in range(9, 0, -1)),
    ]


def test_a_line_can_be_named_later_from_the_top_ten(playing):
    finish(playing, 2)
    playing.wait(1.5)
    playing.press("Enter", "Enter")
    playing.wait(0.1)
    playing.click("Add a name")
    playing.send(TextEdited("Jo"))
    playing.press("Enter")
    assert [line.name for line in playing.game.scores("walk").entries()] == ["Jo"]


def test_the_ending_gives_a_total_time_only_when_every_level_has_a_time():
    player = Player(games=[BREAD], game="bread")
    progress = progress_of(player.game)
    *timed, skipped = progress.entries
    for entry in timed:
        progress.keep_time(entry, 60)
    player.context.screens.cut(Ending(player.game))
    assert not any("in all" in text for text in player.texts())
    progress.keep_time(skipped, 60)
    assert any(f"0:{len(progress.entries)} in all" in text for text in player.texts())


def test_continue_passes_over_a_skipped_level():
    progress = progress_of(Player(games=[BREAD], game="bread").game)
    progress.skip(progress.entries[0])
    assert progress.suggested == progress.entries[1]
