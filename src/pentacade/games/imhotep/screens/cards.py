"""The slots of level select: one for a level, and one for a room with its plan and records."""

import re
from functools import lru_cache

from pentacade.games.imhotep.campaign import RoomEntry
from pentacade.games.imhotep.names import MEDALS
from pentacade.games.imhotep.progress import Bests, ImhotepProgress
from pentacade.games.imhotep.proofs.stored import our_proofs
from pentacade.games.imhotep.rules import TIME_ATTACK
from pentacade.games.imhotep.rules.layout import CRACKED, WARD
from pentacade.games.imhotep.rules.world import time_score
from pentacade.games.imhotep.screens.common import in_art_pixels
from pentacade.games.imhotep.view.fixtures import WAY_IN_TINT
from pentacade.games.imhotep.view.look import (
    GOLD,
    GOLD_TEXT,
    HEADING,
    INK,
    LINE_PX,
    LINEN,
    MAGIC,
    PALE_GOLD,
    QUIET_TEXT,
    TEXT,
)
from pentacade.shell.campaign.medals import Medal, medal_times
from pentacade.shell.draw.canvas import LEFT, RIGHT, Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.draw.text import wrap
from pentacade.shell.texts import _, clock_time, number
from pentacade.shell.ui.widgets import Look
from pentacade.sim.platformer.grid import SOLID, Grid

_NUMERALS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_STONES = {1: 0xB8824A, 2: 0x967C7C, 3: 0x507E7C, 4: 0x9C7A62, 5: 0x7E7844, 6: 0x7478A4}
_STONES |= {7: 0x948A7C, 8: 0xA25A3C, 9: 0xAA7E2A}
_MIN_CELL_PX = 0.5
_WARDED, _CRACKED = 0x48287C, 0x5C3C34


def draw_level_slot(
    cluster: int,
    escaped: list[bool],
    is_open: bool,
    is_chosen: bool,
    canvas: Canvas,
    place: Rect,
    look: Look,
) -> None:
    """Draw a level's tab: its numeral, over a mark for each of its rooms."""
    state = "focus" if look.focused else "chosen" if is_chosen else "open" if is_open else "shut"
    with in_art_pixels(canvas, place) as box:
        canvas.panel(f"select/level-{state}", box)
        colour = INK if look.focused else PALE_GOLD if is_open or is_chosen else QUIET_TEXT.colour
        canvas.text(_NUMERALS[cluster - 1], box.x, 13, HEADING._replace(colour=colour, outline=0))
        left = int(box.x) - 2 * len(escaped)
        for room, done in enumerate(escaped):
            canvas.fill(Rect(left + 4 * room, 22, 3, 3), 0xFFF8E8 if done else 0x4C4268)


def draw_room_slot(
    progress: ImhotepProgress,
    entry: RoomEntry,
    is_open: bool,
    canvas: Canvas,
    place: Rect,
    look: Look,
) -> None:
    state = "focus" if look.focused else "open" if is_open else "shut"
    with in_art_pixels(canvas, place) as box:
        canvas.panel(f"select/room-{state}", box)
        canvas.text(progress.label_of(entry), 10, 16, GOLD_TEXT if is_open else QUIET_TEXT, LEFT)
        if not is_open:
            canvas.sprite("door-0", int(box.x), int(box.y) + 29, tint=WAY_IN_TINT)
            canvas.sprite("select/seal", int(box.x), int(box.y) + 4)
            return
        lines = wrap(canvas.fonts[TEXT.font], _(entry.title), TEXT.size, box.width - 44)
        for row, line in enumerate(lines[:3]):
            canvas.text(line, 35, 16 + row * (LINE_PX - 2), TEXT, LEFT)
        top = 12 + (LINE_PX - 2) * len(lines)
        _draw_plan(canvas, entry, Rect(10, top, box.width - 20, box.height - top - 25))
        draw = _draw_race if progress.mode == TIME_ATTACK else _draw_records
        draw(canvas, entry, progress.bests(entry), Rect(10, box.bottom - 25, box.width - 20, 20))


def _draw_records(canvas: Canvas, entry: RoomEntry, bests: Bests, box: Rect) -> None:
    """Draws the story's records: the scarab, the par, any medal, and the fewest blocks."""
    left, par, least = box.left + 8, entry.level.par, bests.least_blocks
    if entry.level.layout.scarab:
        canvas.sprite("scarab-0" if bests.scarab else "scarab-missing", left, box.y)
    if par:
        is_met = least is not None and least <= par
        style = TEXT._replace(colour=MAGIC) if is_met else TEXT
        words = _("Par {count}").format(count=par)
        canvas.text(words, left + 13, box.y, style, LEFT, width=box.width - 68)
    if bests.medal:
        canvas.sprite(f"medal/{bests.medal}", box.right - 39, box.y - 1)
    if not bests.escaped:
        canvas.text(_("New"), box.right, box.y, TEXT._replace(colour=MAGIC), RIGHT)
    else:
        _draw_figure(canvas, "hud/block", "-" if least is None else str(least), box)


def _draw_race(canvas: Canvas, entry: RoomEntry, bests: Bests, box: Rect) -> None:
    """Draws time attack's records: the medal, time and score, or else the time for gold."""
    canvas.sprite(f"medal/{bests.medal or 'none'}", box.left + 8, box.y - 1)
    if bests.least_ticks:
        canvas.text(clock_time(bests.least_ticks), box.left + 19, box.y, TEXT, LEFT)
        _draw_figure(canvas, "hud/star", number(time_score(bests.least_ticks)), box)
    else:
        gold = clock_time(medal_times(our_proofs(entry.id))[Medal.GOLD])
        canvas.text(f"{_(MEDALS[Medal.GOLD])} {gold}", box.right, box.y, TEXT, RIGHT)


def _draw_figure(canvas: Canvas, sprite: str, figure: str, box: Rect) -> None:
    canvas.text(figure, box.right, box.y, GOLD_TEXT, RIGHT)
    canvas.sprite(sprite, box.right - round(canvas.text_width(figure, GOLD_TEXT)) - 8, box.y)


def _draw_plan(canvas: Canvas, entry: RoomEntry, box: Rect) -> None:
    """The room in miniature, if there is space for it."""
    layout = entry.level.layout
    grid = layout.grid
    fitting = min(box.width / grid.columns, box.height / grid.rows)
    if (size := int(fitting) or fitting) < _MIN_CELL_PX:
        return
    left, top = int(box.x - grid.columns * size / 2), int(box.y - grid.rows * size / 2)
    canvas.fill(Rect(left, top, grid.columns * size, grid.rows * size), INK)
    for bit, colour in (WARD, _WARDED), (SOLID, _STONES[entry.cluster]), (CRACKED, _CRACKED):
        for column, row, length in _runs_of(bit, grid):
            canvas.fill(Rect(left + column * size, top + row * size, length * size, size), colour)
    for column, row in *layout.spikes, *(track.first for track in layout.tracks):
        canvas.fill(Rect(left + column * size, top + row * size, max(size - 1, 1), size), LINEN)
    for (column, row), colour in (layout.start, MAGIC), (layout.door, GOLD):
        canvas.fill(Rect(left + column * size, top + (row - 1) * size, size, 2 * size), colour)


@lru_cache(maxsize=24)
def _runs_of(bit: int, grid: Grid) -> list[tuple[int, int, int]]:
    marked = bytes(bits & bit for bits in grid.cells)
    return [
        (run.start(), row, len(run[0]))
        for row in range(grid.rows)
        for run in re.finditer(b"[^\0]+", marked[row * grid.columns : (row + 1) * grid.columns])
    ]
