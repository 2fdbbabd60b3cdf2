"""The cellar: slow jazz on tiptoe in D minor, under a stone vault that drips."""

from art.audio.instruments import drums, keys, mallets, plucked, synths, winds
from art.audio.score import Part, Section, Track

PARTS = {
    "tiptoe": Part(plucked.pizzicato, -1, pan=0.15, reverb=0.3),
    "bassoon": Part(winds.bassoon, -4, pan=-0.2, transpose=-12),
    "trumpet": Part(winds.muted_trumpet, -1, pan=-0.15, reverb=0.35),
    "vibes": Part(mallets.vibraphone, 0, pan=0.15, reverb=0.4),
    "drips": Part(mallets.kalimba, -11, pan=0.55, reverb=0.8, echo_steps=2),
    "keys": Part(keys.electric_piano, -8, pan=-0.35, centre="bb3", strum_s=0.008),
    "draught": Part(synths.glass_pad, -13, reverb=0.6, centre="d4", width=0.7),
    "bass": Part(plucked.upright_bass, -2, reverb=0.06),
    "kick": Part(drums.soft_kick, -13, reverb=0),
    "snap": Part(drums.snap, -17, pan=-0.3, reverb=0.5),
    "hat": Part(drums.hat, -20, pan=0.3),
    "ride": Part(drums.ride, -19, pan=0.35),
    "brush": Part(drums.brush, -15),
    "barrel": Part(drums.low_tom, -11, pan=-0.2, reverb=0.4),
}

CREEPING = """
    d4:2' . e4 f4:2' . g#4 | a4:2!' f4:2' d4:2' .:2
    g4:2' . a4 bb4:2' . c#5 | d5:2!' a4:2' f4:2' .:2
    f4 ab4 bb4 d5:3! bb4 ab4 | a4:2' g4 e4 c#4:2' .:2 | d4 f4 a4:2' ab4:3! f4 | e4:4 .:4
"""

TIPTOE = Section(
    "Dm | Dm | Gm6 | Dm | Bb7 | A7 | Dm Bb7 | A7",
    tiptoe=CREEPING,
    bassoon=CREEPING,
    drips=".:8 | .:6 a5 d6 | .:8 | .:6 f6 d6 | .:8 | .:6 e6 a5 | .:8 | .:4 a5 c#6 e6:2",
    draught="X:8 | % | % | % | % | % | X:4 X:4 | X:8",
    bass="""d2:3 . a1:3 c#2 | d2:3 . f2:2 f#2:2 | g2:3 . d2:3 e2 | d2:3 . c2:2 b1:2
            bb1:3 . f2:3 bb1 | a1:3 . e2:2 c#2:2 | d2:3 . bb1:3 . | a1:2 a1:2 b1:2 c#2:2""",
    kick="x...o...",
    snap="..X...X.",
    hat="x..ox..o",
    barrel=". | . | . | . | . | . | . | .....oxX",
)

VAULT = Section(
    "Gm7 | C9 | Fmaj7 | Bbmaj7 | Em7b5 | A7b9 | Dm Bb7 | A7",
    vibes="""
        d5:3 f5 a5:3! g5  | e5:6 .:2 | c5:3 e5 g5:3! f5 | d5:6 .:2
        bb4:3 d5 g5:3! e5 | c#5:2 e5 g5 bb5:3! a5 | f5:2 d5:2 f5:2/3 ab5:2/3 f5:2/3 d5:2
        e5:2 c#5:2 a4:2 .:2
    """,
    tiptoe=".:8 | .:3 g4 bb4 g4 e4:2 | .:8 | .:3 f4 a4 f4 d4:2 | .:8 | % | % | .:5 a3 b3 c#4",
    keys="X:3 X' .:4 | . X:4 X:2? . | X:3 X' .:4 | X:2' . X:5?",
    bass="""g2:2 f2:2 d2:2 bb1:2 | c2:2 e2:2 g2:2 gb2:2 | f2:2 e2:2 c2:2 a1:2 | bb1:2 d2:2 f2:2 d2:2
            e2:2 g2:2 bb2:2 g2:2 | a2:2 g2:2 e2:2 c#2:2
            d2:2 a1:2 bb1:2 d2:2 | a1:2 e2:2 a2:2 c#2:2""",
    kick="o...o...",
    ride="x.Xox.Xo",
    brush="..x...x. | % | % | ..x..oxo | ..x...x. | % | % | ...... x..... o.o.x. x.x.X.",
)

PROWL = TIPTOE.but(
    bassoon="",
    trumpet=CREEPING,
    tiptoe=".:8 | .:5 a4 c5 d5 | .:8 | .:5 d5 c5 a4 | .:8 | .:5 e5 c#5 a4 | .:8 | %",
    keys=".:2 X:2' .:2 X:2?'",
    bass="""d2:2 f2:2 a2:2 f2:2 | d2:2 e2:2 f2:2 f#2:2 | g2:2 bb2:2 g2:2 e2:2 | d2:2 f2:2 d2:2 a1:2
            bb1:2 d2:2 f2:2 ab2:2 | a2:2 g2:2 e2:2 c#2:2
            d2:2 c2:2 bb1:2 d2:2 | a1:2 g2:2 e2:2 c#2:2""",
    brush="o.xoo.xo",
)

TRACK = Track(106, PARTS, [TIPTOE, VAULT, PROWL], swing=0.65, room_s=2.3)
