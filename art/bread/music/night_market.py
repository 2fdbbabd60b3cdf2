"""The night market: a street band in A minor, at the tempo at which the crickets hop."""

from art.audio.instruments import drums, mallets, plucked, winds
from art.audio.score import Part, Section, Track

PARTS = {
    "clarinet": Part(winds.clarinet, 0, pan=-0.15, reverb=0.25),
    "trumpet": Part(winds.trumpet, -1, pan=0.2, reverb=0.3),
    "marimba": Part(mallets.marimba, -4, pan=0.35),
    "guitar": Part(plucked.nylon_guitar, -7, pan=-0.4, centre="c4", strum_s=0.01),
    "horns": Part(winds.trombone, -10, pan=0.1, centre="a3"),
    "tuba": Part(winds.tuba, -3, reverb=0.05, centre="c2"),
    "kick": Part(drums.kick, -10, reverb=0),
    "conga": Part(drums.conga, -14, pan=-0.3),
    "clap": Part(drums.clap, -15, pan=0.2, reverb=0.3),
    "shaker": Part(drums.shaker, -19, pan=0.4),
    "cymbals": Part(drums.finger_cymbals, -21, pan=-0.45),
}

PATTER = """
    a4 c5 e5:2' e5 f5 e5:2' | d5 c5 b4 c5 a4:2' .:2
    d5 f5 a5:2' a5 g5 f5:2' | e5 d5 c5 d5 e5:2' .:2
    f5:3! e5 d5:2' f5:2' | e5:3! d5 c5:2' a4:2' | b4 c5 d5 f5 e5 d5 b4 g#4
    a4:2' e5:2' a4:2' .:2
"""

STALLS = Section(
    "Am | Am | Dm | Am | Dm | Am | E7b9 | Am",
    clarinet=PATTER,
    guitar=". X' . X' . X' . X'",
    tuba="R:2' .:2 F:2' .:2",
    kick="x.x.x.x.",
    conga="...x..xo",
    shaker="oxoxoxox",
)

LANTERNS = Section(
    "F | G | C | Am | Dm | G7 | C | E7",
    trumpet="""
        a4:3 c5:3 f5:2 | d5:3 b4:3 g4:2 | g4 c5 e5 g5:4! e5 | e5:5 .:3
        f5:3 d5:3 a4:2 | b4:3 d5:3 f5:2 | e5:2 g5:2 e5 d5 c5:2 | b4:2 g#4:2 e4:2 .:2
    """,
    marimba=".:8 | % | % | .:3 a5 g5 e5 c5 a4 | .:8 | % | % | .:4 e5 g#5 b5 d6",
    guitar="X:3 X:3 X:2",
    tuba="R:3 F:3 R:2'",
    kick="x.x.x.x.",
    clap="..x...x.",
    shaker="oxoxoxox",
    cymbals="x....... | .",
)

HAGGLE = STALLS.but(clarinet="", marimba=PATTER, horns="X:2' .:4 X' .", clap="..x...xx")
CROWD = STALLS.but(marimba=PATTER, horns=".:2 X:2' .:2 X:2'", clap="..x...x.", cymbals="x...x...")

TRACK = Track(120, PARTS, [STALLS, LANTERNS, HAGGLE, CROWD])
