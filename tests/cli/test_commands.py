import json
from pathlib import Path

import pytest
from PIL import Image

from pentacade.shell.assets import PACKAGE_FOLDER
from tests.support.command import pentacade

FIRST_MAP = PACKAGE_FOLDER / "games/bread/assets/tilesets/levels-a.json"


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch, data_folder):
    monkeypatch.chdir(tmp_path)
    yield
    assert not data_folder.exists()


@pytest.fixture
def recorded(tmp_path):
    """A replay made on a user's map, and a way to tamper with it."""
    path = tmp_path / "run.json"
    summary = pentacade("simulate", "bread", "--map", FIRST_MAP, *walk(), "--record", path).json

    def change(edit):
        content = json.loads(path.read_text())
        edit(content)
        path.write_text(json.dumps(content))

    return path, summary, change


def walk(encoding="utf-8"):
    Path("walk.txt").write_text("20 right  # é\n10 right up\n40\n", encoding)
    return "--script", "walk.txt"


def test_levels_lists_ids_and_titles_in_order():
    levels = pentacade("levels", "bread", "--json").json
    assert [level["id"] for level in levels[:2]] == ["levels-a", "levels-b"]
    assert levels[0]["title"] in pentacade("levels", "bread").out


def test_the_summary_has_its_public_keys():
    done = pentacade("simulate", "bread", "--bot", "--ticks", 0, "--seed", 4)
    summary = done.json
    assert (done.code, len(summary.pop("digest"))) == (0, 16)
    assert summary == {
        "game": "bread",
        "level": "levels-a",
        "mode": "story",
        "seed": 4,
        "ticks": 0,
        "outcome": "playing",
        "score": 0,
        "player": {"x": 3.5, "y": 12.0},
        "state": summary["state"],
    }


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_script_plays_alike_however_it_was_saved(encoding):
    summary = pentacade("simulate", "bread", *walk(encoding)).json
    assert summary == pentacade("simulate", "bread", *walk()).json
    assert summary["ticks"] == 70


def test_a_screenshot_is_a_picture_of_the_game():
    assert pentacade("simulate", "bread", *walk(), "--screenshot", "a.png").json["ticks"] == 70
    with Image.open("a.png") as picture:
        assert picture.size == (1600, 900)
        assert picture.getcolors(5000) is None


def test_a_replay_verifies_and_holds_no_path_of_this_machine(recorded):
    path, summary, _change = recorded
    done = pentacade("replay", path, "--verify")
    assert (done.code, done.json) == (0, summary)
    assert "run.json verifies" in done.err
    assert str(PACKAGE_FOLDER) not in path.read_text()


def test_a_false_claim_exits_with_1(recorded):
    path, summary, change = recorded
    change(lambda content: content["result"].update(score=9999))
    done = pentacade("replay", path, "--verify")
    assert (done.code, done.json) == (1, summary)
    assert "(score)" in done.err
    assert "verifies" not in done.err


def test_a_replay_from_earlier_rules_exits_with_3_and_gives_its_result(recorded):
    path, _summary, change = recorded
    change(lambda content: content.update(rules_version=0))
    done = pentacade("replay", path, "--verify")
    assert done.code == 3
    assert "after 70 ticks" in done.err


def test_check_prints_a_line_for_each_map_and_fails_if_any_does():
    done = pentacade("check", "bread", FIRST_MAP, "missing.json", "--json")
    good, bad = map(json.loads, done.out.splitlines())
    assert done.code == 1
    assert list(good) == ["path", "map", "errors", "warnings", "solvable"]
    assert (good["errors"], good["solvable"], bad["map"]) == ([], None, None)
    assert "missing.json" in bad["errors"][0]


@pytest.mark.parametrize(
    ("words", "code", "cause"),
    [
        ("levels toast", 2, "no game 'toast'; choose from bread"),
        ("play bread --level z", 2, "no level 'z'; choose from levels-a"),
        ("simulate bread --bot --mode hard", 2, "no mode 'hard'"),
        ("simulate bread", 2, "--script FILE or --bot"),
        ("simulate bread --bot --level levels-a --map a.json", 2, "--level and --map"),
        ("simulate bread --script none.txt", 1, "none.txt cannot be read"),
        ("simulate bread --bot --map none.json", 1, "none.json"),
        ("simulate bread --bot --ticks 1 --record no/folder/a", 1, "cannot be written"),
        ("play bread --pack nowhere", 1, "nowhere"),
        ("replay . --verify", 1, "cannot be read"),
    ],
)
def test_bad_input_gets_one_sentence(words, code, cause):
    done = pentacade(*words.split())
    assert (done.code, done.out, done.err.count("\n")) == (code, "", 1)
    assert cause in done.err
