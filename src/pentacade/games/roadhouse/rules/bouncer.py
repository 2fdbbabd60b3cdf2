"""The bouncer's moves: a step, a push, the kick, and being knocked back."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from pentacade.games.roadhouse.rules import perks, shots
from pentacade.games.roadhouse.rules.cast import Hero, Move
from pentacade.games.roadhouse.rules.events import EventKind
from pentacade.games.roadhouse.rules.grid import HEADING_OF, Heading, ahead, sideways
from pentacade.games.roadhouse.rules.perks import Perk
from pentacade.games.roadhouse.rules.rooms import Tile
from pentacade.sim.input import ACTION, JUMP, Cell, Input
from pentacade.sim.world import Event

if TYPE_CHECKING:
    from pentacade.games.roadhouse.rules.world import BrawlWorld

STEP_TICKS, PUSH_TICKS = 10, 13
WIND_UP_TICKS, FOLLOW_THROUGH_TICKS = 9, 12
REEL_TICKS, SAFE_TICKS = 18, 100
_KNOCK_BACK_CELLS = 2
_GIDDY_TICKS_PER_SPIN, _MAX_GIDDY_TICKS, _DIZZY_TICKS = 120, 240, 90
"""Three quick kicks at nothing are too many, so that hammering the key is no way to win."""
_BRACE_TICKS = 9
"""A key that is only still held waits this long to push, so that running up to kick is safe."""


def play(world: "BrawlWorld", hero: Hero, given: Input) -> Iterator[Event]:
    """One tick of a bouncer."""
    hero.stride.advance()
    if hero.move is Move.DOWN:
        return
    _buffer(hero, given)
    hero.safe_ticks = max(hero.safe_ticks - 1, 0)
    hero.giddy_ticks = max(hero.giddy_ticks - 1, 0)
    hero.left_ticks = max(hero.left_ticks - 1, 0)
    if hero.left_ticks:
        return
    if hero.move is Move.WINDING:
        hero.move, hero.left_ticks = Move.KICKING, FOLLOW_THROUGH_TICKS
        connects = shots.kickable(world, hero)
        hero.giddy_ticks = 0 if connects else hero.giddy_ticks + _GIDDY_TICKS_PER_SPIN
        yield from shots.launch(world, hero)
        return
    if hero.move is Move.KICKING and hero.giddy_ticks > _MAX_GIDDY_TICKS:
        hero.move, hero.left_ticks, hero.buffered = Move.DIZZY, _DIZZY_TICKS, ()
        yield Event(EventKind.GOT_DIZZY, *hero.stride.cell)
        return
    hero.move = Move.READY
    if hero.buffered:
        wish, hero.buffered = hero.buffered[0], hero.buffered[1:]
        if wish == ACTION:
            yield from _wind_up(world, hero)
        else:
            yield from _walk(world, hero, HEADING_OF[wish], True)
    elif held := _held_direction(hero, given):
        yield from _walk(world, hero, HEADING_OF[held], False)
    else:
        hero.braced_ticks = 0


def hurt(world: "BrawlWorld", hero: Hero, blow: Heading) -> Iterator[Event]:
    """Take a heart from a bouncer, and throw him the way of the blow if there is room."""
    if hero.safe_ticks:
        return
    start = landing = hero.stride.cell
    for heading in (blow, *sideways(blow)):
        for _ in range(_KNOCK_BACK_CELLS):
            if world.is_free(ahead(landing, heading)):
                landing = ahead(landing, heading)
        if landing != start:
            break
    hero.stride.start(landing, REEL_TICKS)
    hero.facing = (-blow[0], -blow[1])
    hero.move, hero.left_ticks, hero.safe_ticks = Move.REELING, REEL_TICKS, SAFE_TICKS
    hero.buffered = ()
    yield Event(EventKind.HURT, *start)
    yield from lose_heart(world, hero)


def lose_heart(world: "BrawlWorld", hero: Hero) -> Iterator[Event]:
    if not world.invincible:
        hero.health -= 1
    if hero.health <= 0 and world.partner:
        hero.move = Move.DOWN
        yield Event(EventKind.WENT_DOWN, *hero.stride.cell, hero.seat)


def _buffer(hero: Hero, given: Input) -> None:
    for control in HEADING_OF:
        if given.pressed & control:
            hero.last_pressed = control
            hero.buffered = (*(wish for wish in hero.buffered if wish == ACTION), control)
    kicking = hero.move in (Move.WINDING, Move.DIZZY) or ACTION in hero.buffered
    if given.pressed & (ACTION | JUMP) and not kicking:
        hero.buffered += (ACTION,)


def _held_direction(hero: Hero, given: Input) -> int:
    """The direction key that is held, or 0. Of several, the one pressed last wins."""
    return next((each for each in (hero.last_pressed, *HEADING_OF) if given.held & each), 0)


def _wind_up(world: "BrawlWorld", hero: Hero) -> Iterator[Event]:
    hero.move, hero.left_ticks = Move.WINDING, WIND_UP_TICKS
    blocker = shots.preview(world, hero).bystander
    hero.warned = (blocker.id,) if blocker else ()
    yield Event(EventKind.WOUND_UP, *hero.stride.cell)


def _walk(world: "BrawlWorld", hero: Hero, heading: Heading, pressed: bool) -> Iterator[Event]:
    # Under a pass he only turns, to aim it. On tour a second press walks out, to dodge a strike.
    walks_out = world.night.on_tour and pressed and hero.facing == heading
    hero.facing = heading
    if shots.lofted_over(world, hero) and not walks_out:
        return
    cell = ahead(hero.stride.cell, heading)
    thing = world.thing_at(cell)
    if world.is_free(cell):
        ticks = perks.QUICK_STEP_TICKS if Perk.QUICK_FEET in world.perks else STEP_TICKS
        hero.stride.start(cell, ticks)
        hero.move, hero.left_ticks, hero.braced_ticks = Move.WALKING, ticks, 0
        yield Event(EventKind.STEPPED, *cell, hero.seat)
    elif thing and world.is_free(ahead(cell, heading)):
        hero.braced_ticks += 1
        if pressed or hero.braced_ticks > _BRACE_TICKS:
            thing.stride.start(_pushed_to(world, cell, heading), PUSH_TICKS)
            hero.stride.start(cell, PUSH_TICKS)
            hero.move, hero.left_ticks = Move.PUSHING, PUSH_TICKS
            hero.braced_ticks = 0 if pressed else hero.braced_ticks
            yield Event(EventKind.PUSHED, *cell, hero.seat, thing.kind)
    elif world.drunk_at(cell):
        yield from hurt(world, hero, (-heading[0], -heading[1]))
    else:
        if bystander := world.bystander_at(cell):
            bystander.left_ticks = 0  # he makes way
        if pressed:
            yield Event(EventKind.BUMPED, *cell)


def _pushed_to(world: "BrawlWorld", cell: Cell, heading: Heading) -> Cell:
    """Where a pushed object stops: in the next cell, or at the far side of a puddle."""
    cell = ahead(cell, heading)
    while world.room.tiles.get(cell) is Tile.WET and world.is_free(ahead(cell, heading)):
        cell = ahead(cell, heading)
    return cell
