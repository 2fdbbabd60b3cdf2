import os
import shutil

import pytest

from pentacade.sim.errors import InputError
from pentacade.sim.setup import MapFiles
from pentacade.tiled.files import gather, is_tileset_or_template, open_map, read_disk
from pentacade.tiled.limits import FILE_BYTES
from tests.tiled.maps import SHEET, as_bytes, json_map, object_layer, tile_layer, xml_map


def write(folder, files):
    """Gives the path of the first file."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(as_bytes(content))
    return folder / next(iter(files))


def map_with(source):
    return json_map(tile_layer(), tileset={"source": str(source)})


def test_gathered_files_are_just_those_read_and_open_without_the_disk(tmp_path):
    things = object_layer({"template": "kit\\oven.tj"})
    files = {
        "pack/maps/a.tmj": json_map(tile_layer(), things, tileset={"source": "../art/a.tsj"}),
        "pack/maps/kit/oven.tj": '{"object": {"name": "Four à pain"}}'.encode("utf-16"),
        "pack/art/a.tsj": SHEET,
        "pack/art/ground.png": b"",
        "pack/maps/unused.tsj": SHEET,
    }
    gathered = gather(write(tmp_path, files))
    shutil.rmtree(tmp_path / "pack")
    assert sorted(gathered.texts) == ["../art/a.tsj", "a.tmj", "kit/oven.tj"]
    level = open_map(gathered)
    assert (level.tiles[1].image, level.objects[0].name) == ("../art/ground.png", "Four à pain")


@pytest.mark.parametrize("key", ["a.tsj", "sets/a.tsj"])
@pytest.mark.parametrize(
    "folder", ["C:\\Users\\someone", "/gone/someone", "\\\\gone\\someone", "../old"]
)
def test_a_tileset_that_has_moved_is_found_beside_the_map(tmp_path, folder, key):
    gathered = gather(write(tmp_path, {"a.tmj": map_with(folder + "/sets/a.tsj"), key: SHEET}))
    assert sorted(gathered.texts) == ["a.tmj", key]
    assert "someone" not in repr(gathered)
    assert open_map(gathered).tiles[1].image == key.replace("a.tsj", "ground.png")


@pytest.mark.parametrize(
    ("tileset", "image"), [("maps/sets/a.tsj", "sets/art/g.png"), ("far/a.tsj", "g.png")]
)
@pytest.mark.parametrize("as_xml", [False, True])
def test_no_absolute_path_is_gathered(tmp_path, tileset, image, as_xml):
    folder = tmp_path / "someone"
    source, picture = folder / tileset, (folder / tileset).parent / "art/g.png"
    files = {
        "maps/a.map": xml_map(
            "<layer><data>1,1,1,1,1,1</data></layer>", f"<tileset firstgid='1' source='{source}'/>"
        )
        if as_xml
        else map_with(source),
        tileset: {**SHEET, "image": str(picture)},
        picture: b"",
    }
    gathered = gather(write(folder, files))
    assert "someone" not in repr(gathered)
    assert open_map(gathered).tiles[1].image == image


def test_two_distant_tilesets_of_one_name_are_not_mixed_up(tmp_path):
    tilesets = [{"firstgid": gid, "source": str(tmp_path / f"{gid}/a.tsj")} for gid in (1, 9)]
    files = {
        "maps/a.tmj": json_map(tilesets=tilesets),
        "1/a.tsj": SHEET,
        "9/a.tsj": {**SHEET, "name": "other"},
    }
    with pytest.raises(InputError, match="two different files"):
        gather(write(tmp_path, files))


def test_opening_never_falls_back_on_the_disk(tmp_path):
    tileset = write(tmp_path, {"a.tsj": SHEET})
    with pytest.raises(InputError, match="missing"):
        open_map(MapFiles("a.tmj", {"a.tmj": as_bytes(map_with(tileset)).decode()}))


@pytest.mark.parametrize("name", ["gone.tmj", ".", "a\0b", "a" * 5000], ids=range(4))
def test_a_map_that_cannot_be_read_is_refused(tmp_path, name):
    with pytest.raises(InputError, match="cannot be read"):
        gather(tmp_path / name)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="no pipes on this system")
def test_a_pipe_is_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(OSError, match="not a regular file"):
        read_disk(tmp_path / "pipe")


def test_a_large_file_is_refused_by_its_size(tmp_path):
    with (tmp_path / "huge.tmx").open("wb") as file:
        file.truncate(FILE_BYTES + 1)
    with pytest.raises(InputError, match=r"huge\.tmx: .* 16 MB"):
        read_disk(tmp_path / "huge.tmx")


@pytest.mark.parametrize(
    ("content", "passed_over"),
    [
        (SHEET, True),
        ("<tileset/>", True),
        ({"type": "template", "object": {}}, True),
        (json_map(), False),
        (json_map(type=None), False),
        ("{ broken", False),
    ],
)
def test_a_folder_of_levels_passes_over_tilesets_and_templates(tmp_path, content, passed_over):
    assert is_tileset_or_template(write(tmp_path, {"a.json": content})) == passed_over
