"""The sounds of the launcher and of every menu. They are in F, like the launcher's tune."""

from art.audio.effects import VARIED, Effect, burst, chime, in_room, knock, sweep, thud, whoosh
from art.audio.instruments.mallets import celesta, kalimba, marimba
from art.audio.mixing import once
from art.audio.waves import TRIANGLE, Wave, after, faded, layer
from art.shell.music import launcher


def move() -> Wave:
    return layer(knock(0.022, 698), 0.5 * sweep(0.05, 1040, 1400))


def confirm() -> Wave:
    bright = faded(chime(celesta, "c6 f6", 0.065, held_s=0), release_s=0.8)
    return in_room(layer(chime(marimba, "c5 f5", 0.065), 0.45 * bright))


def refuse() -> Wave:
    def grunt(hz: float) -> Wave:
        return layer(sweep(0.11, hz, hz * 0.92, harmonics=(1, 0.7, 0.6, 0.3, 0.2)), thud(0.02, hz))

    return layer(grunt(196), after(0.11, grunt(165)))


def toggle() -> Wave:
    thrown = layer(knock(0.015, 1047), 0.6 * sweep(0.06, 700, 1047, harmonics=TRIANGLE))
    return layer(0.7 * knock(0.008, 620), after(0.045, thrown))


MUSIC = {"launcher": launcher.TRACK}

EFFECTS = {
    "ui/move": Effect(move, -13, (0, -0.3, 0.3)),
    "ui/confirm": Effect(confirm, -6),
    "ui/back": Effect(lambda: in_room(chime(marimba, "c5 f4", 0.065)), -8),
    "ui/refuse": Effect(refuse, -7),
    "ui/slide": Effect(lambda: knock(0.014, 880), -14, (0, -0.3, 0.3)),
    "ui/toggle": Effect(toggle, -11),
    "ui/pause": Effect(lambda: in_room(chime(kalimba, "a5 f5 c5", 0.06)), -8),
    "ui/type": Effect(lambda: layer(burst(0.005, 2400), 0.7 * knock(0.012, 420)), -17, VARIED),
    "ui/notice": Effect(lambda: in_room(chime(celesta, "a5 c6+f6", 0.11), 0.3), -7),
    "ui/whoosh": Effect(lambda: whoosh(0.38, 300, 1500, 700), -13, VARIED),
    "ui/record": Effect(lambda: once(launcher.RECORD)),
}
