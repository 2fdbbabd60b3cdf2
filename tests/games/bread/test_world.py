"""Ingredients, the oven, keys, lives and enemies."""

from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pentacade.games.bread.build import build_world
from pentacade.games.bread.rules.events import EventKind
from pentacade.games.bread.rules.layout import Colour
from pentacade.games.bread.rules.pests import NEAR
from pentacade.games.bread.rules.recipes import BREADS, FLAVOURINGS, bake
from pentacade.games.bread.rules.world import DOWN_TICKS, SAFE_TICKS
from pentacade.sim.input import Input
from pentacade.sim.platformer.grid import TILE
from pentacade.sim.script import InputSpan, expand, read_script
from pentacade.sim.setup import INVINCIBLE, Setup
from pentacade.sim.snapshot import digest
from pentacade.sim.world import Outcome
from tests.support.bread_rooms import feet, play, room, room_files, thing

SKY = ".\n.\n.\n"


def until(world, happened, script="1"):
    for _ in range(1000):
        if happened in play(world, script):
            return
    pytest.fail(f"{happened} never came")


def enemies(world):
    return world.pests.all(world.ticks)


def track(world, ticks):
    """Where the first enemy is on each tick, in tiles."""
    places = []
    for _ in range(ticks):
        world.step(Input())
        places.append((enemies(world)[0].x / TILE, enemies(world)[0].y / TILE))
    return tuple(zip(*places, strict=True))


def test_the_oven_refuses_once_and_lights_with_the_last_ingredient():
    world = room(SKY + "Si..O..i\n########")
    events = play(world, "120 right")
    taken, refused = EventKind.INGREDIENT_TAKEN, EventKind.OVEN_REFUSED
    assert events == [taken, refused, taken, EventKind.OVEN_LIT]
    assert world.report() == {"lives": 3, "open_color": None, "ingredients": 2}
    assert play(world, "120 left") == [EventKind.BAKED]
    assert world.outcome is Outcome.WON


def test_flavourings_are_optional_and_decide_the_bread():
    plain, sweet = (room(SKY + "f.S..O\n######") for _ in range(2))
    play(plain, "60 right")
    play(sweet, "40 left; 90 right")
    assert plain.outcome is sweet.outcome is Outcome.WON
    assert (plain.bread.id, sweet.bread.id) == ("plain-loaf", "honey-bun")
    assert sweet.score > plain.score


def test_each_recipe_bakes_its_own_bread_and_any_mixture_bakes_a_flavoured_one():
    assert all(bake(bread.flavourings) == bread for bread in BREADS)
    for mixture in combinations(FLAVOURINGS, 3):
        assert set() < set(bake(mixture).flavourings) <= set(mixture)


def test_a_finished_world_stands_still():
    world = room(SKY + "S.O..\n#####")
    play(world, "60 right")
    before = digest(world)
    assert play(world, "30 left jump") == []
    assert digest(world) == before


def test_without_an_oven_the_right_edge_wins():
    world = room(SKY + "i.S..\n#####")
    play(world, "60 right")
    assert world.outcome is Outcome.WON


def test_taking_an_item_does_not_knock_the_hero_off_a_ladder():
    world = room(SKY + ".H.\n.H.\n.H.\nSH.\n###", objects=[thing(9, (1, 3), "ingredient")])
    assert EventKind.INGREDIENT_TAKEN in play(world, "12 right; 6; 40 up; 20")
    assert world.hero.climbing


def test_a_lock_is_solid_without_a_key_and_rattles_once():
    world = room("...L.\nS..L.\n#####")
    assert play(world, "200 right") == [EventKind.LOCK_RATTLED]
    assert feet(world)[0] < 3


def test_one_key_opens_every_touching_cell_of_one_lock_and_is_used_up():
    world = room("...L..L.\nSk.L..L.\n########")
    assert play(world, "200 right").count(EventKind.LOCK_OPENED) == 2
    assert world.keys == 0
    assert 5 < feet(world)[0] < 6


def test_a_lock_in_the_floor_opens_underfoot():
    world = room(SKY + "Sk...\n###LL\n###..\n#####")
    play(world, "100 right")
    assert feet(world)[1] == 6


def test_a_fall_costs_a_life_and_returns_to_the_start_with_its_colour_and_the_ingredients():
    world = room(SKY + "Sb.i...O\n####..##")
    play(world, "12 right; 8; 8 jump; 40")
    assert world.open_colour is Colour.BLUE
    until(world, EventKind.FELL, "1 right")
    assert EventKind.RESPAWNED in play(world, f"{DOWN_TICKS}")
    assert world.report() == {"lives": 2, "open_color": None, "ingredients": 1}
    assert feet(world) == (0.5, 4)
    assert DOWN_TICKS < 60


def test_a_checkpoint_keeps_the_colour_that_was_open_when_it_was_touched():
    world = room(SKY + "Sb.c.r.....O\n#######...##")
    hop = "8; 8 jump; 40"
    assert EventKind.CHECKPOINT_REACHED in play(world, f"12 right; {hop}; 50 right; {hop}")
    assert world.open_colour is Colour.RED
    until(world, EventKind.RESPAWNED, "1 right")
    assert (feet(world), world.open_colour) == ((3.5, 4), Colour.BLUE)


def test_a_checkpoint_cannot_be_missed_by_jumping_over_it():
    assert EventKind.CHECKPOINT_REACHED in play(room(SKY + "S.c...\n######"), "50 right jump")


def test_the_third_life_lost_loses_the_level():
    world = room(SKY + "S...O\n#...#")
    events = play(world, "600 right")
    assert (events.count(EventKind.FELL), events[-1]) == (3, EventKind.LOST)
    assert (world.outcome, world.lives) == (Outcome.LOST, 0)


def test_an_extra_life_adds_one():
    world = room(SKY + "Sv...\n#####")
    assert play(world, "20 right") == [EventKind.LIFE_TAKEN]
    assert world.lives == 4


@pytest.mark.parametrize(("carried", "lives"), [({}, 3), ({"lives": 1}, 3), ({"lives": 5}, 5)])
def test_a_run_starts_with_three_lives_or_with_more_carried_over(carried, lives):
    setup = Setup("bread", "room", "story", carried=carried, map=room_files(SKY + "S.\n##"))
    assert build_world(setup).lives == lives


def test_an_invincible_hero_passes_enemies_and_comes_back_from_a_fall_for_nothing():
    files = room_files(SKY + "S.mwt......O\n######.....#")
    world = build_world(Setup("bread", "room", "story", assists=(INVINCIBLE,), map=files)).clone()
    events = play(world, "900 right")
    assert EventKind.HURT not in events
    assert events.count(EventKind.RESPAWNED) > 3
    assert (world.outcome, world.lives) == (Outcome.PLAYING, 3)


def test_mould_crawls_to_and_fro_between_a_wall_and_an_edge():
    xs, ys = track(room(SKY + "S#..m....\n#######.."), 900)
    assert (min(xs), max(xs)) == (pytest.approx(2.4, abs=0.05), pytest.approx(6.6, abs=0.05))
    assert set(ys) == {4}


def test_a_wasp_flies_its_beat_level_or_upright():
    drawing = "S.........\n#.........\n" + ".\n" * 8
    level = [thing(9, (5, 5), "enemy", "wasp")]
    upright = [thing(9, (5, 5), "enemy", kind="wasp", direction="down", range=2)]
    xs, ys = track(room(drawing, objects=level), 400)
    assert (max(xs) - min(xs), len(set(ys))) == (pytest.approx(6, abs=0.1), 1)
    xs, ys = track(room(drawing, objects=upright), 400)
    assert (max(ys) - min(ys), len(set(xs))) == (pytest.approx(4, abs=0.1), 1)


def test_toast_sleeps_until_the_hero_is_near_then_crouches_before_it_hops_at_him():
    world = room(SKY + "S.........t.\n############")
    assert play(world, "200") == []
    until(world, EventKind.TOAST_CROUCHED, "1 right")
    assert play(world, "25") == []
    assert play(world, "60") == [EventKind.TOAST_HOPPED, EventKind.TOAST_LANDED]
    assert enemies(world)[0].x / TILE == pytest.approx(8.5, abs=0.2)


def test_toast_keeps_to_its_platform():
    xs, ys = track(room(SKY + "S...t.\n#...##"), 500)
    assert set(xs) == {4.5}
    assert min(ys) < 3


@pytest.mark.parametrize("enemy", "mwt")
def test_walking_into_an_enemy_costs_a_life(enemy):
    world = room(SKY + f"S.{enemy}....\n#######")
    assert EventKind.HURT in play(world, "30 right")
    assert world.lives == 2


@pytest.mark.parametrize(("enemy", "lives", "left"), [("m", 3, 0), ("t", 3, 0), ("w", 2, 1)])
def test_mould_and_toast_can_be_stomped_but_a_wasp_cannot(enemy, lives, left):
    world = room(SKY + f"#S#\n#.#\n#.#\n#{enemy}#\n###")
    play(world, "30")
    assert (world.lives, len(enemies(world))) == (lives, left)


def test_the_hero_is_safe_for_a_while_after_coming_back():
    world = room(SKY + "#Sm#\n####")
    until(world, EventKind.RESPAWNED)
    assert EventKind.HURT not in play(world, f"{SAFE_TICKS - 1}")
    assert EventKind.HURT in play(world, "120")


def test_an_opening_floor_drops_mould_off_the_map():
    world = room("S....\n.....\nr#.m.\n##RRR")
    play(world, "120")
    assert (enemies(world), world.lives) == ([], 3)


def test_a_closing_barrier_squashes_what_is_in_it():
    world = room("S......\n.......\nb.p.RRR\n#######", objects=[thing(9, (5, 2), "enemy", "wasp")])
    assert EventKind.ENEMY_SQUASHED in play(world, "40")
    assert enemies(world) == []


PLAYGROUND = """
    .....B.......Y...
    .i...B.k..w..Y.f.
    -----BT---RR.Y---
    ...R..H..G...L...
    .v.RR.H..G...L...
    rSbRRyHcgGr.mLt.O
    ###YY#####BB#####
    ...b.....i.y.....
    #######..########
"""


@given(st.lists(st.tuples(st.integers(1, 30), st.integers(0, 31)), min_size=30, max_size=60))
def test_under_any_input_nobody_is_inside_a_solid_and_a_clone_plays_on_alike(spans):
    world = room(PLAYGROUND)
    for each in expand(InputSpan(ticks, Input(keys)) for ticks, keys in spans):
        twin = world.clone()
        assert twin == world
        assert world.step(each) == twin.step(each)
        assert twin == world
        assert world.down_ticks or not world.hero.is_in_solid(world.grid)
        assert not any(enemy.is_in_solid(world.grid) for enemy in enemies(world))
        assert world.keys >= 0
        near = [e for e in enemies(world) if abs(e.x - world.hero.x) < NEAR]
        assert all(e in world.enemies_near for e in near if abs(e.y - world.hero.y) < NEAR)


def test_a_far_enemy_keeps_the_same_time_as_a_near_one_and_is_not_looked_at():
    pens = "#.m..#.w...#"
    world = room(SKY + f"S{pens}{'.' * 48}{pens}\n{'#' * 73}")
    for _ in range(12):
        play(world, "37")
        places = [(enemy.x, enemy.facing) for enemy in enemies(world)]
        assert places[2:] == [(x + 60 * TILE, facing) for x, facing in places[:2]]
        assert [enemy.id for enemy in world.enemies_near] == [0, 1]
    assert world.pests.roused == []


def test_toast_goes_back_to_sleep_once_the_hero_has_gone():
    world = room(SKY + "............S.....t\n###################")
    until(world, EventKind.TOAST_CROUCHED, "1 right")
    play(world, "300 left")
    assert (world.pests.roused, play(world, "200")) == ([], [])


@pytest.mark.parametrize("wait_ticks", range(0, 400, 23))
def test_mould_neither_leaps_nor_leaves_its_floor_when_a_barrier_opens(wait_ticks):
    world = room(SKY + "Sr#.m...\n#####RR#")
    play(world, f"{wait_ticks + 1}")
    world_before, xs = world.clone(), []
    for each in expand(read_script("12 jump right\n400")):
        world.step(each)
        xs += [enemy.x for enemy in enemies(world)]
    assert world.open_colour is Colour.RED
    assert max(abs(a - b) for a, b in pairwise([enemies(world_before)[0].x, *xs])) < TILE / 40
    assert all(enemy.is_supported(world.grid) for enemy in enemies(world))
