"""Draws a level's machinery: belts, fans, lifts, crates, timers, bells, hoppers and dough."""

import math
from collections.abc import Hashable

from pentacade.games.bread.rules.gates import draught_of
from pentacade.games.bread.rules.hoppers import SIT_TICKS, Hopper
from pentacade.games.bread.rules.layout import Colour, Layout
from pentacade.games.bread.rules.machinery import BEAT_TICKS, Fan, Lift, Timer
from pentacade.games.bread.rules.passenger import BELT_SPEED
from pentacade.games.bread.rules.works import Works
from pentacade.games.bread.rules.world import BreadWorld
from pentacade.games.bread.view.look import (
    BERRY,
    COCOA,
    THEME,
    TILE_SIZE,
    TINTS,
    centre_of,
    foot_of,
    on_linen,
    on_stage,
)
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.culling import CullingIndex
from pentacade.shell.draw.geometry import Point, Rect, clamp, wave
from pentacade.shell.draw.interpolation import Interpolator
from pentacade.shell.draw.layers import looped
from pentacade.sim.platformer.grid import TILE
from pentacade.sim.units import TICKS_PER_SECOND

_TREAD_FRAMES = _BLADE_FRAMES = 4
_CLEATS_A_TILE, _TILES_A_TURN = 4, 5
_BELT_TILES_A_SECOND = BELT_SPEED * TICKS_PER_SECOND / TILE
_GUST_TILES_A_SECOND = 6
_LIT, _IDLE = 0xFFFFFF, 0xCCC0D4
_DOUGH, _DOUGH_FACE_EVERY = 0xFBE4BC, 4
_AIR = 0xD8F4FF
_RING_S = 0.9


class MachinesView:
    """The machinery of one run, with what moves drawn between ticks."""

    def __init__(self, world: BreadWorld, works: Works) -> None:
        self._world, self._works, self._machinery = world, works, works.machinery
        self._belts = CullingIndex(works.machinery.belts, lambda belt: centre_of(belt.cell))
        self._timers = CullingIndex(works.machinery.timers, lambda timer: foot_of(timer.cell))
        self._places = Interpolator(teleport_distance=1.5 * TILE_SIZE)
        self._rung_s = -_RING_S
        self.record()

    def record(self) -> None:
        """Note where everything is. Call it after each tick."""
        setting, ticks = self._works.setting, self._world.ticks
        places: dict[Hashable, Point] = {"dough": on_stage(0, self._works.dough_y)}
        for place, crate in enumerate(setting.crates):
            places["crate", place] = on_stage(*crate.feet)
        for place, hopper in enumerate(setting.hoppers):
            places["hopper", place] = on_stage(*hopper.feet(ticks))
        for place, deck in enumerate(setting.decks(self._machinery)):
            places["deck", place] = on_stage(deck.left, deck.y)
        self._places.record(places)

    def ring(self, time_s: float) -> None:
        self._rung_s = time_s

    def draw_behind(self, canvas: Canvas, view: Rect, time_s: float) -> None:
        """What the buttons, the items and the hero pass in front of."""
        machinery, reach = self._machinery, view.grown(2 * TILE_SIZE)
        for lift in machinery.lifts:
            self._draw_track(canvas, lift, reach)
        for x, y in map(centre_of, machinery.hatches):
            if reach.holds(x, y):
                canvas.sprite("crate/hatch", x, y)
        swing = 34 * clamp(1 - (time_s - self._rung_s) / _RING_S) * wave(time_s - self._rung_s, 0.3)
        for x, y in map(foot_of, machinery.bells):
            if reach.holds(x, y):
                draw_bell(canvas, x, y, swing + 3 * wave(time_s, 2.1))
        running, turn_s = self._world.open_colour, _TILES_A_TURN / _BELT_TILES_A_SECOND
        turned_s = looped(time_s, turn_s)
        for belt, x, y in self._belts.within(reach):
            own_s = turned_s if belt.colour is running else None
            canvas.layer(_draw_belt, belt.colour, belt.way, own_s, x=x, y=y)
        for fan in machinery.fans:
            x, y = centre_of(fan.cell)
            if (
                reach.left < x < reach.right
                and reach.top < y < reach.bottom + fan.reach_tiles * TILE_SIZE
            ):
                self._draw_fan(canvas, fan, x, y, time_s)
        for timer, x, y in self._timers.within(reach):
            self._draw_timer(canvas, timer, x, y, time_s)

    def draw_moving(self, canvas: Canvas, view: Rect, blend: float, time_s: float) -> None:
        setting, reach = self._works.setting, view.grown(2 * TILE_SIZE)
        for place, lift in enumerate(self._machinery.lifts):
            left, top = self._places.at(("deck", place), blend)
            if reach.grown(lift.width_tiles * TILE_SIZE, 0).holds(left, top):
                self._draw_deck(canvas, lift, left, top)
        for place, crate in enumerate(setting.crates):
            x, y = self._places.at(("crate", place), blend)
            if not crate.is_lost and reach.holds(x, y):
                canvas.sprite("crate", x, y - TILE_SIZE / 2, angle=-2.5 * crate.heading[0])
        for place, hopper in enumerate(setting.hoppers):
            x, y = self._places.at(("hopper", place), blend)
            if not hopper.is_beaten and reach.holds(x, y):
                self._draw_hopper(canvas, hopper, x, y, time_s)

    def draw_dough(self, canvas: Canvas, view: Rect, blend: float, time_s: float) -> None:
        """In front of everything. It wakes and heaves while it rises."""
        dough, (_x, top) = self._machinery.dough, self._places.at("dough", blend)
        if not dough or top > view.bottom + TILE_SIZE:
            return
        is_rising, step = dough.colour is self._world.open_colour, 2 * TILE_SIZE
        top += (5 if is_rising else 2) * wave(time_s, 0.9 if is_rising else 3)
        right = min(view.right, self._world.grid.columns * TILE_SIZE)
        left, bottom = max(view.left, 0), min(view.bottom, self._world.grid.rows * TILE_SIZE)
        with canvas.clipped(Rect(left, view.top, right - left, bottom - view.top)):
            canvas.fill(Rect(left, top + 70, right - left, max(bottom - top - 70, 0)), _DOUGH)
            for number in range(int(left // step), int(right // step) + 1):
                canvas.sprite("dough/top", number * step, top)
            for number in range(int(left // step) - 1, int(right // step) + 1):
                x = (number + 0.5) * step
                if number % _DOUGH_FACE_EVERY == 1:
                    canvas.sprite("dough/face", x, top + 44, stretch_y=1 if is_rising else 0.6)
                elif number % _DOUGH_FACE_EVERY == 3:
                    canvas.sprite(f"marker/{dough.colour}", x, top + 50)

    def _draw_fan(self, canvas: Canvas, fan: Fan, x: float, y: float, time_s: float) -> None:
        """A fan at rest shows faintly how high it would blow."""
        world, mouth = self._world, y - TILE_SIZE / 2
        is_running = fan.colour is world.open_colour
        blown, draughts = 0, world.gates.draughts
        while (fan.cell[0], fan.cell[1] - blown - 1) in draughts:
            blown += 1
        if blown:
            risen_s = looped(time_s + x * 0.0037, blown / _GUST_TILES_A_SECOND)
            canvas.layer(_draw_draught, blown, risen_s, x=x, y=mouth)
            top = mouth - blown * TILE_SIZE
            canvas.sprite("fan/cushion", x, top, 1 + 0.06 * wave(time_s + x, 0.45))
        else:
            canvas.layer(_draw_reach, fan, world.layout, x=x, y=mouth)
        canvas.sprite(f"fan/{fan.colour}", x, y, tint=_LIT if is_running else _IDLE)
        frame = int(time_s * 30) % _BLADE_FRAMES if is_running else 0
        canvas.sprite(f"fan/blades-{frame}", x, y)

    def _draw_track(self, canvas: Canvas, lift: Lift, reach: Rect) -> None:
        """A chain from home to the far end, where the deck shows faintly."""
        across, down = lift.heading
        x, y = (lift.cell[0] + lift.width_tiles / 2) * TILE_SIZE, lift.cell[1] * TILE_SIZE + 16
        for link in range(2 * lift.reach_tiles):
            along = (link + 0.5) * TILE_SIZE / 2
            if reach.holds(at_x := x + across * along, at_y := y + down * along):
                canvas.sprite("lift/link", at_x, at_y, angle=90 * across)
        left, top = lift.far_cell[0] * TILE_SIZE, lift.far_cell[1] * TILE_SIZE
        if reach.grown(lift.width_tiles * TILE_SIZE, 0).holds(left, top):
            with canvas.faded(0.3):
                self._draw_deck(canvas, lift, left, top)

    def _draw_deck(self, canvas: Canvas, lift: Lift, left: float, top: float) -> None:
        tint = _LIT if lift.colour is self._world.open_colour else _IDLE
        for cell in range(lift.width_tiles):
            canvas.sprite(f"lift/{lift.colour}", left + (cell + 0.5) * TILE_SIZE, top, tint=tint)
        middle = left + lift.width_tiles * TILE_SIZE / 2
        canvas.sprite("cog", middle, top + 28, 1.1, angle=left + top, tint=tint)
        canvas.sprite(f"marker/{lift.colour}", middle, top + 28, 0.62)

    def _draw_timer(self, canvas: Canvas, timer: Timer, x: float, y: float, time_s: float) -> None:
        pressed, left = self._world.gates.pressed, self._works.setting.timer_ticks
        is_running = bool(left and pressed and pressed.cell == timer.cell)
        ticks = left if is_running else timer.beats * BEAT_TICKS
        draw_timer(canvas, x, y, ticks, is_running, time_s)

    def _draw_hopper(
        self, canvas: Canvas, hopper: Hopper, x: float, y: float, time_s: float
    ) -> None:
        phase = self._world.ticks % BEAT_TICKS
        is_hopping = phase > SIT_TICKS and hopper.cell != hopper.target
        pose = "asleep" if hopper.is_asleep else "hop" if is_hopping else "sit"
        squash = 0.16 * math.sin(math.pi * phase / SIT_TICKS) if phase < SIT_TICKS else 0
        squash = 0.04 * wave(time_s, 1.8) if hopper.is_asleep else squash
        if not is_hopping:
            canvas.sprite("shadow", x, y + 1)
        name = f"{'rival' if hopper.is_rival else 'cricket'}/{pose}"
        canvas.sprite(name, x, y, stretch_x=hopper.facing * (1 + squash), stretch_y=1 - squash)
        for snore in range(3 if hopper.is_asleep else 0):
            risen = (time_s * 0.5 + snore / 3) % 1
            style = THEME.over_picture(0.9, "title")
            canvas.text("z", x + 30 * risen, y - 60 - 50 * risen, style, alpha=1 - risen)


def _draw_draught(canvas: Canvas, tiles: int, time_s: float) -> None:
    """The air over a running fan, whose mouth is the origin."""
    height = tiles * TILE_SIZE
    canvas.fill(Rect(-TILE_SIZE / 2, -height, TILE_SIZE, height), _AIR, 0.12)
    for gust in range(2 * tiles):
        risen = (time_s * _GUST_TILES_A_SECOND + gust / 2) / tiles % 1
        x, y = gust * 37 % 56 - 28, -30 - risen * (height - 60)
        alpha = 0.55 * min(risen * 6, (1 - risen) * 4, 1)
        canvas.sprite("fan/gust", x, y, stretch_x=-1 if gust % 2 else 1, alpha=alpha)


def _draw_reach(canvas: Canvas, fan: Fan, layout: Layout) -> None:
    """The dotted line over a fan at rest, whose mouth is the origin."""
    if tiles := len(draught_of(fan, layout.grid, layout)):
        tint = TINTS[fan.colour]
        canvas.sprite("fan/cushion", 0, -tiles * TILE_SIZE, 0.8, alpha=0.55, tint=tint)
        for dot in range(1, 2 * tiles - 1):
            canvas.sprite("fx/dot", 0, -dot * TILE_SIZE / 2, 0.24, alpha=0.6, tint=tint)


def _draw_belt(canvas: Canvas, colour: Colour, way: int, time_s: float | None) -> None:
    """One tile of a belt, round the origin. One that stands still has no time."""
    tint = _IDLE if time_s is None else _LIT
    tiles = (time_s or 0) * _BELT_TILES_A_SECOND
    canvas.sprite(f"belt/{colour}", 0, 0, stretch_x=way, tint=tint)
    # At its true speed the tread would seem to stand still, as a wheel does on film.
    frame = int(tiles * _CLEATS_A_TILE * _TREAD_FRAMES / 2) % _TREAD_FRAMES
    canvas.sprite(f"belt/tread-{frame}", 0, 0, stretch_x=way)
    canvas.sprite("cog", -14 * way, 5, angle=way * tiles * 360 / _TILES_A_TURN, tint=tint)
    canvas.sprite(f"marker/{colour}", -14 * way, 5, 0.56)


def draw_bell(canvas: Canvas, x: float, foot: float, angle: float = 0) -> None:
    canvas.sprite("bell/post", x, foot)
    canvas.sprite("bell", x + 10, foot - 92, angle=angle)


def draw_timer(
    canvas: Canvas, x: float, foot: float, ticks: int, is_running: bool = False, time_s: float = 0
) -> None:
    """A dial on a spring, behind its button."""
    canvas.sprite("timer/spring", x + 22, foot - 14)
    draw_dial(canvas, x + 22, foot - 76, ticks, is_running, time_s)


def draw_dial(
    canvas: Canvas, x: float, y: float, ticks: int, is_running: bool, time_s: float
) -> None:
    """A timer's face with its whole seconds. It rattles through the last one."""
    is_urgent = is_running and ticks <= TICKS_PER_SECOND
    canvas.sprite("timer", x, y, angle=9 * wave(time_s, 0.1) if is_urgent else 0)
    style = on_linen(30, BERRY if is_running else COCOA)
    canvas.text(str(math.ceil(ticks / TICKS_PER_SECOND)), x, y, style, width=36)
