"""Roadhouse's music and effects: boots, breaking wood, and a room full of people."""

from random import Random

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
from art.audio.filters import band_pass, overdrive
from art.audio.instruments.mallets import glockenspiel
from art.audio.instruments.plucked import electric_guitar, muted_guitar
from art.audio.mixing import once
from art.audio.waves import (
    SAW,
    Wave,
    after,
    decay,
    glide,
    layer,
    noise,
    oscillator,
    peaking,
    swell,
    wobble,
)
from art.roadhouse.music import boogie, last_call, showdown, stings

# The two resonances of the mouth that make each vowel.
AH, EH, OH = (760, 1200), (560, 1850), (460, 820)
RISING_STREAK = (0, 2, 4, 7, 9)


def voice(seconds: float, vowel: tuple[int, int], *hz: float, rasp: float = 0.02) -> Wave:
    throat = oscillator(glide(seconds, *hz) * wobble(seconds, 27, rasp), SAW)
    throat = layer(peaking(throat), 0.15 * peaking(noise(seconds, hz[0])))
    mouth = layer(band_pass(throat, vowel[0], 4), 0.6 * band_pass(throat, vowel[1], 5))
    return peaking(mouth * swell(seconds, seconds * 0.15, seconds * 0.5))


def crowd(seconds: float, vowel: tuple[int, int], *tune: float) -> Wave:
    """Many voices on roughly one tune, which is given as multiples of each one's own pitch."""
    chance = Random(4)
    pitches = [chance.uniform(130, 380) for _ in range(16)]
    voices = [
        after(
            chance.uniform(0, 0.14),
            voice(seconds * chance.uniform(0.7, 1), vowel, *(hz * step for step in tune)),
        )
        for hz in pitches
    ]
    return peaking(layer(*voices))


def clatter(seconds: float, count: int, low_hz: float, high_hz: float, *, rings: bool) -> Wave:
    """Pieces landing, ever more softly."""
    chance, times = Random(count), [seconds * (n / count) ** 1.5 for n in range(count)]
    strike, ring_s = (clink, 0.06) if rings else (knock, 0.016)
    return layer(
        *(
            after(at, (1 - 0.8 * at / seconds) * strike(ring_s, chance.uniform(low_hz, high_hz)))
            for at in times
        )
    )


def cheer() -> Wave:
    claps = [
        after(0.15 + n * 0.047 + n % 3 * 0.013, 0.3 * burst(0.008, 1300 + n % 4 * 250, n))
        for n in range(18)
    ]
    whistle = after(0.2, 0.18 * sweep(0.5, 1700, 2700, 2600, 1900))
    return in_room(layer(crowd(1.1, EH, 1, 1.35, 1.3, 1.05), whistle, *claps), 0.4)


def kick() -> Wave:
    return in_room(
        overdrive(layer(thud(0.05, 95), 0.9 * burst(0.012, 2200), 0.7 * knock(0.025, 330)), 2.5),
        0.25,
    )


def hit() -> Wave:
    blow = overdrive(layer(thud(0.075, 70), 0.7 * burst(0.03, 700)), 3)
    return in_room(layer(peaking(blow), after(0.06, 0.6 * voice(0.26, OH, 170, 95))))


def floored() -> Wave:
    bell = layer(*(after(0.16 * n, 0.4 * clink(0.2, 1245)) for n in range(3)))
    fall = layer(thud(0.1, 58), 0.5 * clatter(0.3, 6, 1800, 3600, rings=True))
    return in_room(layer(bell, after(0.2, 0.3 * sweep(0.55, 1300, 900, 320)), after(0.75, fall)))


def smash(low_hz: float, high_hz: float, *, rings: bool) -> Wave:
    return in_room(
        layer(burst(0.03, high_hz * 1.6), 0.7 * clatter(0.45, 11, low_hz, high_hz, rings=rings))
    )


def blown_amp() -> Wave:
    twang = peaking(overdrive(chime(electric_guitar, "e2+bb2+f3", held_s=0.45), 12))
    return layer(smash(250, 700, rings=False), 0.6 * twang)


def scrape() -> Wave:
    judder = oscillator(glide(0.2, 62, 84, 70), SAW)
    return layer(
        peaking(band_pass(judder, 620, 4)) * swell(0.2, 0.03, 0.1), 0.3 * whoosh(0.2, 900, 1300)
    )


def snort() -> Wave:
    puffs = (after(0.2 * n, whoosh(0.16, 1100, 420, rise=0.15, seed=n)) for n in range(2))
    return layer(*puffs, after(0.3, 0.8 * voice(0.4, OH, 85, 120, 110, rasp=0.12)))


def hurt() -> Wave:
    return layer(
        thud(0.05, 110), 0.8 * burst(0.02, 1600), after(0.05, 0.8 * voice(0.3, AH, 330, 390, 210))
    )


def door() -> Wave:
    belch = voice(0.5, AH, 75, 92, 60, rasp=0.25) * decay(0.5, 0.4)
    return in_room(layer(thud(0.06, 80), 0.6 * knock(0.03, 210), after(0.22, belch)))


def till() -> Wave:
    return after(
        0.1, layer(0.4 * burst(0.01, 3200), after(0.05, chime(glockenspiel, "e6 a6", 0.06, 0)))
    )


MUSIC = {"boogie": boogie.TRACK, "last-call": last_call.TRACK, "showdown": showdown.TRACK}

EFFECTS = {
    "step": Effect(lambda: layer(knock(0.012, 300), 0.5 * burst(0.008, 1500)), -18, VARIED),
    "stomp": Effect(lambda: layer(thud(0.04, 78), 0.3 * knock(0.02, 170)), -11, VARIED),
    "bump": Effect(lambda: knock(0.02, 190), -14),
    "scrape": Effect(scrape, -11, VARIED),
    "wind-up": Effect(
        lambda: layer(whoosh(0.17, 400, 2600, rise=0.8), 0.5 * voice(0.16, AH, 240, 330)),
        -8,
        VARIED,
    ),
    "kick": Effect(kick, 0, VARIED),
    "whiff": Effect(lambda: whoosh(0.2, 2200, 500, rise=0.2), -10, VARIED),
    "hit": Effect(hit, 0, VARIED),
    "break-wood": Effect(lambda: smash(280, 950, rings=False), -4, VARIED),
    "break-metal": Effect(lambda: smash(300, 800, rings=True), -5, (0, -2)),
    "break-glass": Effect(lambda: smash(1500, 2500, rings=True), -5),
    "break-amp": Effect(blown_amp, -3),
    "tip": Effect(till, -9, RISING_STREAK),
    "cheer": Effect(cheer, -4, (0, 1)),
    "groan": Effect(lambda: in_room(crowd(0.8, OH, 1.15, 1.05, 0.75), 0.4), -9),
    "duck": Effect(
        lambda: layer(
            sweep(0.2, 900, 260),
            after(0.25, voice(0.12, AH, 190, 160)),
            after(0.42, voice(0.2, AH, 170, 130)),
        ),
        -6,
    ),
    "floored": Effect(floored, -2),
    "complaint": Effect(
        lambda: in_room(layer(voice(0.38, EH, 300, 420, 260), 0.4 * clink(0.08, 2100))), -2
    ),
    "hurt": Effect(hurt, -1, (0, 1)),
    "roar": Effect(lambda: voice(0.45, AH, 95, 135, 170, rasp=0.14), -4, VARIED),
    "snort": Effect(snort, -4),
    "crash": Effect(
        lambda: in_room(layer(thud(0.08, 62), 0.4 * clatter(0.35, 7, 1400, 3000, rings=True))), -3
    ),
    "door": Effect(door, -4),
    "toss": Effect(lambda: sweep(0.3, 320, 620, 700), -16),
    "land": Effect(lambda: clatter(0.14, 3, 260, 480, rings=False), -11, VARIED),
    "clack": Effect(lambda: layer(knock(0.015, 900), 0.6 * burst(0.006, 3200)), -4),
    "flare": Effect(lambda: layer(whoosh(0.35, 300, 1500, rise=0.2), 0.4 * thud(0.05, 70)), -8),
    "splash": Effect(
        lambda: layer(whoosh(0.5, 2600, 600, rise=0.05), 0.5 * sweep(0.14, 180, 620)), -6
    ),
    "bell": Effect(lambda: layer(clink(0.16, 1320), after(0.2, clink(0.16, 1320))), -8),
    "won": Effect(lambda: after(0.7, once(stings.WON))),
    "lost": Effect(lambda: once(stings.LOST), -2),
    "ui/move": Effect(lambda: chime(muted_guitar, "a3", held_s=0.08), -14, (0, 3)),
    "ui/confirm": Effect(lambda: overdrive(chime(electric_guitar, "a2+e3+a3", held_s=0.22), 6), -9),
}
