import json

import pytest
from PIL import Image

from art.__main__ import main
from art.build.bundle import ROOT, Bundle
from art.build.declare import Sprite
from art.shell.pictures import pictures

MANIFESTS = sorted(ROOT.glob("src/**/pictures.json"))


def test_sheet_draws_the_matching_pictures(tmp_path):
    assert main(["shell", "--sheet", str(tmp_path / "icons.png"), "--match", "icon/p*"]) == 0
    assert Image.open(tmp_path / "icons.png").height < 150


def test_a_pattern_that_matches_nothing_gets_one_sentence(tmp_path, capsys):
    assert main(["shell", "--sheet", str(tmp_path / "none.png"), "--match", "none"]) == 1
    assert capsys.readouterr().err.startswith("No picture matches 'none'")


def test_an_unknown_bundle_is_a_usage_error_that_lists_the_known(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["pinball"])
    assert "shell" in capsys.readouterr().err


def test_the_shell_ships_every_picture_that_it_declares():
    manifest = json.loads((Bundle("shell").assets / "pictures.json").read_bytes())
    assert set(manifest["sprites"]) == {
        each.name for each in pictures() if isinstance(each, Sprite)
    }


@pytest.mark.parametrize("path", MANIFESTS, ids=lambda path: "/".join(path.parts[-4:-1]))
def test_every_shipped_sprite_lies_within_its_image(path):
    manifest = json.loads(path.read_bytes())
    sizes = [Image.open(path.parent / image["file"]).size for image in manifest["images"]]
    for name, sprite in manifest["sprites"].items():
        x, y, width, height = sprite["rect"]
        image_width, image_height = sizes[sprite["image"]]
        assert 0 <= x < x + width <= image_width, name
        assert 0 <= y < y + height <= image_height, name
