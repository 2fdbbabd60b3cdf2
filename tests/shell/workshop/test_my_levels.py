import io
import json
import zipfile
from dataclasses import replace

import pytest

from pentacade.games.bread.game import GAME
from pentacade.shell.host import requests
from pentacade.shell.host.events import FileOffered, Written
from pentacade.shell.workshop.archive import MAX_BYTES, MAX_FILES, unzipped, zipped
from pentacade.shell.workshop.dialogs import LevelList, my_levels_scene
from pentacade.shell.workshop.my_levels import MyLevels
from pentacade.sim.errors import InputError
from tests.support.player import PHONE_UPRIGHT, Player, PlayerOnDisk

SCHEMA = GAME.schema()
MAP = SCHEMA.starter.read_bytes()
RETITLED = MAP.replace(b"My Level", b"Another")


def drop(player, name, data):
    player.send(FileOffered(name, data))
    player.wait(0.4)


def levels_in(player):
    return sorted(name.removeprefix("levels/") for name in player.stored if "levels/" in name)


def open_list(player):
    player.click("Levels")
    player.click("My levels")
    player.wait(0.1)


def with_schema(**changes):
    return replace(GAME, maps=replace(GAME.maps, schema=lambda: replace(SCHEMA, **changes)))


def test_a_lone_map_dropped_on_the_launcher_is_kept_and_plays_at_the_next_visit():
    player = Player()
    drop(player, "cake.json", MAP)
    assert player.screen == "my levels"
    assert "My Level" in player.texts()

    later = Player(PHONE_UPRIGHT, stored=player.stored, game="bread")
    open_list(later)
    later.click("cake.json", finger=1)
    later.click("Play", finger=1)
    later.wait(0.2)
    assert (later.summary["level"], later.notices) == ("cake", [])
    later.press("Escape")
    later.click("Leave the level")
    assert later.screen == "my levels"


def test_a_map_never_replaces_another_of_its_name_and_is_not_kept_twice():
    player = Player(game="bread")
    player.send(FileOffered("cake.json", MAP), FileOffered("cake.json", RETITLED))
    player.wait(0.3)
    drop(player, "cake.json", RETITLED)
    assert levels_in(player) == [
        "bread/cake-2.json",
        "bread/cake.json",
        "bread/platforms.png",
        "bread/platforms.tsj",
    ]
    assert player.stored["levels/bread/cake.json"] == MAP


def test_a_broken_map_is_listed_with_its_error_and_cannot_be_played():
    player = Player(game="bread")
    drop(player, "cut.json", MAP[:900])
    player.click("cut.json")
    assert "the JSON is broken" in " ".join(player.texts())
    assert "Play" not in [widget.label for widget in player.context.screens.top.placed()]


def test_a_zip_is_exported_whole_and_its_files_go_with_its_last_map():
    files = {"maps/a.json": MAP, "maps/b.json": RETITLED}
    files |= {f"maps/{name}": data for name, data in SCHEMA.tileset_files().items()}
    player = Player(game="bread")
    drop(player, "pack.zip", zipped(files | {"run.exe": b"MZ", "__MACOSX/._a.json": b"\0"}))
    assert levels_in(player) == sorted(f"bread/pack/{name}" for name in files)

    player.click("pack/maps/a.json")
    player.click("Export")
    [export] = [each for each in player.requests if isinstance(each, requests.Export)]
    assert unzipped(export.name, export.data).keys() == files.keys() - {"maps/b.json"}
    player.press("Escape")

    for name, left in ("a", 3), ("b", 0):
        player.click(f"pack/maps/{name}.json")
        player.click("Remove")
        assert len(levels_in(player)) > left, "it asks first"
        player.click("Remove")
        player.wait(0.1)
        assert len(levels_in(player)) == left


def test_a_map_put_in_the_data_folder_appears_and_is_lent_our_tileset(tmp_path):
    player = PlayerOnDisk(tmp_path, game="bread")
    open_list(player)
    (tmp_path / "levels/bread").mkdir(parents=True)
    (tmp_path / "levels/bread/cake.json").write_bytes(MAP)
    player.wait(0.8)
    player.click("cake.json")
    player.click("Play")
    assert player.summary["level"] == "cake"


def test_an_editor_is_offered_and_saves_over_its_map_keeping_the_one_before(tmp_path):
    path = tmp_path / "levels/bread/cake.json"
    path.parent.mkdir(parents=True)
    path.write_bytes(MAP)
    opened, saved = [], []
    game = with_schema(editor=lambda app, chosen: opened.append(chosen) or my_levels_scene(app))
    player = PlayerOnDisk(tmp_path, games=[game], game="bread")
    MyLevels(player.game).save({path: RETITLED}, lambda: saved.append(path.read_bytes()))
    player.wait(0.2)
    assert saved == [RETITLED]
    assert path.with_suffix(".json.bak").read_bytes() == MAP

    open_list(player)
    player.click("New level")
    player.wait(0.1)
    player.click("cake.json")
    player.click("Edit")
    assert opened == [None, path]


def test_a_level_that_a_browser_cannot_keep_says_so_and_lasts_for_the_visit():
    class Full(Player):
        def serve(self, request):
            is_write = isinstance(request, requests.Write)
            return Written(request.name, "it is full") if is_write else super().serve(request)

    player = Full(game="bread")
    drop(player, "cake.json", MAP)
    assert "The level could not be kept (it is full)." in player.notices
    assert "My Level" in player.texts()


def test_a_map_goes_to_the_game_that_knows_its_objects_and_otherwise_the_player_is_asked():
    other = replace(with_schema(classes={"door": {}}), id="other", title="Other")
    player = Player(games=[GAME, other], game="bread")
    bare = json.loads(MAP) | {"layers": []}
    drop(player, "room.json", json.dumps(bare | {"class": "door"}).encode())
    assert "other/room.json" in levels_in(player)

    player.game.leave()
    player.settle()
    drop(player, "bare.json", json.dumps(bare).encode())
    player.click("Breadwinner")
    player.wait(0.2)
    assert isinstance(player.context.screens.top, LevelList)
    assert "bread/bare.json" in levels_in(player)


@pytest.mark.parametrize("name", ["platforms.tsj", "platforms.png"])
def test_part_of_a_level_by_itself_is_refused_with_the_fix(name):
    player = Player()
    drop(player, name, SCHEMA.tileset_files()[name])
    assert "holds no map" in player.notices[0]
    assert not levels_in(player)


@pytest.mark.parametrize(
    "name", ["../a.json", "x/../../a.json", "/a.json", "..\\a.json", "C:a.json"]
)
def test_a_zip_that_reaches_outside_its_folder_is_refused(name):
    with pytest.raises(InputError, match="outside its own folder"):
        unzipped("z.zip", zipped({"fine.json": MAP, name: MAP}))


def test_names_that_a_system_forbids_are_mended():
    assert list(unzipped("z.zip", zipped({"a?/con.json": MAP}))) == ["a_/_.json"]


@pytest.mark.parametrize(("count", "size"), [(MAX_FILES + 1, 1), (1, MAX_BYTES + 1)])
def test_a_zip_with_too_much_in_it_is_refused(count, size):
    with pytest.raises(InputError, match="holds over"):
        unzipped("z.zip", zipped({f"{number}.json": bytes(size) for number in range(count)}))


def test_a_zip_that_is_cut_short_understates_a_size_or_cannot_be_bounded_is_refused():
    sound = zipped({"a.json": bytes(0x123456)})
    understated = sound.replace((0x123456).to_bytes(4, "little"), (9).to_bytes(4, "little"))
    unbounded = io.BytesIO()
    with zipfile.ZipFile(unbounded, "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr("a.json", MAP)
    for data in sound[:-30], understated, unbounded.getvalue():
        with pytest.raises(InputError, match="damaged"):
            unzipped("z.zip", data)
