"""One run of one room, and the order in which a tick happens."""

from dataclasses import dataclass, field, fields
from typing import Any

from pentacade.games.imhotep.rules import RULES_VERSION, cheats, darts, placing
from pentacade.games.imhotep.rules.behaviours import BEHAVIOURS
from pentacade.games.imhotep.rules.block import Block
from pentacade.games.imhotep.rules.darts import Dart
from pentacade.games.imhotep.rules.events import EventKind
from pentacade.games.imhotep.rules.layout import (
    CONJURED,
    FIXTURE,
    HALF_TILE,
    KINDS,
    TUNING,
    Box,
    Danger,
    Kind,
    Layout,
    centre_of,
)
from pentacade.games.imhotep.rules.saws import Saw
from pentacade.games.imhotep.rules.snakes import Snake
from pentacade.games.imhotep.rules.stock import Stock
from pentacade.sim.input import ACTION, IDLE, Cell, Input
from pentacade.sim.platformer.grid import SOLID, TILE, Grid, feet_in
from pentacade.sim.platformer.hero import BUMPED, JUMPED, LANDED
from pentacade.sim.platformer.solids import Rider, stands_on
from pentacade.sim.platformer.tuning import Tuning
from pentacade.sim.snapshot import SHARED
from pentacade.sim.units import TICKS_PER_SECOND, sign
from pentacade.sim.world import Event, Outcome, Position

MAX_HEALTH = 8
DAMAGE = {Danger.SPIKES: 3, Danger.SAW: 3, Danger.DART: 2, Danger.SNAKE: 2, Danger.BLAST: 3}
ANKH_HEALTH = 3
SAFE_TICKS = 90
FLINCH_SPEED = TUNING.speed_to_rise(TILE * 3 // 4)
DAZED_TICKS = 18
"""How long keys do nothing after a teleport, so that a held one does not walk him off at once."""
THROWN_TICKS, THROWN_SPEED = 12, TILE // 12
"""A dart or a snake throws him back a cell even while he is safe, or he could pay his way past."""
PICKUP_HALF_WIDTH = TILE * 4 // 10
DOOR_HALF_WIDTH = HALF_TILE

MAX_SCORE = 10_000
HALF_SCORE_TICKS = 20 * TICKS_PER_SECOND
_WARM_UP_TICKS = 240
_MOVEMENTS = {JUMPED: EventKind.JUMPED, LANDED: EventKind.LANDED, BUMPED: EventKind.HEAD_BUMPED}


def time_score(ticks: int) -> int:
    """Time attack's score for a win after this long."""
    return MAX_SCORE * HALF_SCORE_TICKS // (HALF_SCORE_TICKS + ticks)


@dataclass(slots=True)
class ImhotepWorld:
    """The whole state of one run of a room."""

    layout: Layout = field(metadata=SHARED)
    grid: Grid
    """The stone that is left, and the blocks that do not move."""
    hero: Rider
    stock: Stock
    blocks: list[Block]
    saws: list[Saw]
    darts: list[Dart]
    snakes: list[Snake]
    ankhs: tuple[Cell, ...]
    """Those not yet taken. At full health he leaves them for later."""
    against_the_clock: bool
    invincible: bool = False
    has_scarab: bool = False
    health: int = MAX_HEALTH
    times_hurt: int = 0
    safe_ticks: int = 0
    dazed_ticks: int = 0
    thrown_way: int = 0
    """-1 or 1 if what dazed him was a blow, which carries him left or right."""
    standing_on: int | None = None
    """A block's id."""
    last_id: int = 0
    """Blocks, darts, saws and snakes share one run of ids."""
    ticks: int = 0
    outcome: Outcome = Outcome.PLAYING
    rules_version: int = field(default=RULES_VERSION, metadata=SHARED)

    @classmethod
    def starting(cls, layout: Layout, *, against_the_clock: bool = False) -> "ImhotepWorld":
        hero = Rider(*feet_in(layout.start), TUNING.half_width, TUNING.height)
        hero.grounded = hero.is_supported(layout.grid)
        stock = Stock.of(layout.stock)
        world = cls(
            layout, layout.grid, hero, stock, [], [], [], [], layout.ankhs, against_the_clock
        )
        world._fill_the_air_with_darts()
        world.saws = [Saw(world.new_id(), each, *centre_of(each.first)) for each in layout.tracks]
        world.snakes = [Snake.guarding(each, world.new_id()) for each in layout.territories]
        return world

    def clone(self) -> "ImhotepWorld":
        return ImhotepWorld(
            self.layout, self.grid, self.hero.clone(), self.stock.clone(),
            [block.clone() for block in self.blocks], [saw.clone() for saw in self.saws],
            [dart.clone() for dart in self.darts], [snake.clone() for snake in self.snakes],
            self.ankhs, self.against_the_clock, self.invincible, self.has_scarab, self.health,
            self.times_hurt, self.safe_ticks, self.dazed_ticks, self.thrown_way, self.standing_on,
            self.last_id, self.ticks, self.outcome, self.rules_version,
        )  # fmt: skip

    def become(self, other: "ImhotepWorld") -> None:
        """Take over another world's state, which must not be used again.

        This world, its hero and its stock stay the same objects, since views hold on to them.
        """
        hero, stock = self.hero, self.stock
        for ours, theirs in (hero, other.hero), (stock, other.stock), (self, other):
            for each in fields(ours):
                setattr(ours, each.name, getattr(theirs, each.name))
        self.hero, self.stock = hero, stock

    @property
    def tuning(self) -> Tuning:
        return TUNING

    @property
    def score(self) -> int:
        scores = self.against_the_clock and self.outcome is Outcome.WON
        return time_score(self.ticks) if scores else 0

    def player_position(self) -> Position:
        return Position(self.hero.x, self.hero.y, TILE)

    def report(self) -> dict[str, Any]:
        return {
            "health": self.health,
            "stock": {kind.value: count for kind, count in self.stock.counts.items()},
            "placed": self.stock.placed,
        }

    def step(self, given: Input) -> list[Event]:
        events: list[Event] = []
        if self.outcome is not Outcome.PLAYING:
            return events
        self.ticks += 1
        if given.command or given.slot or given.place or given.pressed & ACTION:
            self._conjure(given, events)
        if self.blocks:
            self._run_blocks(events)
        self._move_hero(given, events)
        self._move_dangers(events)
        self._meet_dangers(events)
        if self.health:
            self._collect(events)
            self._leave(events)
        return events

    # What blocks and dangers may ask of the world, and do to it.

    def family(self, family: int) -> list[Block]:
        """The blocks that came of one placing: a portal's two ends, or a growth of living cells."""
        return [block for block in self.blocks if block.family == family]

    def block_at(self, x: int, y: int) -> Block | None:
        for block in self.blocks:
            if -HALF_TILE <= x - block.x < HALF_TILE and -TILE <= y - block.y < 0:
                return block
        return None

    def is_vacant(self, cell: Cell) -> bool:
        """Whether a block would fit. Wards are no concern here: they only stop a placing."""
        if not 0 <= cell[1] < self.grid.rows or self.grid.at(*cell) & (SOLID | FIXTURE):
            return False
        if cell in self.ankhs or (cell == self.layout.scarab and not self.has_scarab):
            return False
        box = Box.of(cell)
        movers = [*self.hero.solids, *((saw.x, saw.y + HALF_TILE) for saw in self.saws)]
        if any(abs(x - box.x) < TILE and abs(y - box.y) < TILE for x, y in movers):
            return False
        return not any(body.touches(*box) for body in (self.hero, *self.snakes))

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def new_block(self, kind: Kind, cell: Cell) -> Block:
        """Make a block with a new id. It is not in the room until it is added."""
        block_id = self.new_id()
        ticks_left = BEHAVIOURS[kind].first_ticks
        return Block(block_id, kind, *feet_in(cell), block_id, self.ticks, ticks_left)

    def add(self, block: Block) -> None:
        self.blocks.append(block)
        self._mark(block, SOLID | CONJURED)

    def remove(self, block: Block, why: EventKind, events: list[Event]) -> None:
        self.blocks.remove(block)
        self._mark(block, 0)
        events.append(Event(why, block.x, block.y, subject=block.kind))

    def list_solids(self) -> None:
        """Tell the hero where the moving blocks are now."""
        self.hero.solids = tuple((block.x, block.y) for block in self.blocks if block.rail)

    def hurt(self, cause: Danger, events: list[Event]) -> None:
        if self.safe_ticks or self.invincible or self.outcome is not Outcome.PLAYING:
            return
        hero, lost = self.hero, min(DAMAGE[cause], self.health)
        self.health -= lost
        self.times_hurt += 1
        self.safe_ticks = SAFE_TICKS
        events.append(Event(EventKind.HURT, hero.x, hero.y, lost, cause))
        if not self.health:
            self.outcome = Outcome.LOST
            events.append(Event(EventKind.DIED, hero.x, hero.y, subject=cause))
        elif hero.speed_y >= 0:
            hero.launch(FLINCH_SPEED)

    def throw(self, way: int, events: list[Event]) -> None:
        """Knock him left (-1) or right (1). A blow from dead above (0) sends him backward."""
        if self.invincible:
            return
        hero = self.hero
        if self.safe_ticks and not self.dazed_ticks:
            events.append(Event(EventKind.THROWN, hero.x, hero.y))
        self.daze(THROWN_TICKS, way or -hero.facing)
        hero.speed_x, hero.speed_y = 0, max(hero.speed_y, 0)

    def heal(self, amount: int = MAX_HEALTH) -> int:
        """Restore up to this much health, and return how much was regained."""
        regained = min(amount, MAX_HEALTH - self.health)
        self.health += regained
        return regained

    def daze(self, ticks: int = DAZED_TICKS, thrown_way: int = 0) -> None:
        """Take the controls away for some ticks."""
        self.dazed_ticks, self.thrown_way = ticks, thrown_way
        self.hero.jump_buffer_ticks = 0

    # The parts of a tick.

    def _conjure(self, given: Input, events: list[Event]) -> None:
        if given.command:
            cheats.obey(self, given.command)
        if 1 <= given.slot <= len(KINDS) and (kind := KINDS[given.slot - 1]) != self.stock.selected:
            self.stock.selected = kind
            events.append(Event(EventKind.KIND_SELECTED, self.hero.x, self.hero.y, subject=kind))
        if given.pressed & ACTION:
            placing.take_back(self, events)
        if given.place:
            placing.place(self, given.place, events)

    def _run_blocks(self, events: list[Event]) -> None:
        for block in self.blocks.copy():
            each_tick = BEHAVIOURS[block.kind].each_tick
            # A blast earlier in this loop may have broken it.
            if each_tick and block in self.blocks:
                each_tick(self, block, events)

    def _move_hero(self, given: Input, events: list[Event]) -> None:
        hero = self.hero
        if self.dazed_ticks:
            self.dazed_ticks -= 1
            given = IDLE
            if self.thrown_way:
                hero.slide(self.grid, self.thrown_way * THROWN_SPEED)
        fall_speed = max(hero.speed_y, 0)
        if movements := hero.step(given, self.grid, TUNING):
            kinds = (kind for bit, kind in _MOVEMENTS.items() if movements & bit)
            events.extend(Event(kind, hero.x, hero.y, fall_speed) for kind in kinds)
        if (receipt := self.stock.receipt) and self.ticks <= receipt.good_until_tick:
            self._note_contact(receipt.family)
        block = None
        if hero.grounded:
            hero.drift_x = hero.drift_y = 0
            if self.blocks and (block := self._underfoot()):
                block.trodden = True
                if underfoot := BEHAVIOURS[block.kind].underfoot:
                    underfoot(self, block, events)
        self.standing_on = block.id if block else None

    def _note_contact(self, family: int) -> None:
        for block in self.family(family):
            if self.hero.touches(block.x, block.y + 1, HALF_TILE + 1, TILE + 2):
                self.stock.note_use(family)

    def _underfoot(self) -> Block | None:
        """The block that he stands on.

        Of two things, the one under the middle of his feet counts.
        """
        hero = self.hero
        below = self.grid.at(hero.x // TILE, hero.y // TILE)
        if below & (SOLID | CONJURED) == SOLID and not hero.y % TILE:
            return None
        y = hero.y + TILE
        nearest = None
        for block in self.blocks:
            if block.y != y or not stands_on(hero, (block.x, y)):
                continue
            if not nearest or abs(block.x - hero.x) < abs(nearest.x - hero.x):
                nearest = block
        return nearest

    def _move_dangers(self, events: list[Event]) -> None:
        if self.safe_ticks:
            self.safe_ticks -= 1
        for saw in self.saws:
            saw.step(self, events)
        if self.layout.shooters:
            darts.shoot(self, events)
        for snake in self.snakes:
            snake.step(self, events)

    def _meet_dangers(self, events: list[Event]) -> None:
        hero = self.hero
        if self.layout.spikes:
            for points in self.layout.spikes_near.get(hero.cell, ()):
                if hero.touches(*points):
                    self.hurt(Danger.SPIKES, events)
        for saw in self.saws:
            if saw.cuts(hero):
                self.hurt(Danger.SAW, events)
        for snake in self.snakes:
            if snake.harms(hero):
                self.throw(sign(hero.x - snake.x), events)
                self.hurt(Danger.SNAKE, events)

    def _collect(self, events: list[Event]) -> None:
        if self.health < MAX_HEALTH:
            for cell in filter(self._reaches, self.ankhs):
                self.ankhs = tuple(other for other in self.ankhs if other != cell)
                regained = self.heal(ANKH_HEALTH)
                events.append(Event(EventKind.ANKH_TAKEN, *feet_in(cell), regained))
        scarab = self.layout.scarab
        if scarab and not self.has_scarab and self._reaches(scarab):
            self.has_scarab = True
            events.append(Event(EventKind.SCARAB_TAKEN, *feet_in(scarab)))

    def _reaches(self, cell: Cell) -> bool:
        hero = self.hero
        is_near = abs(hero.x // TILE - cell[0]) <= 1
        return is_near and hero.touches(*feet_in(cell), PICKUP_HALF_WIDTH, TILE)

    def _leave(self, events: list[Event]) -> None:
        hero = self.hero
        x, y = self.layout.doorstep
        if hero.y == y and hero.grounded and abs(hero.x - x) < DOOR_HALF_WIDTH:
            self.outcome = Outcome.WON
            events.append(Event(EventKind.ESCAPED, x, y))
        elif hero.y - hero.height > self.grid.rows * TILE:
            self.outcome = Outcome.LOST
            events.append(Event(EventKind.FELL, hero.x, self.grid.rows * TILE))

    def _mark(self, block: Block, bits: int) -> None:
        """Record in the grid, or among the moving solids, that a block has come or gone."""
        if block.rail:
            self.list_solids()
        else:
            air = self.grid.at(*block.cell) & ~(SOLID | CONJURED)
            self.grid = self.grid.changed({block.cell: air | bits})

    def _fill_the_air_with_darts(self) -> None:
        """Run the shooters before the start, so that he cannot outrun the first dart."""
        self.safe_ticks = 1
        for tick in range(-_WARM_UP_TICKS, 1):
            self.ticks = tick
            darts.shoot(self, [])
        self.safe_ticks = 0
