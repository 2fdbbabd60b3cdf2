import json
import shutil
from itertools import combinations

import pytest
import resvg_py
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from art.build.contact_sheet import contact_sheet
from art.build.declare import GridSheet, Picture, Pixels, TextFile
from art.build.packing import pack
from art.build.pictures import build_pictures
from art.vector.paint import fill
from art.vector.shapes import Box, rectangle
from pentacade.sim.errors import InputError

RED = (255, 0, 0, 255)
BLUE = (0, 0, 255, 255)
BOX = Box.centred(100)
BLOCK = fill(rectangle(-10, -30, 20, 30), "#f00")


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "assets"


def built(folder, name):
    """A sprite's entry, its image's entry, and its whole image."""
    manifest = json.loads((folder / "pictures.json").read_text())
    sprite = manifest["sprites"][name]
    image = manifest["images"][sprite["image"]]
    return sprite, image, Image.open(folder / image["file"]).convert("RGBA")


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_trimming_leaves_one_clear_pixel_and_keeps_the_origin_at_the_feet(folder):
    build_pictures([Picture("block", BLOCK, BOX, density=2)], folder)
    sprite, _, _ = built(folder, "block")
    assert (sprite["rect"][2:], sprite["origin"], sprite["density"]) == ([42, 62], [21, 61], 2)


def test_a_nine_slice_is_not_trimmed_and_has_its_border_in_pixels(folder):
    build_pictures([Picture("frame", BLOCK, BOX, density=2, border=10)], folder)
    sprite, _, _ = built(folder, "frame")
    assert (sprite["rect"][2:], sprite["border"]) == ([200, 200], 20)


def test_clear_pixels_beside_a_shape_take_its_colour(folder):
    build_pictures([Picture("block", BLOCK, BOX)], folder)
    sprite, _, atlas = built(folder, "block")
    x, y, _, _ = sprite["rect"]
    assert atlas.getpixel((x, y + 20)) == pytest.approx((255, 0, 0, 0), abs=6)


def test_pixel_art_is_exact_unfiltered_and_extruded(folder):
    tile = Image.new("RGBA", (2, 1), RED)
    tile.putpixel((1, 0), BLUE)
    build_pictures([Pixels("tile", tile, (0, 0), density=0.4), Picture("b", BLOCK, BOX)], folder)
    sprite, image, atlas = built(folder, "tile")
    x, y, _, _ = sprite["rect"]
    assert not image["smooth"]
    assert [atlas.getpixel((x + step, y)) for step in (-1, 0, 1, 2)] == [RED, RED, BLUE, BLUE]


def test_a_backdrop_stands_alone(folder):
    strip = Box(0, 0, 2100, 4)
    build_pictures([Picture("far/sky", fill(rectangle(*strip), "#00f"), strip, density=1)], folder)
    sprite, image, _ = built(folder, "far/sky")
    assert (image["file"], sprite["rect"]) == ("pictures/far/sky.webp", [0, 0, 2100, 4])


def test_a_grid_sheet_puts_each_cell_at_its_number(folder):
    cell = Box(0, 0, 4, 8)
    cells = {0: fill(rectangle(-9, -9, 99, 99), "#f00"), 4: fill(rectangle(*cell), "#00f")}
    build_pictures([GridSheet("sprites/tiles.png", cells, cell, columns=3, density=2)], folder)
    sheet = Image.open(folder / "sprites/tiles.png")
    assert sheet.size == (24, 32)
    assert [sheet.getpixel(at) for at in ((7, 15), (8, 0), (8, 16))] == [RED, (0, 0, 0, 0), BLUE]


def test_a_build_from_nothing_in_another_order_changes_no_file(folder, empty_cache):
    pictures = [Picture(name, BLOCK, BOX) for name in "abc"]
    build_pictures(pictures, folder)
    shutil.rmtree(empty_cache)
    assert build_pictures(pictures[::-1], folder) == []


def test_only_a_redrawn_picture_is_rendered_again(folder, monkeypatch):
    build_pictures([Picture("a", BLOCK, BOX)], folder)
    rendered = []
    real = resvg_py.svg_to_bytes
    monkeypatch.setattr(resvg_py, "svg_to_bytes", lambda **how: rendered.append(how) or real(**how))
    build_pictures([Picture("a", BLOCK, BOX), Picture("b", BLOCK + BLOCK, BOX)], folder)
    assert len(rendered) == 1


def test_files_no_longer_made_are_removed_and_all_others_are_left(folder):
    build_pictures([Picture("a", BLOCK, BOX), TextFile("tilesets/old.tsj", "{}")], folder)
    (folder / "tilesets/level.json").write_text("{}")
    build_pictures([TextFile("new.txt", "é")], folder)
    assert {path.name for path in contents(folder)} == {"level.json", "new.txt", "pictures.json"}


@pytest.mark.parametrize(
    ("mistake", "complaint"),
    [
        (Picture("good", BLOCK, BOX), "declared 2 times"),
        (Picture("bad", BLOCK, Box(200, 0, 10, 10)), "'bad' is blank"),
        (Picture("bad", "<g>", BOX), "'bad' is not valid SVG"),
        (GridSheet("bad.png", {0: "<g>"}, BOX), "'bad.png' is not valid SVG"),
        (Picture("bad", BLOCK, BOX, border=50), "no middle to stretch"),
        (Picture("bad", BLOCK, Box(0, -5, 5000, 2), trim=False), "lower its density"),
    ],
)
def test_a_mistake_is_named_and_leaves_the_last_build_whole(folder, mistake, complaint):
    good = Picture("good", BLOCK, BOX)
    build_pictures([good], folder)
    before = contents(folder)
    with pytest.raises(InputError, match=complaint):
        build_pictures([good, mistake], folder)
    assert contents(folder) == before


@given(st.lists(st.tuples(st.integers(1, 64), st.integers(1, 64)), max_size=40))
def test_packed_rectangles_all_fit_and_never_overlap(sizes):
    named = {str(index): size for index, size in enumerate(sizes)}
    pages = pack(named, 64)
    assert sorted(name for page in pages for name in page.corners) == sorted(named)
    for page in pages:
        boxes = [(x, y, x + named[n][0], y + named[n][1]) for n, (x, y) in page.corners.items()]
        assert all(box[2] <= page.size[0] <= 64 and box[3] <= page.size[1] <= 64 for box in boxes)
        for a, b in combinations(boxes, 2):
            assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]


def test_a_contact_sheet_shows_only_what_matches():
    blue = Picture("fx/blue", fill(rectangle(*BOX), "#00f"), BOX)
    sheet = contact_sheet([Picture("ui/red", BLOCK, BOX, border=10), blue], "ui/*")
    colours = {colour for _, colour in sheet.getcolors(10_000)}
    assert RED[:3] in colours
    assert BLUE[:3] not in colours
