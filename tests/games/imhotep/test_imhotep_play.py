"""Playing a room with every kind of hand."""

import pytest

from pentacade.games.imhotep.rules import MODES, TIME_ATTACK
from pentacade.games.imhotep.rules.layout import Kind
from pentacade.games.imhotep.screens.aim import FINGER_LIFT_PX
from pentacade.games.imhotep.view.framing import stage_for
from pentacade.games.imhotep.view.look import VIEW, cell_box
from pentacade.shell.controls.touch import box_of
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.draw.stage import Stage
from pentacade.shell.host import events
from pentacade.shell.host.environment import Display
from pentacade.shell.host.frame import BOX
from tests.support.imhotep_rooms import write_room
from tests.support.player import LAPTOP, PHONE_SIDEWAYS, PHONE_UPRIGHT, Player

ROOM = """
    stock: simple 2, bouncy 1, portal 1
    hint: Look up.
    ####################
    #..................#
    #.......~~.........#
    #..................#
    #..................#
    #..................#
    #..................#
    #..................#
    #..@.............D.#
    #####.....##########
    #####.....##########
"""

SMALL_PHONES = [Display(1334, 750, 2, (0, 0, 0, 1)), Display(1136, 640, 2, (0, 0, 0, 1))]


@pytest.fixture
def start(tmp_path):
    write_room(ROOM, tmp_path / "room.json")
    return lambda display=LAPTOP, **launch: Player(
        display, game="imhotep", map=tmp_path / "room.json", start=True, **launch
    )


def world_of(player):
    return player.app.playing.run.world


def placed(player):
    player.wait(0.05)
    return [block.cell for block in world_of(player).blocks]


def pixels_of(player, cell, down_px=0):
    box = cell_box(cell)
    return player.app.playing.stage.to_pixels(box.x, box.y + down_px)


def test_a_click_places_a_block_and_a_right_click_takes_it_back(start):
    player = start()
    player.send(events.PointerDown(*pixels_of(player, (6, 5))))
    assert placed(player) == [(6, 5)]
    player.send(events.PointerDown(*pixels_of(player, (1, 1)), secondary=True))
    assert placed(player) == []
    assert player.heard("place")
    assert player.heard("take-back")


@pytest.mark.parametrize(("cell", "reason"), [((8, 2), "Warded"), ((2, 9), "Occupied")])
def test_the_preview_says_why_a_cell_is_refused(start, cell, reason):
    player = start()
    player.send(events.PointerMoved(*pixels_of(player, cell)))
    assert reason in player.texts()


def test_a_cursor_left_lying_stops_complaining_until_it_is_used(start):
    player = start()
    player.send(events.PointerMoved(*pixels_of(player, (2, 9))))
    player.wait(2)
    assert "Occupied" not in player.texts()
    player.press("KeyE")
    assert "Occupied" in player.texts()


@pytest.mark.parametrize(
    ("code", "words"), [("KeyQ", "Nothing to take back"), ("Digit2", "Not in this room")]
)
def test_a_refusal_is_seen_as_well_as_heard(start, code, words):
    player = start()
    player.press(code)
    assert words in player.texts()
    assert player.heard("refused")


def test_nothing_is_placed_while_the_whole_room_is_shown(start):
    player = start()
    click = events.PointerDown(*pixels_of(player, (6, 5)))
    player.send(events.Pressed("KeyS"))
    player.send(click)
    assert placed(player) == []
    player.send(events.Released("KeyS"))
    player.send(click)
    assert placed(player) == [(6, 5)]


@pytest.mark.parametrize("size", [(1360, 765), (1600, 900), (1792, 1008), (2560, 1080), (800, 600)])
def test_the_view_is_as_large_as_the_window_allows(size):
    stage = stage_for(Display(*size), has_touch=False)
    assert max(stage.scale * VIEW.width / size[0], stage.scale * VIEW.height / size[1]) == 1


def test_a_block_can_be_placed_in_what_a_wide_window_shows_beyond_the_view():
    player = Player(Display(2560, 1080), game="imhotep", level="first-steps", start=True)
    player.send(events.PointerDown(*pixels_of(player, (21, 3))))
    assert placed(player) == [(21, 3)]


def test_a_click_on_a_placed_block_says_why_nothing_happens(start):
    player = start()
    for is_said in False, True:
        player.send(events.PointerDown(*pixels_of(player, (6, 5))))
        player.wait(0.1)
        assert ("A block is here already" in player.texts()) == is_said


@pytest.mark.parametrize("display", SMALL_PHONES)
def test_no_thumb_button_covers_the_longest_bar_or_its_tips(display):
    player = Player(display, game="imhotep", level="the-way-to-the-stars", start=True)
    play, menus = player.app.playing, Stage.fluid(display)
    player.frame()
    for slot in play.view.bar.slots().values():
        player.click_at(slot.x, slot.y, finger=1)
        canvas = Canvas(player.context.assets.bundle, play.stage)
        play.view.bar.draw(canvas, lambda _box: 1)
        boxes = [Rect(*each[2:6]) for each in canvas.flattened().commands if each[0] == BOX]
        left = play.stage.to_pixels(min(box.left for box in boxes), 0)[0]
        right = play.stage.to_pixels(max(box.right for box in boxes), 0)[0]
        for button in (box_of(each, menus) for each in play.game.touch):
            first, last = (menus.to_pixels(x, 0)[0] for x in (button.left, button.right))
            assert last <= left or first >= right


@pytest.mark.parametrize("display", [LAPTOP, *SMALL_PHONES])
@pytest.mark.parametrize("room", ["first-steps", "the-hourglass"])
def test_the_menu_leaves_imhotep_and_half_of_a_running_room_in_view(display, room):
    player = Player(display, game="imhotep", level=room, start=True)
    play = player.app.playing
    player.press("Escape")
    player.frame()
    menu, box = player.context.screens.top, cell_box(play.run.world.hero.cell)
    for y in box.top - 8, box.bottom:
        place = play.stage.to_pixels(box.x - play.view.seen.left, y - play.view.seen.top)
        assert not menu.panel.holds(*menu.stage.from_pixels(*place))
    assert menu.panel.height < menu.stage.height / 2


@pytest.mark.parametrize("mode", MODES)
def test_a_start_over_a_pit_is_lost_once_and_leaves_the_menu_open(tmp_path, mode):
    room = write_room(ROOM.replace("..@....", "......@"), tmp_path / "pit.json")
    player = Player(game="imhotep", map=room, mode=mode, start=True)
    first = player.app.playing
    player.press("Escape")
    player.wait(3)
    assert (player.screen, player.summary["outcome"]) == ("pause", "lost")
    player.click("Resume")
    player.wait(2)
    assert player.app.playing is first
    player.press("Escape")
    assert player.screen == "pause"


def test_the_touch_buttons_reach_no_further_into_the_room_than_its_last_row(start):
    play = start(PHONE_SIDEWAYS).app.playing
    menus = Stage.fluid(PHONE_SIDEWAYS)
    for button in play.game.touch:
        middle = menus.to_pixels(button.x % menus.width, button.y % menus.height)
        radius = 75 * button.scale * menus.scale / play.stage.scale
        room = VIEW._replace(height=VIEW.height - 32).grown(radius - 4)
        assert not room.holds(*play.stage.from_pixels(*middle)), button.control


def test_running_out_is_seen_and_heard(start):
    player = start()
    for column in 5, 6, 7:
        player.send(events.PointerDown(*pixels_of(player, (column, 5))))
    assert placed(player) == [(5, 5), (6, 5)]
    assert "None left" in player.texts()
    assert player.heard("none-left")


def test_the_last_kind_left_comes_to_hand_and_so_does_one_taken_back(start):
    player = start()
    stock = world_of(player).stock
    for key, column in ("Digit4", 5), ("Digit1", 6), ("Digit1", 7):
        player.press(key)
        player.send(events.PointerDown(*pixels_of(player, (column, 5))))
    player.wait(0.1)
    assert stock.selected is Kind.PORTAL
    player.press("KeyQ")
    player.wait(0.1)
    assert stock.selected is Kind.SIMPLE


def test_half_a_portal_asks_for_the_rest_and_stays_in_hand(start):
    player = start()
    player.press("Digit9")
    for column, asks in (5, True), (7, False):
        assert world_of(player).stock.selected is Kind.PORTAL
        player.send(events.PointerDown(*pixels_of(player, (column, 5))))
        player.wait(0.1)
        assert any("way out, up to" in text for text in player.texts()) == asks


def test_a_lifted_finger_is_told_why_nothing_was_placed(start):
    player = start(PHONE_SIDEWAYS)
    box = cell_box((8, 2))
    player.click_at(box.x, box.y + FINGER_LIFT_PX, finger=1)
    player.wait(0.3)
    assert "Warded" in player.texts()


@pytest.mark.parametrize(
    ("display", "is_under"), [(LAPTOP, False), (PHONE_SIDEWAYS, True), (Display(1440, 1000), True)]
)
def test_the_bar_leaves_the_room_where_there_is_space_under_it(start, display, is_under):
    player = start(display)
    player.frame()
    play = player.app.playing
    slot = play.view.bar.slots()[Kind.PORTAL]
    assert (slot.top > VIEW.bottom) == is_under
    assert play.stage.to_pixels(0, slot.bottom)[1] < display.height_px - display.insets_px[3]


def test_the_bar_the_wheel_and_the_digits_choose_among_what_the_room_offers(start):
    player = start()
    stock, slot = world_of(player).stock, player.app.playing.view.bar.slots()[Kind.PORTAL]
    player.click_at(slot.x, slot.y)
    assert (stock.selected, placed(player)) == (Kind.PORTAL, [])
    assert "Place the way in, then the way out." in player.texts()
    player.send(events.WheelTurned(-1))
    assert stock.selected is Kind.BOUNCY
    player.press("Digit1", "Digit2")
    assert stock.selected is Kind.SIMPLE


def test_a_keyboard_alone_steers_a_cursor(start):
    player = start()
    player.press("KeyL", "KeyL", "KeyI", "KeyE")
    assert placed(player) == [(6, 7)]


def test_a_pad_aims_with_its_right_stick_and_cannot_leave_the_view(start):
    player = start()
    player.press("PadRB")
    player.send(events.StickMoved(1, 0, -1))
    player.send(events.StickMoved(1, 0, 0))
    player.press("PadRT")
    assert placed(player) == [(5, 7)]
    assert world_of(player).blocks[0].kind is Kind.BOUNCY
    player.send(events.StickMoved(1, 1, -1))
    player.wait(2)
    assert player.app.playing.view.aimed == (19, 0)


def test_a_finger_aims_above_itself_and_places_on_letting_go(start):
    player = start(PHONE_SIDEWAYS)
    player.send(events.PointerDown(*pixels_of(player, (9, 6)), finger=1))
    lifted = pixels_of(player, (11, 4), FINGER_LIFT_PX)
    player.send(events.PointerMoved(*lifted, finger=1))
    assert (player.app.playing.view.aimed, placed(player)) == ((11, 4), [])
    player.send(events.PointerUp(*lifted, finger=1))
    assert placed(player) == [(11, 4)]


def test_a_touch_that_the_system_takes_away_places_nothing(start):
    player = start(PHONE_SIDEWAYS)
    place = pixels_of(player, (9, 6))
    player.send(events.PointerDown(*place, finger=1), events.PointerCancelled(*place, finger=1))
    assert placed(player) == []


@pytest.mark.parametrize(("line", "given"), [("give fish 2", 0), ("give timed 2", 2)])
def test_the_console_gives_stock_and_a_slip_does_not_mark_the_run(start, line, given):
    player = start()
    player.press("Backquote")
    player.send(events.TextEdited(line))
    player.press("Enter")
    assert world_of(player).stock.left(Kind.TIMED) == given
    assert player.app.playing.run.assisted == bool(given)


def runs_on(player):
    before = player.summary["ticks"]
    player.wait(0.2)
    return player.summary["ticks"] > before


def test_the_menu_does_not_pause_and_says_so_but_losing_focus_stops_the_room(start):
    player = start()
    player.press("Escape")
    assert "Not paused! The traps do not stop for menus." in player.texts()
    assert runs_on(player)
    player.send(events.FocusChanged(False))
    assert "Paused" in player.texts()
    assert not runs_on(player)


def test_the_menu_pauses_for_a_player_who_asks_it_to(start):
    player = start()
    player.context.settings.menus_pause = True
    player.press("Escape")
    assert "Paused" in player.texts()
    assert not runs_on(player)


def test_an_upright_phone_waits_until_it_is_turned(start):
    player = start(PHONE_UPRIGHT)
    assert not runs_on(player)
    assert "Turn your phone" in player.texts()
    player.send(events.Resized(PHONE_SIDEWAYS))
    assert runs_on(player)


def test_only_a_held_key_restarts(start):
    player = start()
    first = player.app.playing
    player.hold("KeyR", 0.3)
    assert player.app.playing is first
    player.hold("KeyR", 0.7)
    assert player.app.playing is not first


def test_a_pit_restarts_a_time_attack_and_the_third_failure_brings_the_hint(start):
    player = start(mode=TIME_ATTACK)
    for _ in range(3):
        assert "Hint: Look up." not in player.texts()
        fallen = player.app.playing
        player.hold("KeyD", 0.8)
        player.wait(1.5)
        assert player.app.playing is not fallen
        player.wait(0.1)
    assert "Hint: Look up." in player.texts()


def test_a_minute_of_puzzling_brings_the_hint_too(start):
    player = start()
    for _ in range(59 * 60):
        player.app.playing.skip_tick()
    assert "Hint: Look up." not in player.texts()
    player.wait(1.5)
    assert "Hint: Look up." in player.texts()


def test_imhotep_does_not_make_his_entrance_again_in_a_continued_run():
    player = Player(game="imhotep", level="first-steps", start=True)
    player.hold("ArrowRight", 0.5)
    player.wait(1)
    player.close()
    again = Player(stored=player.stored, game="imhotep")
    again.wait(0.3)
    again.click("Continue")
    assert again.app.playing.view.hero.frame()[0].startswith("imhotep/idle")


def test_a_rooms_card_writes_its_score_as_the_results_do():
    player = Player(game="imhotep", mode=TIME_ATTACK, start=True)
    play = player.app.playing
    for given in play.run.inputs_of(play.game.bot(play.setup)):
        play.step(given)
    play.choose_room()
    player.wait(0.6)
    assert f"{play.run.world.score:,}" in player.texts()
