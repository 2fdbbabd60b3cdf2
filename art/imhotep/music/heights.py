"""The three upper levels: hammered out in seven, in flower, and under the stars."""

from art.audio.instruments import drums, mallets, plucked, synths, winds
from art.audio.score import Part, Section, Track
from art.imhotep.music import tunes

# A beat is missing from every bar, as if knocked off with a chisel.
_HAMMERS = {"doum": "X...x..", "anvil": "..x...x | ..x..ox", "tek": ".o.o.o."}
_FORGING = Section(
    "D | Eb:4 D:3 | Gm | D | Gm | Cm | Eb:4 Cm:3 | D",
    horn="""d4:2 a3 d4 f#4! eb4 d4 | eb4:2 g4:2 f#4:3 | g4:2 d4 g4 bb4! a4 g4 | a4:5 .:2
            bb4:2 a4 bb4 d5! c5 bb4 | c5:2 bb4 a4 g4:3 | g4 bb4 g4 f#4 eb4 g4 eb4 | d4:5 .:2""",
    oud="1 1' 3 1' 2 3 2",
    bass="R:2 R:2 R:2 F",
    **_HAMMERS,
)
_QUENCHING = Section(
    tunes.DAYLIGHT_CHORDS,
    reed="""d5:2 g5:2 bb5:3 | a5:2 g5:2 f5:2 c5 | d5:2 f5:2 bb5 c6 d6 | bb5:2 a5:2 g5:3
            eb5:2 g5:2 c6:3 | bb5:2 a5 g5 d5:3 | eb5:2 g5:2 bb5 g5 eb5 | f#5:4 a5:2 .""",
    bellows="X:7",
    marimba="1 3 2 3 4 3 2",
    bass="R:4 F:3",
    doum="X...x..",
    anvil="......x",
)
WORKSHOP = Track(
    272,
    {
        "horn": Part(winds.horn, 0, pan=-0.1),
        "reed": Part(winds.oboe, -2, pan=0.15),
        "marimba": Part(mallets.marimba, -5, pan=0.35, centre="d4"),
        "oud": Part(plucked.oud, -5, pan=-0.4, centre="f#3"),
        "bellows": Part(synths.warm_pad, -10, centre="bb3", width=0.8),
        "bass": Part(plucked.electric_bass, -4, reverb=0, centre="d2"),
        "doum": Part(drums.low_tom, -9),
        "tek": Part(drums.frame_rim, -16, pan=-0.2),
        "anvil": Part(drums.cowbell, -16, pan=0.45, reverb=0.4),
    },
    [
        _FORGING,
        _QUENCHING,
        _FORGING.but(horn="", marimba=_FORGING.lines["horn"], bellows="X:4 X:3"),
        _QUENCHING.but(oud="1 1' 3 1' 2 3 2", **_HAMMERS),
    ],
    beats=7,
    steps_per_beat=1,
    room_s=1.2,
)

# The stair with its flats taken out, which turns it to the major.
_IN_FLOWER = tunes.STAIR.replace("eb", "e").replace("bb", "b").replace("c6", "c#6")
_STROLL = Section(
    "D | Em D | G | D | G | A7 | Em A7 | D",
    flute=_IN_FLOWER,
    harp="1 3 2 4 3 5 4 3",
    bass="R:3 F' R:2 N:2",
    bongo="x..o.xo.",
    sistrum="o.xoo.xo",
)
GARDEN = Track(
    112,
    {
        "flute": Part(winds.flute, 0, pan=-0.1, reverb=0.35),
        "marimba": Part(mallets.marimba, -1, pan=0.25),
        "harp": Part(plucked.harp, -6, pan=-0.4, centre="a3"),
        "strings": Part(synths.strings, -12, centre="d4", width=0.8),
        "bass": Part(plucked.upright_bass, -4, reverb=0.05, centre="e2"),
        "bongo": Part(drums.low_bongo, -13, pan=0.3),
        "sistrum": Part(drums.shaker, -19, pan=-0.3),
    },
    [
        _STROLL,
        Section(
            "G | F#m | Bm | Em | Em7 | G | Em | A7",
            marimba="""d5:3 g5 b5:4 | a5:3 g5 f#5:2 c#5:2 | d5:3 f#5 b5:2 c#6 d6 | b5:3 a5 g5:4
                       e5:3 g5 d6:4 | b5:2 a5 g5 d5:4 | e5:2 g5:2 b5 a5 g5 e5
                       c#5:2 e5:2 a5:2 .:2""",
            harp="X:3 X:3 X:2",
            strings="X:8",
            bass="R:6 F:2",
            sistrum="o.xoo.xo",
        ),
        _STROLL.but(marimba=".:2 X:2' . X' .:2", strings="X:4 X:4"),
    ],
    swing=0.58,
)

_ASCENT = Section(
    tunes.STAIR_CHORDS,
    bells=tunes.STAIR,
    stars="1 3 5 3 2 4 6 4",
    choir="X:4 X:4",
    bass="R R R R R R R R",
    doum="X..x..x.",
)
STAR_SHAFT = Track(
    120,
    {
        "bells": Part(mallets.celesta, -1, pan=0.15, reverb=0.45, echo_steps=3, transpose=2),
        "ney": Part(winds.ney, 0, pan=-0.1, reverb=0.4, transpose=2),
        "horn": Part(winds.horn, -1, reverb=0.35, transpose=-10),
        "stars": Part(plucked.qanun, -8, pan=-0.4, centre="a3", transpose=2),
        "choir": Part(synths.choir, -9, centre="c4", width=1, transpose=2),
        "bass": Part(plucked.electric_bass, -6, reverb=0, centre="d2", transpose=2),
        "doum": Part(drums.frame_drum, -9),
        "tek": Part(drums.frame_rim, -14, pan=0.25),
        "zills": Part(drums.finger_cymbals, -21, pan=0.5),
    },
    [
        _ASCENT,
        _ASCENT.but(bells="", horn=tunes.STAIR, zills="x.......", **tunes.MAQSUM),
        Section(
            tunes.DAYLIGHT_CHORDS,
            ney=tunes.DAYLIGHT,
            horn=tunes.DAYLIGHT,
            stars="1 2 3 4 5 6 5 3",
            choir="X:8",
            bass=tunes.WALKING_BASS,
            zills="..x...x.",
            **tunes.MAQSUM,
        ),
    ],
    room_s=2.6,
)
