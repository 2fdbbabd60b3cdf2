"""The title: a procession, with the ney in front and the whole court behind."""

from art.audio.instruments import drums, mallets, plucked, synths, winds
from art.audio.score import Part, Section, Track
from art.imhotep.music import tunes

PARTS = {
    "ney": Part(winds.ney, 0, reverb=0.35),
    "oboe": Part(winds.oboe, -1, pan=0.1),
    "violins": Part(synths.fiddle, -1, pan=-0.1, reverb=0.35),
    "qanun": Part(plucked.qanun, -5, pan=0.4),
    "oud": Part(plucked.oud, -6, pan=-0.4, centre="g3"),
    "strings": Part(synths.strings, -10, centre="bb3", width=0.8),
    "bass": Part(plucked.upright_bass, -4, reverb=0.05, centre="d2"),
    "timpani": Part(mallets.timpani, -10, centre="d2"),
    "doum": Part(drums.frame_drum, -8, reverb=0.1),
    "tek": Part(drums.frame_rim, -13, pan=0.2),
    "riq": Part(drums.tambourine, -18, pan=-0.4),
}

PROCESSION = Section(
    tunes.STAIR_CHORDS,
    ney=tunes.STAIR,
    qanun=tunes.STAIR_ANSWERS,
    oud="1 3 2 3 1 3 2 3",
    bass=tunes.WALKING_BASS,
    **tunes.MAQSUM,
)
HORIZON = Section(
    tunes.DAYLIGHT_CHORDS,
    violins=tunes.DAYLIGHT,
    qanun="1 2 3 4 5 4 3 2",
    strings="X:8",
    bass="R:6 F:2",
    doum="X..x....",
    riq="..x...xo",
)
FULL_COURT = PROCESSION.but(
    ney="", oboe=tunes.STAIR, strings="X:4 X:4", timpani="R:4 .:4 | .:8", riq="xoXoxoXo"
)

TRACK = Track(108, PARTS, [PROCESSION, HORIZON, FULL_COURT], room_s=1.8)
