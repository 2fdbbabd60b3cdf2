import json
from xml.etree import ElementTree

import pytest

from pentacade.catalogue import GAMES
from pentacade.shell.game.schema import OneOf
from pentacade.tiled.files import read_tiled
from tests.support.command import pentacade

MAKERS = {game.id: game for game in GAMES if game.maps}
each_game = pytest.mark.parametrize("game", MAKERS.values(), ids=MAKERS)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@each_game
def test_a_starter_has_no_fault_and_can_be_won(game, tmp_path):
    assert pentacade("new", game.id, tmp_path / "new folder").code == 0
    path = tmp_path / "new folder" / "my-level.json"
    report = pentacade("check", game.id, path, "--solve", "--json").json
    assert (report["errors"], report["warnings"], report["solvable"]) == ([], [], True)
    assert all((path.parent / tile.image).is_file() for tile in read_tiled(path).tiles.values())


@each_game
def test_a_second_starter_shares_the_folder_and_nothing_is_overwritten(game, tmp_path):
    pentacade("new", game.id, tmp_path / "one.tmj")
    (tmp_path / f"{game.id}.tiled-project").write_text("mine")
    before = contents(tmp_path)
    again = pentacade("new", game.id, tmp_path / "one.tmj")
    assert (again.code, "is there already" in again.err, contents(tmp_path)) == (1, True, before)

    assert pentacade("new", game.id, tmp_path / "two.tmx").code == 0
    assert before.items() < contents(tmp_path).items()
    one, two = (game.setup(map_path=tmp_path / name) for name in ("one.tmj", "two.tmx"))
    assert one.level_hash == two.level_hash


@pytest.mark.parametrize(
    ("name", "fix"), [("map.png", "end it with"), ("file/map.json", "another")]
)
def test_an_unusable_path_is_refused_with_the_fix(tmp_path, name, fix):
    (tmp_path / "file").touch()
    done = pentacade("new", "bread", tmp_path / name)
    assert done.code > 0
    assert fix in done.err


@each_game
def test_what_the_project_shows_as_a_default_is_what_the_game_assumes(game, tmp_path):
    """Tiled does not save a property that is left at its default."""
    path = tmp_path / "map.json"
    pentacade("new", game.id, path)
    classes = ElementTree.parse(tmp_path / f"{game.id}-classes.xml").getroot()
    assert [each.get("name") for each in classes] == list(game.schema().classes)

    def hash_with(name, properties):
        document = json.loads(starter)
        thing = {"id": 99, "type": name, "x": 200, "y": 200, "properties": properties}
        document["layers"][-1]["objects"].append(thing)
        path.write_text(json.dumps(document))
        return game.setup(map_path=path).level_hash

    starter = path.read_text()
    for name, members in game.schema().classes.items():
        shown = {
            key: each.default if isinstance(each, OneOf) else each for key, each in members.items()
        }
        if stated := {key: value for key, value in shown.items() if value != ""}:
            assert hash_with(name, stated) == hash_with(name, {})
