"""The editor's model: tools on a draft, and the map that comes of it."""

import json
import random

import pytest
from PIL import Image

from pentacade.games.bread.editor.document import LevelDocument
from pentacade.games.bread.editor.dressing import NEW_SIZE, first_level
from pentacade.games.bread.editor.problems import problems_of
from pentacade.games.bread.editor.sheets import JOINING, Stuff
from pentacade.games.bread.editor.strokes import LevelStroke, ToolError
from pentacade.games.bread.editor.survey import Survey
from pentacade.games.bread.editor.toolbox import LevelToolbox
from pentacade.games.bread.level import WORLDS, make_level
from pentacade.games.bread.proofs.solver import DEFAULT_BUDGET_TICKS, Solver
from pentacade.games.bread.rules.layout import Species
from pentacade.games.bread.schema import make_schema
from pentacade.shell.game.schema import OneOf
from pentacade.shell.workshop.editor.document import blank_map
from pentacade.shell.workshop.editor.selection import Area, Selection
from pentacade.sim.setup import MapFiles
from pentacade.tiled.files import gather, open_map
from pentacade.tiled.model import FLIP_X, GID_MASK
from pentacade.tools.routes.validator import Budget
from tests.support.tiled_program import resaver

SCHEMA = make_schema()
TILESETS = {each.name: SCHEMA.tileset_files(each)[each.name].decode() for each in SCHEMA.tilesets}
SHIPPED = list(SCHEMA.shipped())
FLOOR = 10


def document_of(content):
    content = content if isinstance(content, bytes) else json.dumps(content).encode()
    files = MapFiles("level.json", {"level.json": content.decode(), **TILESETS})
    return LevelDocument(content, files, SCHEMA)


BLANK = document_of(blank_map(NEW_SIZE, 128, "platforms.tsj"))
LEVEL = first_level(BLANK.opened, "Test")
TOOLBOX = LevelToolbox(BLANK, lambda _place: None)
TOOLS = [tool for slot in TOOLBOX.slots(LEVEL) for tool in slot]
PLACING = TOOLS[4:-1]


def stroke(draft, tool, first, *others):
    made = LevelStroke(draft, tool, first, lambda _place: None)
    for cell in others:
        made.reach(cell)
    return made


def edited(draft, *strokes):
    for each in strokes:
        draft = stroke(draft, *each).draft
    return draft


def level_of(draft, document=BLANK):
    return make_level(open_map(document.files_of(draft)))


def faces(draft, stuff, cells):
    return [draft.piece_at(cell, stuff).face for cell in cells]


def findings_of(draft, document=BLANK):
    survey = Survey(document)
    while not survey.findings:
        survey.update(1, draft, may_hurry=True)
    return survey.findings


def test_a_new_level_has_no_problem_and_no_warning():
    assert (problems_of(LEVEL), level_of(LEVEL).warnings) == ([], ())


def test_all_of_a_new_level_is_within_reach_and_so_is_a_running_belt():
    assert findings_of(LEVEL).far_ledges == []
    running = ("belt blue", (6, 11), (12, 11)), ("button blue", (4, FLOOR)), ("turn", (4, FLOOR))
    assert findings_of(edited(LEVEL, *running)).far_ledges == []


def test_ground_shelves_and_ladders_choose_their_edges_as_they_grow_and_shrink():
    row = [(x, 4) for x in (5, 6, 7)]
    draft = edited(LEVEL, ("ground bakery", row[0], row[2]), ("ladder mill", (9, 2), (9, 4)))
    assert faces(draft, Stuff.GROUND, row) == [0b1101, 0b0101, 0b0111]
    assert faces(draft, Stuff.LADDER, [(9, 2), (9, 3)]) == [1, 0]
    draft = edited(draft, ("erase", (6, 4)), ("erase", (9, 2)), ("shelf cellar", (2, 4), (4, 4)))
    assert faces(draft, Stuff.GROUND, row[::2]) == [15, 15]
    assert faces(draft, Stuff.LADDER, [(9, 3)]) == [1]
    assert faces(draft, Stuff.SHELF, [(2, 4), (3, 4), (4, 4)]) == [8, 0, 0]


def test_ground_brings_scenery_which_goes_with_it_and_never_changes_the_challenge():
    draft = edited(LEVEL, ("ground bakery", (0, 3), (31, 3)))
    standing = [x for x in range(32) if draft.piece_at((x, 2), Stuff.STANDING)]
    assert 4 <= len(standing) <= 8
    assert any(draft.piece_at((x, 4), Stuff.HANGING) for x in range(32))
    bare = edited(draft, ("erase", (standing[0], 2)))
    assert (bare != draft, bare.challenge == draft.challenge) == (True, True)
    assert edited(draft, ("erase", (0, 3), (31, 3))) == LEVEL


def test_a_hole_in_the_bottom_row_fills_with_its_worlds_liquid():
    draft = edited(LEVEL.in_world("mill"), ("erase", (8, 12), (9, 12), (8, 12)))
    assert [draft.piece_at((x, 12), Stuff.LIQUID).style for x in (8, 9)] == ["mill", "mill"]


def test_every_tile_of_every_sheet_can_be_painted():
    """Edges come by joining, open barriers and pressed buttons by the tool that adjusts."""
    sheets = LEVEL.tiling.sheets
    for sheet in sheets.sheets:
        picture = Image.open(sheet.path.parent / json.loads(sheet.path.read_bytes())["image"])
        alpha = picture.convert("RGBA").getchannel("A")
        for number, gid in enumerate(sheet.gids):
            top, left = (128 * each for each in divmod(number, 10))
            is_drawn = alpha.crop((left + 8, top + 8, left + 120, top + 120)).getbbox()
            assert bool(is_drawn) == (gid in sheets.pieces), (sheet.path.name, number)
    for gid, piece in sheets.pieces.items():
        is_chosen = piece.stuff in (*JOINING, Stuff.BARRIER, Stuff.BUTTON)
        assert (f"{piece.stuff} {piece.style}" if is_chosen else f"tile {gid}") in TOOLS


def test_every_class_and_kind_of_object_has_a_tool_with_words():
    for role, members in SCHEMA.classes.items():
        kinds = members.get("kind") or members.get("color")
        wanted = [f"{role} {each}" for each in kinds.values] if isinstance(kinds, OneOf) else [role]
        assert set(wanted) <= set(TOOLS), role
    assert all(TOOLBOX.describe(tool)[0].isupper() for tool in TOOLS if tool != "select")
    assert {f"enemy {each}" for each in Species} <= set(TOOLS)


@pytest.mark.parametrize("world", WORLDS[1:])
def test_a_change_of_world_changes_the_tiles_and_not_the_rules(world):
    draft = LEVEL.in_world(world)
    level = level_of(draft)
    assert (level.world, level.hash, level.warnings) == (world, level_of(LEVEL).hash, ())
    styles = {draft.tiling.sheets.piece_of(gid).style for at in draft.squares for gid in at if gid}
    assert styles == {world}
    assert (draft.challenge, draft.in_world("bakery")) == (LEVEL.challenge, LEVEL)


def test_things_drop_stretch_turn_and_reach_the_rules():
    draft = edited(
        LEVEL,
        ("start", (5, 0)),
        ("enemy toast", (8, 2)),
        ("turn", (8, FLOOR)),
        ("belt blue", (12, 11), (10, 11)),
        ("move", (12, 11), (13, 11)),
        ("button green", (7, 3)),
        ("turn", (7, FLOOR)),
        ("timer", (7, 1)),
        ("lock", (25, 9), (25, 10)),
        ("hazard", (1, 10), (2, 10)),
    )
    layout = level_of(draft).layout
    assert (layout.start, layout.pressed_at_start) == ((5, FLOOR), ((7, FLOOR), "green"))
    assert [lair[:3] for lair in layout.lairs] == [((8, FLOOR), "toast", (1, 0))]
    assert [belt.cell[0] for belt in layout.machinery.belts] == [10, 11, 12, 13]
    assert (len(layout.locks[0].cells), len(layout.machinery.timers)) == (2, 1)
    assert layout.hazards == ((1, 10), (2, 10))


def test_a_stroke_that_does_nothing_says_why():
    assert stroke(LEVEL, "key", (0, 12)).error is ToolError.IN_GROUND
    assert stroke(LEVEL, "timer", (5, 5)).error is ToolError.NEEDS_A_BUTTON
    assert stroke(LEVEL, "turn", (5, 5)).error is ToolError.NOTHING_TURNS


def test_an_oven_on_the_start_with_nothing_to_fetch_stops_play():
    draft = edited(LEVEL, ("erase", (16, FLOOR)), ("start", (28, 0)))
    assert [each.stops_play for each in problems_of(draft)] == [True]


def test_a_level_grows_with_its_floor_and_will_not_shrink_over_a_thing():
    grown = LEVEL.resized(40, 15)
    assert faces(grown, Stuff.GROUND, [(31, 13), (39, 13), (39, 14)]) == [1, 1, 0]
    assert grown.resized(*NEW_SIZE) == LEVEL
    assert LEVEL.resized(28, 13) is None


def check_written_as_read(path):
    document = LevelDocument(path.read_bytes(), gather(path), SCHEMA)
    assert json.loads(document.write(document.opened)) == json.loads(path.read_bytes())
    assert not any(each.stops_play for each in problems_of(document.opened)), path.name
    grown = document.opened.resized(document.opened.columns + 1, document.opened.rows + 2)
    column, row = level_of(document.opened, document).layout.start
    assert level_of(grown, document).layout.start == (column, row + 2)


@pytest.mark.parametrize("path", SHIPPED[::14], ids=lambda path: path.stem)
def test_our_levels_are_written_as_they_were_read(path):
    check_written_as_read(path)


@pytest.mark.sweep
def test_all_of_them_are():
    for path in SHIPPED:
        check_written_as_read(path)


@pytest.mark.parametrize("seed", range(4))
def test_after_any_edits_the_map_reads_back_as_the_draft(seed):
    chance, draft = random.Random(seed), LEVEL
    for _ in range(60):
        cells = [(chance.randrange(32), chance.randrange(13)) for _ in range(chance.randint(1, 2))]
        draft = edited(draft, (chance.choice([*PLACING, *["erase", "move", "turn"] * 20]), *cells))
        if chance.random() < 0.1 and (copy := Selection.of(draft, Area.between(*(cells * 2)[:2]))):
            draft = copy.copied_onto(draft).draft
    again = document_of(BLANK.write(draft)).opened

    def told(each):
        known = each.tiling.sheets
        tiles = [sorted(filter(None, map(known.piece_of, square))) for square in each.squares]
        return tiles, [thing._replace(source=None) for thing in each.things]

    assert told(again) == told(draft)
    if not any(each.stops_play for each in problems_of(draft)):
        assert level_of(draft).layout.grid.columns == 32


def strangers_map():
    """Small tiles of its own, and much that the editor has no word for."""
    tileset = {"firstgid": 1, "name": "mine", "image": "mine.png", "columns": 2, "tilecount": 2}
    tileset |= {"tilewidth": 16, "tileheight": 16, "imagewidth": 32, "imageheight": 16}
    tileset["tiles"] = [{"id": 0, "properties": [{"name": "solid", "type": "bool", "value": True}]}]
    cells = {"type": "tilelayer", "name": "Land", "width": 20, "height": 11, "tintcolor": "#ffeedd"}
    cells["data"] = [0] * 199 + [2 | FLIP_X] + [1] * 20
    box = {"width": 16, "height": 16}
    secret = [{"name": "secret", "type": "int", "value": 7}]
    objects = [
        {"id": 1, "type": "start", "x": 16, "y": 144, **box},
        {"id": 2, "type": "enemy", "name": "wasp", "x": 64, "y": 80, **box, "properties": secret},
        {"id": 9, "type": "note", "x": 3.5, "y": 4, "text": {"text": "mine"}},
    ]
    layers = [{"type": "group", "name": "All", "layers": [cells]}]
    layers += [{"type": "objectgroup", "name": "Folk", "objects": objects}]
    root = {"type": "map", "orientation": "orthogonal", "width": 20, "height": 11, "odd": [1]}
    return root | {"tilewidth": 16, "tileheight": 16, "tilesets": [tileset], "layers": layers}


def test_what_the_editor_does_not_understand_is_kept_and_copied():
    document = document_of(root := strangers_map())
    draft = edited(document.opened, ("barrier red", (9, 5)), ("tile 1", (12, 5)))
    draft = Selection.of(draft, Area(4, 5, 1, 1)).copied_onto(draft).draft
    written = json.loads(document.write(draft))
    start, wasp, note, copy = written["layers"][-1]["objects"]
    assert [start, wasp, note] == root["layers"][1]["objects"]
    assert copy == wasp | {"id": 10, "x": 80}
    assert (written["odd"], written["layers"][0]) == ([1], root["layers"][0])
    assert written["tilesets"][0] == root["tilesets"][0]
    layout = level_of(draft, document).layout
    assert (layout.barriers, bool(layout.grid.at(12, 5))) == ({(9, 5): "red"}, True)
    assert len(json.loads(document_of(written).write(document_of(written).opened))["tilesets"]) == 2


def test_our_tiles_are_refused_where_they_would_be_drawn_with_the_makers_picture():
    root = strangers_map()
    root["tilesets"][0]["image"] = "../sprites/platforms.png"
    draft = document_of(root).opened
    assert stroke(draft, "ground bakery", (5, 5)).error is ToolError.SHADOWED
    assert stroke(draft, "ground mill", (5, 5)).draft.at((5, 5))[2] & GID_MASK


def test_tiled_opens_what_the_editor_writes_and_saves_the_same_level(tmp_path):
    resave = resaver(tmp_path)
    draft = edited(LEVEL.in_world("ice-house"), ("fan red", (9, 11)), ("barrier blue", (6, 6)))
    for tileset in SCHEMA.tilesets:
        for name, data in SCHEMA.tileset_files(tileset).items():
            (tmp_path / name).write_bytes(data)
    (tmp_path / "level.json").write_bytes(BLANK.write(draft))
    again = resave(tmp_path / "level.json", "tmx")
    assert make_level(open_map(gather(again))).hash == level_of(draft).hash


SMALL = edited(LEVEL, ("move", (28, FLOOR), (7, FLOOR)), ("move", (16, FLOOR), (4, FLOOR)))
SMALL = SMALL.resized(12, 13)


def test_the_search_rings_what_is_out_of_reach_as_check_does():
    draft = edited(SMALL, ("shelf bakery", (4, 3), (5, 3)), ("flavouring honey", (4, 2)))
    solver = Solver(level_of(draft).layout, Budget(DEFAULT_BUDGET_TICKS))
    findings = findings_of(draft)
    assert findings.far_things == solver.far_things() == [(4, 2)]
    assert findings.far_ledges == solver.far_ledges() == [(4, 2), (5, 2)]
    assert "out of reach" in findings.problems[0].sentence


def test_the_search_marks_a_dead_end():
    draft = edited(SMALL, ("ground bakery", (0, 6), (9, 6)), ("start", (2, 2)))
    draft = edited(draft, ("move", (7, FLOOR), (7, 5)), ("move", (4, FLOOR), (4, 5)))
    [problem] = findings_of(draft).problems
    assert ("no way to win" in problem.sentence, problem.cell[1]) == (True, FLOOR)
