"""The room and everyone in it, drawn from the back to the front."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from operator import itemgetter

from pentacade.games.roadhouse.rules import shots
from pentacade.games.roadhouse.rules.cast import Act, Drunk, Hero, Move
from pentacade.games.roadhouse.rules.events import EventKind
from pentacade.games.roadhouse.rules.furniture import Missile
from pentacade.games.roadhouse.rules.grid import EAST, NORTH, WEST, Heading, ahead
from pentacade.games.roadhouse.rules.world import BrawlWorld
from pentacade.games.roadhouse.view import actors, look, marks, poses
from pentacade.games.roadhouse.view.bouncers import Bouncers, ring_of
from pentacade.games.roadhouse.view.feedback import BrawlFeedback
from pentacade.games.roadhouse.view.floor import CELL_HEIGHT, CELL_WIDTH, Floor
from pentacade.games.roadhouse.view.hud import BILL_S, Hud, draw_bill, drunk_plate
from pentacade.games.roadhouse.view.layout import PAUSE_BUTTON, Layout, lay_out
from pentacade.games.roadhouse.view.rig import draw_person
from pentacade.games.roadhouse.view.scenery import BarRoom, Standing
from pentacade.shell.controls.devices import Device
from pentacade.shell.draw.canvas import CENTRE, Canvas
from pentacade.shell.draw.geometry import Point, Rect, clamp, damp
from pentacade.shell.game.context import GameContext
from pentacade.shell.play.ghost import GhostPose
from pentacade.shell.play.view import View
from pentacade.shell.texts import _
from pentacade.shell.ui.prompts import control_hint, draw_hints
from pentacade.sim.input import Cell
from pentacade.sim.run import Run
from pentacade.sim.units import TICKS_PER_SECOND
from pentacade.sim.world import Event

_GHOST_TELEPORT_CELLS = 3
_HINTS_S = 12
_SEEN_THROUGH = 0.55
_BILL_IN_FRONT_S = 3
"""Long enough to read it, before a drunk in the back row may stand over it."""
_UNDER_THE_BILL_CELLS = 2
_WIDE, _UPRIGHT = Floor(upright=False), Floor(upright=True)
_FIRST_NIGHTS = ("classic", "monday")
_ASIDE, _ELBOW_ROOM, _ASIDE_EVERY_S = 34, 26, 0.08
_BILL, _UPRIGHT_BILL = Rect(432, 10, 668, 174), Rect(4, 168, 752, 126)


class BrawlView(View[BrawlWorld]):
    """The view of one run of Roadhouse."""

    def __init__(self, context: GameContext, run: Run[BrawlWorld], bill: look.Bill) -> None:
        super().__init__(context, run)
        self._bill = bill
        self.bouncers = Bouncers(self)
        world = self.world
        self._scenery = BarRoom(world.room, world.night, is_for_two=bool(world.partner))
        self._hud = Hud(self.world, self.bouncers.names, self._bill.day)
        self._feedback = BrawlFeedback(self)
        self._known = list(self.world.drunks)
        self._fallen: list[actors.Fallen] = []
        self._ended_s = 0.0
        self._bill_alpha = 1.0
        self._asides: dict[int, float] = {}
        """People stand to one side of their cell when they would hide an object or each other.

        The keys are ids, and for the bouncers their negated seats.
        """
        self._wanted_asides: dict[int, float] = {}
        self._aside_due_s = 0.0
        self._feet: dict[int, Point] = {}
        """Where each person's mark is in this frame, by the same keys."""

    @property
    def floor(self) -> Floor:
        display = self.context.display
        return _UPRIGHT if display.height_px > display.width_px else _WIDE

    @property
    def layout(self) -> Layout:
        context = self.context
        if context.devices.last is not Device.TOUCH:
            return lay_out(context.display, ())
        thumbs = () if self.world.partner else context.game.touch
        return lay_out(context.display, (PAUSE_BUTTON, *thumbs))

    @property
    def _missiles(self) -> Sequence[Missile]:
        """What is in flight. Once the run is over it would hang in the air, so none is shown."""
        return () if self.run.over else self.world.missiles

    def on_tick(self, events: list[Event]) -> None:
        for event in events:
            self._feedback.answer(event)
            if event.kind is EventKind.FLOORED:
                # He hangs there through the hit stop before he falls.
                floored = (each for each in self._known if each.id == event.amount)
                self._fallen += [actors.Fallen(drunk, self.time_s + 0.2) for drunk in floored]
        self._known = list(self.world.drunks)
        self._ended_s = self.time_s

    def update(self, elapsed_s: float) -> None:
        super().update(elapsed_s)
        self._hud.update(elapsed_s)
        self._stand_aside(elapsed_s)
        if self.time_s < BILL_S:
            strides = [each.stride for each in self.world.heroes]
            strides += [each.stride for each in self.world.drunks]
            is_in_the_way = any(stride.cell[0] < _UNDER_THE_BILL_CELLS for stride in strides)
            self._bill_alpha = damp(self._bill_alpha, not is_in_the_way, 0.08, elapsed_s)
        self._scenery.mood = self._feedback.crowd_mood
        if self._fallen and not self.run.over:
            self._fallen = [
                each for each in self._fallen if self.time_s - each.since_s < actors.FALLEN_S
            ]

    def draw(self, canvas: Canvas) -> None:
        floor, layout, world = self.floor, self.layout, self.world
        lines = [
            shots.Line() if self.run.over or hero.move is Move.DOWN else shots.preview(world, hero)
            for hero in world.heroes
        ]
        shake = self.screen_effects.offset
        self._place_people(floor)
        canvas.use(layout.room)
        with canvas.moved(*shake):
            self._scenery.draw_back(canvas, floor, self.time_s)
        canvas.use(layout.hud)
        self._draw_what_hangs(canvas, floor, layout)
        canvas.use(layout.room)
        with canvas.moved(*shake):
            self._draw_marks(canvas, floor, lines)
            standing = [
                *self._scenery.standing(canvas, floor, self.time_s),
                *self._furniture(canvas, floor),
                *self._people(canvas, floor, lines),
            ]
            for _y, draw in sorted(standing, key=itemgetter(0)):
                draw()
            if not self.run.over:
                self._draw_what_is_hidden(canvas, floor)
                self._draw_damage(canvas, floor)
            self._feedback.draw(canvas)
            self.draw_hit_boxes(canvas, self._hit_boxes(floor))
        canvas.use(layout.hud)
        self._draw_hud(canvas, floor, layout)

    def _place_people(self, floor: Floor) -> None:
        world, blend = self.world, self.clock.blend
        self._feet = feet = {}
        for group in world.drunks, world.bystanders:
            for each in group:
                feet[each.id] = floor.striding(each.stride, blend)
        if self.run.over:  # the rules stop at the last blow, but a bouncer still has to land
            blend += (self.time_s - self._ended_s) * TICKS_PER_SECOND
        for hero in world.heroes:
            feet[-hero.seat] = floor.striding(hero.stride, blend)

    def _place_of(self, who: int) -> Point:
        x, y = self._feet[who]
        return x - self._asides.get(who, 0), y

    def _stand_aside(self, elapsed_s: float) -> None:
        if self.time_s >= self._aside_due_s:
            self._aside_due_s, self._wanted_asides = self.time_s + _ASIDE_EVERY_S, self._wanted()
        asides, kept = self._asides, damp(1, 0, 0.04, elapsed_s)
        for who, aside in self._wanted_asides.items():
            asides[who] = aside + (asides.get(who, 0) - aside) * kept

    def _wanted(self) -> dict[int, float]:
        """How far aside each person would stand."""
        world, floor = self.world, self.floor
        away, west, east = map(floor.turned, (NORTH, WEST, EAST))
        strides = {-each.seat: each.stride for each in world.heroes}
        strides |= {each.id: each.stride for each in world.bystanders}
        kicking_away = [
            -each.seat for each in world.heroes if each.move is Move.KICKING and each.facing == away
        ]
        wanted: dict[int, float] = {}
        for who, stride in strides.items():
            hides = world.thing_at(ahead(stride.nearest, away)) or who in kicking_away
            wanted[who] = _ASIDE if hides else 0
        for drunk in world.drunks:  # each is wider than his cell
            left, right = (world.drunk_at(ahead(drunk.stride.cell, way)) for way in (west, east))
            wanted[drunk.id] = _ELBOW_ROOM * (bool(right) - bool(left))
        return wanted

    def _draw_marks(self, canvas: Canvas, floor: Floor, lines: list[shots.Line]) -> None:
        world, feet = self.world, self._feet
        for hero, line in zip(world.heroes, lines, strict=True):
            marks.draw_lane(canvas, floor, world, hero, line, self.time_s)
        for missile in self._missiles:
            marks.draw_wake(canvas, floor, missile)
        for thing in world.things:
            if thing.tossed:
                canvas.sprite("mark/landing", *floor.feet(*thing.stride.cell))
        if not self.run.over:
            for drunk in world.drunks:
                marks.draw_intent(canvas, floor, drunk)
        for drunk in world.drunks:
            canvas.sprite("mark/drunk", *feet[drunk.id])
        for each in world.bystanders:
            canvas.sprite("mark/bystander", *feet[each.id])
        for hero in world.heroes:
            canvas.sprite(ring_of(hero.seat), *feet[-hero.seat])

    def _furniture(self, canvas: Canvas, floor: Floor) -> Iterator[Standing]:
        world, blend = self.world, self.clock.blend
        at = floor.feet(*world.room.stack)
        if world.night.supply_percent:
            yield at[1], partial(actors.draw_stack, canvas, at, len(world.stack), self.time_s)
        for thing in world.things:
            x, y = floor.striding(thing.stride, blend)
            if thing.stride.left_ticks or thing.tossed:
                depth = y + 200 if thing.tossed else y
                yield depth, partial(actors.draw_thing, canvas, floor, thing, blend)
            else:
                yield y, partial(canvas.layer, actors.draw_resting, thing.kind, (x, y))
        for missile in self._missiles:
            y = actors.missile_place(floor, missile, blend)[1]
            yield y + 2, partial(actors.draw_missile, canvas, floor, missile, blend)

    def _people(self, canvas: Canvas, floor: Floor, lines: list[shots.Line]) -> Iterator[Standing]:
        world, blend, time_s = self.world, self.clock.blend, self.time_s
        for hero in world.heroes:
            at = self._place_of(-hero.seat)
            yield at[1] + 1, partial(self._draw_hero, canvas, hero, at)
        for drunk in world.drunks:
            at = self._place_of(drunk.id)
            yield at[1], partial(self._draw_drunk, canvas, floor, drunk, at)
        for fallen in self._fallen:
            at = floor.feet(*fallen.drunk.stride.nearest)
            yield at[1] - 1, partial(self._draw_fallen, canvas, floor, fallen, at)
        complainer, until_s = self._feedback.complainer
        in_line = [line.bystander.id for line in lines if line.bystander]
        for each in world.bystanders:
            mood = "gasp" if each.id in in_line else self._scenery.mood
            mood = "cross" if each.id == complainer and time_s < until_s else mood
            pose = poses.bystander_pose(each, floor.turned(each.facing), mood, blend, time_s)
            at = self._place_of(each.id)
            costume = poses.regular_costume(f"regular-{each.looks}")
            yield at[1], partial(draw_person, canvas, costume, pose, *at)
        if ghost := self.ghost_pose(_GHOST_TELEPORT_CELLS):
            at = floor.feet(ghost.x, ghost.y)
            pose = poses.ghost_pose(floor.turned(_heading_of(ghost)), time_s)
            costume = self.bouncers.costumes[0]
            yield at[1], partial(actors.draw_ghost, canvas, costume, pose, at, ghost.alpha)

    def _draw_hero(self, canvas: Canvas, hero: Hero, at: Point) -> None:
        self.bouncers.draw(canvas, hero, at, self.time_s - self._ended_s)

    def _draw_drunk(self, canvas: Canvas, floor: Floor, drunk: Drunk, at: Point) -> None:
        if self.run.over:
            drunk = drunk.clone()
            drunk.begin(Act.GLOATING, 1)
        pose = poses.drunk_pose(
            drunk, floor.turned(drunk.facing), self.clock.blend, self.time_s + drunk.id
        )
        if drunk.act is Act.WINDING:
            pose.lean += 2.5 * self.screen_effects.shake_wave(0.09)
        actors.draw_drunk(canvas, drunk, pose, at, self.time_s)

    def _draw_fallen(self, canvas: Canvas, floor: Floor, fallen: actors.Fallen, at: Point) -> None:
        age_s = max(self.time_s - fallen.since_s, 0)
        way = actors.way_to_fall(floor, at, floor.turned(fallen.drunk.facing)[0])
        with canvas.faded(1 if self.run.over else clamp((actors.FALLEN_S - age_s) * 3)):
            actors.draw_falling(canvas, poses.drunk_costume(fallen.drunk), at, way, age_s, "dazed")

    def _draw_what_is_hidden(self, canvas: Canvas, floor: Floor) -> None:
        """A drunk hides the two cells behind him, so what is there shows through."""
        world = self.world
        heroes = [(hero, self._place_of(-hero.seat)) for hero in world.heroes]
        for drunk in world.drunks:
            if floor.turned(drunk.facing) == NORTH:
                marks.draw_intent(canvas, floor, drunk, 0.7)
            cells, box = _behind(floor, drunk.stride.nearest)
            for thing in world.things:
                if thing.stride.cell in cells and not thing.stride.left_ticks:
                    at = floor.feet(*thing.stride.cell)
                    canvas.layer(actors.draw_resting, thing.kind, at, alpha=_SEEN_THROUGH)
            for hero, at in heroes:
                if box.holds(*at):
                    with canvas.faded(_SEEN_THROUGH):
                        self._draw_hero(canvas, hero, at)

    def _draw_damage(self, canvas: Canvas, floor: Floor) -> None:
        """What each drunk has taken, what the next kick would deal, and which player is who."""
        world = self.world
        for drunk in world.drunks:
            actors.draw_health(canvas, drunk, self._feet[drunk.id])
        for hero in world.heroes:
            thing, lofted = shots.kickable(world, hero), shots.lofted_over(world, hero)
            is_ready = thing and not thing.stride.left_ticks and hero.move is not Move.DOWN
            if thing and is_ready and len(set(world.night.stock)) > 1:
                actors.draw_damage(canvas, floor, thing, lofted.relays + 1 if lofted else 0)
            if world.partner and not lofted:
                self.bouncers.draw_sign(canvas, hero, self._place_of(-hero.seat))

    def _hit_boxes(self, floor: Floor) -> Iterator[Rect]:
        world = self.world
        for group in world.heroes, world.drunks, world.bystanders, world.things:
            for each in group:
                yield Rect.around(*floor.centre(*each.stride.cell), CELL_WIDTH, CELL_HEIGHT)

    def _draw_what_hangs(self, canvas: Canvas, floor: Floor, layout: Layout) -> None:
        """These are on the wall, behind the back row: a drunk's hat must always be seen."""
        if floor.upright:
            self._hud.draw_upright_drunks(canvas, layout)
        else:
            self._hud.draw_fighters(canvas, layout)
            if self._is_opening and self.time_s >= _BILL_IN_FRONT_S:
                draw_bill(canvas, self._bill, _bill_box(layout), self.time_s)

    def _draw_hud(self, canvas: Canvas, floor: Floor, layout: Layout) -> None:
        if floor.upright:
            self._hud.draw_upright(canvas, layout)
            # In front, or the jukebox would hide its words.
            if self._is_opening:
                with canvas.faded(self._bill_alpha):
                    draw_bill(canvas, self._bill, _UPRIGHT_BILL, self.time_s)
            return
        self._hud.draw_foot(canvas, layout)
        if self._is_opening and self.time_s < _BILL_IN_FRONT_S:
            draw_bill(canvas, self._bill, _bill_box(layout), self.time_s)
        if self._is_opening and self._is_a_first_fight:
            hints = [
                control_hint(self.context.bindings, _("Move"), "left", "up", "down", "right"),
                control_hint(self.context.bindings, _("Kick"), "action"),
            ]
            with canvas.faded(clamp(_HINTS_S - self.time_s)):
                y = 786 if self.world.outside else 861  # the queue has its plate at the foot
                draw_hints(canvas, self.context, hints, 842, y, CENTRE)

    @property
    def _is_a_first_fight(self) -> bool:
        world = self.world
        is_first = self.run.setup.level in _FIRST_NIGHTS or (
            world.night.on_tour and not world.perks
        )
        return is_first and not world.partner

    @property
    def _is_opening(self) -> bool:
        """A streak is introduced only once."""
        if self.time_s > _HINTS_S:
            return False
        on_a_streak = self._bill is look.BILLS["classic"] and self.world.tips.carried
        return not (self.run.over or on_a_streak)


@cache
def _behind(floor: Floor, cell: Cell) -> tuple[list[Cell], Rect]:
    """The two cells that a drunk hides, and the box round the feet of whoever is in them."""
    x, y = floor.feet(*cell)
    box = Rect(x - CELL_WIDTH / 2, y - 2.5 * CELL_HEIGHT, CELL_WIDTH, 2 * CELL_HEIGHT)
    return [ahead(cell, floor.turned(NORTH), steps) for steps in (1, 2)], box


def _bill_box(layout: Layout) -> Rect:
    return _BILL._replace(width=min(drunk_plate(layout).left - 8, _BILL.right) - _BILL.left)


def _heading_of(ghost: GhostPose) -> Heading:
    """(0, 0) if it is standing."""
    if abs(ghost.speed_y) > abs(ghost.speed_x):
        return 0, 1 if ghost.speed_y > 0 else -1
    return ghost.facing if ghost.speed_x else 0, 0
