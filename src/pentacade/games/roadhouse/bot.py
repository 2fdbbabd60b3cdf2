"""Bouncers who play through `Input` alone, by what a player can see on the floor."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pentacade.games.roadhouse.rules import bouncer, drunks, house, shots
from pentacade.games.roadhouse.rules.attacks import LUNGE_CELLS
from pentacade.games.roadhouse.rules.cast import Act, Boss, Drunk, Hero, Move
from pentacade.games.roadhouse.rules.furniture import KINDS, Thing
from pentacade.games.roadhouse.rules.grid import CONTROL_OF, HEADINGS, Heading, ahead, apart
from pentacade.games.roadhouse.rules.nights import is_for_two, is_tour
from pentacade.games.roadhouse.rules.rooms import Tile
from pentacade.games.roadhouse.rules.tour.world import BOW_TICKS, TourWorld
from pentacade.games.roadhouse.rules.world import BrawlWorld
from pentacade.sim.dice import Dice
from pentacade.sim.input import ACTION, IDLE, Cell, Input
from pentacade.sim.setup import Setup
from pentacade.sim.world import Bot, in_both_seats
from pentacade.tools.handicaps import with_reaction_delay

# What a plan costs, in steps walked.
_PER_STEP_OFF_LINE, _NEAR_A_DRUNK, _PER_PUSH = 4, 12, 1
_RETHINK_TICKS = 6
"""How often it looks for a better place while it waits."""
_KICK_AND_RUN_TICKS = 48
"""It does not kick from under a strike that lands sooner than this."""
_CHOOSING_TICKS, _PUSH_EVERY_TICKS, _GIVE_UP_EVERY_TICKS = 240, 90, 450


class Route(NamedTuple):
    """A walk to a cell: its length, and the headings of its first and last step."""

    steps: int
    first: Heading | None
    last: Heading


def make_bot(setup: Setup) -> Bot:
    first, second = (partial(_play, seat=seat) for seat in (0, 1))
    fighter = in_both_seats(first, second) if is_for_two(setup) else first
    return partial(_tour, fighter) if is_tour(setup) else fighter


def make_handicapped_bot(setup: Setup) -> Bot:
    """The bot that difficulty is tuned against.

    It sees everyone else, and what is marked on the floor, 250 ms late, but knows where it is and
    what it has kicked.
    """

    def perceive(then: BrawlWorld, now: BrawlWorld) -> BrawlWorld:
        return replace(now, drunks=then.drunks, bystanders=then.bystanders, strikes=then.strikes)

    def perceive_tour(then: TourWorld, now: TourWorld) -> TourWorld:
        return replace(now, fight=perceive(then.fight, now.fight)) if then.stop == now.stop else now

    return with_reaction_delay(make_bot(setup), perceive_tour if is_tour(setup) else perceive)


def make_masher(setup: Setup) -> Bot:
    """A player who hammers the kick and the directions at random, ten times a second."""
    dice = Dice(setup.seed + 1)
    keys = [*CONTROL_OF.values(), ACTION, ACTION]

    def mash(_world: object) -> Input:
        return Input(0, dice.pick(keys)) if dice.chance(17) else IDLE

    return in_both_seats(mash, mash) if is_for_two(setup) else mash


def _tour(fighter: Bot, world: TourWorld) -> Input:
    """It has no taste in perks, and takes the middle one after four seconds."""
    if world.road_ticks:
        return Input(0, ACTION) if world.road_ticks >= BOW_TICKS + _CHOOSING_TICKS else IDLE
    return fighter(world.fight)


def _play(world: BrawlWorld, seat: int) -> Input:
    hero = world.heroes[seat]
    if hero.left_ticks > 1 or hero.move in (Move.WINDING, Move.DOWN) or hero.buffered:
        return IDLE
    marked = [cell for drunk in world.drunks for cell in drunk.path]
    marked += [cell for strike in world.strikes for cell in strike.cells]
    here = hero.stride.cell
    if any(here in each.cells and each.left_ticks < _KICK_AND_RUN_TICKS for each in world.strikes):
        escapes = (route for cell, route in _routes(world, hero, []).items() if cell not in marked)
        heading = next((route.first for route in escapes), None) or _dodge(world, hero, marked)
        return Input(0, CONTROL_OF[heading]) if heading else IDLE
    thing = shots.kickable(world, hero)
    if thing and shots.lofted_over(world, hero):
        return _relay(world, hero, thing)
    is_watching = any(missile.kicker == seat for missile in world.missiles)
    if thing and not is_watching and _is_worth_a_kick(world, hero, thing):
        return Input(0, ACTION)
    if thing and _is_short_of_a_winch(world, hero) and not world.ticks % _GIVE_UP_EVERY_TICKS:
        return Input(0, ACTION)
    if here in marked:
        heading = _dodge(world, hero, marked)
    elif _awaits_a_return(world) or (hero.move is Move.READY and world.ticks % _RETHINK_TICKS):
        heading = None
    else:
        heading = _line_up(world, hero, marked)
    return Input(0, CONTROL_OF[heading]) if heading else IDLE


def _awaits_a_return(world: BrawlWorld) -> bool:
    return world.night.boss is Boss.SLUGGER and any(
        not missile.lofted_ticks for missile in world.missiles
    )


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
    if not line.receiver or line.receiver is hero or line.receiver.move is not Move.READY:
        return False
    passed = replace(thing, stride=line.receiver.stride)
    onward = (shots.line_of(world, line.receiver, passed, heading) for heading in HEADINGS)
    return any(_next_cell(drunk) in each.cells for each in onward for drunk in world.drunks)


def _would_hit(world: BrawlWorld, thing: Thing, line: shots.Line) -> bool:
    if line.bystander:
        return False
    if line.cells and line.cells[-1] in _winches_to_hit(world):
        return True
    for drunk in world.drunks:
        if drunk.boss in (Boss.BIKER, Boss.OWNER) and drunk.act is not Act.SPRAWLED:
            continue
        for cell, from_ticks, until_ticks in _stay(drunk):
            if cell in line.cells:
                flight = (line.cells.index(cell) + 1) * KINDS[thing.kind].ticks_per_cell
                if from_ticks <= bouncer.WIND_UP_TICKS + flight <= until_ticks:
                    return True
    return False


def _winches_to_hit(world: BrawlWorld) -> list[Cell]:
    """The winches, while the chandeliers are up and the boss is busy under one."""
    is_under = any(
        drunk.boss
        and drunk.act in (Act.THROWING, Act.GLOATING)
        and world.room.tiles.get(drunk.stride.cell) is Tile.CHANDELIER
        for drunk in world.drunks
    )
    is_ready = is_under and world.house_ticks >= house.HOIST_TICKS
    return world.room.cells_of(Tile.WINCH) if is_ready else []


def _dodge(world: BrawlWorld, hero: Hero, marked: list[Cell]) -> Heading | None:
    here = hero.stride.cell

    def safety(heading: Heading) -> tuple[bool, int]:
        cell = ahead(here, heading)
        return cell not in marked, min(
            (apart(cell, each.stride.cell) for each in world.drunks), default=0
        )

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
    heading = min(plans, key=lambda plan: plan[0], default=(0, None))[1]
    return heading or (hero.facing if _is_short_of_a_winch(world, hero) else None)


def _is_short_of_a_winch(world: BrawlWorld, hero: Hero) -> bool:
    """A winch will not walk into line, so now and then the furniture must be pushed or wasted."""
    if world.night.boss is not Boss.OWNER or world.ticks % _PUSH_EVERY_TICKS:
        return False
    return not any(
        world.room.tiles.get(cell) is Tile.WINCH for cell in shots.preview(world, hero).cells
    )


def _plans(
    world: BrawlWorld, hero: Hero, routes: dict[Cell, Route]
) -> Iterator[tuple[int, Heading | None]]:
    """The cost and the first move of each way to kick each object."""
    threats = [_next_cell(drunk) for drunk in world.drunks]
    targets = [
        cell
        for drunk in world.drunks
        for cell in (
            world.room.cells_of(Tile.WINCH)
            if drunk.boss is Boss.OWNER and drunk.act is not Act.SPRAWLED
            else [_next_cell(drunk)]
        )
    ]
    for thing in world.things:
        for heading in HEADINGS:
            stand = ahead(thing.stride.cell, heading, -1)
            route = routes.get(stand)
            line = shots.line_of(world, hero, thing, heading) if route else shots.Line()
            if not route or not line.cells or line.bystander:
                continue
            off_line = min(apart(cell, target) for cell in line.cells for target in targets)
            near = min(apart(stand, threat) for threat in threats) <= LUNGE_CELLS
            turns = route.last != heading
            cost = route.steps + _PER_STEP_OFF_LINE * off_line
            if near:
                cost += _NEAR_A_DRUNK
            if turns:
                cost += _PER_PUSH
            yield cost, route.first or (heading if turns else None)
