"""How two things are compared, and how a figure is printed beside its target."""

from collections.abc import Callable, Iterable, Sequence
from statistics import median
from typing import NamedTuple


class Row(NamedTuple):
    """One line of a table: a measure, its figure, and its target if it has one."""

    what: str
    figure: str
    target: str = ""
    holds: bool = True

    @property
    def cells(self) -> tuple[str, ...]:
        verdict = "holds" if self.holds else "**missed**"
        return self.what, self.figure, self.target, verdict if self.target else ""


class Pair(NamedTuple):
    """A figure, and the one that it is compared with."""

    ours: float
    theirs: float

    def row(self, what: str, unit: str, max_ratio: float) -> Row:
        ratio = self.ours / self.theirs
        figure = f"{ratio:.2f}× ({self.ours:.3g} against {self.theirs:.3g} {unit})"
        return Row(what, figure, f"at most {max_ratio}×", ratio <= max_ratio)


def in_turns(ours: Callable[[], float], theirs: Callable[[], float], rounds: int) -> Pair:
    """The medians of two measurements. They take turns, so that a busy machine slows both."""
    figures = zip(*((ours(), theirs()) for _ in range(rounds)), strict=True)
    return Pair(*map(median, figures))


def under(what: str, figure: float, maximum: float, unit: str) -> Row:
    """The row of a figure that should be under a maximum."""
    return Row(what, f"{figure:.3g}{unit}", f"under {maximum:.3g}{unit}", figure < maximum)


def checked(figure: str, holds: bool) -> str:
    """A figure, marked if it misses the target in its table's heading."""
    return figure if holds else f"{figure}, **missed**"


def print_rows(title: str, rows: Iterable[Row]) -> None:
    print_table(title, ("Measure", "Figure", "Target", ""), (row.cells for row in rows))


def print_table(title: str, heading: Sequence[str], lines: Iterable[Sequence[str]]) -> None:
    """Prints a Markdown table, each line as soon as it is measured."""
    print(f"\n### {title}\n\n| {' | '.join(heading)} |\n{'|---' * len(heading)}|", flush=True)
    for cells in lines:
        print(f"| {' | '.join(cells)} |", flush=True)
