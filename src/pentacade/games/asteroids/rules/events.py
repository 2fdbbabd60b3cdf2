"""What can happen in a tick."""

from enum import StrEnum, auto


class EventKind(StrEnum):
    """The kinds of event. `subject` is the asteroid's kind, or the power-up's power."""

    LEVEL_BEGAN = auto()
    """`amount` is the level."""
    ANNOUNCED = auto()
    ARRIVED = auto()
    BOUNCED = auto()
    """At the place on the edge; `amount` is the asteroid's radius."""
    COLLIDED = auto()
    """Where two asteroids touched; `amount` is the speed at which they met."""
    SPLIT = auto()
    BURNT_UP = auto()
    SHATTERED = auto()
    """`amount` is the points, as it is for the next two."""
    CLOSE_CALL = auto()
    COLLECTED = auto()
    POWER_UP_APPEARED = auto()
    POWER_UP_FADED = auto()
    EFFECT_WANING = auto()
    """Once in each of an effect's last seconds; `amount` is how many are left."""
    EFFECT_ENDED = auto()
    HIT = auto()
    """`amount` is the lives left."""
    CUT = auto()
    """The tether went through an asteroid. `amount` is the points."""
    RECHARGED = auto()
    REPAIRED = auto()
    WON = auto()
    LOST = auto()
