"""The climb: a calypso in F. Marimba and steel drum trade a tune that keeps hopping upward."""

from art.audio.instruments import drums, mallets, plucked, synths, winds
from art.audio.score import Part, Section, Track

PARTS = {
    "marimba": Part(mallets.marimba, 0, pan=-0.15),
    "steel": Part(mallets.steel_drum, -0.5, pan=0.15),
    "pipes": Part(winds.pan_pipes, -1, reverb=0.35),
    "chip": Part(synths.square_lead, -11, pan=0.4, centre="c5", echo_steps=1.5),
    "guitar": Part(plucked.nylon_guitar, -7, pan=-0.4, centre="d4", strum_s=0.006),
    "bass": Part(plucked.electric_bass, -3, reverb=0, centre="e2"),
    "kick": Part(drums.kick, -10, reverb=0),
    "conga": Part(drums.conga, -12, pan=-0.3),
    "bongo": Part(drums.high_bongo, -14, pan=0.35),
    "shaker": Part(drums.shaker, -19, pan=0.5),
    "rim": Part(drums.rim, -14),
}

HOP = """
    c5 f5 . a5 . f5 a5 c6! | -:2 a5 g5 f5:2 .:2 | d5 f5 . bb5 . f5 bb5 d6! | -:2 c6 bb5 g5:2 .:2
"""
HOP_ASKS = (
    HOP + "a5 c6 . a5 . f5 g5 a5 | f5 a5 . f5 . d5 e5 f5 | g5:2! d5 g5 . bb5 a5 g5 | e5:2 c5:2 .:4"
)
HOP_ENDS = (
    HOP
    + "a5 c6 . f6! . c6 a5 c6 | d6:2! bb5 f5 . g5 a5 bb5 | a5 c6 . a5 g5:2 e5:2 | f5:2! . f5' .:4"
)
GROOVE = {
    "guitar": ". X' . X' . X!' X?' X'",
    "bass": "R:3 F:3 R:2 | R:3 T:3 F:2",
    "kick": "x...x...",
    "conga": "...x..xo | ...x.xx.",
    "shaker": "xoXoxoXo",
}
ENDING_CHORDS = "F | F | Bb | C7 | F | Bb | F/C C7 | F"

SETTING_OFF = Section("F | F | Bb | C7 | F | Dm | Gm7 | C7", marimba=HOP_ASKS, **GROOVE)
HIGHER = Section(
    ENDING_CHORDS,
    steel=HOP_ENDS,
    rim="x..x..x. | ..x.x...",
    bongo=". | . | . | ........x.xxX.x.",
    **GROOVE,
)
THE_VIEW = Section(
    "Dm | Bb | F | C | Dm | Bb | Gm7 | Csus4 C7",
    pipes="""a5:3 f5:3 d5:2 | f5:3 bb5:3 d6:2 | c6:6! a5 f5 | g5:6 .:2
             a5:3 d6:3 f6:2! | d6:3 bb5:3 f5:2 | g5:2 a5 bb5 -:2 d6:2 | c6:4 bb5:2 g5:2""",
    chip="1' 2' 3' 4' 3' 2' 3' 2'",
    guitar="X:3 X:3 X:2",
    bass="R:3 R:3 F:2",
    kick="x..x..x.",
    bongo="..xo..xo | ..xo.xxo",
    shaker="xoxoxoxo",
)
ALL_TOGETHER = HIGHER.but(marimba=HOP_ENDS, chip=".:2 3' 4' .:2 4' 3'", bongo="o.xo.xXo")

TRACK = Track(150, PARTS, [SETTING_OFF, HIGHER, THE_VIEW, ALL_TOGETHER], room_s=1.1)
