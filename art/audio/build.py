"""Builds a bundle's MP3 files and `sounds.json` from the `MUSIC` and `EFFECTS` that it declares."""

import hashlib
import importlib
import io
import json
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import numpy as np
import soundfile

from art.audio import mixing
from art.audio.effects import Effect
from art.audio.score import Track, perform
from art.audio.waves import RATE_HZ, Wave, samples
from art.build.cache import cached
from art.build.output import publish

SYNTHESISER = Path(__file__).parent
WRAP_S = 0.1  # MP3 smears both ends of a file, so the loop lies inside them
SEAM_SEARCH_S = 0.01
DECODER_DELAY = 1105  # samples by which a decoder that ignores the gapless header runs late
MUSIC_CODING = {"bitrate_mode": "AVERAGE", "compression_level": 0.88}  # about 64 kbit/s
EFFECT_CODING = {"bitrate_mode": "VARIABLE", "compression_level": 0.5}


def declared(bundle_id: str) -> tuple[Mapping[str, Track], Mapping[str, Effect]]:
    module = importlib.import_module(f"art.{bundle_id}.sounds")
    return module.MUSIC, module.EFFECTS


def build_sounds(bundle_id: str, out_folder: Path) -> list[Path]:
    """Brings the folder's sounds up to date, and returns the files that changed."""
    return write_sounds(*declared(bundle_id), out_folder)


def write_sounds(
    music: Mapping[str, Track], effects: Mapping[str, Effect], out_folder: Path
) -> list[Path]:
    files: dict[str, bytes] = {}
    variants: dict[str, list[str]] = {}
    for name, effect in effects.items():
        baked = {
            f"sounds/{name.replace('/', '-')}-{index}.mp3": encode(wave, EFFECT_CODING)
            for index, wave in enumerate(effect.waves())
        }
        variants[name] = list(baked)
        files |= baked
    loops = {}
    for name, track in music.items():
        file = f"music/{name}.mp3"
        files[file] = encoded_loop(track)
        start_s, end_s = _loop_span_s(files[file], mixing.loop_samples(track))
        loops[name] = {"file": file, "loop_start_s": start_s, "loop_end_s": end_s}
    manifest = json.dumps({"effects": variants, "music": loops}, indent=1, sort_keys=True)
    files["sounds.json"] = f"{manifest}\n".encode()
    made_before = [
        f"{kind}/{path.name}"
        for kind in ("sounds", "music")
        for path in out_folder.glob(f"{kind}/*.mp3")
    ]
    return publish(out_folder, files, made_before)


def encode(wave: Wave, coding: Mapping[str, object]) -> bytes:
    file = io.BytesIO()
    soundfile.write(file, wave.T, RATE_HZ, format="MP3", **coding)
    return file.getvalue()


def encoded_loop(track: Track) -> bytes:
    """A track as an MP3, with `WRAP_S` of its other end at each end."""

    def render() -> bytes:
        wrapped = np.pad(mixing.loop(track), ((0, 0), (samples(WRAP_S),) * 2), mode="wrap")
        return encode(wrapped, MUSIC_CODING)

    return cached(render, _fingerprint(track))


def _loop_span_s(mp3: bytes, length: int) -> tuple[float, float]:
    """A loop's start and end. Coding noise differs there, so it is cut where they agree best."""
    wave, _ = soundfile.read(io.BytesIO(mp3), dtype="float32")
    starts = samples(WRAP_S) - np.arange(samples(SEAM_SEARCH_S))
    heard = np.stack([starts, starts - DECODER_DELAY])
    steps = np.abs(wave[heard] - wave[heard + length]).max(axis=(0, 2))
    start = int(starts[steps.argmin()]) + 0.1  # the same sample whether a host rounds or truncates
    return round(start / RATE_HZ, 6), round((start + length) / RATE_HZ, 6)


def _fingerprint(track: Track) -> str:
    """A digest of the synthesiser, the notes, the mix, and how each instrument sounds."""
    digest = hashlib.sha256(repr(replace(track, parts={}, form=())).encode())
    digest.update(f"{track.bars} {np.__version__} {soundfile.__version__}".encode())
    for source in sorted(SYNTHESISER.rglob("*.py")):
        digest.update(source.read_bytes())
    for name, notes in perform(track).items():
        part = track.parts[name]
        digest.update(repr((name, vars(part) | {"instrument": None}, notes)).encode())
        # A game may define instruments of its own, so listen to both ends of the range.
        for pitch in (min(note.pitch for note in notes), max(note.pitch for note in notes)):
            digest.update(mixing.sound_of(part, pitch, 0.5, 0.8, None).tobytes())
    return digest.hexdigest()
