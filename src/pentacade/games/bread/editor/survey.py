"""The route search, run on the draft a little in each frame, and what it found."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from time import perf_counter

from pentacade.games.bread.editor.document import LevelDocument
from pentacade.games.bread.editor.draft import LevelDraft
from pentacade.games.bread.level import make_level
from pentacade.games.bread.proofs.solver import DEFAULT_BUDGET_TICKS, Solver
from pentacade.shell.texts import N_
from pentacade.shell.workshop.editor.draft import Problem
from pentacade.sim.errors import InputError
from pentacade.sim.input import Cell
from pentacade.tiled.files import open_map
from pentacade.tools.routes.validator import Budget, OutOfBudgetError

_SLICE_S = 0.005
"""Of each frame."""
_HURRY = 5
"""The slice is this many times as long while the player does nothing."""
_WAIT_S = 0.5
"""The search starts when the draft has stood still for this long."""
_MAX_REMEMBERED = 50

_FALLS = N_("The baker falls off the map from the start. Put ground under it.")
_OUT_OF_REACH = N_("What is ringed is out of reach. Add a way, or shorten a jump.")
_DEAD_END = N_("From the marked place there is no way to win. Add a way back, or a button.")
_TOO_LARGE = N_("The level is too intricate for the search. Test it yourself.")
_UNPLAYABLE = N_("The level cannot be played as it is. Test it to learn why.")


@dataclass(slots=True)
class Findings:
    """What the search says of one challenge. It leaves the pests aside."""

    problems: list[Problem] = field(default_factory=list)
    far_things: list[Cell] = field(default_factory=list)
    far_ledges: list[Cell] = field(default_factory=list)


class Survey:
    """Searches the latest draft in the background. An edit of its challenge starts it again."""

    def __init__(self, document: LevelDocument) -> None:
        self._document = document
        self._known: dict[Hashable, Findings] = {}
        self._draft: LevelDraft | None = None
        self._steps: Iterator[float] | None = None
        self._wait_s = 0.0
        self.findings: Findings | None = None
        """None until the search has ended."""
        self.fraction = 0.0

    def update(self, elapsed_s: float, draft: LevelDraft, *, may_hurry: bool) -> None:
        if draft is not self._draft:
            if not self._draft or draft.challenge != self._draft.challenge:
                self.findings, self.fraction = self._known.get(draft.challenge), 0.0
                self._steps = None if self.findings else self._searching(draft)
                self._wait_s = _WAIT_S
            self._draft = draft
        self._wait_s -= elapsed_s
        if self._steps and self._wait_s <= 0:
            deadline_s = perf_counter() + _SLICE_S * (_HURRY if may_hurry else 1)
            for fraction in self._steps:
                self.fraction = max(self.fraction, fraction)
                if perf_counter() > deadline_s:
                    return
            self._steps = None

    def _searching(self, draft: LevelDraft) -> Iterator[float]:
        findings = Findings()
        try:
            yield from self._finding(draft, findings)
        except OutOfBudgetError:
            findings.problems.append(Problem(_TOO_LARGE))
        except InputError:
            findings.problems.append(Problem(_UNPLAYABLE))
        if len(self._known) >= _MAX_REMEMBERED:
            del self._known[next(iter(self._known))]
        self.findings = self._known[draft.challenge] = findings

    def _finding(self, draft: LevelDraft, findings: Findings) -> Iterator[float]:
        files = self._document.files_of(draft)
        yield 0
        tiled = open_map(files)
        yield 0
        layout = make_level(tiled).layout
        yield 0
        solver = Solver(layout, Budget(DEFAULT_BUDGET_TICKS), at_once=False)
        if not solver.has_footing:
            findings.problems.append(Problem(_FALLS, layout.start))
            return
        yield from solver.surveying()
        findings.far_things, findings.far_ledges = solver.far_things(), solver.far_ledges()
        if solver.out_of_reach(solver.needed | solver.flavourings):
            findings.problems.append(Problem(_OUT_OF_REACH))
        if not solver.out_of_reach(solver.needed):
            for cell in solver.seeking_dead_ends():
                if cell and (problem := Problem(_DEAD_END, cell)) not in findings.problems:
                    findings.problems.append(problem)
                yield 1
