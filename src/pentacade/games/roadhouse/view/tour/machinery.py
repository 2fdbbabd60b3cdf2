"""Draws what a bar of the tour has of its own: its tiles, its machinery, and coming strikes."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import product

from pentacade.games.roadhouse.rules import house
from pentacade.games.roadhouse.rules.grid import COLUMNS, HEADINGS, ROWS
from pentacade.games.roadhouse.rules.rooms import BELTS, Tile
from pentacade.games.roadhouse.rules.strikes import WARNING_TICKS, Hazard, Strike
from pentacade.games.roadhouse.rules.world import BrawlWorld
from pentacade.games.roadhouse.view import look, poses
from pentacade.games.roadhouse.view.floor import CELL_HEIGHT, CELL_WIDTH, Floor
from pentacade.games.roadhouse.view.scenery import Standing
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect, clamp, degrees_of, ease_out_back, lerp, wave
from pentacade.sim.input import Cell

_COVERINGS = {Tile.WET: "tile/wet", Tile.DANCE: "tile/dance"}
_INLAYS = {Tile.BASE: "tile/base", Tile.CHANDELIER: "tile/rose", Tile.PIT: "tile/pit"}
_UPRIGHT_TILES = Tile.RISING_BANK, Tile.FALLING_BANK, Tile.GRILL, Tile.WINCH
_DISCO_COLOURS = (0x3858E8, 0x8848E8, 0x20A8C8)
"""No red or pink, which would pass for a strike."""
_HUNG_HEIGHT, _FALL_TICKS, _LYING_TICKS = 270, 30, 60
_SPIN_S = 0.7


class Machinery:
    """The tiles of one bar, and all that moves there without being kicked."""

    def __init__(self, world: BrawlWorld) -> None:
        self._world = world
        room = world.room
        self._tiles = tuple(room.tiles.items())
        self._upright = [(cell, tile) for cell, tile in self._tiles if tile in _UPRIGHT_TILES]
        self._bull, self._chandeliers = room.cells_of(Tile.BULL), room.cells_of(Tile.CHANDELIER)
        self._has_belts = any(tile in BELTS for tile in room.tiles.values())
        self.bucked_s = -_SPIN_S

    def draw_floor(self, canvas: Canvas, floor: Floor, time_s: float) -> None:
        beat = int(time_s / (4 * poses.BEAT_S)) % len(_DISCO_COLOURS)
        ticks = self._world.house_ticks % house.BELT_TICKS
        is_riding = self._has_belts and ticks < house.RIDE_TICKS
        belt_frame = ticks * 8 // house.RIDE_TICKS % 4 if is_riding else 0
        canvas.layer(_draw_tiles, floor, self._tiles, beat, belt_frame)
        self._draw_swell(canvas, floor, time_s)

    def draw_strikes(self, canvas: Canvas, floor: Floor) -> None:
        """The hatching is there from the start, and a bright square grows to fill it."""
        for strike in self._world.strikes:
            shown_ticks = WARNING_TICKS - strike.left_ticks
            for cell in strike.cells:
                x, y = floor.centre(*cell)
                canvas.sprite("mark/danger", x, y, ease_out_back((shown_ticks + 2) / 6))
                filled = shown_ticks / WARNING_TICKS
                canvas.sprite("tile/light", x, y, filled, alpha=0.55, tint=look.RED)

    def standing(self, canvas: Canvas, floor: Floor, time_s: float) -> Iterator[Standing]:
        for cell, tile in self._upright:
            x, y = floor.centre(*cell)
            if tile in (Tile.RISING_BANK, Tile.FALLING_BANK):
                flip = 1 if tile is Tile.RISING_BANK else -1
                yield y, partial(canvas.sprite, "tile/bank", x, y, stretch_x=flip)
            elif tile is Tile.GRILL:
                yield y, partial(_draw_grill, canvas, x, y, time_s + cell[1])
            elif tile is Tile.WINCH:
                yield y, partial(self._draw_winch, canvas, x, y, time_s)
        if bull := self._bull:
            yield floor.centre(*bull[0])[1], partial(self._draw_bull, canvas, floor, bull, time_s)

    def draw_overhead(self, canvas: Canvas, floor: Floor, time_s: float) -> None:
        for cell in self._chandeliers:
            x, y = floor.feet(*cell)
            height = self._chandelier_height()
            sway = 4 * wave(time_s + cell[0], 2.4) if height else 24
            alpha = lerp(1, 0.8, height / _HUNG_HEIGHT)
            canvas.sprite("tour/chandelier", x, y - 24 - height, angle=sway, alpha=alpha)
        for strike in self._world.strikes:
            if strike.hazard is Hazard.PITCH:
                _draw_pitch(canvas, floor, strike)
            elif strike.hazard is Hazard.CHAIN:
                x, y = floor.feet(*strike.source)
                length = 1 - 0.5 * strike.left_ticks / WARNING_TICKS
                canvas.sprite("tour/chain", x, y - 210, length, angle=time_s * 900)

    def _chandelier_height(self) -> float:
        ticks = self._world.house_ticks
        if ticks < _FALL_TICKS:
            return _HUNG_HEIGHT * (1 - (ticks / _FALL_TICKS) ** 2)
        down_ticks = _FALL_TICKS + _LYING_TICKS
        return _HUNG_HEIGHT * clamp((ticks - down_ticks) / (house.HOIST_TICKS - down_ticks))

    def _draw_winch(self, canvas: Canvas, x: float, y: float, time_s: float) -> None:
        is_wound = self._world.house_ticks >= house.HOIST_TICKS
        if is_wound:
            canvas.sprite("fx/glow", x, y, 1.2, tint=look.GOLD, alpha=0.45 + 0.15 * wave(time_s, 1))
        rattle = 0 if is_wound else 2 * wave(time_s, 0.12)
        canvas.sprite(
            "tile/winch", x, y, angle=rattle, tint=0xFFFFFF if is_wound else look.IN_SHADOW
        )

    def _draw_swell(self, canvas: Canvas, floor: Floor, time_s: float) -> None:
        """Arrows drift over the deck the way that it is about to tip."""
        if heading := house.coming_swell(self._world):
            drift, angle = time_s * 1.6 % 1, degrees_of(*floor.turned(heading))
            for column in range(1, COLUMNS - 1, 2):
                for row in range(1, ROWS - 1, 2):
                    out = drift - 0.5
                    at = floor.centre(column + 0.5 + heading[0] * out, row + heading[1] * out)
                    alpha = 0.8 * math.sin(drift * math.pi)
                    canvas.sprite(
                        "mark/chevron", *at, 1.8, angle=angle, alpha=alpha, tint=look.GOLD
                    )

    def _draw_bull(self, canvas: Canvas, floor: Floor, cells: list[Cell], time_s: float) -> None:
        across, down = floor.turned((len(cells), 1))
        x, y = floor.centre((cells[0][0] + cells[-1][0]) / 2, cells[0][1])
        canvas.sprite(f"fixture/mat-{across}x{down}", x, y + down * CELL_HEIGHT / 2)
        spin = clamp((time_s - self.bucked_s) / _SPIN_S)
        is_snorting = any(strike.hazard is Hazard.BULL for strike in self._world.strikes)
        rock = 14 * wave(time_s, 0.22) if is_snorting or spin < 1 else 3 * wave(time_s, 1.6)
        turned = math.cos(spin * 3 * math.tau)
        canvas.sprite("tour/bull", x, y - 16, 1.2, stretch_x=turned, angle=rock)


def _draw_tiles(
    canvas: Canvas, floor: Floor, tiles: tuple[tuple[Cell, Tile], ...], beat: int, belt_frame: int
) -> None:
    for cell, tile in tiles:
        x, y = floor.centre(*cell)
        if tile in _COVERINGS:
            canvas.box(_COVERINGS[tile], Rect.around(x, y, CELL_WIDTH, CELL_HEIGHT))
        elif tile in _INLAYS:
            canvas.sprite(_INLAYS[tile], x, y)
        elif tile is Tile.LIGHT:
            colour = _DISCO_COLOURS[(sum(cell) + beat) % len(_DISCO_COLOURS)]
            canvas.sprite("tile/light", x, y, alpha=0.42, tint=colour)
        elif tile in BELTS:
            (across, down), wide = floor.turned(BELTS[tile]), CELL_WIDTH / CELL_HEIGHT
            name, angle = f"tile/belt-{belt_frame}", degrees_of(across, down)
            canvas.sprite(name, x, y, 1, wide if across else 1, 1 if across else wide, angle)
    wet = [cell for cell, tile in tiles if tile is Tile.WET]
    for (column, row), (across, down) in product(wet, HEADINGS):
        if (column + across, row + down) not in wet:
            is_sideways = bool(floor.turned((across, down))[0])
            at = floor.centre(column + across / 2, row + down / 2)
            canvas.sprite("tile/suds", *at, 0.8 if is_sideways else 1, angle=90 * is_sideways)


def draw_flame(canvas: Canvas, x: float, y: float, scale: float, time_s: float) -> None:
    canvas.sprite(f"fx/flame-{int(time_s * 9) % 3}", x, y, scale)


def _draw_grill(canvas: Canvas, x: float, y: float, time_s: float) -> None:
    canvas.sprite("tile/grill", x, y)
    for across, down, scale in (-18, -8, 0.55), (17, -9, 0.6), (0, 0, 0.75):
        draw_flame(canvas, x + across, y + down, scale, time_s + across / 100)


def _draw_pitch(canvas: Canvas, floor: Floor, strike: Strike) -> None:
    fraction = 1 - strike.left_ticks / WARNING_TICKS
    from_x, from_y = floor.feet(*strike.source)
    lift = 170 * (1 - fraction) + 200 * math.sin(fraction * math.pi)
    for cell in strike.cells:
        x, y = floor.centre(*cell)
        at = lerp(from_x, x, fraction), lerp(from_y, y, fraction) - lift
        canvas.sprite("tour/baseball", *at, angle=900 * fraction)
