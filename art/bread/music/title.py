"""The title: a café waltz in G for accordion, with a middle in E minor for clarinet."""

from art.audio.instruments import drums, keys, mallets, plucked, synths, winds
from art.audio.score import Part, Section, Track

PARTS = {
    "accordion": Part(keys.accordion, 0, pan=-0.1, width=0.2),
    "clarinet": Part(winds.clarinet, 0, pan=0.15, reverb=0.3),
    "cello": Part(synths.fiddle, -7, pan=0.35, reverb=0.35),
    "bells": Part(mallets.celesta, -9, pan=0.4, reverb=0.45, transpose=12),
    "guitar": Part(plucked.nylon_guitar, -6, pan=-0.35, centre="c4", strum_s=0.011),
    "bellows": Part(keys.accordion, -11, pan=-0.1, centre="e4", width=0.4),
    "pizzicato": Part(plucked.pizzicato, -10, pan=0.45, centre="e4"),
    "bass": Part(plucked.upright_bass, -4, reverb=0.08, centre="e2"),
    "kick": Part(drums.soft_kick, -13, reverb=0),
    "brush": Part(drums.brush, -17, pan=0.2),
    "triangle": Part(drums.triangle, -22, pan=-0.5),
}

WALTZ = Section(
    """G | G/B | Am7 | D7 | Am7 | D7 | G | D7
       G | G7/B | C | Cm6 | G/D | D7 | G | G""",
    accordion="""
        b4:2 d5:2 g5:2 | b5:3! a5 g5:2   | a5:2 e5:2' c5:2'   | f#5:4 .:2
        a4:2 c5:2 e5:2 | a5:3! g5 f#5:2  | g5 f#5 g5 d5 b4:2' | a4:4 .:2
        b4:2 d5:2 g5:2 | b5:3! a5 g5 f5  | e5:2 g5:2 c6:2!    | a5:3 g5 eb5:2
        d5:2 g5:2 b5:2 | a5:2! c6 a5 f#5:2 | g5:6             | -:2 .:4
    """,
    guitar=".:2 X:2' X:2?'",
    bass="""R:4! .:2 | R:4 .:2 | R:4! .:2 | R:4 .:2 | R:4! .:2 | R:4 .:2 | R:4! .:2 | R:2 F:2 T:2
            R:4! .:2 | R:4 .:2 | R:4! .:2 | R:4 .:2
            R:4! .:2 | R:4 F:2 | R:4! F:2 | R:2 T:2 R:2""",
    kick="x.....",
    brush="..x.o. | ..x.oo | ..x.o. | ..x.o. | ..x.o. | ..x.oo | ..x.o. | x.ooxo",
)

MIDDLE = Section(
    """Em | B7/F# | Em/G | E7/G# | Am | D7 | G | B7
       C | D/C | Bm7 | Em | Am7 | A7 | D7sus4 | D7""",
    clarinet="""
        e5 f#5 g5 f#5 e5 b4 | d#5:4 b4:2'  | g5 a5 b5 a5 g5 e5 | g#5:4 e5:2'
        a5 b5 c6! b5 a5 e5  | f#5:3 e5 d5:2 | g5:3 a5 b5:2     | f#5:4 .:2
        e5:3 g5 c6:2!       | a5:4 f#5:2   | d5:3 f#5 b5:2!    | g5:4 e5:2
        c5:2 e5:2 g5:2      | c#5:2 e5:2 a5:2! | g5:6          | f#5:2 d5:2 c5:2
    """,
    bellows="X:6",
    pizzicato=".:2 1+3:2 2+4:2?",
    bass="R:4! .:2 | R:4 .:2 | R:4! .:2 | R:4 F:2?",
    kick="x..... | o.....",
    brush="..o.o. | % | % | % | % | % | % | ooxoxX",
    triangle="x..... | . | . | .",
)

REPRISE = WALTZ.but(
    cello="""
        d4:6 | g4:4 d4:2 | c4:4 e4:2 | d4:2 c4:2 a3:2
        c4:6 | d4:4 c4:2 | b3:4 d4:2 | f#4:2 e4:2 d4:2
        b3:6 | d4:4 f4:2 | e4:6 | eb4:4 c4:2 | b3:4 d4:2 | c4:6 | b3:6 | -:2 .:4
    """,
    bells="""
        .:6 | % | % | .:2 a4 d5 f#5 a5 | .:6 | % | % | .:2 d5 c5 a4 f#4
        b4:2 d5:2 g5:2 | b5:6 | e5:2 g5:2 c6:2 | a5:6
        d5:2 g5:2 b5:2 | a5:6 | g5:2 d5 g5 b5 d6 | b5:6
    """,
    triangle="x..... | . | . | .",
)

TRACK = Track(160, PARTS, [WALTZ, MIDDLE, REPRISE], beats=3, swing=0.54)
