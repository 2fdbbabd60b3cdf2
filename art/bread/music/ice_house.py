"""The ice house: a skaters' waltz in B minor, on a music box."""

from art.audio.instruments import drums, mallets, plucked, synths, winds
from art.audio.score import Part, Section, Track

PARTS = {
    "box": Part(mallets.celesta, 0, pan=0.15, reverb=0.5),
    "flute": Part(winds.flute, -1, pan=-0.15, reverb=0.45),
    "frost": Part(mallets.glockenspiel, -12, pan=0.5, reverb=0.7, echo_steps=3),
    "harp": Part(plucked.harp, -7, pan=-0.4, centre="d4", reverb=0.4),
    "steps": Part(plucked.pizzicato, -8, pan=-0.25, centre="d4"),
    "breath": Part(synths.choir, -13, centre="f#4", reverb=0.7, width=0.8),
    "bass": Part(plucked.upright_bass, -3, reverb=0.1, centre="d2"),
    "kick": Part(drums.soft_kick, -14, reverb=0),
    "sleigh": Part(drums.tambourine, -21, pan=0.35, reverb=0.3),
    "drip": Part(drums.triangle, -22, pan=-0.4, reverb=0.6),
}

GLIDE = """
    f#5:2 b5:2 d6:2 | c#6:3 b5 f#5:2 | g5:2 b5:2 e6:2! | d6:4 b5:2
    a5:2 c#6:2 e6:2 | f#6:3! e6 d6:2 | c#6:2 g5:2 b5:2 | a#5:4 .:2
"""

SKATE = Section(
    "Bm | Bm | Em | G | A | D | Em6 | F#7",
    box=GLIDE,
    steps=".:2 X:2' X:2'",
    bass="R:4 .:2 | F:4 .:2",
    kick="x.....",
    drip="x..... | .",
)

THAW = Section(
    "G | A | F#m | Bm | Em7 | A7 | Dmaj7 | F#7",
    flute="""
        b4:2 d5:2 g5:2 | e5:5 a4 | a4:2 c#5:2 f#5:2 | d5:5 b4
        g5:3 f#5 e5 d5 | c#5:2 e5:2 a5:2! | f#5:3 e5 d5:2 | c#5:2 e5:2 a#4:2
    """,
    frost=".:6 | .:2 e6 a6 c#7:2 | .:6 | .:2 d6 f#6 b6:2 | .:6 | % | .:2 a6 f#6 c#7:2 | .:6",
    harp="1 2 3 4 3 2",
    breath="X:6",
    bass="R:4 F:2",
    kick="x.....",
    sleigh="..x.x.",
)

FIGURE_OF_EIGHT = SKATE.but(
    flute="d5:6 | f#5:6 | e5:6 | g5:4 d5:2 | e5:6 | a5:6 | g5:4 e5:2 | f#5:4 .:2",
    breath="X:6",
    sleigh="o.x.xo",
)

HOME = Section(
    "G | D | Em | Bm | G | D | F#7 | F#7",
    box="""
        b5 d6 g6:2 d6:2 | a5 d6 f#6:2 d6:2 | g5 b5 e6:2 b5:2 | f#5 b5 d6:4
        d6 b5 g5:2 b5:2 | a5 f#5 d5:2 f#5:2 | e5:2 f#5:2 a#5:2 | c#6:4 .:2
    """,
    harp="1 3 2 4 3 2",
    steps=".:2 X:2' X:2'",
    bass="R:4 F:2",
    kick="x...o.",
    sleigh="o.x.xo",
)

TRACK = Track(138, PARTS, [SKATE, THAW, FIGURE_OF_EIGHT, HOME, THAW], beats=3, room_s=2.6)
