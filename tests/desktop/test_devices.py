import pygame
import pytest

from pentacade.hosts.desktop.inputs import Inputs
from pentacade.hosts.desktop.speakers import Speakers, loop_of
from pentacade.hosts.desktop.window import first_window_size
from pentacade.shell.assets import Assets
from pentacade.shell.host import events
from pentacade.shell.host.frame import PlayEffect
from pentacade.shell.host.requests import EditText

SOUNDS = Assets(lambda _request: None, ()).bundle


@pytest.fixture
def inputs(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    return Inputs()


def translate(inputs, kind, **fields):
    return inputs.translate(pygame.Event(kind, fields), density=2)


def test_keys_go_by_their_place_and_carry_their_local_label(inputs):
    azerty_z = translate(inputs, pygame.KEYDOWN, scancode=pygame.KSCAN_W, key=pygame.K_z)
    arrow = translate(inputs, pygame.KEYDOWN, scancode=pygame.KSCAN_UP, key=pygame.K_UP)
    assert (azerty_z, arrow) == (events.Pressed("KeyW", "z"), events.Pressed("ArrowUp"))


def test_the_mouse_is_reported_in_device_pixels(inputs):
    click = translate(inputs, pygame.MOUSEBUTTONDOWN, pos=(10, 20), button=3)
    assert click == events.PointerDown(20, 40, None, secondary=True)


def test_text_is_taken_only_in_a_field_and_up_to_its_limit(inputs):
    assert translate(inputs, pygame.TEXTINPUT, text="a") is None
    inputs.edit(EditText("山", 3))
    assert translate(inputs, pygame.TEXTINPUT, text="田太郎") == events.TextEdited("山田太")
    rubbed_out = translate(inputs, pygame.KEYDOWN, scancode=pygame.KSCAN_BACKSPACE, key=8)
    assert rubbed_out == events.TextEdited("山田")


def press_a(inputs, instance_id):
    button = pygame.CONTROLLER_BUTTON_A
    return translate(inputs, pygame.CONTROLLERBUTTONDOWN, instance_id=instance_id, button=button)


def test_a_pad_keeps_its_number_while_another_is_unplugged_and_plugged_in_again(inputs):
    assert [press_a(inputs, instance_id).pad for instance_id in (7, 4, 7)] == [0, 1, 0]
    assert translate(inputs, pygame.CONTROLLERDEVICEREMOVED, instance_id=7).pad == 0
    assert [press_a(inputs, instance_id).pad for instance_id in (4, 8)] == [1, 0]


def test_a_pad_may_come_and_go_and_come_again(inputs):
    for instance_id in 0, 1:
        assert translate(inputs, pygame.CONTROLLERDEVICEADDED, device_index=0) is None
        moved = translate(
            inputs, pygame.CONTROLLERAXISMOTION, instance_id=instance_id, axis=1, value=32767
        )
        assert moved == events.StickMoved(0, 0, 1)
        pressed = press_a(inputs, instance_id)
        assert pressed == events.Pressed("PadA")
        removed = translate(inputs, pygame.CONTROLLERDEVICEREMOVED, instance_id=instance_id)
        assert removed == events.PadRemoved()


@pytest.mark.parametrize(("driver", "audible"), [("dummy", True), ("no-such-device", False)])
def test_sounds_play_if_there_is_a_device_and_are_dropped_if_not(monkeypatch, driver, audible):
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    speakers, path = Speakers(), SOUNDS.effects["ui/record"][0]
    assert speakers.load(path) == ""
    speakers.play([PlayEffect(path, 1, -0.5), SOUNDS.music["launcher"]])
    assert bool(pygame.mixer.get_init() and pygame.mixer.get_busy()) == audible
    speakers.close()


def test_only_the_inner_span_of_a_tune_is_looped(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    speakers, tune = Speakers(), SOUNDS.music["launcher"]
    length_s = loop_of(tune).get_length()
    speakers.close()
    assert length_s == pytest.approx(tune.loop_end_s - tune.loop_start_s, abs=1e-4)


@pytest.mark.parametrize("desktop", [(1024, 600), (1366, 768), (1080, 1920), (3840, 2160)])
def test_the_first_window_fits_the_screen(desktop):
    width, height = first_window_size(desktop)
    assert 0.7 < max(width / desktop[0], height / desktop[1]) <= 0.85
    assert width * 9 == height * 16


def test_an_input_method_shows_its_word_and_keeps_its_keys_until_it_is_confirmed(inputs):
    inputs.edit(EditText("a", 5))
    assert translate(inputs, pygame.TEXTEDITING, text="やま") == events.TextEdited("aやま")
    assert translate(inputs, pygame.KEYDOWN, scancode=pygame.KSCAN_RETURN, key=13) is None
    assert translate(inputs, pygame.TEXTINPUT, text="山") == events.TextEdited("a山")
    enter = translate(inputs, pygame.KEYDOWN, scancode=pygame.KSCAN_RETURN, key=13)
    assert enter == events.Pressed("Enter")
