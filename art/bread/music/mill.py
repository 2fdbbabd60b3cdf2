"""The mill: a jig in G that goes round and round, over the clack of the hopper."""

from art.audio.instruments import drums, keys, plucked, synths, winds
from art.audio.score import Part, Section, Track

PARTS = {
    "fiddle": Part(synths.fiddle, 0, pan=0.15, reverb=0.25),
    "whistle": Part(winds.whistle, -2, pan=-0.15, reverb=0.35),
    "squeezebox": Part(keys.accordion, -8, pan=-0.35, centre="d4"),
    "banjo": Part(plucked.banjo, -9, pan=0.45, centre="g4"),
    "bass": Part(plucked.upright_bass, -3, reverb=0.05, centre="d2"),
    "bodhran": Part(drums.frame_drum, -11, reverb=0.1),
    "hopper": Part(drums.woodblock, -19, pan=-0.4),
    "grain": Part(drums.shaker, -20, pan=0.35),
}

ROUND = """
    g4 b4 d5 g5:2! d5 | e5 d5 b4 d5:2 b4 | c5 e5 g5 e5:2 c5 | a4 d5 f#5 a5:2! f#5
    g5 f#5 g5 d5:2 b4 | e5 g5 e5 b4:2 g4 | c5 e5 c5 a4 d5 f#4 | g4:5 .
"""

WHEEL = Section(
    "G | G | C | D | G | Em | Am D | G",
    fiddle=ROUND,
    squeezebox=".:2 X' .:2 X'",
    bass="R:2 . F:2 . | % | % | % | % | % | R:2 . R:2 . | R:2 . F:2 N-1",
    bodhran="X.ox.o",
    hopper="..x..x",
)

SAILS = Section(
    "Em | C | G | D | Em | C | Am | D7",
    whistle="""
        b5:3 g5:2 e5 | g5:2 a5 g5:2 e5 | d5:3 g5:2 b5 | a5:5 .
        b5:2 c6 b5:2 g5 | e5:2 g5 c6:3! | c6 b5 a5 e5:2 a5 | f#5:2 a5 d5:2 .
    """,
    squeezebox="X:6?",
    banjo="1 2 3 4 3 2",
    bass="R:3 F:2 R",
    bodhran="X..x.. | % | % | X..xox",
    grain="xooxoo",
)

RACE = Section(
    "C | G | Am | Em | C | G | A7 | D7",
    fiddle="""
        e5 c5 e5 g5 e5 g5 | d5 b4 d5 g5:3 | c5 a4 c5 e5 c5 e5 | b4 g4 b4 e5:3
        e5 f#5 g5 c6:2! g5 | b5 a5 g5 d5:2 b4 | c#5 e5 g5 a5:2 g5 | f#5 e5 d5 c5 b4 a4
    """,
    banjo="X:2 X' X:2 X'",
    bass="R:2 T F:2 T",
    bodhran="Xoxxox",
    hopper="x.xx.x",
    grain="xooxoo",
)

FULL_TILT = WHEEL.but(whistle=ROUND, banjo="1 3 2 4 3 2", grain="xooxoo")

TRACK = Track(
    104,
    PARTS,
    [WHEEL, SAILS, FULL_TILT, RACE, SAILS.but(squeezebox=".:2 X' .:2 X'"), FULL_TILT],
    beats=2,
    steps_per_beat=3,
)
