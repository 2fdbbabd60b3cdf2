import pytest

from pentacade.shell.host import events
from pentacade.shell.host.events import Pressed
from pentacade.shell.host.frame import SetMusicVolume
from pentacade.shell.host.requests import Quit, Unload
from pentacade.sim.errors import InputError
from tests.support.places import GAME_PLACES
from tests.support.player import DISPLAYS, PHONE_SIDEWAYS, PHONE_UPRIGHT, Player
from tests.support.toy import TOY


def focused(player):
    menu = player.context.screens.top
    return menu.placed()[menu.focus].label


@pytest.mark.parametrize(("confirm", "back"), [("Enter", "Escape"), ("PadA", "PadB")])
def test_keys_and_pad_go_into_a_game_and_back(confirm, back):
    player = Player()
    player.press(confirm)
    assert player.screen == "title"
    player.press(back)
    assert player.screen == "launcher"
    assert any(isinstance(request, Unload) for request in player.frame().requests)


@pytest.mark.parametrize("finger", [None, 1])
def test_mouse_and_touch_go_into_a_game(toy, finger):
    player = toy()
    player.click("Toy", finger)
    player.click("Play", finger)
    assert player.screen == "play"
    assert player.heard("ui/confirm")


def test_escape_at_the_launcher_offers_to_quit_but_does_not(toy):
    player = toy()
    player.press("Escape", "Escape")
    assert Quit() not in player.requests
    player.press("Enter")
    assert Quit() in player.requests


def test_escape_on_the_title_of_a_lone_game_asks_before_it_quits(toy):
    player = toy(game=TOY.id, alone=True)
    player.press("Escape", "Escape", "Escape")
    assert (player.screen, Quit() in player.requests) == ("quit", False)
    player.press("Enter")
    assert Quit() in player.requests


def test_the_pad_reaches_every_widget_of_every_shell_menu(toy):
    player = toy(PHONE_SIDEWAYS)
    for opener in "Settings", "Controls", "Toy", None:
        menu = player.context.screens.top
        reached, waiting = set(), [menu.focus]
        while waiting:
            reached.add(start := waiting.pop())
            for code in "PadLeft", "PadRight", "PadUp", "PadDown":
                menu.focus = start
                player.press(code)
                if menu.focus not in (*reached, *waiting):
                    waiting.append(menu.focus)
        assert len(reached) == len(menu.placed()), menu.name
        if opener:
            player.widget(opener).press()


def test_a_held_direction_repeats(toy):
    player = toy()
    player.click("Settings")
    player.hold("PadLeft", 2)
    assert player.context.settings.music_volume == 0
    assert [each for each in player.sounds if isinstance(each, SetMusicVolume)][-1].volume == 0


def test_a_slider_follows_a_drag(toy):
    player = toy()
    player.click("Settings")
    box, stage = player.widget("Effects").box, player.context.screens.top.stage
    player.send(events.PointerDown(*stage.to_pixels(box.right - 90, box.y)))
    player.send(events.PointerMoved(*stage.to_pixels(box.left, box.y)))
    assert player.context.settings.effects_volume == 0


def test_dragging_a_long_list_scrolls_it_and_presses_nothing(toy):
    player = toy(PHONE_SIDEWAYS)
    player.click("Settings", finger=1)
    before = player.widget("Controls").box
    x, y = player.context.screens.top.stage.to_pixels(before.x, before.y)
    player.send(events.PointerDown(x, y, 1), events.PointerMoved(x, y - 150, 1))
    player.send(events.PointerUp(x, y - 150, 1))
    assert player.screen == "settings"
    assert player.widget("Controls").box.top < before.top - 100


@pytest.mark.parametrize(("rest_s", "glides"), [(0, True), (0.3, False)])
def test_a_flicked_list_glides_on_and_one_that_was_held_still_does_not(toy, rest_s, glides):
    player = toy(PHONE_SIDEWAYS)
    player.click("Settings", finger=1)
    player.send(events.PointerDown(800, 600, 1))
    for y in 570, 540, 510, 480:
        player.send(events.PointerMoved(800, y, 1))
    player.wait(rest_s)
    player.send(events.PointerUp(800, 480, 1))
    let_go_at = player.widget("Controls").box.top
    player.wait(1)
    assert (player.widget("Controls").box.top < let_go_at - 100) == glides


def test_a_tap_beside_a_dialog_closes_it_but_not_a_text_field(toy):
    player = toy()
    player.click("Settings")
    player.click("Address for links")
    for screen in "address", "launcher":
        player.wait(0.6)
        player.click_at(20, 450, finger=1)
        assert player.screen == screen
        player.press("Escape")


def test_a_title_does_not_stand_half_opened_behind_the_list_that_an_editor_goes_back_to():
    player = Player()
    GAME_PLACES["Breadwinner's editor"](player)
    player.click("My levels")
    title, levels = player.context.screens.screens
    assert (title.age_s > 1, levels.name) == (True, "my levels")


def test_a_pad_types_deletes_and_finishes(toy):
    player = toy()
    player.click("Settings")
    player.click("Address for links")
    player.click("B")
    player.press("PadA", "PadA", "PadX", "PadStart")
    assert player.context.settings.share_url == "https://bb"


def test_the_focus_scrolls_into_view(toy):
    player = toy(PHONE_SIDEWAYS)
    player.click("Settings")
    while focused(player) != "Import a file":
        player.press("ArrowDown")
    player.wait(0.5)
    assert (
        player.widget("Import a file").box.bottom
        <= player.context.screens.top.scroll_area.bottom + 1
    )


def test_a_tap_does_not_fall_through_a_dialog(toy):
    player = toy()
    play = player.widget("Play").box
    player.click("Settings")
    player.click_at(play.right - 5, play.y, finger=1)
    assert player.screen == "settings"


@pytest.mark.parametrize("display", [PHONE_SIDEWAYS, PHONE_UPRIGHT])
def test_every_target_on_a_phone_is_44_css_pixels(toy, display):
    player = toy(display)
    for opener in "Settings", "Controls", "Toy", None:
        menu = player.context.screens.top
        smallest = min(min(widget.box[2:]) for widget in menu.placed())
        assert smallest * menu.stage.scale / display.density >= 43.99, menu.name
        if opener:
            player.click(opener, finger=1)


def test_turning_the_phone_lays_the_menu_out_again(toy):
    player = toy()
    for display in DISPLAYS.values():
        player.send(events.Resized(display))
        stage = player.context.screens.top.stage
        right_px, bottom_px = stage.to_pixels(*player.widget("Play").box[:2])
        assert display.width_px / 2 < right_px < display.width_px
        assert display.height_px / 2 < bottom_px < display.height_px


def open_controls(toy, **arguments):
    player = toy(**arguments)
    for label in "Settings", "Controls", "Toy":
        player.click(label)
    return player


def test_a_rebound_key_works_and_is_remembered(toy):
    player = open_controls(toy)
    player.click("Jump")
    player.press("KeyJ")
    again = toy(stored=player.stored, game=TOY.id, start=True)
    again.press("KeyJ", "Space")
    assert again.summary["score"] == 1


def test_binding_a_key_that_is_in_use_swaps_the_two(toy):
    player = open_controls(toy)
    player.click("Jump")
    player.press("KeyA")
    bindings = player.game_of(TOY.id).bindings
    assert (bindings.controls_of("KeyA"), bindings.controls_of("Space")) == (["jump"], ["left"])
    assert "Left" in player.notices[0]
    player.click("Reset")
    assert bindings.controls_of("Space") == ["jump"]


def test_a_key_shows_its_local_label_once_it_has_been_pressed(toy):
    player = open_controls(toy)
    assert "W" in player.texts()
    player.send(Pressed("KeyW", "z"))
    assert "Z" in open_controls(toy, stored=player.stored).texts()


def test_a_game_that_fails_to_load_says_so_and_returns_to_the_launcher(monkeypatch):
    player = Player()
    monkeypatch.setattr(player, "_measure", lambda load: events.Loaded(load.path, error="offline"))
    player.press("Enter")
    assert player.screen == "launcher"
    assert "Breadwinner did not load (offline)" in player.notices[0]


def test_a_launch_that_names_no_level_of_the_game_is_refused(toy):
    with pytest.raises(InputError, match="no level 'three'; choose from one, two"):
        toy(game=TOY.id, level="three")


@pytest.mark.parametrize("display", DISPLAYS.values(), ids=DISPLAYS)
def test_the_pause_menu_shows_its_way_out_without_scrolling(display):
    player = Player(display, game="bread", start=True)
    player.press("Escape")
    box = player.widget("Quit to title").box
    assert box.bottom <= player.context.screens.top.scroll_area.bottom + 1
