"""Flutes, reeds and brass: held notes that grow brighter as they grow louder."""

from dataclasses import dataclass

from art.audio.instruments.playing import bend, breath
from art.audio.score import Tone
from art.audio.waves import SAW, Wave, decay, oscillator, swell

RELEASE_S = 0.08


@dataclass(frozen=True)
class Wind:
    """A blown instrument."""

    harmonics: tuple[float, ...]
    formant_hz: float
    """The body favours harmonics near this, and muffles those above."""
    attack_s: float = 0.03
    air: float = 0.1
    vibrato: float = 0.12
    scoop: float = 0.15

    def __call__(self, tone: Tone) -> Wave:
        seconds = tone.held_s + RELEASE_S
        curve = bend(tone, seconds, self.vibrato, self.scoop)
        quiet = oscillator(tone.hz * curve, self._spectrum(tone, self.formant_hz / 2))
        loud = oscillator(tone.hz * curve, self._spectrum(tone, self.formant_hz))
        force = swell(seconds, self.attack_s, RELEASE_S) * (0.75 + 0.25 * decay(seconds, 0.35))
        brightness = force * tone.velocity
        wave = quiet * (1 - brightness) + loud * brightness + self.air * breath(tone, seconds)
        wave *= force * (1 + 8 * (curve.clip(0.985, 1.015) - 1))  # vibrato shakes the level too
        return wave

    def _spectrum(self, tone: Tone, formant_hz: float) -> list[float]:
        ratios = (n * tone.hz / formant_hz for n in range(1, len(self.harmonics) + 1))
        return [h / abs(1 - r * r + 0.8j * r) for h, r in zip(self.harmonics, ratios, strict=True)]


BRASS = tuple(n**-0.6 for n in range(1, 33))

flute = Wind((1, 0.36, 0.16, 0.06, 0.03, 0.01), 3600, attack_s=0.045, air=0.2, vibrato=0.15)
ney = Wind((1, 0.3, 0.3, 0.08, 0.08, 0.03), 3000, attack_s=0.08, air=0.65, vibrato=0.25, scoop=0.7)
pan_pipes = Wind((1, 0.04, 0.22, 0.02, 0.06), 3000, attack_s=0.02, air=0.6, vibrato=0.08)
whistle = Wind((1, 0.03), 5000, air=0.08, vibrato=0.28, scoop=0.8)
clarinet = Wind((1, 0.08, 0.6, 0.12, 0.35, 0.1, 0.16, 0.05, 0.07, 0.03, 0.03), 2900, vibrato=0.06)
oboe = Wind((0.6, 0.8, 1, 0.5, 0.35, 0.3, 0.2, 0.12, 0.08, 0.05), 2200, air=0.06)
bassoon = Wind((0.5, 0.9, 1, 0.8, 0.6, 0.4, 0.35, 0.3, 0.25, 0.2, 0.15, 0.1), 800, 0.02, air=0.05)
saxophone = Wind(SAW[:24], 2700, air=0.22, vibrato=0.2, scoop=0.6)
harmonica = Wind((1, 0.5, 0.8, 0.4, 0.5, 0.25, 0.3, 0.15, 0.1), 2800, vibrato=0.18, scoop=0.7)
trumpet = Wind(BRASS, 2400, attack_s=0.025, air=0.05, scoop=0.4)
muted_trumpet = Wind((0.3, 0.5, 0.8, 1, 0.8, 0.6, 0.4, 0.3, 0.2, 0.1), 2000, scoop=0.6)
trombone = Wind(BRASS, 1200, attack_s=0.035, air=0.04, scoop=0.4)
horn = Wind(SAW[:16], 1000, attack_s=0.06, air=0.04, vibrato=0.04)
tuba = Wind(BRASS, 420, air=0.03, vibrato=0)
