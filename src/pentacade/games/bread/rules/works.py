"""A level's machinery in motion, and the order in which its parts take their turns."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from pentacade.games.bread.rules import hoppers
from pentacade.games.bread.rules.crates import FALLING, PUSH_TICKS, STILL, Crate
from pentacade.games.bread.rules.events import EventKind
from pentacade.games.bread.rules.hoppers import Hopper
from pentacade.games.bread.rules.layout import Button, Sort
from pentacade.games.bread.rules.lifts import Deck, Trip
from pentacade.games.bread.rules.machinery import BEAT_TICKS, Dough, Machinery
from pentacade.games.bread.rules.passenger import Passenger
from pentacade.sim.input import Cell, Input
from pentacade.sim.platformer.grid import FOOTING, SOLID, TILE, feet_in
from pentacade.sim.snapshot import SHARED
from pentacade.sim.units import sign
from pentacade.sim.world import Event

if TYPE_CHECKING:
    from pentacade.games.bread.rules.world import BreadWorld

_BELL_HALF_WIDTH, _BELL_HEIGHT = TILE * 4 // 10, TILE * 3 // 2
"""Taller than a crate, so that none can hide it."""
_DOUGH_GRACE, _DOUGH_HEAD_START = TILE // 3, 5 * TILE
_DOUGH_HURRY = 3
"""It rises this many times as fast while the hero has more than his head start."""
_STOMP_DEPTH = TILE // 3
"""Feet this far below the top of a hopping cricket still came from above."""
_AT_HOME = Trip()


class Setting(NamedTuple):
    """How the machinery stands. A checkpoint keeps one, and so does each place in a search."""

    crates: tuple[Crate, ...] = ()
    hoppers: tuple[Hopper, ...] = ()
    trips: tuple[Trip, ...] = ()
    timer_ticks: int = 0
    fallback: Button | None = None
    """The button that goes down again when the timer runs out."""

    @classmethod
    def first(cls, machinery: Machinery) -> "Setting":
        crates, perches = machinery.hatches, machinery.perches
        trips = (_AT_HOME,) * len(machinery.lifts)
        return cls(tuple(map(Crate, crates)), tuple(map(Hopper.on, perches)), trips)

    @property
    def crate_cells(self) -> tuple[Cell, ...]:
        return tuple(crate.cell for crate in self.crates if not crate.is_lost)

    @property
    def has_rival(self) -> bool:
        return any(each.is_rival and not each.is_beaten for each in self.hoppers)

    @property
    def keeps_time(self) -> bool:
        """Whether it will change by itself: a timer is running, or a hopper is about."""
        return bool(self.timer_ticks) or any(each.is_about for each in self.hoppers)

    def decks(self, machinery: Machinery) -> tuple[Deck, ...]:
        return tuple(map(Trip.deck, self.trips, machinery.lifts))


@dataclass(slots=True)
class Works:
    """The moving parts of one run."""

    machinery: Machinery = field(metadata=SHARED)
    setting: Setting
    at_checkpoint: Setting
    dough_y: int = 0
    push_ticks: int = 0
    is_at_bell: bool = False
    _rested_among: object = field(default=None, compare=False, metadata=SHARED)
    """The gates among which no crate had anywhere to go. Until they change, only a push matters."""

    @classmethod
    def starting(cls, machinery: Machinery) -> "Works":
        setting, dough = Setting.first(machinery), machinery.dough
        return cls(machinery, setting, setting, dough.row * TILE if dough else 0)

    def clone(self) -> "Works":
        return Works(
            self.machinery, self.setting, self.at_checkpoint,
            self.dough_y, self.push_ticks, self.is_at_bell, self._rested_among,
        )  # fmt: skip

    @property
    def is_settled(self) -> bool:
        """Whether every crate and lift has stopped."""
        setting = self.setting
        return not any(crate.ticks_left for crate in setting.crates) and all(
            map(Trip.is_over, setting.trips, self.machinery.lifts)
        )

    def before_hero(self, world: "BreadWorld", hero: Passenger, events: list[Event]) -> None:
        setting = self.setting
        if setting.timer_ticks:
            self._run_timer(world, events)
        if setting.hoppers and not world.ticks % BEAT_TICKS:
            self._beat(world, events)
        if setting.trips:
            self._run_lifts(world, hero, events)
        if world.gates.draughts and hero.is_in(world.gates.draughts):
            hero.soar(world.tuning)

    def after_hero(
        self, world: "BreadWorld", hero: Passenger, given: Input, y_before: int, events: list[Event]
    ) -> None:
        machinery = self.machinery
        if machinery.hatches:
            self._run_crates(world, hero, given, events)
        if machinery.belts and hero.grounded:
            hero.ride(self._belt_under(world, hero), world.grid)
        if machinery.bells:
            self._meet_bells(world, hero, events)
        if machinery.perches:
            self._meet_hoppers(world, hero, y_before, events)
        if machinery.dough:
            self._raise_dough(world, machinery.dough, events)

    def on_press(self, world: "BreadWorld", button: Button) -> None:
        """Start or cancel the timer, before a button goes down."""
        setting, timer = self.setting, self.machinery.timer_at.get(button.cell)
        if timer:
            ticks = timer.beats * BEAT_TICKS
            ticks += -world.ticks % BEAT_TICKS if setting.hoppers else 0  # it keeps their time
            fallback = setting.fallback if setting.timer_ticks else world.gates.pressed
            self.setting = setting._replace(timer_ticks=ticks, fallback=fallback)
        elif setting.timer_ticks:
            self.setting = setting._replace(timer_ticks=0, fallback=None)

    def wake_crickets(self) -> None:
        if any(each.is_asleep for each in self.setting.hoppers):
            woken = tuple(each._replace(is_asleep=False) for each in self.setting.hoppers)
            self.setting = self.setting._replace(hoppers=woken)

    def return_to_checkpoint(self, world: "BreadWorld") -> None:
        """Put the machines back as they stood at the checkpoint.

        The dough sinks below it, and below all that is still needed.
        """
        self.setting = self.at_checkpoint
        if dough := self.machinery.dough:
            needed = (item.cell for item in world.still_lying(Sort.INGREDIENT, Sort.KEY))
            lowest = max(feet_in(cell)[1] for cell in (world.checkpoint, *needed))
            self.dough_y = min(max(self.dough_y, lowest + _DOUGH_HEAD_START), dough.row * TILE)

    def _run_timer(self, world: "BreadWorld", events: list[Event]) -> None:
        setting, pressed = self.setting, world.gates.pressed
        left = setting.timer_ticks - 1
        if not pressed or (setting.crates and pressed.cell in setting.crate_cells):
            # A crate holds it down.
            self.setting = setting._replace(timer_ticks=left or BEAT_TICKS)
        elif left:
            self.setting = setting._replace(timer_ticks=left)
            if not left % BEAT_TICKS:
                beats = left // BEAT_TICKS
                events.append(Event(EventKind.TIMER_TICKED, *feet_in(pressed.cell), beats))
        else:
            self.setting = setting._replace(timer_ticks=0, fallback=None)
            events.append(Event(EventKind.TIMER_RANG, *feet_in(pressed.cell)))
            world.change_colour(setting.fallback, pressed.cell, events)

    def _beat(self, world: "BreadWorld", events: list[Event]) -> None:
        """One beat: every hopper lands and presses what is there, then chooses its next move."""
        for place, perch in enumerate(self.machinery.perches):
            hopper = self.setting.hoppers[place]
            cell = hopper.target
            if hopper.is_beaten:
                continue
            if cell[1] >= world.grid.rows or not hopper.fits(cell, world.grid):
                self._put_hopper(place, self._defeated(world, hopper, Hopper.on(perch), events))
            elif cell != hopper.cell:
                self._put_hopper(place, hopper._replace(cell=cell))
                events.append(Event(EventKind.HOPPER_LANDED, *feet_in(cell), hopper.is_rival))
                if button := world.layout.button_at.get(cell):
                    world.press(button, events)
        aimed = (
            each if each.is_beaten else each.aimed(world.grid) for each in self.setting.hoppers
        )
        self.setting = self.setting._replace(hoppers=tuple(aimed))

    def _defeated(
        self, world: "BreadWorld", hopper: Hopper, at_home: Hopper, events: list[Event]
    ) -> Hopper:
        """A hopper once it has fallen or been shut in: a cricket at home, or the rival beaten."""
        x, y = feet_in((hopper.target[0], min(hopper.target[1], world.grid.rows - 1)))
        if hopper.is_rival:
            events.append(Event(EventKind.RIVAL_BEATEN, x, y))
            if not world.missing_ingredients:
                events.extend(Event(EventKind.OVEN_LIT, *feet_in(at)) for at in world.layout.ovens)
            return hopper._replace(is_beaten=True)
        if hopper.target != at_home.cell:
            events.append(Event(EventKind.SENT_HOME, x, y, subject="cricket"))
        return at_home

    def _put_hopper(self, place: int, hopper: Hopper) -> None:
        others = self.setting.hoppers
        self.setting = self.setting._replace(
            hoppers=(*others[:place], hopper, *others[place + 1 :])
        )

    def _meet_hoppers(
        self, world: "BreadWorld", hero: Passenger, y_before: int, events: list[Event]
    ) -> None:
        for place, hopper in enumerate(self.setting.hoppers):
            if abs(hopper.cell[0] * TILE - hero.x) > 3 * TILE or not hopper.is_about:
                continue
            x, y = hopper.feet(world.ticks)
            if not hero.touches(x, y, hoppers.HALF_WIDTH, hopper.height):
                continue
            from_above = not hero.grounded and y_before <= y - hopper.height + _STOMP_DEPTH
            if from_above and not hopper.is_rival:
                self._put_hopper(place, hopper.asleep(world.ticks))
                events.append(Event(EventKind.CRICKET_STOMPED, x, y))
                world.bounce()
            else:
                world.hurt("rival" if hopper.is_rival else "cricket", events)

    def _run_lifts(self, world: "BreadWorld", hero: Passenger, events: list[Event]) -> None:
        setting, trips = self.setting, []
        for lift, trip, deck in zip(self.machinery.lifts, setting.trips, hero.decks, strict=True):
            is_wanted = (
                lift.colour is world.open_colour
                and trip.carries(deck, hero, hero.grounded or hero.climbing)
                and not any(map(deck.is_under, setting.crate_cells))
            )
            later = trip.after_tick(lift, is_wanted) if is_wanted or trip != _AT_HOME else trip
            trips.append(later)
            if later.outward and not trip.outward:
                events.append(Event(EventKind.LIFT_STARTED, (deck.left + deck.right) // 2, deck.y))
            if later.distance != trip.distance:
                _carry(hero, deck, later.deck(lift), world)
        if tuple(trips) != setting.trips:
            self.setting = setting._replace(trips=tuple(trips))
            hero.decks = self.setting.decks(self.machinery)

    def _belt_under(self, world: "BreadWorld", hero: Passenger) -> int:
        """The way of the belt under his middle or, where that overhangs, under a foot."""
        row, columns = hero.y // TILE, hero.columns()
        for column in hero.x // TILE, columns[0], columns[-1]:
            if not hero.y % TILE and world.grid.at(column, row) & FOOTING:
                return self.machinery.belt_way((column, row), world.open_colour)
        return 0

    def _run_crates(
        self, world: "BreadWorld", hero: Passenger, given: Input, events: list[Event]
    ) -> None:
        way, pushed = sign(given.steer_x), None
        if way and hero.grounded and not hero.speed_x:
            pushed = (hero.x + way * (hero.half_width + 1)) // TILE, (hero.y - 1) // TILE
        self.push_ticks = (
            self.push_ticks + 1 if pushed and pushed in self.setting.crate_cells else 0
        )
        if self._rested_among is world.gates and self.push_ticks < PUSH_TICKS:
            return
        self._rested_among = world.gates
        for place, hatch in enumerate(self.machinery.hatches):
            crate = self.setting.crates[place]
            push = way if crate.cell == pushed and self.push_ticks >= PUSH_TICKS else 0
            later = self._crate_after_tick(world, hero, crate, hatch, push, events)
            if later.ticks_left or later.is_lost or not self._is_parked(world, later):
                self._rested_among = None
            if later != crate:
                crates = self.setting.crates
                self._put_crates(world, (*crates[:place], later, *crates[place + 1 :]), events)

    def _is_parked(self, world: "BreadWorld", crate: Crate) -> bool:
        """Whether it is on firm ground, and so not waiting for the hero or a lift to move."""
        below = crate.cell[0], crate.cell[1] + 1
        is_firm = bool(world.grid.at(*below) & FOOTING)
        return is_firm and not self.machinery.belt_way(below, world.open_colour)

    def _crate_after_tick(
        self,
        world: "BreadWorld",
        hero: Passenger,
        crate: Crate,
        hatch: Cell,
        push: int,
        events: list[Event],
    ) -> Crate:
        def is_free(cell: Cell) -> bool:
            return not world.grid.at(*cell) & SOLID and not hero.touches(
                *feet_in(cell), TILE // 2, TILE
            )

        if crate.ticks_left > 1:
            return crate._replace(ticks_left=crate.ticks_left - 1)
        if crate.is_lost:
            if not is_free(hatch):
                return crate._replace(ticks_left=0)
            events.append(Event(EventKind.CRATE_RETURNED, *feet_in(hatch)))
            return Crate(hatch, STILL, 1)
        if crate.heading == FALLING and (button := world.layout.button_at.get(crate.cell)):
            world.press(button, events)
        column, row = crate.cell
        is_walled_in = world.layout.barriers.get(crate.cell, world.open_colour) != world.open_colour
        is_held_up = bool(world.grid.at(column, row + 1) & FOOTING) or any(
            deck.is_under(crate.cell) for deck in hero.decks
        )
        if is_walled_in or (row + 1 >= world.grid.rows and not is_held_up):
            events.append(Event(EventKind.SENT_HOME, *feet_in(crate.cell), subject="crate"))
            return Crate.lost(hatch)
        way = self.machinery.belt_way((column, row + 1), world.open_colour) or push
        later = crate.going_on(is_held_up, way, is_free)
        if crate.heading == STILL and later.heading[0]:
            events.append(Event(EventKind.CRATE_PUSHED, *feet_in(crate.cell), later.heading[0]))
        elif crate.heading != STILL and later.heading == STILL:
            events.append(Event(EventKind.CRATE_STOPPED, *feet_in(crate.cell)))
        return later

    def _put_crates(
        self, world: "BreadWorld", crates: tuple[Crate, ...], events: list[Event]
    ) -> None:
        cells = self.setting.crate_cells
        self.setting, self._rested_among = self.setting._replace(crates=crates), None
        if self.setting.crate_cells != cells:
            world.set_gates(world.gates.pressed, world.gates.opened_locks, events)

    def _meet_bells(self, world: "BreadWorld", hero: Passenger, events: list[Event]) -> None:
        """Ring a bell that the hero has come to, which sends every crate and hopper home."""
        rung = None
        for cell in self.machinery.bells:
            if hero.touches(*feet_in(cell), _BELL_HALF_WIDTH, _BELL_HEIGHT):
                rung = feet_in(cell)
        was_at_bell, self.is_at_bell = self.is_at_bell, bool(rung)
        if not rung or was_at_bell:
            return
        events.append(Event(EventKind.BELL_RUNG, *rung))
        for place, perch in enumerate(self.machinery.perches):
            if not (hopper := self.setting.hoppers[place]).is_beaten:
                events.append(Event(EventKind.SENT_HOME, *feet_in(hopper.cell), subject="cricket"))
                self._put_hopper(place, Hopper.on(perch))
        crates = []
        for crate, hatch in zip(self.setting.crates, self.machinery.hatches, strict=True):
            is_away = crate.cell != hatch
            if is_away:
                events.append(Event(EventKind.SENT_HOME, *crate.feet, subject="crate"))
            crates.append(Crate.lost(hatch) if is_away else crate)
        self._put_crates(world, tuple(crates), events)

    def _raise_dough(self, world: "BreadWorld", dough: Dough, events: list[Event]) -> None:
        if dough.colour is world.open_colour:
            is_behind = self.dough_y - world.hero.y > _DOUGH_HEAD_START
            speed = dough.speed * (_DOUGH_HURRY if is_behind else 1)
            self.dough_y = max(self.dough_y - speed, (dough.row - dough.reach_tiles) * TILE)
        if world.hero.y > self.dough_y + _DOUGH_GRACE:
            world.hurt("dough", events)


def _carry(hero: Passenger, deck: Deck, moved: Deck, world: "BreadWorld") -> None:
    """Move the hero with a deck that he stands on, or that comes up under his feet."""
    grid, hero.decks = world.grid, ()
    if deck.spans(hero) and min(moved.y, deck.y) <= hero.y <= deck.y and hero.speed_y >= 0:
        hero.slide(grid, moved.left - deck.left)
        if moved.y < hero.y:
            hero.rise(grid, hero.y - moved.y)
        else:
            hero.drop(grid, moved.y - hero.y)
