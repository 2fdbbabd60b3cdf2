"""A twelve-bar boogie in A. The saxophone has the tune, and the guitar gets one chorus."""

from art.audio.score import Section, Track
from art.roadhouse.music.band import PARTS

TWELVE_BARS = "A7 | A7 | A7 | A7 | D7 | D7 | A7 | A7 | E7 | D7 | A7 | E7"
RHYTHM = {
    "rhythm": "R+R7! R+R7' R+R9 R+R7' R+R7! R+R7' R+R9 R+R7'",
    "bass": "R:2 R4:2 R7:2 R9 R7",
    "kick": "X...X..x",
    "snare": "..X...X. | % | % | % | % | % | % | % | % | % | % | ..X... ...... X.x.x. X.x.x.",
    "hat": "XoXoXoXo",
    "crash": "X....... | . | . | . | . | . | . | . | . | . | . | .",
}

TUNE = Section(
    TWELVE_BARS,
    sax="""
        a4:2! c5 ~c#5 e5:2 f#5 e5 | a5:2! g5 e5:3 .:2 | a4:2 c5 ~c#5 e5:2 f#5 e5 | g5:3! e5:2 .:3
        d5:2! f5 ~f#5 a5:2 b5 a5 | c6:2! a5 f#5:3 .:2 | a5 g5 e5 d5 c5 ~c#5 e5 a4 | -:4 .:4
        b4 e5 g#5 b5:3! g#5:2 | a5:2! f#5 d5:2 c5 d5:2 | c5 ~c#5 e5 a4:3 .:2 | .:4 e4 g#4 b4 g#4
    """,
    piano=".:8 | .:5 X' X' X' | .:8 | .:4 X:2/3 X:2/3 X:2/3 X:2'",
    **RHYTHM,
)

SOLO = Section(
    TWELVE_BARS,
    lead="""
        g4 ~a4:3! g4 ~a4:3 | c5 a4 g4 e4 g4 ~a4:3
        e5+a5:2/3 e5+a5:2/3 e5+a5:2/3 e5+a5:2! g5 e5 d5 c5
        ~c#5:2 a4:4 .:2 | d5 ~e5:2! d5 c5 a4 c5 d5 | -:3 c5 a4:2 f#4:2 | a4 c5 ~c#5 e5 g5 e5 g5 ~a5
        -:6 .:2 | a5 ~b5:3! g#5 e5 d5 b4 | a5:2/3 f#5:2/3 d5:2/3 a5:2/3 f#5:2/3 d5:2/3 c5:2 a4:2
        c5 ~c#5 a4 e4 g4 ~a4:3 | . e4:3! .:4
    """,
    piano=". X' .:2 X:2' .:2",
    cowbell="x.x.x.x.",
    **RHYTHM,
)

STOP_TIME = Section(
    "D7 | D7 | A7 | A7 | B7 | B7 | E7 | E7",
    sax="""
        .:2 a5 a5 f#5 a5:3! | . c6:2 b5 a5:2 f#5:2 | .:2 e5 e5 c#5 e5:3! | . g5:2 f#5 e5:2 c#5:2
        .:2 f#5 f#5 d#5 f#5:3! | a5:2 f#5:2 d#5:2 b4:2 | e5:2! g#5:2 b5:2 d6:2! | -:4 .:4
    """,
    rhythm="R+R7:2!' .:6 | R+R7:2!' .:5 R+R7'",
    organ="X:8",
    bass="R:2! .:6 | R:2 .:4 F N-1",
    kick="X....... | X.....xx",
    snare="X....... | X....... | % | % | ..X...X. | % | x.x.x.x. | xxxxXXXX",
    cowbell="x.x.x.x.",
)

TRACK = Track(152, PARTS, [TUNE, SOLO, STOP_TIME], swing=0.62, room_s=1.1)
