"""The house band: two guitars, bass, drums, a battered piano and whoever brought a horn."""

from art.audio.instruments import drums, keys, plucked, winds
from art.audio.score import Part

PARTS = {
    "lead": Part(plucked.lead_guitar, 0, pan=0.15, drive=9, reverb=0.3),
    "sax": Part(winds.saxophone, 0, pan=-0.15),
    "harp": Part(winds.harmonica, -0.5, pan=-0.1, reverb=0.3),
    "rhythm": Part(plucked.electric_guitar, -5, pan=-0.45, centre="b2", drive=6, reverb=0.1),
    "piano": Part(keys.honky_tonk, -7, pan=0.45, centre="a4"),
    "organ": Part(keys.organ, -10, pan=0.35, centre="e4", width=0.5),
    "bass": Part(plucked.electric_bass, -3, reverb=0, centre="b1"),
    "kick": Part(drums.kick, -8, reverb=0),
    "snare": Part(drums.gated_snare, -9),
    "hat": Part(drums.hat, -19, pan=0.3),
    "cowbell": Part(drums.cowbell, -17, pan=-0.3),
    "crash": Part(drums.crash, -17, pan=-0.25),
}
