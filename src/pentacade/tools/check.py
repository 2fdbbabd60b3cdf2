"""What `pentacade check` asks of a game that has maps, and what it gets back."""

from collections.abc import Callable
from dataclasses import dataclass, field

from pentacade.tools.chart import Chart

Progress = Callable[[int, int], None]
"""Told now and then how many ticks a search has spent, and how many it may."""


@dataclass(frozen=True, slots=True)
class Search:
    """Asks a check to look for a route too."""

    budget_ticks: int | None = None
    """None leaves the budget to the game."""
    progress: Progress = lambda _spent, _budget: None
    charted: bool = False
    """Fill in the report's charts too."""


@dataclass(slots=True)
class MapReport:
    figures: dict[str, int] | None = None
    """The map's width, height, tile_layers, cells and objects; None if it is unreadable."""
    errors: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    solvable: bool | None = None
    charts: list[Chart] = field(default_factory=list)
