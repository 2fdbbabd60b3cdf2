"""A user's sound keeps its length and pitch, whatever its format and sample rate."""

import numpy as np
import pygame
import pytest
import soundfile

from pentacade.hosts.desktop.speakers import Speakers, loop_of
from pentacade.shell.sound_files import read_tune


@pytest.fixture
def speakers(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    speakers = Speakers()
    yield speakers
    speakers.close()


@pytest.mark.parametrize("suffix", ["wav", "mp3", "ogg"])
@pytest.mark.parametrize("rate", [8_000, 22_050, 48_000])
def test_a_second_of_440_hz_stays_so(speakers, tmp_path, suffix, rate):
    path = tmp_path / f"tone.{suffix}"
    soundfile.write(path, np.sin(np.arange(rate) * 2 * np.pi * 440 / rate) / 2, rate)
    assert speakers.load("user/tone", path.read_bytes()) == ""
    samples = pygame.sndarray.array(loop_of(read_tune(path)))[:, 0]
    assert len(samples) == pytest.approx(44_100, rel=0.2)
    loudest_hz = np.abs(np.fft.rfft(samples)).argmax() * 44_100 / len(samples)
    assert loudest_hz == pytest.approx(440, abs=2)


def test_a_damaged_effect_is_reported(speakers):
    assert speakers.load("user/noise.wav", b"not a sound")
