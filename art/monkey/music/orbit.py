"""Above the clouds: the climb's hop again, in D minor and in thin, electric air."""

from art.audio.instruments import drums, mallets, synths
from art.audio.score import Part, Section, Track

PARTS = {
    "chip": Part(synths.square_lead, -1, echo_steps=1.5),
    "bells": Part(mallets.vibraphone, 0, pan=0.15, reverb=0.45),
    "marimba": Part(mallets.marimba, -6, pan=-0.35, centre="a4"),
    "pluck": Part(synths.synth_pluck, -8, pan=0.4, centre="d5", echo_steps=1.5),
    "pad": Part(synths.glass_pad, -10, width=0.9, centre="f4"),
    "bass": Part(synths.synth_bass, -3, reverb=0, centre="d2"),
    "kick": Part(drums.kick, -9, reverb=0),
    "clap": Part(drums.clap, -13),
    "hat": Part(drums.hat, -19, pan=0.3),
    "conga": Part(drums.conga, -15, pan=-0.4),
}

HOP = """
    a4 d5 . f5 . d5 f5 a5! | -:2 f5 e5 d5:2 .:2 | bb4 d5 . f5 . d5 f5 bb5! | -:2 a5 g5 f5:2 .:2
    c5 f5 . a5 . f5 a5 c6! | -:2 a5 g5 f5:2 a5:2
"""
DRIVE = {
    "pad": "X:8",
    "bass": "R R12' R R12' R R12' R R12'",
    "kick": "x...x...",
    "hat": ".x.x.x.x",
    "marimba": "1 . 3 2 . 3 . 2",
}

LIFT_OFF = Section(
    "Dm | Dm | Bb | Bb | F | F | C | C", bells=HOP + "g5:3 e5:3 c5:2 | e5:4 .:4", **DRIVE
)
IN_ORBIT = Section(
    "Dm | Dm | Bb | Bb | F | F | C | A7",
    chip=HOP + "g5:2 c6:2 e6:2! c6:2 | c#6:4 a5:2 e5:2",
    clap="..x...x.",
    conga="...x..xo | ...x.xx.",
    **DRIVE,
)
WEIGHTLESS = Section(
    "Bbmaj7 | C | Am7 | Dm | Gm7 | Bb | Asus4 | A7",
    bells="""d6:6 a5:2 | c6:4 g5:4 | e5:2 a5:2 c6:2 e6:2 | d6:6! .:2
             bb5:3 d6:3 f6:2 | f6:4! d6:4 | e6:4 d6:4 | c#6:6 .:2""",
    pluck="1 2 3 4 5 4 3 2",
    pad="X:8",
    bass="R:6 F:2",
    kick="x....... | % | % | % | x...x... | % | % | x.x.x.xx",
    hat="..x...x.",
)

TRACK = Track(
    156, PARTS, [LIFT_OFF, IN_ORBIT, WEIGHTLESS, IN_ORBIT.but(pluck="1 3 2 4 1 3 2 4")], room_s=2
)
