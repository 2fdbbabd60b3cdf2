"""Bouncers who play through `Input` alone, by what a player can see on the floor."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pentacade.games.roadhouse.rules import bouncer, drunks, shots
from pentacade.games.roadhouse.rules.attacks import LUNGE_CELLS
from pentacade.games.roadhouse.rules.cast import Act, Drunk, Hero, Move
from pentacade.games.roadhouse.rules.furniture import KINDS, Thing
from pentacade.games.roadhouse.rules.grid import CONTROL_OF, HEADINGS, Heading, ahead, apart
from pentacade.games.roadhouse.rules.nights import is_for_two
from pentacade.games.roadhouse.rules.world import BrawlWorld
from pentacade.sim.input import ACTION, IDLE, Cell, Input
from pentacade.sim.setup import Setup
from pentacade.sim.world import Bot, in_both_seats
from pentacade.tools.handicaps import with_reaction_delay

# What a plan costs, in steps walked.
_PER_STEP_OFF_LINE, _NEAR_A_DRUNK, _PER_PUSH = 4, 12, 1
_RETHINK_TICKS = 6
"""How often it looks for a better place while it waits."""


class Route(NamedTuple):
    """A walk to a cell: its length, and the headings of its first and last step."""

    steps: int
    first: Heading | None
    last: Heading


def make_bot(setup: Setup) -> Bot:
    first, second = (partial(_play, seat=seat) for seat in (0, 1))
    return in_both_seats(first, second) if is_for_two(setup) else first


def make_handicapped_bot(setup: Setup) -> Bot:
    """The bot that difficulty is tuned against.

    It sees everyone else 250 ms late, but knows where it is and what it has kicked.
    """

    def perceive(then: BrawlWorld, now: BrawlWorld) -> BrawlWorld:
        return replace(now, drunks=then.drunks, bystanders=then.bystanders)

    return with_reaction_delay(make_bot(setup), perceive)


def _play(world: BrawlWorld, seat: int) -> Input:
    hero = world.heroes[seat]
    if hero.left_ticks > 1 or hero.move in (Move.WINDING, Move.DOWN) or hero.buffered:
        return IDLE
    marked = [cell for drunk in world.drunks for cell in drunk.path]
    thing = shots.kickable(world, hero)
    if thing and shots.lofted_over(world, hero):
        return _relay(world, hero, thing)
    is_watching = any(missile.kicker == seat for missile in world.missiles)
    if thing and not is_watching and _is_worth_a_kick(world, hero, thing):
        return Input(0, ACTION)
    if hero.stride.cell in marked:
        heading = _dodge(world, hero, marked)
    elif hero.move is Move.READY and world.ticks % _RETHINK_TICKS:
        heading = None
    else:
        heading = _line_up(world, hero, marked)
    return Input(0, CONTROL_OF[heading]) if heading else IDLE


def _next_cell(drunk: Drunk) -> Cell:
    here = drunk.stride.cell
    return ahead(here, drunk.facing) if drunk.act is Act.LEANING else here


def _stay(drunk: Drunk) -> Iterator[tuple[Cell, int, int]]:
    """The cells where a drunk is sure to be, each with the ticks from and until when."""
    here, left = drunk.stride.cell, drunk.left_ticks
    step = drunks.step_ticks(drunk)
    if drunk.act is Act.LEANING:
        yield here, 0, left + step // 2
        yield _next_cell(drunk), left, left + drunk.pace_ticks
    elif drunk.act is Act.WINDING:
        yield here, 0, left
    elif drunk.act is not Act.RUSHING:
        yield here, 0, left + drunks.lean_ticks(drunk) + step // 2


def _relay(world: BrawlWorld, hero: Hero, thing: Thing) -> Input:
    """Turn a pass towards a drunk and kick it, or let it drop if there is none to hit."""
    for heading in (hero.facing, *HEADINGS):
        if _would_hit(world, thing, shots.line_of(world, hero, thing, heading)):
            return Input(0, ACTION if heading == hero.facing else CONTROL_OF[heading])
    return IDLE


def _is_worth_a_kick(world: BrawlWorld, hero: Hero, thing: Thing) -> bool:
    """Whether it would hit a drunk, or reach a partner who is waiting in line with one."""
    line = shots.preview(world, hero)
    if _would_hit(world, thing, line):
        return True
    if not line.receiver or line.receiver.move is not Move.READY:
        return False
    passed = replace(thing, stride=line.receiver.stride)
    onward = (shots.line_of(world, line.receiver, passed, heading) for heading in HEADINGS)
    return any(_next_cell(drunk) in each.cells for each in onward for drunk in world.drunks)


def _would_hit(world: BrawlWorld, thing: Thing, line: shots.Line) -> bool:
    if line.bystander:
        return False
    for drunk in world.drunks:
        for cell, from_ticks, until_ticks in _stay(drunk):
            if cell in line.cells:
                flight = apart(cell, thing.stride.cell) * KINDS[thing.kind].ticks_per_cell
                if from_ticks <= bouncer.WIND_UP_TICKS + flight <= until_ticks:
                    return True
    return False


def _dodge(world: BrawlWorld, hero: Hero, marked: list[Cell]) -> Heading | None:
    here = hero.stride.cell

    def safety(heading: Heading) -> tuple[bool, int]:
        cell = ahead(here, heading)
        return cell not in marked, min(apart(cell, each.stride.cell) for each in world.drunks)

    return max(
        (way for way in HEADINGS if world.is_free(ahead(here, way))), key=safety, default=None
    )


def _routes(world: BrawlWorld, hero: Hero, marked: list[Cell]) -> dict[Cell, Route]:
    """The way to every cell that can be reached without brushing past a drunk."""
    here = hero.stride.cell
    shunned = set(marked)
    shunned.update(each.stride.cell for each in world.heroes)
    shunned.update(each.stride.cell for each in world.things)
    shunned.update(each.stride.cell for each in world.bystanders)
    for drunk in world.drunks:
        shunned.update(ahead(drunk.stride.cell, way, steps) for way in HEADINGS for steps in (0, 1))
    routes, edge = {here: Route(0, None, hero.facing)}, [here]
    for cell in edge:
        steps, first, _last = routes[cell]
        for heading in HEADINGS:
            beside = ahead(cell, heading)
            if beside in world.room.steps and beside not in routes and beside not in shunned:
                routes[beside] = Route(steps + 1, first or heading, heading)
                edge.append(beside)
    return routes


def _line_up(world: BrawlWorld, hero: Hero, marked: list[Cell]) -> Heading | None:
    """The next move towards a fallen partner or the best place to kick from; None to wait there."""
    if not world.drunks:
        return None
    routes = _routes(world, hero, marked)
    fallen = [each.stride.cell for each in world.heroes if each.move is Move.DOWN]
    beside = [ahead(cell, way) for cell in fallen for way in HEADINGS]
    if rescues := [routes[cell] for cell in beside if cell in routes]:
        return min(rescues, key=lambda route: route.steps).first
    plans = _plans(world, hero, routes)
    return min(plans, key=lambda plan: plan[0], default=(0, None))[1]


def _plans(
    world: BrawlWorld, hero: Hero, routes: dict[Cell, Route]
) -> Iterator[tuple[int, Heading | None]]:
    """The cost and the first move of each way to kick each object."""
    targets = [_next_cell(drunk) for drunk in world.drunks]
    for thing in world.things:
        for heading in HEADINGS:
            stand = ahead(thing.stride.cell, heading, -1)
            route = routes.get(stand)
            line = shots.line_of(world, hero, thing, heading) if route else shots.Line()
            if not route or not line.cells or line.bystander:
                continue
            off_line = min(apart(cell, target) for cell in line.cells for target in targets)
            near = min(apart(stand, target) for target in targets) <= LUNGE_CELLS
            turns = route.last != heading
            cost = route.steps + _PER_STEP_OFF_LINE * off_line
            if near:
                cost += _NEAR_A_DRUNK
            if turns:
                cost += _PER_PUSH
            yield cost, route.first or (heading if turns else None)
