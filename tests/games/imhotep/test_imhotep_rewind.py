"""Running a room backwards."""

import pytest

from pentacade.games.imhotep.rules import TIME_ATTACK
from pentacade.games.imhotep.screens.common import progress_of
from pentacade.games.imhotep.view.look import cell_box
from pentacade.shell.controls.touch import box_of
from pentacade.shell.draw.stage import Stage
from pentacade.shell.host import events
from pentacade.sim.script import expand
from tests.support.player import LAPTOP, PHONE_SIDEWAYS, Player

HOW = "Hold F to rewind, or tap it to undo a block."


def start(display=LAPTOP, level="first-steps", **launch):
    return Player(display, game="imhotep", level=level, start=True, **launch)


def place(player, cell):
    box, seen = cell_box(cell), player.app.playing.view.seen
    player.click_at(box.x - seen.left, box.y - seen.top)
    player.wait(0.3)


def cells(player):
    return [block.cell for block in player.app.playing.run.world.blocks]


def tap(player):
    player.press("KeyF")
    player.wait(0.5)


def fall_into_the_pit():
    player = start(level="upstairs-downstairs")
    place(player, (4, 6))
    player.hold("KeyD", 1.4)
    player.wait(1.5)
    assert player.summary["outcome"] == "lost"
    return player


@pytest.mark.parametrize("code", ["KeyF", "KeyO", "PadLT"])
def test_a_held_control_goes_back_frame_by_frame_as_far_as_the_start(code):
    player = start()
    before = player.summary
    player.hold("KeyD", 1)
    player.frame([events.Pressed(code)])
    player.wait(0.3)
    seen = []
    for _ in range(20):
        player.frame()
        seen.append(player.summary["ticks"])
    assert seen == sorted(set(seen), reverse=True)
    assert seen[0] - seen[-1] < 2 * len(seen)
    assert "Rewinding" in player.texts()
    assert player.heard("rewind")
    player.wait(1)
    assert player.summary["ticks"] == 0
    assert player.summary["player"] == before["player"]
    assert "Back at the start" in player.texts()


def test_a_thumb_rewinds_too():
    player, menus = start(PHONE_SIDEWAYS), Stage.fluid(PHONE_SIDEWAYS)
    player.wait(1)
    box = next(box_of(each, menus) for each in player.game.game.touch if each.control == "rewind")
    player.send(events.PointerDown(*menus.to_pixels(box.x, box.y), finger=1))
    player.wait(1.2)
    assert (player.summary["ticks"], cells(player)) == (0, [])


def test_each_tap_undoes_one_block_and_passes_over_what_came_to_nothing():
    player = start()
    player.wait(0.5)
    for cell in (5, 5), (6, 5), (6, 5), (7, 5):
        place(player, cell)
    player.press("KeyQ")
    placed_tick = player.app.playing.run.world.blocks[1].placed_tick
    tap(player)
    assert (cells(player), player.summary["ticks"]) == ([(5, 5)], placed_tick - 1)
    tap(player)
    assert (cells(player), player.summary["state"]["stock"]) == ([], {"simple": 4})
    tap(player)
    assert "No block yet. Hold to rewind." in player.texts()


def test_time_stands_still_after_a_rewind_until_he_moves():
    player = start()
    place(player, (5, 5))
    tap(player)
    ticks = player.summary["ticks"]
    player.wait(0.5)
    assert player.summary["ticks"] == ticks
    assert "Time stands still until you move." in player.texts()
    player.press("KeyW")
    player.wait(0.2)
    assert player.summary["ticks"] > ticks


def test_death_offers_a_rewind_and_the_run_goes_on():
    player = fall_into_the_pit()
    play = player.app.playing
    assert {HOW, "Press R to start again."} <= set(player.texts())
    tap(player)
    player.hold("KeyA", 0.2)
    assert (player.app.playing, player.summary["outcome"]) == (play, "playing")
    assert player.summary["player"]["x"] < 2.4


@pytest.mark.parametrize("code", ["KeyR", "Space", "PadA"])
def test_after_a_death_one_press_starts_again(code):
    player = fall_into_the_pit()
    player.press(code)
    assert (player.summary["outcome"], cells(player)) == ("playing", [])


def test_a_win_after_a_rewind_sets_records_and_is_an_ordinary_replay():
    player = start()
    play = player.app.playing
    place(player, (5, 5))
    player.hold("KeyF", 1)
    for given in play.run.inputs_of(play.game.bot(play.setup)):
        play.step(given)
    again = play.game.start(play.setup)
    again.play(expand(play.replay().spans))
    assert again.summary() == play.run.summary()
    assert progress_of(player.game).bests(play.room).least_blocks == again.world.stock.placed


def test_a_run_that_was_continued_goes_back_past_where_it_was_left():
    left = start(level="mind-the-points")
    left.hold("KeyD", 0.5)
    place(left, (7, 5))
    left.press("Escape")
    left.app.close()
    left.wait(0.1)
    player = Player(stored=left.stored, game="imhotep")
    player.wait(0.5)
    player.click("Continue")
    player.wait(0.5)
    player.click("Resume")
    assert cells(player) == [(7, 5)]
    player.hold("KeyF", 1.5)
    assert (cells(player), player.summary["player"]["x"]) == ([], 2.5)


def test_time_attack_has_no_rewind():
    player = start(mode=TIME_ATTACK)
    player.hold("KeyF", 0.5)
    assert player.summary["ticks"] >= 30
    assert "No rewinding against the clock" in player.texts()
    assert "rewind" not in [each.control for each in player.app.playing.touch_layout()]


def test_it_is_taught_after_a_block_until_it_has_been_tried():
    player = start(level="mind-the-points")
    for is_taught in True, False:
        place(player, (5, 5))
        player.wait(0.5)
        assert (HOW in player.texts()) == is_taught
        tap(player)


def test_a_key_that_the_player_has_given_another_job_does_not_rewind():
    bindings = start().game.bindings
    bindings._stored.part("jump").set("keys", ["KeyF"])
    assert bindings.controls_of("KeyF") == ["jump"]
    assert bindings.controls_of("KeyO") == ["rewind"]
