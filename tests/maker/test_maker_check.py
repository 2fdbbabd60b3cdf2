"""`pentacade check DIR`, and the arithmetic that spares a maker most of its findings."""

import math

import pytest

from pentacade.api import Simulation
from pentacade.maker import portable
from pentacade.maker.check import check_game
from pentacade.maker.fields import fields_of
from tests.support.command import pentacade
from tests.support.making import write_game

FAULTS = {
    "random": ({"top": "import random", "step": "s.x = random.random()"}, "state.x", "run.random"),
    "clock": ({"top": "import time", "step": "s.x = time.perf_counter()"}, "state.x", "run.ticks"),
    "global": (
        {"top": "seen = []", "step": "seen.append(1); s.x = len(seen)"},
        "state.x",
        "global",
    ),
    "draw": (
        {"start": "s.hits = [[0]]", "draw": "s.hits[0][0] += 1"},
        "state.hits[0][0]",
        "in step",
    ),
    "set": ({"step": "s.x = [name for name in {'a', 'b'} | {'c'}][0]"}, "state.x", "sorted("),
    "hash": ({"step": "run.score = hash('a') % 1000"}, "run.score", "hash()"),
    "numpy": ({"step": "if s.x: import numpy.linalg"}, "line 11 imports numpy", "browser"),
    "tkinter": ({"step": "if s.x: from tkinter import Tk"}, "imports tkinter", "browser"),
    "internal": ({"top": "from pentacade import sim"}, "pentacade.sim", "only pentacade.api"),
    "picture": ({"draw": "screen.sprite('hero', 0, 0)"}, "line 14", "put hero.png"),
    "syntax": ({"step": "if"}, "game.py, line 11", "SyntaxError"),
}


@pytest.mark.parametrize(("parts", "place", "fix"), FAULTS.values(), ids=FAULTS)
def test_a_finding_names_the_place_and_the_fix(tmp_path, parts, place, fix):
    [error] = check_game(write_game(tmp_path, **parts), ticks=30).errors
    assert place in error
    assert fix in error


def test_the_command_exits_with_1_on_an_error_and_only_warns_of_a_risk(tmp_path):
    write_game(tmp_path, top="import random", step="run.win()", draw="random.random()")
    done = pentacade("check", tmp_path)
    assert (done.code, "no errors in 5 ticks" in done.out) == (0, True)
    assert done.err.startswith("warning: game.py, line 4 imports random")
    write_game(tmp_path, top="import random", step="s.x = random.random(); run.win()")
    done = pentacade("check", tmp_path, "--json")
    assert (done.code, list(done.json)) == (1, ["path", "errors", "warnings", "ticks"])
    assert pentacade("check", tmp_path, "--solve").code == pentacade("check", "bread").code == 2


def test_a_tool_beside_the_game_may_import_anything(tmp_path):
    write_game(tmp_path, {"make_art.py": "import PIL", "used.py": "import json"}, top="import used")
    assert check_game(tmp_path, ticks=1).errors == []
    write_game(tmp_path, {"used.py": "import make_art"}, top="import used")
    assert "make_art.py, line 1 imports PIL" in check_game(tmp_path, ticks=1).errors[0]


@pytest.mark.parametrize(
    "fact",
    [
        "math.sin(math.pi / 6) == 0.5 and math.hypot(3, 4) == 5 and math.log10(1000) == 3",
        "math.atan2(1, 0) == math.pi / 2 and math.sqrt(2) == 1.4142135623730951",
        "10 ** -1 == 0.1 and 1.1 ** 2 == 1.1 * 1.1 and 2 ** 70 == 1 << 70 and 9 ** 0.5 == 3",
        "pow(3, 5, 7) == 5 and sum([[1], [2]], []) == [1, 2] and sum([0.1] * 10) != 1",
        "abs(math.exp(1) - math.e) < 1e-7 and math.isinf(math.inf ** 3)",
    ],
)
def test_arithmetic_gives_what_a_maker_expects(tmp_path, fact):
    assert Simulation(write_game(tmp_path, start=f"s.x = {fact}")).state.x is True


def test_a_last_bit_that_differs_between_machines_is_rounded_away(tmp_path):
    state = Simulation(write_game(tmp_path, start="s.x = math.sin(1); s.y = 2; s.y **= 0.3")).state
    for ours, systems in (state.x, math.sin(1)), (state.y, 2**0.3):
        assert {portable.rounded(math.nextafter(systems, way)) for way in (0, 9)} == {ours}


def test_any_state_has_fields_even_with_loops_and_slots(tmp_path):
    class Slotted:
        __slots__ = "back", "unset", "x"

    part = Slotted()
    state = {"parts": [part], "tags": {"b", "a"}, "file": tmp_path / "a.txt", "act": print}
    part.x, part.back = -0.0, state
    assert dict(fields_of(state)) == {
        "state['parts'][0].back": "state",
        "state['parts'][0].x": "0.0",
        "state['tags']": "{'a', 'b'}",
        "state['file']": "'a.txt'",
        "state['act']": "print",
    }
