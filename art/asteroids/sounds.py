"""Asteroid Alley's music and effects: rock, static and cockpit bleeps."""

from art.asteroids.music import azure, ember, jingles, title, violet
from art.audio.effects import VARIED, Effect, burst, chime, clink, in_room, sweep, thud, whoosh
from art.audio.instruments.mallets import celesta
from art.audio.instruments.synths import square_lead, synth_pluck
from art.audio.mixing import once
from art.audio.waves import SQUARE, TRIANGLE, Wave, after, layer, peaking

CHAIN_STEPS = (0, 2, 4, 7, 12)


def bleep(*hz: float, seconds: float = 0.08) -> Wave:
    notes = (sweep(seconds, each, each, harmonics=SQUARE[:5]) for each in hz)
    return layer(*(after(number * seconds, note) for number, note in enumerate(notes)))


def close_call() -> Wave:
    return layer(whoosh(0.3, 3200, 500, rise=0.15), 0.8 * chime(synth_pluck, "a4 e5", 0.05))


def crunch(decay_s: float, hz: float) -> Wave:
    grit = (
        after(0.04 * n, peaking(burst(decay_s / 3, hz * (8 + 5 * n), seed=n), 1 / (n + 1)))
        for n in range(4)
    )
    return layer(thud(decay_s, hz), 0.8 * burst(decay_s * 1.4, hz * 4), *grit)


def slime() -> Wave:
    bubbles = (after(0.06 * n, sweep(0.09, 260 + 70 * n, 700 + 110 * n)) for n in range(3))
    return layer(*bubbles, after(0.15, sweep(0.55, 620, 300, 110, harmonics=TRIANGLE)))


def shield() -> Wave:
    charge = sweep(0.4, 140, 440, 880, harmonics=SQUARE[:7])
    return layer(0.6 * charge, after(0.1, chime(celesta, "a5 e6 a6", 0.07)))


def warp() -> Wave:
    rush = layer(whoosh(1.1, 200, 900, 5000, rise=0.3), 0.4 * sweep(0.9, 90, 300, 1400))
    return in_room(
        layer(rush, thud(0.1, 70), after(0.2, 0.6 * chime(square_lead, "d5 a5 d6", 0.1)))
    )


MUSIC = {"title": title.TRACK, "azure": azure.TRACK, "violet": violet.TRACK, "ember": ember.TRACK}

EFFECTS = {
    "thrust": Effect(lambda: whoosh(0.3, 260, 620, 380, rise=0.2), -19, VARIED),
    "warning": Effect(lambda: bleep(740, 554, 740, 554), -10),
    "arrive": Effect(lambda: whoosh(0.5, 1800, 300, rise=0.2), -11),
    "bounce": Effect(lambda: layer(thud(0.035, 110), 0.4 * sweep(0.14, 330, 190)), -15, VARIED),
    "collide": Effect(lambda: crunch(0.03, 140), -11, VARIED),
    "close-call": Effect(close_call, -4, CHAIN_STEPS),
    "hit": Effect(
        lambda: layer(crunch(0.1, 70), 0.5 * sweep(0.4, 700, 90, harmonics=SQUARE[:7])), 0
    ),
    "shatter": Effect(lambda: layer(crunch(0.06, 100), 0.5 * clink(0.08, 1320)), -3),
    "split": Effect(lambda: crunch(0.05, 170), -6),
    "fizzle": Effect(lambda: whoosh(0.3, 3000, 900, rise=0.1), -15),
    "power-up": Effect(lambda: chime(celesta, "e6 a6 e7", 0.06), -8),
    "slime": Effect(slime, -3),
    "shield": Effect(shield, -3),
    "waning": Effect(lambda: bleep(988, 988, seconds=0.06), -8),
    "power-down": Effect(lambda: sweep(0.35, 880, 440, 160, harmonics=TRIANGLE), -6),
    "countdown": Effect(lambda: bleep(1175, seconds=0.11), -9),
    "warp": Effect(warp, -1),
    "won": Effect(lambda: once(jingles.WON)),
    "lost": Effect(lambda: once(jingles.LOST), -2),
    "ui/move": Effect(lambda: bleep(880, seconds=0.04), -16),
    "ui/confirm": Effect(lambda: bleep(587, 880, 1175, seconds=0.05), -9),
    "ui/back": Effect(lambda: bleep(880, 587, seconds=0.05), -11),
}
