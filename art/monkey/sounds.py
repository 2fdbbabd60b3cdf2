"""Coding Monkey's music and effects: springy wood below, and bleeps for all that is code."""

from art.audio.effects import (
    VARIED,
    Effect,
    burst,
    chime,
    clink,
    in_room,
    knock,
    sweep,
    thud,
    whoosh,
)
from art.audio.filters import band_pass, low_pass
from art.audio.instruments.mallets import celesta, kalimba, marimba, steel_drum
from art.audio.instruments.synths import square_lead
from art.audio.instruments.winds import trombone
from art.audio.waves import (
    SAW,
    SQUARE,
    TRIANGLE,
    Wave,
    after,
    decay,
    glide,
    layer,
    oscillator,
    peaking,
    swell,
    wobble,
)
from art.monkey.music import jungle, orbit, title

PENTATONIC = (0, 2, 4, 7, 9, 12, 14, 16)
"""From F, so that a run of bits is in tune with the music."""


def boing(seconds: float, *hz: float) -> Wave:
    spring = oscillator(glide(seconds, *hz) * wobble(seconds, 28, 0.05), (1, 0.4, 0.18, 0.06))
    rustle = 0.12 * burst(0.03, 3800)
    return layer(spring * decay(seconds, seconds / 3.2), 0.6 * knock(0.018, 210), rustle)


def snap() -> Wave:
    cracks = (after(at_s, burst(0.008, hz, seed)) for seed, (at_s, hz) in enumerate(CRACKS))
    return layer(0.6 * knock(0.03, 330), *cracks)


CRACKS = ((0, 1900), (0.025, 2800), (0.06, 1400), (0.11, 2300))


def bit() -> Wave:
    return layer(chime(kalimba, "f5", held_s=0.05), 0.3 * sweep(0.09, 1397, 1397, harmonics=SQUARE))


def glitch(hz: float, seconds: float) -> Wave:
    """A buzz that stutters as it sinks."""
    tone = oscillator(glide(seconds, hz, hz * 0.8, hz * 0.35) * wobble(seconds, 31, 0.25), SQUARE)
    return layer(
        peaking(low_pass(tone, 2600)) * swell(seconds, 0.004, seconds / 2), thud(0.04, 110)
    )


def coffee() -> Wave:
    slurp = whoosh(0.16, 700, 2600)
    return in_room(
        layer(0.6 * slurp, after(0.1, chime(square_lead, "f4 a4 c5 f5 a5 c6 f6", 0.04, 0.04)))
    )


def beer() -> Wave:
    glugs = (after(0.09 * count, sweep(0.08, 190 - 20 * count, 380)) for count in range(3))
    hiccup = sweep(0.09, 500, 1100, 900, harmonics=TRIANGLE)
    return in_room(layer(0.5 * clink(0.06, 1800), *glugs, after(0.38, hiccup)))


def neigh() -> Wave:
    """A whinny over wooden hooves."""
    seconds = 0.85
    cry = oscillator(
        glide(seconds, 620, 1150, 980, 760, 520, 380) * wobble(seconds, 12, 0.11), SAW[:9]
    )
    voice = peaking(layer(band_pass(cry, 1100), band_pass(cry, 2300))) * swell(seconds, 0.05, 0.45)
    hooves = (
        after(at_s, 0.6 * knock(0.02, hz))
        for at_s, hz in ((0, 520), (0.1, 400), (0.3, 520), (0.4, 400))
    )
    return in_room(layer(voice * wobble(seconds, 12, 0.4), *hooves), 0.3)


def smash() -> Wave:
    planks = (
        after(0.055 * count, knock(0.03, hz) / (1 + count / 3))
        for count, hz in enumerate((300, 520, 390, 640, 450))
    )
    return in_room(layer(thud(0.06, 90), 0.7 * burst(0.05, 1500), *planks))


def fell() -> Wave:
    whistle = oscillator(glide(0.7, 1500, 1100, 420)) * swell(0.7, 0.02, 0.2)
    return layer(0.6 * whistle, 0.4 * burst(0.06, 3000), after(0.66, thud(0.05, 95)))


def new_best() -> Wave:
    tune = "c5 f5 . a5 . f5 a5 c6+f6"
    return in_room(
        layer(chime(steel_drum, tune, 0.1, 0.3), 0.5 * chime(marimba, "f3 . . c4 . . . f4+a4", 0.1))
    )


MUSIC = {"title": title.TRACK, "jungle": jungle.TRACK, "orbit": orbit.TRACK}

EFFECTS = {
    "bounce": Effect(lambda: boing(0.26, 190, 350, 420), -9, (0, -1, 1, 2)),
    "big-bounce": Effect(lambda: boing(0.45, 130, 380, 620), -6, VARIED),
    "snap": Effect(snap, -6, VARIED),
    "bit": Effect(bit, -8, PENTATONIC),
    "large-bit": Effect(lambda: in_room(chime(celesta, "c6 f6 a6 c7", 0.045, 0)), -5),
    "knock": Effect(lambda: layer(clink(0.04, 900), 0.6 * sweep(0.22, 1500, 600)), -9, VARIED),
    "virus": Effect(lambda: glitch(420, 0.3), -4),
    "super_virus": Effect(lambda: glitch(300, 0.55), -2),
    "coffee": Effect(coffee, -4),
    "beer": Effect(beer, -4),
    "banana": Effect(lambda: in_room(chime(steel_drum, "f5 a5 c6 . a5 c6+f6", 0.065)), -3),
    "worn-off": Effect(lambda: chime(marimba, "c6 a5 f5", 0.06), -9),
    "throw": Effect(
        lambda: layer(whoosh(0.16, 900, 3600, rise=0.2), 0.4 * sweep(0.1, 500, 1300)), -10, VARIED
    ),
    "pop": Effect(lambda: layer(sweep(0.09, 900, 240), 0.6 * burst(0.02, 2200)), -5, VARIED),
    "smash": Effect(smash, -3),
    "neigh": Effect(neigh, -2),
    "rising": Effect(lambda: in_room(chime(square_lead, "a4 d5 . a4 d5 . a4 d5", 0.085, 0.07)), -6),
    "zone": Effect(
        lambda: in_room(
            layer(0.4 * whoosh(0.7, 400, 4000), chime(celesta, "f5 c6 f6 g6 c7", 0.09))
        ),
        -5,
    ),
    "fell": Effect(fell, -4),
    "trojan": Effect(lambda: layer(smash(), 0.7 * glitch(240, 0.7)), -1),
    "game-over": Effect(lambda: in_room(chime(trombone, "c4 . b3 . bb3 . a3+f3", 0.11, 0.22)), -5),
    "new-best": Effect(new_best, -1),
    "ui/move": Effect(lambda: knock(0.02, 700), -15, VARIED),
    "ui/confirm": Effect(lambda: chime(marimba, "f5 c6", 0.06), -8),
    "ui/back": Effect(lambda: chime(marimba, "c5 f4", 0.06), -9),
}
