"""Two rockets, their shared lives, and the tether."""

from itertools import islice

import pytest

from pentacade.games.asteroids.game import GAME
from pentacade.games.asteroids.rules.asteroid import Asteroid
from pentacade.games.asteroids.rules.field import PIXEL
from pentacade.games.asteroids.rules.levels import LEVEL_TICKS, Kind, rock_speed
from pentacade.games.asteroids.rules.powers import Power, PowerUp
from pentacade.shell.host.environment import Display
from pentacade.sim.input import IDLE
from pentacade.sim.script import expand, read_script
from pentacade.sim.vector import Vector
from tests.support.legibility import layout_faults
from tests.support.player import Player


def pair(apart_px):
    """Side by side in an empty field."""
    world = GAME.world(GAME.setup(mode="duo"))
    world.step(IDLE)
    world.swarm.asteroids.clear()
    for rocket, side in zip(world.rockets, (-1, 1), strict=True):
        rocket.place = Vector(350 + side * apart_px // 2, 350).scaled(PIXEL)
    return world


def drop(world, x):
    """An asteroid that comes down the field, and passes the rockets within a second."""
    world.swarm.made += 1
    place, velocity = Vector(x, 220).scaled(PIXEL), Vector(0, rock_speed(1))
    world.swarm.asteroids.append(Asteroid(world.swarm.made, Kind.ROCK, 40 * PIXEL, place, velocity))
    return [event.kind for _ in range(60) for event in world.step(IDLE)]


def test_each_player_steers_their_own_rocket():
    run = GAME.start(GAME.setup(mode="duo"))
    run.play(expand(read_script("20 left p2.down")))
    summary = run.summary()
    assert (summary["player"]["x"] < 220, summary["player"]["y"]) == (True, 350)
    assert (summary["state"]["p2"]["x"], summary["state"]["p2"]["y"] > 410) == (420, True)


@pytest.mark.parametrize(("apart_px", "x", "cuts"), [(260, 350, 1), (280, 350, 0), (200, 600, 0)])
def test_the_tether_cuts_only_what_passes_between_close_rockets(apart_px, x, cuts):
    world = pair(apart_px)
    assert drop(world, x).count("cut") == world.cuts == cuts
    assert (world.lives, world.bonus_score) == (3, 60 * cuts)


def test_after_a_cut_the_tether_recharges_and_the_next_cut_chains():
    world = pair(260)
    drop(world, 350)
    world.swarm.refill_ticks = 0
    assert "cut" not in drop(world, 350)
    world.swarm.asteroids.clear()
    assert "recharged" in [event.kind for _ in range(110) for event in world.step(IDLE)]
    assert "cut" in drop(world, 350)
    assert world.bonus_score == 60 + 120


@pytest.mark.parametrize(("cuts", "lives", "then"), [(2, 1, 1), (3, 1, 2), (3, 3, 3)])
def test_every_fourth_cut_gives_back_a_lost_life(cuts, lives, then):
    world = pair(260)
    world.cuts, world.lives = cuts, lives
    drop(world, 350)
    assert world.lives == then


def test_a_hit_on_either_rocket_takes_a_shared_life_and_either_collects_for_both():
    world = pair(400)
    drop(world, 550)
    assert (world.lives, world.rocket.place.x) == (2, 150 * PIXEL)
    world.powers.waiting.append(PowerUp(Power.SHIELD, world.wingman.place))
    world.swarm.asteroids.clear()
    assert "shattered" in drop(world, 150)


def test_two_bots_cut_asteroids():
    run = GAME.start(GAME.setup(mode="duo", seed=1))
    run.play(islice(run.inputs_of(GAME.bot(run.setup)), 900))
    assert (run.world.cuts > 0, run.world.lives) == (True, 3)


def test_two_join_from_the_title_and_score_in_their_own_top_ten():
    player = Player(game="asteroids")
    player.click("Two players")
    player.wait(0.1)
    player.press("Space", "Enter", "Enter")
    player.wait(1.2)
    player.app.playing.run.world.lives = 0
    player.wait(1.5)
    assert "Asteroids cut" in player.texts()
    assert [len(player.game.scores(mode).entries()) for mode in ("duo", "classic")] == [1, 0]


def test_the_top_ten_opens_on_the_mode_last_flown_whatever_the_focus_passed_over():
    player = Player(game="asteroids")
    player.press("ArrowDown")
    assert "BEST PILOTS: CLASSIC" not in player.texts()
    player.click("Top ten")
    assert player.widget("Mode").chosen == 0


@pytest.mark.parametrize("locale", ["en", "fr"])
@pytest.mark.parametrize("size", [(640, 1136), (750, 1334), (1136, 640)])
def test_the_title_is_legible_on_a_small_phone(size, locale):
    player = Player(Display(*size, 2, (0, 1, 0, 0)), game="asteroids", locale=locale)
    assert list(layout_faults(player.app)) == []


def test_each_of_two_players_is_shown_their_own_keys_and_the_true_count_of_asteroids():
    player = Player(game="asteroids", mode="duo", start=True)
    player.wait(0.1)
    player.press("Space", "Enter", "Enter")
    player.wait(0.5)
    assert {"W", "A", "S", "D"} <= set(player.texts())
    world = player.app.playing.run.world
    world.ticks = LEVEL_TICKS - 1
    player.wait(0.5)
    assert (len(world.swarm.asteroids), "Five asteroids, double points" in player.texts()) == (
        5,
        True,
    )
