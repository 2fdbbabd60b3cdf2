"""The short pieces that end a level or open a page of the recipe book."""

from art.audio.instruments import drums, keys, mallets, plucked, winds
from art.audio.score import Part, Section, Track

PARTS = {
    "accordion": Part(keys.accordion, 0),
    "clarinet": Part(winds.clarinet, 0),
    "bells": Part(mallets.celesta, -3, reverb=0.4),
    "harp": Part(plucked.harp, -2, reverb=0.4),
    "bassoon": Part(winds.bassoon, -3),
    "ukulele": Part(plucked.ukulele, -4, centre="e4", strum_s=0.012),
    "bass": Part(plucked.upright_bass, -4, centre="e2"),
    "brush": Part(drums.brush, -13),
    "crash": Part(drums.crash, -17),
}

# The bakery's first phrase, brought home.
WON = Track(
    184,
    PARTS,
    [
        Section(
            "C | F:2 G7:2 C:4",
            accordion="e5 g5' . e5 g5:2 a5 g5 | f5+a5:2 g5+b5:2 e5+c6:4!",
            bells=".:8 | .:4 c6:2/3 e6:2/3 g6:2/3 c7:2",
            ukulele="X:2' X X' X:2' X X' | X:2 X:2 X:4!",
            bass="R:4 T:4 | R:2 R:2 R:4!",
            brush="x.Xox.Xo | XoXoX...",
            crash=". | ....X...",
        )
    ],
    swing=0.62,
)

# A loaf sinking.
LOST = Track(
    112,
    PARTS,
    [
        Section(
            "Fm6:2 G7:2 Cm:4",
            clarinet="ab4 ~g4 ~f4 ~d4 ~eb4 ~d4:.5 ~c4:2.5",
            bassoon="c4:2 b3:2 g3:4",
            bass="R:2 R:2 R:2 c2:2!",
        )
    ],
)

NEW_RECIPE = Track(
    132,
    PARTS,
    [
        Section(
            "Fmaj7:2 G:2 Cadd9:4",
            harp="f4:.5 a4:.5 c5:.5 e5:.5 g4:.5 b4:.5 d5:.5 g5:.5 c4+g4+e5:4!",
            bells="a5 c6 b5 d6 e6:.5! g6:.5 c7:3",
            bass="R:2 R:2 R:4",
        )
    ],
)
