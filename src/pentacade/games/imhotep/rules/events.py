"""What can happen in a tick.

An event's x and y are the feet of whatever it happened to: for a block or a cell, the middle of
its lower edge. For a saw or a dart they are its centre.
"""

from enum import StrEnum, auto


class EventKind(StrEnum):
    """The kinds of event, with what each puts in `amount` and `subject`."""

    JUMPED = auto()
    LANDED = auto()
    """`amount` is the speed of the fall."""
    HEAD_BUMPED = auto()
    HURT = auto()
    """`subject` is the `Danger`, and `amount` the health lost."""
    ANKH_TAKEN = auto()
    """`amount` is the health regained, which may be 0."""
    SCARAB_TAKEN = auto()
    THROWN = auto()
    """By a blow that came while he was safe."""
    DIED = auto()
    """The room is lost: no health is left."""
    FELL = auto()
    """The room is lost: down a pit."""
    ESCAPED = auto()
    """The room is won."""

    KIND_SELECTED = auto()
    """From here to BLOCK_BROKEN, `subject` is the block's kind."""
    BLOCK_PLACED = auto()
    BLOCK_TAKEN_BACK = auto()
    BLOCK_TICKED = auto()
    """A timed or exploding block is about to go. `amount` is the ticks it has left."""
    BLOCK_VANISHED = auto()
    """It ran out of time, was left, or lost the other half of its portal."""
    BLOCK_BROKEN = auto()
    """By a blast."""
    PLACING_REFUSED = auto()
    """`subject` is the `Refusal`."""
    TAKE_BACK_REFUSED = auto()

    BOUNCED = auto()
    RODE = auto()
    """Imhotep boarded a moving block."""
    BLOCK_TURNED = auto()
    CELL_GREW = auto()
    """Once for each new cell; `amount` counts those of this tick from 0."""
    EXPLODED = auto()
    WALL_BLOWN = auto()
    """Once for each cracked cell; `amount` counts them from 0."""
    PORTAL_ENTERED = auto()
    """At the way in. For this and the next, `subject` is "hero", "snake" or "dart"."""
    TELEPORTED = auto()
    """At the way out."""

    SAW_REVERSED = auto()
    """At the end of its rail, or at stone."""
    SAW_TURNED = auto()
    """By a block."""
    SHOOTER_PRIMED = auto()
    DART_FIRED = auto()
    DART_BROKE = auto()
    """On stone or on a body."""
    DART_STOPPED = auto()
    """By a block."""
    SNAKE_ALERTED = auto()
    """It saw Imhotep."""
    SNAKE_DECOYED = auto()
    SNAKE_BIT = auto()
    """It struck, whether or not it hit."""
    SNAKE_HURT = auto()
    """For this and the next, `subject` is the `Danger`."""
    SNAKE_DEFEATED = auto()


PUZZLE_EVENTS = {
    "saw turned": EventKind.SAW_TURNED,
    "dart stopped": EventKind.DART_STOPPED,
    "wall blown": EventKind.WALL_BLOWN,
    "snake decoyed": EventKind.SNAKE_DECOYED,
    "teleport": EventKind.TELEPORTED,
    "ride": EventKind.RODE,
}
"""What a room's puzzle may turn on, besides standing on a block, as its map names it."""
