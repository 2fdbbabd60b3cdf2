"""Tools, and what one does to a draft between a press and its release, whatever the device."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Generic, Protocol, TypeVar

from pentacade.shell.workshop.editor.draft import Draft
from pentacade.sim.input import Cell
from pentacade.sim.units import clamp

D = TypeVar("D", bound=Draft[Any])

MOVE, SELECT, ERASE, TURN = "move", "select", "erase", "turn"
"""The tools that every editor has. A game names the others."""
TRY_HERE = "try here"
"""A tool that a game may offer: it starts a test in the cell where it is released."""


class Stroke(Generic[D]):
    """One use of a tool, from the press to the release. A subclass says what it does in a cell."""

    def __init__(self, draft: D, cell: Cell) -> None:
        self.draft = draft
        """As it would be if the stroke ended now."""
        self.error = ""
        """Why it did nothing. Not yet translated."""
        self.held: int | None = None
        """The place of the thing that it is carrying or stretching."""
        self.then: Callable[[], object] | None = None
        """What is left to do on its release, such as opening a dialog."""
        self.first = self.last = cell
        self.act: Callable[[Cell], None] = lambda _cell: None

    def brush(self, act: Callable[[Cell], None]) -> None:
        """Do this in the first cell, and in each that the stroke comes to."""
        self.act = act
        act(self.first)

    def reach(self, cell: Cell) -> None:
        """Drag to a cell. Every cell on the way counts, so that a quick hand leaves no gaps."""
        cell = clamp(cell[0], 0, self.draft.columns - 1), clamp(cell[1], 0, self.draft.rows - 1)
        for each in _line(self.last, cell):
            self.act(each)
        self.last = cell


class Toolbox(Protocol[D]):
    """A game's tools, by name."""

    @property
    def sounds(self) -> Mapping[str, str]:
        """The sound of ERASE, MOVE, TURN and SELECT, and under "" of every tool that places."""

    def slots(self, draft: D) -> Sequence[Sequence[str]]:
        """The places in the bar, each with its kinds of tool. The first to be chosen is fifth."""

    def describe(self, tool: str) -> str:
        """A translated sentence on what a tool does."""

    def stroke(self, draft: D, tool: str, cell: Cell) -> Stroke[D]: ...


def _line(start: Cell, end: Cell) -> Iterator[Cell]:
    """The cells on a straight line, without its start."""
    across, down = end[0] - start[0], end[1] - start[1]
    steps = max(abs(across), abs(down))
    for step in range(1, steps + 1):
        yield start[0] + round(across * step / steps), start[1] + round(down * step / steps)
