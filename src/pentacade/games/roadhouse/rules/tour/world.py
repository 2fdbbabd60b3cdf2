"""A whole tour: one fight after another, and the choice of a perk between them."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from pentacade.games.roadhouse.rules import RULES_VERSION, house, perks
from pentacade.games.roadhouse.rules.cast import Hero
from pentacade.games.roadhouse.rules.events import EventKind
from pentacade.games.roadhouse.rules.grid import Stride
from pentacade.games.roadhouse.rules.nights import House, Night, for_two, is_for_two
from pentacade.games.roadhouse.rules.opening import PARTNER_START, START, open_up
from pentacade.games.roadhouse.rules.perks import Perk
from pentacade.games.roadhouse.rules.scoring import Tips
from pentacade.games.roadhouse.rules.tour.bars import BARS, Bar
from pentacade.games.roadhouse.rules.world import BrawlWorld
from pentacade.sim.dice import Dice
from pentacade.sim.input import ACTION, DOWN, JUMP, LEFT, RIGHT, UP, Input
from pentacade.sim.setup import INVINCIBLE, Setup
from pentacade.sim.snapshot import SHARED
from pentacade.sim.world import Event, Outcome, Position

HEARTS, OFFERED = 4, 3
BOW_TICKS = 130
"""From the last drunk's fall to the offer."""
READING_TICKS = 40
"""An offer cannot be taken at once, lest a kick meant for a drunk should choose."""


@dataclass(slots=True)
class TourWorld:
    """The whole state of one tour."""

    dice: Dice
    fight: BrawlWorld
    """The bar that is being worked, or was last."""
    stop: int = 0
    """Its place among the bars, from 0."""
    road_ticks: int = 0
    """Since it was cleared."""
    offer: tuple[Perk, ...] = ()
    cursor: int = 0
    rules_version: int = field(default=RULES_VERSION, metadata=SHARED)

    @property
    def outcome(self) -> Outcome:
        is_on_the_road = self.fight.outcome is Outcome.WON and self.stop + 1 < len(BARS)
        return Outcome.PLAYING if is_on_the_road else self.fight.outcome

    @property
    def score(self) -> int:
        return self.fight.score

    @property
    def all_floored(self) -> int:
        return self.fight.all_floored

    @property
    def bars_cleared(self) -> int:
        return self.stop + (self.fight.outcome is Outcome.WON)

    def hearts_after(self, perk: Perk | None) -> list[int]:
        """Each bouncer's hearts for the next bar, if that has room for so many."""
        night = self.fight.night
        regained = (night.hearts if night.boss else 0) + (perk is Perk.JACKET)
        return [max(hero.health + regained, 1) for hero in self.fight.heroes]

    def step(self, given: Input) -> list[Event]:
        if self.fight.outcome is Outcome.PLAYING or self.outcome is not Outcome.PLAYING:
            return self.fight.step(given)
        self.road_ticks += 1
        if self.road_ticks == BOW_TICKS:
            unchosen = [perk for perk in Perk if perk not in self.fight.perks]
            self.offer, self.cursor = tuple(self.dice.shuffled(unchosen)[:OFFERED]), OFFERED // 2
            return [Event(EventKind.OFFERED)]
        return list(self._choose(given)) if self.offer else []

    def clone(self) -> "TourWorld":
        return replace(self, dice=self.dice.clone(), fight=self.fight.clone())

    def player_position(self) -> Position:
        return self.fight.player_position()

    def report(self) -> dict[str, Any]:
        return {
            **self.fight.report(),
            "bar": BARS[self.stop].id,
            "cleared": self.bars_cleared,
            "perks": [perk.value for perk in self.fight.perks],
            "offer": [perk.value for perk in self.offer],
        }

    def _choose(self, given: Input) -> Iterator[Event]:
        """Either player moves the cursor, by a slot or a direction, and a kick takes the perk."""
        pressed, before = given.pressed, self.cursor
        if given.second and self.fight.partner:
            pressed |= given.second.pressed
        self.cursor += bool(pressed & (RIGHT | DOWN)) - bool(pressed & (LEFT | UP))
        self.cursor = given.slot - 1 if 1 <= given.slot <= OFFERED else self.cursor % OFFERED
        if self.cursor != before:
            yield Event(EventKind.BROWSED)
        if pressed & (ACTION | JUMP) and self.road_ticks >= BOW_TICKS + READING_TICKS:
            perk = self.offer[self.cursor]
            self._drive_on(perk)
            yield Event(EventKind.CHOSE, subject=perk)

    def _drive_on(self, perk: Perk) -> None:
        last = self.fight
        hearts = self.hearts_after(perk)
        self.stop, self.road_ticks, self.offer = self.stop + 1, 0, ()
        self.fight = fight = open_bar(BARS[self.stop], self.dice, hearts, (*last.perks, perk))
        fight.tips, fight.streak = Tips(last.score), last.streak
        fight.floored_before, fight.invincible = last.all_floored, last.invincible
        fight.rules_version = last.rules_version


def build_tour(setup: Setup) -> TourWorld:
    dice = Dice(setup.seed)
    fight = open_bar(BARS[0], dice, [HEARTS, HEARTS] if is_for_two(setup) else [HEARTS], ())
    fight.invincible, fight.rules_version = INVINCIBLE in setup.assists, setup.rules_version
    return TourWorld(dice, fight, rules_version=setup.rules_version)


def open_bar(bar: Bar, dice: Dice, hearts: list[int], chosen: tuple[Perk, ...]) -> BrawlWorld:
    """A bar at opening time, for a bouncer with each count of hearts."""
    night = _with_perks(for_two(bar.night) if len(hearts) > 1 else bar.night, chosen)
    first, *others = (
        Hero(Stride.at(start), min(health, night.hearts), seat=seat)
        for seat, (health, start) in enumerate(zip(hearts, (START, PARTNER_START), strict=False))
    )
    fight = BrawlWorld(night, bar.room, Dice(dice.roll()), first, Tips(), perks=chosen)
    fight.partner = others[0] if others else None
    if night.house is House.CHANDELIERS:
        fight.house_ticks = house.HOIST_TICKS
    open_up(fight)
    return fight


def _with_perks(night: Night, chosen: tuple[Perk, ...]) -> Night:
    swaps = perks.ROADIE_SWAPS if Perk.ROADIE in chosen else {}
    stock = tuple(swaps.get(kind, kind) for kind in night.stock)
    return replace(night, stock=stock, hearts=HEARTS + (Perk.JACKET in chosen))
