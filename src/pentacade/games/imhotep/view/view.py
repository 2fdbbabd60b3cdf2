"""One room in play: the camera, and the order in which things are drawn."""

from collections.abc import Hashable, Iterator

from pentacade.games.imhotep.build import level_of
from pentacade.games.imhotep.proofs.my_levels import medal_times_in
from pentacade.games.imhotep.rules.block import Block
from pentacade.games.imhotep.rules.layout import HALF_TILE, Box
from pentacade.games.imhotep.rules.saws import SAW_RADIUS
from pentacade.games.imhotep.rules.world import ImhotepWorld
from pentacade.games.imhotep.view import blocks, bursts, dangers, fixtures, hud, signposts
from pentacade.games.imhotep.view.bar import BlockBar
from pentacade.games.imhotep.view.feedback import ImhotepFeedback
from pentacade.games.imhotep.view.framing import SHAKE_PX, draw_beyond, stage_of
from pentacade.games.imhotep.view.hero import HeroFigure, draw_ghost
from pentacade.games.imhotep.view.look import TILE_PX, VIEW, cell_box, in_pixels
from pentacade.games.imhotep.view.painting import Room
from pentacade.games.imhotep.view.rewind import RewindEffect
from pentacade.games.imhotep.view.scenery import Scenery
from pentacade.games.imhotep.view.tutor import TutorFigure
from pentacade.shell.controls.devices import Device
from pentacade.shell.draw.camera import Camera
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect, clamp
from pentacade.shell.draw.interpolation import Interpolator
from pentacade.shell.draw.stage import Stage
from pentacade.shell.game.context import GameContext
from pentacade.shell.play.view import View
from pentacade.shell.texts import _
from pentacade.sim.input import Cell
from pentacade.sim.platformer.grid import TILE
from pentacade.sim.run import Run
from pentacade.sim.world import Event

_HERO = "hero"
# Within `rules.sight`'s slack, on which the proofs rely. No look-ahead: it would move the room
# under the cursor at every turn.
_DEAD_ZONE_PX = 1.5 * TILE_PX, 0.9 * TILE_PX
_TOUCH_BUTTON_ROOM = 104
_MIN_SURVEY_ZOOM = 0.25
_IN_THE_WAY_ALPHA = 0.35


class ImhotepView(View[ImhotepWorld]):
    """The view of one run of a room."""

    def __init__(self, context: GameContext, run: Run[ImhotepWorld], number: str) -> None:
        super().__init__(context, run)
        world = self.world
        self.level = level = level_of(run.setup)
        self._number = number
        self.medals = medal_times_in(run.setup) if world.against_the_clock else {}
        self.aimed: Cell | None = None
        """The cell where the next block is previewed."""
        self.aim_rested_s = 0.0
        self.surveying = False
        """Whether the camera stands back, to show the whole room."""
        self.is_in_lesson = False
        self.title_age_s = 0.0
        self.hero = HeroFigure(world)
        self.tutor = TutorFigure(level.tutor, world.layout) if level.tutor else None
        self.bar = BlockBar(context, world.stock)
        self.rewind = RewindEffect(context.audio)
        self._doors = fixtures.Doors(world)
        self._feedback = ImhotepFeedback(self)
        self._interpolator = Interpolator(teleport_distance=HALF_TILE)
        self._interpolator.record(self._places())
        bounds = Rect(0, 0, world.grid.columns * TILE_PX, world.grid.rows * TILE_PX)
        self.camera = Camera(VIEW.width, VIEW.height, bounds, _DEAD_ZONE_PX, look_ahead=0)
        self.camera.jump_to(*self._hero_middle())
        self._scenery = Scenery(context.assets, Room.of(level))
        self._scenery.prepare_for_play(self._shown(self.seen))

    @property
    def seen(self) -> Rect:
        """The part of the room in view, on whole pixels."""
        view = self.camera.view
        return Rect(round(view.left), round(view.top), view.width, view.height)

    def skip_title(self) -> None:
        self.title_age_s = hud.TITLE_S

    def say(self, text: str) -> None:
        """A word that floats up from Imhotep."""
        self._feedback.say(text)

    def alpha_over(self, box: Rect) -> float:
        """The alpha for a box of the HUD: faint if it would hide Imhotep or the previewed block."""
        things = [Rect.around(*self._hero_middle(), TILE_PX / 2, TILE_PX)]
        if self.aimed:
            things.append(cell_box(self.aimed))
        near = box.moved(self.seen.left, self.seen.top)
        hides = any(near.grown(it.width / 4, it.height / 4).holds(it.x, it.y) for it in things)
        return _IN_THE_WAY_ALPHA if hides else 1

    def hud_ends(self, stage: Stage) -> tuple[float, float]:
        """The left and right of the HUD's row, which keeps clear of the touch buttons."""
        left, right = VIEW.left + hud.MARGIN_PX, VIEW.right - hud.MARGIN_PX
        if self.context.devices.last is Device.TOUCH:
            menus = Stage.fluid(self.context.display)
            first, last = _TOUCH_BUTTON_ROOM, menus.width - _TOUCH_BUTTON_ROOM
            left = max(left, stage.from_pixels(*menus.to_pixels(first, 0))[0])
            right = min(right, stage.from_pixels(*menus.to_pixels(last, 0))[0])
        return left, right

    def on_tick(self, events: list[Event]) -> None:
        self._interpolator.record(self._places())
        for event in events:
            self._feedback.answer(event)

    def on_rewound(self, undone: list[Block]) -> None:
        """The world has become an earlier one, in which these blocks are not yet placed."""
        self._interpolator.record(self._places())
        self.clock.rest()
        self.skip_title()
        self._feedback.on_rewound(undone)

    def update(self, elapsed_s: float) -> None:
        super().update(elapsed_s)
        self.title_age_s += elapsed_s
        self.camera.follow(*self._hero_middle(), 0, elapsed_s)
        self._scenery.prepare(self._shown(self._surveyed() if self.surveying else self.seen))
        sprite, facing = self.hero.frame()
        self.rewind.update(elapsed_s, self.run.ticks, (sprite, *self._place_of(_HERO), facing))
        self._feedback.update(elapsed_s)
        self.bar.update(elapsed_s)
        if self.tutor:
            self.tutor.update(elapsed_s)
        if sound := self._doors.update(elapsed_s):
            self.context.audio.play(sound)
        if self.hero.update(elapsed_s):
            self.context.audio.play("step")
            self.particles.burst(bursts.FOOTFALL, *self._place_of(_HERO))

    def draw(self, canvas: Canvas) -> None:
        seen = self._surveyed() if self.surveying else self.seen
        zoom, (shake_x, shake_y) = VIEW.width / seen.width, self.screen_effects.offset
        shown = self._shown(seen)
        with (
            canvas.moved(round(shake_x), round(shake_y), zoom),
            canvas.moved(-seen.left, -seen.top),
        ):
            draw_beyond(canvas, self.level, self._scenery.extent, shown)
            self._draw_room(canvas, shown)
        if not (self.is_in_lesson or needs_turning(self.context)):
            self._draw_hud(canvas)

    def _draw_room(self, canvas: Canvas, seen: Rect) -> None:
        world, interpolator = self.world, self._interpolator
        blend, time_s = self.clock.blend, self.time_s
        hero_x, hero_y = self._place_of(_HERO)
        self._scenery.draw(canvas, seen, time_s)
        self._doors.draw(canvas)
        dangers.draw_tracks(canvas, world)
        blocks.draw_underlays(canvas, world, interpolator, blend, time_s)
        fixtures.draw_cells(
            canvas, world.grid, world.layout.spikes, self.level.cluster, seen, time_s
        )
        if self.tutor:
            self.tutor.draw(canvas, hero_x, time_s)
        fixtures.draw_pickups(canvas, world, time_s)
        dangers.draw_darts_and_shooters(canvas, world, interpolator, blend, seen)
        blink, calm = self.screen_effects.blink, self.context.settings.calm
        for block in world.blocks:
            x, y = blocks.middle_of(block, interpolator, blend)
            y += self._feedback.sag_px(x, y)
            blocks.draw_block(canvas, world, block, x, y, time_s, blink, calm=calm)
        dangers.draw_saws_and_snakes(canvas, world, interpolator, blend, time_s)
        if world.against_the_clock and (ghost := self.ghost_pose(teleport_distance=2 * TILE)):
            draw_ghost(canvas, ghost, time_s)
        self.rewind.draw_in_room(canvas, seen)
        self.hero.draw(canvas, hero_x, hero_y, blink)
        self._feedback.draw(canvas)
        self.particles.draw(canvas)
        signposts.draw_portal_reach(canvas, world, seen)
        if not (self.surveying or self.is_in_lesson):
            signposts.draw_way_to_door(canvas, world.layout.door, self.seen, time_s)
        if self.aimed and not self.run.over:
            blocks.draw_placement_preview(
                canvas, world, self.aimed, self.seen, time_s, self.aim_rested_s
            )
        self.draw_hit_boxes(canvas, map(_box_in_pixels, self._hit_boxes()))

    def _draw_hud(self, canvas: Canvas) -> None:
        left, right = self.hud_ends(canvas.stage)
        hud.draw_health(canvas, self.world, self.screen_effects.blink, round(left))
        if self.world.against_the_clock:
            hud.draw_clock(canvas, self.world.ticks, self.medals, round(right))
        elif self.level.par:
            hud.draw_par(canvas, self.world.stock.placed, self.level.par, round(right))
        elif self._number:
            canvas.layer(hud.draw_room_number, self._number, round(right))
        if not self.surveying:
            title = self.level.title if self.run.setup.map else _(self.level.title)
            hud.draw_title(canvas, title, self.title_age_s, hud.free_width_px(left, right))
            self.bar.fit(canvas.stage)
            self.bar.draw(canvas, self.alpha_over)
        self.rewind.draw_gauge(canvas, self.run.ticks)

    def _shown(self, seen: Rect) -> Rect:
        """The part of the room in the window, which goes on past a view of `seen` to its edges."""
        window = stage_of(self.context, self.context.display).window.grown(SHAKE_PX)
        (left, top, width, height), scale = window, seen.width / VIEW.width
        return Rect(seen.left + left * scale, seen.top + top * scale, width * scale, height * scale)

    def _surveyed(self) -> Rect:
        """All of the room, or of a very large one the part round the view."""
        room, seen = self.camera.bounds, self.seen
        zoom = clamp(min(VIEW.width / room.width, VIEW.height / room.height), _MIN_SURVEY_ZOOM)
        width, height = VIEW.width / zoom, VIEW.height / zoom
        across, down = max(room.width - width, 0) / 2, max(room.height - height, 0) / 2
        x = clamp(seen.x, room.x - across, room.x + across)
        return Rect.around(x, clamp(seen.y, room.y - down, room.y + down), width, height)

    def _places(self) -> dict[Hashable, tuple[float, float]]:
        world = self.world
        places: dict[Hashable, tuple[float, float]] = {_HERO: (world.hero.x, world.hero.y)}
        for things in world.blocks, world.saws, world.darts, world.snakes:
            for each in things:
                places[each.id] = each.x, each.y
        return places

    def _place_of(self, entity: Hashable) -> tuple[int, int]:
        return in_pixels(*self._interpolator.at(entity, self.clock.blend))

    def _hero_middle(self) -> tuple[int, int]:
        x, y = self._interpolator.at(_HERO, self.clock.blend)
        return in_pixels(x, y - self.world.hero.height / 2)

    def _hit_boxes(self) -> Iterator[Box]:
        world = self.world
        for body in world.hero, *world.snakes:
            yield Box(body.x, body.y, body.half_width, body.height)
        yield from (block.box for block in world.blocks)
        yield from (Box(s.x, s.y + SAW_RADIUS, SAW_RADIUS, 2 * SAW_RADIUS) for s in world.saws)
        yield from {box for boxes in world.layout.spikes_near.values() for box in boxes}


def needs_turning(context: GameContext) -> bool:
    """Whether this is an upright phone, where the room is too small to play."""
    return (
        context.devices.last is Device.TOUCH
        and context.display.height_px > context.display.width_px
    )


def _box_in_pixels(box: Box) -> Rect:
    corner = in_pixels(box.x - box.half_width, box.y - box.height)
    return Rect(*corner, *in_pixels(2 * box.half_width, box.height))
