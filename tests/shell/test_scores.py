import json

import pytest

from pentacade.shell.host.events import TextEdited
from pentacade.shell.host.requests import EditText, StopEditing
from pentacade.shell.store.record import Record
from pentacade.shell.store.scores import Entry, Scores


def entry(score, name=""):
    return Entry(score, name, "2030-01-02", 0, 0, False)


def win(player):
    player.press("Space")
    player.hold("ArrowRight", 3.5)
    assert player.screen == "name"


def stored_names(player):
    return [row["name"] for row in json.loads(player.stored["save-toy.json"])["scores"]["walk"]]


def test_the_table_keeps_the_ten_best_and_a_tie_goes_to_the_earlier():
    scores = Scores(Record({}, lambda: None), "walk")
    for score in range(10, 120, 10):
        scores.add(entry(score))
    assert (scores.add(entry(20)), scores.add(entry(100, "late"))) == (None, 2)
    assert [each.score for each in scores.entries()] == [110, 100, 100, *range(90, 20, -10)]


def test_a_score_is_stored_before_it_has_a_name(playing):
    win(playing)
    assert stored_names(playing) == [""]


@pytest.mark.parametrize("name", ["Zoë", "山田 太郎", "مريم", "<b>{x}%s</b>", "W" * 24, "👩‍🚀"])
def test_a_typed_name_is_stored_intact_and_cut_only_for_show(playing, name):
    win(playing)
    playing.send(TextEdited(name))
    playing.press("KeyW", "Space", "Enter")
    assert (playing.screen, stored_names(playing)) == ("leaderboard", [name])
    assert any(name.startswith(text.removesuffix("…")) for text in playing.texts())
    editing = [each for each in playing.requests if isinstance(each, EditText | StopEditing)]
    assert editing[-1] == StopEditing()
    assert playing.screenshot().getbbox()


def test_a_name_can_be_picked_by_pad_and_by_touch(playing):
    win(playing)
    playing.press("PadDown", "PadA")
    playing.click("A", finger=1)
    playing.click("X", finger=1)
    playing.click("Delete", finger=1)
    playing.click("Done", finger=1)
    (name,) = stored_names(playing)
    assert len(name) == 2
    assert name[1] == "A"


def test_an_entry_takes_over_the_line_and_name_of_the_run_that_it_follows():
    scores = Scores(Record({}, lambda: None), "walk")
    scores.add(entry(30, "other"))
    scores.add(entry(10, "Jo")._replace(replay="toy-1"))
    assert scores.add(entry(50), follows=["toy-1"]) == 0
    assert scores.entries() == [entry(50, "Jo"), entry(30, "other")]
