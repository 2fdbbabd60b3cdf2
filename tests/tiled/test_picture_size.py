import io
import struct
import zlib

import pytest
from PIL import Image

from pentacade.games.bread.check import check_map
from pentacade.shell.host.requests import Load
from pentacade.tiled.picture_size import size_of
from tests.support.bread_rooms import save_room
from tests.support.player import Player
from tests.support.their_maps import layer, save_map, their_map


def png_header(width, height):
    chunk = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n\0\0\0\r" + chunk + struct.pack(">I", zlib.crc32(chunk))


@pytest.mark.parametrize(
    ("kind", "mode", "options"),
    [
        ("PNG", "RGBA", {}),
        ("GIF", "P", {}),
        ("BMP", "RGB", {}),
        ("JPEG", "RGB", {}),
        ("JPEG", "RGB", {"progressive": True, "icc_profile": bytes(200_000)}),
        ("WEBP", "RGB", {}),
        ("WEBP", "RGB", {"lossless": True}),
        ("WEBP", "RGBA", {}),
    ],
)
def test_a_size_is_read_from_the_header_and_a_file_cut_short_has_none(kind, mode, options):
    file = io.BytesIO()
    Image.new(mode, (301, 47)).save(file, kind, **options)
    assert size_of(file.getvalue()) == (301, 47)
    assert {size_of(file.getvalue()[:length]) for length in range(10)} == {None}


@pytest.mark.parametrize("size", [(16_000, 16_000), (17_000, 32)])
def test_a_huge_picture_reaches_no_host_and_check_names_it(tmp_path, size):
    path = save_room(tmp_path / "room.json", "S O\n###")
    (tmp_path / "room.png").write_bytes(png_header(*size))
    player = Player(game="bread", start=True, map=path)
    player.wait(0.1)
    assert not [each for each in player.requests if isinstance(each, Load) and each.data]
    assert any("room.png" in notice for notice in player.notices)
    [warning] = check_map(path, None).warnings
    assert f"room.png is {size[0]:,} x {size[1]:,} pixels" in warning


def test_a_maps_pictures_have_a_limit_in_all(tmp_path):
    skies = [{"type": "imagelayer", "image": f"{number}.png"} for number in range(5)]
    path = save_map(tmp_path / "map.json", their_map(*skies, layer("Ground", ".. .. 11")))
    for number, sky in enumerate(skies):
        (tmp_path / sky["image"]).write_bytes(png_header(6_000, 6_000 + number))
    player = Player(game="bread", start=True, map=path)
    loads = [each.path for each in player.requests if isinstance(each, Load) and each.data]
    assert [each.rpartition("/")[2] for each in loads] == ["0.png", "1.png"]
    assert any('"2.png" is not loaded' in each for each in check_map(path, None).warnings)
