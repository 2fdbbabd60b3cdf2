"""The bakery: a cosy morning shuffle in C. The clarinet asks and the marimba answers."""

from art.audio.instruments import drums, keys, mallets, plucked, winds
from art.audio.score import Part, Section, Track

PARTS = {
    "clarinet": Part(winds.clarinet, 0, pan=-0.1),
    "whistle": Part(winds.whistle, -1, pan=0.1, reverb=0.35),
    "marimba": Part(mallets.marimba, -3, pan=0.3),
    "solo": Part(keys.piano, -0.5, pan=0.15),
    "bassoon": Part(winds.bassoon, -8, pan=-0.3),
    "ukulele": Part(plucked.ukulele, -6, pan=-0.4, centre="e4", strum_s=0.009),
    "piano": Part(keys.piano, -9, pan=0.35, centre="bb3"),
    "bass": Part(plucked.upright_bass, -3, reverb=0.05, centre="d2"),
    "kick": Part(drums.soft_kick, -12, reverb=0),
    "brush": Part(drums.brush, -14, pan=0.15),
    "ride": Part(drums.ride, -19, pan=0.4),
    "spoon": Part(drums.woodblock, -15, pan=-0.5),
}

OPENING = """
    e5 g5' . e5 g5:2! a5 g5 | g#5:3 e5:3 .:2 | a5 c6' . a5 f5:2! g5 a5 | g5:3 e5:3 .:2
    f5:2 a5:2 c6! a5 eb5:2  | e5:2 g5:2 a5! g5 e5:2
"""
QUESTION = OPENING + "d5 e5 f#5 a5:3! e5:2 | d5:4 .:4"
ANSWER = OPENING + "d5 e5 f#5 a5 g5:2! d5 b4 | c5:4 .:4"
OPENING_CHORDS = "C | E7 | F | C | F F#dim7 | C/G A7 | "
RHYTHM = {
    "ukulele": "X:2' X! X?' X:2' X! X?'",
    "kick": "x...x...",
    "brush": "o.Xoo.Xo | % | % | % | % | % | % | o.Xo.xxX",
}

MORNING = Section(
    OPENING_CHORDS + "D7 | G7",
    clarinet=QUESTION,
    marimba=".:8 | .:5 b4 d5 e5 | .:8 | .:5 g4 a4 c5 | .:8 | % | % | .:3 g4 b4 d5 f5 d#5",
    bass="""c2:3 . g2:2 f2:2 | e2:3 . b1:2 e2:2 | f2:3 . c2:3 . | c2:2 c2:2 d2:2 e2:2
            f2:3 . f#2:3 . | g2:3 . a2:3 . | d2:3 . a1:2 f#2:2 | g2:2 f2:2 e2:2 d2:2""",
    **RHYTHM,
)

KNEADING = Section(
    OPENING_CHORDS + "D7 G7 | C6",
    clarinet=ANSWER,
    bassoon="""g3:4 c4:4 | b3:4 d4:2 b3:2 | c4:4 a3:4 | g3:2 c4:2 b3:2 bb3:2
               a3:4 c4:4 | c4:4 c#4:4 | c4:4 b3:2 f3:2 | e3:4 .:4""",
    marimba=".:8 | .:5 e5 d5 b4 | .:8 | .:5 e5 d5 c5 | .:8 | % | % | .:3 g4 a4 c5 d5 e5",
    bass="""c2:2 e2:2 g2:2 f2:2 | e2:2 g#2:2 b2:2 e2:2 | f2:2 a2:2 f2:2 d2:2 | c2:2 g1:2 c2:2 e2:2
            f2:2 c2:2 f#2:2 a2:2 | g2:2 e2:2 a1:2 c#2:2
            d2:2 f#2:2 g2:2 b1:2 | c2:2 g2:2 e2:2 c2:2""",
    spoon=". | .....x.x | . | .....xox",
    **RHYTHM,
)

RISING = Section(
    "Dm7 | G7 | Em7 | Am7 | Dm7 | Fm6 | Em7 A7 | Dm7 G7",
    solo="""
        d5+f5:4 e5 f5 f5+a5:2 | g4+b4:3 d5:3 d5+f5:2 | b4+e5:4 d5 e5 e5+g5:2 | e4+a4:3 c5:3 c5+e5:2
        d5:2 f5:2 a5:2 a5+c6:2! | f5+ab5:4! g5 f5 d5:2 | g5:2 e5:2 c#5 e5 a5:2 | f5:2 d5:2 b4:2 .:2
    """,
    piano="X:3 X' .:4",
    ukulele=".:2 X:2' .:2 X:2'",
    bass="""d2:2 e2:2 f2:2 a2:2 | g2:2 d2:2 g1:2 f2:2 | e2:2 g2:2 b2:2 bb2:2 | a2:2 e2:2 c2:2 c#2:2
            d2:2 a1:2 d2:2 e2:2 | f2:2 ab2:2 c3:2 f2:2
            e2:2 g2:2 a2:2 c#2:2 | d2:2 f2:2 g2:2 b1:2""",
    ride="x.Xox.Xo",
    brush="..x...x. | % | % | % | % | % | % | ...... x..... x.o.x. X.....",
)

OUT_OF_THE_OVEN = KNEADING.but(
    clarinet="", whistle=ANSWER, piano=".:2 X:2' .:2 X:2'", ride="x.xox.xo"
)

TRACK = Track(138, PARTS, [MORNING, KNEADING, RISING, OUT_OF_THE_OVEN], swing=0.63, room_s=1.2)
