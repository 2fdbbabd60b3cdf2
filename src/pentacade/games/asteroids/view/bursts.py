"""The sparks, smoke and rubble of each event."""

from dataclasses import replace

from pentacade.games.asteroids.rules.powers import Power
from pentacade.games.asteroids.view.look import CYAN, GOLD, GREEN, PINK, RED, WHITE
from pentacade.shell.effects.particles import Burst

_FIRE = (WHITE, GOLD, 0xFF9440)

EXHAUST = Burst(
    "fx/glow", 1, (0x58B8FF,), (40, 90), (165, 195), (0.35, 0.55), (0.12, 0.2), 2.2, alpha=0.55
)
SMOKE = Burst(
    "fx/puff",
    1,
    (0x8880A8,),
    (10, 40),
    life_s=(0.5, 0.8),
    scale=(0.2, 0.35),
    end_scale=2,
    alpha=0.5,
)
EMBER = Burst(
    count=1, tints=_FIRE, speed=(5, 40), life_s=(0.4, 0.8), scale=(0.12, 0.26), scatter=(22, 22)
)
SPARKS = Burst("fx/spark", 9, _FIRE, (90, 300), life_s=(0.2, 0.45), scale=(0.25, 0.55), drag=4)
GRAZE = replace(SPARKS, count=12, tints=(WHITE, GOLD, PINK), speed=(140, 380))
RUBBLE = Burst(
    "chip", 12, (0xD8C8D0, 0xC09870), (90, 340), life_s=(0.45, 0.9), scale=(0.5, 1.3), spin=500
)
CHIPS = replace(RUBBLE, count=4, speed=(60, 180), life_s=(0.3, 0.5), scale=(0.3, 0.55))
HALVES = replace(RUBBLE, sprite="half-rock", count=2, speed=(170, 240), scale=(0.8, 0.9), spin=240)
WRECKAGE = replace(RUBBLE, count=14, tints=(WHITE, RED), scale=(0.35, 0.8))
FIREBALL = Burst(
    "fireball", 5, speed=(20, 120), life_s=(0.25, 0.5), scale=(0.4, 0.7), end_scale=1.9, spin=120
)
EXPLOSION = replace(FIREBALL, count=12, speed=(30, 220), life_s=(0.5, 1.0), scale=(0.6, 1.1))
SHOCKWAVE = Burst(
    "shockwave", 1, (GOLD,), (0, 0), life_s=(0.45, 0.45), scale=(0.25, 0.25), end_scale=6
)
PULSE = replace(SHOCKWAVE, life_s=(0.3, 0.3), end_scale=3.2, alpha=0.8)
FIREWORK = Burst(
    "fx/star", 18, (GOLD, CYAN, PINK), (120, 300), life_s=(0.6, 1.1), scale=(0.25, 0.5), spin=300
)

POWER_WAVES = {
    Power.SLIME: replace(SHOCKWAVE, tints=(GREEN,), life_s=(0.6, 0.6), end_scale=22, alpha=0.6),
    Power.SHIELD: replace(SHOCKWAVE, tints=(CYAN,)),
}
POWER_SPARKS = {
    Power.SLIME: replace(SPARKS, sprite="fx/dot", count=14, tints=(GREEN, WHITE)),
    Power.SHIELD: replace(SPARKS, count=14, tints=(CYAN, WHITE)),
}
