"""What flies about when things break."""

from dataclasses import replace

from pentacade.games.roadhouse.view.look import AMBER, CYAN, GOLD, PINK, WHITE
from pentacade.shell.effects.particles import Burst

_WRECK = Burst(
    "bit/splinter", 12, speed=(260, 720), direction=(200, 340), life_s=(0.45, 0.8),
    scale=(0.8, 1.3), end_scale=0.9, gravity=1700, drag=1.2, spin=900, scatter=(16, 16),
)  # fmt: skip


def _parts(sprite: str, count: int) -> Burst:
    return replace(_WRECK, sprite=f"bit/{sprite}", count=count, scale=(1, 1.2), spin=600)


_FOAM = replace(
    _WRECK, sprite="fx/puff", count=14, tints=(WHITE, GOLD), scale=(0.5, 1.2), gravity=900
)
_GLASS = replace(_WRECK, sprite="fx/shard", count=10, tints=(0x58C878, AMBER), scale=(0.5, 0.9))
SPARKS = Burst("fx/spark", 9, (WHITE, GOLD, CYAN), (300, 760), (-40, 40), (0.15, 0.35), drag=5)

WRECKAGE = {
    "chair": (_WRECK, _parts("leg", 4), _parts("cushion", 1)),
    "stool": (_parts("tube", 4), _parts("hoop", 1), _parts("cushion", 1)),
    "ball": (_parts("chunk", 7),),
    "crate": (_WRECK, _GLASS),
    "keg": (_FOAM, _parts("hoop", 2)),
    "amp": (_WRECK, _parts("spring", 3), replace(SPARKS, direction=(0, 360))),
}
DUST = Burst(
    "fx/puff",
    3,
    (0xB49CCC,),
    (30, 110),
    (180, 360),
    (0.25, 0.45),
    (0.4, 0.8),
    scatter=(20, 4),
    alpha=0.55,
)
CLOUD = replace(DUST, count=10, speed=(90, 300), scale=(0.9, 1.7), life_s=(0.35, 0.7), alpha=0.8)
STARS = Burst(
    "fx/star", 7, (GOLD, WHITE), (180, 460), (190, 350), (0.4, 0.7), gravity=700, spin=400
)
HICCUP = Burst(
    "fx/bubble", 2, speed=(40, 90), direction=(240, 300), life_s=(0.7, 1.1), end_scale=1.3, drag=0.5
)
CONFETTI = Burst(
    "fx/confetti", 50, (PINK, CYAN, GOLD), (200, 900), (200, 340), (1.1, 1.9), (0.5, 0.9), 0.8,
    gravity=700, drag=2.2, spin=500, scatter=(300, 90),
)  # fmt: skip
ZAP = replace(SPARKS, count=4, direction=(0, 360), speed=(120, 420))
FLAMES = Burst(
    "fx/flame-1", 4, speed=(60, 200), direction=(250, 290), life_s=(0.3, 0.55), scale=(0.7, 1.2),
    scatter=(30, 12),
)  # fmt: skip
CRYSTALS = replace(_GLASS, count=22, tints=(WHITE, CYAN, GOLD))
SPLASH = replace(_FOAM, count=22, tints=(WHITE, CYAN), direction=(240, 300), speed=(300, 860))
HEART = Burst(
    "hud/heart", 1, speed=(90, 90), direction=(270, 270), life_s=(1.1, 1.1), end_scale=1.6
)
