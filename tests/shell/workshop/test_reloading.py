import pytest
from PIL import Image

from pentacade.shell.host.events import FocusChanged
from pentacade.shell.host.requests import Load
from tests.support.command import pentacade
from tests.support.player import Player


@pytest.fixture
def path(tmp_path):
    pentacade("new", "bread", tmp_path / "cake.json")
    return tmp_path / "cake.json"


@pytest.fixture
def player(path):
    player = Player(game="bread", start=True, map=path)
    player.wait(0.6)
    return player


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_a_saved_map_starts_again_and_waits_in_full_view_while_tiled_has_the_focus(player, path):
    player.hold("ArrowDown", 0.1)  # the first move starts the run
    player.send(FocusChanged(False))
    assert player.screen == "pause"
    edit(path, '"x": 256', '"x": 512')
    player.wait(1.5)
    assert player.screen == "play"
    assert (player.summary["player"]["x"], player.summary["ticks"]) == (4.5, 0)


def test_a_broken_save_shows_its_error_over_the_last_good_version_until_mended(player, path):
    run = player.app.playing.run
    edit(path, "platforms.tsj", "mine.tsj")
    player.wait(1)
    assert player.app.playing.run is run
    assert '"mine.tsj" is missing' in " ".join(player.texts())

    (path.parent / "platforms.tsj").rename(path.parent / "mine.tsj")
    player.wait(1)
    assert player.app.playing.run is not run
    assert "is missing" not in " ".join(player.texts())


def test_a_saved_tileset_or_picture_is_taken_up_and_nothing_else_is(player, path):
    first = player.app.playing
    (path.parent / "notes.txt").write_text("more jam")
    player.wait(0.7)
    assert player.app.playing is first

    edit(path.parent / "platforms.tsj", '"red"', '"Red"')
    player.wait(1.2)
    assert '"Red"' in player.app.playing.setup.map.texts["platforms.tsj"]

    picture = path.parent / "platforms.png"
    Image.new("P", (1280, 1920)).save(picture)
    player.wait(1.2)
    assert picture.read_bytes() in [each.data for each in player.requests if isinstance(each, Load)]


def test_a_map_takes_in_no_file_but_a_tileset_or_a_picture(path):
    (path.parent / "diary.txt").write_text("private")
    edit(path.parent / "platforms.tsj", "platforms.png", "diary.txt")
    player = Player(game="bread", start=True, map=path)
    assert b"private" not in [each.data for each in player.requests if isinstance(each, Load)]

    edit(path, "platforms.tsj", "diary.txt")
    assert "neither Tiled's JSON nor its XML" in pentacade("check", "bread", path).err
