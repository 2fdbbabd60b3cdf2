"""The three lower levels: on tiptoe, at a march, and under water."""

from art.audio.instruments import drums, mallets, plucked, synths, winds
from art.audio.score import Part, Section, Track
from art.imhotep.music import tunes

_TIPTOE = Section(
    tunes.STAIR_CHORDS,
    oud="""d4:2' a3' d4' f#4:2' eb4' d4' | eb4:2' g4:2' f#4:2 .:2 | g4:2' d4' g4' bb4:2' a4' g4'
           a4:3 .:5 | bb4:2' a4' bb4' d5:2' c5' bb4' | c5:2' bb4' a4' g4:2 .:2
           g4' bb4' g4' f#4' eb4:2' g4' eb4' | d4:3 .:5""",
    steps=".:2 X:2' .:2 X:2'",
    bass="R:2' .:2 F:2' .:2",
    doum="X.......",
    tek="......x. | ...o..x.",
)
BURIAL_CHAMBER = Track(
    104,
    {
        "oud": Part(plucked.oud, 0, pan=-0.15),
        "ney": Part(winds.ney, -1, pan=0.15, reverb=0.45),
        "steps": Part(plucked.pizzicato, -8, pan=0.35, centre="a3"),
        "drone": Part(synths.warm_pad, -12, centre="a3", width=0.7),
        "bass": Part(plucked.upright_bass, -4, reverb=0.05, centre="d2"),
        "doum": Part(drums.frame_drum, -11),
        "tek": Part(drums.frame_rim, -16, pan=0.3),
    },
    [
        _TIPTOE,
        Section(
            tunes.DAYLIGHT_CHORDS,
            ney=tunes.DAYLIGHT,
            steps="1 . 3 . 2 . 3 .",
            drone="X:8",
            bass="R:8",
            doum="X.....o.",
        ),
        _TIPTOE.but(ney=tunes.STAIR_ANSWERS, drone="X:4 X:4", **tunes.MAQSUM),
    ],
    swing=0.57,
    room_s=2.0,
)

# In three, like a cat that knows it is being watched.
_PROMENADE = Section(
    tunes.STAIR_CHORDS.replace("Eb D", "Eb:4 D:2").replace("Eb Cm", "Eb:4 Cm:2"),
    oboe="""d5:2 a4 d5 f#5:2! | eb5:2 g5:2 f#5:2' | g5:2 d5 g5 bb5:2! | a5:4 .:2
            bb5:2 a5 bb5 d6:2! | c6:2 bb5 a5 g5:2' | g5 bb5 g5 f#5 eb5:2 | d5:4 .:2""",
    harp=".:2 X:2' X:2'",
    bass="R:4 .:2 | R:4 N:2",
    doum="X.....",
    zills="..x.x. | ..x.xo",
)
_LANDING = Section(
    tunes.DAYLIGHT_CHORDS,
    qanun="""d5:2 g5 a5 bb5:2 | a5:2 g5 f5 c5:2 | d5:2 f5 bb5 c6 d6 | bb5:2 a5 bb5 g5:2
             eb5:2 g5 bb5 c6:2 | bb5:2 a5 g5 d5:2 | eb5 g5 bb5 a5 g5 eb5 | f#5:2 a5:2 .:2""",
    harp="1 2 3 4 3 2",
    strings="X:6",
    bass="R:6",
    doum="X...o.",
)
GRAND_GALLERY = Track(
    116,
    {
        "oboe": Part(winds.oboe, -1, pan=-0.1, transpose=-2),
        "qanun": Part(plucked.qanun, 0, pan=0.2, transpose=-2),
        "flute": Part(winds.flute, -3, pan=-0.2, transpose=-2),
        "harp": Part(plucked.harp, -6, pan=-0.4, centre="d4", transpose=-2),
        "strings": Part(synths.strings, -11, centre="bb3", width=0.8, transpose=-2),
        "bass": Part(plucked.upright_bass, -4, reverb=0.05, centre="f2", transpose=-2),
        "doum": Part(drums.frame_drum, -11),
        "zills": Part(drums.finger_cymbals, -21, pan=0.4),
    },
    [
        _PROMENADE,
        _LANDING,
        _PROMENADE.but(oboe="", qanun=_PROMENADE.lines["oboe"]),
        _LANDING.but(qanun="", flute=_LANDING.lines["qanun"], zills="..x.x."),
    ],
    beats=3,
    room_s=2.2,
)

CISTERN = Track(
    78,
    {
        "drops": Part(mallets.kalimba, 0, pan=0.15, reverb=0.5, echo_steps=3, transpose=-5),
        "pipes": Part(winds.pan_pipes, -1, pan=-0.15, reverb=0.5, transpose=-5),
        "ripples": Part(plucked.harp, -7, pan=-0.35, reverb=0.4, centre="d4", transpose=-5),
        "water": Part(synths.glass_pad, -10, centre="d4", width=1, transpose=-5),
        "bass": Part(synths.sub_bass, -7, reverb=0, centre="a2", transpose=-5),
        "jar": Part(drums.conga, -14, reverb=0.4),
        "drip": Part(drums.claves, -22, pan=0.6, reverb=0.7, echo_steps=3),
    },
    [
        Section(
            tunes.STAIR_CHORDS,
            drops=tunes.STAIR,
            water="X:4 X:4",
            bass="R:4 R:4",
            jar="x..o..x.",
            drip=".....x.. | . | ..x..... | .",
        ),
        Section(
            tunes.DAYLIGHT_CHORDS,
            pipes=tunes.DAYLIGHT,
            ripples="1 2 3 4 5 4 3 2",
            water="X:8",
            bass="R:6 F:2",
            jar="x..o.ox.",
        ),
    ],
    room_s=3.0,
)
