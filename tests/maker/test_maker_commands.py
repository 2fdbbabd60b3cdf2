"""`init`, and the commands that take a game's folder in place of an id."""

import json
import re
import runpy

import pytest
from PIL import Image

from pentacade.cli import window
from tests.support.command import pentacade
from tests.support.making import Maker, png, write_game


def test_init_writes_a_short_game_with_a_picture_a_sound_and_a_test_that_passes(tmp_path):
    folder = tmp_path / "deep" / 'élan "vital"_2'
    assert pentacade("init", folder).code == 0
    assert len((folder / "game.py").read_bytes().splitlines()) < 80
    assert {".png", ".wav"} <= {path.suffix for path in folder.iterdir()}
    runpy.run_path(str(folder / "test_game.py"))["test_swimming_into_a_pearl_scores"]()
    assert 'Élan "vital" 2' in Maker(folder).texts()


def test_init_overwrites_nothing_and_then_writes_nothing(tmp_path):
    (tmp_path / "pearl.wav").write_text("mine")
    done = pentacade("init", tmp_path)
    assert (done.code, "pearl.wav exists" in done.err) == (1, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
    assert "cannot be written" in pentacade("init", tmp_path / "pearl.wav").err


def test_an_id_wins_over_a_folder_of_that_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "pentacade play ./monkey" in pentacade("init", "monkey").out
    for name, game_id in (
        ("monkey", "monkey"),
        ("./monkey", "my_monkey"),
        ("monkey/game.py", "my_monkey"),
    ):
        assert pentacade("simulate", name, "--bot", "--ticks", 1).json["game"] == game_id


def test_what_is_not_a_game_gets_a_sentence(tmp_path):
    (tmp_path / "main.py").write_text("")
    assert "or name its folder" in pentacade("play", tmp_path / "nowhere").err
    assert "has no game.py" in pentacade("play", tmp_path).err
    assert "name a folder that holds a game.py" in pentacade("play", tmp_path / "main.py").err
    (tmp_path / "game.py").write_text("")
    assert "must make one Game, not 0" in pentacade("levels", tmp_path).err


def test_play_opens_the_game_alone(tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(window, "open_window", lambda *given: opened.append(given))
    assert pentacade("play", write_game(tmp_path), "--seed", 4).code == 0
    [(launch, nameplate, [game])] = opened
    assert (game.id, launch.alone, launch.seed, nameplate.title) == ("my_toy", True, 4, "Toy")


@pytest.fixture
def recorded(tmp_path):
    step = "s.x += run.steer_x / 4; run.score += run.pressed('jump')"
    draw = "screen.sprite('dot', 100 + s.x, 100)"
    folder = write_game(tmp_path / "toy", {"dot.png": png("red")}, step=step, draw=draw)
    (script := tmp_path / "script.txt").write_text("10 right\n1 jump")
    replay, picture = tmp_path / "run.json", tmp_path / "last.png"
    flags = "--script", script, "--record", replay, "--screenshot", picture
    return folder, replay, picture, pentacade("simulate", folder, *flags).json


def test_a_simulated_run_is_drawn_recorded_and_verified(recorded):
    folder, replay, picture, summary = recorded
    assert (summary["score"], summary["ticks"], summary["state"]) == (1, 11, {"x": 2.5})
    assert Image.open(picture).getpixel((128, 125)) == (255, 0, 0)
    assert pentacade("replay", replay, "--game", folder, "--verify").json == summary
    write_game(folder, step="s.x += 1")
    assert pentacade("replay", replay, "--game", folder, "--verify").code == 1
    write_game(folder, options="version=2")
    assert pentacade("replay", replay, "--game", folder, "--verify").code == 3


def test_a_replay_never_leads_to_a_folder(recorded, tmp_path):
    folder, replay, _picture, _summary = recorded
    assert "add --game DIR" in pentacade("replay", replay, "--verify").err
    assert "not monkey" in pentacade("replay", replay, "--verify", "--game", "monkey").err
    write_game(folder, top=f"open({str(tmp_path / 'ran')!r}, 'w').close()")
    replay.write_text(json.dumps(json.loads(replay.read_text()) | {"game": str(folder)}))
    assert pentacade("replay", replay, "--verify").code == 1
    assert not (tmp_path / "ran").exists()


def test_an_error_is_the_makers_file_and_line_with_no_traceback(tmp_path):
    files = {"parts/maths.py": "def half(x):\n    return 1 / x\n"}
    write_game(tmp_path, files, top="from parts.maths import half", step="half(s.x)")
    done = pentacade("simulate", tmp_path, "--bot")
    assert done.code == 1
    assert done.err.splitlines() == [
        "parts/maths.py, line 2: ZeroDivisionError: division by zero",
        "    return 1 / x",
        "called from game.py, line 11",
    ]


def test_a_screenshot_fails_with_the_error_of_a_draw_that_does(tmp_path):
    pentacade("init", tmp_path / "game")
    source = tmp_path / "game" / "game.py"
    broken = re.sub(r"(def draw.*\n)", r"\1    1 / 0\n", source.read_text(encoding="utf-8"))
    source.write_text(broken, encoding="utf-8")
    (tmp_path / "idle.txt").write_text("5")
    flags = "--script", tmp_path / "idle.txt", "--screenshot", tmp_path / "a.png"
    done = pentacade("simulate", tmp_path / "game", *flags)
    assert (done.code, "ZeroDivisionError" in done.err) == (1, True)
