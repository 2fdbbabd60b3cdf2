"""Breadwinner's kinds of particle."""

from dataclasses import replace

from pentacade.games.bread.rules.layout import Species
from pentacade.games.bread.view.look import CREAM, FIRELIGHT, GOLD, TINTS
from pentacade.shell.effects.particles import Burst

FOOT_DUST = Burst(
    "fx/puff", 1, (CREAM,), (20, 50), (230, 310), (0.25, 0.4), (0.35, 0.5), 1.5, alpha=0.55
)
DUST = replace(FOOT_DUST, count=3, speed=(90, 220), direction=(-22, 0), drag=6, alpha=0.8)
FLOUR_CLOUD = Burst(
    "fx/puff", 14, (CREAM,), (120, 340), life_s=(0.35, 0.7), scale=(0.8, 1.5), drag=5, spin=120
)
RING = Burst("fx/ring", 1, (CREAM,), (0, 0), life_s=(0.3, 0.3), scale=(0.3, 0.3), end_scale=5)
SPARKLE = Burst("fx/spark", 10, (CREAM, GOLD), (160, 380), life_s=(0.35, 0.7), drag=4)
STARS = Burst("fx/star", 7, (GOLD, CREAM), (220, 420), life_s=(0.4, 0.7), gravity=700, spin=400)
EMBERS = Burst(
    "fx/dot",
    24,
    (FIRELIGHT, GOLD),
    (160, 520),
    (210, 330),
    (0.5, 1.1),
    (0.2, 0.45),
    scatter=(40, 10),
)
SPLINTERS = Burst(
    "fx/shard", 9, (0x8A5238, GOLD), (200, 460), (190, 350), (0.5, 0.8), gravity=1500, spin=500
)
FROST = replace(SPLINTERS, tints=(0xD8F4FF, 0x78C0F0))
SPRINKLES = Burst(
    "fx/confetti",
    44,
    (0xFF86A8, 0x7FD6D0, GOLD, 0xC39BF0),
    (400, 1100),
    (205, 335),
    (1.0, 1.8),
    (0.5, 0.9),
    end_scale=0.8,
    gravity=900,
    spin=500,
)

SUGAR = {
    colour: Burst(
        "fx/shard", 3, (tint,), (90, 260), scale=(0.4, 0.7), gravity=700, spin=400, scatter=(26, 26)
    )
    for colour, tint in TINTS.items()
}
COLOUR_RINGS = {
    colour: replace(RING, tints=(tint,), life_s=(0.35, 0.35), end_scale=9, alpha=0.8)
    for colour, tint in TINTS.items()
}
SPLASHES = {
    world: Burst("fx/dot", 22, tints, (300, 720), (235, 305), (0.5, 0.8), (0.4, 0.8), gravity=1900)
    for world, tints in (
        ("bakery", (0xE0305A, 0xFF86A8)),
        ("cellar", (0x7CB83C, 0xC8E890)),
        ("rooftops", (0x5868C8, 0xB0C0F0)),
        ("mill", (0x38A8B8, 0xC0F0F0)),
        ("ice-house", (0x3878D0, 0xD8F4FF)),
        ("night-market", (0xE88820, 0xFFD870)),
    )
}
REMAINS = {
    Species.MOULD: replace(FLOUR_CLOUD, tints=(0xA4C474, 0xB98AD0), scale=(0.5, 1.1)),
    Species.WASP: replace(FLOUR_CLOUD, tints=(GOLD, CREAM), scale=(0.5, 1.1)),
    Species.TOAST: replace(SPLINTERS, count=14, tints=(0x8A5238, FIRELIGHT)),
    Species.WEEVIL: replace(FLOUR_CLOUD, tints=(0xD8489C, CREAM), scale=(0.5, 1.1)),
    Species.ICICLE: FROST,
}
