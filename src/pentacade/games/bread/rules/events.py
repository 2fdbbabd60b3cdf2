"""What can happen in a tick. An event's x and y are the feet of whatever it happened to."""

from enum import StrEnum, auto


class EventKind(StrEnum):
    """The kinds of event, with what each puts in `amount` and `subject`."""

    JUMPED = auto()
    LANDED = auto()
    """`amount` is the speed of the fall."""
    HEAD_BUMPED = auto()
    LADDER_GRABBED = auto()

    BUTTON_PRESSED = auto()
    """`subject` is its colour."""
    COLOUR_CHANGED = auto()
    """Barriers moved. `subject` is the colour that was open before, or "" if none was."""
    LOCK_OPENED = auto()
    """Once for each cell of the lock; `amount` counts them from 0."""
    LOCK_RATTLED = auto()
    """The hero came up against a lock without a key."""

    INGREDIENT_TAKEN = auto()
    """For this and the next three, `subject` is the kind and `amount` the points."""
    FLAVOURING_TAKEN = auto()
    KEY_TAKEN = auto()
    LIFE_TAKEN = auto()
    CHECKPOINT_REACHED = auto()

    TOAST_CROUCHED = auto()
    TOAST_HOPPED = auto()
    TOAST_LANDED = auto()
    ENEMY_STOMPED = auto()
    """For this and the next, `subject` is the kind and `amount` the points."""
    ENEMY_SQUASHED = auto()
    """Caught in a closing barrier."""

    ICICLE_SHIVERED = auto()
    ICICLE_SHATTERED = auto()

    LIFT_STARTED = auto()
    CRATE_PUSHED = auto()
    """By the hero or a belt. `amount` is 1 for right and -1 for left."""
    CRATE_STOPPED = auto()
    CRATE_RETURNED = auto()
    SENT_HOME = auto()
    """`subject` is "crate" or "cricket". It vanished here, to start again."""
    BELL_RUNG = auto()
    TIMER_TICKED = auto()
    """`amount` is the number of beats left."""
    TIMER_RANG = auto()
    HOPPER_LANDED = auto()
    """`amount` is 1 for the rival."""
    CRICKET_STOMPED = auto()
    RIVAL_BEATEN = auto()

    HURT = auto()
    """Something took a life. `subject` is an enemy's kind or an object's class, like "dough"."""
    FELL = auto()
    """A fall off the map took a life."""
    RESPAWNED = auto()
    LOST = auto()

    OVEN_LIT = auto()
    OVEN_REFUSED = auto()
    """The hero came to a cold oven. `amount` is the number of ingredients still missing."""
    BAKED = auto()
    """The level is won. `subject` is the bread's id."""
