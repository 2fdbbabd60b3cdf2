"""Marks on the floor: where a kick would go, where a drunk will step, and where he will strike."""

from functools import cache

from pentacade.games.roadhouse.rules import shots
from pentacade.games.roadhouse.rules.cast import Act, Drunk, Hero, Move
from pentacade.games.roadhouse.rules.furniture import Missile
from pentacade.games.roadhouse.rules.grid import ahead, towards
from pentacade.games.roadhouse.rules.rooms import TRIGGERS
from pentacade.games.roadhouse.rules.world import BrawlWorld
from pentacade.games.roadhouse.view.floor import Floor
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import clamp, degrees_of, ease_out_back, wave
from pentacade.sim.input import Cell


def draw_lane(
    canvas: Canvas, floor: Floor, world: BrawlWorld, hero: Hero, line: shots.Line, time_s: float
) -> None:
    if not line.cells:
        return
    before = ahead(line.cells[0], hero.facing, -1), *line.cells
    tile = "mark/lane-warned" if line.bystander else "mark/lane"
    targets = [drunk.stride.nearest for drunk in world.drunks]
    targets += [line.receiver.stride.cell] if line.receiver else []
    with canvas.faded(0.5 if hero.move is Move.WALKING else 1):
        for steps, cell in enumerate(line.cells, 1):
            x, y = floor.centre(*cell)
            angle = _angle_between(floor, before[steps - 1], cell)
            canvas.sprite(tile, x, y)
            if line.bystander:
                canvas.sprite("mark/cross", x, y, 0.8, alpha=0.8)
            elif cell in targets or world.room.tiles.get(cell) in TRIGGERS:
                canvas.sprite("mark/target", x, y, 1.04 + 0.04 * wave(time_s, 0.3))
            elif steps == len(line.cells):
                canvas.sprite("mark/reach", x, y, angle=angle)
            else:
                ripple = wave(time_s - steps * 0.07, 0.6)
                canvas.sprite("mark/chevron", x, y, angle=angle, alpha=0.75 + 0.25 * ripple)


@cache
def _angle_between(floor: Floor, start: Cell, end: Cell) -> float:
    return degrees_of(*floor.turned(towards(start, end)))


def draw_wake(canvas: Canvas, floor: Floor, missile: Missile) -> None:
    """The lane stays lit behind an object in flight, to show how far it has come."""
    angle = degrees_of(*floor.turned(missile.heading))
    for steps in range(missile.flown_cells - missile.renewed_at + 1):
        x, y = floor.centre(*ahead(missile.cell, missile.heading, -steps))
        canvas.sprite("mark/lane", x, y, alpha=1 - steps / 16)
        canvas.sprite("mark/chevron", x, y, angle=angle, alpha=1 - steps / 16)


def draw_intent(canvas: Canvas, floor: Floor, drunk: Drunk, alpha: float = 1) -> None:
    shown_ticks = drunk.act_ticks - drunk.left_ticks
    if drunk.act is Act.LEANING:
        x, y = floor.centre(*ahead(drunk.stride.cell, drunk.facing))
        canvas.sprite("mark/next-cell", x, y, alpha=alpha * clamp((shown_ticks + 1) / 3))
        angle = degrees_of(*floor.turned(drunk.facing))
        canvas.sprite(
            "mark/next", x, y, ease_out_back((shown_ticks + 2) / 8), angle=angle, alpha=alpha
        )
    for steps, cell in enumerate(drunk.path):
        spread = ease_out_back((shown_ticks + 3 - steps / 2) / 6) if drunk.act is Act.WINDING else 1
        canvas.sprite("mark/danger", *floor.centre(*cell), spread, alpha=alpha)
