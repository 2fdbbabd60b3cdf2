"""Pads, leads and basses: detuned band-limited oscillators behind a closing filter."""

from dataclasses import dataclass

from art.audio.filters import low_pass
from art.audio.instruments.playing import bend
from art.audio.score import Tone
from art.audio.waves import (
    SAW,
    SQUARE,
    TRIANGLE,
    Wave,
    decay,
    layer,
    oscillator,
    swell,
    wobble,
)

CHORUS = 0.4  # two detuned oscillators this strong cannot cancel the first
GOLDEN = 0.618  # spreads the phases and drifts of oscillators so that they never line up


@dataclass(frozen=True)
class Synth:
    """A subtractive synthesiser's patch."""

    harmonics: tuple[float, ...]
    cutoff_hz: float
    attack_s: float = 0.005
    release_s: float = 0.08
    cents: tuple[float, ...] = (0,)
    """One oscillator at each of these detunings, the first the strongest."""
    opens_to_hz: float = 0
    """If set, each note starts with the filter this far open, and closes over `closes_s`."""
    closes_s: float = 0.1
    decay_s: float = 30
    resonance: float = 0.8
    vibrato: float = 0
    drift: float = 0

    def __call__(self, tone: Tone) -> Wave:
        seconds = tone.held_s + self.release_s
        hz = tone.hz * bend(tone, seconds, self.vibrato)
        raw = layer(*(self._voice(tone, hz, index) for index in range(len(self.cents))))
        wave = low_pass(raw, self.cutoff_hz, self.resonance)
        if self.opens_to_hz:
            opened = low_pass(raw, self.opens_to_hz * tone.velocity, self.resonance)
            wave += (opened - wave) * decay(seconds, self.closes_s)
        return wave * swell(seconds, self.attack_s, self.release_s) * decay(seconds, self.decay_s)

    def _voice(self, tone: Tone, hz: Wave, index: int) -> Wave:
        drift = wobble(tone.held_s + self.release_s, 4.3 + index * GOLDEN, self.drift)
        tuned = hz * drift * 2 ** (self.cents[index] / 1200)
        strength = CHORUS if index else 1
        return oscillator(tuned, self.harmonics, index * GOLDEN * tone.hz) * strength


strings = Synth(SAW, 2600, attack_s=0.22, release_s=0.45, cents=(0, -9, 8, 4), drift=0.003)
fiddle = Synth(SAW, 2900, attack_s=0.07, release_s=0.14, cents=(0, 4), resonance=1.1, vibrato=0.2)
warm_pad = Synth(SAW, 900, attack_s=0.4, release_s=0.7, cents=(0, -8, 9))
bright_pad = Synth(SAW, 3400, attack_s=0.25, release_s=0.6, cents=(0, -16, 15, -7, 8))
glass_pad = Synth(TRIANGLE, 4000, attack_s=0.5, release_s=0.9, cents=(0, 7, 1195))
choir = Synth(SAW, 800, 0.3, release_s=0.5, cents=(0, -10, 9), resonance=2.2, drift=0.004)
saw_lead = Synth(SAW, 2800, 0.01, 0.12, cents=(0, -8, 8), opens_to_hz=6000, vibrato=0.2)
square_lead = Synth(SQUARE, 2400, 0.008, 0.1, cents=(0, 6), opens_to_hz=4500, vibrato=0.18)
synth_brass = Synth(SAW, 1400, 0.035, 0.12, cents=(0, -7, 7), opens_to_hz=4200, closes_s=0.3)
synth_pluck = Synth(SAW, 700, 0.002, 0.2, (0, 9), opens_to_hz=5500, closes_s=0.06, decay_s=0.22)
synth_bass = Synth(SAW, 380, 0.004, 0.04, opens_to_hz=2200, closes_s=0.07, resonance=1.2)
sub_bass = Synth((1, 0.35, 0.15, 0.06), 600, attack_s=0.01, decay_s=2)
