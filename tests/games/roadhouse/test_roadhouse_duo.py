"""Two bouncers: passing, helping up, and a week of their own. Also the room on a small phone."""

from itertools import islice

import pytest

from pentacade.games.roadhouse.bot import make_bot
from pentacade.games.roadhouse.game import GAME
from pentacade.games.roadhouse.progress import WeekProgress
from pentacade.games.roadhouse.rules import bouncer, shots, teamwork
from pentacade.games.roadhouse.rules.cast import Move
from pentacade.games.roadhouse.rules.events import Defeat, EventKind
from pentacade.games.roadhouse.rules.grid import EAST
from pentacade.games.roadhouse.rules.nights import WEEK
from pentacade.games.roadhouse.view.floor import Floor
from pentacade.games.roadhouse.view.hud import drunk_plate
from pentacade.games.roadhouse.view.layout import PAUSE_BUTTON, lay_out
from pentacade.shell.controls.touch import box_of
from pentacade.shell.draw.stage import Stage
from pentacade.shell.host.environment import Display
from pentacade.shell.host.frame import SPRITE
from pentacade.sim.world import Outcome
from tests.support.bar import bar, place, play
from tests.support.player import Player

PASS = "1 action\n30\n"


def knock_out(world, hero):
    hero.health = 1
    list(bouncer.hurt(world, hero, EAST))


def test_a_pass_kicked_onward_turns_and_hits_twice_as_hard():
    world = bar("Pc...E", "", "", ".....D")
    assert shots.preview(world, world.hero).receiver is world.partner
    happened = play(world, PASS + "1 p2.down\n1 p2.action\n60")
    assert {EventKind.LOFTED, EventKind.RELAYED} <= {*happened}
    assert (world.drunks[0].health, place(world.partner)) == (16, (5, 2))


def test_passing_to_and_fro_triples_the_damage_and_no_more():
    world = bar("Pc...E", "", "", ".....D")
    back, forth = "1 p2.left\n1 p2.action\n40\n", "1 action\n40\n"
    play(world, PASS + (back + forth) * 2 + "1 p2.down\n1 p2.action\n60")
    assert world.drunks[0].health == 14


def test_a_pass_that_is_left_alone_lands_whole_and_hurts_nobody():
    world = bar("Pc...E", "", "", "D")
    world.streak = 2
    play(world, PASS + "90")
    assert [place(thing) for thing in world.things] == [(6, 2)]
    assert (world.partner.health, world.streak) == (4, 2)


def test_a_drunk_goes_for_the_nearer_bouncer():
    world = bar("P.......E.D", still=False)
    play(world, "70")
    assert (world.hero.health, world.partner.health) == (4, 3)


def test_one_who_is_down_cannot_act_and_is_helped_up_by_standing_beside_him():
    world = bar("P...E", "", "", "..........D")
    knock_out(world, world.hero)
    play(world, "200 down action")
    assert (place(world.hero), world.hero.move) == ((2, 2), Move.DOWN)
    assert world.outcome is Outcome.PLAYING
    assert EventKind.HELPED_UP in play(world, f"1 p2.left\n{teamwork.HELP_TICKS + 12}")
    assert (world.hero.health, world.hero.move) == (1, Move.READY)


def test_the_night_is_lost_when_both_are_down():
    world = bar("P", "E", "", "..........D")
    for hero in world.heroes:
        knock_out(world, hero)
    play(world, "1")
    assert world.defeat is Defeat.BEATEN


@pytest.mark.parametrize("night", WEEK)
def test_two_face_more_drunks_than_one(night):
    alone, together = (GAME.start(GAME.setup(night, mode)).world for mode in ("shift", "duo"))
    assert len(together.drunks) == len(alone.drunks) + 1
    assert len(together.drunks + together.outside) > len(alone.drunks + alone.outside)
    assert "p2" in together.report()
    assert "p2" not in alone.report()


def test_two_bots_win_monday_which_opens_only_their_own_tuesday():
    player = Player(game="roadhouse", mode="duo", seed=3, start=True)
    screen = player.app.playing
    for given in islice(screen.run.inputs_of(make_bot(screen.setup)), 9000):
        screen.step(given)
    save = player.game.save
    assert screen.run.world.outcome is Outcome.WON
    assert WeekProgress(save, "duo").is_open("tuesday")
    assert not WeekProgress(save).is_open("tuesday")
    assert [len(player.game.scores(mode).entries()) for mode in ("duo", "shift")] == [1, 0]


@pytest.mark.parametrize("size", [(568, 320), (640, 360), (667, 375), (844, 390), (1024, 768)])
@pytest.mark.parametrize("upright", [False, True])
def test_touch_controls_cover_neither_the_floor_nor_the_hud(size, upright):
    display = Display(*(2 * side for side in (size[::-1] if upright else size)), 2)
    layout, fluid = lay_out(display, (PAUSE_BUTTON, *GAME.touch)), Stage.fluid(display)

    def in_pixels(stage, box):
        return (*stage.to_pixels(box.left, box.top), *stage.to_pixels(box.right, box.bottom))

    pause, pad, boot = (
        in_pixels(fluid, box_of(each, fluid)) for each in (PAUSE_BUTTON, *GAME.touch)
    )
    left, _top, right, bottom = in_pixels(layout.room, Floor(upright).box.grown(-2))
    assert bottom <= min(pad[1], boot[1]) or (pad[2] <= left and right <= boot[0])
    assert layout.hud.to_pixels(layout.foot_left + 1, 0)[0] >= pad[2]
    assert layout.hud.to_pixels(drunk_plate(layout).right + 44, 0)[0] <= pause[0]
    assert layout.room.scale >= 0.75 * layout.hud.scale


def test_the_bartender_goes_behind_the_second_bouncers_hearts():
    player = Player(game="roadhouse", mode="duo", seed=3, start=True)
    frame, sprites = player.frame(), player.context.assets.bundle.sprites
    his = {sprite.id for name, sprite in sprites.items() if name.startswith("bartender/")}
    hearts = {sprite.id for name, sprite in sprites.items() if "heart" in name}
    drawn = [command[1] for command in frame.commands if command[0] == SPRITE]
    last_of_him = max(place for place, sprite in enumerate(drawn) if sprite in his)
    assert last_of_him < min(place for place, sprite in enumerate(drawn) if sprite in hearts)
