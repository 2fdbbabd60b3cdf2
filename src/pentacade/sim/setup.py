"""All that a world is built from. With the inputs, it decides the whole run."""

from collections.abc import Mapping
from dataclasses import dataclass, field

SEED_LIMIT = 1 << 53
"""The bound on seeds, below which JavaScript reads a whole number exactly."""

INVINCIBLE = "invincible"
"""An assist that rules honour: no enemy or trap does harm."""
SLOWED = "slowed"
"""An assist that rules never notice: the same ticks, fewer a second."""


@dataclass(frozen=True, slots=True)
class MapFiles:
    """A user's map with the tilesets and templates that it names, but without pictures."""

    path: str
    texts: Mapping[str, str]
    """The content of each file, by the path that the map reader asks for."""


@dataclass(frozen=True, slots=True)
class Setup:
    """The choices that start a run: game, level, mode, seed, assists and rules version."""

    game: str
    level: str
    mode: str
    seed: int = 0
    level_hash: str = ""
    """A hash of the level's map, so that a replay is played on the one it was made on."""
    assists: tuple[str, ...] = ()
    carried: Mapping[str, int] = field(default_factory=dict)
    """What an earlier run hands on to this one, such as lives or a streak."""
    map: MapFiles | None = None
    """A user's map, or None for one of our levels."""
    rules_version: int = 1
    """The version of the game's rules to play by: today's, or that of the replay being played."""
