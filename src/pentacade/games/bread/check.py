"""`pentacade check bread`: what is wrong with a map, and whether it can be won."""

from pathlib import Path

from pentacade.games.bread.advice import warnings_about
from pentacade.games.bread.chart import chart_of, places_along
from pentacade.games.bread.level import make_level
from pentacade.games.bread.proofs.solver import DEFAULT_BUDGET_TICKS, Solver
from pentacade.games.bread.rules.layout import Layout
from pentacade.sim.errors import InputError
from pentacade.tiled.files import read_tiled
from pentacade.tools.check import MapReport, Search, out_of_budget
from pentacade.tools.routes.validator import Budget, OutOfBudgetError


def check_map(path: Path, search: Search | None) -> MapReport:
    """Reports a map's errors and warnings. With a `search`, it looks for a route too."""
    report = MapReport()
    try:
        tiled = read_tiled(path)
        report.figures = tiled.figures()
        level = make_level(tiled)
    except InputError as error:
        report.errors.append(str(error))
        return report
    report.warnings += warnings_about(level, path)
    if search:
        ticks = DEFAULT_BUDGET_TICKS if search.budget_ticks is None else search.budget_ticks
        if search.charted:
            report.charts.append(chart_of(level))
        try:
            _solve(level.layout, Budget(ticks, search.progress), report)
        except OutOfBudgetError:
            unknown = "the level can be won" if report.solvable is None else "it has a dead end"
            report.warnings.append(out_of_budget(ticks, unknown, "allow more with --budget"))
    return report


def _solve(layout: Layout, budget: Budget, report: MapReport) -> None:
    solver = Solver(layout, budget)
    if not solver.has_footing:
        report.solvable = False
        report.errors.append(
            f"The hero falls off the map from the start, {layout.start}; put ground under it."
        )
        return
    for chart in report.charts:
        chart.far_ledges, chart.far_things = solver.far_ledges(), solver.far_things()
    if unreached := solver.out_of_reach(solver.needed):
        report.solvable = False
        report.errors += map(_no_route_to, unreached)
        return
    route = solver.route(solver.needed)
    report.solvable = route is not None
    for chart in report.charts:
        chart.route = places_along(route or [], layout)
    if not report.solvable:
        report.errors.append(
            "Everything needed can be reached, but no one fair route takes it all and wins without "
            "losing a life; look for a one-way drop, or an enemy that cannot be passed."
        )
    report.warnings += solver.dead_ends()
    report.warnings += map(_no_route_to, solver.out_of_reach(solver.flavourings))


def _no_route_to(name: str) -> str:
    return f"No fair route reaches {name}; add a way, or shorten a jump."
