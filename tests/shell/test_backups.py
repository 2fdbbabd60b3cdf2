"""Export and import, failed writes, and two copies of the app."""

import json
from dataclasses import replace

import pytest

from pentacade.games.bread.game import GAME as BREAD
from pentacade.games.bread.screens.ending import Ending as BreadEnding
from pentacade.games.imhotep.screens.story import Ending as ImhotepEnding
from pentacade.shell.host.events import FileOffered
from pentacade.shell.screens.settings import SettingsDialog
from pentacade.shell.store import transfer
from tests.shell.test_runs import finish, stored_scores
from tests.support.player import Player, PlayerOnDisk
from tests.support.toy import TOY

MAP = BREAD.schema().starter.read_bytes()
BOTH = [TOY, BREAD]


def exported(player):
    player.context.screens.push(SettingsDialog(player.context, []))
    player.click("Export progress")
    return player.exports()


def as_released(file):
    """The first release's exports held only settings and saves."""
    content = json.loads(file.data)
    return FileOffered(
        file.name,
        json.dumps({key: content[key] for key in ("format", "version", "files")}).encode(),
    )


def take(player, *files):
    player.send(*files)
    player.finish_writing()
    player.wait(0.1)


def with_a_level(title):
    player = Player(games=BOTH)
    take(player, FileOffered("cake.json", MAP.replace(b"My Level", title)))
    return player


def ghost_score(player):
    found = []
    player.game_of(TOY.id).best_runs(TOY.setup()).fetch(TOY.setup(), found.append)
    player.wait(0.1)
    return found[0].result["score"]


@pytest.mark.parametrize(("part_bytes", "is_split"), [(transfer._PART_BYTES, False), (2_000, True)])
def test_an_export_holds_every_save_replay_and_level(monkeypatch, part_bytes, is_split):
    monkeypatch.setattr(transfer, "_PART_BYTES", part_bytes)
    desk, phone = with_a_level(b"Rye"), Player(games=BOTH)
    for jumps in 3, 5:
        finish(desk, jumps)
    files = exported(desk)
    take(phone, *files)
    assert (len(files) > 1) == is_split
    assert desk.stored.items() <= phone.stored.items()


def test_an_imported_level_never_replaces_one_of_its_name_and_comes_only_once():
    files, phone = exported(with_a_level(b"Rye")), with_a_level(b"Bun")
    for _ in range(2):
        take(phone, *files)
    maps = {name: b"Rye" in data for name, data in phone.stored.items() if "cake" in name}
    assert maps == {"levels/bread/cake.json": False, "levels/bread/imported/cake.json": True}
    assert "levels/bread/imported/platforms.tsj" in phone.stored


def test_a_backup_cannot_write_outside_the_levels_folder(toy):
    player, levels = toy(), {"bread/../../save-toy.json": "e30="}
    content = {"format": transfer.FORMAT, "version": 1, "files": {}, "levels": levels}
    take(player, FileOffered("gift.json", json.dumps(content).encode()))
    assert list(player.stored) == ["levels/bread/__/__/save-toy.json"]


def test_a_better_line_without_its_replay_leaves_the_ghost_and_is_mended_by_the_replay(toy):
    desk, phone = toy(), toy()
    finish(desk, 9)
    finish(phone, 3)
    take(phone, as_released(*exported(desk)))
    finish(phone, 4)
    assert ghost_score(phone) == 4
    (replay,) = (data for name, data in desk.stored.items() if name.startswith("replays/"))
    take(phone, FileOffered("run.json", replay))
    assert (ghost_score(phone), stored_scores(phone)) == (9, [3, 4, 9])


@pytest.mark.parametrize(
    ("answer", "name", "invincible"), [("Keep mine", "", False), ("Use these", "Sam", True)]
)
def test_name_language_and_assists_are_taken_over_only_if_wanted(toy, answer, name, invincible):
    friend, player = toy(), toy()
    friend.context.settings.player_name, friend.context.settings.invincible = "Sam", True
    friend.context.settings.music_volume = 2
    take(player, *exported(friend))
    assert "Name: Sam" in player.texts()
    player.click(answer)
    settings = player.context.settings
    assert (settings.player_name, settings.invincible, settings.music_volume) == (
        name,
        invincible,
        2,
    )


def test_a_vast_number_in_an_import_is_dropped(toy):
    player = toy()
    save = {
        "version": 1,
        "daily": {"2030-01-02": 10**400},
        "scores": {"walk": [{"score": 10**400}]},
    }
    content = {"format": transfer.FORMAT, "version": 1, "files": {"save-toy.json": save}}
    take(player, FileOffered("gift.json", json.dumps(content).encode()))
    assert "Best 0" in toy(stored=player.stored).texts()


def test_a_full_disk_keeps_the_old_best_and_the_new_one_is_stored_once_there_is_room(tmp_path):
    player = PlayerOnDisk(tmp_path, games=[TOY])
    for jumps in range(1, 11):
        finish(player, jumps)
    before, player.refuses = set(tmp_path.glob("replays/*")), "replays/"
    finish(player, 20)
    player.wait(6)
    assert set(tmp_path.glob("replays/*")) == before
    assert sum("Could not save" in line for line in player.context.log) == 1
    player.refuses = None
    player.wait(5.5)
    assert len(set(tmp_path.glob("replays/*")) ^ before) == 2


def test_a_best_run_of_earlier_rules_stays_when_one_is_set_under_later_ones(toy):
    timed = replace(TOY, top_ten=None)
    player = toy(games=[timed])
    finish(player, 6)
    later = replace(timed, rules_version=2)
    again = toy(games=[later], stored=player.stored)
    for jumps in 1, 2:
        finish(again, jumps, later.setup())
    assert stored_scores(again) == [2, 6]


def test_recovery_never_overwrites_the_good_copy(tmp_path):
    good = b'{"version": 1, "stars": 3}'
    (tmp_path / "save-toy.json").write_bytes(b"{oops")
    (tmp_path / "save-toy.json.bak").write_bytes(good)
    PlayerOnDisk(tmp_path, games=[TOY]).wait(0.2)
    assert (tmp_path / "save-toy.json.bak").read_bytes() == good
    assert json.loads((tmp_path / "save-toy.json").read_bytes())["stars"] == 3


def test_two_copies_each_keep_the_settings_that_they_changed(tmp_path):
    (tmp_path / "settings.json").write_text('{"version": 1, "music_volume": 5, "calm": false}')
    one, other = (PlayerOnDisk(tmp_path, games=[TOY]) for _ in range(2))
    one.context.settings.music_volume = 1
    one.game_of(TOY.id).settings.bindings.part("toy").set("a", 1)
    one.wait(0.1)
    other.context.settings.calm = True
    other.game_of(TOY.id).settings.bindings.part("toy").set("b", 2)
    other.wait(0.1)
    stored = json.loads((tmp_path / "settings.json").read_bytes())
    assert stored == {
        "version": 1,
        "music_volume": 1,
        "calm": True,
        "bindings": {"toy": {"a": 1, "b": 2}},
    }


def test_an_honest_best_outlasts_an_assisted_run_that_ended_alike_in_another_copy(tmp_path):
    one, other = (PlayerOnDisk(tmp_path, games=[TOY]) for _ in range(2))
    finish(one, 3)
    one.context.settings.invincible = True
    finish(one, 10)
    finish(other, 10)
    finish(one, 1)
    assert ghost_score(PlayerOnDisk(tmp_path, games=[TOY])) == 10


def test_an_assisted_replay_does_not_stand_in_for_a_missing_honest_one(toy):
    desk, phone = toy(), toy()
    finish(desk, 9)
    finish(phone, 3)
    take(phone, as_released(*exported(desk)))
    phone.context.settings.invincible = True
    for jumps in 9, 1:
        finish(phone, jumps)
    assert ghost_score(phone) == 3


def test_a_player_with_much_in_a_browser_is_told_of_export_once(toy):
    player = toy()
    for jumps in range(2, 12):
        finish(player, jumps)
    finish(player, 1, TOY.setup("two"))
    player.context.level_files.write(
        {player.context.level_files.folder("toy") / "a.json": b"{}"}, list
    )
    for _ in range(2):
        player.game.leave()
        player.wait(1)
        finish(player, 1, TOY.setup("two"))
    assert sum("A browser can forget" in line for line in player.context.log) == 1


@pytest.mark.parametrize(("read_s", "times"), [(0.5, 2), (1, 1)])
def test_the_reminder_to_export_leaves_when_a_run_begins_and_returns_if_unseen(toy, read_s, times):
    player = toy(game="toy")
    context, folder = player.context, player.context.level_files.folder("toy")
    context.level_files.write({folder / f"{number}.json": b"{}" for number in range(12)}, list)
    player.wait(read_s)
    assert [notice.icon for notice in context.notices.waiting] == ["icon/export"]
    player.game.play(TOY.setup())
    player.wait(0.4)
    assert (player.screen, player.notices) == ("play", [])
    player.game.leave()
    player.wait(0.5)
    assert sum("A browser can forget" in line for line in context.log) == times


@pytest.mark.parametrize(("game", "ending"), [("bread", BreadEnding), ("imhotep", ImhotepEnding)])
def test_the_reminder_to_export_waits_until_an_ending_is_over(game, ending):
    player = Player(game=game)
    context = player.context
    context.screens.cut(ending(player.game))
    folder = context.level_files.folder(game)
    context.level_files.write({folder / f"{number}.json": b"{}" for number in range(12)}, list)
    player.wait(0.5)
    assert not context.notices.waiting
    player.game.leave()
    player.wait(1)
    assert any("A browser can forget" in line for line in context.log)
