"""One thing, in the game's own sprites, with a sign of how far it reaches."""

from pentacade.games.bread.editor.draft import LevelDraft
from pentacade.games.bread.map_machines import HEADINGS
from pentacade.games.bread.rules.layout import Colour
from pentacade.games.bread.view.look import CREAM, TILE_SIZE, TINTS, centre_of, foot_of
from pentacade.games.bread.view.machines import draw_bell, draw_timer
from pentacade.shell.assets import Assets
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.workshop.editor.draft import Thing
from pentacade.sim.units import TICKS_PER_SECOND

_ON_FOOT = {
    "start": "baker/stand",
    "oven": "oven/cold",
    "checkpoint": "checkpoint/flying-0",
    "cricket": "cricket/sit",
    "rival": "rival/sit",
    "mould": "mould/crawl-0",
    "toast": "toast/crouch-0",
    "weevil": "weevil/crawl-0",
    "icicle": "icicle/asleep",
}
_IN_THE_MIDDLE = {
    "key": "key",
    "lock": "lock",
    "life": "life",
    "wasp": "wasp/fly-0",
    "hazard": "stand-in/spikes",
    "crate": "crate",
}
_SCALES = {"start": 0.8}
_DOT_SCALE = 0.3


def draw_thing(canvas: Canvas, assets: Assets, thing: Thing) -> None:
    settings, name = dict(thing.settings), thing.kind if thing.role == "enemy" else thing.role
    colour = str(settings.get("color", ""))
    facing = -1 if settings.get("direction") == "left" else 1
    for column in range(thing.cell[0], thing.end[0] + 1):
        x, y = centre_of((column, thing.cell[1]))
        foot = y + TILE_SIZE / 2
        if name in _ON_FOOT:
            canvas.sprite(_ON_FOOT[name], x, foot, _SCALES.get(name, 1), stretch_x=facing)
        elif name in _IN_THE_MIDDLE:
            canvas.sprite(_IN_THE_MIDDLE[name], x, y, stretch_x=facing)
        elif colour:
            _draw_machine(canvas, name, colour, x, y, facing)
        elif name == "bell":
            draw_bell(canvas, x, foot)
        elif name == "timer":
            draw_timer(canvas, x, foot, round(float(settings["seconds"]) * TICKS_PER_SECOND))
        else:
            food = f"food/{thing.kind}"
            canvas.sprite(food if assets.has_sprite(food) else "stand-in/parcel", x, y, 1.08)


def draw_reach(canvas: Canvas, draft: LevelDraft, thing: Thing) -> None:
    """Dots along the way that a wasp, a lift or a draught goes, and a line for rising dough."""
    settings = dict(thing.settings)
    if "range" not in settings:
        return
    tiles, (across, down) = int(settings["range"]), HEADINGS[str(settings.get("direction", "up"))]
    tint = TINTS[Colour(str(settings["color"]))] if "color" in settings else CREAM
    x, y = centre_of(thing.cell)
    x += thing.reach[0] * TILE_SIZE / 2
    for step in range(-2 * tiles if thing.role == "enemy" else 1, 2 * tiles + 1):
        along = step * TILE_SIZE / 2
        canvas.sprite("fx/dot", x + across * along, y + down * along, _DOT_SCALE, tint=tint)
    if thing.role == "dough":
        for column in range(2 * draft.columns):
            canvas.sprite("fx/dot", column * TILE_SIZE / 2, y, _DOT_SCALE, tint=tint)
    elif thing.role == "lift":
        with canvas.faded(0.4):
            for column in range(thing.cell[0], thing.end[0] + 1):
                far_x, far_y = foot_of((column + across * tiles, thing.cell[1] + down * tiles - 1))
                canvas.sprite(f"lift/{settings['color']}", far_x, far_y)


def _draw_machine(canvas: Canvas, role: str, colour: str, x: float, y: float, way: int) -> None:
    if role == "belt":
        canvas.sprite(f"belt/{colour}", x, y, stretch_x=way)
        canvas.sprite("belt/tread-0", x, y, stretch_x=way)
        canvas.sprite(f"marker/{colour}", x - 14 * way, y + 5, 0.56)
    elif role == "fan":
        canvas.sprite(f"fan/{colour}", x, y)
        canvas.sprite("fan/blades-0", x, y)
    elif role == "lift":
        canvas.sprite(f"lift/{colour}", x, y - TILE_SIZE / 2)
        canvas.sprite(f"marker/{colour}", x, y - 12, 0.62)
    else:
        canvas.sprite("dough/top", x - 44, y - 14, 0.55)
        canvas.sprite("dough/face", x, y + 8, 0.8)
        canvas.sprite(f"marker/{colour}", x + 26, y - 22, 0.56)
