"""The launcher's tune: easy-going pop in F, grown from five rising notes, one for each game."""

from art.audio.instruments import drums, keys, mallets, plucked, synths, winds
from art.audio.score import Part, Section, Track

PARTS = {
    "vibes": Part(mallets.vibraphone, 0, pan=-0.1, reverb=0.3, echo_steps=1.5),
    "lead": Part(synths.square_lead, -0.5, pan=0.1, reverb=0.3, echo_steps=1.5),
    "flute": Part(winds.flute, -0.5, pan=0.1, reverb=0.4),
    "sparkle": Part(mallets.celesta, -9, pan=0.5, reverb=0.5, centre="a5"),
    "keys": Part(keys.electric_piano, -5, pan=-0.25, centre="c4", strum_s=0.006, width=0.3),
    "guitar": Part(plucked.electric_guitar, -9, pan=0.5, centre="f4"),
    "pad": Part(synths.strings, -11, reverb=0.5, centre="e4", width=0.7),
    "bass": Part(plucked.electric_bass, -3, reverb=0, centre="c2"),
    "kick": Part(drums.kick, -8, reverb=0),
    "rim": Part(drums.rim, -13, pan=-0.15),
    "snare": Part(drums.snare, -10),
    "hat": Part(drums.hat, -15, pan=0.3, reverb=0.1),
    "shaker": Part(drums.shaker, -17, pan=-0.45, reverb=0.1),
    "tom": Part(drums.high_tom, -10, pan=-0.3),
    "crash": Part(drums.crash, -17, pan=-0.3),
}

THEME = """
    c5 d5 f5 g5:2 a5:3!  | .:2 g5 e5:2 c5:3    | bb4 c5 d5 f5:2 a5:3! | g5:3 f5 e5:2 .:2
    c5 d5 f5 g5:2 a5:3!  | . c6:2! a5 f#5:2 a5:2 | bb5:2 a5 g5:2 e5:2 g5 | f5:5 .:3
"""

VERSE = Section(
    "Fmaj7 | Am7 | Bbmaj7 | C7sus4 C7 | Fmaj7 | Am7 D7 | Gm7 C7 | F6",
    vibes=THEME,
    keys="X:3 X' . X:2? . | X:2 . X:2 . X' .",
    bass="""R:3! R' F:2 R12 R | R:3! R' F:2 T R | R:3! R' F:2 R12 R | R:3! R' R:2 F N-1
            R:3! R' F:2 R12 R | R:3 F R:2 T:2 | R:3 F R:2 T:2 | R:3! F R12 F R N-1""",
    kick="X..xX... | X..xX..o",
    rim="..x...x. | % | % | ..x..x.x",
    hat="xoXoxoXo",
    shaker="xoooXooo xoooXoxo",
)

BRIDGE = Section(
    "Bbmaj7 | C/Bb | Am7 | Dm7 | Gm7 | A7 | Dm7 G7 | C7sus4 C7",
    flute="""d5:3 f5:3 a5:2 | g5:6! e5 d5 | c5:3 e5:3 g5:2 | f5:6! e5 d5
             bb4:3 d5:3 f5:2 | e5:3 g5:3! c#5:2 | d5:2 f5 a5:2! g5:2 d5 | f5:3 g5 e5:2 .:2""",
    keys="X:4 X:4?",
    guitar="1 2 3 4 2 3 4 3",
    sparkle=".:8 | .:2 1 2 3 4 .:2 | .:8 | .:2 4 3 2 1 .:2 | .:8 | % | % | %",
    bass="R:3! R R:2 F R | R:3! R R12:2 R N1 | R:3! R R:2 F R | R:3! R R12:2 F R",
    kick="X..x.... | X..x...x",
    rim="....x...",
    hat="xooxxoXo",
    snare=". | . | . | . | . | . | . | ........ x.ox.xXX",
)

CHORUS = VERSE.but(
    vibes="",
    lead=THEME,
    pad="X:4 X:4",
    guitar=". X' . X' . X' X?' X'",
    sparkle=".:8 | .:5 2 3 4 | .:8 | .:5 3 2 1 | .:8 | % | % | .:3 c6 d6 f6 g6 a6",
    rim="",
    snare="..X...X. | % | % | ....X..o ....X.oo",
    hat="x.xoX.xo x.xoX.xo",
    crash="X....... | . | . | . | . | . | . | .",
)

TURNAROUND = Section(
    "Bbmaj7 | Am7 Dm7 | Gm7 | C7sus4 C7",
    flute="d5 f5 g5 a5:2 f5:3 | c5 e5 g5 a5:2 f5:3 | bb4 d5 f5 a5:2 g5:3 | -:6 .:2",
    keys="X:3 X' . X:3",
    pad="X:4 X:4",
    bass="R:3! R' F:2 R:2 | R:3 F R:3 F | R:3! R' F:2 R12 R | R:3! R' R:2 F N-1",
    kick="X..xX...",
    snare="..X...X. | % | % | ....X... xo......",
    tom=". | . | . | ........ ..XoX.x.",
    hat="xoXoxoXo",
)

TRACK = Track(116, PARTS, [VERSE, BRIDGE, CHORUS, TURNAROUND])

RECORD = Track(
    150,
    {
        "trumpet": Part(winds.trumpet, 0),
        "horns": Part(winds.trombone, -3, centre="d4"),
        "bells": Part(mallets.glockenspiel, -9),
        "bass": Part(winds.tuba, -5, centre="e2"),
        "snare": Part(drums.snare, -12),
        "crash": Part(drums.crash, -12),
    },
    [
        Section(
            "F:3 Db:2 Eb:2 F:5",
            trumpet="c5:.5 d5:.5 f5:.5 g5:.5 a5! ab5:2 bb5:2 c6:5!",
            horns=".:2 X X:2 X:2 X:5!",
            bells=".:7 f5:.5 a5:.5 c6:.5 f6:3.5",
            bass=".:2 R R:2 R:2 R:5!",
            snare="ooxxX. X.oo X.ox X.........",
            crash=".......X....",
        )
    ],
    beats=6,
)
