"""What `pentacade check` asks of a game that has maps, and what it gets back."""

from collections.abc import Callable
from dataclasses import dataclass, field

from pentacade.tools.chart import Chart

Progress = Callable[[int, int], None]
"""A callback that is told now and then how many ticks a search has spent, and how many it may."""


@dataclass(frozen=True, slots=True)
class Search:
    """The options of a check that looks for a route too."""

    budget_ticks: int | None = None
    """How many ticks the search may play; None for the game's default."""
    progress: Progress = lambda _spent, _budget: None
    charted: bool = False
    """Whether to fill in the report's charts too."""


@dataclass(slots=True)
class MapReport:
    """What a check found. `solvable` is None if no search ran, or it reached no verdict."""

    figures: dict[str, int] | None = None
    """The map's width, height, tile_layers, cells and objects; None if it is unreadable."""
    errors: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    solvable: bool | None = None
    charts: list[Chart] = field(default_factory=list)


def out_of_budget(ticks: int, question: str, fix: str) -> str:
    """The warning for a search that stopped before it could answer its question."""
    return f"The search used up its {ticks:,} ticks before it knew whether {question}; {fix}."
