"""Three missions at a time."""

from itertools import islice

import pytest

from pentacade.games.monkey.game import GAME
from pentacade.games.monkey.missions import TASKS, Missions
from pentacade.games.monkey.rules.field import PIXEL
from pentacade.shell.game.deeds import Deeds
from pentacade.shell.store.record import Record
from tests.support import trophy_hunters
from tests.support.player import Player


def climb_to(player, metres):
    world = player.app.playing.run.world
    world.highest_y = metres * 20 * PIXEL
    player.wait(2.5)


def test_a_mission_that_is_done_is_cheered_and_gives_way_to_the_next_on_the_next_climb():
    player = Player(game="monkey", start=True)
    assert {"Climb 150 m", "Drink 1 coffee", "Have 3,000 bytes"} <= set(player.texts())
    climb_to(player, 160)
    assert player.context.notices.chips.waiting[0].text == "Climb 150 m"
    player.context.notices.chips.waiting.clear()
    player.click("Restart")
    assert {"Climb 150 m", "Dart 1 virus"} & set(player.texts()) == {"Dart 1 virus"}


def test_an_assisted_climb_does_no_mission():
    player = Player(game="monkey", start=True)
    player.app.playing.run.assisted = True
    climb_to(player, 160)
    assert player.game.save.get("missions", []) == []


def test_missions_never_run_out():
    done = [f"{task.id}-{lap}" for lap in range(1, 6) for task in TASKS]
    missions = Missions(Record({"missions": done}, lambda: None))
    assert [mission.goal for mission in missions.best] == [700, 3, 16_000]


@pytest.mark.sweep
def test_the_hardest_goal_of_every_mission_can_be_met():
    left = list(TASKS)
    for seed in range(12):
        run = GAME.start(GAME.setup(seed=seed))
        deeds, bot = Deeds(run), (trophy_hunters.pacifist if seed % 2 else GAME.bot)(run.setup)
        for given in islice(run.inputs_of(bot), 9000 if left else 0):
            if events := run.step(given):
                deeds.note(events)
                left = [task for task in left if task.measure(deeds) < task.goals[-1]]
    assert [task.id for task in left] == []
