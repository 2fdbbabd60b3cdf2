import pytest

from pentacade.games.imhotep.campaign import our_entry
from pentacade.games.imhotep.check import check_map
from pentacade.games.imhotep.rules.layout import HEADINGS, Kind
from pentacade.sim.errors import InputError
from pentacade.tiled.model import FLIP_DIAGONAL, FLIP_X, FLIP_Y
from pentacade.tools.check import Search
from tests.support.imhotep_play import level, level_of_map
from tests.support.imhotep_rooms import TILES, tiled_map, write_room

EMPTY = "stock: simple 1\n........\n........\n........\n........\n@......D\n########"
WALLED = "stock: simple 1\n......\n......\n.....D\n...###\n...###\n@..###\n######"


def with_object(kind, x, y, width, height, /, **properties):
    content = tiled_map(EMPTY)
    listed = [{"name": name, "value": value} for name, value in properties.items()]
    shape = {"x": x, "y": y, "width": width, "height": height}
    content["layers"][-1]["objects"].insert(
        0, {"id": 9, "type": kind, "properties": listed, **shape}
    )
    return level_of_map(content)


def test_a_room_has_its_texts_stock_tutor_and_decorations():
    room = level(
        "title: Hall\nhint: Look up.\nlevel: 3\npuzzle: ride\nstock: once 2\ntutor: beetle once\n"
        "..t|..\n@T.|.D\n######"
    )
    assert (room.title, room.hint, room.cluster, room.puzzle) == ("Hall", "Look up.", 3, "ride")
    assert room.layout.stock == {Kind.ONCE: 2}
    assert room.tutor == ((1, 1), "beetle", Kind.ONCE)
    assert (room.decorations, room.columns) == ((((2, 0), "torch"),), ((3, 0), (3, 1)))
    assert room.warnings == ()


def test_redecorating_keeps_the_hash_and_restocking_changes_it():
    assert level(EMPTY.replace("@..", "@jt")).hash == level(EMPTY).hash
    assert level(EMPTY.replace("simple 1", "simple 2")).hash != level(EMPTY).hash


def test_spikes_face_away_from_stone():
    spikes = level("#######\n#..^..#\n#^...^#\n#.....#\n#@.^.D#\n#######").layout.spikes
    ways = {(3, 1): "down", (1, 2): "right", (5, 2): "left", (3, 4): "up"}
    assert spikes == {cell: HEADINGS[way] for cell, way in ways.items()}


@pytest.mark.parametrize(
    ("flip", "way"),
    [(FLIP_Y, "down"), (FLIP_DIAGONAL | FLIP_X, "right"), (FLIP_DIAGONAL | FLIP_Y, "left")],
)
def test_spikes_that_were_turned_in_tiled_face_that_way(flip, way):
    content = tiled_map(EMPTY)
    content["layers"][0]["data"][4 * 8 + 3] = TILES["^"] | flip
    assert level_of_map(content).layout.spikes == {(3, 4): HEADINGS[way]}


@pytest.mark.parametrize(
    ("shape", "properties", "track"),
    [
        ((128, 64, 256, 64), {}, ((2, 1), (5, 1))),
        ((131, 3, 60, 185), {}, ((2, 0), (2, 2))),
        ((150, 90, 0, 0), {}, ((2, 1), (2, 1))),
        ((128, 192, 64, 64), {"axis": "Y", "travel": "-2"}, ((2, 3), (2, 1))),
        ((128, 192, 64, 64), {"travel": 50}, ((2, 3), (7, 3))),
    ],
)
def test_a_saw_follows_its_rectangle_or_its_axis(shape, properties, track):
    assert with_object("saw", *shape, **properties).layout.tracks[0][:2] == track


def test_a_tall_door_stands_on_the_foot_of_its_rectangle():
    assert with_object("door", 192, 128, 64, 192).layout.door == (3, 4)


def test_a_shooter_faces_the_open_air():
    assert with_object("shooter", 192, 320, 64, 64).layout.shooters[0].heading == HEADINGS["up"]


@pytest.mark.parametrize(
    ("kind", "properties", "word"),
    [
        ("saw", {"speed": "fast"}, "cells a second"),
        ("shooter", {"period": 0}, "seconds"),
        ("shooter", {"direction": "north"}, "left, right"),
        ("tutor", {"kind": "camel"}, "baboon"),
        ("mummy", {}, "means nothing"),
        ("start", {}, "keep only one"),
    ],
)
def test_a_slip_in_an_object_is_a_warning_with_the_fix(kind, properties, word):
    (warning,) = with_object(kind, 192, 128, 64, 64, **properties).warnings
    assert word in warning


@pytest.mark.parametrize(
    ("drawing", "words"),
    [
        (EMPTY.replace("D", "."), "has no door"),
        (EMPTY.replace("........\n@", "#.......\n@"), "no room at the start"),
        (EMPTY.replace("simple 1", "simple many"), "stock_simple is 'many'"),
        ("level: 10\n" + EMPTY, "from 1 to 9"),
    ],
)
def test_a_room_that_cannot_be_played_is_refused_in_a_sentence(drawing, words):
    with pytest.raises(InputError, match=words):
        level(drawing)


def test_an_unknown_room_is_refused_with_the_choices():
    with pytest.raises(InputError, match="first-steps"):
        our_entry("attic")


def test_check_warns_of_a_way_without_blocks(tmp_path):
    (warning,) = check_map(write_room(EMPTY, tmp_path / "a.json"), None).warnings
    assert "without placing a block" in warning
    assert check_map(write_room(WALLED, tmp_path / "b.json"), None).warnings == []


def test_check_says_so_when_the_budget_ends_before_the_search(tmp_path):
    report = check_map(write_room(EMPTY, tmp_path / "a.json"), Search(budget_ticks=10))
    assert "used up its 10 ticks" in report.warnings[0]


def test_solve_replays_the_stored_proof_and_gives_no_verdict_without_one(tmp_path):
    path = write_room(WALLED, tmp_path / "a.json")
    assert check_map(path, Search()).solvable is None
    (tmp_path / "proofs").mkdir()
    (tmp_path / "proofs" / "a.txt").write_text("60 right\n")
    report = check_map(path, Search())
    assert (report.solvable, len(report.errors)) == (False, 1)
    assert check_map(our_entry("first-steps").path, Search()).solvable is True


def test_check_reports_an_unreadable_map(tmp_path):
    (tmp_path / "a.json").write_text("{")
    report = check_map(tmp_path / "a.json", None)
    assert (report.figures, len(report.errors)) == (None, 1)
