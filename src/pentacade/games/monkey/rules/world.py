"""One climb: the monkey, its dart and its effects, and the view that follows it up the tree."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Any, NamedTuple, Self

from pentacade.games.monkey.rules import RULES_VERSION, difficulty
from pentacade.games.monkey.rules.events import EventKind
from pentacade.games.monkey.rules.field import HEIGHT, PIXEL, across, sway
from pentacade.games.monkey.rules.furnish import grow_to
from pentacade.games.monkey.rules.monkey import (
    BEER_SWAY_SPEED,
    BEER_SWAY_TICKS,
    BOUNCE_SPEED,
    COFFEE_BOUNCE_SPEED,
    COFFEE_SIZE_PERCENT,
    Monkey,
)
from pentacade.games.monkey.rules.things import (
    DANGERS,
    EFFECT_TICKS,
    RADII,
    TARGETS,
    VIRUS_COSTS,
    Kind,
    Thing,
    Wood,
    bytes_for,
)
from pentacade.games.monkey.rules.tree import Tree
from pentacade.sim.dice import Dice
from pentacade.sim.input import ACTION, JUMP, Input
from pentacade.sim.setup import INVINCIBLE, Setup
from pentacade.sim.snapshot import SHARED
from pentacade.sim.world import Event, Outcome, Position

FIRST_VIEW_Y = -210 * PIXEL
GROWN_AHEAD = 2_200 * PIXEL
"""Above the view's foot. A tall phone shows 1,500 px, and a horse is flagged before that."""
KEPT_BELOW = 160 * PIXEL

_FOLLOW_ABOVE = 520 * PIXEL
"""The view follows feet that are higher in it than this."""
_FOLLOW_EASING = 5
_LOST_BELOW = 110 * PIXEL

DART_SPEED = 27 * PIXEL
DART_TICKS = 25
DART_RADIUS = 24 * PIXEL
_NEAR = 120 * PIXEL


class Cause(StrEnum):
    """Why a run ended."""

    FELL = auto()
    TROJAN = auto()


class Dart(NamedTuple):
    """The monkey's dart, on its way up."""

    x: int
    y: int
    ticks_left: int = DART_TICKS


@dataclass(slots=True)
class MonkeyWorld:
    """The whole state of one run of Coding Monkey."""

    tree: Tree
    monkey: Monkey = field(default_factory=Monkey)
    dart: Dart | None = None
    effects: dict[Kind, int] = field(default_factory=dict)
    """The ticks that each has left."""
    view_y: int = FIRST_VIEW_Y
    """The foot of the view."""
    score: int = 0
    """In bytes."""
    highest_y: int = 0
    stalled_ticks: int = 0
    rise_from_px: int = difficulty.RISE_FROM_PX
    cause: Cause | None = None
    ticks: int = 0
    invincible: bool = False
    """An assist: viruses and the horse do no harm."""
    rules_version: int = field(default=RULES_VERSION, metadata=SHARED)

    @classmethod
    def starting(cls, seed: int, *, invincible: bool = False) -> Self:
        tree = Tree(Dice(seed))
        grow_to(tree, FIRST_VIEW_Y + GROWN_AHEAD)
        return cls(tree, invincible=invincible)

    @property
    def outcome(self) -> Outcome:
        return Outcome.LOST if self.cause else Outcome.PLAYING

    @property
    def height_px(self) -> int:
        return self.highest_y // PIXEL

    @property
    def dawdling(self) -> bool:
        return self.stalled_ticks > difficulty.PATIENCE_TICKS

    @property
    def rising(self) -> bool:
        """Whether the view has begun to rise for good."""
        return self.highest_y >= self.rise_from_px * PIXEL

    @property
    def rise_speed(self) -> int:
        """How fast the view rises on its own."""
        speed = 0
        if self.rising:
            speed = difficulty.RISE_SPEED.at(self.highest_y)
            if self.dawdling:
                speed += difficulty.DAWDLE_RISE_SPEED
        return max(speed, difficulty.BEER_RISE_SPEED) if Kind.BEER in self.effects else speed

    def step(self, given: Input) -> list[Event]:
        events: list[Event] = []
        if self.cause:
            return events
        self.ticks += 1
        self._wear_off(events)
        self._move_monkey(given.steer_x, events)
        if given.pressed & (ACTION | JUMP):
            self._throw(events)
        self._move_dart(events)
        self._touch_things(events)
        self._note_height(events)
        self._move_view()
        if not self.cause and self.monkey.y < self.view_y - _LOST_BELOW:
            self._lose(Cause.FELL, events)
        return events

    def clone(self) -> Self:
        tree, monkey = self.tree.clone(), replace(self.monkey)
        return replace(self, tree=tree, monkey=monkey, effects=self.effects.copy())

    def player_position(self) -> Position:
        """The feet, from the top left of the field."""
        return Position(self.monkey.x, self.view_y + HEIGHT - self.monkey.y, PIXEL)

    def track_position(self) -> Position:
        return Position(self.monkey.x, self.monkey.y, PIXEL)

    def report(self) -> dict[str, Any]:
        return {
            "bytes": self.score,
            "height": self.height_px,
            "effects": sorted(kind.value for kind in self.effects),
            "cause": self.cause.value if self.cause else None,
        }

    def _wear_off(self, events: list[Event]) -> None:
        for kind in list(self.effects):
            self.effects[kind] -= 1
            if not self.effects[kind]:
                del self.effects[kind]
                events.append(self._at_monkey(EventKind.EFFECT_ENDED, kind))
        self.monkey.size_percent = COFFEE_SIZE_PERCENT if Kind.COFFEE in self.effects else 100

    def _move_monkey(self, steer: int, events: list[Event]) -> None:
        monkey, y_before = self.monkey, self.monkey.y
        beer_ticks = self.effects.get(Kind.BEER, 0)
        monkey.run(steer, beer_ticks and sway(beer_ticks, BEER_SWAY_TICKS, BEER_SWAY_SPEED))
        monkey.fall()
        if monkey.speed_y >= 0:
            return
        lowest_y = max(monkey.y, self.view_y)
        underfoot = [
            branch
            for branch in self.tree.branches
            if lowest_y <= branch.y <= y_before
            and abs(across(monkey.x, branch.x_at(self.ticks))) <= branch.half_width + monkey.foot
        ]
        if not underfoot:
            return
        branch = max(underfoot, key=lambda each: each.y)
        monkey.y = branch.y
        monkey.speed_y = COFFEE_BOUNCE_SPEED if Kind.COFFEE in self.effects else BOUNCE_SPEED
        events.append(Event(EventKind.BOUNCED, monkey.x, branch.y, branch.id, branch.wood))
        if branch.wood is Wood.SNAPPING:
            self.tree.branches.remove(branch)
            events.append(Event(EventKind.BRANCH_SNAPPED, branch.x, branch.y, branch.half_width))

    def _throw(self, events: list[Event]) -> None:
        if self.dart is None:
            self.dart = Dart(self.monkey.x, self.monkey.middle_y)
            events.append(self._at_monkey(EventKind.DART_THROWN))

    def _move_dart(self, events: list[Event]) -> None:
        if self.dart is None:
            return
        self.dart = dart = Dart(self.dart.x, self.dart.y + DART_SPEED, self.dart.ticks_left - 1)
        for thing in self._things_near(dart.y):
            if thing.kind in TARGETS and self._touches(thing, dart.x, dart.y, DART_RADIUS):
                events.append(self._remove(thing, EventKind.DART_HIT, thing.kind))
                self.dart = None
                self._on_dart_hit(thing, events)
                return
        if not dart.ticks_left:
            events.append(Event(EventKind.DART_SPENT, dart.x, dart.y))
            self.dart = None
            self._on_dart_spent(dart.x, dart.y, events)

    def _on_dart_hit(self, thing: Thing, events: list[Event]) -> None:
        """For a racer to answer."""

    def _on_dart_spent(self, x: int, y: int, events: list[Event]) -> None:
        """For a racer to answer."""

    def _touch_things(self, events: list[Event]) -> None:
        monkey, y = self.monkey, self.monkey.middle_y
        for thing in self._things_near(y):
            if thing.kind in TARGETS and Kind.BANANA in self.effects:
                continue
            if thing.kind in DANGERS and self.invincible:
                continue
            wanted = thing.kind in (Kind.BIT, Kind.COFFEE, Kind.BANANA)
            radius = monkey.grasp if wanted else monkey.body
            if self._touches(thing, monkey.x, y, radius):
                self._meet(thing, events)

    def _meet(self, thing: Thing, events: list[Event]) -> None:
        kind = thing.kind
        if kind is Kind.HORSE:
            self._lose(Cause.TROJAN, events)
        elif kind in EFFECT_TICKS:
            self.effects[kind] = EFFECT_TICKS[kind]
            events.append(self._remove(thing, EventKind.EFFECT_BEGAN, kind))
        elif kind in VIRUS_COSTS:
            lost = min(VIRUS_COSTS[kind], self.score)
            self.score -= lost
            events.append(self._remove(thing, EventKind.INFECTED, kind, lost))
        elif Kind.BEER in self.effects:
            events.append(self._remove(thing, EventKind.BIT_KNOCKED, thing.digits))
        else:
            gained = bytes_for(thing.value)
            self.score += gained
            events.append(self._remove(thing, EventKind.BIT_TAKEN, thing.digits, gained))

    def _note_height(self, events: list[Event]) -> None:
        was_rising = self.rising
        self.stalled_ticks += 1
        if self.monkey.y > self.highest_y:
            self.highest_y, self.stalled_ticks = self.monkey.y, 0
        if was_rising:
            return
        if self.dawdling:
            self.rise_from_px -= difficulty.DAWDLE_PX
        if self.rising:
            events.append(self._at_monkey(EventKind.VIEW_BEGAN_RISING))

    def _move_view(self) -> None:
        following = (self.highest_y - _FOLLOW_ABOVE - self.view_y) // _FOLLOW_EASING
        if rise := max(following, self.rise_speed):
            self.view_y += rise
            grow_to(self.tree, self.view_y + GROWN_AHEAD)
            self.tree.drop_below(self.view_y - KEPT_BELOW)

    def _lose(self, cause: Cause, events: list[Event]) -> None:
        self.cause = cause
        events.append(self._at_monkey(EventKind.LOST, cause))

    def _things_near(self, y: int) -> list[Thing]:
        low, high = y - _NEAR, y + _NEAR
        return [thing for thing in self.tree.things if low < thing.y < high]

    def _touches(self, thing: Thing, x: int, y: int, radius: int) -> bool:
        above, reach = thing.y - y, radius + RADII[thing.kind]
        if abs(above) >= reach:
            return False
        aside = across(x, thing.x_at(self.ticks))
        return aside * aside + above * above < reach * reach

    def _remove(self, thing: Thing, what: EventKind, subject: str, amount: int = 0) -> Event:
        self.tree.things.remove(thing)
        return Event(what, thing.x_at(self.ticks), thing.y, amount, subject)

    def _at_monkey(self, what: EventKind, subject: str = "") -> Event:
        return Event(what, self.monkey.x, self.monkey.middle_y, 0, subject)


def build_world(setup: Setup) -> MonkeyWorld:
    world = MonkeyWorld.starting(setup.seed, invincible=INVINCIBLE in setup.assists)
    world.rules_version = setup.rules_version
    return world
