"""The names that people give to layers, tiles and objects in maps made for other games.

These are part of rules version 2: once that is released, a new word needs a new version.
"""

import re
from functools import lru_cache

from pentacade.tiled.meaning import says
from pentacade.tiled.model import Properties


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


COLLIDES = ("collides", "collide", "collision", "collidable")
"""Properties of a tile, an object or a layer."""

COLLISION = _words("collision collider collide collidable collideable hitbox")
GROUND = _words("ground terrain floor block blocking wall platform solid")
ONE_WAY = _words("oneway way semi semisolid jumpthrough through thru")
BEHIND = _words("background back bg backdrop sky distance far decor decoration deco detail")
LADDER = _words("ladder climbable")
HAZARD = _words("hazard spike lava danger deadly lethal death trap kill damage acid")

FLYING = _words("bat bee bird fly flying flyer ghost")
HOPPING = _words("frog hopper jumper")
ENEMY = FLYING | _words("enemy monster mob baddie slime goomba snail zombie frog")
COIN = _words("coin gold silver money treasure")
GEM = _words("gem diamond crystal jewel ruby emerald")
PICKUP = COIN | GEM | _words("collectable collectible pickup")
TREAT = PICKUP | _words("star item fruit apple banana cherry")
GOAL = _words("goal exit finish end")
HERO = _words("player hero start")
SPAWN = _words("spawn spawnpoint spawner playerstart playerspawn entrance")

_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_MAX_WORDS = 4
"""A longer name is somebody's note."""


@lru_cache(maxsize=256)
def words_in(name: str) -> frozenset[str]:
    """The words of a name such as `enemySpawns` or `Floor_spikes 2`, singular and in lower case."""
    words = _WORD.findall(name[:100])
    return frozenset(map(singular, words) if len(words) <= _MAX_WORDS else ())


def singular(word: str) -> str:
    word = word.lower()
    return word.removesuffix("ies") + "y" if word.endswith("ies") else word.removesuffix("s")


def collides(properties: Properties) -> bool:
    return any(says(properties, name) for name in COLLIDES)


def is_harmful(name: str) -> bool:
    """Whether a property's name is one like `deadly` or `isSpike`. It comes in lower case."""
    return bool(words_in(name.removeprefix("is")) & HAZARD)
