"""The drawing vocabulary of screens and views. Each call adds commands to the frame's list."""

from collections.abc import Iterator
from contextlib import contextmanager

from pentacade.shell.assets import Bundle, Sprite
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.draw.stage import Stage
from pentacade.shell.draw.text import TextStyle, fit, wrap
from pentacade.shell.host.frame import BOX, CLIP, RECT, SPRITE, TEXT, VIEW, Command, Line

WHITE = 0xFFFFFF
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
LINE_SPACING = 1.3


class Canvas:
    """One frame's draw list, and the calls that add to it. Places are in a stage's units."""

    def __init__(self, bundle: Bundle, stage: Stage) -> None:
        self.commands: list[Command] = []
        self.lines: list[Line] = []
        self.sprites = bundle.sprites
        self.fonts = bundle.fonts
        self._add = self.commands.append
        self._alpha = 1.0
        self.stage = stage
        self._view = (0, 0, 1.0)
        self.use(stage)

    def use(self, stage: Stage) -> None:
        """Draw in this stage's units from here on."""
        self.stage = stage
        self._set_view(stage.left_px, stage.top_px, stage.scale)

    def sprite(
        self,
        sprite: str | Sprite,
        x: float,
        y: float,
        scale: float = 1.0,
        *,
        stretch_x: float = 1.0,
        stretch_y: float = 1.0,
        angle: float = 0.0,
        alpha: float = 1.0,
        tint: int = WHITE,
    ) -> None:
        """A sprite with its origin at (x, y). A negative stretch flips it.

        Browsers cache a copy for each tint, so tint from a small palette and fade with alpha.
        """
        number = (self.sprites[sprite] if isinstance(sprite, str) else sprite)[0]
        across, down = scale * stretch_x, scale * stretch_y
        self._add((SPRITE, number, x, y, across, down, angle, alpha * self._alpha, tint))

    def box(
        self,
        sprite: str | Sprite,
        box: tuple[float, float, float, float],
        *,
        flips: int = 0,
        alpha: float = 1.0,
        tint: int = WHITE,
    ) -> None:
        """A sprite stretched over a box, with its edges on whole pixels."""
        number = (self.sprites[sprite] if isinstance(sprite, str) else sprite)[0]
        left, top, width, height = box
        self._add((BOX, number, left, top, width, height, flips, alpha * self._alpha, tint))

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
        columns = (left, edge), (left + edge, width - 2 * edge), (left + width - edge, edge)
        rows = (top, edge), (top + edge, height - 2 * edge), (top + height - edge, edge)
        parts, alpha = iter(sprite.slices), alpha * self._alpha
        for y, tall in rows:
            for x, wide in columns:
                self._add((BOX, next(parts), x, y, wide, tall, 0, alpha, tint))

    def fill(self, box: Rect, colour: int, alpha: float = 1.0) -> None:
        left, top, width, height = box
        self._add((RECT, 0, left, top, width, height, 0, alpha * self._alpha, colour))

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
        *,
        width: float = 0,
        scale: float = 1.0,
        alpha: float = 1.0,
    ) -> None:
        """One line, its capitals centred on y. Given a width, it is shrunk or cut to fit it.

        Hosts cache a picture for each size, so animate `scale` and not the style.
        """
        if not text:
            return
        size, colour, font_name, outline, outline_colour = style
        font = self.fonts[font_name]
        if width:
            text, size = fit(font, text, size, width)
        baseline = y + size * scale * font.cap_height / font.em / 2
        alpha *= self._alpha
        self._add((TEXT, len(self.lines), x, baseline, scale, align, 0, alpha, width))
        foreign = font.lacks(text)
        self.lines.append(Line(text, font.path, size, colour, outline, outline_colour, foreign))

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

    @contextmanager
    def moved(self, x: float, y: float, zoom: float = 1.0) -> Iterator[None]:
        """Inside, (0, 0) is at (x, y), on a whole pixel, and a unit is `zoom` times as large."""
        before = left_px, top_px, scale = self._view
        self._set_view(round(left_px + x * scale), round(top_px + y * scale), scale * zoom)
        yield
        self._set_view(*before)

    @contextmanager
    def faded(self, alpha: float) -> Iterator[None]:
        """Inside, everything is drawn with its alpha multiplied by this."""
        before = self._alpha
        self._alpha *= alpha
        yield
        self._alpha = before

    @contextmanager
    def clipped(self, box: Rect) -> Iterator[None]:
        """Inside, nothing is drawn beyond the box. Clips do not nest."""
        self._add((CLIP, 1, box.left, box.top, box.width, box.height, 0, 0, 0))
        yield
        self._add((CLIP, 0, 0, 0, 0, 0, 0, 0, 0))

    def _set_view(self, left_px: int, top_px: int, scale: float) -> None:
        self._view = left_px, top_px, scale
        self._add((VIEW, 0, left_px, top_px, scale, 0, 0, 0, 0))


def paragraph_height(bundle: Bundle, text: str, style: TextStyle, width: float) -> float:
    """How high `Canvas.paragraph` would draw this, for laying out."""
    lines = wrap(bundle.fonts[style.font], text, style.size, width)
    return len(lines) * style.size * LINE_SPACING
