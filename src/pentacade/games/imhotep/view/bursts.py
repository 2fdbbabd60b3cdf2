"""Every kind of burst. None turns or changes size, which would break its pixels."""

from dataclasses import replace
from functools import cache

from pentacade.games.imhotep.view.look import GOLD, LINEN, MAGIC, PALE_GOLD, RED
from pentacade.shell.effects.particles import Burst

_BITS = Burst("bit/dot", speed=(30, 90), scale=(1, 1), end_scale=1)
_SAND = (0xF0C878, 0xD8A65A, 0x966240)

DUST = replace(_BITS, sprite="bit/puff", count=4, tints=_SAND[:2], speed=(14, 44))
DUST = replace(DUST, direction=(180, 360), life_s=(0.2, 0.35), scatter=(6, 0), alpha=0.7)
FOOTFALL = replace(_BITS, count=2, tints=_SAND, speed=(8, 24), direction=(200, 340))
RUBBLE = replace(_BITS, sprite="bit/chip", count=10, tints=_SAND, speed=(50, 150), gravity=420)
RUBBLE = replace(RUBBLE, life_s=(0.5, 0.9), scatter=(12, 12), drag=0.5)
SPARKS = replace(_BITS, count=7, tints=(PALE_GOLD, GOLD, LINEN), speed=(60, 150), gravity=300)
SPLINTERS = replace(SPARKS, count=4, speed=(20, 70), life_s=(0.2, 0.35))
WOUND = replace(_BITS, count=12, tints=(RED, LINEN), speed=(60, 140), gravity=200)
TREASURE = replace(_BITS, sprite="bit/twinkle", count=12, tints=(PALE_GOLD, LINEN, GOLD))
SCALES = replace(RUBBLE, count=14, tints=(0x9AD850, 0x3C9048), scatter=(8, 8))
TRAIL = replace(_BITS, count=1, tints=(MAGIC, LINEN), speed=(0, 10), life_s=(0.15, 0.45))


@cache
def shimmer(tint: int) -> Burst:
    """Round a block as it comes or goes."""
    return replace(TREASURE, count=8, tints=(tint, LINEN), speed=(20, 60), scatter=(16, 16))


@cache
def shards(tint: int) -> Burst:
    return replace(RUBBLE, tints=(tint,), speed=(10, 60))
