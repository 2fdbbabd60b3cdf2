"""How maps that were made for other games are read."""

import json
from dataclasses import replace

import pytest

from pentacade.games.bread.check import check_map
from pentacade.games.bread.game import GAME
from pentacade.games.bread.rules.layout import Sort, Species
from pentacade.sim.errors import InputError
from pentacade.sim.setup import MapFiles
from pentacade.tiled.model import FLIP_Y
from tests.support.bread_rooms import room_level, thing
from tests.support.their_maps import (
    box,
    layer,
    level_from,
    marked,
    objects,
    save_map,
    shaped,
    their_map,
    tileset,
)

GROUND = "...... ...... ...... 111111"
BUSHES = "...... ...... .2..2. ......"
MIXED = "...... ...... .2..2. 111111"
FLAT = "...... ...... ...... ######"
SOLID = {1: marked(solid=True)}


def drawn(content):
    """The cells as the rules have them: # solid, - floor, H ladder, T its top, ^ hazard."""
    layout = level_from(content).layout
    letters, grid = {0: ".", 1: "#", 2: "-", 3: "#", 4: "H", 6: "T"}, layout.grid
    return " ".join(
        "".join(
            "^" if (column, row) in layout.hazards else letters[grid.at(column, row)]
            for column in range(grid.columns)
        )
        for row in range(grid.rows)
    )


def warnings_of(tmp_path, content):
    return check_map(save_map(tmp_path / "map.json", content), None).warnings


@pytest.mark.parametrize(
    ("content", "words"),
    [
        *(
            (their_map(layer("Ground", MIXED), tiles={1: marked(**{name: True})}), name)
            for name in ("collides", "collide", "collision")
        ),
        (their_map(layer("Ground", MIXED), tiles={1: shaped(0, 0, 16, 16)}), "collision shapes"),
        *(
            (their_map(layer("Background", BUSHES), layer(name, GROUND), layer("x", BUSHES)), name)
            for name in ("Collisions", "ground 2", "Terrain", "FLOOR", "Blocks", "walls")
        ),
        (their_map(layer("Ground", MIXED), layer("layer_colliders", GROUND)), "layer_colliders"),
        (their_map(layer("a", GROUND, {"collides": True}), layer("Walls", BUSHES)), '"a"'),
        (their_map(layer("Foreground", BUSHES), layer("b", GROUND)), 'likeliest layer, "b"'),
        (their_map(layer("Tile Layer 1", GROUND.replace(".", "3"))), "likeliest"),
        (
            their_map(layer("art", MIXED), objects("Collision", box(0, 3, columns=6))),
            'the layer "Collision"',
        ),
    ],
)
def test_the_ground_follows_conventions_and_the_maker_is_told(tmp_path, content, words):
    assert drawn(content) == FLAT
    first = warnings_of(tmp_path, content)[0]
    assert words in first
    assert "to choose another" in first


def test_the_map_can_choose_between_a_property_and_shapes():
    tiles = {2: marked(collides=True), 1: shaped(0, 0, 16, 16)}
    assert drawn(their_map(layer("a", MIXED), tiles=tiles)) == "...... ...... .#..#. ......"
    assert drawn(their_map(layer("a", MIXED), tiles=tiles, own={"ground": "Shapes"})) == FLAT


def test_a_few_shapes_do_not_take_the_place_of_a_ground_layer():
    content = their_map(
        layer("Platforms", GROUND.replace("11", "12", 1)), tiles={2: shaped(0, 0, 16, 16)}
    )
    assert drawn(content) == FLAT


def test_a_thin_shape_is_a_floor_and_a_speck_is_nothing():
    tiles = {1: shaped(0, 0, 16, 16), 2: shaped(0, 0, 16, 4), 3: shaped(6, 6, 3, 3)}
    assert drawn(their_map(layer("a", "... 23. 111"), tiles=tiles)) == "... -.. ###"


def test_polygons_are_filled_and_polylines_followed():
    points = [{"x": 8, "y": 48}, {"x": 48, "y": 48}, {"x": 48, "y": 0}]
    line = {"polyline": [{"x": 0, "y": 0}, {"x": 32, "y": 0}]}
    shapes = objects("Walls", box(0, 1, polygon=points), box(4, 3, **line))
    content = their_map(layer("sky", "...... " * 4), shapes)
    assert drawn(content) == "...... ..#... ..#... .##.##"


@pytest.mark.parametrize("tiles", [None, {3: marked(solid=True)}])
def test_solid_and_floor_on_a_layer_work_in_any_map_and_end_the_guessing(tiles):
    layers = layer("a", GROUND, {"solid": True}), layer("b", BUSHES, {"floor": True})
    content = their_map(*layers, layer("Walls", "4..... ...... ...... ......"), tiles=tiles)
    assert drawn(content) == "...... ...... .-..-. ######"


def test_a_map_with_our_properties_is_not_guessed_at():
    tiles = SOLID | {2: marked(collides=True) | shaped(0, 0, 16, 16)}
    assert drawn(their_map(layer("a", GROUND), layer("Walls", BUSHES), tiles=tiles)) == FLAT


def test_ladders_and_hazards_are_known_by_their_layers_classes_and_properties():
    tiles = {3: {"type": "Spikes"}, 4: marked(isLethal=True)}
    ground, ladders = (
        layer("Ground", "..... ..... 3.4.. 11111"),
        layer("Ladders", "..... .2... .2... ....."),
    )
    content = their_map(ground, ladders, layer("Lava", "..... ..... ....5 ....."), tiles=tiles)
    assert drawn(content) == "..... .T... ^H^.^ #####"


@pytest.mark.parametrize(
    ("own", "cell", "cells"),
    [
        (marked(solid=True), 7, ".... .##. .##. ####"),
        (marked(floor=True), 7, ".... .--. .... ####"),
        (marked(solid=True) | shaped(0, 16, 32, 16), 7, ".... .... .##. ####"),
        (marked(solid=True) | shaped(0, 16, 32, 16), 7 | FLIP_Y, ".... .##. .... ####"),
        ({}, 7, ".... .... .... ####"),
    ],
)
def test_a_large_tile_collides_where_it_is_drawn(own, cell, cells):
    sets = [tileset(SOLID), tileset({7: own}, 7, "large.png", (32, 32))]
    ground = layer("a", ".... .... .... 1111")
    ground["data"][9] = cell
    assert drawn(their_map(ground, tilesets=sets)) == cells


def test_an_offset_moves_the_ground_and_part_of_a_cell_moves_the_whole_map():
    things = objects("things", box(3, 1.4, "key"))
    content = their_map(
        layer("a", "...... ...... 1111.. ......", offsetx=32, offsety=22), things, tiles=SOLID
    )
    level = level_from(content)
    assert drawn(content) == "...... ...... ...... ..####"
    assert level.tiled.layers[0].offset_px == (32, 16)
    assert level.placed[0].found.centre_px == pytest.approx((56, 24.4))


def test_an_offset_barrier_and_button_move_too():
    tiles = SOLID | {2: marked(barrier=True, color="red"), 3: marked(button=True, color="red")}
    moved = layer("b", "23.... ...... ...... ......", offsetx=16, offsety=32)
    layout = level_from(their_map(layer("a", GROUND), moved, tiles=tiles)).layout
    assert (list(layout.barriers), layout.buttons[0].cell) == ([(1, 2)], (2, 2))


def test_an_infinite_map_keeps_its_objects_and_its_top_row_is_no_wall():
    chunk = {"x": -16, "y": 16, "width": 4, "height": 1, "data": [1] * 4}
    ground = layer("a", "1") | {"data": None, "chunks": [chunk]}
    things = objects("things", box(-16, 15, "start"), box(-10, 12, "key"), box(9e3, 0, "life"))
    layout = level_from(their_map(ground, things, tiles=SOLID, infinite=True)).layout
    assert (layout.start, [item.cell for item in layout.items]) == ((0, 8), [(6, 5)])
    assert not layout.grid.at(0, -1)


@pytest.mark.parametrize(
    ("kind", "name"), [("", "Spawn Point"), ("PlayerStart", ""), ("", "player"), ("spawn", "")]
)
def test_the_start_is_ours_or_else_an_object_named_like_one(kind, name):
    theirs = box(4, 2, kind, name)
    enemy_spawn = objects("enemySpawns", box(0, 2, name="spawn"))
    level = level_from(their_map(layer("a", GROUND), enemy_spawn, objects("b", theirs)))
    assert (level.layout.start, len(level.layout.lairs)) == ((4, 2), 1)
    both = objects("b", theirs, box(2, 2, "start"))
    assert level_from(their_map(layer("a", GROUND), both)).layout.start == (2, 2)


@pytest.mark.parametrize(
    ("drawing", "start"),
    [
        (".\n" * 14 + "######", (3, 11)),
        ("......\n......\n..####", (2, 1)),
        (".\n" * 12 + "##...#", (0, 11)),
        (".\n" * 10 + "####\n" * 2 + "######", (0, 9)),
        ("########\n#.#....#\n#.#....#\n########", (3, 2)),
        ("......\nH.....\n######", (3, 1)),
    ],
    ids=["as ever", "off the map", "over a pit", "in stone", "sealed pocket", "beside spikes"],
)
def test_without_a_start_the_hero_begins_at_3_11_if_that_is_safe(drawing, start):
    assert room_level(drawing, tiles={"H": {"hazard": True}}).layout.start == start


def test_common_classes_get_the_nearest_meaning():
    things = (
        box(0, 2, name="player"), box(1, 1, "Coin"), box(2, 1, name="gem 2"),
        box(2, 2, "spike", columns=2), box(1, 2, "flag"), box(5, 0, "exit", rows=3),
        box(4, 0, "Bat"),
    )  # fmt: skip
    layout = level_from(their_map(layer("a", GROUND), objects("b", *things))).layout
    assert [(item.sort, item.kind) for item in layout.items] == [
        (Sort.FLAVOURING, "coin"),
        (Sort.FLAVOURING, "gem"),
    ]
    assert (layout.hazards, layout.ovens) == (((2, 2), (3, 2)), ((5, 2),))
    assert (layout.checkpoints, layout.lairs[0].species) == (((1, 2),), Species.WASP)


@pytest.mark.parametrize("kind", ["goal", "flag", "door"])
def test_a_goal_is_the_oven_unless_there_is_one(kind):
    goal = thing(9, (3, 1), kind)
    assert room_level("....\nS...\n####", objects=[goal]).layout.ovens == ((3, 1),)
    assert room_level("....\nSO..\n####", objects=[goal]).layout.ovens == ((1, 1),)


def test_coins_painted_in_a_layer_can_be_picked_up():
    level = level_from(their_map(layer("Ground", GROUND), layer("Coins", BUSHES)))
    assert [(item.kind, item.cell) for item in level.layout.items] == [
        ("coin", (1, 2)),
        ("coin", (4, 2)),
    ]
    assert not any(level.tiled.layers[1].cells)


def test_another_games_crates_are_scenery():
    crates = objects("b", *[box(1, 2, name="crate", gid=2)] * 60)
    assert level_from(their_map(layer("a", GROUND), crates)).layout.machinery is None


def test_rules_version_1_reads_none_of_this():
    things = objects("b", box(1, 1, "coin"), box(4, 2, "spawn"), box(2, 2, "ingredient", "banana"))
    content = their_map(layer("Ground", GROUND, {"solid": True}, offsety=-16), things)
    files = MapFiles("theirs.json", {"theirs.json": json.dumps(content)})
    layout = GAME.world(replace(GAME.setup(), map=files, rules_version=1)).layout
    assert not any(layout.grid.cells)
    assert (layout.start, [item.kind for item in layout.items]) == ((3, 3), ["flour"])


def test_all_that_is_ignored_is_named(tmp_path):
    nested = [{"name": "stats", "type": "class", "value": {"speed": 1}}]
    things = box(1, 1, "lever", properties=nested), box(2, 1, text={"text": "Hi"})
    tiles = {1: marked(solid=True, slippery=True) | {"type": "Ice"} | shaped(0, 0, 9, 9)}
    ground = layer("a", GROUND, mode="multiply", parallaxx=0.5)
    own = {"gravity": 3, "sound_jmup": "a.wav", "music": "gone.ogg"}
    content = their_map(ground, objects("b", *things), tiles=tiles, own=own)
    text = "\n".join(warnings_of(tmp_path, content))
    named = (
        "lever stats Text slippery Ice default shapes blend parallax gravity sound_jmup gone.ogg"
    )
    assert [word for word in named.split() if word not in text] == []


def test_endless_large_shapes_are_refused():
    ground = layer("a", ("." * 300 + " ") * 300)
    walls = objects("Walls", *[box(0, 0, columns=300, rows=300)] * 30, own={"solid": True})
    with pytest.raises(InputError, match="2,000,000 cells under its solid tiles and shapes"):
        level_from(their_map(ground, walls))


@pytest.mark.parametrize("shape", ["polygon", "polyline"])
@pytest.mark.parametrize("points", [[], [(0, 48), (2e9, 48), (-2e9, 2e9)]])
def test_a_shape_with_no_corners_or_endless_sides_still_loads(shape, points):
    corners = {shape: [{"x": x, "y": y} for x, y in points]}
    content = their_map(layer("Ground", GROUND), objects("Walls", box(0, 3, rows=2, **corners)))
    assert drawn(content) == FLAT
