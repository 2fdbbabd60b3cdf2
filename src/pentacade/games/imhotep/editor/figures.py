"""One thing, or one tool, in the game's own sprites."""

from pentacade.games.imhotep.rules.layout import WAYS
from pentacade.games.imhotep.view.dangers import MUZZLE_PX, draw_rail
from pentacade.games.imhotep.view.fixtures import WAY_IN_TINT
from pentacade.games.imhotep.view.look import INK, PALE_GOLD, RED, TILE_PX, cell_box, frame
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.workshop.editor.draft import Thing
from pentacade.shell.workshop.editor.tools import ERASE, MOVE, SELECT, TURN

PAINTED = ("jar", "sarcophagus", "winged-sun")
"""These are part of the wall's painting, and need a sprite only while they are in hand."""
_AIM_DOTS = 3

_EMBLEMS = {
    MOVE: "editor/move",
    SELECT: "editor/select",
    ERASE: "editor/erase",
    TURN: "editor/turn",
    "solid": "editor/solid-{look}",
    "cracked": "cracked/{look}-0",
    "spikes": "spikes/up",
    "ward": "ward/eye",
    "start": "imhotep/idle-0",
    "door": "door-0",
    "saw": "saw-0",
    "shooter": "shooter/left",
    "snake": "snake/idle-0",
    "ankh": "ankh-0",
    "scarab": "scarab-0",
    "torch": "torch/{look}-0",
    "column": "editor/column",
    "bats": "editor/bats",
    "jar": "editor/jar",
    "sarcophagus": "editor/sarcophagus",
    "winged-sun": "editor/sun",
}


def draw_emblem(canvas: Canvas, tool: str, look: int, box: Rect, max_scale: float) -> None:
    """Draw a tool's picture in the middle of a box, no larger than fits."""
    sprite = canvas.sprites[_EMBLEMS[tool].format(look=look)]
    scale = min(box.width / sprite.width, box.height / sprite.height, max_scale)
    canvas.box(sprite, Rect.around(box.x, box.y, sprite.width * scale, sprite.height * scale))


def draw_thing(canvas: Canvas, thing: Thing, look: int, time_s: float) -> None:
    box = cell_box(thing.cell)
    match thing.role:
        case "start":
            canvas.sprite("door-0", box.x, box.bottom, tint=WAY_IN_TINT)
            canvas.sprite(frame("imhotep/idle", time_s, 6, 3), box.x, box.bottom)
        case "door":
            canvas.sprite("door-0", box.x, box.bottom)
        case "saw":
            _draw_saw(canvas, thing, time_s)
        case "snake":
            _draw_snake(canvas, thing, time_s)
        case "shooter":
            _draw_shooter(canvas, thing)
        case "torch":
            canvas.sprite(frame(f"torch/{look}", time_s + box.x, 6, 10), box.x, box.top + 14)
        case "bats":
            canvas.sprite(f"bats/{sum(thing.cell) % 3}-0", box.left, box.top)
        case "ankh" | "scarab":
            canvas.sprite("halo/small", box.x, box.y, tint=PALE_GOLD)
            canvas.sprite(f"{thing.role}-0", box.x, box.y)
        case "tutor":
            canvas.sprite(f"{thing.kind}/idle-0", box.x, box.bottom)
        case _:
            canvas.sprite(f"editor/{thing.role}", box.x, box.bottom)


def _draw_saw(canvas: Canvas, saw: Thing, time_s: float) -> None:
    box, end = cell_box(saw.cell), cell_box(saw.end)
    if saw.reach != (0, 0):
        draw_rail(canvas, saw.cell, saw.end)
        canvas.sprite("saw-0", end.x, end.y, alpha=0.45)
        canvas.sprite("editor/handle", end.x, end.y)
    canvas.sprite(frame("saw", time_s, 4, 8), box.x, box.y)


def _draw_snake(canvas: Canvas, snake: Thing, time_s: float) -> None:
    first, last = cell_box(snake.cell), cell_box(snake.end)
    territory = Rect(first.left, first.top + 8, last.right - first.left, TILE_PX - 8)
    canvas.fill(territory, RED, 0.2)
    canvas.outline(territory, RED, 1, 0.8)
    middle = first.moved(snake.reach[0] // 2 * TILE_PX, 0)
    canvas.sprite(frame("snake/idle", time_s, 4, 5), middle.x, middle.bottom)
    for end in {first, last} - {middle}:
        canvas.sprite("editor/handle", end.x, territory.y)


def _draw_shooter(canvas: Canvas, shooter: Thing) -> None:
    assert shooter.heading
    box, (across, down), way = cell_box(shooter.cell), shooter.heading, WAYS[shooter.heading]
    canvas.outline(box, INK, 1, 0.6)
    canvas.sprite(f"shooter/{way}", box.x + across * MUZZLE_PX, box.y + down * MUZZLE_PX)
    for number in range(_AIM_DOTS):
        away = (number + 1.2) * TILE_PX
        x, y = round(box.x + across * away), round(box.y + down * away)
        canvas.sprite(f"dart/{way}", x, y, alpha=0.8 - 0.25 * number)
