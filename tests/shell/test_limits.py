"""Input that is too large, or that would upset a terminal or a row of text."""

import os
import subprocess
import sys

import pytest

from pentacade.games.imhotep.map_objects import DANGERS
from pentacade.shell.arcade.leaderboard import Leaderboard
from pentacade.shell.store.scores import Entry
from pentacade.sim.errors import InputError
from pentacade.sim.replay import read_replay
from pentacade.sim.script import MAX_SCRIPT_LINES, read_script
from tests.shell.test_runs import friends_file
from tests.support.bread_rooms import save_room, thing
from tests.support.command import pentacade
from tests.support.imhotep_play import level_of_map
from tests.support.imhotep_rooms import tiled_map
from tests.support.toy import TOY

NASTY = "A\x1b[2J\x07\r\nB\x9b"


def room_with_saws(count):
    room = tiled_map("#########\n#.......#\n#@.....D#\n#########")
    (layer,) = (each for each in room["layers"] if "objects" in each)
    saw = layer["objects"][0] | {
        "type": "saw",
        "class": "saw",
        "name": "",
        "x": 5 * room["tilewidth"],
    }
    layer["objects"] += [saw | {"id": 100 + number} for number in range(count)]
    return room


def test_a_room_may_hold_only_so_many_dangers():
    assert level_of_map(room_with_saws(DANGERS.maximum))
    with pytest.raises(InputError, match=f"more than {DANGERS.maximum} saws, shooters and snakes"):
        level_of_map(room_with_saws(9_000))


def test_a_level_may_hold_only_so_many_pests(tmp_path):
    pests = [thing(100 + number, (1, 0), "enemy", "wasp") for number in range(9_000)]
    save_room(tmp_path / "a.json", "S..O\n####", objects=pests)
    done = pentacade("simulate", "bread", "--map", tmp_path / "a.json", "--bot")
    assert (done.code, "more than 300 enemies" in done.err) == (1, True)


@pytest.mark.parametrize("line", ["0\n", "1\n"])
def test_a_script_of_too_many_lines_is_refused_unread(line):
    with pytest.raises(InputError, match="over 500,000 lines"):
        read_script("x" + line * (MAX_SCRIPT_LINES + 1))


def test_a_vast_number_in_a_replay_is_refused():
    file = friends_file(edit=lambda content: content["result"].update(score=10**400))
    with pytest.raises(InputError, match="damaged"):
        read_replay(file.data, file.name)


def test_output_in_a_windows_code_page_survives_a_japanese_path(tmp_path):
    path = tmp_path / "ケーキ.json"
    save_room(path, "S..O\n####")
    command = [sys.executable, "-m", "pentacade", "check", "bread", path]
    done = subprocess.run(
        command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, capture_output=True
    )
    assert (done.returncode, b"Traceback" in done.stderr) == (0, False)
    assert b".json: no errors" in done.stdout


def test_control_characters_in_a_title_do_not_reach_the_terminal(tmp_path):
    (tmp_path / "tilesets").mkdir()
    path = tmp_path / "tilesets" / "a.json"
    save_room(path, "S..O\n####", title=NASTY, objects=[thing(9, (1, 0), NASTY, NASTY)])
    for done in pentacade("levels", "bread", "--pack", tmp_path), pentacade("check", "bread", path):
        said = done.out + done.err
        assert "[2J" in said
        assert not set(said) & set("\x1b\x07\r\x9b")


def test_control_characters_in_a_name_do_not_reach_a_row_of_text(toy):
    player = toy(game=TOY.id)
    player.game.scores("walk").add(Entry(5, NASTY, "", 0, 0, False))
    player.context.screens.push(Leaderboard(player.game, "walk"))
    assert "A [2J   B " in player.texts()
