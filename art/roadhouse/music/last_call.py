"""A swaggering riff in E minor, with a harmonica over it and a guitar for the chorus."""

from art.audio.score import Section, Track
from art.roadhouse.music.band import PARTS

DRUMS = {
    "kick": "X..xX... | X..xX..x",
    "snare": "..X...X. | % | % | % | % | % | % | ....X.......XxXx",
    "hat": "XxXxXxXx",
    "crash": "X....... | . | . | . | . | . | . | .",
}

VERSE = Section(
    "Em | Em | G | A | Em | Em | C7 | B7",
    harp="""
        .:2 b4 d5 e5:3! d5 | g5:2 e5 d5 ~e5:3 . | .:2 b4 d5 g5:2! f#5 d5 | e5:3 c#5 a4:2 .:2
        .:2 e5 g5 a5 ~b5:3! | a5 g5 e5 d5 ~e5:3 . | g5:2! e5 g5 bb5:2 g5:2 | f#5:3 d#5 b4:2 .:2
    """,
    rhythm="R+R7:2! R' R+R7:2 R' R+R7' R'",
    bass="R R R R R R F R",
    cowbell="x.x.x.x.",
    **DRUMS,
)

CHORUS = Section(
    "C | G | D | Em | C | G | A | B7",
    lead="""
        d5 ~e5:3! g5:2 e5:2 | d5:3 b4:3 g4:2 | a4:2 d5:2 e5 ~f#5:3! | e5:6 .:2
        f#5 ~g5:3! a5:2 g5:2 | a5 ~b5:3! g5:2 d5:2 | e5:2 a5:2 e5 d5 c#5:2 | d#5:2 f#5:2 b5:4!
    """,
    rhythm="R+R7+R12:3! R+R7+R12:3 R+R7:2",
    organ="X:8",
    bass="R:3 R:3 F R",
    **DRUMS,
)

SECOND_VERSE = VERSE.but(piano=".:2 X' .:2 X' .:2", organ="X:8")

TRACK = Track(124, PARTS, [VERSE, SECOND_VERSE, CHORUS], swing=0.54, room_s=1.3)
