"""What the page reports of keys, pointers, pads, sensors and the screen."""

import pytest

from pentacade.shell.host import events
from pentacade.shell.host.environment import Capability, Display
from pentacade.shell.host.events import PAD_BUTTONS, PointerDown, PointerUp, Pressed, Released
from pentacade.shell.host.requests import (
    EditText,
    PickFile,
    SetFullscreen,
    StayAwake,
    StopEditing,
    WatchTilt,
)
from tests.support.browser import IN_BROWSER, PHONE_SIDEWAYS, PHONE_UPRIGHT
from tests.web.puppet import puppet

pytestmark = IN_BROWSER

STAND_INS = """
    window.pads = [];
    navigator.getGamepads = () => pads;
    window.locks = 0;
    navigator.wakeLock.request = async () => (locks++, {release: async () => locks--});
"""
AS_AN_IPHONE = """
    window.granted = [];
    let tapping = false;
    addEventListener("touchend", () => (tapping = true), true);
    addEventListener("touchend", () => (tapping = false));
    Object.defineProperty(navigator, "userActivation", {get: () => ({isActive: tapping})});
    DeviceMotionEvent.requestPermission = async () => {
        if (!tapping) throw new DOMException("needs a tap", "NotAllowedError");
        granted.push("tilt");
    };
    HTMLInputElement.prototype.focus = () => tapping && granted.push("keyboard");
    HTMLInputElement.prototype.click = () => tapping && granted.push("picker");
    Element.prototype.requestFullscreen = async () => tapping && granted.push("fullscreen");
"""


@pytest.fixture(scope="module")
def laptop():
    with puppet(before=STAND_INS) as host:
        yield host


@pytest.fixture(scope="module")
def phone():
    with puppet(PHONE_UPRIGHT) as host:
        yield host


def test_keys_are_physical_with_their_local_label_and_no_repeats(laptop):
    azerty = {"code": "KeyW", "key": "z"}
    laptop.tab.cdp.send("Input.dispatchKeyEvent", {"type": "keyDown", **azerty})
    laptop.tab.cdp.send("Input.dispatchKeyEvent", {"type": "keyDown", "autoRepeat": True, **azerty})
    laptop.tab.cdp.send("Input.dispatchKeyEvent", {"type": "keyUp", **azerty})
    assert laptop.heard(Pressed, Released, count=2) == [Pressed("KeyW", "z"), Released("KeyW")]


def test_losing_focus_lets_go_of_every_key(laptop):
    with laptop.tab.holding("ArrowLeft"):
        laptop.page.evaluate("dispatchEvent(new Event('blur'))")
        heard = laptop.heard(Released, events.FocusChanged, count=2)
    assert heard == [Released("ArrowLeft"), events.FocusChanged(False)]


def test_both_mouse_buttons_can_be_down_at_once_and_the_wheel_turns(laptop):
    mouse = laptop.page.mouse
    mouse.move(30, 40)
    for act, button in (mouse.down, "left"), (mouse.down, "right"), (mouse.up, "left"):
        act(button=button)
    mouse.up(button="right")
    mouse.wheel(0, 200)
    assert laptop.heard(PointerDown, PointerUp, events.WheelTurned, count=5) == [
        PointerDown(30, 40),
        PointerDown(30, 40, secondary=True),
        PointerUp(30, 40),
        PointerUp(30, 40, secondary=True),
        events.WheelTurned(2),
    ]


def test_a_pad_is_read_and_lets_go_when_it_is_pulled_out_and_works_again(laptop):
    plug_in = """() => {
        const buttons = Array(17).fill({pressed: true});
        pads[1] = {index: 1, connected: true, buttons, axes: [0.5, -1, 0.001, 0]};
        Object.assign(pads[1], {id: "Xbox", mapping: "standard"});
        dispatchEvent(Object.assign(new Event("gamepadconnected"), {gamepad: pads[1]}));
    }"""
    for _ in range(2):
        laptop.page.evaluate(plug_in)
        heard = laptop.heard(Pressed, events.StickMoved, count=17)
        assert heard == [
            *(Pressed(code, pad=1) for code in PAD_BUTTONS),
            events.StickMoved(0, 0.5, -1, 1),
        ]
        laptop.page.evaluate("pads[1] = null")
        heard = laptop.heard(Released, events.StickMoved, events.PadRemoved, count=18)
        assert heard == [
            *(Released(code, 1) for code in PAD_BUTTONS),
            events.StickMoved(0, 0, 0, 1),
            events.PadRemoved(1),
        ]


def test_text_is_taken_only_while_editing_and_enter_is_still_a_key(laptop):
    keyboard = laptop.page.keyboard
    laptop.ask(EditText("Zo", 5))
    keyboard.insert_text("ë 名前")
    keyboard.press("Enter")
    assert laptop.heard(events.TextEdited, Pressed, count=2) == [
        events.TextEdited("Zoë 名"),
        Pressed("Enter"),
    ]
    laptop.ask(StopEditing())
    keyboard.press("Backspace")
    assert laptop.heard(events.TextEdited, Pressed) == [Pressed("Backspace")]


def test_the_screen_stays_awake_only_while_asked(laptop):
    laptop.ask(StayAwake(True), StayAwake(True))
    assert laptop.page.evaluate("locks") == 1
    laptop.ask(StayAwake(False))
    assert laptop.page.evaluate("locks") == 0


def test_fullscreen_comes_and_goes(laptop):
    for on in True, False:
        laptop.ask(SetFullscreen(on))
        assert laptop.heard(events.FullscreenChanged) == [events.FullscreenChanged(on)]


def test_only_a_phone_starts_with_touch_and_tilt(laptop, phone):
    assert phone.environment.capabilities - laptop.environment.capabilities == {
        Capability.TOUCH,
        Capability.TILT,
    }


def test_two_fingers_are_told_apart_in_device_pixels_and_a_cancelled_one_is_no_tap(phone):
    phone.tab.finger_down(50, 100)
    phone.tab.finger_down(300, 700, finger=1)
    phone.tab.finger_up(1)
    phone.tab.cdp.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
    first, second, *ends = phone.heard(PointerDown, PointerUp, events.PointerCancelled, count=4)
    assert (first.x, first.y, second.x, second.y) == (100, 200, 600, 1400)
    assert first.finger != second.finger
    assert ends == [
        PointerUp(600, 1400, second.finger),
        events.PointerCancelled(100, 200, first.finger),
    ]


def test_the_canvas_fills_a_phone_either_way_up_and_knows_its_notch(phone):
    assert phone.environment.display == Display(780, 1688, 2, (0, 94, 0, 68))
    for device, display in (
        (PHONE_SIDEWAYS, Display(1688, 780, 2, (94, 0, 94, 42))),
        (PHONE_UPRIGHT, phone.environment.display),
    ):
        phone.tab.resize(device)
        while phone.heard(events.Resized)[-1].display != display:
            pass
        size_px = phone.page.evaluate("[game.width, game.height]")
        assert size_px == [display.width_px, display.height_px]


def test_leaning_right_tilts_right_whichever_way_the_screen_has_turned(phone):
    phone.tab.tilt(0.6)
    phone.ask(WatchTilt(True))
    assert phone.heard(events.Tilted)[-1].x == pytest.approx(0.6, abs=0.02)
    # With its top to the left, the phone's bottom edge is the screen's right.
    turn = "Object.defineProperty(screen.orientation, 'angle', {value: 90}), heard.length = 0"
    phone.page.evaluate(turn)
    assert phone.heard(events.Tilted, count=3)[-1].x == pytest.approx(0.8, abs=0.02)
    phone.ask(WatchTilt(False))


def test_what_an_iphone_grants_only_in_a_tap_is_asked_in_one():
    requests = WatchTilt(True), EditText("", 8), PickFile(), SetFullscreen(True)
    everything = ["fullscreen", "keyboard", "picker", "tilt"]
    with puppet(PHONE_UPRIGHT, AS_AN_IPHONE, user_agent="iPhone") as iphone:
        iphone.ask(*requests)
        assert iphone.page.evaluate("granted") == []
        iphone.tab.tap(200, 400)
        assert sorted(iphone.page.evaluate("granted.splice(0)")) == everything

        iphone.ask_when_tapped(*requests)
        iphone.tab.tap(200, 400)
        assert sorted(iphone.page.evaluate("granted")) == everything

        lean_right = "{accelerationIncludingGravity: {x: 4.905, y: -8.5, z: 0}}"
        iphone.page.evaluate(f"dispatchEvent(new DeviceMotionEvent('devicemotion', {lean_right}))")
        assert iphone.heard(events.Tilted) == [events.Tilted(0.5)]


def test_a_page_that_stays_open_learns_of_the_next_day():
    with puppet() as host:
        host.page.clock.set_fixed_time("2031-05-06T00:00:01Z")
        assert host.heard(events.DateChanged) == [events.DateChanged("2031-05-06")]


def pad_story(laptop, pad, changes):
    """Plugs in a pad at rest, and gives what is pressed or pushed by each change to it."""
    plug_in = """({count, ...pad}) => {
        const buttons = Array.from({length: count}, () => ({pressed: false}));
        pads[0] = {index: 0, connected: true, mapping: "", buttons, ...pad};
        dispatchEvent(Object.assign(new Event("gamepadconnected"), {gamepad: pads[0]}));
    }"""
    laptop.page.evaluate(plug_in, pad)
    story = []
    for change in changes:
        laptop.page.evaluate(f"(({{buttons, axes}}) => {{ {change} }})(pads[0])")
        heard = laptop.heard(Pressed, events.StickMoved)
        story += [each.code if isinstance(each, Pressed) else each for each in heard]
    laptop.page.evaluate("pads[0] = null")
    laptop.heard(events.PadRemoved)
    return story


def test_an_unmapped_xbox_pad_on_linux_has_its_triggers_cross_and_start(laptop):
    pad = {"id": "045e-028e", "count": 11, "axes": [0, 0, -1, 0, 0, -1, 0, 0]}
    changes = "buttons[7].pressed = true", "axes[5] = 1", "axes[6] = -1", "axes[4] = 1"
    expected = ["PadStart", "PadRT", "PadLeft", events.StickMoved(1, 0, 1)]
    assert pad_story(laptop, pad, changes) == expected


def test_an_unmapped_pad_with_a_hat_has_its_cross(laptop):
    pad = {"id": "USB Gamepad", "count": 12, "axes": [0] * 9 + [9 / 7]}
    changes = "axes[9] = -1", "axes[9] = 3 / 7", "buttons[9].pressed = true", "axes[0] = 1"
    expected = ["PadUp", "PadDown", "PadLeft", "PadStart", events.StickMoved(0, 1, 0)]
    assert pad_story(laptop, pad, changes) == expected


def test_nintendos_buttons_go_by_what_is_printed_on_them(laptop):
    name = "Pro Controller (STANDARD GAMEPAD Vendor: 057e Product: 2009)"
    pad = {"id": name, "mapping": "standard", "count": 17, "axes": [0] * 4}
    right_bottom_top = [f"buttons[{index}].pressed = true" for index in (1, 0, 3)]
    assert pad_story(laptop, pad, right_bottom_top) == ["PadA", "PadB", "PadX"]


def test_the_enter_that_confirms_a_word_in_safari_is_not_a_key(laptop):
    laptop.ask(EditText("", 5))
    press = "dispatchEvent(new KeyboardEvent('keydown', {{code: '{}', keyCode: {}}}))"
    laptop.page.evaluate(press.format("Enter", 229))
    laptop.page.keyboard.press("Escape")
    assert laptop.heard(Pressed) == [Pressed("Escape")]
    laptop.ask(StopEditing())


def test_a_key_pressed_with_command_is_told_and_let_go_without_its_keyup(laptop):
    laptop.page.evaluate("heard.length = 0")
    with laptop.tab.holding("MetaLeft"):
        laptop.page.keyboard.down("z")
        heard = laptop.heard(Pressed, Released, count=3)
        laptop.page.keyboard.up("z")
    assert heard == [Pressed("MetaLeft"), Pressed("KeyZ", "z"), Released("KeyZ")]


def test_the_keyboards_layout_is_told_before_any_key_is_pressed():
    azerty = "navigator.keyboard.getLayoutMap = async () => new Map([['KeyA', 'q']])"
    with puppet(before=azerty) as host:
        assert host.heard(events.LayoutChanged) == [events.LayoutChanged({"KeyA": "q"})]


def test_an_iphone_plays_despite_its_silent_switch_and_after_its_clock_has_frozen():
    iphone = """
        navigator.audioSession = {type: "auto"};
        window.contexts = [];
        window.AudioContext = class extends AudioContext {
            constructor() { super(); contexts.push(this); }
        };
        window.hide = (hidden) => {
            Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
            document.dispatchEvent(new Event("visibilitychange"));
        };
    """
    with puppet(PHONE_UPRIGHT.coarse, iphone) as host:
        host.tab.tap(200, 400)
        host.page.wait_for_function("contexts[0].currentTime > 0")
        assert host.page.evaluate("navigator.audioSession.type") == "playback"
        freeze = "Object.defineProperty(contexts[0], 'currentTime', {value: 1})"
        host.page.evaluate(f"hide(true), {freeze}, hide(false)")
        host.page.wait_for_function("contexts[1]?.currentTime > 0 && contexts[0].state == 'closed'")
