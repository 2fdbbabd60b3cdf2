"""What can happen in a tick. An event's x and y are where it happened."""

from enum import StrEnum, auto


class EventKind(StrEnum):
    """The kinds of event, with what each puts in `amount` and `subject`."""

    BOUNCED = auto()
    """`amount` is the branch's id and `subject` its kind."""
    BRANCH_SNAPPED = auto()
    """`amount` is half its width."""

    BIT_TAKEN = auto()
    """`subject` is its digits and `amount` the bytes."""
    BIT_KNOCKED = auto()
    """`subject` is its digits."""
    INFECTED = auto()
    """`subject` is the kind of virus and `amount` the bytes really lost."""
    EFFECT_BEGAN = auto()
    """For this and the next, `subject` is coffee, beer or banana."""
    EFFECT_ENDED = auto()

    DART_THROWN = auto()
    DART_HIT = auto()
    """`subject` is the kind of thing that it removed."""
    DART_SPENT = auto()

    VIEW_BEGAN_RISING = auto()
    LOST = auto()
    """`subject` is the cause."""

    # Only in a race.
    TURN = auto()
    """The events that follow are those of the seat in `amount`."""
    SHOT_EARNED = auto()
    SENT = auto()
    """`amount` is 1 for a beer and 0 for a dart."""
    PARRIED = auto()
    STUNG = auto()
    CAME_BACK = auto()
