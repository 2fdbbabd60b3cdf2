"""Reading maps and packs."""

import json

import pytest

from pentacade.games.bread.campaign import open_pack, our_entry
from pentacade.games.bread.check import check_map
from pentacade.games.bread.rules.layout import Colour, Sort, Species
from pentacade.sim.errors import InputError
from pentacade.sim.platformer.grid import TILE
from tests.support.bread_rooms import GIDS, feet, play, room, room_level, room_map, save_room, thing

FLAT = ".\n.\n.\nS......O\n########"


def test_properties_may_be_strings_in_any_case():
    tiles = {
        "#": {"Solid": "True"},
        "-": {"solid": "false"},
        "R": {"BARRIER": "true", "solid": True, "Color": "Blue"},
    }
    layout = room_level("...\nS-R\n###", tiles=tiles).layout
    assert [layout.grid.at(*cell) for cell in [(0, 2), (1, 1)]] == [1, 0]
    assert layout.barriers == {(2, 1): Colour.BLUE}


def test_each_switch_knows_its_other_face():
    switches = room_level(FLAT).switches
    assert switches[GIDS["R"]] == switches[GIDS["o"]] == (Colour.RED, False, GIDS["R"], GIDS["o"])
    assert switches[GIDS["p"]] == (Colour.RED, True, GIDS["r"], GIDS["p"])
    assert switches[GIDS["B"]][2:] == (GIDS["B"], GIDS["B"])


def test_without_a_start_the_feet_are_in_cell_3_11():
    assert feet(room(".\n" * 12 + "######")) == (3.5, 12)


def test_objects_are_known_by_class_or_name_and_kinds_have_defaults():
    objects = [
        thing(11, (1, 3), "", "Ingredient"),
        thing(12, (2, 3), "ingredient"),
        thing(13, (3, 3), "Flavoring", kind="Lemon"),
        thing(14, (4, 3), "enemy"),
        thing(15, (5, 3), "", "toast"),
    ]
    level = room_level(FLAT, objects=objects)
    assert [(item.sort, item.kind) for item in level.layout.items] == [
        (Sort.INGREDIENT, "flour"),
        (Sort.INGREDIENT, "milk"),
        (Sort.FLAVOURING, "lemon"),
    ]
    assert [lair.species for lair in level.layout.lairs] == [Species.MOULD, Species.TOAST]
    assert level.warnings == ()


def test_an_object_belongs_to_the_cell_that_holds_its_centre():
    layout = room_level(FLAT, objects=[thing(9, (2.6, 1.4), "key")]).layout
    assert layout.items[0].cell == (3, 1)


def test_map_properties_override_the_tuning():
    world = room(FLAT, jump_height=1.2, run_speed="2", hero_height=0.9)
    play(world, "60 right; 10")
    assert feet(world)[0] == pytest.approx(2.5, abs=0.05)
    assert (world.hero.height, world.tuning.jump_height) == (int(0.9 * TILE), int(1.2 * TILE))


@pytest.mark.parametrize("value", ["high", "nan", 0, -2.0, 400, True])
def test_an_unusable_jump_height_is_refused_with_the_range(value):
    with pytest.raises(InputError, match=r"room.json.*jump_height.*0.5 to 20"):
        room_level(FLAT, jump_height=value)


@pytest.mark.parametrize(
    ("drawing", "options", "words"),
    [
        (".\nS.\n##", {}, "no oven"),
        (".\nSSO\n###", {}, "2 starts"),
        (".\nSppO\n####", {}, "2 buttons start pressed"),
        (".\n.\n#\nS.O\n###", {}, r"(0, 1) is used"),
        (FLAT, {"world": "moon"}, "'moon' is unknown"),
        (FLAT, {"tiles": {"R": {"barrier": True, "color": "pink"}}}, "never switches"),
        (FLAT, {"objects": [thing(9, (1, 1), "dragon")]}, "'dragon' means nothing"),
        (FLAT, {"objects": [thing(9, (-3, 1), "key")]}, "off the map"),
        (FLAT, {"objects": [thing(9, (1, 1), "ingredient", kind="sand")]}, "kind 'sand'"),
        (FLAT, {"objects": [thing(9, (1, 1), "enemy", direction="in")]}, "direction 'in'"),
        (FLAT, {"objects": [thing(9, (1, 1), "enemy", range=-1)]}, "range of '-1'"),
    ],
)
def test_a_slip_gets_one_warning_and_the_map_still_plays(tmp_path, drawing, options, words):
    (warning,) = check_map(save_room(tmp_path / "room.json", drawing, **options), None).warnings
    assert words in warning


def test_a_start_with_no_room_anywhere_is_refused():
    with pytest.raises(InputError, match="no room at the start"):
        room_level("#.\nS.\n##")


def test_the_hash_follows_the_rules_and_not_the_looks():
    plain = room_level(FLAT).hash
    decorated = room_level(FLAT.replace(".", "-", 1), tiles={"-": {}}, title="New", world="cellar")
    assert decorated.hash == plain
    assert room_level(FLAT.replace(".", "-", 1)).hash != plain
    assert room_level(FLAT, run_speed=3).hash != plain


@pytest.fixture
def pack(tmp_path):
    save_room(tmp_path / "tilesets/b.json", ".\nS..\n###")
    save_room(tmp_path / "tilesets/a.json", FLAT, title="Warm-up", world="Cellar")
    tileset = room_map(FLAT)["tilesets"][0] | {"type": "tileset"}
    (tmp_path / "tilesets/a-tileset.json").write_text(json.dumps(tileset))
    return tmp_path


def test_a_pack_plays_its_maps_in_name_order_and_passes_over_tilesets(pack):
    entries = open_pack(pack)
    assert [(each.id, each.title, each.world, each.bars_the_next) for each in entries] == [
        ("a", "Warm-up", "cellar", True),
        ("b", "b", "bakery", False),
    ]


def test_a_list_sets_the_order(pack):
    (pack / "tilesets/levels.txt").write_text(
        "\ufeff# mine\r\nb.json\r\n\r\n a # last\r\n", "utf-8"
    )
    assert [entry.id for entry in open_pack(pack)] == ["b", "a"]


@pytest.mark.parametrize(
    ("listing", "words"),
    [
        ("a\nc.json", "line 2: there is no map 'c.json'"),
        ("x" * 5000, "line 1: there is no map"),
        ("a\0", "line 1: there is no map"),
        ("# none", "has no levels"),
        ("a\na.json", "two levels called 'a'"),
    ],
    ids=["missing", "long", "null", "empty", "twice"],
)
def test_a_bad_list_is_refused_in_a_sentence(pack, listing, words):
    (pack / "tilesets/levels.txt").write_text(listing)
    with pytest.raises(InputError, match=words):
        open_pack(pack)


def test_a_folder_that_is_no_pack_is_refused(tmp_path):
    with pytest.raises(InputError, match="has no tilesets folder"):
        open_pack(tmp_path)


def test_a_damaged_map_in_a_pack_is_named(pack):
    (pack / "tilesets/b.json").write_text("{")
    with pytest.raises(InputError, match=r"b\.json"):
        open_pack(pack)


def test_an_unknown_level_is_answered_with_the_known_ones():
    with pytest.raises(InputError, match="no level 'nine'; use levels-a, levels-b"):
        our_entry("nine")
