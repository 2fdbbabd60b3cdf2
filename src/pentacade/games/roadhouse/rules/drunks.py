"""How a drunk staggers about. He always shows a move before he makes it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from pentacade.games.roadhouse.rules import attacks, bosses
from pentacade.games.roadhouse.rules.cast import Act, Drunk, Temper
from pentacade.games.roadhouse.rules.events import EventKind
from pentacade.games.roadhouse.rules.grid import HEADINGS, Heading, ahead
from pentacade.sim.input import Cell
from pentacade.sim.units import TICKS_PER_SECOND
from pentacade.sim.world import Event

if TYPE_CHECKING:
    from pentacade.games.roadhouse.rules.world import BrawlWorld

_FIRST_PURSUIT_PERCENT, _MAX_PURSUIT_PERCENT = 10, 85
_STRAIGHT_ON_PERCENT = 45
_MEDDLING_PERCENT = 50
_SHOVE_CELLS = 2


def misbehave(world: "BrawlWorld") -> Iterator[Event]:
    for drunk in list(world.drunks):
        drunk.stride.advance()
        drunk.left_ticks -= 1
        is_idle = drunk.act is Act.SWAYING and not drunk.boss
        if is_idle and (threat := attacks.threaten(world, drunk)):
            yield threat
        elif drunk.left_ticks <= 0:
            yield from _next_act(world, drunk)


def lean_ticks(drunk: Drunk) -> int:
    return drunk.pace_ticks * 9 // 20


def step_ticks(drunk: Drunk) -> int:
    return drunk.pace_ticks * 3 // 10


def pursuit_percent(world: "BrawlWorld") -> int:
    """The percentage of steps that head for a bouncer. It grows as the night goes on."""
    if not world.night.converge_s:
        return 0
    span = _MAX_PURSUIT_PERCENT - _FIRST_PURSUIT_PERCENT
    gained = span * world.ticks // (world.night.converge_s * TICKS_PER_SECOND)
    return _FIRST_PURSUIT_PERCENT + min(gained, span)


def _next_act(world: "BrawlWorld", drunk: Drunk) -> Iterator[Event]:
    match drunk.act:
        case Act.WINDING | Act.RUSHING:
            yield from attacks.rush(world, drunk)
        case Act.LEANING:
            yield from _step(world, drunk)
        case _ if drunk.boss:
            yield from bosses.next_move(world, drunk)
        case Act.SWAYING if heading := _choose_heading(world, drunk):
            drunk.facing = heading
            drunk.begin(Act.LEANING, lean_ticks(drunk))
        case _:
            _sway(drunk)


def _sway(drunk: Drunk) -> None:
    drunk.begin(Act.SWAYING, drunk.pace_ticks - lean_ticks(drunk) - step_ticks(drunk))


def _step(world: "BrawlWorld", drunk: Drunk) -> Iterator[Event]:
    cell = ahead(drunk.stride.cell, drunk.facing)
    if (thing := world.thing_at(cell)) and (landing := _shoved_to(world, drunk, drunk.facing)):
        thing.stride.start(landing, step_ticks(drunk))
        yield Event(EventKind.SHOVED, *cell, subject=thing.kind)
    if world.is_free(cell):
        drunk.stride.start(cell, step_ticks(drunk))
        drunk.begin(Act.STEPPING, step_ticks(drunk))
        yield Event(EventKind.STOMPED, *cell)
    else:
        _sway(drunk)


def _shoved_to(world: "BrawlWorld", drunk: Drunk, heading: Heading) -> Cell | None:
    """Where a shover would send the object beside him: never where it could not be kicked."""
    if drunk.temper is not Temper.SHOVER or not world.thing_at(ahead(drunk.stride.cell, heading)):
        return None
    landing = None
    for steps in range(2, 2 + _SHOVE_CELLS):
        cell = ahead(drunk.stride.cell, heading, steps)
        if not world.is_free(cell) or cell not in world.room.lanes:
            break
        landing = cell
    return landing


def _choose_heading(world: "BrawlWorld", drunk: Drunk) -> Heading | None:
    here, dice = drunk.stride.cell, world.dice
    shoves = [heading for heading in HEADINGS if _shoved_to(world, drunk, heading)]
    ways = dice.shuffled([way for way in HEADINGS if world.is_free(ahead(here, way))])
    if shoves:
        return dice.pick(shoves)
    if not ways:
        return None
    if goal := _goal(world, drunk):
        return min(ways, key=lambda way: world.room.steps[goal][ahead(here, way)])
    return drunk.facing if drunk.facing in ways and dice.chance(_STRAIGHT_ON_PERCENT) else ways[0]


def _goal(world: "BrawlWorld", drunk: Drunk) -> Cell | None:
    """What this step heads for, if it is not a random one."""
    if world.dice.chance(pursuit_percent(world)):
        return next(
            (hero.stride.cell for hero in world.heroes_by_distance(drunk.stride.cell)), None
        )
    if drunk.temper is Temper.SHOVER and world.things and world.dice.chance(_MEDDLING_PERCENT):
        steps = world.room.steps[drunk.stride.cell]
        return min((thing.stride.cell for thing in world.things), key=steps.__getitem__)
    return None
