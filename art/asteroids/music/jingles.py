"""The short pieces that end a run."""

from art.asteroids.music.band import PARTS
from art.audio.score import Section, Track

_HOME = Section(
    "Bb:4 C:4 | D",
    brass="f5:2 d5 f5 g5:2 e5 g5 | a5+d6:6! .:2",
    stabs="X:4 X:4 | X:6! .:2",
    bass="R:4 R:4 | R:6! .:2",
    tom="X.xxX.xx | X.......",
    crash=". | X.......",
)
_ADRIFT = Section(
    "Gm:2 A:2 Dm:4",
    square="bb4 ~g4 ~e4 ~c#4 ~d4:4",
    pad="X:2 X:2 X:4",
    bass="R:2 R:2 R:4",
)

WON, LOST = Track(168, PARTS, [_HOME]), Track(104, PARTS, [_ADRIFT])
