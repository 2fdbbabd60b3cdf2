"""The Architect's Trials: a hauling song, a clock in five, and the treasury's slow waltz."""

from art.audio.instruments import drums, mallets, plucked, synths, winds
from art.audio.score import Part, Section, Track
from art.imhotep.music import tunes

# The stair upside down, since he is on his way back in. The gang answers each line.
_HAULING = Section(
    tunes.STAIR_CHORDS,
    pipes="""d6:2 a5 d6 a5:2! g5 f#5 | g5:2 eb5:2 d5:3 . | bb5:2 d6 bb5 g5:2! a5 g5 | f#5:6 .:2
             g5:2 a5 g5 d5:2! eb5 g5 | eb5:2 g5 eb5 c5:3 .
             eb5 g5 eb5 d5 c5:2 eb5 c5 | d5:6 .:2""",
    gang=".:8 | .:6 X:2 | .:8 | .:4 X:2! X:2",
    oud="1:2 3 1' 2:2 3 2'",
    bass="R:3 R' R:2 F:2",
    doum="X.....x.",
    chisel="..x.x... | ..x.x..o",
)
_RESTING = Section(
    tunes.DAYLIGHT_CHORDS,
    clarinet=tunes.DAYLIGHT,
    gang="X:8",
    oud="1 2 3 4 3 2 3 2",
    bass="R:6 F:2",
    doum="X.......",
)
QUARRY = Track(
    116,
    {
        "pipes": Part(winds.pan_pipes, 0, pan=-0.1, reverb=0.4),
        "clarinet": Part(winds.clarinet, -1, pan=0.2, transpose=-12),
        "gang": Part(synths.choir, -8, centre="g3", width=0.9),
        "oud": Part(plucked.oud, -6, pan=-0.4, centre="a3"),
        "bass": Part(plucked.upright_bass, -4, reverb=0.05, centre="d2"),
        "doum": Part(drums.frame_drum, -8),
        "chisel": Part(drums.claves, -17, pan=0.4, reverb=0.45),
        "tek": Part(drums.frame_rim, -15, pan=0.2),
    },
    [_HAULING, _RESTING, _HAULING.but(clarinet=tunes.STAIR, **tunes.MAQSUM)],
    swing=0.6,
    room_s=2.2,
)

# Five beats to a bar, so that the tick and the tock change places as it goes.
_TICKING = Section(
    "D | Eb:6 D:4 | Gm | D | Gm | Cm | Eb:6 Cm:4 | D",
    kalimba="""d5:2 a4 d5 f#5:2! eb5 d5 a4:2 | eb5:2 g5:2 bb5:2 f#5:3 .
               g5:2 d5 g5 bb5:2! a5 g5 d5:2 | a5:6 f#5 g5 a5:2
               bb5:2 a5 bb5 d6:2! c6 bb5 g5:2 | c6:2 bb5 a5 g5:4 eb5:2
               g5 bb5 g5 f#5 eb5:2 g5 eb5 c5:2 | d5:8 .:2""",
    cogs="1' 3' 2' 3' 1' 3' 2' 4' 3' 2'",
    bass="R:4 F:2 R:4",
    tick="x...x...x. | ..x...x...",
    tock="..x...x... | x...x...x.",
)
_STRIKING = Section(
    tunes.DAYLIGHT_CHORDS,
    reed="""d5:3 g5 bb5:6 | a5:3 g5 f5:2 c5:4 | d5:3 f5 bb5:4 c6 d6 | bb5:3 a5 g5:6
            eb5:3 g5 c6:6 | bb5:2 a5 g5 d5:6 | eb5:2 g5:2 bb5 a5 g5:2 eb5:2 | f#5:6 a5:2 .:2""",
    chimes="R:10",
    cogs="1 2 3 4 5 4 3 2 3 2",
    water="X:10",
    bass="R:6 F:4",
    doum="X.....x...",
)
WATER_CLOCK = Track(
    150,
    {
        "kalimba": Part(mallets.kalimba, 0, pan=0.1, echo_steps=3),
        "reed": Part(winds.oboe, -2, pan=-0.15),
        "cogs": Part(plucked.pizzicato, -6, pan=-0.4, centre="a3"),
        "chimes": Part(mallets.bell, -12, pan=0.3, centre="g4"),
        "water": Part(synths.glass_pad, -11, centre="d4", width=0.9),
        "bass": Part(plucked.electric_bass, -5, reverb=0, centre="d2"),
        "tick": Part(drums.woodblock, -16, pan=0.45),
        "tock": Part(drums.high_bongo, -16, pan=-0.45),
        "doum": Part(drums.frame_drum, -10),
    },
    [_TICKING, _STRIKING, _TICKING.but(water="X:6 X:4", doum="X.....x.x.")],
    beats=5,
    room_s=1.6,
)

_TIPTOE = Section(
    "D | Eb:4 D:2 | Gm | D | Gm | Cm | Eb:4 Cm:2 | D",
    qanun="""d5 a4 d5 f#5! eb5 d5 | eb5:2 g5:2 f#5:2 | g5 d5 g5 bb5! a5 g5 | a5:5 .
             bb5 a5 bb5 d6! c6 bb5 | c6:2 bb5 a5 g5:2 | g5 bb5 g5 f#5 eb5:2 | d5:5 .""",
    harp=".:2 X:2 X:2",
    bass="R:4 F:2",
    coins="..o.x.",
)
_SPLENDOUR = Section(
    tunes.DAYLIGHT_CHORDS,
    violins="""d5:2 g5 bb5:3 | a5:2 g5 f5 c5:2 | d5:2 f5 bb5 c6 d6 | bb5:2 a5 g5:3
               eb5:2 g5 c6:3 | bb5:2 a5 g5 d5:2 | eb5 g5 bb5 a5 g5 eb5 | f#5:3 a5:2 .""",
    harp="1 2 3 4 5 3",
    strings="X:6",
    bass="R:6",
    timpani="R:2 .:4 | .:6",
    coins="x.o.o.",
)
TREASURY = Track(
    120,
    {
        "qanun": Part(plucked.qanun, 0, pan=0.25),
        "violins": Part(synths.fiddle, -1, pan=-0.15, reverb=0.4),
        "horn": Part(winds.horn, -2, reverb=0.35, transpose=-12),
        "harp": Part(plucked.harp, -6, pan=-0.4, centre="a3"),
        "strings": Part(synths.strings, -11, centre="bb3", width=0.8),
        "bass": Part(plucked.upright_bass, -4, reverb=0.05, centre="d2"),
        "timpani": Part(mallets.timpani, -11, centre="d2"),
        "coins": Part(drums.finger_cymbals, -21, pan=0.5),
    },
    [
        _TIPTOE,
        _SPLENDOUR,
        _TIPTOE.but(horn=_TIPTOE.lines["qanun"], strings="X:4 X:2"),
        _SPLENDOUR.but(horn=_SPLENDOUR.lines["violins"], qanun="1 3 5 3 4 2"),
    ],
    beats=3,
    room_s=2.4,
)
