"""The first minute: an easy cruise in A, on a square wave."""

from art.asteroids.music.band import BACKBEAT, FILL, FOUR_ON_THE_FLOOR, PARTS, SPLASH
from art.audio.score import Section, Track

CRUISE = Section(
    "A | E/G# | F#m7 | D | A | E | D | E",
    square="""e5:2 a5:2 . e5 c#5 e5 | b4:3 e5:3 g#5:2 | a5:2! f#5:2 . e5 c#5 e5 | f#5:6 .:2
              e5:2 a5:2 . a5 b5 c#6 | b5:3! g#5:3 e5:2 | f#5:2 a5:2 f#5 e5 d5:2 | e5:6 .:2""",
    ripple="1 3 2 4 1 3 4 2",
    bass="R R' . R R' . R R12'",
    kick="X...X...",
    snare=BACKBEAT,
    hat="oxoxoxox",
)
SOAR = Section(
    "D | E | C#m7 | F#m | Bm7 | D | Esus4 | E",
    lead="""a5:6! f#5 a5 | b5:4 g#5:2 e5:2 | g#5:3 b5:3 g#5:2 | a5:4 f#5:4
            d5:2 f#5:2 b5:4! | a5:3 f#5:3 d5:2 | e5:2 a5:2 b5:4! | g#5:6 .:2""",
    ripple="1 2 3 4 5 4 3 2",
    pad="X:8",
    bass="R R12' R R12' R R12' R R12'",
    kick=FOUR_ON_THE_FLOOR,
    snare=BACKBEAT,
    hat="oxoxoxox",
    tom=FILL,
    crash=SPLASH,
)

TRACK = Track(124, PARTS, [CRUISE, CRUISE.but(pad="X:8", kick=FOUR_ON_THE_FLOOR, tom=FILL), SOAR])
