"""All that the monkey cannot touch: sky, passing foliage, the trunk and the field's frame."""

import math
from functools import lru_cache

from pentacade.games.monkey.rules.field import HEIGHT_PX, WIDTH_PX
from pentacade.games.monkey.view.look import MIDDLE_X, NIGHT, column_of
from pentacade.games.monkey.view.zones import ZONES, Zone, fraction_through, zone_at
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect, clamp, ease_in_out, wave
from pentacade.shell.effects.motes import Motes

_FADE_S = 1.6
_SKY_PAN = 1.12
"""The sky is at least this much taller than the window, and sinks by the rest in each zone."""
_DRIFTER_PARALLAX, _DRIFTER_STEP = 0.16, 380
_SIDE_PARALLAX, _SIDE_STEP, _SIDE_REACH = 0.5, 540, 430
_MIN_SIDE_SETBACK = 215
_MOTE_PARALLAX, _MOTE_AREA, _MOTE_SHEETS = 0.7, 70_000, 3
_TRUNK = Rect(MIDDLE_X - 110, 0, 220, 720)
_ROOTS_HEIGHT = 260
_GROUND = Rect(0, -40, 960, 360)
_POLE_WIDTH, _POLE_LENGTH = 30, 120
_SCATTER = 0.618
"""Multiples of it, less their whole part, spread evenly without seeming regular."""


class JungleBackdrop:
    """The parallax background of the climb, which fades from zone to zone.

    `view_px` is always the height of the view's foot.
    """

    def __init__(self) -> None:
        self.zone = self._zone_before = ZONES[0]
        self._time_s = 0.0
        self._entered_s = -_FADE_S

    def enter(self, zone: Zone) -> None:
        self._zone_before, self.zone, self._entered_s = self.zone, zone, self._time_s

    def update(self, elapsed_s: float) -> None:
        self._time_s += elapsed_s

    def draw_distance(self, canvas: Canvas, view_px: float) -> None:
        faded_in = min((self._time_s - self._entered_s) / _FADE_S, 1)
        arrived = ease_in_out(faded_in)
        if arrived < 1:
            _draw_sky(canvas, self._zone_before, view_px, 1)
        _draw_sky(canvas, self.zone, view_px, arrived)
        height, time_s = canvas.stage.window.height, self._time_s
        scrolled = view_px * _DRIFTER_PARALLAX
        counts = _passing(height, scrolled, _DRIFTER_STEP, 130)
        x = 50 * wave(time_s, 23)
        canvas.layer(_draw_drifters, self.zone, counts, x=x, y=scrolled, alpha=faded_in)
        scrolled = view_px * _SIDE_PARALLAX
        counts = _passing(height, scrolled, _SIDE_STEP / 2, _SIDE_REACH)
        for side in -1, 1:
            y = scrolled + 5 * wave(time_s + side, 4.3)
            canvas.layer(_draw_side, self.zone, counts, side, round(1 - arrived, 2), y=y)
        self._draw_motes(canvas, view_px)

    def _draw_motes(self, canvas: Canvas, view_px: float) -> None:
        window, time_s = canvas.stage.window, self._time_s
        y = view_px * _MOTE_PARALLAX - time_s * 9
        count = min(int(window.width * window.height / _MOTE_AREA), 30)
        for sheet, motes in enumerate(_motes(count, self.zone.mote_colour)):
            x, alpha = 24 * wave(time_s + sheet * 2.3, 7), 0.42 + 0.3 * wave(time_s + sheet, 2.6)
            motes.draw(canvas, window, x, y, alpha)


def _draw_drifters(canvas: Canvas, zone: Zone, counts: range) -> None:
    window = canvas.stage.window
    for count in counts:
        if zone_at((count * _DRIFTER_STEP - HEIGHT_PX / 2) / _DRIFTER_PARALLAX) is zone:
            x = window.left + window.width * (count * _SCATTER % 1)
            canvas.sprite(f"drifter/{zone.id}", x, window.bottom - count * _DRIFTER_STEP)


def _draw_side(canvas: Canvas, present: Zone, counts: range, side: int, leaving: float) -> None:
    """The foliage on one side. That of the zone below has the alpha `leaving`."""
    window = canvas.stage.window
    x = MIDDLE_X - side * (MIDDLE_X + max(-window.left, _MIN_SIDE_SETBACK) + 12)
    for count in counts:
        zone = zone_at((count * _SIDE_STEP / 2 - HEIGHT_PX / 2) / _SIDE_PARALLAX)
        is_thinned_out = zone.id not in ("floor", "canopy") and count % 3
        # What belongs to the zone below leaves with its sky: no bough hangs over the clouds.
        alpha = leaving if zone.from_px < present.from_px else 1
        if alpha and not is_thinned_out and side == (-1 if count % 2 else 1):
            name, y = f"side/{zone.id}-{count // 2 % 2}", window.bottom - count * _SIDE_STEP / 2
            canvas.sprite(name, x, y, stretch_x=side, alpha=alpha)


@lru_cache(maxsize=1)
def _motes(count: int, tint: int) -> list[Motes]:
    each = count // _MOTE_SHEETS
    return [
        Motes("fx/mote", range(sheet * each, (sheet + 1) * each), 0.6 + sheet / 4, tint)
        for sheet in range(_MOTE_SHEETS)
    ]


def draw_trunk(canvas: Canvas, view_px: float) -> None:
    """Draws the part of the trunk that is in view. The canvas's origin is on the ground."""
    if view_px < _ROOTS_HEIGHT:
        canvas.sprite("tree/roots", MIDDLE_X, 0)
    top_px = view_px + canvas.stage.window.height
    first, end = max(int(view_px // _TRUNK.height), 0), math.ceil(top_px / _TRUNK.height)
    canvas.layer(_draw_logs, first, end)


def _draw_logs(canvas: Canvas, first: int, end: int) -> None:
    for count in range(first, end):
        zone = zone_at(count * _TRUNK.height)
        canvas.box(f"trunk/{zone.id}", _TRUNK.moved(0, -(count + 1) * _TRUNK.height))


def draw_ground(canvas: Canvas, view_px: float) -> None:
    """Draws the ground, if it is in view. The canvas's origin is on the ground."""
    window, width = canvas.stage.window, _GROUND.width
    if view_px < -_GROUND.top:
        for count in range(math.floor(window.left / width), math.ceil(window.right / width)):
            canvas.box("tree/ground", _GROUND.moved(count * width, 0))


def draw_haze(canvas: Canvas) -> None:
    """Sets the scenery back from what is played with."""
    canvas.fill(column_of(canvas.stage), NIGHT, 0.16)


def draw_frame(canvas: Canvas, view_px: float) -> None:
    window = canvas.stage.window
    if window.left > -1:
        return
    if view_px < 0:  # the bright turf beyond the poles is not for bouncing on
        for left in window.left, WIDTH_PX:
            canvas.fill(Rect(left, HEIGHT_PX + view_px - 3, -window.left, 3 - view_px), NIGHT, 0.4)
    canvas.layer(_draw_poles, y=view_px % _POLE_LENGTH)


def _draw_poles(canvas: Canvas) -> None:
    window = canvas.stage.window
    for count in _passing(window.height, 0, _POLE_LENGTH, 2 * _POLE_LENGTH):
        y = window.bottom - count * _POLE_LENGTH
        for x in -8, WIDTH_PX + 8:
            canvas.box("hud/pole", (x - _POLE_WIDTH / 2, y, _POLE_WIDTH, _POLE_LENGTH))


def _draw_sky(canvas: Canvas, zone: Zone, view_px: float, alpha: float) -> None:
    window = canvas.stage.window
    air, land = canvas.sprites[f"sky/{zone.id}"], canvas.sprites[f"land/{zone.id}"]
    tall = air.height + land.height
    scale = max(window.width / air.width, window.height * _SKY_PAN / tall)
    top = window.top - (tall * scale - window.height) * (1 - clamp(fraction_through(zone, view_px)))
    canvas.layer(_draw_sky_parts, zone, x=window.x, y=top, zoom=scale, alpha=alpha)


def _draw_sky_parts(canvas: Canvas, zone: Zone) -> None:
    air, land = canvas.sprites[f"sky/{zone.id}"], canvas.sprites[f"land/{zone.id}"]
    canvas.box(air, (-air.width / 2, 0, air.width, air.height))
    canvas.box(land, (-air.width / 2, air.height, air.width, land.height))
    for number in range(zone.orbs):
        canvas.sprite(f"orb/{zone.id}-{number}", 0, 0)


def _passing(height: float, scrolled: float, step: float, reach: float) -> range:
    """The numbers of those in an endless column of things that can be seen."""
    first = math.ceil((scrolled - reach) / step)
    return range(first, math.floor((scrolled + height + reach) / step) + 1)
