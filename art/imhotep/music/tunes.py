"""The two tunes that every track is made from, in D Hijaz, and the rhythms under them."""

# Imhotep's own: it climbs a step at a time, like a stair, and strolls back down.
STAIR_CHORDS = "D | Eb D | Gm | D | Gm | Cm | Eb Cm | D"
STAIR = """
    d5:2 a4 d5 f#5:2! eb5 d5 | eb5:2 g5:2 f#5:3 . | g5:2 d5 g5 bb5:2! a5 g5 | a5:6 .:2
    bb5:2 a5 bb5 d6:2! c6 bb5 | c6:2 bb5 a5 g5:3 . | g5 bb5 g5 f#5 eb5:2 g5 eb5 | d5:6 .:2
"""
STAIR_ANSWERS = """
    .:8 | .:5 a4 bb4 c5 | .:8 | .:3 d5 eb5 f#5 eb5 d5
    .:8 | .:6 c5 d5 | .:8 | .:3 a4 bb4 a4 f#4 a4
"""

# The open air, which he is climbing toward.
DAYLIGHT_CHORDS = "Gm | F | Bb | Eb | Cm | Gm | Eb | D"
DAYLIGHT = """
    d5:3 g5 bb5:4 | a5:3 g5 f5:2 c5:2 | d5:3 f5 bb5:2 c6 d6 | bb5:3 a5 g5:4
    eb5:3 g5 c6:4 | bb5:2 a5 g5 d5:4 | eb5:2 g5:2 bb5 a5 g5 eb5 | f#5:4 a5:2 .:2
"""

MAQSUM = {"doum": "X...x...", "tek": ".x.x..x. | % | % | .x.x.oxx"}
WALKING_BASS = "R:3 R' F:2 R:2"
