"""From the title to the ending, and what the save keeps on the way."""

from itertools import combinations

import pytest

from pentacade.games.bread import names
from pentacade.games.bread.campaign import our_campaign
from pentacade.games.bread.proofs.stored import read_proof
from pentacade.games.bread.rules.recipes import BREADS, FLAVOURINGS, INGREDIENTS
from pentacade.shell.draw.stage import TOUCH_SIZE
from pentacade.sim.script import expand
from tests.support.bread_pack import write_pack
from tests.support.player import DISPLAYS, Player

STROLL = """
    .....
    .....
    SfhO.
    #####
"""
SPARE_LIFE = STROLL.replace("h", "+")
NO_OVEN = STROLL.replace("O", ".")
PIT = """
    .....
    S...O
    ....#
"""


def walk_to_the_end(player):
    player.hold("ArrowRight", 1)
    player.wait(1.3)


def see_the_results(player):
    player.press("Enter")
    player.wait(0.5)


def win(player):
    walk_to_the_end(player)
    see_the_results(player)


def test_a_newcomer_bakes_the_first_level_and_finds_it_saved():
    player = Player()
    player.press("Enter")
    assert player.screen == "title"
    player.press("Enter")
    first, second, third = our_campaign()[:3]
    assert {first.title, first.level.hint} <= set(player.texts())
    for given in expand(read_proof(first.id, flavourings=True)):
        player.app.playing.step(given)
    player.wait(1.4)
    see_the_results(player)
    assert {"New recipe!", "Strawberry Loaf"} <= set(player.texts())

    player = Player(stored=player.stored)
    assert f"1 of {len(our_campaign())} loaves baked" in player.texts()
    player.press("Enter")
    player.click("Levels")
    assert player.widget(second.title).enabled
    assert not player.widget(third.title).enabled
    player.press("Escape")
    player.click("Continue")
    assert player.summary["level"] == second.id


def test_a_pack_is_played_to_its_ending_and_keeps_its_own_progress(tmp_path):
    pack = write_pack(tmp_path / "a/assets", STROLL, STROLL)
    player = Player(game="bread", pack=pack)
    player.press("Enter")
    win(player)
    player.click("Next level")
    assert player.summary["level"] == "two"
    win(player)
    assert "New recipe!" not in player.texts()
    player.click("Continue")
    assert player.screen == "ending"

    namesake = write_pack(tmp_path / "b/assets", STROLL, NO_OVEN)
    for folder, tally in (pack, "2 of 2"), (namesake, "0 of 2"), (None, "0 of"):
        again = Player(stored=player.stored, game="bread", pack=folder)
        again.click("Levels")
        assert any(text.startswith(tally) for text in again.texts())


def test_a_pack_keeps_its_progress_when_it_is_moved_and_when_it_is_edited(tmp_path):
    pack = write_pack(tmp_path / "here", STROLL, SPARE_LIFE)
    player = Player(game="bread", pack=pack, start=True)
    win(player)
    moved = pack.rename(tmp_path / "there")
    edited = write_pack(pack, NO_OVEN, PIT, PIT)
    for folder, tally in (moved, "1 of 2 loaves baked"), (edited, "1 of 3 loaves baked"):
        again = Player(stored=player.stored, game="bread", pack=folder)
        again.click("Levels")
        assert tally in again.texts()


def test_only_a_faster_run_replaces_the_best_time(tmp_path):
    player = Player(game="bread", pack=write_pack(tmp_path, STROLL), start=True)
    records = []
    for dawdle_s in 0.3, 0.6, 0:
        player.hold("ArrowDown", dawdle_s)
        win(player)
        texts = player.texts()
        records.append(("New best time!" in texts, texts[texts.index("Score") - 1]))
        player.click("Play again")
    assert [is_new for is_new, _ in records] == [False, False, True]
    assert records[0][1] == records[1][1] > records[2][1]


def test_the_baking_scene_ends_by_itself_and_a_key_that_skips_it_chooses_nothing(tmp_path):
    player = Player(game="bread", pack=write_pack(tmp_path, STROLL), start=True)
    walk_to_the_end(player)
    player.wait(3.6)
    assert all(map(player.heard, ("won", "knead", "bake", "ding", "new-recipe")))
    player.click("Play again")
    walk_to_the_end(player)
    player.press("Space", "Space")
    assert player.screen == "baking"


def test_the_recipe_book_names_only_what_was_baked(tmp_path):
    player = Player(game="bread", pack=write_pack(tmp_path, STROLL), start=True)
    win(player)
    player = Player(stored=player.stored, game="bread", pack=tmp_path)
    player.click("Recipes")
    assert {"1 of 28 breads", "Honey Bun"} <= set(player.texts())
    player.click("Plain Loaf")
    assert "Not baked yet" in player.texts()
    assert "Plain Loaf" not in player.texts()


def test_spare_lives_carry_on_and_a_lost_level_is_retried_with_three_by_one_key(tmp_path):
    player = Player(game="bread", pack=write_pack(tmp_path, SPARE_LIFE, PIT), start=True)
    win(player)
    player.click("Next level")
    assert player.summary["state"]["lives"] == 4
    player.wait(6.5)
    assert player.screen == "lost"
    player.press("Enter")
    assert (player.screen, player.summary["state"]["lives"]) == ("play", 3)


def test_a_level_without_an_oven_leaves_the_next_one_open(tmp_path):
    player = Player(game="bread", pack=write_pack(tmp_path, NO_OVEN, STROLL, STROLL))
    player.click("Levels")
    assert [player.widget(title).enabled for title in ("two", "three")] == [True, False]


def test_a_map_played_by_itself_leaves_nothing_in_the_save(tmp_path):
    path = write_pack(tmp_path, STROLL) / "tilesets/one.json"
    ours = path.rename(path.with_stem(our_campaign()[0].id))
    player = Player(game="bread", map=ours, start=True)
    win(player)
    assert "Honey Bun" in player.texts()
    assert not {"levels", "breads", "packs"} & set(player.context.save_of("bread").names())


def test_a_pack_level_that_has_gone_is_reported_and_the_game_goes_on(tmp_path):
    player = Player(game="bread", pack=write_pack(tmp_path, STROLL))
    (tmp_path / "tilesets/one.json").unlink()
    player.press("Enter")
    assert player.screen == "title"
    assert "one.json" in player.notices[0]


@pytest.mark.parametrize("display", DISPLAYS.values(), ids=DISPLAYS)
def test_every_menu_fits_the_display_with_room_for_fingers(display, tmp_path):
    player = Player(display, game="bread", pack=write_pack(tmp_path, STROLL))

    def assert_fits(name):
        menu = player.context.screens.top
        boxes = [widget.box for widget in menu.placed()]
        assert (menu.name, bool(player.texts())) == (name, True)
        for box in boxes:
            assert menu.stage.box.holds(box.left, box.top)
            assert menu.stage.box.holds(box.right, box.bottom)
            assert min(box.width, box.height) >= TOUCH_SIZE
        for one, other in combinations(boxes, 2):
            assert not one.grown(other.width / 2 - 1, other.height / 2 - 1).holds(other.x, other.y)

    assert_fits("title")
    player.click("Recipes")
    assert_fits("recipes")
    player.click("Back")
    player.click("Levels")
    assert_fits("levels")
    player.click("one")
    win(player)
    assert_fits("baking")
    player.click("Continue")
    assert_fits("ending")


def test_every_food_and_bread_has_a_name_and_a_picture():
    assets = Player(game="bread").context.assets
    assert set(names.FOODS) == {*INGREDIENTS, *FLAVOURINGS}
    assert set(names.BREADS) == set(names.TASTING_NOTES) == {bread.id for bread in BREADS}
    wanted = {f"food/{food}" for food in names.FOODS} | {f"bread/{id_}" for id_ in names.BREADS}
    assert all(map(assets.has_sprite, wanted))


def test_a_lost_level_offers_its_solution_and_comes_back_from_it():
    player = Player(game="bread", level="levels-a", start=True)
    world = player.app.playing.run.world
    world.lives, world.hero.y = 1, 2 * world.hero.y
    player.wait(2)
    player.click("Watch a solution")
    player.settle()
    assert player.screen == "replay"
    player.press("Escape")
    assert player.screen == "lost"
