"""`python -m art.audio BUNDLE NAME PICTURE.png`: shows a track or the effects to the eye.

For a track it draws a piano roll over a spectrogram, and prints each part's range and level and
the written notes that rub against their chords. The name `effects` draws every effect.
"""

import argparse
from collections.abc import Mapping
from pathlib import Path

import numpy as np
from PIL import Image, ImageColor, ImageDraw

from art.audio import mixing
from art.audio.build import declared
from art.audio.effects import Effect
from art.audio.loudness import loudest_lufs, loudness_lufs
from art.audio.score import Note, Track, perform
from art.audio.waves import RATE_HZ, Wave

WIDTH_PX = 1800
SPECTROGRAM_PX = 320
SEMITONE_PX = 6
TOP_PITCH, BOTTOM_PITCH = 104, 26
EFFECT_SIZE_PX = (300, 150)
WINDOW = 2048
RANGE_DB = 70
NAMES = ("c", "c#", "d", "eb", "e", "f", "f#", "g", "ab", "a", "bb", "b")


def name_of(pitch: int) -> str:
    return f"{NAMES[pitch % 12]}{pitch // 12 - 1}"


def spectrogram(wave: Wave, width_px: int, height_px: int) -> Image.Image:
    """Time runs to the right, and pitch upwards from 40 Hz to 16 kHz."""
    starts = np.linspace(0, len(wave), width_px).astype(int)
    frames = np.pad(wave, WINDOW // 2)[starts[:, None] + np.arange(WINDOW)] * np.hanning(WINDOW)
    rows = (np.geomspace(16_000, 40, height_px) * WINDOW / RATE_HZ).round().astype(int)
    level_db = 20 * np.log10(np.abs(np.fft.rfft(frames))[:, rows].T + 1e-9)
    heat = 1 + (level_db - level_db.max()) / RANGE_DB
    colours = np.stack([heat * 1.8 - 0.2, heat * 2 - 0.9, 0.5 - np.abs(heat - 0.35) * 1.4], axis=2)
    return Image.fromarray((colours.clip(0, 1) * 255).astype(np.uint8))


def draw_track(track: Track, parts: Mapping[str, list[Note]], wave: Wave) -> Image.Image:
    roll_px = (TOP_PITCH - BOTTOM_PITCH) * SEMITONE_PX
    picture = Image.new("RGB", (WIDTH_PX, roll_px + SPECTROGRAM_PX))
    pen = ImageDraw.Draw(picture)
    for bar in range(track.bars):
        x = bar * WIDTH_PX / track.bars
        pen.line((x, 0, x, roll_px), "#333")
        pen.text((x + 3, 14), str(bar + 1), "#888")
    for index, (name, notes) in reversed(list(enumerate(parts.items()))):
        colour = ImageColor.getrgb(f"hsl({index * 137 % 360}, 80%, 60%)")
        pen.text((4 + index * 90, 0), name, colour)
        for note in notes:
            x, width = (s * WIDTH_PX / track.length_s for s in (note.start_s, note.held_s))
            y = (TOP_PITCH - note.pitch) * SEMITONE_PX if note.pitch else roll_px - index * 3
            pen.rectangle((x, y, x + width, y + (SEMITONE_PX - 2 if note.pitch else 1)), colour)
    picture.paste(spectrogram(wave.mean(axis=0), WIDTH_PX, SPECTROGRAM_PX), (0, roll_px))
    return picture


def rubs(note: Note, beat_s: float) -> bool:
    """Whether a note of nearly a beat or more lies outside its chord, a semitone over a tone."""
    tones = (note.chord.bass, *note.chord.tones)
    outside = note.pitch % 12 not in tones and (note.pitch - 1) % 12 in tones
    return bool(note.pitch) and outside and note.held_s > 0.8 * beat_s


def review_track(track: Track) -> Image.Image:
    parts, wave = perform(track), mixing.loop(track)
    peak_db = 20 * np.log10(np.abs(wave).max())
    print(f"{track.length_s:.1f} s, {loudness_lufs(wave):.1f} LUFS, peak {peak_db:.1f} dB")
    for name, notes in parts.items():
        pitches = [note.pitch for note in notes]
        span = f"{name_of(min(pitches))} to {name_of(max(pitches))}" if max(pitches) else "drum"
        print(f"{name:12} {track.parts[name].level_db:4} dB {len(notes):4} notes  {span}")
        for note in notes:
            if rubs(note, 60 / track.bpm):
                print(f"    bar {note.bar}: {name_of(note.pitch)} rubs against {note.chord.symbol}")
    return draw_track(track, parts, wave)


def review_effects(effects: Mapping[str, Effect]) -> Image.Image:
    width, height = EFFECT_SIZE_PX
    columns = WIDTH_PX // width
    picture = Image.new("RGB", (WIDTH_PX, -(-len(effects) // columns) * height))
    for index, (name, effect) in enumerate(effects.items()):
        wave = effect.waves()[0]
        x, y = index % columns * width, index // columns * height
        picture.paste(spectrogram(wave, width - 4, height - 14), (x, y + 12))
        label = f"{name}  {len(wave) / RATE_HZ:.2f} s  {loudest_lufs(wave):.0f} LUFS"
        ImageDraw.Draw(picture).text((x, y), label)
    return picture


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m art.audio", description=__doc__)
    parser.add_argument("bundle")
    parser.add_argument("name", help="a track, or `effects`")
    parser.add_argument("picture", type=Path)
    arguments = parser.parse_args()
    music, effects = declared(arguments.bundle)
    if arguments.name == "effects":
        review_effects(effects).save(arguments.picture)
    elif arguments.name in music:
        review_track(music[arguments.name]).save(arguments.picture)
    else:
        parser.error(f"no track '{arguments.name}'; choose from {', '.join(music)} or effects")


if __name__ == "__main__":
    main()
