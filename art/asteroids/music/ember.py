"""The last minute: a gallop in D minor, with the title's fanfare turned to a warning."""

from art.asteroids.music.band import BACKBEAT, FILL, FOUR_ON_THE_FLOOR, PARTS, SPLASH
from art.audio.score import Section, Track

CHASE = Section(
    "Dm | Dm | Bb | C | Dm | Eb | Gm | A",
    lead="""d5' d5' a5:2! g5 f5 e5 f5 | d5:2 . a4 d5 e5 f5 a5 | bb5:3! f5:3 d5:2
            e5 f5 g5:2 e5:2 c5:2 | d5' d5' a5:2! g5 f5 e5 f5 | g5:3! bb5:3 eb5:2
            d5:2 g5:2 bb5:2 d6:2 | c#6:4! a5:3 .""",
    stabs="X' .:2 X' .:2 X' .",
    bass="R! R:.5 R:.5 R R:.5 R:.5 R! R:.5 R:.5 R12 R",
    kick=FOUR_ON_THE_FLOOR,
    snare=BACKBEAT,
    hat="XoxoXoxo XoxoXoxo",
    tom=FILL,
    crash=SPLASH,
)
STAND = Section(
    "Bb | C | Dm | F | Gm | Bb | A",
    brass="""bb4:2 f5:4! d5 f5 | g5:6! e5:2 | f5:3 e5 d5:2 f5:2 | a5:6! .:2
             g5:2 bb5:4! g5:2 | f5:3 bb5:3 d6:2 | c#6:2! a5:2 e5:2 c#5:2""",
    ripple="1 2 3 4 5 4 3 2",
    pad="X:8",
    bass="R! R R12 R R! R R12 R",
    kick="X..xX..x",
    snare=BACKBEAT,
    hat="oXoXoXoX",
    crash="X....... | . | . | . | x....... | . | .",
)

TRACK = Track(156, PARTS, [CHASE, STAND, CHASE.but(pad="X:8"), STAND.but(kick=FOUR_ON_THE_FLOOR)])
