"""The room round the fight: floor, wall, signs, fixtures, the band and the crowd."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pentacade.games.roadhouse.rules.grid import EAST, SOUTH, WEST
from pentacade.games.roadhouse.rules.nights import Night
from pentacade.games.roadhouse.rules.rooms import Fixture, Room
from pentacade.games.roadhouse.view import poses
from pentacade.games.roadhouse.view.floor import CELL_HEIGHT, CELL_WIDTH, Floor
from pentacade.games.roadhouse.view.look import IN_SHADOW, NIGHT
from pentacade.games.roadhouse.view.rig import draw_person
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Point, Rect, wave

Standing = tuple[float, Callable[[], None]]
"""Something to draw, and how far down the floor it stands."""

_PATCH_WIDTH, _FLOOR_PATCH_HEIGHT, _WALL_HEIGHT = 400, 320, 300
_HUNG_Y, _HUD_X = 150, 1110
_HUNG = {
    "saloon": (("shelves", 160), ("shelves", 442), ("dartboard", 1180), ("mug", 1310)),
    "cellar": (("mug", 380), ("dartboard", 230), ("shelves", 1200)),
    "dancehall": (("boot", 300), ("mirror-ball", 545), ("star", 1065), ("shelves", 1300)),
    "poolroom": (("shelves", 300), ("dartboard", 520), ("eight", 1070)),
    "stage": (("live", 490), ("skull", 255), ("star", 1070), ("shelves", 1350)),
}
_ROW_OF_CROWD = ((52, 400), (30, 510), (56, 612), (28, 716), (50, 812))
_UPRIGHT_CROWD_X = (48, 122, 196, 564, 638, 712)


def draw_room(canvas: Canvas, room_id: str, box: Rect) -> None:
    """The bare floor and wall over the whole display, with the grid lined up on the box."""
    window = canvas.stage.window.grown(24)
    canvas.fill(window._replace(height=box.top - _WALL_HEIGHT - window.top + 1), NIGHT)
    first = box.left - math.ceil((box.left - window.left) / _PATCH_WIDTH) * _PATCH_WIDTH
    for x in range(round(first), round(window.right), _PATCH_WIDTH):
        canvas.box(f"room/{room_id}/wall", (x, box.top - _WALL_HEIGHT, _PATCH_WIDTH, _WALL_HEIGHT))
        for y in range(round(box.top), round(window.bottom), _FLOOR_PATCH_HEIGHT):
            canvas.box(f"room/{room_id}/floor", (x, y, _PATCH_WIDTH, _FLOOR_PATCH_HEIGHT))
    canvas.box(
        f"room/{room_id}/light", (window.left, box.top, window.width, window.bottom - box.top)
    )


def _hung_in(room: Room) -> Sequence[tuple[str, float]]:
    """What is on a room's wall. A bar of the tour has its emblem, and shelves over its counter."""
    if room.id in _HUNG:
        return _HUNG[room.id]
    counter = next(each for each in room.fixtures if each.kind == "counter")
    x = Floor(False).centre(counter.column + (counter.columns - 1) / 2, 0)[0]
    return ("shelves", min(x, 380) if x < _HUD_X else x), (room.id, 1058 if x < _HUD_X else 542)


class BarRoom:
    """Draws the room round the fight: its floor and wall, fixtures, band and crowd."""

    def __init__(self, room: Room, night: Night) -> None:
        self._room = room
        self._two_at_once = night.at_once > 1
        # A second drunk's health would half cover what hangs on the right, and the bartender.
        self._hung = [each for each in _hung_in(room) if night.at_once == 1 or each[1] < _HUD_X]
        # Where nothing is restocked, an empty trolley would only puzzle.
        self._fixtures = [
            each if each.kind != "stack" or night.supply_percent else each._replace(kind="cactus")
            for each in room.fixtures
        ]
        self._name_sign = f"sign/name-{room.id}" if night.on_tour else "sign/name"
        self.mood = "calm"
        """The crowd's."""

    def draw_back(self, canvas: Canvas, floor: Floor, time_s: float) -> None:
        box, window = floor.box, canvas.stage.window.grown(24)
        draw_room(canvas, self._room.id, box)
        for left, right in (window.left, box.left), (box.right, window.right):
            canvas.fill(Rect(left, box.top, right - left, box.height), NIGHT, 0.6)
        canvas.fill(
            Rect(window.left, box.bottom, window.width, window.bottom - box.bottom), NIGHT, 0.6
        )
        if floor.upright:
            canvas.sprite(self._name_sign, box.x, 226, 0.62)
            for number, x in enumerate(_UPRIGHT_CROWD_X):
                self._draw_fan(canvas, number, (x, box.top + 2), x < box.x, time_s, 0.8)
            return
        canvas.sprite(self._name_sign, box.x, 72 if self._room.id == "stage" else 102, 0.95)
        for name, hung_x in self._hung:
            canvas.sprite(f"sign/{name}", hung_x, _HUNG_Y)
        for number, (inset, y) in enumerate(_ROW_OF_CROWD):
            self._draw_fan(canvas, number, (inset - 6, y), True, time_s)
            self._draw_fan(
                canvas, number + 5, (box.right + box.left + 6 - inset, y - 14), False, time_s
            )
        self._draw_ropes(canvas, box)

    def _draw_ropes(self, canvas: Canvas, box: Rect) -> None:
        for x in box.left - 8, box.right + 8:
            for y in range(round(box.top) + CELL_HEIGHT, round(box.bottom), CELL_HEIGHT):
                canvas.sprite("room/rope", x, y)
            canvas.sprite("room/post", x, box.bottom)

    def standing(self, canvas: Canvas, floor: Floor, time_s: float) -> Iterator[Standing]:
        for fixture in self._fixtures:
            y = floor.centre(fixture.column, fixture.row)[1]
            yield y, partial(self._draw_fixture, canvas, floor, fixture, time_s)

    def _draw_fan(
        self, canvas: Canvas, number: int, at: Point, left: bool, time_s: float, scale: float = 0.95
    ) -> None:
        look = (number + 3 * len(self._room.fixtures)) % 10  # another order in each room
        pose = poses.watching(EAST if left else WEST, self.mood, look, time_s)
        if self.mood == "grin" and look % 2:
            pose.arms = "toast"
        draw_person(canvas, poses.regular_costume(f"crowd-{look}"), pose, *at, scale, IN_SHADOW)

    def _draw_fixture(self, canvas: Canvas, floor: Floor, fixture: Fixture, time_s: float) -> None:
        across, down = floor.turned((fixture.columns, fixture.rows))
        x, top = floor.centre(fixture.column, fixture.row)
        x, bottom = x + (across - 1) * CELL_WIDTH / 2, top + (down - 0.5) * CELL_HEIGHT
        if fixture.kind == "counter" and not floor.upright:
            ducks = self._two_at_once and x > _HUD_X
            pose = poses.watching(SOUTH, "calm" if ducks else self.mood, 1, time_s)
            at = x + 40, top if ducks else top - 22
            draw_person(canvas, poses.regular_costume("bartender"), pose, *at)
        thump = 0.02 * wave(time_s, poses.BEAT_S) if fixture.kind == "jukebox" else 0
        canvas.sprite(f"fixture/{fixture.kind}-{across}x{down}", x, bottom, stretch_y=1 + thump)
        if fixture.kind == "bandstand":
            draw_band(canvas, x, bottom - down * CELL_HEIGHT / 2, floor.upright, time_s)


def draw_band(canvas: Canvas, x: float, y: float, upright: bool, time_s: float) -> None:
    drummer = poses.watching(SOUTH, "grin", 0, time_s)
    drummer.lift /= 4
    drums_y = y - 50 if upright else y
    draw_person(canvas, poses.regular_costume("band-0"), drummer, x, drums_y - 22, 0.9)
    canvas.sprite("band/drums", x, drums_y)
    for number, side in enumerate((-1, 1), 1):
        at = (x + 48 * side, y + 96) if upright else (x + 112 * side, y + 26)
        pose = poses.watching(SOUTH, "calm", number, time_s)
        pose.arms, pose.mood, pose.nod = "akimbo", "grin", 12 * wave(time_s, poses.BEAT_S)
        draw_person(canvas, poses.regular_costume(f"band-{number}"), pose, *at, 0.9)
        canvas.sprite("band/guitar", at[0], at[1] - 42, 0.9, stretch_x=side, angle=pose.lean * 2)
