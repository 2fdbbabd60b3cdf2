"""One run of one level, and the order in which a tick happens."""

from dataclasses import dataclass, field
from typing import Any

from pentacade.games.bread.rules import RULES_VERSION
from pentacade.games.bread.rules.enemies import Enemy
from pentacade.games.bread.rules.events import EventKind
from pentacade.games.bread.rules.gates import Gates
from pentacade.games.bread.rules.hazards import touches_hazard
from pentacade.games.bread.rules.layout import Button, Colour, Item, Layout, Lock, Nearby, Sort
from pentacade.games.bread.rules.passenger import Passenger
from pentacade.games.bread.rules.pests import Pests
from pentacade.games.bread.rules.recipes import Bread, bake
from pentacade.games.bread.rules.works import Works
from pentacade.sim.input import Cell, Input
from pentacade.sim.platformer.grid import FOOTING, TILE, Grid, feet_in
from pentacade.sim.platformer.hero import BUMPED, GRABBED, JUMPED, LANDED, Hero
from pentacade.sim.platformer.tuning import Tuning
from pentacade.sim.snapshot import SHARED, Added
from pentacade.sim.world import Event, Outcome, Position

STARTING_LIVES = 3
MAX_LIVES = 9
DOWN_TICKS = 45
"""From losing a life to being back in control."""
SAFE_TICKS = 90
STOMP_BOUNCE = TILE * 13 // 10
STOMP_GRACE = TILE // 4
"""Feet that were this little below an enemy's top a tick ago still came from above."""

BUTTON_HALF_WIDTH, BUTTON_HEIGHT = TILE * 4 // 10, TILE * 4 // 10
ITEM_HALF_WIDTH = TILE * 4 // 10
LOCK_REACH = TILE // 16
CHECKPOINT_HEIGHT = TILE * 3
"""Higher than a jump, so that nobody misses one by leaping over it."""
OVEN_HALF_WIDTH, OVEN_HEIGHT = TILE * 7 // 10, TILE * 2
NAG_TICKS = 30
"""A cold oven or a lock complains again once the hero has been away from it for this long."""

ENEMY_POINTS = 50
_TAKING = {
    Sort.INGREDIENT: (EventKind.INGREDIENT_TAKEN, 100),
    Sort.FLAVOURING: (EventKind.FLAVOURING_TAKEN, 500),
    Sort.KEY: (EventKind.KEY_TAKEN, 50),
    Sort.LIFE: (EventKind.LIFE_TAKEN, 200),
}
_MOVEMENTS = {
    JUMPED: EventKind.JUMPED,
    LANDED: EventKind.LANDED,
    BUMPED: EventKind.HEAD_BUMPED,
    GRABBED: EventKind.LADDER_GRABBED,
}


@dataclass(slots=True)
class BreadWorld:
    """The whole state of one run of a Breadwinner level."""

    layout: Layout = field(metadata=SHARED)
    hero: Hero
    gates: Gates
    pests: Pests
    lives: int
    checkpoint: Cell
    """Where the hero comes back: at first the start."""
    checkpoint_button: Button | None
    taken: int = 0
    """One bit for each item, by id."""
    lives_lost: int = 0
    score: int = 0
    outcome: Outcome = Outcome.PLAYING
    ticks: int = 0
    down_ticks: int = 0
    """Counts down from a lost life to the return. The hero is out of play meanwhile."""
    safe_ticks: int = 0
    oven_touched_tick: int | None = None
    lock_touched_tick: int | None = None
    invincible: bool = field(default=False, metadata=SHARED)
    """An assist: enemies do no harm, and a fall costs no life."""
    rules_version: int = field(default=RULES_VERSION, metadata=SHARED)
    works: Added[Works | None] = None
    """The level's machinery, if it has any. Then the hero is a `Passenger`."""

    @classmethod
    def starting(cls, layout: Layout, lives: int = STARTING_LIVES) -> "BreadWorld":
        pressed = layout.pressed_at_start
        works = Works.starting(layout.machinery) if layout.machinery else None
        hero, gates = entering(layout, feet_in(layout.start), pressed, 0, works)
        enemies = [Enemy.leaving(lair, place) for place, lair in enumerate(layout.lairs)]
        pests = Pests.of(enemies, gates.grid, hero, 0)
        return cls(layout, hero, gates, pests, lives, layout.start, pressed, works=works)

    def clone(self) -> "BreadWorld":
        return BreadWorld(
            self.layout, self.hero.clone(), self.gates, self.pests.clone(),
            self.lives, self.checkpoint, self.checkpoint_button, self.taken, self.lives_lost,
            self.score, self.outcome, self.ticks, self.down_ticks, self.safe_ticks,
            self.oven_touched_tick, self.lock_touched_tick, self.invincible, self.rules_version,
            self.works and self.works.clone(),
        )  # fmt: skip

    @property
    def grid(self) -> Grid:
        return self.gates.grid

    @property
    def tuning(self) -> Tuning:
        return self.layout.tuning

    @property
    def enemies_near(self) -> list[Enemy]:
        return self.pests.near(self.hero, self.ticks)

    @property
    def open_colour(self) -> Colour | None:
        return self.gates.open_colour

    @property
    def keys(self) -> int:
        return self._count(Sort.KEY) - self.gates.opened_locks.bit_count()

    @property
    def missing_ingredients(self) -> int:
        return (self.layout.item_bits[Sort.INGREDIENT] & ~self.taken).bit_count()

    @property
    def oven_lit(self) -> bool:
        return not self.missing_ingredients and not self.has_rival

    @property
    def has_rival(self) -> bool:
        """Whether the rival baker is still about. He keeps the oven cold."""
        return bool(self.works and self.works.setting.has_rival)

    @property
    def bread(self) -> Bread:
        """What the flavourings in hand would bake."""
        return bake([item.kind for item in self.layout.items_of(Sort.FLAVOURING) if self.has(item)])

    def has(self, item: Item) -> bool:
        return bool(self.taken >> item.id & 1)

    def has_opened(self, lock: Lock) -> bool:
        return bool(self.gates.opened_locks >> lock.id & 1)

    def player_position(self) -> Position:
        return Position(self.hero.x, self.hero.y, TILE)

    def report(self) -> dict[str, Any]:
        return {
            "lives": self.lives,
            "open_color": self.open_colour and self.open_colour.value,
            "ingredients": self._count(Sort.INGREDIENT),
        }

    def step(self, given: Input) -> list[Event]:
        events: list[Event] = []
        if self.outcome is not Outcome.PLAYING:
            return events
        self.ticks += 1
        if given.command:
            self._obey(given.command, events)
        has_pests = bool(self.pests)
        if has_pests:
            self.pests.step(self.gates.grid, self.hero, self.ticks, events)
        if self.down_ticks:
            self._lie_down(events)
            return events
        hero, works = self.hero, self.works
        y_before = hero.y
        if works and isinstance(hero, Passenger):
            works.before_hero(self, hero, events)
        self._move_hero(given, events)
        if near := self.layout.nearby.get((hero.x // TILE, (hero.y - 1) // TILE)):
            self._touch(near, y_before, events)
        if self.safe_ticks:
            self.safe_ticks -= 1
        if works and isinstance(hero, Passenger):
            works.after_hero(self, hero, given, y_before, events)
        if has_pests and self.outcome is Outcome.PLAYING:
            self._meet_enemies(y_before, events)
        if self.layout.hazards and touches_hazard(hero, self.layout):
            self.hurt("hazard", events)
        self._meet_edges(events)
        return events

    def press(self, button: Button, events: list[Event]) -> None:
        """Put a button down, whoever fell on it. One that is down can only wind its timer."""
        works = self.works
        if button != self.gates.pressed or (works and button.cell in works.machinery.timer_at):
            events.append(Event(EventKind.BUTTON_PRESSED, *feet_in(button.cell), 0, button.colour))
            if works:
                works.on_press(self, button)
            self.change_colour(button, button.cell, events)

    def change_colour(self, pressed: Button | None, cause: Cell, events: list[Event]) -> None:
        was_open = self.open_colour
        if (pressed and pressed.colour) != was_open:
            events.append(Event(EventKind.COLOUR_CHANGED, *feet_in(cause), subject=was_open or ""))
            if self.works:
                self.works.wake_crickets()
        self.set_gates(pressed, self.gates.opened_locks, events)

    def bounce(self) -> None:
        self.hero.launch(self.tuning.speed_to_rise(STOMP_BOUNCE))

    def hurt(self, cause: str, events: list[Event]) -> None:
        """Take a life, unless the hero is safe or out of play."""
        is_spared = self.safe_ticks or self.down_ticks or self.invincible
        if not is_spared and self.outcome is Outcome.PLAYING:
            events.append(Event(EventKind.HURT, self.hero.x, self.hero.y, subject=cause))
            self._lose_life(self.hero.y, events)

    def _take(self, item: Item, events: list[Event]) -> None:
        event_kind, points = _TAKING[item.sort]
        self.taken |= 1 << item.id
        self.score += points
        events.append(Event(event_kind, *feet_in(item.cell), points, item.kind))
        if item.sort is Sort.LIFE:
            self._gain_life()
        elif item.sort is Sort.INGREDIENT and self.oven_lit:
            events.extend(Event(EventKind.OVEN_LIT, *feet_in(cell)) for cell in self.layout.ovens)

    def _gain_life(self) -> None:
        self.lives = min(self.lives + 1, MAX_LIVES)

    def _obey(self, command: str, events: list[Event]) -> None:
        """Carry out a console command. Keys and ingredients are fetched from where they lie."""
        match command.lower().split():
            case ["give", "life"]:
                self._gain_life()
            case ["give", "key"]:
                if keys := self.still_lying(Sort.KEY):
                    self._take(keys[0], events)
            case ["give", "ingredients"]:
                for ingredient in self.still_lying(Sort.INGREDIENT):
                    self._take(ingredient, events)

    def still_lying(self, *sorts: Sort) -> list[Item]:
        return [item for item in self.layout.items if item.sort in sorts and not self.has(item)]

    def _move_hero(self, given: Input, events: list[Event]) -> None:
        hero, gates = self.hero, self.gates
        fall_speed = max(hero.speed_y, 0)
        if movements := hero.step(given, gates.grid, self.tuning):
            kinds = (kind for bit, kind in _MOVEMENTS.items() if movements & bit)
            events.extend(Event(kind, hero.x, hero.y, fall_speed) for kind in kinds)
        if gates.lingering and any(cell not in hero.cells() for cell in gates.lingering):
            self.set_gates(gates.pressed, gates.opened_locks, events)

    def _touch(self, near: Nearby, y_before: int, events: list[Event]) -> None:
        hero = self.hero
        for item in near.items:
            if not self.has(item) and hero.touches(*feet_in(item.cell), ITEM_HALF_WIDTH, TILE):
                self._take(item, events)
        if hero.y > y_before and near.buttons:
            self._land_on(near.buttons, y_before, events)
        for lock in near.locks:
            if not self.has_opened(lock):
                self._try_lock(lock, events)
        for cell in near.checkpoints:
            if hero.touches(*feet_in(cell), TILE // 2, CHECKPOINT_HEIGHT):
                self._reach_checkpoint(cell, events)
        for cell in near.ovens:
            if hero.touches(*feet_in(cell), OVEN_HALF_WIDTH, OVEN_HEIGHT):
                self._try_oven(cell, events)

    def _land_on(self, buttons: tuple[Button, ...], y_before: int, events: list[Event]) -> None:
        """Press the button that the hero fell on to. Of two side by side, it is the nearer."""
        hero = self.hero
        struck = []
        for button in buttons:
            x, y = feet_in(button.cell)
            top = y - (TILE if self.layout.grid.at(*button.cell) & FOOTING else BUTTON_HEIGHT)
            if y_before < top <= hero.y and abs(hero.x - x) < hero.half_width + BUTTON_HALF_WIDTH:
                struck.append((abs(hero.x - x), button))
        if struck:
            self.press(min(struck)[1], events)

    def _try_lock(self, lock: Lock, events: list[Event]) -> None:
        half_width, height = TILE // 2 + LOCK_REACH, TILE + 2 * LOCK_REACH
        places = [feet_in(cell) for cell in lock.cells]
        touched = [
            (x, y) for x, y in places if self.hero.touches(x, y + LOCK_REACH, half_width, height)
        ]
        if not touched:
            return
        if self.keys:
            self.set_gates(self.gates.pressed, self.gates.opened_locks | 1 << lock.id, events)
            events.extend(
                Event(EventKind.LOCK_OPENED, *at, count) for count, at in enumerate(places)
            )
            return
        if self._long_since(self.lock_touched_tick):
            events.append(Event(EventKind.LOCK_RATTLED, *touched[-1]))
        self.lock_touched_tick = self.ticks

    def set_gates(self, pressed: Button | None, locks: int, events: list[Event]) -> None:
        """Open and shut barriers and locks, and squash the enemies that this walls in."""
        crates = self.works.setting.crate_cells if self.works else ()
        self.gates = Gates.around(self.hero, self.layout, pressed, locks, crates)
        if self.pests:
            spared = []
            for enemy in self.pests.all(self.ticks):
                if enemy.is_in_solid(self.grid):
                    self._score(enemy, EventKind.ENEMY_SQUASHED, events)
                else:
                    spared.append(enemy)
            self.pests = Pests.of(spared, self.grid, self.hero, self.ticks)

    def _reach_checkpoint(self, cell: Cell, events: list[Event]) -> None:
        if cell != self.checkpoint:
            events.append(Event(EventKind.CHECKPOINT_REACHED, *feet_in(cell)))
        self.checkpoint, self.checkpoint_button = cell, self.gates.pressed
        if self.works:
            self.works.at_checkpoint = self.works.setting

    def _try_oven(self, cell: Cell, events: list[Event]) -> None:
        if self.oven_lit:
            self._win(events)
        elif self._long_since(self.oven_touched_tick):
            events.append(Event(EventKind.OVEN_REFUSED, *feet_in(cell), self.missing_ingredients))
        self.oven_touched_tick = self.ticks

    def _meet_enemies(self, y_before: int, events: list[Event]) -> None:
        hero = self.hero
        met = [e for e in self.enemies_near if hero.touches(e.x, e.y, e.half_width, e.height)]
        for enemy in met:
            closing = hero.y - y_before > enemy.speed_y
            from_above = y_before <= enemy.y - enemy.speed_y - enemy.height + STOMP_GRACE
            if enemy.can_be_stomped and closing and from_above:
                self.pests.remove(enemy)
                self._score(enemy, EventKind.ENEMY_STOMPED, events)
                self.bounce()
            elif not self.safe_ticks and not self.invincible:
                self.hurt(enemy.species, events)
                return

    def _score(self, enemy: Enemy, defeat: EventKind, events: list[Event]) -> None:
        self.score += ENEMY_POINTS
        events.append(Event(defeat, enemy.x, enemy.y, ENEMY_POINTS, enemy.species))

    def _meet_edges(self, events: list[Event]) -> None:
        hero, grid = self.hero, self.gates.grid
        if self.down_ticks:
            return
        if hero.y - hero.height > grid.rows * TILE:
            events.append(Event(EventKind.FELL, hero.x, grid.rows * TILE))
            self._lose_life(grid.rows * TILE, events)
        elif not self.layout.ovens and hero.x + hero.half_width >= grid.columns * TILE:
            self._win(events)

    def _lose_life(self, y: int, events: list[Event]) -> None:
        if not self.invincible:
            self.lives -= 1
            self.lives_lost += 1
        self.down_ticks = DOWN_TICKS
        self.hero.speed_x = self.hero.speed_y = 0
        if not self.lives:
            self.outcome = Outcome.LOST
            events.append(Event(EventKind.LOST, self.hero.x, y))

    def _lie_down(self, events: list[Event]) -> None:
        self.down_ticks -= 1
        if not self.down_ticks:
            button, locks = self.checkpoint_button, self.gates.opened_locks
            if self.works:
                self.works.return_to_checkpoint(self)
            feet = feet_in(self.checkpoint)
            self.hero, self.gates = entering(self.layout, feet, button, locks, self.works)
            self.safe_ticks = SAFE_TICKS
            self.set_gates(button, locks, events)
            events.append(Event(EventKind.RESPAWNED, self.hero.x, self.hero.y))

    def _win(self, events: list[Event]) -> None:
        if self.outcome is Outcome.PLAYING:
            self.outcome = Outcome.WON
            events.append(Event(EventKind.BAKED, self.hero.x, self.hero.y, subject=self.bread.id))

    def _count(self, sort: Sort) -> int:
        return (self.taken & self.layout.item_bits[sort]).bit_count()

    def _long_since(self, tick: int | None) -> bool:
        return tick is None or self.ticks - tick > NAG_TICKS


def entering(
    layout: Layout, feet: tuple[int, int], pressed: Button | None, locks: int, works: Works | None
) -> tuple[Hero, Gates]:
    """A hero who stands here, and the gates around him."""
    hero = (Passenger if works else Hero).standing(*feet, layout.grid, layout.tuning)
    if works and isinstance(hero, Passenger):
        hero.decks = works.setting.decks(works.machinery)
    gates = Gates.around(hero, layout, pressed, locks, works.setting.crate_cells if works else ())
    hero.grounded = hero.is_supported(gates.grid)
    return hero, gates
