"""All the enemies of a run, kept so that those far from the hero cost a tick nothing."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import product

from pentacade.games.bread.rules.enemies import Enemy
from pentacade.games.bread.rules.patrol import Patrol
from pentacade.sim.platformer.body import Body
from pentacade.sim.platformer.grid import TILE, Grid
from pentacade.sim.snapshot import SHARED
from pentacade.sim.world import Event

NEAR = TILE * 7
"""Further than an enemy can see, be heard or be touched from."""
_DISTRICT = TILE * 8

_Districts = dict[tuple[int, int], list[Patrol]]


@dataclass(slots=True)
class Pests:
    """The enemies of a run: a few that are moved each tick, and the rest on patrols."""

    roused: list[Enemy] = field(default_factory=list)
    """Those that are moved on every tick: falling mould, and toast that has seen the hero."""
    patrols: tuple[Patrol, ...] = ()
    """All the others."""
    _districts: _Districts = field(default_factory=dict, compare=False, metadata=SHARED)
    """The patrols that come `NEAR` each square of the map. Replaced along with `patrols`."""

    @classmethod
    def of(cls, enemies: list[Enemy], grid: Grid, hero: Body, tick: int) -> "Pests":
        pests = cls(enemies)
        pests._settle(grid, hero, tick)
        return pests

    def __bool__(self) -> bool:
        return bool(self.patrols or self.roused)

    def clone(self) -> "Pests":
        return Pests([enemy.clone() for enemy in self.roused], self.patrols, self._districts)

    def all(self, tick: int) -> list[Enemy]:
        return self._placed(self.patrols, tick)

    def near(self, hero: Body, tick: int) -> list[Enemy]:
        """The enemies that are `NEAR` the hero, and perhaps some that are a little further."""
        return self._placed(self._patrols_near(hero), tick)

    def within(self, left: int, top: int, right: int, bottom: int, tick: int) -> list[Enemy]:
        """The enemies in this box or `NEAR` it, and perhaps some that are a little further."""
        districts = (self._districts.get(each, ()) for each in _covering(left, top, right, bottom))
        found = {patrol.enemy.id: patrol for patrols in districts for patrol in patrols}
        return self._placed((found[each] for each in sorted(found)), tick)

    def step(self, grid: Grid, hero: Body, tick: int, events: list[Event]) -> None:
        for patrol in self._patrols_near(hero):
            if patrol.enemy.sees(hero):
                self.remove(patrol.enemy)
                self.roused.append(patrol.enemy.clone())
        if self.roused:
            for enemy in self.roused:
                enemy.step(grid, hero, events)
            self.roused = [enemy for enemy in self.roused if enemy.y < (grid.rows + 1) * TILE]
            self._settle(grid, hero, tick)

    def remove(self, enemy: Enemy) -> None:
        if enemy in self.roused:
            self.roused.remove(enemy)
        else:
            self._set_patrols(patrol for patrol in self.patrols if patrol.enemy.id != enemy.id)

    def _patrols_near(self, hero: Body) -> Iterable[Patrol]:
        return self._districts.get((hero.x // _DISTRICT, hero.y // _DISTRICT), ())

    def _placed(self, patrols: Iterable[Patrol], tick: int) -> list[Enemy]:
        return [patrol.at(tick) for patrol in patrols] + self.roused

    def _settle(self, grid: Grid, hero: Body, tick: int) -> None:
        """Put every roused enemy that has calmed down on a patrol."""
        if calm := {enemy.id: enemy for enemy in self.roused if enemy.is_calm(grid, hero)}:
            self.roused = [enemy for enemy in self.roused if enemy.id not in calm]
            begun = (Patrol.beginning(enemy, grid, tick) for enemy in calm.values())
            self._set_patrols([*self.patrols, *begun])

    def _set_patrols(self, patrols: Iterable[Patrol]) -> None:
        self.patrols = tuple(sorted(patrols, key=lambda patrol: patrol.enemy.id))
        self._districts = {}
        for patrol in self.patrols:
            left, top, right, bottom = patrol.extent
            for district in _covering(left - NEAR, top - NEAR, right + NEAR, bottom + NEAR):
                self._districts.setdefault(district, []).append(patrol)


def _covering(left: int, top: int, right: int, bottom: int) -> Iterator[tuple[int, int]]:
    across = range(left // _DISTRICT, right // _DISTRICT + 1)
    return product(across, range(top // _DISTRICT, bottom // _DISTRICT + 1))
