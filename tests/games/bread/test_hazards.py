"""Hazards, and the rules version that brought them."""

from dataclasses import replace

import pytest

from pentacade.games.bread.game import GAME
from pentacade.games.bread.rules.events import EventKind
from pentacade.sim.replay import Replay
from pentacade.sim.run import Run
from tests.support.bread_rooms import play, room, room_files, thing
from tests.support.player import Player

SPIKES = {"H": {"hazard": True}}
PATH = """
    ..........
    ..........
    ..........
    .S..H....O
    ##########
"""


@pytest.mark.parametrize(
    "options",
    [
        {"tiles": SPIKES},
        {"tiles": {"H": {"hazard": True, "solid": True}}},
        {"objects": [thing(9, (4, 3), "hazard")]},
    ],
)
def test_walking_into_a_hazard_costs_one_life(options):
    world = room(PATH, **options)
    assert play(world, "60 right").count(EventKind.HURT) == 1
    assert world.lives == 2


def test_a_hazard_can_be_jumped():
    world = room(PATH, tiles=SPIKES)
    play(world, "18 right;30 right jump;90 right")
    assert (world.outcome, world.lives) == ("won", 3)


def test_an_invincible_hero_walks_through():
    world = room(PATH, tiles=SPIKES)
    world.invincible = True
    assert EventKind.HURT not in play(world, "120 right")


def test_a_hazard_on_the_ceiling_hurts_only_in_its_upper_half():
    world = room("....#.....\n....H.....\n.S.......O\n##########", tiles=SPIKES)
    assert EventKind.HURT not in play(world, "38 right;10")
    assert EventKind.HURT in play(world, "10 jump")


def test_rules_version_1_knew_no_hazards():
    files = room_files(PATH, tiles=SPIKES, objects=[thing(9, (6, 3), "hazard")])
    setup = replace(GAME.setup(), map=files)
    assert len(GAME.world(setup).layout.hazards) == 2
    assert not GAME.world(replace(setup, rules_version=1)).layout.hazards


def test_a_best_run_of_rules_version_1_still_has_to_be_beaten():
    setup = GAME.setup()
    slower = Replay.of(Run(setup, GAME.world(setup)))
    released = replace(
        slower, setup=replace(setup, rules_version=1), result={**slower.result, "digest": "1"}
    )
    game = Player(game="bread").game
    row = {"replay": "bread-1", "merit": -100, "terms": f"1 {setup.level_hash}"}
    game.save.part("best_runs").set(f"story {setup.level}", [row])
    game.replays.keep(released)
    game.best_runs(setup).offer(slower, -200)
    assert game.save.part("best_runs").get(f"story {setup.level}", []) == [row]
