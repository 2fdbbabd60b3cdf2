"""Everything that the rules learn about the players in one tick."""

from typing import NamedTuple

# Plain bits, not an IntFlag: a route search tests them millions of times.
LEFT, RIGHT, UP, DOWN, JUMP, ACTION = (1 << bit for bit in range(6))
CONTROLS = {"left": LEFT, "right": RIGHT, "up": UP, "down": DOWN, "jump": JUMP, "action": ACTION}

AXIS_FULL = 16
_SECOND_SHIFT = 8

Cell = tuple[int, int]
"""A column and a row, counted from 0 at the top left."""


class Input(NamedTuple):
    """The player's controls on one tick. `held` and `pressed` are sets of control bits."""

    held: int = 0
    pressed: int = 0
    """Controls that went down since the last tick, even if they are already up again."""
    axis_x: int = 0
    """A stick, a tilt or a drag, from -AXIS_FULL (left) to AXIS_FULL."""
    axis_y: int = 0
    slot: int = 0
    """The slot chosen on this tick, from 1; 0 leaves the choice as it is."""
    place: Cell | None = None
    command: str = ""
    """A console command that changes the world."""
    second: "Input | None" = None
    """The second player's controls, or None while those are at rest. `beside` sets it."""
    pointer: tuple[int, int] | None = None
    """Where the mouse or a finger has moved to since the last tick, in the stage's units."""
    click: str = ""
    """`down` or `up`, on the tick that the mouse's button or the finger goes that way."""

    @property
    def seats(self) -> tuple["Input", "Input"]:
        """The first player's input and the second's."""
        return self, self.second or IDLE

    def beside(self, second: "Input") -> "Input":
        """This input as the first player's, with another as the second player's."""
        return self._replace(second=None if second == IDLE else second)

    @property
    def held_by_all(self) -> int:
        """What both players hold, as the one set of bits that `after` takes."""
        return self.held | self.second.held << _SECOND_SHIFT if self.second else self.held

    @property
    def steer_x(self) -> int:
        """Keys and axis as one figure from -AXIS_FULL to AXIS_FULL. Keys win."""
        return (bool(self.held & RIGHT) - bool(self.held & LEFT)) * AXIS_FULL or self.axis_x

    @property
    def steer_y(self) -> int:
        return (bool(self.held & DOWN) - bool(self.held & UP)) * AXIS_FULL or self.axis_y

    def after(self, held_before: int) -> "Input":
        """This input, with every control that was not held before counted as pressed."""
        pressed = self.pressed | (self.held & ~held_before)
        if self.second:
            second = self.second.after(held_before >> _SECOND_SHIFT)
            return self._replace(pressed=pressed, second=second)
        return self if pressed == self.pressed else self._replace(pressed=pressed)


IDLE = Input()
