"""What can happen in a tick. An event's `x` and `y` are a cell."""

from enum import StrEnum, auto


class EventKind(StrEnum):
    """The kinds of event, with what each puts in `amount` and `subject`.

    The amount of a step, a push or a kick is the bouncer's seat.
    """

    STEPPED = auto()
    BUMPED = auto()
    PUSHED = auto()
    WOUND_UP = auto()
    KICKED = auto()
    """The subject is the kind of object."""
    KICKED_AIR = auto()
    LOFTED = auto()
    """A flying object reached the other bouncer, who flicked it up."""
    RELAYED = auto()
    """It was kicked onward. The amount is what that multiplies its damage by."""
    GOT_DIZZY = auto()
    HIT = auto()
    """The subject is the kind of object, and the amount the drunk's id."""
    TIPPED = auto()
    """The amount is the points for a hit."""
    LONG_SHOT = auto()
    BROKE = auto()
    MISSED = auto()
    DUCKED = auto()
    FLOORED = auto()
    """The amount is the drunk's id."""
    BLOCKED = auto()
    """The amount is the bystander's id."""
    COMPLAINED = auto()
    """The amount is the bystander's id."""
    HURT = auto()
    WENT_DOWN = auto()
    HELPED_UP = auto()
    ARRIVED = auto()
    STOMPED = auto()
    ROARED = auto()
    SNORTED = auto()
    RUSHED = auto()
    CRASHED = auto()
    SHOVED = auto()
    TOSSED = auto()
    LANDED = auto()
    WOUNDED = auto()
    """The amount is the damage."""
    BANKED = auto()
    BANK_SHOT = auto()
    """The amount is how many banks the hit came off."""
    IGNITED = auto()
    DUNKED = auto()
    """A drunk was knocked into a pit. The amount is his id."""
    HEALED = auto()
    DOCKED = auto()
    """The subject is the `Defeat` that cost a heart instead."""
    WARNED = auto()
    """The subject is the hazard."""
    STRUCK = auto()
    """One cell of a strike. The subject is the hazard."""
    TRIPPED = auto()
    """A shot hit the bull or a winch."""
    DANCED = auto()
    CONVEYED = auto()
    LISTED = auto()
    HEAVED = auto()
    GLANCED = auto()
    """A shot bounced off a boss."""
    BATTED = auto()
    TOPPLED = auto()
    RILED = auto()
    GLOATED = auto()
    OFFERED = auto()
    BROWSED = auto()
    CHOSE = auto()
    """The subject is the perk."""
    WON = auto()
    LOST = auto()


class Defeat(StrEnum):
    """Why a night was lost."""

    BEATEN = auto()
    EMPTY_HANDED = auto()
    FIRED = auto()
