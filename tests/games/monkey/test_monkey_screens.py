"""Coding Monkey through the whole app: its screens, its controls and what it shows."""

import pytest

from pentacade.games.monkey.rules.field import PIXEL
from pentacade.games.monkey.rules.things import Kind
from pentacade.games.monkey.view.zones import ZONES
from pentacade.shell.host import events
from pentacade.shell.host.frame import BOX, SPRITE
from tests.support.monkey_scenes import add_branch, add_thing, put_on_monkey, strip_bare
from tests.support.player import DISPLAYS, LAPTOP, PHONE_UPRIGHT, Player


def climbing(display=LAPTOP, **more):
    player = Player(display, game="monkey", start=True, seed=3, **more)
    world = player.app.playing.run.world
    strip_bare(world)
    return player, world


def shown(player):
    """The names of the pictures on the screen."""
    commands = player.frame(elapsed_s=0).commands
    names = {sprite.id: name for name, sprite in player.context.assets.bundle.sprites.items()}
    return [names.get(command[1], "") for command in commands if command[0] in (SPRITE, BOX)]


def carry_to(player, world, height_px):
    world.view_y, world.monkey.y = (height_px - 500) * PIXEL, height_px * PIXEL
    add_branch(world, 320, height_px - 20)
    player.wait(0.1)


def fall(player, world, score):
    world.score, world.monkey.y = score, world.view_y - 200 * PIXEL
    player.wait(1.5)


def test_the_title_leads_by_the_instructions_into_play():
    player = Player(game="monkey")
    assert player.screen == "title"
    assert {"title/logo", "monkey/runner-0", "bit/1"} <= {*shown(player)}
    player.click("Play")
    assert player.screen == "info"
    assert {"Bits", "Coffee", "Beer", "Banana", "Trojan horse", "Space"} <= {*player.texts()}
    player.click("Play")
    assert player.screen == "play"


def test_arrows_steer_and_space_throws():
    player, world = climbing()
    player.hold("ArrowLeft", 0.3)
    player.press("Space")
    assert player.summary["player"]["x"] < 220
    assert world.dart
    assert player.heard("throw")


def test_the_score_is_stored_on_the_last_tick_and_one_key_restarts():
    player, world = climbing()
    world.score = 1234
    put_on_monkey(world, Kind.HORSE)
    player.frame()
    assert b"1234" in b"".join(player.stored.values())
    player.wait(2)
    assert {"Game over", "1,234", "New high score!"} <= {*player.texts()}
    player.press("Space")
    assert (player.screen, player.summary["score"]) == ("play", 0)


def test_a_name_is_asked_for_only_on_request_and_then_remembered():
    player, world = climbing()
    fall(player, world, 500)
    player.click("Add your name")
    player.send(events.TextEdited("Ada"))
    player.press("Enter")
    assert (player.screen, "Ada" in player.texts()) == ("leaderboard", True)
    player.press("Escape", "Enter")
    fall(player, player.app.playing.run.world, 300)
    player.click("Top ten")
    assert player.texts().count("Ada") == 2


def test_a_line_on_the_trunk_marks_the_best_height_in_the_next_visit():
    player, world = climbing()
    carry_to(player, world, 2_010)
    fall(player, world, 0)
    player, world = climbing(stored=player.stored)
    carry_to(player, world, 1_700)
    assert "Best 100 m" in player.texts()
    assert "hud/ribbon" in shown(player)
    carry_to(player, world, 2_100)
    assert "Higher than ever!" in player.texts()


@pytest.mark.parametrize("display", DISPLAYS.values(), ids=DISPLAYS)
def test_a_horse_is_heard_and_flagged_before_it_is_seen(display):
    player, world = climbing(display)
    top_px = round(world.view_y / PIXEL + player.app.playing.stage.window.height)
    add_thing(world, Kind.HORSE, 500, top_px + 600)
    player.wait(0.1)
    assert player.heard("neigh")
    assert "hud/warning" in shown(player)
    assert not any(name.startswith("horse") for name in shown(player))


def test_the_ghost_of_the_best_run_climbs_beside_the_next():
    player, world = climbing()
    player.wait(1)
    assert shown(player).count("body/print") == 1
    fall(player, world, 500)
    player.press("Enter")
    player.wait(0.3)
    assert shown(player).count("body/print") == 2


def test_on_another_tree_the_best_run_is_only_a_mark_at_the_side():
    player, world = climbing()
    player.wait(1)
    fall(player, world, 500)
    player.game.play(player.game.game.setup(seed=4))
    player.settle()
    player.wait(0.3)
    assert (shown(player).count("body/print"), "Best" in player.texts()) == (1, True)


def test_a_trail_of_bits_adds_up_to_one_figure():
    player, world = climbing()
    for _ in range(3):
        put_on_monkey(world, Kind.BIT)
        player.wait(0.1)
    assert [text for text in player.texts() if text.startswith("+")] == ["+30"]


def test_each_effect_shows_its_seconds_left():
    player, world = climbing()
    for kind in Kind.COFFEE, Kind.BEER, Kind.BANANA:
        put_on_monkey(world, kind)
    player.wait(1.1)
    assert {"4", "3", "5"} <= {*player.texts()}


def test_each_zone_has_its_own_sky_and_trunk():
    player, world = climbing()
    for zone in ZONES:
        carry_to(player, world, zone.from_px + 900)
        assert {f"sky/{zone.id}", f"trunk/{zone.id}"} <= {*shown(player)}


def test_the_field_fills_an_upright_phone():
    player, _world = climbing(PHONE_UPRIGHT)
    stage = player.app.playing.stage
    assert stage.to_pixels(640, 960) == pytest.approx((780, 1688), abs=1)
    assert stage.left_px == 0


@pytest.mark.parametrize("name", DISPLAYS)
def test_only_a_phone_held_sideways_is_told_that_upright_is_better(name):
    player, _world = climbing(DISPLAYS[name])
    player.click_at(320, 500, finger=1)
    assert ("upright" in " ".join(player.texts())) == (name == "phone sideways")


def test_tilt_steers_beyond_its_dead_zone_and_a_touch_throws_at_once():
    player, world = climbing(PHONE_UPRIGHT)
    speeds = []
    for tilt in 0.02, 0.15, 0.5, -0.5:
        player.send(events.Tilted(tilt))
        player.wait(0.35)
        speeds.append(world.monkey.speed_x)
    assert speeds[3] < 0 == speeds[0] < speeds[1] < speeds[2]
    player.send(events.PointerDown(400, 900, 1))
    assert world.dart


def test_a_laptop_that_reports_tilt_is_not_steered_by_it():
    player, world = climbing()
    player.send(events.Tilted(0.8))
    player.wait(0.2)
    assert world.monkey.speed_x == 0


def test_without_tilt_the_monkey_follows_a_drag_and_stops_with_it():
    player, world = climbing(PHONE_UPRIGHT)
    player.send(events.PointerDown(400, 900, 1), events.PointerMoved(500, 900, 1))
    player.wait(0.8)
    assert world.monkey.speed_x == 0
    assert player.summary["player"]["x"] == pytest.approx(320 + 1.5 * 100 * 640 / 780, abs=3)
    player.send(events.PointerUp(500, 900, 1))
    assert not world.dart


@pytest.mark.parametrize(
    ("held_s", "ending", "throws"),
    [
        (0.1, events.PointerUp, True),
        (0.5, events.PointerUp, False),
        (0, events.PointerCancelled, False),
    ],
)
def test_without_tilt_only_a_short_tap_throws(held_s, ending, throws):
    player, world = climbing(PHONE_UPRIGHT)
    player.send(events.PointerDown(400, 900, 1))
    player.wait(held_s)
    player.send(ending(400, 900, 1))
    assert bool(world.dart) == throws
