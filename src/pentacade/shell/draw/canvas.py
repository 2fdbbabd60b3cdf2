"""The drawing vocabulary of screens and views. Each call adds commands to the frame's list."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import lru_cache
from types import FunctionType
from typing import TypeVarTuple

from pentacade.shell.assets import Bundle, Sprite
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.draw.layers import LayerCache, StaleLayerError
from pentacade.shell.draw.stage import Stage
from pentacade.shell.draw.text import Font, TextStyle, fit, wrap
from pentacade.shell.host.frame import (
    BOX,
    CLIP,
    ENTER,
    LAYER,
    LEAVE,
    RECT,
    SPRAY,
    SPRITE,
    TEXT,
    VIEW,
    Command,
    Frame,
    Layer,
    Line,
    Sound,
)
from pentacade.shell.host.requests import Request
from pentacade.sim.errors import one_line

WHITE = 0xFFFFFF
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
LINE_SPACING = 1.3

Arguments = TypeVarTuple("Arguments")


class Canvas:
    """One frame's draw list, and the calls that add to it. Places are in a stage's units."""

    def __init__(self, bundle: Bundle, stage: Stage, cache: LayerCache | None = None) -> None:
        self.commands: list[Command] = []
        self.lines: list[Line] = []
        self.layers: dict[int, Layer] = {}
        self.particles: list[bytes] = []
        self.sprites = bundle.sprites
        self.fonts = bundle.fonts
        self._bundle = bundle
        self._cache = cache or LayerCache()
        self._leave = _Closing(self.commands, (LEAVE, 0, 0, 0, 0, 0, 0, 0, 0))
        self.use(stage)

    def use(self, stage: Stage) -> None:
        """Draw in this stage's units from here on."""
        self.stage = stage
        self.commands.append((VIEW, 0, stage.left_px, stage.top_px, stage.scale, 0, 0, 0, 0))

    def layer(
        self,
        draw: Callable[["Canvas", *Arguments], object],
        *arguments: *Arguments,
        x: float = 0,
        y: float = 0,
        zoom: float = 1,
        alpha: float = 1,
    ) -> None:
        """What `draw(canvas, *arguments)` draws, recorded once and then drawn by one command.

        It is recorded again for other arguments, and when the stage, the language or the loaded
        pictures change. So `draw` must be a plain function that reads nothing else, and its
        arguments must be hashable. The keywords move, scale and fade it, and cost nothing.
        """
        cache, key = self._cache, (draw, arguments, self.stage.key)
        layer = cache.young.get(key)
        if layer is None:
            layer = cache.old.get(key) or self._record(draw, *arguments)
            cache.keep(key, layer)
        elif cache.is_checked:
            _check_fresh(layer, self._record(draw, *arguments), draw)
        self.layers[layer.number] = layer
        self.commands.append((LAYER, layer.number, x, y, zoom, 0, 0, alpha, 0))

    def sprite(
        self,
        sprite: str | Sprite,
        x: float,
        y: float,
        scale: float = 1.0,
        stretch_x: float = 1.0,
        stretch_y: float = 1.0,
        angle: float = 0.0,
        alpha: float = 1.0,
        tint: int = WHITE,
    ) -> None:
        """A sprite with its origin at (x, y). A negative stretch flips it.

        Canvas 2D caches a copy for each tint, so tint from a small palette and fade with alpha.
        """
        # The options are not keyword-only, since Python fills in those more slowly.
        number = (self.sprites[sprite] if isinstance(sprite, str) else sprite)[0]
        across = scale * stretch_x
        down = scale * stretch_y
        self.commands.append((SPRITE, number, x, y, across, down, angle, alpha, tint))

    def box(
        self,
        sprite: str | Sprite,
        box: tuple[float, float, float, float],
        flips: int = 0,
        alpha: float = 1.0,
        tint: int = WHITE,
    ) -> None:
        """A sprite stretched over a box, with its edges on whole pixels."""
        number = (self.sprites[sprite] if isinstance(sprite, str) else sprite)[0]
        left, top, width, height = box
        self.commands.append((BOX, number, left, top, width, height, flips, alpha, tint))

    def spray(self, particles: list[bytes], time_s: float) -> None:
        """Packed particles as they are at a time. The host moves them. Not for use in a layer."""
        self.commands.append((SPRAY, len(self.particles), len(particles), time_s, 0, 0, 0, 0, 0))
        self.particles += particles

    def cover(self, name: str, box: Rect, *, alpha: float = 1.0) -> None:
        """A backdrop, enlarged until it covers the box."""
        sprite = self.sprites[name]
        scale = max(box.width / sprite.width, box.height / sprite.height)
        size = sprite.width * scale, sprite.height * scale
        self.box(sprite, Rect.around(box.centre_x, box.centre_y, *size), alpha=alpha)

    def panel(self, name: str, box: Rect, *, alpha: float = 1.0, tint: int = WHITE) -> None:
        """A nine-slice: its corners keep their size while its middle fills the box."""
        sprite = self.sprites[name]
        left, top, width, height = box
        edge = min(sprite.border, width / 2, height / 2)
        wide, tall = width - 2 * edge, height - 2 * edge
        x, right = left + edge, left + width - edge
        y, bottom = top + edge, top + height - edge
        parts = sprite.slices
        for first, row, high in (0, top, edge), (3, y, tall), (6, bottom, edge):
            self.commands += (
                (BOX, parts[first], left, row, edge, high, 0, alpha, tint),
                (BOX, parts[first + 1], x, row, wide, high, 0, alpha, tint),
                (BOX, parts[first + 2], right, row, edge, high, 0, alpha, tint),
            )

    def fill(self, box: Rect, colour: int, alpha: float = 1.0) -> None:
        left, top, width, height = box
        self.commands.append((RECT, 0, left, top, width, height, 0, alpha, colour))

    def outline(self, box: Rect, colour: int, width: float = 2, alpha: float = 1.0) -> None:
        for top in box.top, box.bottom - width:
            self.fill(Rect(box.left, top, box.width, width), colour, alpha)
        for left in box.left, box.right - width:
            self.fill(Rect(left, box.top, width, box.height), colour, alpha)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        style: TextStyle,
        align: float = CENTRE,
        width: float = 0,
        scale: float = 1.0,
        alpha: float = 1.0,
    ) -> None:
        """One line, its capitals centred on y. Given a width, it is shrunk or cut to fit it.

        Hosts cache a picture for each size, so animate `scale` and not the style.
        """
        if text:
            line, cap_height = _set_line(self.fonts[style.font], text, style, width)
            baseline = y + cap_height * scale / 2
            self.commands.append(
                (TEXT, len(self.lines), x, baseline, scale, align, 0, alpha, width)
            )
            self.lines.append(line)

    def paragraph(self, text: str, box: Rect, style: TextStyle, align: float = CENTRE) -> float:
        """Wrapped text from the top of a box. Returns the height that it took."""
        step = style.size * LINE_SPACING
        lines = wrap(self.fonts[style.font], text, style.size, box.width)
        for number, line in enumerate(lines):
            y = box.top + (number + 0.5) * step
            self.text(line, box.left + box.width * align, y, style, align)
        return len(lines) * step

    def text_width(self, text: str, style: TextStyle) -> float:
        return self.fonts[style.font].width(text, style.size)

    def moved(self, x: float, y: float, zoom: float = 1.0) -> AbstractContextManager[None]:
        """Inside, (0, 0) is at (x, y), on a whole pixel, and a unit is `zoom` times as large."""
        self.commands.append((ENTER, 0, x, y, zoom, 0, 0, 1, 0))
        return self._leave

    def faded(self, alpha: float) -> AbstractContextManager[None]:
        """Inside, everything is drawn with its alpha multiplied by this."""
        self.commands.append((ENTER, 0, 0, 0, 1, 0, 0, alpha, 0))
        return self._leave

    def clipped(self, box: Rect) -> AbstractContextManager[None]:
        """Inside, nothing is drawn beyond the box. Clips do not nest."""
        self.commands.append((CLIP, 1, *box, 0, 0, 0))
        return _Closing(self.commands, (CLIP, 0, 0, 0, 0, 0, 0, 0, 0))

    def frame(self, sounds: list[Sound], requests: list[Request], oversample: float = 1) -> Frame:
        """All that has been drawn, for a host."""
        commands, lines, layers = self.commands, self.lines, self.layers
        return Frame(commands, lines, sounds, requests, layers, oversample, self.particles)

    def flattened(self) -> Frame:
        """All that has been drawn, with its layers written out."""
        return self.frame([], []).flattened()

    def _record(
        self, draw: Callable[["Canvas", *Arguments], object], *arguments: *Arguments
    ) -> Layer:
        if not isinstance(draw, FunctionType) or "<" in draw.__qualname__:
            raise TypeError(f"{draw} can read more than its arguments; use a module's function.")
        canvas = Canvas(self._bundle, self.stage, self._cache)
        canvas.commands.clear()
        draw(canvas, *arguments)
        return Layer(canvas.commands, canvas.lines, canvas.layers)


class _Closing:
    """Adds a command at the end of a `with` block, at a fifth of the cost of `contextmanager`."""

    __slots__ = ("_command", "_commands")

    def __init__(self, commands: list[Command], command: Command) -> None:
        self._commands, self._command = commands, command

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, _error: object, _traceback: object) -> None:
        self._commands.append(self._command)


@lru_cache(maxsize=512)
def _set_line(font: Font, text: str, style: TextStyle, width: float) -> tuple[Line, float]:
    """A text as a host's line, fitted to a width if there is one, and its capitals' height."""
    size, colour, _font_name, outline, outline_colour = style
    text = one_line(text)
    if width:
        text, size = fit(font, text, size, width)
    line = Line(text, font.path, size, colour, outline, outline_colour, font.lacks(text))
    return line, size * font.cap_height / font.em


def _check_fresh(kept: Layer, fresh: Layer, draw: object) -> None:
    if (kept.commands, kept.lines) == (fresh.commands, fresh.lines):
        return
    # A layer inside it may have been recorded again, under another number.
    before, now = (Frame(it.commands, it.lines, [], [], it.layers) for it in (kept, fresh))
    if before.flattened() != now.flattened():
        raise StaleLayerError(f"{draw} reads something that changes; pass that as an argument.")


def paragraph_height(bundle: Bundle, text: str, style: TextStyle, width: float) -> float:
    """How high `Canvas.paragraph` would draw this, for laying out."""
    lines = wrap(bundle.fonts[style.font], text, style.size, width)
    return len(lines) * style.size * LINE_SPACING
