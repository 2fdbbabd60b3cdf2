"""A world's layers of scenery, each scrolling at its own speed behind the level."""

from functools import cache
from typing import NamedTuple

from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect, wave
from pentacade.shell.effects.motes import Motes

_WIDTH, _HEIGHT, _VIEW_HEIGHT = 1600, 1100, 900
_SPARE = _HEIGHT - _VIEW_HEIGHT
_MOTES = 6
"""On each of three sheets."""


class _Layer(NamedTuple):
    parallax: float
    """The fraction of the camera's movement by which it moves."""
    hangs: bool = False
    """It belongs to the top of the map, and not to the bottom."""


_INDOORS = _Layer(0.12), _Layer(0.3, hangs=True), _Layer(0.4)
_LAYERS = {
    "bakery": _INDOORS,
    "cellar": _INDOORS,
    "rooftops": (_Layer(0.03), _Layer(0.14), _Layer(0.28)),
    "mill": _INDOORS,
    "ice-house": _INDOORS,
    "night-market": (_Layer(0.04), _Layer(0.24, hangs=True), _Layer(0.3)),
}
OPEN_AIR = "rooftops", "night-market"
"""The worlds with no wall behind them for shadows to fall on."""
_MOTE_TINTS = {
    "bakery": 0xFFF0C8,
    "cellar": 0xA8E8F0,
    "rooftops": 0xFFD890,
    "mill": 0xFFE8A0,
    "ice-house": 0xFFFFFF,
    "night-market": 0xFFB060,
}


class Vantage(NamedTuple):
    """How far the view is from the map's left, top and bottom edges."""

    across: float = 0
    down: float = 0
    up: float = 0


def draw_backdrop(canvas: Canvas, world: str, box: Rect, vantage: Vantage, time_s: float) -> None:
    zoom = box.height / _VIEW_HEIGHT
    width = box.width / zoom
    with canvas.moved(box.left, box.top, zoom):
        for number, layer in enumerate(_LAYERS[world]):
            top = _top_of(layer, vantage, is_furthest=number == 0)
            _draw_strip(
                canvas, f"backdrop/{world}-{number}", vantage.across * layer.parallax, top, width
            )
        _draw_motes(canvas, _MOTE_TINTS[world], vantage, width, time_s)
    canvas.box("fx/vignette", box, alpha=0.45)


def _top_of(layer: _Layer, vantage: Vantage, is_furthest: bool) -> float:
    if layer.hangs:
        return -vantage.down * layer.parallax
    sunk = vantage.up * layer.parallax
    if is_furthest:  # it slows as it sinks, so that its top never shows however tall the map is
        sunk = _SPARE * sunk / (sunk + _SPARE)
    return sunk - _SPARE


def _draw_strip(canvas: Canvas, name: str, scroll: float, top: float, width: float) -> None:
    sprite = canvas.sprites[name]
    source = sprite.source
    top -= source.origin_y_px / source.density
    if top > _VIEW_HEIGHT or top + sprite.height < 0:
        return
    left = -(scroll % _WIDTH) - source.origin_x_px / source.density
    while left < width:
        canvas.box(sprite, (left, top, sprite.width, sprite.height))
        left += _WIDTH


def _draw_motes(canvas: Canvas, tint: int, vantage: Vantage, width: float, time_s: float) -> None:
    """Flour in a sunbeam, dust or fireflies."""
    box = Rect(0, 0, width, _VIEW_HEIGHT)
    for sheet, (nearness, motes) in enumerate(_sheets_of(tint)):
        x = (time_s * 14 - vantage.across) * nearness
        y = 24 * wave(time_s + sheet * 2.3, 7) + vantage.up * nearness
        motes.draw(canvas, box, x, y, 0.35 + 0.25 * wave(time_s + sheet * 1.3, 4))


@cache
def _sheets_of(tint: int) -> list[tuple[float, Motes]]:
    return [
        (nearness, Motes("fx/dot", range(sheet * _MOTES, (sheet + 1) * _MOTES), nearness / 4, tint))
        for sheet, nearness in enumerate((0.45, 0.6, 0.75))
    ]
