"""One ordinary map for each way in which users' maps differ from ours, with its right result."""

import json
import shutil
from pathlib import Path

import pytest
from PIL import Image

from tests.support.command import pentacade
from tests.support.tiled_program import resaver

MAPS = Path(__file__).parent / "users_maps"
EXPECTED = json.loads((MAPS / "expected.json").read_bytes())
QUICK_PICTURES = ("missing-picture-blank",)
NEWER_THAN_TILED_1_8 = {"render-size-grid": ' tilerendersize="grid"'}


def cases():
    for name, expected in EXPECTED.items():
        kind = name.partition("/")[0]
        is_slow = {"pixels", "not_pixels"} & expected.keys() and kind not in QUICK_PICTURES
        yield pytest.param(name, expected, id=kind, marks=[pytest.mark.sweep] if is_slow else [])


def assert_right(path, expected, tmp_path):
    report = pentacade("check", "bread", path, "--json").json
    warnings = " ".join(report["warnings"])
    assert report["errors"] == []
    assert expected.get("warns_of", "") in warnings
    assert expected.get("never_warns_of", "\0") not in warnings
    assert len(report["warnings"]) <= expected.get("most_warnings", 9)
    if not (script := path.parent / "script.txt").exists():
        return
    shot = tmp_path / "shot.png"
    flags = ["--screenshot", shot] if {"pixels", "not_pixels"} & expected.keys() else []
    summary = pentacade("simulate", "bread", "--map", path, "--script", script, *flags).json
    assert expected.get("summary", {}).items() <= summary.items()
    assert expected.get("player", {}).items() <= summary["player"].items()
    for key in "pixels", "not_pixels":
        for x, y, colour in expected.get(key, ()):
            with Image.open(shot) as picture:
                assert (list(picture.getpixel((x, y))) == colour) == (key == "pixels")


@pytest.mark.parametrize(("name", "expected"), list(cases()))
def test_a_map_gives_its_right_result(tmp_path, name, expected):
    assert_right(MAPS / name, expected, tmp_path)


@pytest.mark.sweep
@pytest.mark.parametrize("name", [name for name in EXPECTED if "unusable" not in name])
def test_so_does_the_same_map_as_tmx(tmp_path, name):
    """Not the one whose picture is too small: Tiled cuts its tileset down when it saves it."""
    folder = shutil.copytree((MAPS / name).parent, tmp_path / "map")
    copy = resaver(folder)(folder / Path(name).name, "tmx")
    if newer := NEWER_THAN_TILED_1_8.get(name.partition("/")[0]):
        text = copy.read_text().replace(newer, "")
        copy.write_text(text.replace("<tileset", f"<tileset{newer}"))
    assert_right(copy, EXPECTED[name], tmp_path)
