"""The store pictures, and `run.py` in a folder with accents."""

import os
import subprocess
import sys

import pytest
from PIL import Image, ImageStat

import run
from tests.support.bread_pack import write_pack
from tests.support.command import pentacade


@pytest.mark.sweep
def test_a_packs_store_pictures_have_the_sizes_that_stores_ask_for(tmp_path):
    pack = write_pack(tmp_path / "pack", "..........\n.S......O.\n##########")
    assert pentacade("store-pictures", tmp_path / "store", "--pack", pack).code == 0
    pictures = {path.stem: Image.open(path) for path in (tmp_path / "store").iterdir()}
    assert {name: picture.size for name, picture in pictures.items()} == {
        "cover": (630, 500),
        "icon": (512, 512),
        **{f"screenshot-{number}": (1920, 1080) for number in range(1, 5)},
    }
    assert all(ImageStat.Stat(each.convert("L")).stddev[0] > 5 for each in pictures.values())


def test_store_pictures_that_cannot_be_written_get_one_sentence(tmp_path):
    (tmp_path / "file").touch()
    done = pentacade("store-pictures", tmp_path / "file", "--game", "monkey")
    assert (done.code, done.err.count("\n")) == (1, 1)
    assert "cannot be written" in done.err


def test_an_install_in_a_folder_with_accents_is_found_in_any_code_page(tmp_path):
    project = tmp_path / "José Álvarez"
    packages, source = project / ".venv/Lib/site-packages", project / "src"
    for folder in packages, source:
        folder.mkdir(parents=True)
    (source / "found_it.py").touch()
    (packages / "_editable_impl_pentacade.pth").write_text(str(source), encoding="utf-8")
    run.point_at_source(project / ".venv", source)
    code = "import site, sys; site.addsitedir(sys.argv[1]); import found_it"
    ascii_locale = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0"}
    subprocess.run([sys.executable, "-c", code, packages], env=ascii_locale, check=True)
