"""Loading pictures and fonts, and playing sound."""

import json

import pytest

from pentacade.shell.assets import PACKAGE_FOLDER, SHELL_BUNDLE
from pentacade.shell.host.events import Loaded
from pentacade.shell.host.frame import PlayEffect, PlayMusic, SetMusicVolume
from pentacade.shell.host.requests import Load, StayAwake
from tests.support.browser import IN_BROWSER
from tests.web.puppet import puppet

pytestmark = IN_BROWSER

SOUNDS = json.loads((PACKAGE_FOLDER / SHELL_BUNDLE / "sounds.json").read_bytes())
EFFECT = f"{SHELL_BUNDLE}/{next(iter(SOUNDS['effects'].values()))[0]}"
TRACK = next(iter(SOUNDS["music"].values()))
MUSIC = PlayMusic(f"{SHELL_BUNDLE}/{TRACK['file']}", TRACK["loop_start_s"], TRACK["loop_end_s"])

LISTENING = """
    window.started = [];
    const {start} = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...when) {
        started.push(this);
        start.apply(this, when);
    };
"""
INTERRUPT = "started[0].context.suspend().then(() => started[0].context.state)"
SEAM = """() => {
    const {buffer, loopStart, loopEnd} = started[0];
    const samples = buffer.getChannelData(0);
    const [start, end] = [loopStart, loopEnd].map((s) => Math.round(s * buffer.sampleRate));
    let signal = 0, difference = 0;
    for (let at = -256; at < 256; at++) {
        signal += samples[start + at] ** 2;
        difference += (samples[start + at] - samples[end + at]) ** 2;
    }
    return Math.sqrt(difference / signal);
}"""


@pytest.fixture(scope="module")
def host():
    with puppet(before=LISTENING) as host:
        yield host


def test_a_picture_is_measured(host):
    host.ask(Load(f"{SHELL_BUNDLE}/icon-64.png", "image"))
    assert host.heard(Loaded) == [Loaded(f"{SHELL_BUNDLE}/icon-64.png", 64, 64)]


@pytest.mark.parametrize("kind", ["image", "font"])
@pytest.mark.parametrize("data", [None, b"not what its name says"])
def test_a_missing_or_broken_file_is_answered_with_a_fault(host, kind, data):
    host.ask(Load("nothing/here", kind, data=data))
    (answer,) = host.heard(Loaded)
    assert answer.error


def test_sound_waits_for_a_key_and_then_music_loops_without_a_seam(host):
    host.ask(StayAwake(True), Load(EFFECT, "sound"))  # music waits for play
    assert host.heard(Loaded) == [Loaded(EFFECT)]
    host.sound(SetMusicVolume(0.5), MUSIC, PlayEffect(EFFECT, 1, 0))
    assert host.page.evaluate("started.length") == 0

    host.page.keyboard.press("Space")
    host.page.wait_for_function("started[0]?.context.state == 'running'")
    assert host.page.evaluate("started.map((each) => each.loop)") == [True]
    assert host.page.evaluate(SEAM) < 0.2
    host.sound(PlayEffect(EFFECT, 1, -1))
    assert host.page.evaluate("started.map((each) => each.loop)") == [True, False]


@pytest.mark.sweep
def test_sound_that_a_phone_call_took_away_comes_back_with_the_next_tap():
    with puppet(before=LISTENING) as host:
        host.sound(SetMusicVolume(0.5), MUSIC)
        host.page.mouse.click(10, 10)
        host.page.wait_for_function("started[0]?.context.state == 'running'")
        assert host.page.evaluate(INTERRUPT) == "suspended"
        host.page.mouse.click(10, 10)
        host.page.wait_for_function("started[0].context.state == 'running'")


def test_a_browser_without_audio_carries_on_silently():
    with puppet(before="delete window.AudioContext; delete window.OfflineAudioContext") as host:
        host.page.keyboard.press("Space")
        host.ask(Load(EFFECT, "sound"))
        host.sound(SetMusicVolume(1), MUSIC, PlayEffect(EFFECT, 1, 0))
        assert host.heard(Loaded) == [Loaded(EFFECT)]
