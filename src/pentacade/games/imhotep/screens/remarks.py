"""What Imhotep says the first time that he sees each thing, for which there is no tutor."""

from collections.abc import Sequence

from pentacade.games.imhotep.dialogs import Topic
from pentacade.games.imhotep.level import ImhotepLevel
from pentacade.games.imhotep.progress import ImhotepProgress
from pentacade.games.imhotep.rules.layout import CRACKED, WARD
from pentacade.games.imhotep.view.look import TILE_PX, VIEW, cell_box
from pentacade.shell.draw.geometry import Rect
from pentacade.sim.input import Cell

REMARK_S = 6.0
_READ_S = 3.0
"""A remark that is cut shorter than this is made again."""
_PAUSE_S = 1.0
_ARRIVALS = {7: Topic.QUARRY, 8: Topic.WATER_CLOCK, 9: Topic.TREASURY}
"""The trials have no tutor to announce a level."""


class Remarks:
    """The remarks that a room still has in store, and the one being made."""

    def __init__(self, progress: ImhotepProgress, level: ImhotepLevel) -> None:
        self._progress = progress
        self._due = {
            topic: cells
            for topic, cells in _sights(level).items()
            if cells and not progress.was_told(topic)
        }
        self.topic: Topic | None = None
        self.age_s = REMARK_S

    def update(self, seen: Rect, elapsed_s: float) -> None:
        self.age_s += elapsed_s
        if self.topic in self._due and self.age_s >= _READ_S:
            del self._due[self.topic]
            self._progress.note_told(self.topic)
        if self.age_s >= REMARK_S + _PAUSE_S:
            self.topic = next((each for each in self._due if self._is_in(seen, each)), None)
            if self.topic:
                self.age_s = 0.0

    def _is_in(self, seen: Rect, topic: Topic) -> bool:
        return any(seen.holds(box.x, box.y) for box in map(cell_box, self._due[topic]))


def _sights(level: ImhotepLevel) -> dict[Topic, Sequence[Cell]]:
    """Where each topic can be seen, the most pressing first."""
    layout, grid = level.layout, level.layout.grid
    cells = [(column, row) for row in range(grid.rows) for column in range(grid.columns)]
    is_large = grid.columns * TILE_PX > VIEW.width or grid.rows * TILE_PX > VIEW.height
    return {
        **({_ARRIVALS[level.cluster]: cells} if level.cluster in _ARRIVALS else {}),
        Topic.PAR: cells if level.par else [],
        Topic.CHOOSING: cells if len(layout.stock) > 1 else [],
        Topic.WARD: [cell for cell in cells if grid.at(*cell) & WARD],
        Topic.SNAKE: [(each.left, each.row) for each in layout.territories],
        Topic.SHOOTER: [each.cell for each in layout.shooters],
        Topic.MOVING_SAW: [each.first for each in layout.tracks if each.first != each.last],
        Topic.SAW: [each.first for each in layout.tracks if each.first == each.last],
        Topic.SPIKES: list(layout.spikes),
        Topic.CRACKED: [cell for cell in cells if grid.at(*cell) & CRACKED],
        Topic.SURVEYING: cells if is_large else [],
        Topic.ANKH: layout.ankhs,
        Topic.SCARAB: [layout.scarab] if layout.scarab else [],
    }
