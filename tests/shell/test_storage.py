import json

import pytest

from pentacade.shell.host import events
from pentacade.shell.host.requests import Export, Write
from pentacade.shell.store.record import Record, merge

SAVE = "save-toy.json"


def stored(content):
    return json.dumps({"version": 1} | content).encode()


def saved(player, name=SAVE):
    player.wait(0.1)
    return json.loads(player.stored[name])


def test_nothing_is_written_until_something_changes(toy):
    player = toy(stored={SAVE: stored({"a": 1})})
    player.wait(0.2)
    assert not any(isinstance(request, Write) for request in player.requests)


def test_a_change_is_written_in_the_same_frame_and_keeps_unknown_keys(toy):
    player = toy(stored={SAVE: stored({"later": {"idea": [1]}})})
    player.context.save_of("toy").part("levels", "a").set("won", True)
    player.frame()
    assert json.loads(player.stored[SAVE]) == {
        "version": 1,
        "later": {"idea": [1]},
        "levels": {"a": {"won": True}},
    }


@pytest.mark.parametrize(
    "damage", [b"", b'{"version": 1, "a', b"[]", b"\xff\x00", b"[" * 9999], ids=len
)
def test_a_damaged_save_is_set_aside_and_the_previous_copy_opens(toy, damage):
    player = toy(stored={SAVE: damage, f"{SAVE}.bak": stored({"stars": 3})})
    player.frame()
    assert saved(player)["stars"] == 3
    (aside,) = (name for name in player.stored if ".damaged-" in name)
    assert player.stored[aside] == damage
    assert aside in player.notices[0]


@pytest.mark.parametrize(("data", "cause"), [(b'{"version": 2}', "newer"), (None, "permissions")])
def test_a_newer_or_unreadable_save_is_left_untouched(toy, data, cause):
    player = toy(stored={SAVE: data})
    player.context.save_of("toy").set("stars", 1)
    player.wait(0.1)
    assert player.stored[SAVE] == data
    assert cause in player.notices[0]


def test_values_of_the_wrong_type_or_size_fall_back(toy):
    settings = {"music_volume": "loud", "effects_volume": 99, "bindings": 3, "language": "zz"}
    player = toy(stored={"settings.json": stored(settings), SAVE: stored({"scores": [7]})})
    player.click("Settings")
    assert (player.widget("Music").value, player.widget("Effects").value) == (8, 10)


def test_a_failed_write_is_reported_and_made_again_before_quitting(toy):
    player = toy()
    player.context.save_of("toy").set("stars", 1)
    player.app.frame(0, [])
    player.send(events.Written(SAVE, "disk full"))
    assert "Could not save (disk full)" in player.notices[0]
    player.context.storage.retry()
    assert saved(player)["stars"] == 1


def test_progress_saved_by_another_copy_is_merged_and_not_overwritten(toy):
    player = toy()
    player.context.save_of("toy").add("breads", "rye")
    player.app.frame(0, [])
    player.send(events.Conflicted(SAVE, stored({"breads": ["bun"]})))
    assert saved(player)["breads"] == ["rye", "bun"]


def test_merging_keeps_the_better_of_everything():
    ours = {"a": {"won": False, "least_ticks": 50, "score": 5, "seen": [1]}, "hero": "pat"}
    merge(ours, {"a": {"won": True, "least_ticks": 40, "score": 3, "seen": [2, 1]}, "hero": "jo"})
    assert ours == {
        "a": {"won": True, "least_ticks": 40, "score": 5, "seen": [1, 2]},
        "hero": "pat",
    }


def test_keep_best_knows_which_way_is_better():
    record = Record({}, lambda: None)
    assert [record.keep_best("least_ticks", ticks) for ticks in (9, 12, 7)] == [True, False, True]
    assert [record.keep_best("score", score) for score in (9, 12, 12)] == [True, True, False]


def test_exported_progress_is_added_to_that_of_another_device(toy):
    desk = toy(stored={SAVE: stored({"breads": ["rye"]}), "save-sixth.json": stored({"x": 1})})
    desk.app.context.settings.music_volume = 3
    desk.app.context.settings.player_name = "pentacade-replay"
    desk.click("Settings")
    desk.click("Export progress")
    (export,) = (request for request in desk.requests if isinstance(request, Export))

    phone = toy(stored={SAVE: stored({"breads": ["bun"]})})
    phone.send(events.FileOffered(export.name, export.data))
    assert saved(phone)["breads"] == ["bun", "rye"]
    assert saved(phone, "save-sixth.json")["x"] == 1
    assert phone.app.context.settings.music_volume == 3


@pytest.mark.parametrize(
    "files",
    [
        {SAVE: {"version": 1, "stars": 1}, "../outside.json": {"version": 1}},
        {SAVE: {"version": 1, "stars": 1}, "settings.json": "nonsense"},
        {SAVE: {"version": 2}},
        None,
    ],
)
def test_an_unsound_import_changes_nothing(toy, files):
    player = toy()
    data = stored({"format": "pentacade-progress", "files": files})
    player.send(events.FileOffered("gift.json", data))
    assert player.stored == {}
    assert player.notices[0].startswith("gift.json is ")
