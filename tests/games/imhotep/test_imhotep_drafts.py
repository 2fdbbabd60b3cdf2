"""The editor's model: tools on a draft, and the map that comes of it."""

import base64
import json
import random
import struct
import zlib
from dataclasses import replace

import pytest

from pentacade.games.imhotep.campaign import our_campaign
from pentacade.games.imhotep.editor.document import RoomDocument
from pentacade.games.imhotep.editor.draft import empty_room
from pentacade.games.imhotep.editor.problems import problems_of
from pentacade.games.imhotep.editor.strokes import RoomStroke, ToolError
from pentacade.games.imhotep.editor.toolbox import TOOLS
from pentacade.games.imhotep.folders import ROOMS
from pentacade.games.imhotep.level import make_level
from pentacade.games.imhotep.rules.layout import HEADINGS, Kind
from pentacade.games.imhotep.schema import make_schema
from pentacade.shell.workshop.editor.document import blank_map
from pentacade.shell.workshop.editor.history import History
from pentacade.sim.errors import InputError
from pentacade.sim.setup import MapFiles
from pentacade.tiled.files import open_map, read_tiled
from tests.support.tiled_program import resaver

TILESET = (ROOMS / "tiles.tsj").read_text(encoding="utf-8")
ROOM = empty_room("Test")
FLOOR = 8


def read(content):
    return open_map(MapFiles("room.json", {"room.json": content.decode(), "tiles.tsj": TILESET}))


def document_of(content):
    content = content if isinstance(content, bytes) else json.dumps(content).encode()
    return RoomDocument(content, read(content), json.loads(TILESET))


BLANK = document_of(blank_map((ROOM.columns, ROOM.rows), 64, "tiles.tsj"))


def stroke(draft, tool, first, *others):
    made = RoomStroke(draft, tool, first)
    for cell in others:
        made.reach(cell)
    return made


def edited(draft, *strokes):
    for each in strokes:
        draft = stroke(draft, *each).draft
    return draft


def layout_after(*strokes):
    return make_level(read(BLANK.write(edited(ROOM, *strokes)))).layout


def plain(draft):
    things = sorted((each._replace(source=None) for each in draft.things), key=repr)
    return replace(draft, things=tuple(things))


def from_tiled():
    """A room with much in it that the editor knows nothing of."""
    content = json.loads(BLANK.write(ROOM))
    cells = [0] * (ROOM.columns * ROOM.rows)
    cells[3 * ROOM.columns + 21] = 6
    packed = base64.b64encode(zlib.compress(struct.pack(f"<{len(cells)}I", *cells))).decode()
    moss = {"type": "tilelayer", "id": 7, "name": "Moss", "width": 24, "height": 11}
    moss |= {"encoding": "base64", "compression": "zlib", "data": packed, "tintcolor": "#00ff00"}
    note = {"id": 40, "x": 70.5, "y": 90, "text": {"text": "Mend this"}}
    saw = {"id": 41, "type": "saw", "x": 630, "y": 128, "width": 256, "height": 64}
    saw["properties"] = [{"name": "speed", "type": "float", "value": 6}]
    snake = {"id": 42, "name": "Snake", "x": 758, "y": 544}
    snake["polyline"] = [{"x": 0, "y": 0}, {"x": 192, "y": 0}]
    notes = {"type": "objectgroup", "id": 8, "name": "Mine", "objects": [note, saw, snake]}
    content["layers"] += [{"type": "group", "id": 9, "offsetx": 10, "layers": [moss, notes]}]
    content["tilesets"] += [
        {"firstgid": 6, "name": "moss", "image": "moss.png", "tilecount": 1, "columns": 1}
        | {"tilewidth": 64, "tileheight": 64, "imagewidth": 64, "imageheight": 64}
    ]
    content["properties"] += [{"name": "by", "type": "class", "value": {"name": "Nobody"}}]
    return content | {"backgroundcolor": "#102030"}


def test_a_quick_drag_leaves_no_gap_and_stops_at_the_edge():
    draft = edited(ROOM, ("ward", (18, 3), (40, 3)))
    assert list(draft.cells_with("ward")) == [(column, 3) for column in range(18, 23)]


def test_a_saw_and_a_snake_reach_as_far_as_they_are_dragged():
    layout = layout_after(("saw", (8, 6), (9, 2)), ("snake", (15, 3), (11, 4)))
    assert layout.tracks[0][:2] == ((8, 6), (8, 2))
    assert layout.territories == ((11, 15, FLOOR),)


def test_a_track_is_stretched_by_its_end_and_carried_by_its_middle():
    layout = layout_after(
        ("saw", (5, 2), (8, 2)), ("move", (8, 2), (10, 2)), ("move", (7, 2), (7, 3))
    )
    assert layout.tracks[0][:2] == ((5, 3), (10, 3))


def test_what_stands_drops_to_the_floor_and_there_is_one_door():
    draft = edited(ROOM, ("solid", (10, 6)), ("door", (10, 2)))
    assert [each.cell for each in draft.things if each.role == "door"] == [(10, 5)]


@pytest.mark.parametrize(("turns", "way"), list(enumerate(["up", "right", "down", "left", "up"])))
def test_spikes_turn_all_the_way_round(turns, way):
    layout = layout_after(("spikes", (8, FLOOR)), *[("turn", (8, FLOOR))] * turns)
    assert layout.spikes == {(8, FLOOR): HEADINGS[way]}


def test_a_shooter_faces_the_open_until_it_is_turned():
    assert layout_after(("shooter", (0, 3))).shooters[0].heading == HEADINGS["right"]
    turned = layout_after(("shooter", (0, 3)), ("turn", (0, 3)))
    assert turned.shooters[0].heading == HEADINGS["down"]


def test_erasing_takes_a_thing_before_the_cell_behind_it():
    warded = edited(ROOM, ("ward", (7, 3)))
    assert edited(warded, ("ankh", (7, 3)), ("erase", (7, 3), (7, 0))) == warded
    assert edited(warded, ("erase", (7, 3))) == ROOM


def test_a_stroke_that_does_nothing_says_why():
    assert stroke(ROOM, "ankh", (0, 0)).error is ToolError.IN_STONE
    assert stroke(ROOM, "turn", (7, 3)).error is ToolError.NOTHING_TURNS


def test_a_new_edit_forgets_what_was_undone():
    history, first = History(ROOM), edited(ROOM, ("solid", (5, 5)))
    history.record(first)
    history.record(first)
    history.undo()
    assert (history.draft, list(history.past)) == (ROOM, [])
    history.redo()
    assert history.draft is first
    history.undo()
    history.record(ROOM.with_stock(Kind.CELL, 1))
    assert not history.future


def test_a_room_grows_inside_its_walls_and_will_not_shrink_over_a_thing():
    larger = edited(ROOM, ("shooter", (23, 3))).resized(30, 14)
    assert larger.cell_of("shooter") == (29, 6)
    assert not problems_of(larger)
    assert [column for column in range(30) if larger.is_stone(column, 2)] == [0, 29]
    assert ROOM.resized(30, 14).resized(24, 11) == ROOM
    assert ROOM.resized(22, 11) is None


def test_only_what_the_rules_see_is_part_of_the_challenge():
    dressed = replace(edited(ROOM, ("column", (5, 3)), ("jar", (6, 3))), title="Other", look=4)
    assert dressed.challenge == ROOM.challenge
    assert edited(ROOM, ("ward", (5, 3))).challenge != ROOM.challenge
    assert ROOM.with_stock(Kind.SIMPLE, 1).challenge != ROOM.challenge


@pytest.mark.parametrize("entry", our_campaign()[::3], ids=lambda entry: entry.id)
def test_our_rooms_are_written_as_they_were_read(entry):
    document = document_of(entry.path.read_bytes())
    assert make_level(read(document.write(document.opened))) == entry.level


@pytest.mark.parametrize("seed", range(8))
def test_after_any_edits_the_map_is_the_draft_and_plays_unless_a_fault_says_not(seed):
    chance = random.Random(seed)
    document = document_of(from_tiled() if seed % 2 else our_campaign()[seed].path.read_bytes())
    draft = document.opened
    for _ in range(6):
        for _ in range(12):
            cells = [(chance.randrange(draft.columns), chance.randrange(draft.rows)) for _ in "ab"]
            cells[0] = chance.choice([cells[0], chance.choice(draft.things).end])
            draft = edited(draft, (chance.choice([*TOOLS, *["move", "turn"] * 4]), *cells))
        draft = draft.resized(draft.columns + 1, draft.rows + 1)
        content = document.write(draft)
        again = document_of(content).opened
        assert plain(again) == plain(draft)
        if any(problem.stops_play for problem in problems_of(draft)):
            with pytest.raises(InputError):
                make_level(read(content))
        else:
            assert make_level(read(content)).layout.start == draft.cell_of("start")


def test_what_the_editor_does_not_understand_is_kept():
    before = from_tiled()
    document = document_of(before)
    assert json.loads(document.write(document.opened)) == before
    draft = edited(document.opened, ("solid", (21, 3)), ("erase", (21, 3)), ("ankh", (5, 5)))
    after = json.loads(document.write(replace(draft, hint="Jump.")))
    assert after["layers"][2] == before["layers"][2]
    assert after["properties"][:-1] == before["properties"]
    assert (after["tilesets"], after["backgroundcolor"]) == (before["tilesets"], "#102030")
    assert after["layers"][1]["objects"][-1]["id"] == 43


def test_a_saw_from_tiled_keeps_its_speed_and_a_drawn_shape_is_not_stretched():
    document = document_of(from_tiled())
    draft = edited(document.opened, ("move", (13, 2), (10, 5)))
    before, after = (
        make_level(read(document.write(each))).layout.tracks[0] for each in (document.opened, draft)
    )
    assert after == before._replace(last=(10, 5))
    assert stroke(draft, "move", (14, FLOOR), (17, FLOOR)).error is ToolError.RIGID


def test_unknown_tiles_and_objects_keep_their_height_above_the_floor():
    document = document_of(from_tiled())
    assert document.min_size == (22, 11)
    tiled = read(document.write(document.opened.resized(25, 13)))
    assert divmod(tiled.layers[-1].cells.index(6), 25) == (5, 21)
    assert next(each for each in tiled.objects if each.id == 40).centre_px == (80.5, 218)


def test_a_map_without_our_tiles_is_given_them():
    content = json.loads(blank_map((24, 11), 32, "")) | {"tilesets": from_tiled()["tilesets"][1:]}
    assert plain(document_of(document_of(content).write(ROOM)).opened) == plain(ROOM)


@pytest.mark.parametrize("origin", ["new", "from Tiled", "without our tiles"])
def test_tiled_opens_what_the_editor_writes_and_saves_the_same_room(origin, tmp_path):
    bare = json.loads(blank_map((24, 11), 64, "")) | {"tilesets": []}
    document = {"new": BLANK, "from Tiled": document_of(from_tiled())}.get(origin)
    document = document or document_of(bare)
    draft = document.opened if origin == "from Tiled" else ROOM
    draft = edited(draft, *((tool, (x, 3), (x, 4)) for x, tool in enumerate(list(TOOLS)[3:], 4)))
    draft = edited(draft, ("turn", (6, 3))).resized(26, 12)
    for name, data in {**make_schema().tileset_files(), "room.json": document.write(draft)}.items():
        (tmp_path / name).write_bytes(data)
    copy = resaver(tmp_path)(tmp_path / "room.json", "json")
    assert make_level(read_tiled(copy)) == make_level(read_tiled(tmp_path / "room.json"))
    assert document_of(copy.read_bytes()).opened.squares == draft.squares


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b'<map width="20" height="11" tilewidth="8" tileheight="8"/>', "is TMX"),
        (from_tiled() | {"infinite": True}, "infinite"),
        (from_tiled() | {"properties": {"title": "Old"}}, "old or unusual"),
        (blank_map((500, 11), 64, "tiles.tsj"), "over 120 by 60"),
    ],
    ids=["tmx", "infinite", "old", "large"],
)
def test_a_map_that_could_not_be_kept_whole_is_refused(content, words):
    with pytest.raises(InputError, match=f"room.json .*{words}"):
        document_of(content)
