"""The sounds that ship, decoded as a host would decode them."""

import json
from functools import cache
from pathlib import Path

import numpy as np
import pytest
import soundfile

from art.audio.build import DECODER_DELAY, declared
from art.audio.loudness import loudest_lufs, loudness_lufs
from art.audio.mixing import loop_samples
from art.audio.waves import RATE_HZ, samples

PACKAGE = Path(__file__).parents[2] / "src" / "pentacade"
FOLDERS = {path.parents[1].name: path.parent for path in PACKAGE.rglob("assets/sounds.json")}
MANIFESTS = {name: json.loads((path / "sounds.json").read_text()) for name, path in FOLDERS.items()}
BUNDLES = sorted(FOLDERS)
TRACKS = [(bundle, name) for bundle in BUNDLES for name in MANIFESTS[bundle]["music"]]


def decode(bundle, file):
    wave, rate_hz = soundfile.read(FOLDERS[bundle] / file, dtype="float32")
    assert rate_hz == RATE_HZ
    return wave.T


def click(wave, start, end):
    """The step that looping adds, against the steps that the music takes anyway round there."""
    added = np.abs(wave[:, start] - wave[:, end]).max()
    return added / np.abs(np.diff(wave[:, end - 441 : end + 441])).max()


@cache
def measured(bundle, name):
    track = MANIFESTS[bundle]["music"][name]
    wave = decode(bundle, track["file"])
    start, end = samples(track["loop_start_s"]), samples(track["loop_end_s"])
    return {
        "peak": np.abs(wave).max(),
        "lufs": loudness_lufs(wave[:, start:end]),
        "loop_s": (end - start) / RATE_HZ,
        "margins_s": (start / RATE_HZ, (wave.shape[1] - end) / RATE_HZ),
        "click": max(click(wave, start - late, end - late) for late in (0, DECODER_DELAY)),
    }


def test_the_shell_and_the_games_ship_sounds():
    assert {"shell", "bread"} <= set(BUNDLES)


@pytest.mark.parametrize(("bundle", "name"), TRACKS)
def test_a_track_is_a_long_loop_that_neither_clips_nor_clicks(bundle, name):
    track = measured(bundle, name)
    assert track["peak"] < 0.98
    assert track["loop_s"] >= 45
    assert track["margins_s"] == pytest.approx((0.1, 0.1), abs=0.01)
    assert track["click"] < 0.5


def test_a_loop_cut_in_the_wrong_place_counts_as_a_click():
    hum = np.sin(2 * np.pi * np.arange(9000) / 400)[None]
    assert click(hum, 1000, 5000) < 0.5 < click(hum, 1000, 5020)


def test_all_tracks_are_within_two_decibels_of_each_other():
    levels = {track: measured(*track)["lufs"] for track in TRACKS}
    assert max(levels.values()) - min(levels.values()) <= 2, levels


@pytest.mark.parametrize("bundle", BUNDLES)
def test_effects_are_audible_unclipped_and_end_in_silence(bundle):
    for files in MANIFESTS[bundle]["effects"].values():
        for file in files:
            wave = decode(bundle, file)
            assert np.abs(wave).max() < 0.98, file
            assert -42 < loudest_lufs(wave) < -9, file
            assert abs(wave[-1]) < 0.01, file


@pytest.mark.parametrize("bundle", BUNDLES)
def test_a_bundle_holds_what_its_sources_declare(bundle):
    music, effects = declared(bundle)
    built = MANIFESTS[bundle]
    assert {name: len(files) for name, files in built["effects"].items()} == {
        name: len(effect.semitones) for name, effect in effects.items()
    }
    assert {
        name: samples(loop["loop_end_s"] - loop["loop_start_s"])
        for name, loop in built["music"].items()
    } == {name: loop_samples(track) for name, track in music.items()}
