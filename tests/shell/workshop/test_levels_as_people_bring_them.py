"""Zips from other systems, loose files, namesakes, and very many levels."""

import io
import json
import unicodedata
import zipfile

import pytest

from pentacade.games.imhotep.proofs.stored import proofs_of
from pentacade.shell.host.events import FileOffered, WheelTurned
from pentacade.shell.workshop import dialogs
from pentacade.shell.workshop.archive import unzipped, zipped
from pentacade.shell.workshop.dialogs import show_my_levels
from pentacade.shell.workshop.my_levels import MyLevels
from tests.shell.test_what_a_run_earns import play_out, walk
from tests.shell.workshop.test_my_levels import GAME, MAP, SCHEMA, drop, levels_in
from tests.support.bread_rooms import save_room
from tests.support.player import Player

TILESET, PICTURE = SCHEMA.tileset_files().values()


def level_files(tileset="tiles.tsj", picture="tiles.png"):
    return {
        "cake.json": MAP.replace(
            b'"../assets/tilesets/platforms.tsj"', json.dumps(tileset).encode()
        ),
        tileset: TILESET.replace(b'"platforms.png"', json.dumps(picture).encode()),
        picture: PICTURE,
    }


def zipped_without_the_utf8_flag(files, encoding):
    """As Finder and Explorer write them."""
    data = io.BytesIO()
    blanks = {name: chr(65 + n) * len(name.encode(encoding)) for n, name in enumerate(files)}
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(blanks[name], content)
    whole = data.getvalue()
    for name, blank in blanks.items():
        whole = whole.replace(blank.encode(), name.encode(encoding))
    return whole


def plays_cleanly(player, name):
    assert [notice for notice in player.notices if not notice.startswith("Added")] == []
    player.click(name)
    player.click("Play")
    player.wait(0.2)
    return player.screen == "play" and len(player.notices) == 1


ACCENTED = level_files("pâtisserie.tsj", "crème brûlée.png")
LONG = "a very long name, as people make them when they keep every version of a picture"


@pytest.mark.parametrize(
    "data",
    [
        zipped_without_the_utf8_flag(
            {unicodedata.normalize("NFD", name): data for name, data in ACCENTED.items()}, "utf-8"
        ),
        zipped(
            {name if "cake" in name else name.upper(): data for name, data in level_files().items()}
        ),
        zipped(level_files(f"{LONG}.tsj", f"{LONG}.png")),
    ],
    ids=["finder", "letter case", "long names"],
)
def test_a_zip_plays_as_people_make_it(data):
    player = Player(game="bread")
    drop(player, "level.zip", data)
    assert plays_cleanly(player, "level/cake.json")


def test_names_in_an_old_code_page_are_given_as_the_cause():
    player = Player(game="bread")
    drop(player, "level.zip", zipped_without_the_utf8_flag(ACCENTED, "cp850"))
    assert ("old Windows code page" in player.notices[0], levels_in(player)) == (True, [])


def test_a_map_dropped_together_with_its_tileset_and_picture_is_one_level():
    player = Player(game="bread")
    player.send(*(FileOffered(*file) for file in reversed(level_files().items())))
    player.wait(0.4)
    assert levels_in(player) == [f"bread/cake/{name}" for name in sorted(level_files())]
    assert plays_cleanly(player, "cake/cake.json")


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("cake.tmx", b"", "is empty"),
        ("cake.json", b" \n", "is empty"),
        ("cake.json", MAP[:900], "JSON is broken"),
        ("cake.json", b"{oops", "is not a level"),
        ("cake.tmx", b"<map", "XML"),
    ],
    ids=range(5),
)
def test_a_broken_or_empty_file_is_neither_announced_nor_called_progress(name, data, cause):
    player = Player(game="bread")
    drop(player, name, data)
    (notice,) = player.notices
    assert cause in notice
    assert "progress file" not in notice


def stored_levels(files):
    player = Player(game="bread", stored={f"levels/bread/{name}": files[name] for name in files})
    show_my_levels(player.game)
    player.wait(0.1)
    return player


def test_a_lone_map_is_exported_with_its_own_files_and_no_namesakes():
    own = level_files("art/tiles.tsj", "x") | {"art/tiles.png": PICTURE}
    own["art/tiles.tsj"] = TILESET.replace(b"platforms.png", b"tiles.png")
    del own["x"]
    player = stored_levels(own | {f"other/{name}": data for name, data in level_files().items()})
    player.click("cake.json")
    player.click("Export")
    (file,) = player.exports()
    assert unzipped(file.name, file.data) == own


def test_removing_a_level_leaves_the_proof_of_one_whose_name_begins_alike():
    names = "room 1.json", "room 1.5.json", "proofs/room 1.txt", "proofs/room 1.5.txt"
    player = stored_levels(dict.fromkeys(names, b"{}"))
    levels = MyLevels(player.game)
    assert proofs_of(levels.folder / "room 1.json").names() == [""]
    levels.remove(levels.folder / "room 1.json")
    player.frame()
    assert levels_in(player) == ["bread/proofs/room 1.5.txt", "bread/room 1.5.json"]


def test_two_levels_of_one_name_each_keep_their_best_run(tmp_path):
    player, runs = Player(game="bread"), {}
    for folder, drawing in ("near", "S..O\n####"), ("far", "S........O\n##########"):
        path = tmp_path / folder / "room.json"
        path.parent.mkdir()
        save_room(path, drawing)
        player.game.play(GAME.setup(map_path=path))
        player.settle()
        runs[folder] = play_out(player, walk()).replay()
    for replay in runs.values():
        found = []
        player.game.best_runs(replay.setup).fetch(replay.setup, found.append)
        player.wait(0.1)
        assert found[0].result == replay.result


def test_of_500_levels_only_those_in_view_are_opened_and_the_last_can_be_played(monkeypatch):
    opened = []
    monkeypatch.setattr(dialogs, "title_of", lambda _game, path: opened.append(path) or path.stem)
    player = stored_levels(SCHEMA.tileset_files() | {f"{n:03}.json": MAP for n in range(500)})
    player.wait(0.5)
    player.send(WheelTurned(1000))
    player.click("499.json")
    player.click("Play")
    assert (player.summary["level"], len(opened) < 20) == ("499", True)
