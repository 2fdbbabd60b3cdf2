"""The title: dusk on the forest floor. A kalimba idles, and pan pipes wander in."""

from art.audio.instruments import drums, mallets, plucked, winds
from art.audio.score import Part, Section, Track

PARTS = {
    "kalimba": Part(mallets.kalimba, 0, pan=-0.1, reverb=0.35),
    "pipes": Part(winds.pan_pipes, -1, pan=0.15, reverb=0.4),
    "marimba": Part(mallets.marimba, -7, pan=0.35, centre="c4"),
    "bass": Part(plucked.upright_bass, -3, reverb=0.05, centre="e2"),
    "conga": Part(drums.conga, -13, pan=-0.35),
    "bongo": Part(drums.low_bongo, -15, pan=0.3),
    "shaker": Part(drums.shaker, -20, pan=0.5),
}
LOPE = {
    "marimba": ". X' . X' .:2 X' .",
    "bass": "R:3 F:3 R:2",
    "conga": "x..o..x. | x..o.xo.",
    "shaker": "xoxoxoxo",
}

DUSK = Section(
    "F | Dm7 | Bb | C7 | F | Dm7 | Gm7 C7 | F",
    kalimba="""c5 f5 . a5 -:2 g5 f5 | a5:3 f5 d5:2 .:2 | bb4 d5 . f5 -:2 g5 a5 | g5:3 e5 c5:2 .:2
               c5 f5 . a5 -:2 c6:2! | d6:2 c6 a5 f5:2 a5:2 | bb5:2 g5:2 e5 g5 c5:2 | f5:4 .:4""",
    **LOPE,
)
FIREFLIES = Section(
    "Bb | Am7 | Gm7 | Csus4 C7",
    pipes="d6:3 c6 bb5:2 f5:2 | c6:3 a5 e5:4 | bb5:3 a5 g5:2 d5:2 | f5:4 e5:2 g5:2",
    bongo="..xo..xo",
    **LOPE,
)

TRACK = Track(
    122, PARTS, [DUSK, FIREFLIES, DUSK.but(bongo="..xo..xo"), FIREFLIES], swing=0.57, room_s=1.5
)
