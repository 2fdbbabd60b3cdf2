"""Which cell the next block is meant for, whether by mouse, finger, keys or stick."""

from pentacade.games.imhotep.rules.layout import Heading
from pentacade.games.imhotep.view.look import TILE_PX
from pentacade.shell.draw.geometry import Rect, clamp
from pentacade.shell.host.events import Pointer
from pentacade.sim.input import Cell
from pentacade.sim.platformer.hero import Hero

FINGER_LIFT_PX = 40
"""The ghost shows this far above a finger, which would otherwise hide it."""
_FIRST_REPEAT_S, _REPEAT_S = 0.22, 0.07
_FIRST_OFFSET = 2, 0


class Aim:
    """The cursor. A pointer puts it in place; steered by keys or stick, it follows Imhotep."""

    def __init__(self, hero: Hero) -> None:
        self._hero = hero
        self._point: tuple[float, float] | None = None
        self._offset: Cell | None = None
        self._footing = hero.cell
        self._pushed: Heading = (0, 0)
        self._wait_s = 0.0
        self.rested_s = 0.0
        """Since the player last moved it or used it."""

    def point(self, pointer: Pointer) -> None:
        lift = 0 if pointer.finger is None else FINGER_LIFT_PX
        self._point, self._offset = (pointer.x, pointer.y - lift), None
        self.rested_s = 0.0

    def keep_pointer_of(self, earlier: "Aim") -> None:
        """Take over where the mouse was in the last room, since it has not moved."""
        self._point, self.rested_s = earlier._point, earlier.rested_s

    def hide(self) -> None:
        self._point = self._offset = None

    def step(self, way: Heading, seen: Rect) -> None:
        """Move the cursor by a cell. If it is hidden, this only shows it."""
        here, (column, row) = self.cell(seen), self._footing
        if here is None:
            self._offset = _FIRST_OFFSET[0] * self._hero.facing, _FIRST_OFFSET[1]
        else:
            self._offset = here[0] + way[0] - column, here[1] + way[1] - row
        self._point, self.rested_s = None, 0.0

    def update(self, pushed: Heading, seen: Rect, elapsed_s: float, *, by_stick: bool) -> None:
        """Repeat a held direction. A key's first step came with its press, lest a tap be lost."""
        if self._hero.grounded:
            self._footing = self._hero.cell
        self._wait_s -= elapsed_s
        self.rested_s += elapsed_s
        if pushed != self._pushed:
            if by_stick and self._pushed == (0, 0):
                self.step(pushed, seen)
            self._pushed, self._wait_s = pushed, _FIRST_REPEAT_S
        elif pushed != (0, 0) and self._wait_s <= 0:
            self._wait_s = _REPEAT_S
            self.step(pushed, seen)

    def cell(self, seen: Rect) -> Cell | None:
        if self._offset:
            x, y = (
                (a + b + 0.5) * TILE_PX for a, b in zip(self._footing, self._offset, strict=True)
            )
            inside = seen.grown(-TILE_PX / 2)
            x, y = clamp(x, inside.left, inside.right), clamp(y, inside.top, inside.bottom)
        elif self._point:
            x, y = seen.left + self._point[0], seen.top + self._point[1]
        else:
            return None
        return int(x // TILE_PX), int(y // TILE_PX)
