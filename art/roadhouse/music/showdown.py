"""A gallop in D minor for the bosses. The guitar throws down a line, and the saxophone answers."""

from art.audio.score import Section, Track
from art.roadhouse.music.band import PARTS

DRUMS = {
    "kick": "X.xxX.xx",
    "snare": "..X...X. | % | % | % | % | % | % | ....X...X.X.XxXx",
    "hat": "XxXxXxXx",
    "crash": "X....... | . | . | . | . | . | . | .",
}

CHALLENGE = Section(
    "Dm | Dm | Bb | C | Dm | Dm | Gm | A7",
    lead="""
        d5:3! a4 d5 e5 f5:2 | e5 d5 c5 ~d5:3 .:2 | f5:3! d5 f5 g5 bb5:2 | g5:3 e5 c5:2 .:2
        d5:3! a4 d5 f5 a5:2 | g5 f5 e5 ~f5:3 d5:2 | g5:2! bb5:2 a5 g5 f5 g5 | a5:3! e5 c#5:2 a4:2
    """,
    rhythm="R+R7:2! R' R' R+R7:2 R' R'",
    bass="R:2 R R R:2 R F",
    **DRUMS,
)

ANSWER = Section(
    "Bb | C | F | Dm | Bb | Gm | A7 | A7",
    sax="""
        d5:2 f5:2 bb5:4! | a5 g5:3 e5:2 g5:2 | a5:3! f5:3 c5:2 | d5 f5 ~a5:4 .:2
        d5:2 f5:2 bb5:2! c6:2 | d6:3! bb5:3 g5:2 | e5 g5 a5:2 c#6:2! a5:2 | e5:6 .:2
    """,
    rhythm="R+R7+R12:3! R+R7+R12:3 R+R7:2",
    organ="X:8",
    bass="R:3 R:3 F R",
    **DRUMS,
)

STAND_OFF = Section(
    "Dm | Dm | Eb | Eb | Dm | Dm | A7 | A7",
    harp="""
        a4:2 d5:6! | .:4 f5 e5 d5 a4 | bb4:2 eb5:6! | .:4 g5 f5 eb5 bb4
        a4:2 f5:6! | .:4 a5 g5 f5 d5 | e5:4 g5:4 | a5:6! .:2
    """,
    piano="X:2! .:4 X' X'",
    bass="R R R R R R R R",
    kick="X...X...",
    snare="......X. | % | % | % | ..X...X. | % | x.x.x.x. | xxxxXXXX",
    cowbell="x.x.x.x.",
)

TRACK = Track(152, PARTS, [CHALLENGE, ANSWER, STAND_OFF, CHALLENGE.but(organ="X:8")], room_s=1.1)
