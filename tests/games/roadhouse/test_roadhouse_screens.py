"""Roadhouse through its menus, keys and fingers."""

import pytest

from pentacade.games.roadhouse.game import GAME
from pentacade.games.roadhouse.progress import WeekProgress
from pentacade.games.roadhouse.rules import door, opening
from pentacade.games.roadhouse.rules.cast import Act, Temper
from pentacade.games.roadhouse.rules.grid import HEADINGS
from pentacade.games.roadhouse.view import hud, look, poses
from pentacade.games.roadhouse.view.names import TRANSLATED
from pentacade.games.roadhouse.view.rig import draw_person
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.game.earnings import Earnings
from pentacade.shell.host import events
from pentacade.shell.host.frame import BOX, TEXT
from pentacade.shell.store.scores import Scores
from pentacade.sim.input import IDLE
from tests.support.bar import bar
from tests.support.legibility import layout_faults, top_screens_text
from tests.support.player import DISPLAYS, LAPTOP, PHONE_SIDEWAYS, PHONE_UPRIGHT, Player


def opened(display=LAPTOP, **launch):
    return Player(display, games=[GAME], game="roadhouse", **launch)


def stage_a_scene(player, *rows, **options):
    world, scene = player.app.playing.run.world, bar(*rows, **options)
    for part in "hero", "drunks", "outside", "things", "bystanders", "stack":
        setattr(world, part, getattr(scene, part))
    return world


def win(player):
    stage_a_scene(player, "Pc....D", health=1)
    player.press("Space")
    player.wait(1.1)


def scores(player, mode):
    return Scores(player.context.save_of("roadhouse"), mode).entries()


def test_the_kick_is_heard_cheered_and_stored_before_the_takings_are_shown():
    player = opened(start=True)
    win(player)
    assert all(map(player.heard, ("wind-up", "kick", "hit", "break-wood", "cheer", "floored")))
    assert (player.screen, scores(player, "classic")[0].score) == ("play", player.summary["score"])


def test_a_streak_is_one_line_of_the_top_ten_and_a_defeat_is_one_key_from_a_fresh_start():
    player = opened(start=True)
    win(player)
    first = player.summary
    player.wait(2)
    player.press("Enter")
    assert (player.summary["score"], player.summary["seed"]) == (first["score"], first["seed"])
    win(player)
    assert [(line.score, line.detail) for line in scores(player, "classic")] == [
        (player.summary["score"], 2)
    ]
    player.wait(2)
    player.press("Enter")
    stage_a_scene(player, "Pc", ".......D", stack=())
    player.press("Space")
    player.wait(3.3)
    assert "Nothing left to kick!" in player.texts()
    player.press("Enter")
    assert (player.screen, player.summary["score"], len(scores(player, "classic"))) == (
        "play",
        0,
        1,
    )


def test_a_night_opens_the_next_and_sunday_opens_overtime():
    player = opened()
    player.click("The week")
    assert [player.widget(day).enabled for day in ("Monday", "Tuesday")] == [True, False]
    player.click("Monday")
    win(player)
    progress = WeekProgress(player.context.save_of("roadhouse"))
    assert (progress.is_open("tuesday"), progress.is_open("overtime")) == (True, False)
    player.game.play(GAME.setup("sunday", "shift"))
    player.settle()
    win(player)
    player.wait(2)
    assert "Bouncer of the Year" in player.texts()
    player.wait(1)
    player.click("Count the tips")
    player.wait(0.4)
    player.click("Overtime")
    assert (player.summary["mode"], progress.is_open("overtime")) == ("overtime", True)


def test_a_run_begun_from_the_title_keeps_the_seed_that_was_asked_for():
    player = opened(seed=41)
    player.click("Classic")
    assert player.summary["seed"] == 41


def test_a_night_can_be_asked_for_without_naming_its_mode():
    assert opened(start=True, level="friday").summary["mode"] == "shift"


@pytest.mark.parametrize(("seed", "haunted"), [(1, True), (2, False)])
def test_the_best_run_haunts_only_the_room_that_it_was_played_in(seed, haunted):
    player = opened(start=True, seed=1)
    win(player)
    again = opened(start=True, seed=seed, stored=player.stored)
    again.wait(0.2)
    assert bool(again.app.playing.view.ghost) == haunted


def test_the_damage_of_a_kick_and_the_queue_at_the_door_are_shown():
    player = opened(start=True, level="sunday")
    assert "OUTSIDE" in player.texts()
    stage_a_scene(player, "Pk.D")
    assert ("6" in player.texts(), "OUTSIDE" in player.texts()) == (True, False)


@pytest.mark.parametrize("locale", ["en", "fr"])
@pytest.mark.parametrize("display", DISPLAYS.values(), ids=DISPLAYS)
def test_the_ending_is_legible(display, locale):
    player = opened(display, start=True, level="sunday", locale=locale)
    win(player)
    player.wait(3.5)
    assert (player.screen, list(layout_faults(player.app))) == ("ending", [])


def test_dee_is_the_second_bouncer():
    player = opened()
    player.click("Bouncer")
    player.click("Classic")
    assert "DEE" in player.texts()


@pytest.mark.parametrize(
    ("display", "cell"),
    [(PHONE_SIDEWAYS, (3, 3)), (PHONE_UPRIGHT, (2, 4))],
    ids=["sideways", "upright"],
)
def test_a_swipe_is_one_step_the_way_it_looks_and_a_tap_is_a_kick(display, cell):
    player = opened(display, start=True, seed=1)
    x, y = display.width_px / 2, display.height_px / 2
    moves = [events.PointerMoved(x + far, y, 1) for far in (60, 150, 260)]
    player.send(events.PointerDown(x, y, 1), *moves, events.PointerUp(x + 260, y, 1))
    player.wait(0.5)
    assert (tuple(player.summary["player"].values()), player.heard("wind-up")) == (cell, False)
    player.click_at(400, 500, finger=1)
    player.wait(0.1)
    assert player.heard("wind-up")


def test_every_look_of_drunk_has_pictures_for_every_act_and_facing():
    player, drunk = opened(start=True), bar("D").drunks[0]
    canvas, drawn = Canvas(player.context.assets.bundle, player.app.playing.stage), 0
    for drunk.looks in range(54):
        drunk.temper = list(Temper)[drunk.looks % 4]
        for drunk.act in Act:
            for facing in HEADINGS:
                draw_person(
                    canvas, poses.drunk_costume(drunk), poses.drunk_pose(drunk, facing, 0, 0), 0, 0
                )
                drawn += 4
    assert len(canvas.commands) == drawn + 1


@pytest.mark.parametrize("display", [LAPTOP, PHONE_UPRIGHT], ids=["wide", "upright"])
def test_every_room_is_drawn_in_a_few_hundred_commands(display):
    player = opened(display)
    for night in "tuesday", "wednesday", "thursday", "friday", "saturday":
        player.game.play(GAME.setup(night, "shift"))
        player.settle()
        assert 80 < len(player.frame().commands) < 400


def test_every_name_that_the_rules_can_give_is_one_that_is_translated():
    nicknames = [f"{title} {{name}}" for title in door._TITLES]
    assert {*nicknames, *door._NAMES, *opening._BOSS_NAMES.values()} == set(TRANSLATED)


def test_the_plates_name_the_bouncer_and_the_drunk_in_the_players_script():
    player = opened(start=True, locale="ru")
    player.app.playing.run.world.drunks[0].name = "Uncle Gus"
    assert {"ПАТРИК", "ДЯДЯ ГАС"} <= set(player.texts())


def test_takings_are_in_dollars_and_bring_forward_only_what_there_is():
    player = opened(start=True)
    win(player)
    player.wait(2)
    assert "Brought forward" not in player.texts()
    best = f"${scores(player, 'classic')[0].score:,}"
    player.app.playing.earnings = Earnings()  # as if it had missed the top ten
    assert f"Best: {best}" in player.texts()
    player.click("Top ten")
    player.wait(0.3)
    assert best in [each.line.text for each in top_screens_text(player.app)]


def test_a_lost_night_counts_the_floored_and_lists_no_bonus_that_it_cannot_pay():
    player = opened(start=True, mode="overtime")
    play = player.app.playing
    while not play.run.over:
        play.step(IDLE)
    player.wait(3)
    assert player.screen == "result"
    assert {"Drunks floored", "Speed", "Unused furniture"} & set(player.texts()) == {
        "Drunks floored"
    }


def test_a_low_bill_keeps_the_second_line_of_its_hint_off_its_frame():
    player, box = opened(start=True), Rect(0, 0, 752, 126)
    canvas = Canvas(player.context.assets.bundle, player.app.playing.stage)
    hud.draw_bill(canvas, look.BILLS["monday"], box, age_s=2)
    commands = canvas.flattened().commands
    _title, _first, second = (each[3] for each in commands if each[0] == TEXT)
    frame_bottom = max(each[3] + each[5] for each in commands if each[0] == BOX)
    assert second <= frame_bottom - 16
