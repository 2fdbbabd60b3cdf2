"""The room round the fight: floor, wall, signs, fixtures, the band and the crowd."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial

from pentacade.games.roadhouse.rules.grid import EAST, SOUTH, WEST
from pentacade.games.roadhouse.rules.nights import Night
from pentacade.games.roadhouse.rules.rooms import Fixture, Room
from pentacade.games.roadhouse.view import poses
from pentacade.games.roadhouse.view.floor import CELL_HEIGHT, CELL_WIDTH, Floor
from pentacade.games.roadhouse.view.look import IN_SHADOW, NIGHT
from pentacade.games.roadhouse.view.rig import draw_person
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Point, Rect, wave
from pentacade.shell.draw.layers import looped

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
_CROWD_FRAMES_PER_S = 30
_IN_TIME = "jukebox", "bandstand"
"""The fixtures that move with the music."""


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

    def __init__(self, room: Room, night: Night, *, is_for_two: bool = False) -> None:
        self._night, self._is_for_two = night, is_for_two
        # A second drunk's health would half cover what hangs on the right, and the bartender.
        hung = tuple(each for each in _hung_in(room) if night.at_once == 1 or each[1] < _HUD_X)
        self._walls = room.id, f"sign/name-{room.id}" if night.on_tour else "sign/name", hung
        self._first_fan = 3 * len(room.fixtures)
        """The crowd stands in another order in each room."""
        # Where nothing is restocked, an empty trolley would only puzzle.
        self._fixtures = tuple(
            each if each.kind != "stack" or night.supply_percent else each._replace(kind="cactus")
            for each in room.fixtures
        )
        self.mood = "calm"
        """The crowd's."""

    def draw_back(self, canvas: Canvas, floor: Floor, time_s: float) -> None:
        room_id, name, hung = self._walls
        if floor.upright and self._night.at_once > 2:
            name = ""  # a third drunk's plate would half cover it
        canvas.layer(_draw_walls, floor, room_id, name, hung)
        canvas.layer(_draw_crowd, floor, self._first_fan, self.mood, _in_time(self.mood, time_s))
        if not floor.upright:
            canvas.layer(_draw_ropes, floor.box)
            self._draw_bartenders(canvas, floor, time_s)

    def _draw_bartenders(self, canvas: Canvas, floor: Floor, time_s: float) -> None:
        """They go behind the fighters' plates, whose hearts must be seen, and duck under them."""
        for fixture, (x, y) in _places_of(floor, self._fixtures):
            if fixture.kind == "counter":
                x += (fixture.columns - 1) * CELL_WIDTH / 2
                ducks = (self._night.at_once > 1 and x > _HUD_X) or self._is_for_two
                mood = "calm" if ducks else self.mood
                at = x + 40, y if ducks else y - 22
                canvas.layer(_draw_bartender, at, mood, _in_time(mood, time_s))

    def standing(self, canvas: Canvas, floor: Floor, time_s: float) -> Iterator[Standing]:
        calm_s = _in_time("calm", time_s)
        for fixture, (_x, y) in _places_of(floor, self._fixtures):
            own_s = calm_s if fixture.kind in _IN_TIME else 0
            yield y, partial(canvas.layer, _draw_fixture, floor, fixture, own_s)


@lru_cache(maxsize=1)
def _places_of(floor: Floor, fixtures: tuple[Fixture, ...]) -> list[tuple[Fixture, Point]]:
    return [(each, floor.centre(each.column, each.row)) for each in fixtures]


def _in_time(mood: str, time_s: float) -> float:
    """The time within the bar or two after which those who watch in this mood move as before."""
    if mood == "gasp":
        return 0
    return looped(time_s, (2 if mood == "grin" else 4) * poses.BEAT_S, _CROWD_FRAMES_PER_S)


def _draw_walls(
    canvas: Canvas, floor: Floor, room_id: str, name: str, hung: tuple[tuple[str, float], ...]
) -> None:
    box, window = floor.box, canvas.stage.window.grown(24)
    draw_room(canvas, room_id, box)
    for left, right in (window.left, box.left), (box.right, window.right):
        canvas.fill(Rect(left, box.top, right - left, box.height), NIGHT, 0.6)
    canvas.fill(Rect(window.left, box.bottom, window.width, window.bottom - box.bottom), NIGHT, 0.6)
    if floor.upright:
        if name:
            canvas.sprite(name, box.x, 226, 0.62)
        return
    canvas.sprite(name, box.x, 72 if room_id == "stage" else 102, 0.95)
    for sign, x in hung:
        canvas.sprite(f"sign/{sign}", x, _HUNG_Y)


def _draw_ropes(canvas: Canvas, box: Rect) -> None:
    for x in box.left - 8, box.right + 8:
        for y in range(round(box.top) + CELL_HEIGHT, round(box.bottom), CELL_HEIGHT):
            canvas.sprite("room/rope", x, y)
        canvas.sprite("room/post", x, box.bottom)


def _draw_crowd(canvas: Canvas, floor: Floor, first: int, mood: str, time_s: float) -> None:
    box = floor.box

    def fan(number: int, x: float, y: float, scale: float) -> None:
        look = (first + number) % 10
        pose = poses.watching(EAST if x < box.x else WEST, mood, look, time_s)
        if mood == "grin" and look % 2:
            pose.arms = "toast"
        draw_person(canvas, poses.regular_costume(f"crowd-{look}"), pose, x, y, scale, IN_SHADOW)

    if floor.upright:
        for number, x in enumerate(_UPRIGHT_CROWD_X):
            fan(number, x, box.top + 2, 0.8)
        return
    for number, (inset, y) in enumerate(_ROW_OF_CROWD):
        fan(number, inset - 6, y, 0.95)
        fan(number + 5, box.right + box.left + 6 - inset, y - 14, 0.95)


def _draw_bartender(canvas: Canvas, at: Point, mood: str, time_s: float) -> None:
    pose = poses.watching(SOUTH, mood, 1, time_s)
    draw_person(canvas, poses.regular_costume("bartender"), pose, *at)


def _draw_fixture(canvas: Canvas, floor: Floor, fixture: Fixture, time_s: float) -> None:
    across, down = floor.turned((fixture.columns, fixture.rows))
    x, top = floor.centre(fixture.column, fixture.row)
    x, bottom = x + (across - 1) * CELL_WIDTH / 2, top + (down - 0.5) * CELL_HEIGHT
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
