"""The stretch of the tree that exists: grown above the view, and dropped below it."""

from dataclasses import dataclass, field, replace
from operator import attrgetter

from pentacade.games.monkey.rules.chain import next_link
from pentacade.games.monkey.rules.difficulty import FIRST_HORSE_PX
from pentacade.games.monkey.rules.field import PIXEL, WIDTH, across
from pentacade.games.monkey.rules.things import RADII, Branch, Thing, Wood
from pentacade.sim.dice import Dice

GROUND = Branch(0, Wood.GROUND, WIDTH // 2, 0, WIDTH // 2, chained=True)

_HEIGHT_OF = attrgetter("y")
_THING_GAP = 10 * PIXEL
_BRANCH_GAP = 36 * PIXEL
_BRANCH_HEADROOM = 76 * PIXEL
_LEAVES = 40 * PIXEL
"""How far a branch hangs below its top."""
_NEAR = max(_BRANCH_HEADROOM, _LEAVES + max(RADII.values()), 2 * max(RADII.values()))
"""What is further above or below a place than this cannot be in its way."""


@dataclass(slots=True)
class Tree:
    """The branches and things near the view, and the dice that grow more."""

    dice: Dice
    branches: list[Branch] = field(default_factory=lambda: [GROUND])
    things: list[Thing] = field(default_factory=list)
    top_link: Branch = GROUND
    furnished_y: int = 0
    """The chain has its bits, dangers and spare branches up to the link at this height."""
    next_horse_y: int = FIRST_HORSE_PX * PIXEL
    next_treat_y: int = 1_100 * PIXEL
    last_id: int = 0

    def clone(self) -> "Tree":
        branches, things = self.branches.copy(), self.things.copy()
        return replace(self, dice=self.dice.clone(), branches=branches, things=things)

    @property
    def chain(self) -> list[Branch]:
        return [branch for branch in self.branches if branch.chained]

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def lay_chain_to(self, y: int) -> None:
        while self.top_link.y < y:
            self.top_link = next_link(self.top_link, self.new_id(), self.dice)
            self.branches.append(self.top_link)

    def drop_below(self, y: int) -> None:
        if min(map(_HEIGHT_OF, (*self.branches, *self.things)), default=y) < y:
            self.branches = [branch for branch in self.branches if branch.y >= y]
            self.things = [thing for thing in self.things if thing.y >= y]

    def has_room_for(self, new: Branch | Thing) -> bool:
        low, high = new.y - _NEAR, new.y + _NEAR
        branches = [branch for branch in self.branches if low < branch.y < high]
        things = [thing for thing in self.things if low < thing.y < high]
        if isinstance(new, Branch):
            return not (
                any(_crowds(new, branch) for branch in branches)
                or any(_covers(new, thing) for thing in things)
            )
        return new.half_span + _THING_GAP <= new.x <= WIDTH - new.half_span - _THING_GAP and not (
            any(_covers(branch, new) for branch in branches)
            or any(_jostles(new, thing) for thing in things)
        )


def _overlap(one: Branch | Thing, other: Branch | Thing, gap: int) -> bool:
    return abs(across(one.x, other.x)) < one.half_span + other.half_span + gap


def _crowds(one: Branch, other: Branch) -> bool:
    return abs(one.y - other.y) < _BRANCH_HEADROOM and _overlap(one, other, _BRANCH_GAP)


def _covers(branch: Branch, thing: Thing) -> bool:
    radius = RADII[thing.kind]
    level = -_LEAVES - radius < thing.y - branch.y < radius
    return level and _overlap(branch, thing, _THING_GAP)


def _jostles(one: Thing, other: Thing) -> bool:
    level = abs(one.y - other.y) < RADII[one.kind] + RADII[other.kind]
    return level and _overlap(one, other, _THING_GAP)
