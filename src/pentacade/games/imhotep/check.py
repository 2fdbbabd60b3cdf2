"""`pentacade check imhotep`: what is wrong with a room, and whether its stored proof wins it."""

from collections.abc import Iterator
from pathlib import Path

from pentacade.games.imhotep.chart import charts_of
from pentacade.games.imhotep.level import make_level
from pentacade.games.imhotep.proofs.blockless import BLOCKLESS_BUDGET_TICKS, way_without_blocks
from pentacade.games.imhotep.proofs.stored import play_through, proofs_of
from pentacade.games.imhotep.rules.layout import Layout
from pentacade.shell.campaign.proofs import MAIN, Proofs
from pentacade.sim.errors import InputError
from pentacade.sim.platformer.grid import SOLID
from pentacade.sim.world import Outcome
from pentacade.tiled.files import read_tiled
from pentacade.tools.check import MapReport, Search, out_of_budget
from pentacade.tools.routes.validator import Budget, OutOfBudgetError

_QUICK_BUDGET_TICKS = 300_000


def check_map(path: Path, search: Search | None) -> MapReport:
    """Reports a room's errors and warnings. With a `search`, it replays the proof too."""
    report = MapReport()
    try:
        tiled = read_tiled(path)
        report.figures = tiled.figures()
        level = make_level(tiled)
        report.warnings += [*level.warnings, *_likely_mistakes(level.layout)]
        report.warnings += _needless_blocks(level.layout, search or Search(_QUICK_BUDGET_TICKS))
        if search and search.charted:
            report.charts += charts_of(level, proofs_of(path))
        if search:
            _replay(level.layout, proofs_of(path), report)
    except InputError as error:
        report.errors.append(str(error))
    return report


def _needless_blocks(layout: Layout, search: Search) -> Iterator[str]:
    ticks = search.budget_ticks or BLOCKLESS_BUDGET_TICKS
    try:
        if way := way_without_blocks(layout, Budget(ticks, search.progress)):
            how = "at a cost in health" if play_through(layout, way)[0].times_hurt else "unhurt"
            yield (
                f"The door can be reached {how} without placing a block; bar the way with a wall "
                "three cells high or a gap five wide."
            )
    except OutOfBudgetError:
        question = "the door can be reached without blocks"
        yield out_of_budget(ticks, question, "look for longer with --solve, and --budget")


def _replay(layout: Layout, proofs: Proofs, report: MapReport) -> None:
    if MAIN not in proofs.names():
        report.warnings.append(
            f"There is no proof at {proofs.path()} to replay; write a plan and prove it, or save "
            "a script there."
        )
        return
    world, _events = play_through(layout, proofs.read())
    report.solvable = world.outcome is Outcome.WON and not world.times_hurt
    if not report.solvable:
        report.errors.append(
            f"The proof {proofs.path()} does not win the room unhurt; prove the room again."
        )


def _likely_mistakes(layout: Layout) -> Iterator[str]:
    """Warnings about what is allowed, but was probably not meant."""
    grid = layout.grid
    if not layout.stock:
        yield "No block is in stock; add a map property such as stock_simple."
    for name, (column, row) in ("start", layout.start), ("door", layout.door):
        if not grid.at(column, row + 1) & SOLID:
            yield f"The {name} at {(column, row)} has nothing under it; put it on stone."
    things = [
        *(("ankh", cell) for cell in layout.ankhs),
        *([("scarab", layout.scarab)] if layout.scarab else []),
        *(("saw", track.first) for track in layout.tracks),
        *(("snake", ((left + right) // 2, row)) for left, right, row in layout.territories),
    ]
    for name, cell in things:
        if grid.at(*cell) & SOLID:
            yield f"The {name} at {cell} is inside stone; move it."
    for (column, row), (across, down), _period, _delay in layout.shooters:
        if grid.at(column + across, row + down) & SOLID:
            yield f"The shooter at {(column, row)} faces stone; change its direction."
