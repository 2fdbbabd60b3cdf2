import json

import numpy as np
import pytest

from art.audio import build, mixing
from art.audio.effects import VARIED, Effect, sweep
from art.audio.instruments import drums, keys, mallets, plucked, synths, winds
from art.audio.loudness import CEILING_DB, limited, loudness_lufs
from art.audio.score import Drum, Part, Section, Tone, Track
from art.audio.waves import RATE_HZ, SAW, gain, glide, oscillator, samples
from art.build import cache

PITCHED = {
    name: value
    for module in (mallets, plucked, synths, winds)
    for name, value in vars(module).items()
    if isinstance(value, mallets.Bar | plucked.String | synths.Synth | winds.Wind)
} | {
    play.__name__: play
    for play in (keys.piano, keys.honky_tonk, keys.electric_piano, keys.organ, keys.accordion)
}
DRUMS = {name: value for name, value in vars(drums).items() if isinstance(value, Drum)}


def spectrum(wave):
    """Strength by whole hertz."""
    return np.abs(np.fft.rfft(wave, RATE_HZ))


def ditty(line=".:7 c5", **mix):
    return Track(240, {"tune": Part(mallets.bell, **mix)}, [Section("C", tune=line)])


@pytest.mark.parametrize("name", PITCHED)
def test_an_instrument_is_in_tune_and_ends_in_silence(name):
    wave = PITCHED[name](Tone(440, held_s=0.4))
    assert 330 + spectrum(wave)[330:600].argmax() == pytest.approx(440, abs=3)
    assert abs(wave[-1]) < 0.01 * np.abs(wave).max()


@pytest.mark.parametrize("name", DRUMS)
def test_a_drum_sounds_and_dies_away(name):
    wave = DRUMS[name].strike(0.8)
    assert np.abs(wave[-100:]).max() < 0.02 * np.abs(wave).max()


def test_a_high_sawtooth_does_not_alias():
    strengths = spectrum(oscillator(glide(1, 3000), SAW))
    assert list(np.flatnonzero(strengths > strengths.max() / 1000)) == [3000, 6000, 9000, 12000]


def test_the_meter_reads_the_standard_tone_as_the_standard_says():
    tone = oscillator(glide(3, 997))
    assert loudness_lufs(np.stack([tone, 0 * tone])) == pytest.approx(-3.01, abs=0.05)


def test_the_limiter_lowers_a_peak_and_leaves_the_rest():
    wave = 0.2 * oscillator(glide(1, 200))
    wave[20_000:20_500] *= 10
    tamed = limited(wave)
    assert np.abs(tamed).max() <= gain(CEILING_DB) + 1e-6
    assert np.array_equal(tamed[:15_000], wave[:15_000])


def test_the_last_note_rings_on_at_the_start_of_a_loop_but_not_of_a_jingle():
    opening = slice(0, samples(0.2))
    assert np.abs(mixing.loop(ditty())[:, opening]).max() > 0.01
    assert np.abs(mixing.once(ditty())[opening]).max() < 1e-4


def test_a_part_can_be_panned_overdriven_and_echoed():
    left, right = mixing.loop(ditty(pan=-0.8, drive=8, echo_steps=1.5, width=0.3))
    assert left.std() > 2 * right.std()


def test_a_build_is_reproducible_and_rewrites_only_what_changed(tmp_path, monkeypatch):
    out = tmp_path / "assets"
    effects = {"ui/blip": Effect(lambda: sweep(0.1, 400, 800), semitones=VARIED)}
    assert len(build.write_sounds({"tune": ditty()}, effects, out)) == 5

    monkeypatch.setattr(cache, "FOLDER", tmp_path / "empty-cache")
    assert build.write_sounds({"tune": ditty()}, effects, out) == []
    rewritten = build.write_sounds({"tune": ditty("e5:8")}, effects, out)
    assert rewritten == [out / "music/tune.mp3", out / "sounds.json"]  # the seam moves too

    build.write_sounds({}, effects, out)
    files = json.loads((out / "sounds.json").read_text())["effects"]["ui/blip"]
    assert sorted(out.rglob("*.mp3")) == [out / file for file in files]
