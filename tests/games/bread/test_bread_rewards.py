"""Medals, the ghost, replays, solutions, skipping a level and the console."""

import pytest

from pentacade.games.bread.campaign import our_campaign
from pentacade.games.bread.proofs.stored import proofs_of, read_proof
from pentacade.games.bread.screens.common import progress_of
from pentacade.shell.campaign.medals import Medal, medal_times
from pentacade.shell.texts import clock_time
from pentacade.sim.input import IDLE, Input
from pentacade.sim.script import expand
from tests.support.bread_pack import write_pack
from tests.support.command import pentacade
from tests.support.player import Player

FIRST, SECOND = our_campaign()[:2]
TIMES = medal_times(proofs_of(FIRST.id))
PROOF = list(expand(read_proof(FIRST.id)))


def win_in(player, ticks):
    for given in [IDLE] * (ticks - len(PROOF)) + PROOF:
        player.app.playing.step(given)
    player.wait(1.4)
    player.press("Enter")
    player.wait(0.5)


@pytest.fixture
def player():
    return Player(game="bread", start=True)


def test_a_medal_is_earned_at_its_very_time_and_the_results_name_the_next(player):
    for ticks, medal, aim in (
        (TIMES[Medal.BRONZE] + 1, None, Medal.BRONZE),
        (TIMES[Medal.BRONZE], Medal.BRONZE, Medal.SILVER),
        (TIMES[Medal.GOLD] + 1, Medal.SILVER, Medal.GOLD),
    ):
        win_in(player, ticks)
        assert progress_of(player.game).medal(FIRST) is medal
        assert {f"Time for {aim}", clock_time(TIMES[aim])} <= set(player.texts())
        player.click("Play again")
    win_in(player, len(PROOF))
    assert "Gold" in player.texts()


def test_the_best_run_comes_back_as_a_ghost_and_can_be_watched(player):
    assert player.app.playing.view.ghost is None
    win_in(player, len(PROOF))
    player.click("Watch or share")
    player.click("Watch")
    assert player.app.playing.watching

    player = Player(stored=player.stored, game="bread", start=True)
    player.wait(1)
    play = player.app.playing
    assert play.view.ghost_pose(teleport_distance=1 << 20).x > play.run.world.hero.x


def test_watching_a_solution_wins_the_level_and_earns_nothing(player):
    player.press("Escape")
    player.click("Watch a solution")
    for _ in PROOF:
        player.app.playing.skip_tick()
    assert player.summary["outcome"] == "won"
    assert not progress_of(player.game).is_won(FIRST)


def test_a_skipped_level_opens_the_next_and_stays_unbaked(player):
    player.context.settings.may_skip = True
    player.press("Escape")
    player.click("Skip this level")
    progress = progress_of(player.game)
    assert player.summary["level"] == SECOND.id
    assert (progress.open_entries(), progress.won_count) == ([FIRST, SECOND], 0)


def test_an_assisted_win_opens_the_next_level_but_earns_no_time_or_medal(player):
    player.app.playing.step(Input(command="give life"))
    win_in(player, len(PROOF))
    progress = progress_of(player.game)
    assert "No record" in player.texts()
    assert (progress.best_ticks(FIRST), progress.medal(FIRST)) == (0, None)
    assert SECOND in progress.open_entries()


def test_the_console_gives_a_life_the_keys_there_are_and_the_ingredients(tmp_path):
    pack = write_pack(tmp_path, "......... S...fkkO. #########")
    play = Player(game="bread", pack=pack, start=True).app.playing
    world, keys = play.run.world, []
    for command in "give life", "give ingredients", "give cake":
        play.step(Input(command=command))
    for _ in range(3):
        play.step(Input(command="Give KEY"))
        keys.append(world.keys)
    assert (world.lives, world.oven_lit, keys) == (4, True, [1, 2, 2])


def test_a_bot_with_no_route_says_so(tmp_path):
    pack = write_pack(tmp_path, "............. S...........O ##.........##")
    done = pentacade("simulate", "bread", "--pack", pack, "--bot", "--ticks", 60)
    assert (done.code, done.json["outcome"]) == (0, "playing")
    assert "no route" in done.err
