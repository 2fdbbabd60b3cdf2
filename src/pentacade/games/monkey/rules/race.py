"""A race: two monkeys, each on a copy of one tree, who send each other darts and beer."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from pentacade.games.monkey.rules import RULES_VERSION
from pentacade.games.monkey.rules.events import EventKind
from pentacade.games.monkey.rules.field import HEIGHT, PIXEL, across
from pentacade.games.monkey.rules.furnish import grow_to
from pentacade.games.monkey.rules.monkey import BOUNCE_SPEED, rise_of
from pentacade.games.monkey.rules.things import EFFECT_TICKS, Kind, Thing
from pentacade.games.monkey.rules.world import DART_RADIUS, GROWN_AHEAD, MonkeyWorld
from pentacade.sim.input import IDLE, Input
from pentacade.sim.setup import INVINCIBLE, Setup
from pentacade.sim.snapshot import SHARED
from pentacade.sim.world import Event, Outcome, Position

FINISH_PX = 14_000
LIVES = 3
BYTES_PER_SHOT, MAX_SHOTS = 1_200, 3
WARNING_TICKS, STUN_TICKS, SPILL_TICKS = 50, 36, 140
PARCEL_RADIUS = 30 * PIXEL

_PARCEL_SPEED = 8 * PIXEL
"""Down the view, however fast that rises."""
_BEER_EVERY_SHOTS = 3
_SAFE_TICKS = 120
_GROWN_FURTHER = 600 * PIXEL


class Parcel(NamedTuple):
    """A dart or a beer from the other tree."""

    is_beer: bool
    x: int
    above: int = HEIGHT + PARCEL_RADIUS
    """Its height over the foot of the view."""
    warning_ticks: int = WARNING_TICKS


@dataclass(slots=True)
class Racer(MonkeyWorld):
    """One player's climb. A fall or the horse costs a life and some time."""

    lives: int = LIVES
    shots: int = 0
    """Throws that will cross to the other tree if they hit nothing here."""
    shots_sent: int = 0
    charged_at: int = 0
    """The bytes at which the last shot was earned."""
    outgoing: list[bool] = field(default_factory=list)
    """For each thing sent on this tick, whether it is a beer."""
    parcels: list[Parcel] = field(default_factory=list)
    stunned_ticks: int = 0
    spilt_ticks: int = 0

    def step(self, given: Input) -> list[Event]:
        if self.cause:
            return self._recover()
        self.grow_tree()
        self.stunned_ticks = max(self.stunned_ticks - 1, 0)
        events = MonkeyWorld.step(self, IDLE if self.stunned_ticks else given)
        if self.cause:
            self.lives -= not self.invincible
            self.spilt_ticks, self.parcels, self.dart = SPILL_TICKS, [], None
            return events
        self._charge(events)
        self._drop_parcels(events)
        return events

    def grow_tree(self) -> None:
        """Grow it link by link. Two trees would differ if each view asked for its own height."""
        while self.tree.furnished_y < self.view_y + GROWN_AHEAD + _GROWN_FURTHER:
            grow_to(self.tree, self.tree.furnished_y + 1)

    def clone(self) -> "Racer":
        twin = MonkeyWorld.clone(self)
        twin.outgoing, twin.parcels = list(self.outgoing), list(self.parcels)
        return twin

    def shot_is_beer(self, later: int = 0) -> bool:
        """Whether the next shot, or one this many after it, is a beer."""
        return (self.shots_sent + later + 1) % _BEER_EVERY_SHOTS == 0

    def _on_dart_hit(self, thing: Thing, events: list[Event]) -> None:
        if thing.kind is Kind.BEER:
            self._send(True, thing.x, thing.y, events)

    def _on_dart_spent(self, x: int, y: int, events: list[Event]) -> None:
        if self.shots:
            self._send(self.shot_is_beer(), x, y, events)
            self.shots, self.shots_sent = self.shots - 1, self.shots_sent + 1

    def _send(self, is_beer: bool, x: int, y: int, events: list[Event]) -> None:
        self.outgoing.append(is_beer)
        events.append(Event(EventKind.SENT, x, y, is_beer))

    def _charge(self, events: list[Event]) -> None:
        if self.score >= self.charged_at + BYTES_PER_SHOT:
            self.charged_at += BYTES_PER_SHOT
            if self.shots < MAX_SHOTS:
                self.shots += 1
                events.append(self._at_monkey(EventKind.SHOT_EARNED))

    def _drop_parcels(self, events: list[Event]) -> None:
        falling, self.parcels = self.parcels, []
        for parcel in falling:
            if parcel.warning_ticks:
                self.parcels.append(parcel._replace(warning_ticks=parcel.warning_ticks - 1))
            elif parcel.above > -PARCEL_RADIUS and not self._is_stopped(parcel, events):
                self.parcels.append(parcel._replace(above=parcel.above - _PARCEL_SPEED))

    def _is_stopped(self, parcel: Parcel, events: list[Event]) -> bool:
        """Whether a falling parcel has met the dart, or the monkey."""
        monkey, dart, y = self.monkey, self.dart, self.view_y + parcel.above

        def touches(other_x: int, other_y: int, radius: int) -> bool:
            aside, reach = across(parcel.x, other_x), radius + PARCEL_RADIUS
            return aside * aside + (other_y - y) ** 2 < reach * reach

        if dart and touches(dart.x, dart.y, DART_RADIUS):
            self.dart = None
            self._send(parcel.is_beer, parcel.x, y, events)
            events.append(Event(EventKind.PARRIED, parcel.x, y))
            return True
        if Kind.BANANA in self.effects or not touches(monkey.x, monkey.middle_y, monkey.body):
            return False
        if parcel.is_beer:
            self.effects[Kind.BEER] = EFFECT_TICKS[Kind.BEER]
            events.append(self._at_monkey(EventKind.EFFECT_BEGAN, Kind.BEER))
        else:
            self.stunned_ticks = STUN_TICKS
            events.append(self._at_monkey(EventKind.STUNG))
        return True

    def _recover(self) -> list[Event]:
        """Come back on the lowest link of the chain that cannot have been snapped."""
        self.spilt_ticks -= 1
        if self.spilt_ticks or not self.lives:
            return []
        lowest_y = max(self.highest_y - rise_of(BOUNCE_SPEED), self.view_y + 100 * PIXEL)
        link = next(branch for branch in self.tree.chain if branch.y >= lowest_y)
        monkey = self.monkey
        monkey.x, monkey.y, monkey.speed_x, monkey.speed_y = link.x_at(self.ticks), link.y, 0, 0
        self.cause, self.stunned_ticks, self.stalled_ticks = None, 0, 0
        self.effects = {Kind.BANANA: _SAFE_TICKS}
        return [self._at_monkey(EventKind.CAME_BACK)]


@dataclass(slots=True)
class RaceWorld:
    """The whole state of one race."""

    first: Racer
    second: Racer
    winners: tuple[int, ...] = ()
    """The seat that has won, or both after a dead heat."""
    rules_version: int = field(default=RULES_VERSION, metadata=SHARED)

    @property
    def racers(self) -> tuple[Racer, Racer]:
        return self.first, self.second

    @property
    def outcome(self) -> Outcome:
        return Outcome.WON if self.winners else Outcome.PLAYING

    @property
    def score(self) -> int:
        """The winner's bytes, and until there is one the greater."""
        return max(racer.score for racer in self._contenders)

    @property
    def height_px(self) -> int:
        """The winner's height, and until there is one the greater."""
        return min(max(racer.height_px for racer in self._contenders), FINISH_PX)

    @property
    def _contenders(self) -> list[Racer]:
        return [self.racers[seat] for seat in self.winners or (0, 1)]

    def step(self, given: Input) -> list[Event]:
        """Each player's events follow one of kind `TURN`, whose amount is the seat."""
        events: list[Event] = []
        if self.winners:
            return events
        for seat, racer in enumerate(self.racers):
            events += [Event(EventKind.TURN, amount=seat), *racer.step(given.seats[seat])]
        for sender, target in self.racers, self.racers[::-1]:
            if not target.cause:
                target.parcels += [Parcel(is_beer, target.monkey.x) for is_beer in sender.outgoing]
            sender.outgoing = []
        self._judge()
        return events

    def clone(self) -> "RaceWorld":
        return replace(self, first=self.first.clone(), second=self.second.clone())

    def player_position(self) -> Position:
        return self.first.player_position()

    def report(self) -> dict[str, Any]:
        first, second = (
            {**racer.report(), "lives": racer.lives, "shots": racer.shots} for racer in self.racers
        )
        x, y, per_pixel = self.second.player_position()
        second |= {"x": x // per_pixel, "y": y // per_pixel}
        return {**first, "p2": second, "winners": [seat + 1 for seat in self.winners]}

    def _judge(self) -> None:
        self.winners = tuple(
            seat
            for seat, racer in enumerate(self.racers)
            if racer.height_px >= FINISH_PX or not self.racers[1 - seat].lives
        )


def build_race(setup: Setup) -> RaceWorld:
    racer = Racer.starting(setup.seed, invincible=INVINCIBLE in setup.assists)
    racer.rules_version = setup.rules_version
    racer.grow_tree()  # or the first tick would be a long one
    return RaceWorld(racer, racer.clone(), rules_version=setup.rules_version)
