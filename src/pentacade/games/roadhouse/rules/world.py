"""One night in the bar, and the order in which a tick moves it on."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from pentacade.games.roadhouse.rules import (
    RULES_VERSION,
    bouncer,
    bystanders,
    door,
    drunks,
    house,
    shots,
    stack,
    strikes,
    teamwork,
)
from pentacade.games.roadhouse.rules.cast import Bystander, Drunk, Hero, Move
from pentacade.games.roadhouse.rules.events import Defeat, EventKind
from pentacade.games.roadhouse.rules.furniture import Missile, Thing
from pentacade.games.roadhouse.rules.grid import apart
from pentacade.games.roadhouse.rules.nights import MAX_COMPLAINTS, Night
from pentacade.games.roadhouse.rules.perks import Perk
from pentacade.games.roadhouse.rules.rooms import Room
from pentacade.games.roadhouse.rules.scoring import Tips
from pentacade.games.roadhouse.rules.strikes import Strike
from pentacade.sim.dice import Dice
from pentacade.sim.input import Cell, Input
from pentacade.sim.snapshot import SHARED, Added
from pentacade.sim.world import Event, Outcome, Position


@dataclass(slots=True)
class BrawlWorld:
    """The whole state of one run of Roadhouse."""

    night: Night = field(metadata=SHARED)
    room: Room = field(metadata=SHARED)
    dice: Dice
    hero: Hero
    tips: Tips
    streak: int = 0
    """Hits since the last miss."""
    floored_before: int = 0
    """In the runs that this one carries on from."""
    invincible: bool = False
    drunks: list[Drunk] = field(default_factory=list)
    outside: list[Drunk] = field(default_factory=list)
    """The drunks who have yet to come in."""
    bystanders: list[Bystander] = field(default_factory=list)
    things: list[Thing] = field(default_factory=list)
    missiles: list[Missile] = field(default_factory=list)
    stack: list[str] = field(default_factory=list)
    restock_ticks: int = 0
    door_ticks: int = 0
    complaints: int = 0
    floored: int = 0
    ticks: int = 0
    last_id: int = 0
    outcome: Outcome = Outcome.PLAYING
    defeat: Defeat | None = None
    rules_version: int = field(default=RULES_VERSION, metadata=SHARED)
    partner: Added[Hero | None] = None
    """The second player's bouncer. Rules go by `heroes`, so any night can be worked by two."""
    perks: Added[tuple[Perk, ...]] = ()
    strikes: Added[list[Strike]] = field(default_factory=list)
    house_ticks: Added[int] = 0
    """The clock of the bar's own machinery."""
    is_tripped: Added[bool] = False
    """A shot has just hit the bull or a winch."""

    @property
    def heroes(self) -> tuple[Hero, ...]:
        """The bouncers, by seat."""
        return (self.hero, self.partner) if self.partner else (self.hero,)

    @property
    def score(self) -> int:
        return self.tips.total

    @property
    def all_floored(self) -> int:
        return self.floored_before + self.floored

    @property
    def objects_left(self) -> int:
        return len(self.things) + len(self.missiles) + len(self.stack)

    def step(self, given: Input) -> list[Event]:
        if self.outcome is not Outcome.PLAYING:
            return []
        self.ticks += 1
        bystanders.mill_about(self)
        inputs = given.seats
        return [
            *(
                event
                for hero in self.heroes
                for event in bouncer.play(self, hero, inputs[hero.seat])
            ),
            *teamwork.help_up(self),
            *shots.fly(self),
            *drunks.misbehave(self),
            *strikes.land(self),
            *house.run(self),
            *stack.restock(self),
            *door.let_in(self),
            *house.dock(self),
            *self._judge(),
        ]

    def clone(self) -> "BrawlWorld":
        return replace(
            self,
            dice=self.dice.clone(),
            hero=self.hero.clone(),
            partner=self.partner and self.partner.clone(),
            tips=replace(self.tips),
            drunks=[each.clone() for each in self.drunks],
            outside=[each.clone() for each in self.outside],
            bystanders=[each.clone() for each in self.bystanders],
            things=[each.clone() for each in self.things],
            missiles=[replace(each) for each in self.missiles],
            stack=list(self.stack),
            strikes=[each.clone() for each in self.strikes],
        )

    def player_position(self) -> Position:
        return Position(*self.hero.stride.cell)

    def report(self) -> dict[str, Any]:
        def place(cell: Cell) -> dict[str, int]:
            return {"x": cell[0], "y": cell[1]}

        on_floor = [thing for thing in self.things if not thing.tossed]
        state: dict[str, Any] = {
            "health": self.hero.health,
            "enemies": [{**place(each.stride.cell), "health": each.health} for each in self.drunks],
            "objects": [{"kind": each.kind, **place(each.stride.cell)} for each in on_floor],
            "stack": len(self.stack),
            "complaints": self.complaints,
        }
        if self.partner:
            state["p2"] = {**place(self.partner.stride.cell), "health": self.partner.health}
        return state

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def thing_at(self, cell: Cell) -> Thing | None:
        """The object standing in a cell. One that has yet to land does not count."""
        for thing in self.things:
            if thing.stride.cell == cell and not thing.tossed:
                return thing
        return None

    def hero_at(self, cell: Cell) -> Hero | None:
        return next((each for each in self.heroes if each.stride.cell == cell), None)

    def heroes_by_distance(self, cell: Cell) -> list[Hero]:
        """The bouncers who are on their feet, the nearest to a cell first."""
        standing = [each for each in self.heroes if each.move is not Move.DOWN]
        return sorted(standing, key=lambda hero: apart(hero.stride.cell, cell))

    def cells_from_heroes(self, cell: Cell) -> int:
        return min(apart(hero.stride.cell, cell) for hero in self.heroes)

    def drunk_at(self, cell: Cell) -> Drunk | None:
        return next((each for each in self.drunks if each.stride.cell == cell), None)

    def bystander_at(self, cell: Cell) -> Bystander | None:
        return next((each for each in self.bystanders if each.stride.cell == cell), None)

    def is_free(self, cell: Cell) -> bool:
        """Whether it is floor that nobody and nothing has taken."""
        if cell not in self.room.steps:
            return False
        for group in self.heroes, self.things, self.drunks, self.bystanders:
            for each in group:
                if each.stride.cell == cell:
                    return False
        return True

    def _judge(self) -> Iterator[Event]:
        if self.night.boss and not any(drunk.boss for drunk in self.drunks):
            for drunk in self.drunks:  # his cronies go down with him
                yield Event(EventKind.FLOORED, *drunk.stride.cell, drunk.id)
            self.drunks, self.outside = [], []
        if not self.drunks and not self.outside:
            self.outcome = Outcome.WON
            self.tips.close_up(self.ticks, self.floored, len(self.things) + len(self.stack))
            yield Event(EventKind.WON, *self.hero.stride.cell)
            return
        if all(hero.health <= 0 for hero in self.heroes):
            self.defeat = Defeat.BEATEN
        elif self.complaints >= MAX_COMPLAINTS:
            self.defeat = Defeat.FIRED
        elif not self.objects_left:
            self.defeat = Defeat.EMPTY_HANDED
        if self.defeat:
            self.outcome = Outcome.LOST
            yield Event(EventKind.LOST, *self.hero.stride.cell)
