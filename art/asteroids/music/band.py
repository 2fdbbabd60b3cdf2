"""The synthesisers and drums that play every tune, and the patterns that they share."""

from art.audio.instruments import drums, mallets, synths
from art.audio.score import Part

PARTS = {
    "lead": Part(synths.saw_lead, 0, reverb=0.35, echo_steps=3),
    "square": Part(synths.square_lead, -1, reverb=0.35, echo_steps=3),
    "brass": Part(synths.synth_brass, 0, reverb=0.35, width=0.3),
    "bells": Part(mallets.celesta, -2, pan=0.2, reverb=0.6, echo_steps=3),
    "ripple": Part(synths.synth_pluck, -7, pan=-0.35, centre="e4", echo_steps=1.5),
    "stabs": Part(synths.synth_brass, -8, pan=0.3, centre="e4"),
    "pad": Part(synths.bright_pad, -10, reverb=0.5, centre="d4", width=0.8),
    "bass": Part(synths.synth_bass, -3, reverb=0, centre="d2"),
    "kick": Part(drums.kick, -7, reverb=0.02),
    "snare": Part(drums.gated_snare, -10),
    "hat": Part(drums.hat, -19, pan=0.3),
    "tom": Part(drums.low_tom, -10, pan=-0.25),
    "crash": Part(drums.crash, -17, pan=0.25),
}

FOUR_ON_THE_FLOOR, BACKBEAT = "X.x.X.x.", "..X...X."
FILL = ". | . | . | . | . | . | . | ........ x.xoX.XX"
SPLASH = "X....... | . | . | . | . | . | . | ."
