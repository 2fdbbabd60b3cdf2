"""Percussion: a kit, hand drums and small things to shake and tap."""

import numpy as np

from art.audio.filters import band_pass, high_pass, low_pass
from art.audio.score import Drum
from art.audio.waves import Wave, after, decay, layer, noise, peaking, ring, swell

SKIN_MODES = ((1, 1.0), (1.59, 0.45), (2.14, 0.3), (2.65, 0.18), (3.16, 0.1))
CYMBAL_PARTIALS = 60


def _rattle(hz: float, decay_s: float, attack_s: float = 0.001, seed: float = 0) -> Wave:
    seconds = attack_s + 6 * decay_s
    hiss = low_pass(band_pass(noise(seconds, hz + seed), hz, 0.9), hz * 2)
    return peaking(hiss * decay(seconds, decay_s, attack_s))


def _skin(hz: float, decay_s: float, sag: float, overtones: float) -> Wave:
    """A drumhead, whose pitch starts `sag` too high while the blow stretches it."""
    seconds = 6 * decay_s
    modes = [(hz * r, s * (overtones if r > 1 else 1), decay_s / r) for r, s in SKIN_MODES]
    return ring(seconds, modes, bend=1 + sag * decay(seconds, 0.022, 1e-4))


def skin_drum(hz: float, decay_s: float, sag: float = 0.2, slap: float = 0.3) -> Drum:
    def strike(velocity: float) -> Wave:
        hand = _rattle(min(hz * 7, 3500), 0.01, seed=velocity * 100)
        return layer(_skin(hz, decay_s, sag * velocity, velocity), slap * velocity * hand)

    return Drum(strike)


def kick_drum(hz: float, decay_s: float, click: float) -> Drum:
    def strike(velocity: float) -> Wave:
        body = np.tanh(1.6 * _skin(hz, decay_s, sag=2 * velocity, overtones=0.3))
        return layer(body, click * velocity * _rattle(2200, 0.005))

    return Drum(strike)


def snare_drum(hz: float, wires_s: float, head: float = 0.6) -> Drum:
    def strike(velocity: float) -> Wave:
        wires = _rattle(2000 + 1800 * velocity, wires_s, seed=velocity * 100)
        return layer(head * _skin(hz, 0.05, 0.3, 1), wires)

    return Drum(strike)


def cymbal(lowest_hz: float, decay_s: float, wash: float) -> Drum:
    """Metal with many unrelated partials; `wash` adds hiss."""

    def strike(velocity: float) -> Wave:
        seconds = 5 * decay_s
        chance = np.random.default_rng(round(lowest_hz))
        pitches = np.geomspace(lowest_hz, 11_000, CYMBAL_PARTIALS)
        pitches *= chance.uniform(0.96, 1.04, CYMBAL_PARTIALS)
        partials = [(hz, chance.uniform(-1, 1), decay_s * chance.uniform(0.4, 1)) for hz in pitches]
        hiss = high_pass(noise(seconds, velocity * 100), lowest_hz) * decay(seconds, decay_s * 0.8)
        wave = layer(peaking(ring(seconds, partials)), wash * hiss)
        return low_pass(wave, 6000 + 4000 * velocity)

    return Drum(strike)


def shaken(hz: float, decay_s: float, attack_s: float) -> Drum:
    return Drum(lambda velocity: _rattle(hz, decay_s, attack_s, seed=velocity * 100))


def tapped(hz: float, decay_s: float, ratios: tuple[float, ...]) -> Drum:
    def strike(velocity: float) -> Wave:
        body = ring(6 * decay_s, [(hz * r, 1 / r, decay_s / r) for r in ratios])
        return layer(body, 0.5 * velocity * _rattle(3000, 0.002))

    return Drum(strike)


def _clap(velocity: float) -> Wave:
    hands = (after(0.009 * n, _rattle(1300, 0.005, seed=n)) for n in range(3))
    return layer(*hands, after(0.027, _rattle(1100 + 400 * velocity, 0.04)))


def _gated_snare(velocity: float) -> Wave:
    """A snare in a big room that is cut off short, as records of the eighties had it."""
    room = peaking(band_pass(noise(0.24), 1700, 0.5)) * swell(0.24, 0.01, 0.08) * decay(0.24, 0.25)
    return layer(snare.strike(velocity), 0.55 * low_pass(room, 6000))


def _tambourine(velocity: float) -> Wave:
    jingles = cymbal(4800, 0.06, wash=0.4).strike(velocity)
    return layer(jingles, after(0.014, 0.6 * jingles))


kick = kick_drum(54, 0.09, click=0.35)
soft_kick = kick_drum(60, 0.07, click=0.06)
snare = snare_drum(185, 0.065)
gated_snare = Drum(_gated_snare)
brush = shaken(3200, 0.06, attack_s=0.008)
rim = tapped(480, 0.018, (1, 2.1, 3.5))
clap = Drum(_clap)
snap = shaken(2100, 0.014, attack_s=0.0005)
hat = cymbal(5500, 0.025, wash=0.7)
ride = cymbal(2800, 0.4, wash=0.12)
crash = cymbal(1800, 0.65, wash=0.9)
high_tom = skin_drum(165, 0.13, sag=0.45)
low_tom = skin_drum(98, 0.18, sag=0.45)
high_bongo = skin_drum(440, 0.045, slap=0.45)
low_bongo = skin_drum(310, 0.06)
conga = skin_drum(205, 0.1, sag=0.1)
frame_drum = skin_drum(78, 0.2, sag=0.3, slap=0.15)
frame_rim = skin_drum(560, 0.028, slap=1.2)
shaker = shaken(6000, 0.022, attack_s=0.014)
tambourine = Drum(_tambourine)
woodblock = tapped(880, 0.025, (1, 1.6, 2.7))
claves = tapped(2300, 0.025, (1, 2.6))
cowbell = tapped(560, 0.09, (1, 1.48, 2.2, 3.1))
triangle = tapped(3300, 0.5, (1, 1.43, 1.97, 2.7, 3.3))
finger_cymbals = tapped(2500, 0.45, (1, 1.006, 2.3, 3.9))
