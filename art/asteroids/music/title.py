"""The title: a slow fanfare in D that climbs by fifths, then drifts among bells."""

from art.asteroids.music.band import BACKBEAT, FILL, PARTS, SPLASH
from art.audio.score import Section, Track

LAUNCH = Section(
    "D | C/D | G/D | D | Bb | C | Dsus4 | D",
    brass="""d4:2 a4:4! g4 a4 | e5:6! c5:2 | d5:3 b4 g4:2 b4:2 | a4:6 .:2
             bb4:2 f5:4! d5:2 | e5:3 c5 g5:4! | a5:4! g5:4 | f#5:6 .:2""",
    ripple="1 2 3 4 3 2 4 3",
    pad="X:8",
    bass="R:3! R R:2 R R",
    kick="X..xX...",
    snare=BACKBEAT,
    hat="xoxoxoxo",
    tom=FILL,
    crash=SPLASH,
)
ORBIT = Section(
    "Bm7 | Gmaj7 | D | A | Gmaj7 | A",
    bells="""f#5:3 d5 b5:4 | a5:2 g5:2 f#5:2 d5:2 | f#5:3 a5 d6:4 | c#6:4 e5:4
             b5:3 a5 g5:2 d5:2 | e5:6 .:2""",
    ripple="1:2 3 2:2 4 3:2",
    pad="X:8?",
    bass="R:6 R:2?",
    kick="x.......",
    hat="..x...x.",
)

TRACK = Track(112, PARTS, [LAUNCH, ORBIT, LAUNCH.but(stabs="X:3 X' .:4")], room_s=2.4)
