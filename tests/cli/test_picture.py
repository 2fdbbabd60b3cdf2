import json

import pytest
from PIL import Image

from pentacade.cli.picture import sheet_of
from pentacade.games.bread.check import check_map as check_level
from pentacade.games.imhotep.check import check_map as check_room
from pentacade.games.imhotep.schema import make_schema
from pentacade.sim.platformer.grid import TILE
from pentacade.tools.chart import Chart
from pentacade.tools.check import Search
from tests.support.command import pentacade

ROUTE = (0x6F, 0xE3, 0xFF)


@pytest.fixture
def level(tmp_path):
    pentacade("new", "bread", tmp_path / "cake.json")
    return tmp_path / "cake.json"


def test_the_picture_shows_the_route_and_the_report_is_still_json(level, tmp_path):
    done = pentacade("check", "bread", level, "--picture", tmp_path / "cake.png", "--json")
    assert done.json["solvable"] is True
    with Image.open(tmp_path / "cake.png") as picture:
        counts = {colour: count for count, colour in picture.getcolors(1 << 20)}
    assert counts[ROUTE] > 1000


def test_what_lies_behind_a_barrier_that_nothing_opens_is_out_of_reach(level):
    document = json.loads(level.read_text())
    colours = document["layers"][2]
    colours["data"] = [0 if gid == 21 else gid for gid in colours["data"]]
    level.write_text(json.dumps(document))
    [chart] = check_level(level, Search(charted=True)).charts
    assert (chart.route, sorted(chart.far_things)) == ([], [(21, 8), (27, 10)])
    assert (20, 10) in chart.far_ledges
    assert all(column >= 15 for column, _row in chart.far_ledges)


def test_a_room_shows_its_proof_its_blocks_in_order_and_what_needs_blocks():
    [chart] = check_room(make_schema().starter, Search(charted=True)).charts
    assert {(mark.label, mark.cell) for mark in chart.marks} >= {("S1", (7, 8)), ("S2", (14, 6))}
    assert chart.route[-1][0] // TILE in (19, 20)
    assert (20, 5) in chart.far_ledges
    assert (4, 8) not in chart.far_ledges


def test_an_unreadable_map_gives_its_error_and_no_picture(tmp_path):
    done = pentacade("check", "bread", tmp_path / "none.json", "--picture", tmp_path / "x.png")
    assert (done.code, (tmp_path / "x.png").exists()) == (1, False)


def test_a_very_long_map_still_fits_a_picture(tmp_path):
    (tmp_path / "x.png").write_bytes(sheet_of([Chart("Long", 100_000, 10, [], "")]))
    with Image.open(tmp_path / "x.png") as picture:
        assert picture.width < 6100
