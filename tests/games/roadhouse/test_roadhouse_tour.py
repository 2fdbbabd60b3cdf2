"""The tour: its road, its bars, its perks and its bosses."""

from itertools import islice

import pytest

from pentacade.games.roadhouse.bot import make_bot, make_masher
from pentacade.games.roadhouse.game import GAME
from pentacade.games.roadhouse.rules import house, shots
from pentacade.games.roadhouse.rules.cast import Act, Boss
from pentacade.games.roadhouse.rules.furniture import Thing
from pentacade.games.roadhouse.rules.grid import HEADINGS, Stride
from pentacade.games.roadhouse.rules.nights import WEEK, House
from pentacade.games.roadhouse.rules.perks import Perk
from pentacade.games.roadhouse.rules.rooms import read_plan
from pentacade.games.roadhouse.rules.tour.bars import BARS
from pentacade.games.roadhouse.view.tour import road, words
from pentacade.shell.controls.devices import Device
from pentacade.shell.host.events import Resized
from pentacade.sim.input import IDLE
from tests.support.bar import FOREVER, KICK, bar, place, play
from tests.support.legibility import layout_faults
from tests.support.player import DISPLAYS, PHONE_UPRIGHT, Player
from tests.support.tour import BAR_IDS, clear_the_bar, jump_to


def tour(mode="tour", seed=0, **how):
    return GAME.world(GAME.setup(mode=mode, seed=seed, **how))


def scene(*rows, perks=(), tiles=(), boss=None, **how):
    """As `bar`, on tour. `tiles` is the floor plan from row 2 down."""
    world = bar(*rows, on_tour=True, **{"health": 50, **how})
    plan = ["S", ".", *tiles, *"....."][:7]
    world.room = read_plan("test", " ".join(row.ljust(14, ".") for row in plan))
    world.perks = perks
    world.drunks[0].boss = boss
    return world


def damage(world):
    return [drunk.full_health - drunk.health for drunk in world.drunks]


# The road.


def test_clearing_a_bar_offers_three_new_perks_and_a_kick_takes_the_chosen_one():
    world = tour()
    for stop in range(11):
        clear_the_bar(world)
        play(world, "180")
        offer = world.report()["offer"]
        assert len(set(offer) - set(world.report()["perks"])) == 3
        play(world, "1 slot=1 action" if stop % 2 else "1 right\n1 action")
        assert world.report()["perks"][-1] == offer[0 if stop % 2 else 2]
        assert (world.outcome, world.report()["cleared"]) == ("playing", stop + 1)
    clear_the_bar(world)
    play(world, "1")
    assert (world.outcome, world.report()["cleared"]) == ("won", 12)


def test_a_kick_in_the_first_moment_of_an_offer_takes_nothing():
    world = tour()
    clear_the_bar(world)
    play(world, "140\n1 action")
    assert (len(world.offer), world.fight.perks) == (3, ())


@pytest.mark.parametrize(("bar_id", "hearts"), [("rodeo", [2, 1]), ("hogs", [4, 4])])
def test_hearts_carry_on_and_a_boss_fills_them_and_either_player_may_choose(bar_id, hearts):
    world = tour("tour-duo")
    fight = jump_to(world, bar_id)
    fight.hero.health, fight.partner.health = 2, 0
    clear_the_bar(world)
    play(world, "180")
    world.offer = (Perk.MULE,) * 3
    play(world, "1 p2.action")
    assert [hero.health for hero in world.fight.heroes] == hearts


@pytest.mark.parametrize("trouble", ["complaints", "furniture"])
def test_what_would_end_a_night_costs_a_heart(trouble):
    fight = tour().fight
    if trouble == "complaints":
        fight.complaints = 3
    else:
        fight.things, fight.stack = [], []
    play(fight, "5")
    assert (fight.outcome, fight.hero.health, fight.complaints) == ("playing", 3, 0)
    assert fight.objects_left


def test_no_bar_has_a_shorter_wind_up_than_wednesday_and_all_floors_are_in_one_piece():
    assert len({each.plan for each in BARS}) == 12
    for each in BARS:
        assert each.night.wind_up_ticks >= WEEK["wednesday"].wind_up_ticks
        assert len(each.room.steps[2, 3]) == len(each.room.steps), each.id
    assert list(words.BAR_HINTS) == BAR_IDS
    assert set(words.PERKS) == set(Perk)


@pytest.mark.parametrize("mode", ["tour", "tour-duo"])
def test_mashing_keys_gets_nowhere(mode):
    for seed in range(3):
        run = GAME.start(GAME.setup(mode=mode, seed=seed))
        run.play(run.inputs_of(make_masher(run.setup)))
        assert run.world.bars_cleared <= 1


# The bars.


def test_a_keg_crosses_the_puddle_and_the_drunk_slides_into_the_wall():
    world = scene("Pk.......D", tiles=["..~~~~~~~~~~~~"])
    play(world, KICK)
    assert (damage(world), place(world.drunks[0])) == ([6 + 3], (13, 2))


def test_pushed_furniture_slides_to_the_far_side_of_a_puddle():
    world = scene("Pc", "", "D", tiles=["..~~~"])
    play(world, "1 right\n20")
    assert place(world.things[0]) == (5, 2)


def test_a_cushion_turns_a_shot_as_previewed_and_a_grill_lights_it():
    world = scene("Ps", "", "", ".....D", tiles=["...*.\\"])
    assert shots.preview(world, world.hero).cells[3:6] == ((5, 2), (5, 3), (5, 4))
    play(world, KICK)
    assert damage(world) == [9]


def test_a_drunk_knocked_into_a_hole_is_out():
    world = scene("Pc..D", tiles=[".....o"])
    assert "dunked" in play(world, KICK)
    assert world.outcome == "won"


def test_a_shot_sets_the_bull_off_on_whoever_is_near():
    world = scene("Pc....", ".....D", tiles=[".....RR"], house=House.BULL)
    assert play(world, KICK).count("warned") == 1
    play(world, "30")
    assert (damage(world), world.hero.health) == ([4], 4)


def test_the_belt_carries_furniture_and_the_bouncer():
    world = scene("Pc", "", "D", tiles=[">>>>>"], house=House.BELTS)
    play(world, "125")
    assert (place(world.hero), place(world.things[0])) == ((2, 2), (3, 2))


def test_the_deck_tips_the_way_that_it_showed():
    world = scene("P.c", "", "........D", house=House.SWELL)
    play(world, "350")
    assert house.coming_swell(world) == (0, 1)
    play(world, "60")
    assert (place(world.hero), place(world.things[0])) == ((0, 2), (2, 5))


def test_the_dancers_are_back_in_their_places_after_eight_steps():
    fight = jump_to(tour(), "barn")
    fight.drunks, fight.door_ticks = [], -FOREVER
    before = [place(each) for each in fight.bystanders]
    play(fight, "188")
    assert not {place(each) for each in fight.bystanders} & set(before)
    play(fight, "188")
    assert [place(each) for each in fight.bystanders] == before


@pytest.mark.parametrize("bar_id", ["rodeo", "hogs", "smokehouse", "dugout", "disco", "mansion"])
def test_every_strike_is_marked_in_time_to_walk_out_of_it(bar_id):
    fight, seen = jump_to(tour(), bar_id), 0
    fight.invincible = True
    for _ in range(1100):
        if "warned" in [event.kind for event in fight.step(IDLE)]:
            strike, seen = fight.strikes[-1], seen + 1
            safe = [cell for cell in fight.room.steps if cell not in strike.cells]
            steps = max(min(fight.room.steps[cell][to] for to in safe) for cell in strike.cells)
            assert 15 + 10 * steps < strike.left_ticks
    assert seen


# The perks.


@pytest.mark.parametrize(
    ("perks", "rows", "without", "with_it"),
    [
        ([Perk.SKITTLES], ["Pc.D..D"], [2, 0], [2, 2]),
        ([Perk.DOMINO], ["Pc.k.D"], [0], [12]),
        ([Perk.TAILWIND], ["Pa....D"], [0], [8]),
        ([Perk.SHARPSHOOTER], ["Pc.......D"], [2], [6]),
        ([Perk.POINT_BLANK], ["Ps.D"], [3], [6]),
        ([Perk.MULE], ["Pc..........D"], [2], [5]),
        ([Perk.SPLINTERS], ["Pc..D", "", "....D"], [2, 0], [2, 3]),
        ([Perk.CHARMER], ["Pc.B.D"], [0], [5]),
        (
            [Perk.CHARMER, Perk.DOMINO, Perk.TAILWIND, Perk.SKITTLES],
            ["PcBa..D..D"],
            [0, 0],
            [22, 22],
        ),
    ],
)
def test_a_perk_changes_what_a_kick_does(perks, rows, without, with_it):
    plain, perked = scene(*rows), scene(*rows, perks=tuple(perks))
    for world in plain, perked:
        play(world, KICK)
    assert (damage(plain), damage(perked)) == (without, with_it)


def test_a_rebound_comes_back_to_be_turned_and_kicked_again():
    world = scene(".........Pc", "", "", ".........D", perks=(Perk.REBOUND,))
    assert shots.preview(world, world.hero).receiver is world.hero
    play(world, "1 action\n50\n1 down\n" + KICK)
    assert damage(world) == [4]


def test_a_second_press_steps_out_from_under_a_rebound():
    world = scene(".........Pc", "", "", "D", perks=(Perk.REBOUND,))
    play(world, "1 action\n50\n1 down\n2\n1 down\n12")
    assert place(world.hero) == (9, 3)


def test_sturdy_furniture_survives_one_flight_only():
    world = scene("Pc..D", perks=(Perk.STURDY,))
    assert "broke" not in play(world, KICK)
    world.things[0].stride = Stride.at((1, 2))
    assert "broke" in play(world, KICK)


def test_a_long_streak_burns_and_gives_back_a_heart():
    world = scene("Pc..D", perks=(Perk.HOT_STREAK, Perk.SECOND_WIND))
    world.streak, world.hero.health = 11, 2
    play(world, KICK)
    assert (damage(world), world.hero.health) == ([4], 3)


def test_a_matador_dazes_a_drunk_for_a_counterpunch_which_rings_his_bell():
    world = scene("", "P.D", perks=(Perk.MATADOR, Perk.COUNTER, Perk.BELL_RINGER), still=False)
    play(world, "10\n1 up\n12\n1 up\n45")
    drunk = world.drunks[0]
    assert (damage(world), drunk.act) == ([3], Act.WINDED)
    world.hero.stride, world.hero.facing = Stride.at((0, 1)), HEADINGS[3]
    world.things.append(Thing(99, "chair", Stride.at((0, 2))))
    play(world, "1 action\n20")
    assert (damage(world), drunk.act, drunk.act_ticks) == ([7], Act.STUNNED, 80)


def test_the_roadie_the_jacket_and_quick_feet():
    fight = jump_to(tour(), "pocket", Perk.ROADIE, Perk.JACKET, Perk.QUICK_FEET)
    play(fight, "1 left")
    assert "chair" not in fight.stack
    assert (fight.night.hearts, fight.hero.stride.ticks) == (5, 8)


# The bosses.


@pytest.mark.parametrize("boss", Boss)
def test_a_plain_shot_does_nothing_to_a_boss(boss):
    world = scene("Pc....D", boss=boss)
    play(world, KICK)
    assert damage(world) == [0]


def test_diesel_trips_over_what_the_bouncer_stands_behind_and_can_then_be_hit():
    world = scene("P.k.......D", boss=Boss.BIKER, still=False)
    assert "toppled" in play(world, "100")
    world.things.append(Thing(99, "stool", Stride.at((1, 2))))
    play(world, KICK)
    assert (damage(world), world.hero.health) == ([6 + 3], 4)


@pytest.mark.parametrize(("health", "dealt"), [(50, 4), (20, 0)], ids=["calm", "riled"])
def test_slugger_bats_a_shot_back_to_be_kicked_again_and_twice_when_riled(health, dealt):
    world = scene("Pc...D", boss=Boss.SLUGGER)
    world.drunks[0].health = health
    play(world, "1 action\n55\n1 action\n40")
    assert world.drunks[0].health == health - dealt


def test_a_winch_drops_the_chandelier_on_the_colonel_and_must_then_be_wound_up():
    tiles = [".....W", "", "........O"]
    world = scene("Pc", "", "........D", tiles=tiles, boss=Boss.OWNER, house=House.CHANDELIERS)
    world.house_ticks = house.HOIST_TICKS
    play(world, KICK)
    assert (damage(world), world.drunks[0].act) == ([20], Act.SPRAWLED)
    world.things.append(Thing(99, "chair", Stride.at((1, 2))))
    play(world, KICK)
    assert damage(world) == [20]


@pytest.mark.sweep
@pytest.mark.parametrize("mode", ["tour", "tour-duo"])
def test_the_bot_finishes_a_whole_tour_when_it_cannot_be_hurt(mode):
    run = GAME.start(GAME.setup(mode=mode, seed=1, assists=("invincible",)))
    run.play(islice(run.inputs_of(make_bot(run.setup)), 25 * 3600))
    assert (run.world.outcome, len(run.world.fight.perks)) == ("won", 11)


# On the screen.


def test_a_tap_takes_a_perk_even_where_the_pad_was_and_the_route_remembers_the_bar():
    player = Player(PHONE_UPRIGHT, game="roadhouse", seed=1)
    player.click("The tour", finger=1)
    player.click("One player", finger=1)
    screen = player.app.playing
    clear_the_bar(screen.run.world)
    player.wait(3.6)
    offer, card = player.summary["state"]["offer"], road.card_boxes(screen.stage)[2]
    player.click_at(card.left + 60, card.bottom - 4, finger=1)
    player.wait(0.1)
    assert player.summary["state"]["perks"] == offer[2:]
    assert player.game.save.part("tour").get("bars", 0) == 1


def test_the_last_bar_ends_in_a_party_and_a_line_of_the_tours_own_top_ten():
    player = Player(game="roadhouse", mode="tour", start=True)
    world = player.app.playing.run.world
    jump_to(world, "mansion")
    clear_the_bar(world)
    player.wait(3)
    assert player.screen == "ending"
    player.press("Enter")
    assert "12 / 12" in player.texts()
    assert [len(player.game.scores(mode).entries()) for mode in ("tour", "shift")] == [1, 0]


@pytest.mark.sweep
@pytest.mark.parametrize("locale", ["en", "fr"])
def test_every_bar_and_every_card_is_legible_on_every_display(locale):
    player = Player(game="roadhouse", mode="tour", start=True, locale=locale)
    world, faults = player.app.playing.run.world, []

    def look(where):
        for name, display in DISPLAYS.items():
            player.context.devices.last = Device.KEYBOARD if name == "laptop" else Device.TOUCH
            player.frame([Resized(display)], elapsed_s=0)
            faults.extend(f"{where}, {name}: {fault}" for fault in layout_faults(player.app))

    for stop, bar_id in enumerate(BAR_IDS):
        jump_to(world, bar_id, *list(Perk)[:stop]).hero.safe_ticks = FOREVER
        player.wait(1)
        look(bar_id)
        if bar_id != "mansion":
            clear_the_bar(world)
            player.wait(3)
            world.offer = tuple(list(Perk)[stop % 6 * 3 :][:3])
            look(f"after {bar_id}")
    assert not faults, "\n".join(faults)


def test_a_tour_that_is_left_on_the_road_goes_on_after_a_restart():
    player = Player(game="roadhouse", mode="tour", start=True, seed=2)
    screen = player.app.playing
    bot = make_bot(screen.setup)
    while not screen.run.world.offer:
        screen.step(bot(screen.run.world))
    player.press("Escape")
    left = player.summary
    player.click("Quit to title")
    player.wait(0.1)
    again = Player(game="roadhouse", stored=player.stored)
    again.wait(2)
    again.click("Continue")
    assert again.summary == left
    again.click("Resume")
    assert "Choose a perk" in again.texts()
