"""How the band greets the end of a fight."""

from art.audio.score import Section, Track
from art.roadhouse.music.band import PARTS

WON = Track(
    176,
    PARTS,
    [
        Section(
            "A7 | A7",
            lead="a4 c5 ~c#5 e5 f#5 e5 g5 ~a5! | -:5 .:3",
            piano="X:2' X:2' X:2' . X! | -:4 .:4",
            bass="R:2 T:2 F:2 . R! | -:4 .:4",
            snare="x.x.xxxX | .",
            crash=".......X | .",
        )
    ],
    swing=0.62,
)

LOST = Track(
    104,
    PARTS,
    [Section("B7:3 Em:5", sax="b4 ~bb4 ~a4 ~g4 ~f#4:.5 ~e4:3.5", bass="R:3 R:5", kick="...X....")],
)
