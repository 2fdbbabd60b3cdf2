"""Every trophy is won here, on the real play screen, by inputs alone.

The three trick shots of Roadhouse begin from a staged position. All else is played from the start.
"""

from itertools import islice, repeat

import pytest

from pentacade.games.bread.proofs.stored import proofs_of
from pentacade.games.imhotep.proofs.stored import our_proofs
from pentacade.games.roadhouse.rules.cast import Act
from pentacade.games.roadhouse.rules.furniture import Thing
from pentacade.games.roadhouse.rules.grid import Stride
from pentacade.sim.input import IDLE
from pentacade.sim.script import expand, read_script
from tests.support import trophy_hunters
from tests.support.player import Player
from tests.support.tour import jump_to

pytestmark = pytest.mark.sweep


def begin(player, level=None, mode=None, seed=0):
    player.game.play(player.game.game.setup(level, mode, seed))
    player.settle()
    return player.app.playing


def feed(play, inputs):
    for given in inputs:
        if play.run.over:
            return
        play.step(given)


def hunt(player, level=None, mode=None, seed=0, hunter=None, ticks=None):
    play = begin(player, level, mode, seed)
    feed(play, islice(play.run.inputs_of((hunter or play.game.bot)(play.setup)), ticks))
    return play


def still_to_win(player):
    won = player.game.save.get("trophies", [])
    return [each.id for each in player.game.game.trophies if each.id not in won]


def stage_a_shot(fight, hero, thing, drunk):
    fight.hero.stride, fight.things = Stride.at(hero), [Thing(99, "chair", Stride.at(thing))]
    fight.drunks, fight.bystanders = fight.drunks[:1], []
    fight.drunks[0].stride = Stride.at(drunk)
    fight.drunks[0].begin(Act.ARRIVING, 999)


def test_breadwinner():
    player = Player(game="bread")
    for level in player.game.game.levels("story"):
        proofs = proofs_of(level.id)
        for name in proofs.names():
            feed(begin(player, level.id), expand(proofs.read(name)))
    assert still_to_win(player) == []


def test_imhotep():
    player = Player(game="imhotep")
    for number, level in enumerate(player.game.game.levels("story")):
        proofs = our_proofs(level.id)
        is_timed = number < 14
        for name in proofs.names():
            if is_timed or name in ("scarab", "by-return-of-post"):
                mode = "time-attack" if is_timed else "story"
                feed(begin(player, level.id, mode), expand(proofs.read(name)))
    assert still_to_win(player) == []


def test_asteroid_alley():
    player = Player(game="asteroids")
    hunt(player, hunter=trophy_hunters.rammer)
    hunt(player, hunter=trophy_hunters.daredevil, ticks=6000)
    hunt(player, mode="duo", seed=1, ticks=3600)
    feed(hunt(player, mode="endless", ticks=245 * 60), repeat(IDLE))
    assert still_to_win(player) == []


def test_coding_monkey():
    player = Player(game="monkey")
    hunt(player, mode="race")
    feed(hunt(player, hunter=trophy_hunters.pacifist, ticks=2200), repeat(IDLE))
    for seed, ticks in (2, 3000), (0, 15_000):
        feed(hunt(player, seed=seed, ticks=ticks), repeat(IDLE))
    assert still_to_win(player) == []


def test_roadhouse():
    player, kick = Player(game="roadhouse"), read_script("1 action\n90")
    for night in player.game.game.levels("shift"):
        hunt(player, night.id, "shift")

    play = begin(player, mode="classic")
    stage_a_shot(play.run.world, (2, 3), (3, 3), (12, 3))
    feed(play, expand(kick))

    play = begin(player, mode="tour")
    stage_a_shot(jump_to(play.run.world, "pocket"), (7, 1), (8, 1), (7, 4))
    feed(play, expand(kick))

    play = begin(player, mode="duo")
    stage_a_shot(play.run.world, (2, 3), (3, 3), (12, 1))
    play.run.world.partner.stride = Stride.at((7, 3))
    feed(play, expand(read_script("1 action\n30\n1 p2.left\n1 p2.action\n40\n1 action\n40")))

    hunt(player, mode="tour", hunter=trophy_hunters.perk_picker)
    assert still_to_win(player) == []
