"""Turns a room's plans into proofs, and stores them with the verdict."""

from collections.abc import Callable

from pentacade.games.imhotep.campaign import RoomEntry
from pentacade.games.imhotep.level import ImhotepLevel
from pentacade.games.imhotep.proofs.blockless import (
    BLOCKLESS_BUDGET_TICKS,
    BLOCKLESS_VERSION,
    way_without_blocks,
)
from pentacade.games.imhotep.proofs.plans import FIRST_PLAN, Plans, read_plans
from pentacade.games.imhotep.proofs.solver import PLAN_BUDGET_TICKS, StuckError, follow
from pentacade.games.imhotep.proofs.stored import play_through, proofs_of
from pentacade.games.imhotep.proofs.validator import BOUNCE_MOVES, MOVES
from pentacade.games.imhotep.rules import RULES_VERSION
from pentacade.games.imhotep.rules.events import PUZZLE_EVENTS
from pentacade.games.imhotep.rules.layout import Layout
from pentacade.games.imhotep.rules.world import ImhotepWorld
from pentacade.shell.campaign.proofs import MAIN, Verdict, search_digest
from pentacade.sim.script import InputSpan
from pentacade.sim.snapshot import digest
from pentacade.sim.units import TICKS_PER_SECOND
from pentacade.sim.world import Event
from pentacade.tools.routes.validator import Budget, OutOfBudgetError

BLOCKLESS = "no-blocks"
"""The name under which a way without blocks is stored, so that it can be drawn and watched."""


def digest_of_search(level: ImhotepLevel, plans: Plans) -> str:
    """A digest of all that a search depends on. A verdict with another is out of date."""
    steps = {name: [step.text for step in plan] for name, plan in plans.items()}
    return search_digest(
        level.hash, RULES_VERSION, (*MOVES, *BOUNCE_MOVES), steps, BLOCKLESS_VERSION
    )


def prove(entry: RoomEntry, tell: Callable[[str], None]) -> Verdict:
    """Follows each of a room's plans and stores the proofs. `tell` gets a line about each."""
    layout, plans = entry.level.layout, read_plans(entry.path)
    verdict = Verdict(
        searched=digest_of_search(entry.level, plans), faults=[], endings=[], search_ticks=0
    )
    routes: dict[str, list[InputSpan]] = {}
    for name, plan in plans.items():
        budget = Budget(PLAN_BUDGET_TICKS)
        try:
            route = follow(layout, plan, budget)
            routes[MAIN if name == FIRST_PLAN else name] = route
            tell(f"[{name}] {_describe(*play_through(layout, route))}")
        except StuckError as error:
            verdict["faults"].append(f"[{name}] {error}.")
        verdict["search_ticks"] += budget.spent_ticks
    verdict["endings"] = [digest(play_through(layout, routes[name])[0]) for name in sorted(routes)]
    routes |= _look_without_blocks(layout, verdict)
    proofs_of(entry.path).store(routes, verdict)
    return verdict


def _look_without_blocks(layout: Layout, verdict: Verdict) -> dict[str, list[InputSpan]]:
    budget = Budget(BLOCKLESS_BUDGET_TICKS)
    way = None
    try:
        if way := way_without_blocks(layout, budget):
            verdict["faults"].append(
                f"The door can be reached without a block, as the proof {BLOCKLESS} shows."
            )
    except OutOfBudgetError:
        verdict["faults"].append(
            "The search for a way without blocks ran out of budget; bar the way with stone or a "
            "gap as well, or use fewer moving dangers."
        )
    verdict["search_ticks"] += budget.spent_ticks
    return {BLOCKLESS: way} if way else {}


def _describe(world: ImhotepWorld, events: list[Event]) -> str:
    stock = world.layout.stock
    used = {kind: count - world.stock.left(kind) for kind, count in stock.items()}
    happened = {event.kind for event in events}
    facts = [
        *(f"{count} of {stock[kind]} {kind}" for kind, count in used.items() if count),
        *(name for name, kind in PUZZLE_EVENTS.items() if kind in happened),
        *(["scarab"] if world.has_scarab else []),
    ]
    return ", ".join([f"{world.ticks / TICKS_PER_SECOND:.1f} s", *facts])
