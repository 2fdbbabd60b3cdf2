"""How two things are compared, and how a figure is printed beside its target."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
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

    def row(self, what: str, unit: str, max_ratio: float | None = None) -> Row:
        ratio = self.ours / self.theirs
        figure = f"{ratio:.2f}× ({self.ours:.3g} against {self.theirs:.3g} {unit})"
        if max_ratio is None:
            return Row(what, figure)
        return Row(what, figure, f"at most {max_ratio}×", ratio <= max_ratio)


def in_turns(*sides: Callable[[], float], rounds: int) -> Pair:
    """The medians of ours and theirs. They take turns, so that a busy machine slows both."""
    [pair] = in_turns_with_each(*sides, rounds=rounds)
    return pair


def in_turns_with_each(*sides: Callable[[], float], rounds: int) -> list[Pair]:
    """The first side's median beside that of each of the others."""
    figures = zip(*([side() for side in sides] for _ in range(rounds)), strict=True)
    ours, *others = map(median, figures)
    return [Pair(ours, theirs) for theirs in others]


def under(what: str, figure: float, maximum: float, unit: str) -> Row:
    """The row of a figure that should be under a maximum."""
    return Row(what, f"{figure:.3g}{unit}", f"under {maximum:.3g}{unit}", figure < maximum)


def checked(figure: str, holds: bool) -> str:
    """A figure, marked if it misses the target in its table's heading."""
    return figure if holds else f"{figure}, **missed**"


def table_of_rows(rows: Iterable[Row]) -> Iterator[str]:
    return table(("Measure", "Figure", "Target", ""), (row.cells for row in rows))


def table(heading: Sequence[str], lines: Iterable[Sequence[str]]) -> Iterator[str]:
    """The lines of a Markdown table, each as soon as it is measured."""
    yield f"| {' | '.join(heading)} |"
    yield f"{'|---' * len(heading)}|"
    for cells in lines:
        yield f"| {' | '.join(cells)} |"


def with_table(page: str, title: str, lines: Iterable[str]) -> str:
    """A Markdown page with these lines in place of the table under a heading."""
    pattern = rf"(?m)(^### {re.escape(title)}\n\n)(?:\|.*\n)*"
    return re.sub(pattern, lambda found: found[1] + "\n".join(lines) + "\n", page, count=1)
