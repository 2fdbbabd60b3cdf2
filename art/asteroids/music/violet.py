"""The second minute: a syncopated night drive in F sharp minor."""

from art.asteroids.music.band import BACKBEAT, FILL, FOUR_ON_THE_FLOOR, PARTS, SPLASH
from art.audio.score import Section, Track

DRIFT = Section(
    "F#m | F#m | D | E | F#m | A | Bm | C#",
    lead="""c#5:3! f#5:3 a5:2 | g#5 f#5:2 e5 f#5:4 | d5:3! f#5:3 a5:2 | b5:2 a5 g#5:3 e5:2
            c#5:3! f#5:3 a5:2 | c#6:3! b5 a5:2 e5:2 | f#5:3 d5:3 b4:2 | g#5:4 f5:3 .""",
    stabs="X:3' X:3' X:2'",
    bass="R! R' R12' R! R' R12' R! F'",
    kick=FOUR_ON_THE_FLOOR,
    snare=BACKBEAT,
    hat="xoXoxoXo xoXoxoXo",
    tom=FILL,
    crash=SPLASH,
)
MIST = Section(
    "Dmaj7 | E | C#m7 | F#m | Dmaj7 | E | F#m | F#m | C#sus4 | C#",
    bells="""a5:4 c#6:4 | b5:6 g#5:2 | e5:4 g#5:2 b5:2 | a5:8 | f#5:2 a5:2 d6:4
             e6:4 b5:4 | c#6:8 | -:2 a5:2 f#5:4 | g#5:4 f#5:4 | g#5:6 .:2""",
    ripple="1 2 4 1 2 4 3 2",
    pad="X:8",
    bass="R:3! R:3 R:2",
    kick="X..x..x.",
    snare="....X...",
    hat="xoxoxoxo",
)

TRACK = Track(136, PARTS, [DRIFT, MIST, DRIFT.but(pad="X:8", ripple="4 3 2 4 3 2 5 3")])
