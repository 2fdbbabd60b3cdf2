"""The leaves, pixels and splinters of each event."""

from dataclasses import replace

from pentacade.games.monkey.rules.things import Kind
from pentacade.games.monkey.view.look import AMBER, CREAM, CYAN, RED, RIPE
from pentacade.shell.effects.particles import Burst

_DUST = 0xD0B494

LEAVES = Burst(
    "fx/leaf", 4, speed=(90, 240), direction=(190, 350), life_s=(0.5, 0.9), scale=(0.7, 1.1),
    end_scale=0.8, gravity=620, spin=300, scatter=(18, 0),
)  # fmt: skip
PUFFS = Burst("fx/puff", 2, (0xE8FFC0,), (140, 260), (-8, 8), (0.15, 0.28), end_scale=1.3)
SPLINTERS = replace(LEAVES, sprite="fx/shard", count=8, tints=(_DUST,), scale=(0.3, 0.7))
PLANKS = replace(LEAVES, sprite="fx/plank", count=12, speed=(200, 520), gravity=1400, spin=500)
PIXELS = Burst("fx/pixel", 8, (CYAN, 0xFFFFFF), (120, 330), life_s=(0.25, 0.5), drag=4)
RING = Burst("fx/ring", 1, speed=(0, 0), life_s=(0.28, 0.28), scale=(0.3, 0.3), end_scale=3.6)
STARS = Burst("fx/star", 9, (RIPE, CREAM), (200, 460), life_s=(0.4, 0.8), gravity=500, spin=400)
KNOCKED = Burst(
    count=1, speed=(700, 900), direction=(-25, 25), life_s=(0.9, 0.9), scale=(1, 1),
    end_scale=0.7, gravity=1700, drag=0.4, spin=800,
)  # fmt: skip
THICKET = replace(LEAVES, sprite="fx/dark-leaf", count=18, speed=(300, 760), direction=(235, 305))
CONFETTI = Burst(
    "fx/confetti", 40, (RIPE, CYAN, RED, CREAM), (200, 620), (200, 340), (0.9, 1.6),
    end_scale=0.8, gravity=600, spin=420, scatter=(120, 0),
)  # fmt: skip

TRAILS = {
    Kind.COFFEE: Burst("fx/bolt", 1, speed=(20, 90), scatter=(44, 40), spin=25),
    Kind.BEER: Burst("fx/ring", 1, (AMBER,), (30, 90), scale=(0.08, 0.18), end_scale=1.4),
    Kind.BANANA: Burst("fx/spark", 1, (RIPE,), (10, 60), scatter=(52, 52), spin=120),
}
DART_TRAIL = Burst("fx/spark", 1, (RIPE,), (0, 30), life_s=(0.15, 0.25), scale=(0.4, 0.7))
SENT = Burst(
    "dart",
    1,
    speed=(1100, 1100),
    direction=(0, 0),
    life_s=(0.6, 0.6),
    end_scale=1,
    drag=0,
    spin=700,
)
