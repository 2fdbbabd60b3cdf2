"""The rooftops: a wide tune in D over running harp, lifted by B flat and C at its peak."""

from art.audio.instruments import drums, keys, mallets, plucked, synths, winds
from art.audio.score import Part, Section, Track

PARTS = {
    "flute": Part(winds.flute, 0, pan=0.1, reverb=0.4),
    "violins": Part(synths.fiddle, -4, pan=-0.2, reverb=0.45, transpose=-12, width=0.3),
    "horn": Part(winds.horn, -1, pan=-0.15, reverb=0.45),
    "tenor": Part(winds.horn, -7, pan=-0.35, reverb=0.4),
    "stars": Part(mallets.celesta, -9, pan=0.5, reverb=0.6, centre="a5"),
    "harp": Part(plucked.harp, -6, pan=0.35, reverb=0.3, centre="b3"),
    "piano": Part(keys.piano, -8, pan=-0.35, centre="d4"),
    "strings": Part(synths.strings, -8, reverb=0.5, centre="d4", width=0.7),
    "bass": Part(plucked.electric_bass, -4, reverb=0.03, centre="d2"),
    "kick": Part(drums.kick, -10, reverb=0.03),
    "rim": Part(drums.rim, -16, pan=-0.1, reverb=0.4),
    "snare": Part(drums.snare, -12, reverb=0.35),
    "shaker": Part(drums.shaker, -19, pan=0.4),
    "tom": Part(drums.low_tom, -10, pan=-0.25),
    "crash": Part(drums.crash, -17, pan=0.25),
}

OPENING = """
    a4:2 d5:2 a5:4! | -:2 g5 f#5 e5:3 a4 | b4:2 d5:2 b5:4! | a5:6 .:2
    b5:3! a5 g5:2 f#5 g5 | a5:3 f#5 d5:4
"""
OPENING_CHORDS = "D | A/C# | Bm7 | F#m7 | Gmaj7 | D/F# | "
PEAK = """
    b5:3! a5 b5:2 d6:2 | c#6:4! a5:2 e5:2 | a5:3! f#5 a5:2 c#6:2 | b5:4! f#5:2 d5:2
    f5:3 a5 bb5:2 d6:2 | e6:4! d6:2 c6:2  | d6:8! | -:4 .:4
"""
RIPPLE = "1! 2 3 4! 2 3 5! 3"

SUNSET = Section(
    OPENING_CHORDS + "Em7 | A7sus4 A7",
    flute=OPENING + "e5:3 f#5 g5:2 b4:2 | d5:4 c#5:2 .:2",
    harp=RIPPLE,
    bass="R:3! R:3 R:2? | % | % | R:3! R:3 F:2",
    kick="X..x....",
    rim="......x.",
    shaker="XooXooXo",
    tom=". | . | . | . | . | . | . | .....oxX",
)

LEAP = Section(
    OPENING_CHORDS + "Em7 A7 | D D7",
    flute=OPENING + "e5:2 g5:2 f#5:2 e5:2 | d5:4 . d5 f#5 a5",
    tenor="""f#4:8 | e4:4 a4:4 | f#4:8 | -:2 e4:2 c#4:2 a3:2
             b3:4 d4:4 | f#4:4 a4:4 | g4:8 | f#4:4 c4:4""",
    harp=RIPPLE,
    strings="X:8 | % | % | % | % | % | X:4 X:4 | %",
    bass="R:3! R:3 R12 R | R:3! R:3 R:2 | R:3! R:3 R12 R | R:3! R:3 F R",
    kick="X..x..x.",
    rim="..x...x.",
    shaker="XoxoxoXo xoxoXoxo",
    snare=". | . | . | . | . | . | . | o.o.o.oo xoxoxxXX",
)

FLIGHT = Section(
    "Gmaj7 | A/G | F#m7 | Bm7 | Bbmaj7 | C | D | D",
    flute=PEAK,
    violins=PEAK,
    tenor="d4:8 | e4:8 | c#4:4 e4:4 | d4:8 | d4:4 f4:4 | g4:8 | a4:3 g4 f#4:2 e4:2 | f#4:6 .:2",
    stars=".:8 | % | % | % | % | % | .:2 1 2 3 4 5 6 | 4:8",
    harp=RIPPLE,
    piano="X:3! X:3 X:2",
    strings="X:8",
    bass="R:2! R R:2! R R12 R",
    kick="X..xX... | X..xX..x",
    snare="..X...X. | % | % | ....X... ....X.oo | ..X...X. | % | % | ..X.....",
    shaker="XoxoxoXo xoxoXoxo",
    tom=". | . | . | . | . | . | . | ........ X.xoX.x.",
    crash="X....... | . | . | . | x....... | . | X....... | .",
)

LAMPLIGHT = Section(
    "Bm7 | Gmaj7 | D | A | Bm7 | Gmaj7 | Em7 | A7sus4 A7",
    horn="""f#4:4 b4:3 c#5 | d5:6! b4:2 | a4:4 f#4:3 g4 | e4:6 .:2
            f#4:4 b4:3 c#5 | d5:4 f#5:4! | e5:3 d5 b4:2 g4:2 | a4:6 .:2""",
    stars=".:8 | .:2 4 3 2:2 1:2 | .:8 | .:2 1 2 3:2 4:2",
    harp="1:2 2 3:2 4 3:2",
    strings="X:8? | % | % | % | % | % | % | X:4? X:4?",
    bass="R:6 F:2? | R:8",
    kick="x.......",
    shaker="xooxooxo",
    tom=". | . | . | . | . | . | . | ...o.oxx",
)

TRACK = Track(138, PARTS, [SUNSET, LEAP, FLIGHT, LAMPLIGHT], room_s=2.2)
