import pytest

from pentacade.games.bread.bot import make_bot
from pentacade.games.bread.build import build_world
from pentacade.games.bread.check import check_map
from pentacade.sim.run import Run
from pentacade.sim.setup import Setup
from pentacade.sim.world import Outcome
from pentacade.tools.check import Search
from tests.support.bread_rooms import room_files, save_room, thing

SKY = ".\n.\n.\n"
SEARCH = Search()


@pytest.fixture
def check(tmp_path):
    def check(drawing, search=SEARCH, **options):
        return check_map(save_room(tmp_path / "maps/room.json", drawing, **options), search)

    return check


def test_a_sound_map_has_figures_and_no_verdict_unless_one_is_asked_for(check):
    report = check(SKY + "S.i.O\n#####", None)
    assert report.figures == {"width": 5, "height": 5, "tile_layers": 1, "cells": 5, "objects": 3}
    assert (report.errors, report.warnings, report.solvable) == ([], [], None)


def test_an_unreadable_map_has_one_error_and_no_figures(tmp_path):
    report = check_map(tmp_path / "none.json", SEARCH)
    assert (report.figures, len(report.errors), report.solvable) == (None, 1, None)


def test_a_puzzle_of_colours_and_keys_is_solved(check):
    report = check("...R..L..\n...R..L..\nrS.Rk.L.O\n#########")
    assert (report.errors, report.warnings, report.solvable) == ([], [], True)


def test_what_cannot_be_reached_is_named(check):
    report = check("......Y.\n......Y.\nrS.O..Yi\n########")
    assert report.solvable is False
    assert report.errors == [
        "No fair route reaches the flour at (7, 2); add a way, or shorten a jump."
    ]


def test_a_flavouring_out_of_reach_is_only_a_warning(check):
    report = check("f\n.\n.\n.\n.\nS..O\n####")
    assert (report.solvable, report.errors) == (True, [])
    assert "the honey at (0, 0)" in report.warnings[0]


@pytest.mark.parametrize(
    ("drawing", "words"),
    [
        (
            SKY + "...S..O\n#.#####\n#.#####\n#.#####\n#######",
            ["from (1, 6)", "the oven at (6, 3)"],
        ),
        (SKY + "i.S....\n###....\n###....\n###...O\n#######", ["the flour at (0, 3)"]),
        (".L....L..\n.L....L..\n.L.Sk.L.O\n#########", ["no key", "the oven"]),
        ("..R...R..\n..R...R..\nrSR.b.R.O\n#########", ["with blue open", "the oven"]),
    ],
    ids=["pit", "one-way drop", "wasted key", "wrong colour"],
)
def test_a_dead_end_is_a_warning_that_names_the_place_and_what_is_lost(check, drawing, words):
    report = check(drawing)
    assert (report.solvable, report.errors) == (True, [])
    (warning,) = (each for each in report.warnings if each.startswith("Dead end"))
    assert all(word in warning for word in words)


def test_two_ingredients_that_each_rule_out_the_other_are_no_route(check):
    report = check(SKY + "...S...\n..###..\n..###..\n..###..\nOi###iO\n#######")
    assert report.solvable is False
    assert "no one fair route" in report.errors[0]


def test_an_enemy_that_cannot_be_passed_is_no_route(check):
    wasp = thing(9, (4, 2), "enemy", "wasp", direction="down")
    assert check("########\n........\nS......O\n########", objects=[wasp]).solvable is False


def test_a_start_over_nothing_is_told(check):
    assert "falls off the map" in check(SKY + "S..O\n..##").errors[0]


def test_a_search_out_of_budget_gives_no_verdict(check):
    report = check(SKY + "S....O\n######", Search(budget_ticks=500))
    assert (report.solvable, report.errors) == (None, [])
    assert "500 ticks" in report.warnings[0]


@pytest.mark.parametrize(
    ("drawing", "options", "words"),
    [
        (SKY + "S.L.O\n#####", {}, "fewer keys (0) than locks (1)"),
        (SKY + "S.r.O\n##.##", {}, "nothing under it"),
        (SKY + "S...O\n#####", {"objects": [thing(9, (1, 4), "life")]}, "inside a solid"),
        (SKY + "S...O\n#####", {"tiles": {"#": {}}}, "No tile can be stood on"),
    ],
)
def test_a_likely_slip_is_a_warning(check, drawing, options, words):
    (warning,) = check(drawing, None, **options).warnings
    assert words in warning


def test_warnings_are_one_of_each_kind_with_the_gravest_first(tmp_path):
    dragons = [thing(number, (1, 1), "dragon") for number in range(100)]
    lost = [thing(number, (-number, 1), "key") for number in range(1, 41)]
    path = save_room(tmp_path / "room.json", SKY + "S.O\n.##", objects=dragons + lost)
    pit, off_the_map, unknown = check_map(path, None).warnings
    assert "only a pit or a hazard under the start" in pit
    assert off_the_map.endswith("The same goes for 39 more.")
    assert "'dragon' (100 times)" in unknown


def test_a_missing_picture_is_a_warning_unless_it_is_in_the_sprites_folder(tmp_path):
    path = save_room(tmp_path / "tilesets/room.json", SKY + "S.O\n###")
    picture = (tmp_path / "tilesets/room.png").rename(tmp_path / "away.png")
    assert "room.png is missing" in check_map(path, None).warnings[0]
    (tmp_path / "sprites").mkdir()
    picture.rename(tmp_path / "sprites/room.png")
    assert check_map(path, None).warnings == []


@pytest.mark.parametrize(
    ("drawing", "outcome"),
    [(SKY + "i.S....O\n###..###", Outcome.WON), (SKY + "S.......O\n##......#", Outcome.PLAYING)],
)
def test_on_a_users_map_the_bot_searches_and_stands_still_if_there_is_no_route(drawing, outcome):
    setup = Setup("bread", "room", "story", map=room_files(drawing))
    run, bot = Run(setup, build_world(setup)), make_bot(setup)
    for _ in range(600):
        run.step(bot(run.world))
    assert (run.world.outcome, run.world.lives) == (outcome, 3)
